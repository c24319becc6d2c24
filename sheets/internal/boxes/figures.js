// Words and numbers: writing them as package words does, and reading them as typed.go does.
// Everything that a PDF viewer runs is ES5. Weights count ten-thousandths, so that none drifts.
// null is a figure that is not known, and shows as an empty box.

var ONE = 10000, MINUS = "\u2212";

/** @param {string} phrase @param {Places} [places] */
function fillPlaces(phrase, places) {
  return phrase.replace(/\{([^{}]+)\}/g, function (place, name) { return places && name in places ? places[name] : place; });
}

/** @param {string} key @param {Places} [places] */
function say(key, places) { return fillPlaces(String(data.Words[key]), places); }

/** @param {string} key @param {number} n @param {Places} [places] */
function count(key, n, places) {
  var forms = /** @type {Plural} */ (data.Words[key]), all = places || {};
  all.n = figure(n);
  return fillPlaces(n === 1 && forms.one || forms.other, all);
}

/** @param {string[]} items @param {string} key joins the last to the others */
function joinWith(items, key) {
  var last = items[items.length - 1];
  return items.length < 2 ? last : say(key, { first: items.slice(0, -1).join(say("format.list_comma")), last: last });
}

/** @param {number | null} n */
function figure(n) { return n === null ? "" : n < 0 ? MINUS + -n : String(n); }

/** @param {number | null} n */
function signed(n) { return n === null || n < 0 ? figure(n) : "+" + n; }

/** @param {number} n */
function term(n) { return n < 0 ? " " + MINUS + " " + -n : " + " + n; }

/** @param {number} amount */
function rounded(amount) { return Math.floor((amount + ONE / 2) / ONE); }

/** @param {number | null} amount @returns {string} */
function printed(amount) {
  if (amount === null) return "";
  if (amount < 0) return MINUS + printed(-amount);
  var fraction = amount % ONE, digits = String(ONE + fraction).slice(1).replace(/0+$/, "");
  return (amount - fraction) / ONE + (digits && data.Mark + digits);
}

/** @param {number} amount */
function withUnit(amount) { return say("format.weight", { n: printed(amount), unit: data.Unit }); }

/** @param {string} typed */
function tidy(typed) { return typed.length < 2 ? typed.trim() : typed.replace(/\s+/g, " ").trim(); }

/** @param {string} text @param {string} ending */
function endsIn(text, ending) { return text.length >= ending.length && text.slice(text.length - ending.length) === ending; }

/** @param {string} typed @param {string[]} units */
function decimal(typed, units) {
  if (/^[0-9]{1,9}$/.test(typed)) return Number(typed) * ONE;
  var text = tidy(typed.toLowerCase()), unit = units.filter(function (ending) { return endsIn(text, ending); })[0] || "";
  var parts = /^([-+\u2212\u2013]?) ?(\d*)([.,]?)(\d*)$/.exec(tidy(text.slice(0, text.length - unit.length)));
  if (!parts || !(parts[2] || parts[4]) || parts[3] !== data.Mark && parts[4].length > 2) return null;
  var fraction = parts[4].replace(/0+$/, "");
  if (fraction.length > 4) return null;
  var amount = Number(parts[2]) * ONE + Number((fraction + "0000").slice(0, 4));
  return parts[1] && parts[1] !== "+" ? 0 - amount : amount;
}

/** @param {string} typed @param {number} low @param {number} high */
function whole(typed, low, high) {
  var amount = typed === "" ? null : decimal(typed, ["%"]);
  return amount !== null && amount % ONE === 0 && amount >= low * ONE && amount <= high * ONE ? amount / ONE : null;
}

/** @param {string} typed */
function weight(typed) {
  var amount = decimal(typed, data.Units);
  return amount !== null && amount >= 0 && amount <= data.Limits.Weight ? amount : null;
}

/** @param {string[]} parts @param {number} low @param {number} high */
function wholes(parts, low, high) {
  var all = parts.map(function (part) { return whole(part, low, high); });
  return all.length > 0 && all.indexOf(null) < 0 ? /** @type {number[]} */ (all) : null;
}

/** @param {string} typed @param {number} sides */
function rolls(typed, sides) {
  var all = wholes(typed.split(/[ ,.;+\x2f]/).filter(Boolean), 1, sides);
  return all && all.length <= data.Limits.Level ? all : null;
}

/** @param {string} typed whole numbers with plus and minus signs between them @param {number} most */
function sum(typed, most) {
  var terms = wholes(typed.replace(/[\u2212\u2013]/g, "-").match(/.[^-+]*/g) || [], -most, most);
  return terms && terms.reduce(function (total, n) { return total + n; }, 0);
}
