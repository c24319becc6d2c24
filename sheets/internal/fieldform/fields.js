// The boxes of a GM's own fields: read as read.go reads them, and filled as rules/internal/field/results.go fills them.

// markOf returns the row under which a box's note goes.
/** @param {OwnField} field @param {Place} at */
function markOf(field, at) { return at.mark || at.prefix + field.Box; }

// listedName returns the name of the row that some words mean, or "".
/** @param {OwnField} field @param {string} list the key of its names @param {string} typed */
function listedName(field, list, typed) {
  var exact = listedRow(field, typed), names = ownRules.Lists[list], found = !exact && field.From && findThing(names, typed);
  return exact ? exact.Name : found && found.index !== UNSURE && !found.count ? names.IDs[found.index] : "";
}

// readTyped returns what the player has put in a box, if that counts.
/** @param {Sheet} sheet @param {OwnField} field @param {Place} at @returns {Value | undefined} */
function readTyped(sheet, field, at) {
  var box = at.prefix + field.Box, text = sheet.text(box), mark = markOf(field, at);
  sheet.note(mark, "");
  if (field.Kind === "tick") return sheet.ticked(box) ? wholeValue(1) : undefined;
  if (!text || field.Filled && text === sheet.text("seen_" + box)) return undefined;
  if (field.Kind === "text" || field.Kind === "notes") return plainValue(TEXT, text);
  if (field.Kind === "choice") {
    var list = at.list + field.Box, name = listedName(field, list, text);
    if (name) sheet.show(box, name);
    else sheet.choice(box, ownRules.Lists[list], mark); // which says what may have been meant
    return name ? rowValue(/** @type {Row} */ (listedRow(field, name))) : undefined;
  }
  var amount = decimal(text, ["%"]), isTrack = field.Kind === "track";
  if (amount !== null && amount >= field.Low && amount <= field.High && !(isTrack && amount % ONE)) {
    return isTrack && !amount ? undefined : fraction(amount, ONE);
  }
  var why = amount === null || isTrack && amount % ONE ? say("formula.note.needs_number", { example: "3" })
    : say(amount < field.Low ? "formula.note.below" : "formula.note.above", { n: printed(amount < field.Low ? field.Low : field.High) });
  sheet.refuse(mark, field.Name, why);
  return undefined;
}

/** @param {Sheet} sheet @param {Place} at */
function readPlace(sheet, at) {
  at.fields.forEach(function (field) {
    var value = field.Kind === "list" || field.Formula ? undefined : readTyped(sheet, field, at);
    if (value) at.typed[at.prefix + field.Box] = value;
    if (field.Kind === "list") at.rows["=" + field.Key] = readRows(sheet, field);
  });
  return at;
}

/** @param {Sheet} sheet @param {OwnField} list @returns {Place[]} */
function readRows(sheet, list) {
  var columns = list.Columns || [], firstTyped = columns.filter(function (column) { return !column.Formula; })[0];
  return sheet.rows("field_" + list.Box, "_name").map(function (row, i) {
    var box = row + "_name", name = list.Fixed ? ownRules.Lists[list.Box].IDs[i] : sheet.text(box);
    var isNew = name && name !== sheet.text("seen_" + box);
    name = (isNew || listedRow(list, name)) && name && listedName(list, list.Box, name) || name;
    sheet.show(box, name);
    sheet.show("seen_" + box, name);
    var mark = list.Fixed && firstTyped ? row + "_" + firstTyped.Box : box;
    sheet.note(mark, "");
    var at = readPlace(sheet, {
      name: name, prefix: row + "_", list: list.Box + ".", mark: mark, fields: columns,
      listed: name ? listedRow(list, name) : undefined, typed: {}, rows: {}
    });
    if (!name && Object.keys(at.typed).length) sheet.refuse(mark, say("form.nameless"), say("form.needs_name"));
    return at;
  });
}

