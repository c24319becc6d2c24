// Finding the thing that a typed name means, as match.go does, and suggesting some where that is unsure.

var UNSURE = -1;

/** @param {string} text */
function tokensOf(text) {
  return (text.toLowerCase().match(new RegExp(data.Tokens, "g")) || []).filter(function (token) { return data.Fillers.indexOf(token) < 0; });
}

/** @param {string} token */
function isNumber(token) { return /[0-9]/.test(token); }

/** @param {string} token */
function plainNumber(token) { return /^[0-9]{1,5}$/.test(token) ? Number(token) : 0; }

/** @param {List} list @param {string[]} tokens */
function lookUp(list, tokens) {
  var key = "~" + tokens.join("");
  for (var at = 0; at < tokens.length; at++) {
    for (var i = 0; i < data.Endings.length && !(key in list.Keys); i++) {
      var token = tokens[at], ending = data.Endings[i];
      if (!endsIn(token, ending[0])) continue;
      key = "~" + tokens.slice(0, at).join("") + token.slice(0, token.length - ending[0].length) + ending[1] + tokens.slice(at + 1).join("");
    }
  }
  return key in list.Keys ? list.Keys[key] : UNSURE;
}

/** @param {Amount | undefined} size @param {number} n @param {string[]} names */
function howMany(size, n, names) {
  if (!size) return n;
  if (!size.Unit) return n % size.Number === 0 ? n / size.Number : 0;
  return n <= 9 && names.indexOf(size.Unit) < 0 ? n : 0;
}

// findThing gives a count of 0 unless the name says how many.
/** @param {List} list @param {string} typed */
function findThing(list, typed) {
  var none = { index: UNSURE, count: 0 };
  if ("=" + typed in list.Keys) return { index: list.Keys["=" + typed], count: 0 };
  var tokens = typed ? tokensOf(typed) : [];
  if (!tokens.length || tokens.length > data.Limits.MostTokens) return none;
  var index = lookUp(list, tokens);
  if (index !== UNSURE) return { index: index, count: 0 };
  var names = tokens.filter(function (token) { return !isNumber(token); }), numbers = tokens.filter(isNumber);
  index = lookUp(list, names);
  var size = list.Amounts[index];
  var at = size ? numbers.map(function (n) { return plainNumber(n.replace(/['\u2019]$/, "")); }).indexOf(size.Number) : -1;
  if (at >= 0) numbers.splice(at, 1);
  if (index === UNSURE || !numbers.length) return { index: index, count: 0 };
  var n = howMany(at < 0 ? size : undefined, plainNumber(numbers[0]), names);
  return n && numbers.length === 1 ? { index: index, count: n } : none;
}

// isTypo reports whether two words are the same but for a letter or two in one place.
/** @param {string} a @param {string} b */
function isTypo(a, b) {
  var start = 0, end = 0, shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return shorter > 3 && Math.max(a.length, b.length) - start - end <= (shorter > 4 ? 2 : 1);
}

// suggest returns the labels that are most like a name: those that it is a typo for or has in it, or else those that have one of its words.
/** @param {List} list @param {string} typed */
function suggest(list, typed) {
  var names = tokensOf(typed).filter(function (token) { return token.length > 2 && !isNumber(token); }), joined = names.join("");
  /** @type {string[][]} */
  var ranks = [[], []];
  list.Labels.forEach(function (label) {
    var head = tokensOf(label.split(/[,(]/)[0]).join("");
    if (isTypo(joined, head) || head.length > 2 && joined.indexOf(head) >= 0) ranks[0].push(label);
    else if (names.some(function (name) { return head.indexOf(name) >= 0; })) ranks[1].push(label);
  });
  return ranks[0].length ? ranks[0] : ranks[1];
}
