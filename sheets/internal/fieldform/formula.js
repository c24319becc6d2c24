// A GM's formulas, worked out as rules/internal/formula does it. A formula comes as a tree of data, so nothing in one can run as script.

var UNKNOWN = 0, FAULT = 1, NUMBER = 2, TEXT = 3, ONE_ROW = 4, MANY_ROWS = 5;

/** @param {number} kind @param {string} [text] @returns {Value} */
function plainValue(kind, text) { return { Kind: kind, N: 0, D: 0, Text: text || "" }; }

/** @param {string} why @param {string} [about] @returns {Value} */
function faultOf(why, about) { return { Kind: FAULT, N: 0, D: 0, Why: why, Text: about || "" }; }

/** @param {number | boolean | null} n a whole number, a truth, or null for unknown @returns {Value} */
function wholeValue(n) { return n === null ? plainValue(UNKNOWN) : { Kind: NUMBER, N: Number(n), D: 1 }; }

/** @param {Row} row @returns {Value} */
function rowValue(row) { return { Kind: ONE_ROW, N: 0, D: 0, Text: row.Name, Rows: [row] }; }

/** @param {Row[]} rows @returns {Value} */
function rowsValue(rows) { return { Kind: MANY_ROWS, N: 0, D: 0, Rows: rows }; }

/** @param {Value} v */
function failed(v) { return v.Kind <= FAULT; }

/** @param {Value} v */
function isBlankValue(v) { return v.Kind === TEXT && /^[-\u2013\u2014\u2212 ]*$/.test(v.Text || ""); }

/** @param {string} text */
function keyOf(text) {
  var key = text.replace(/[-\u2212\u2013]|[_ \t\n\u00a0]/g, function (letter, at) {
    var isSign = /[-\u2212\u2013]/.test(letter) && /[0-9]/.test(text.charAt(at + 1)) && /^[ 0-9]?$/.test(text.charAt(at - 1));
    return isSign ? "-" : "";
  });
  // JavaScript lowers a dotted I and a last sigma otherwise than Go does.
  key = key.replace(/\u0130/g, "i").toLowerCase().replace(/\u03c2/g, "\u03c3").replace(/\u2019/g, "'");
  return key.replace(/armor/g, "armour").replace(/(of|de)fense/g, "$1fence").replace(/color/g, "colour");
}

// lengthOf counts characters as Go does, where an emoji is one.
/** @param {string} text */
function lengthOf(text) { return text.replace(/[\udc00-\udfff]/g, "").length; }

// ---- Fractions

/** @param {number} a @param {number} b @returns {number} */
function gcd(a, b) { return b === 0 ? Math.abs(a) : gcd(b, a % b); }

/** @param {number} n @param {number} d @returns {Value} */
function fraction(n, d) {
  var divisor = gcd(n, d);
  return Math.max(Math.abs(n), d) / divisor >= 1e12 ? faultOf("too_large") : { Kind: NUMBER, N: n / divisor, D: d / divisor };
}

/** @param {number} a @param {number} b */
function isExact(a, b) { return Math.abs(a * b) < 4e15; }

/** @param {Value} v @returns {Value} */
function asNumber(v) {
  if (failed(v)) return v;
  if (v.Kind === NUMBER) return v.Text ? { Kind: NUMBER, N: v.N, D: v.D } : v;
  return isBlankValue(v) ? wholeValue(0) : faultOf("not_number", v.Text);
}

/** @param {(a: Value, b: Value) => Value} operation on two numbers @returns {(a: Value, b: Value) => Value} */
function arithmetic(operation) {
  return function (first, second) {
    var a = asNumber(first), b = asNumber(second);
    return failed(a) ? a : failed(b) ? b : operation(a, b);
  };
}

var addValues = arithmetic(function (a, b) {
  var shared = gcd(a.D, b.D);
  if (!isExact(a.N, b.D / shared) || !isExact(b.N, a.D / shared) || !isExact(a.D, b.D / shared)) return faultOf("too_large");
  return fraction(a.N * (b.D / shared) + b.N * (a.D / shared), a.D * (b.D / shared));
});

var multiplyValues = arithmetic(function (a, b) {
  var left = gcd(a.N, b.D), right = gcd(b.N, a.D);
  if (!isExact(a.N / left, b.N / right) || !isExact(a.D / right, b.D / left)) return faultOf("too_large");
  return fraction(a.N / left * (b.N / right), a.D / right * (b.D / left));
});