/** @param {OwnField} field @param {Value} v */
function printField(field, v) {
  if (v.Kind !== NUMBER) return v.Kind === FAULT ? "?" : v.Text || "";
  var text = printValue(asNumber(v));
  return field.Signed && text.charAt(0) !== MINUS ? "+" + text : text;
}

// doubtOf says what is amiss with a field's value, or returns "".
/** @param {Sums} sums @param {OwnField} field @param {Place} at */
function doubtOf(sums, field, at) {
  var value = sums.value(field, at), isTyped = Boolean(at.typed[at.prefix + field.Box]), limits = [field.Min, field.Max, field.Warning];
  if (value.Kind === FAULT) return whyOf(value);
  for (var i = 0; i < limits.length; i++) {
    var limit = limits[i], n = limit ? asNumber(sums.evaluate(limit, at)) : plainValue(UNKNOWN);
    if (n.Kind === FAULT) return whyOf(n);
    if (i === 0 && isTyped && isBelow(value, n)) return say("formula.note.below", { n: printValue(n) });
    if (i === 1 && isTyped && isBelow(n, value)) return say("formula.note.above", { n: printValue(n) });
    if (i === 2 && n.N !== 0) return field.WarningText || "";
  }
  return "";
}

// squaresOf draws a track. Marks beyond a lowered max stay.
/** @param {Sums} sums @param {OwnField} field @param {Place} at @param {boolean} begun */
function squaresOf(sums, field, at, begun) {
  var marks = floorOf(sums.value(field, at)), most = begun && field.Max ? asNumber(sums.evaluate(field.Max, at)) : plainValue(UNKNOWN);
  var length = Math.max(marks, failed(most) ? field.Squares || 0 : floorOf(most)), squares = "";
  for (var i = 0; i < Math.min(length, ownRules.Set.MaxSquares); i++) squares += i < marks ? "\u25a0" : "\u25a1";
  return squares || "\u2013";
}

/** @param {Sheet} sheet @param {Sums} sums @param {Place} at @param {boolean} begun */
function showPlace(sheet, sums, at, begun) {
  at.fields.forEach(function (field) {
    var box = at.prefix + field.Box;
    if (field.Kind === "list") {
      at.rows["=" + field.Key].forEach(function (row) { showPlace(sheet, sums, row, begun && row.name !== ""); });
    } else if (field.Formula) {
      sheet.show(box, begun ? printField(field, sums.value(field, at)) : "");
    } else if (field.Filled && (!sheet.text(box) || sheet.text(box) === sheet.text("seen_" + box))) {
      sheet.show(box, begun || listedCell(field, at) ? printField(field, sums.value(field, at)) : "");
      sheet.show("seen_" + box, sheet.text(box));
    } else if (field.Filled) {
      sheet.show("seen_" + box, ""); // so that the player's figure stays theirs
    }
    if (field.Kind === "track") sheet.show(box + "_track", squaresOf(sums, field, at, begun));
    var doubt = begun ? doubtOf(sums, field, at) : "";
    if (!field.Noted) sheet.note(markOf(field, at), doubt);
    else sheet.show(box + "_working", doubt || (begun && field.Formula ? workingOf(sums.env(at), field.Formula) : ""));
  });
}

// workFields does the GM's own fields, and returns their sums for a system to take its figures from.
// A blank sheet shows no figures until it is begun: until a name, a field, or what the system says, is typed.
/** @param {Sheet} sheet @param {Builtin} builtin @param {boolean} begun */
function workFields(sheet, builtin, begun) {
  var top = readPlace(sheet, { name: "", prefix: "field_", list: "", mark: "", fields: ownRules.Set.Fields, listed: undefined, typed: {}, rows: {} });
  var sums = new Sums(top, builtin);
  var hasRows = top.fields.some(function (field) {
    return (top.rows["=" + field.Key] || []).some(function (row) { return field.Fixed ? Object.keys(row.typed).length > 0 : row.name !== ""; });
  });
  showPlace(sheet, sums, top, begun || hasRows || sheet.text("name") !== "" || Object.keys(top.typed).length > 0);
  return sums;
}
