// A character as values, whatever was typed for them: "7 5 9" is "7, 5, 9", and a count of 1 is none. Boxes from an older
// sheet are read into this one's language, names and units. What is empty, or is the sheet's own doing, is left out.

const ANY_ROW = "987654";
// The most rows that a character's file takes.
const MOST_ROWS = 1000;
const KIND_NUMBER = 0, KIND_NOTES = 2, KIND_TICK = 3;

/** @param {Values} boxes @returns {SheetRecord} */
const recordIn = boxes => JSON.parse(boxes.overcrit);

const madeRecord = recordIn(made.Values);

// asMade has the boxes of each thing on this sheet, so that one that has not changed is put back just as it was.
/** @type {WeakMap<Tree, Values>} by a box's name in its part */
const asMade = new WeakMap();

/** @param {string} label @param {string} catalog @param {SheetRecord} record @returns {string} what this sheet calls the same thing */
function todaysLabel(label, catalog, record) {
  const listings = /** @param {SheetRecord} from */ from => /** @type {Listing[] | undefined} */ (from[catalog]) || [];
  const was = listings(record).find(listing => listing.Key === label);
  if (!was) return label.includes(" + ") ? label.split(" + ").map(one => todaysLabel(one, catalog, record)).join(" + ") : label;
  return listings(madeRecord).find(listing => listing.ID === was.ID)?.Key ?? label;
}

/** @param {string} text @param {PartBox} box @param {SheetRecord} record */
function todaysNumber(text, box, record) {
  const digits = (box.Weight ? text.replace(/\s*\p{L}+\.?$/u, "") : text).replace(record.DecimalMark || ".", data.Mark);
  const amount = decimal(digits, ["%"]), pounds = /** @param {SheetRecord} from */ from => (box.Weight && from.Kilograms ? 2 : 1);
  return amount === null ? text : printed(Math.floor(amount * pounds(record) / pounds(madeRecord)));
}

/** @param {PartBox} box @param {string} name its name in this row @param {Values} boxes @param {SheetRecord} record */
function valueIn(box, name, boxes, record) {
  const typed = String(boxes[name] || "").normalize(), text = tidy(typed);
  if (box.Kind === KIND_NOTES) return typed.trim();
  if (box.Kind === KIND_TICK) return text === "Yes" ? text : "";
  if (!text || box.Follows && text === boxes["seen_" + name]) return "";
  if (box.Rolls) return rolls(text, Infinity)?.join(", ") ?? text;
  if (box.Catalog) return todaysLabel(text, box.Catalog, record);
  return box.Kind === KIND_NUMBER ? todaysNumber(text, box, record) : text;
}

/** @param {PartBox} box @param {string} value */
const unlessEmpty = (box, value) => (value === box.Empty ? "" : value);

/** @param {Part} part */
const hasFigures = part => part.Boxes.some(box => box.Figure);

/** @param {string} label @param {PartBox} box */
const isListed = (label, box) =>
  (/** @type {Listing[] | undefined} */ (madeRecord[box.Catalog || ""]) || []).some(one => one.Key === label);

/** @param {Part} part @param {string} n @param {Values} boxes @param {SheetRecord} record @returns {Tree} by the names of its boxes */
function thingIn(part, n, boxes, record) {
  const [named, ...others] = part.Boxes, inRow = /** @param {PartBox} box */ box => box.Name.replace(ANY_ROW, n);
  const seenText = boxes["seen_" + inRow(named)];
  const seen = /** @type {Seen | null} */ (hasFigures(part) && seenText ? JSON.parse(seenText) : null);
  const name = seen?.Own ? tidy(boxes[inRow(named)] || "") : valueIn(named, inRow(named), boxes, record);
  const listed = !seen?.Own && isListed(name, named);
  /** @type {[string, string][]} */
  const entries = [["name", unlessEmpty(named, name)]];
  for (const box of others) {
    const at = (box.Figure || 0) - 1, filled = seen?.Filled[at] && seen.Figures[at] === tidy(boxes[inRow(box)] || "");
    const value = filled ? "" : valueIn(box, inRow(box), boxes, record);
    // A listed thing's figure that is typed over counts even if it is the usual one.
    entries.push([box.Name, box.Figure && listed ? value : unlessEmpty(box, value)]);
  }
  const thing = new Map(entries.filter(([, value]) => value));
  if (boxes === made.Values) {
    const texts = part.Boxes.flatMap(box => ["", "seen_"].map(kind => [kind + box.Name, boxes[kind + inRow(box)] || ""]));
    asMade.set(thing, Object.fromEntries(texts));
  }
  return thing;
}