var divideValues = arithmetic(function (a, b) {
  return b.N === 0 ? faultOf("by_zero") : multiplyValues(a, b.N < 0 ? fraction(-b.D, -b.N) : fraction(b.D, b.N));
});

/** @param {Value} a @param {Value} b */
function subtractValues(a, b) { return addValues(a, multiplyValues(wholeValue(-1), b)); }

/** @param {Value} a @param {Value} b */
function isBelow(a, b) {
  var difference = subtractValues(a, b);
  return difference.Kind === NUMBER && difference.N < 0;
}

/** @param {Value} v */
function floorOf(v) { return Math.floor(v.N / v.D); }

// scaled returns a number times a power of ten, with halves going up.
/** @param {Value} v @param {number} scale */
function scaled(v, scale) {
  var result = floorOf(v), rest = v.N - result * v.D;
  for (; scale > 1; scale /= 10) {
    result = result * 10 + Math.floor(rest * 10 / v.D);
    rest = rest * 10 % v.D;
  }
  return 2 * rest >= v.D ? result + 1 : result;
}

// printValue writes a number to two places at most, and a cell as it is.
/** @param {Value} v */
function printValue(v) {
  if (v.Kind !== NUMBER || v.Text) return v.Text || "";
  var hundredths = scaled(v, 100), size = Math.abs(hundredths), places = String(100 + size % 100).slice(1).replace(/0+$/, "");
  return (hundredths < 0 ? MINUS : "") + Math.floor(size / 100) + (places && data.Mark + places);
}

/** @param {Value} fault */
function whyOf(fault) { return say("formula.fault." + fault.Why, { what: fault.Text || "" }); }

// ---- Working out

/** @param {Row} row @param {string} key */
function cellOf(row, key) { return row.Cell ? row.Cell(key) : (row.Cells || {})["=" + key]; }

/** @param {string} op @param {Value} a @param {Value} b */
function compareValues(op, a, b) {
  var numeric = a.Kind === NUMBER && (b.Kind === NUMBER || isBlankValue(b)) || isBlankValue(a) && b.Kind === NUMBER;
  if (!numeric && (op === "=" || op === "<>")) return wholeValue((keyOf(printValue(a)) === keyOf(printValue(b))) === (op === "="));
  var difference = subtractValues(a, b);
  return failed(difference) ? difference : wholeValue(op.indexOf(difference.N < 0 ? "<" : difference.N > 0 ? ">" : "=") >= 0);
}

/** @param {string} op @param {Value[]} args */
function extreme(op, args) {
  var best = asNumber(args[0]);
  for (var i = 1; i < args.length; i++) {
    var difference = subtractValues(best, args[i]);
    if (failed(difference)) return difference;
    if ((difference.N < 0) === (op === "max")) best = asNumber(args[i]);
  }
  return best;
}

/** @param {Env} env @param {Value} from @param {Value} by */
function lookUpRow(env, from, by) {
  var rows = (from.Kind === MANY_ROWS ? from : env.leaf("table", keyOf(from.Text || ""))).Rows || [];
  var key = keyOf(printValue(by)), n = floorOf(by), i;
  for (i = 0; by.Kind === NUMBER && i < rows.length; i++) {
    if (rows[i].Ranged && Number(rows[i].Low) <= n && n <= Number(rows[i].High)) return rowValue(rows[i]);
  }
  for (i = 0; i < rows.length; i++) {
    if (rows[i].Keys.indexOf(key) >= 0 && (by.Kind !== NUMBER || !rows[i].Ranged)) return rowValue(rows[i]);
  }
  return faultOf("no_row", printValue(by));
}

/** @param {Env} env @param {string} op @param {Value} v */
function ofOne(env, op, v) {
  if (failed(v)) return v;
  if (op === "negative" || op === "abs") return { Kind: NUMBER, N: op === "abs" ? Math.abs(v.N) : 0 - v.N, D: v.D };
  if (op === "bonus") return wholeValue(env.bonus(floorOf(v)));
  return wholeValue(op === "floor" ? floorOf(v) : op === "ceil" ? Math.ceil(v.N / v.D) : scaled(v, 1));
}

// logic works out only what it needs.
/** @param {Env} env @param {string} op @param {FormulaNode[]} args @returns {Value} */
function logic(env, op, args) {
  var test = asNumber(evaluate(env, args[0])), holds = test.N !== 0;
  if (failed(test)) return test;
  if (op === "if") return evaluate(env, args[holds ? 1 : 2]);
  if (op === "not") return wholeValue(!holds);
  if (holds === (op === "or")) return wholeValue(holds);
  test = asNumber(evaluate(env, args[1]));
  return failed(test) ? test : wholeValue(test.N !== 0);
}

