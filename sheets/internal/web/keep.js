// Keeping what was typed across reloads, and carrying it over when the GM sends a newer sheet.

// One host may serve several campaigns. A file's own address is no guide, since a phone may give it a new one each time.
const storageKey = JSON.stringify(["overcrit", ...made.Key, location.protocol.startsWith("http") ? location.pathname.replace(/[^/]*$/, "") : ""]);

// sent is the boxes as they were last sent to the GM. disputed is the groups that both have changed, until the player chooses.
/** @type {Values} */
let sent = {};
/** @type {string[]} */
let disputed = [];

/** @param {Values} some @returns {SheetRecord} */
const recordIn = some => JSON.parse(some.overcrit);

function keep() {
  let kept = true;
  try {
    localStorage.setItem(storageKey, JSON.stringify({ fields: characterValues(), sent, disputed }));
  } catch {
    kept = false;
  }
  byID("not-kept").hidden = kept;
  byID("kept").hidden = !kept;
}

/** @returns {Kept | null} */
function recall() {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey) || "null");
    return recordIn(kept.fields).Made ? kept : null;
  } catch {
    return null;
  }
}

// groups returns the character's boxes, by the group that they stand or fall with.
function groups() {
  /** @type {Map<string, (HTMLInputElement | HTMLTextAreaElement)[]>} */
  const found = new Map();
  for (const box of all("[data-group]").filter(isTyped).filter(box => !box.closest(".extra"))) {
    const group = String(box.dataset.group);
    found.set(group, [...found.get(group) || [], box]);
  }
  return found;
}

/** @param {(HTMLInputElement | HTMLTextAreaElement)[]} group @param {Values} from */
function takeGroup(group, from) {
  for (const box of group) {
    setValue(box.name, String(from[box.name] || ""));
    if (box.dataset.remembers) setValue("seen_" + box.name, String(from["seen_" + box.name] || ""));
  }
}

// restore shows what a player had. Where that was on an older sheet, the GM's changes are taken
// wherever the player has made none. Where both have, the player's stand until they choose.
/** @param {Kept} kept */
function restore(kept) {
  const { Made: before, Kilograms: kilograms } = recordIn(kept.fields);
  // A weight in the campaign's old unit is given that unit, so that its row asks for it again.
  for (const name in kilograms === recordIn(made.Values).Kilograms ? {} : kept.fields) {
    if (/(^|_)weight(_|$)/.test(name) && kept.fields[name] && kept.fields[name] !== before[name]) kept.fields[name] += " " + say(kilograms ? "format.kilograms" : "format.pounds");
  }
  addRowsFor(kept.fields);
  sent = kept.sent || {};
  disputed = [];
  for (const [name, group] of groups()) {
    // An import closes up a list's blank rows, so boxes are compared without the numbers of their rows.
    const [mine, old, theirs, lastSent] = [kept.fields, before, made.Values, sent].map(some =>
      JSON.stringify(group.filter(box => some[box.name]).map(box => [box.name.replace(/\d+/, ""), some[box.name]])));
    const keepMine = mine !== old && (mine !== theirs || kept.fields.overcrit === made.Values.overcrit);
    takeGroup(group, keepMine ? kept.fields : made.Values);
    if (keepMine && mine !== theirs && (kept.disputed?.includes(name) || theirs !== old && (theirs !== lastSent || !sent.overcrit))) disputed.push(name);
  }
  showDispute();
}

function showDispute() {
  const known = groups(), titles = [...new Set(disputed.map(name => String(known.get(name)?.[0].dataset.title)))];
  byID("conflict").hidden = !titles.length;
  if (titles.length) all("p", byID("conflict"))[0].textContent = say("web.both_changed", { things: joinWith(titles, "format.list_and") });
}

/** @param {boolean} useTheirs */
function settleDispute(useTheirs) {
  for (const [name, group] of groups()) if (useTheirs && disputed.includes(name)) takeGroup(group, made.Values);
  disputed = [];
  showDispute();
}