/** @param {Part} part @param {Values} boxes @returns {string[]} the numbers of its rows that the boxes have, in order */
function rowsIn(part, boxes) {
  const [before] = part.Boxes[0].Name.split(ANY_ROW);
  const numbers = Object.keys(boxes).filter(name => name.startsWith(before)).map(name => parseInt(name.slice(before.length), 10));
  return [...new Set(numbers)].filter(n => n >= 1 && n <= MOST_ROWS).sort((a, b) => a - b).map(String);
}

/** @param {Values} boxes @returns {Tree} by the keys of the parts. A list's things are by their places, until they are aligned. */
function characterIn(boxes) {
  const record = recordIn(boxes);
  /** @type {Tree} */
  const character = new Map();
  for (const part of made.Parts) {
    if (part.List) {
      const things = rowsIn(part, boxes).map(n => thingIn(part, n, boxes, record)).filter(thing => thing.size);
      character.set(part.Key, new Map(things.map((thing, i) => [String(i), thing])));
      continue;
    }
    const [box] = part.Boxes;
    const value = part.Thing ? thingIn(part, "", boxes, record) : unlessEmpty(box, valueIn(box, box.Name, boxes, record));
    if (value instanceof Map ? value.size : value) character.set(part.Key, value);
  }
  return character;
}

// putValue lets the script fill in again what is its own doing.
/** @param {Values} boxes @param {PartBox} box @param {string} name @param {string} value */
function putValue(boxes, box, name, value) {
  boxes[name] = value;
  if (box.Remembers) boxes["seen_" + name] = box.Follows ? "" : value;
}

/** @param {Values} boxes @param {Part} part @param {string} n @param {Tree} thing */
function putThing(boxes, part, n, thing) {
  const [named] = part.Boxes, name = String(thing.get("name") || ""), same = asMade.get(thing);
  for (const box of part.Boxes) {
    putValue(boxes, box, box.Name.replace(ANY_ROW, n), box === named ? name : String(thing.get(box.Name) || ""));
  }
  if (hasFigures(part)) {
    // A thing of the player's own is never taken for a listed one with a like name.
    const own = !isListed(name, named) && part.Boxes.some(box => box.Figure && thing.has(box.Name));
    const seen = { Name: name, Own: true, Count: "", Figures: [], Filled: [] };
    boxes["seen_" + named.Name.replace(ANY_ROW, n)] = own ? JSON.stringify(seen) : "";
  }
  for (const [box, text] of Object.entries(same || {})) {
    if (text) boxes[box.replace(ANY_ROW, n)] = text;
  }
}

/** @param {Tree} character @returns {Values} the boxes that make it on this sheet, and its record */
function boxesOf(character) {
  /** @type {Values} */
  const boxes = { overcrit: made.Values.overcrit };
  for (const part of made.Parts) {
    const value = character.get(part.Key), [box] = part.Boxes;
    if (!(value instanceof Map)) putValue(boxes, box, box.Name, value || "");
    else if (!part.List) putThing(boxes, part, "", value);
    else [...value.values()].forEach((thing, i) => putThing(boxes, part, String(i + 1), /** @type {Tree} */ (thing)));
  }
  return Object.fromEntries(Object.entries(boxes).filter(([, text]) => text));
}

/** @param {Part} part @param {string | Tree | undefined} value @returns {string} as a player would say it */
function describe(part, value) {
  if (!(value instanceof Map)) return part.Boxes[0].Kind === KIND_TICK && value ? "\u2713" : value || part.Boxes[0].Empty || "";
  if (![...value.values()].every(inner => typeof inner === "string")) {
    return [...value.values()].map(thing => describe(part, thing)).join("; ");
  }
  const figures = part.Boxes.filter(box => value.has(box.Name)).map(box => `${box.Label} ${value.get(box.Name)}`);
  return [value.get("name"), ...figures].filter(Boolean).join(", ");
}