/** @param {Env} env @param {FormulaNode} node @returns {Value} */
function evaluate(env, node) {
  var op = node.Op, name = node.Name || "", parts = node.Args || [];
  if (node.Value) return node.Value;
  if (!parts.length) return env.leaf(op, name);
  if (op === "if" || op === "and" || op === "or" || op === "not") return logic(env, op, parts);
  /** @type {Value[]} */
  var args = [];
  for (var i = 0; i < parts.length; i++) {
    args.push(evaluate(env, parts[i]));
    if (failed(args[i])) return args[i];
  }
  var rows = args[0].Rows || [];
  switch (op) {
    case "+": return addValues(args[0], args[1]);
    case "-": return subtractValues(args[0], args[1]);
    case "*": return multiplyValues(args[0], args[1]);
    case "/": return divideValues(args[0], args[1]);
    case "&":
      var joined = printValue(args[0]) + printValue(args[1]);
      return lengthOf(joined) > 1000 ? faultOf("too_large") : plainValue(TEXT, joined);
    case "=": case "<>": case "<": case "<=": case ">": case ">=": return compareValues(op, args[0], args[1]);
    case "min": case "max": return extreme(op, args);
    case "cell": return cellOf(rows[0], name) || plainValue(UNKNOWN); // typed text may name a table that lacks it
    case "sum": return rows.reduce(function (total, row) { return addValues(total, cellOf(row, name)); }, wholeValue(0));
    case "count":
      var key = args.length > 1 ? keyOf(printValue(args[1])) : null;
      return wholeValue(rows.filter(function (row) { return key === null || row.Keys.indexOf(key) >= 0; }).length);
    case "lookup": return lookUpRow(env, args[0], args[1]);
  }
  return ofOne(env, op, asNumber(args[0]));
}

// ---- The working

// A phrase with a lower level than its place needs brackets there.
var CLAUSE_LEVEL = -1, SUM_LEVEL = 5, PRODUCT_LEVEL = 6, LEAF_LEVEL = 7;

/** @param {Phrase} phrase @param {number} level */
function phraseAt(phrase, level) { return phrase.level < level ? "(" + phrase.text + ")" : phrase.text; }

/** @param {Value} v */
function printInSum(v) { return asNumber(v).Kind === NUMBER ? printValue(asNumber(v)) : v.Text || ""; }

/** @param {Env} env @param {FormulaNode} node @returns {Phrase} */
function phraseOf(env, node) {
  var op = node.Op, args = node.Args || [], sign = ["+", "-", "*", "/"].indexOf(op);
  if (op === "if") return phraseOf(env, args[asNumber(evaluate(env, args[0])).N !== 0 ? 1 : 2]);
  if (sign < 0 && ["negative", "min", "max", "abs", "floor", "ceil", "round"].indexOf(op) < 0) {
    var text = printInSum(evaluate(env, node));
    return { text: text, level: text.charAt(0) === MINUS ? SUM_LEVEL : LEAF_LEVEL };
  }
  var parts = args.map(function (arg) { return phraseOf(env, arg); });
  if (sign >= 0) {
    var level = sign < 2 ? SUM_LEVEL : PRODUCT_LEVEL;
    return { text: phraseAt(parts[0], level) + " " + "+\u2212\u00d7\u00f7".charAt(sign) + " " + phraseAt(parts[1], level + 1), level: level };
  }
  if (op === "negative") return { text: MINUS + phraseAt(parts[0], LEAF_LEVEL), level: SUM_LEVEL };
  if (parts.length === 1) return { text: say("formula." + op, { sum: phraseAt(parts[0], 0) }), level: CLAUSE_LEVEL };
  var limit = args[0].Value ? 0 : args[1].Value ? 1 : -1;
  if (parts.length === 2 && limit >= 0) {
    return { text: say("formula.limit." + op, { sum: parts[1 - limit].text, limit: parts[limit].text }), level: CLAUSE_LEVEL };
  }
  var sums = parts.map(function (part) { return phraseAt(part, 0); }).join("; ");
  return { text: say("formula." + op, { sums: sums }), level: CLAUSE_LEVEL };
}

// workingOf writes a formula with its values in place of its names, or "" if that would only repeat the result.
/** @param {Env} env @param {FormulaNode} node */
function workingOf(env, node) {
  var result = evaluate(env, node), working = failed(result) ? "" : phraseOf(env, node).text;
  return working === printInSum(result) || lengthOf(working) > 80 ? "" : working;
}
