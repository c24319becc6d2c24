// A row that names a thing and has its figures, read as thing.go reads it. The script also tidies the row:
// it writes the thing's own label, fills in its figures, and clears those of the thing that was there before.

/** @param {Figure} kind @param {number} n */
function writeFigure(kind, n) { return kind.weight ? printed(n) : kind.signed ? signed(n) : figure(n); }

/** @param {Figure} kind @param {string} typed */
function readFigure(kind, typed) { return kind.weight ? weight(typed) : whole(typed, kind.low || 0, kind.high || 0); }

/** @param {Sheet} sheet @param {ThingRow} row @returns {Seen} */
function lastSeen(sheet, row) {
  var text = sheet.text("seen_" + row.name);
  return text ? JSON.parse(text) : { Name: "", Own: false, Count: "", Figures: [], Filled: [] };
}

// isMended reports whether a name is an earlier one with a typo put right, or with words added or taken away.
/** @param {string} before @param {string} after */
function isMended(before, after) {
  var a = before.toLowerCase(), b = after.toLowerCase();
  return isTypo(a, b) || Math.min(a.length, b.length) > 3 && (a.indexOf(b) >= 0 || b.indexOf(a) >= 0);
}

// playersPart returns what a row's name means, and those of its boxes that the player typed for that thing.
/** @param {Sheet} sheet @param {ThingRow} row @param {Seen} seen */
function playersPart(sheet, row, seen) {
  var name = sheet.text(row.name), unchanged = name.toLowerCase() === seen.Name.toLowerCase(), own = seen.Own && unchanged;
  var found = own ? { index: UNSURE, count: 0 } : findThing(row.list, name || row.implied || "");
  var before = seen.Own ? UNSURE : findThing(row.list, seen.Name).index;
  var same = found.index === UNSURE ? before === UNSURE && isMended(seen.Name, name) : found.index === before;
  var replaced = seen.Name !== "" && !unchanged && !same;
  var typedCount = row.count ? sheet.text(row.count) : "";
  return {
    name: name, own: own, index: found.index, named: found.count,
    count: typedCount === seen.Count && (replaced || found.count) ? "" : typedCount,
    texts: row.figures.map(function (kind, i) {
      var text = sheet.text(kind.box);
      return text === seen.Figures[i] && (replaced || seen.Filled[i]) ? "" : text;
    })
  };
}

// askFor says which figures a thing that is not listed needs, and what may have been meant.
/** @param {ThingRow} row @param {string} name */
function askFor(row, name) {
  var like = suggest(row.list, name).slice(0, row.suggestions || 1);
  return like.length ? say(row.askOr, { names: joinWith(like.map(quoted), "format.list_or") }) : say(row.ask);
}

// queryCount returns a note on a count that is taken as it is, but may not be what the player meant.
/** @param {ThingRow} row @param {ReturnType<typeof playersPart>} part @param {number} n */
function queryCount(row, part, n) {
  var pack = row.list.Amounts[part.index], leading = /^([0-9]{1,5}) /.exec(part.name);
  if (pack && !pack.Unit && n >= data.Limits.ManyPacks) return say("form.packs", { total: figure(n * pack.Number) });
  return part.index === UNSURE && !part.own && !part.count && leading && Number(leading[1]) > 1 ? say("form.counted_once") : "";
}

// The rows that needed nothing written or said, with what they held. A viewer's JavaScript is slow, and a change is in just one row.
/** @type {Record<string, {texts: string, thing: Thing | null}>} */
var settled = {};

// readThing returns a row's figures and count, or null if it is empty or cannot be counted.
/** @param {Sheet} sheet @param {ThingRow} row */
function readThing(sheet, row) {
  var texts = row.quiet + sheet.text(row.name) + "\n" + sheet.text("seen_" + row.name) + "\n" + (row.count ? sheet.text(row.count) : "");
  for (var i = 0; i < row.figures.length; i++) texts += "\n" + sheet.text(row.figures[i].box);
  sheet.note(row.name, "");
  if (settled[row.name] && settled[row.name].texts === texts) return settled[row.name].thing;
  var written = sheet.rewrites, thing = settleThing(sheet, row);
  if (sheet.rewrites === written && !sheet.marks["mark_" + row.name]) settled[row.name] = { texts: texts, thing: thing };
  return thing;
}

/** @param {Sheet} sheet @param {ThingRow} row @returns {Thing | null} */
function settleThing(sheet, row) {
  var seen = lastSeen(sheet, row), part = playersPart(sheet, row, seen), listed = part.index === UNSURE ? null : row.listed(part.index);
  var typedCount = part.count || (part.named > 1 ? figure(part.named) : ""), n = whole(typedCount || "1", 0, data.Limits.Count);
  var clash = part.named > 0 && n !== part.named, label = listed && part.name && !clash ? row.list.Labels[part.index] : part.name;
  var fault = "", lacking = false;
  /** @type {Seen} */
  var now = { Name: label === row.implied && !part.own ? "" : label, Own: part.own, Count: clash ? "" : typedCount, Figures: [], Filled: [] };

  var figures = row.figures.map(function (kind, i) {
    var text = part.texts[i], value = text ? readFigure(kind, text) : listed ? listed[i] : kind.usual || 0;
    var filled = listed !== null && value === listed[i];
    if (value === null) fault = kind.weight ? say("form.needs_weight", { example: printed(1.5 * ONE) }) : needsWhole(kind.low || 0, kind.high || 0);
    lacking = lacking || !text && !listed && Boolean(kind.needed);
    now.Figures.push(value === null || !text && !listed || !text && !part.name && row.quiet ? text : writeFigure(kind, value));
    now.Filled.push(filled);
    sheet.show(kind.box, now.Figures[i]);
    return value || 0;
  });
  sheet.show(row.name, label);
  if (row.count) sheet.show(row.count, typedCount);

  // Until a thing has its figures, its name may be mended without losing those that it has.
  if (lacking) now.Name = "";
  var blank = !now.Name && !now.Count && !now.Figures.join("");
  if (blank || JSON.stringify(now) !== JSON.stringify(seen)) sheet.show("seen_" + row.name, blank ? "" : JSON.stringify(now));

  if (!part.name && !listed) {
    if (!blank) sheet.refuse(row.name, say("form.nameless"), say("form.needs_name"));
    return null;
  }
  fault = fault || (lacking ? askFor(row, part.name) : n === null ? say("form.needs_count") : clash ? say("form.two_counts") : "");
  if (fault || n === null) {
    sheet.refuse(row.name, quoted(part.name || row.implied || ""), fault);
    return null;
  }
  if (row.count) sheet.note(row.name, queryCount(row, part, n));
  return { name: label, id: listed ? row.list.IDs[part.index] : "", figures: figures, count: n };
}
