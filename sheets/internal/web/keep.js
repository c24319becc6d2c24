// Keeping what was typed across reloads, and carrying it over when the GM sends a newer sheet. Nothing here touches the page.
//
// A merge needs what both sides last agreed on. That is the older sheet as it was made, unless the GM has since imported a
// file that was sent from it. So each file that is sent is numbered and kept, and a new sheet says the last number imported.

// One host may serve several campaigns. A file's own address is no guide, since a phone may give it a new one each time.
const folder = location.protocol.startsWith("http") ? location.pathname.replace(/[^/]*$/, "") : "";

const MOST_SENT = 20;

/** @returns {Kept} a character that is as the sheet has it */
function unplayed() {
  const line = Array.from({ length: 10 }, () => Math.floor(Math.random() * 36).toString(36)).join("");
  return { line, title: made.Title, folder, fields: made.Values, sent: [], conflicts: [], past: [] };
}

// keptIn reads one entry of the browser's storage, or returns null. The last release's were keyed by title, system, owner and folder.
/** @param {string} key @returns {Kept | null} */
function keptIn(key) {
  try {
    const [ours, title, , , oldFolder] = JSON.parse(key), kept = JSON.parse(String(localStorage.getItem(key)));
    if (ours !== "overcrit" || !recordIn(kept.fields).Made) return null;
    const sent = kept.sent?.overcrit === kept.fields.overcrit ? [{ number: 0, boxes: kept.sent }] : [];
    return kept.line ? kept : { ...unplayed(), title, folder: oldFolder, fields: kept.fields, sent, oldKey: key };
  } catch {
    return null;
  }
}

/** @param {Kept} kept */
const keyOfKept = kept => JSON.stringify(["overcrit", kept.line]);

/** @param {Kept} kept @returns {boolean} false if the browser cannot keep it */
function store({ oldKey, ...kept }) {
  try {
    localStorage.setItem(keyOfKept(kept), JSON.stringify(kept));
    if (oldKey) localStorage.removeItem(oldKey);
    return true;
  } catch {
    return false;
  }
}

/** @param {SheetRecord} record */
const isBlankSheet = record => !record.Made.name;

/** @param {Values} boxes @returns {Values} the boxes of the same sheet, as it was made */
const asItWasMade = boxes => ({ ...recordIn(boxes).Made, overcrit: boxes.overcrit });

// Levels of resemblance, as in sheets/kit/identity.go. Below SURE, the player is asked.
const CERTAIN = 10, SURE = 2, LIKELY = 1.5;

// resemblance says how far this sheet's character is the one who was kept: by their id, or else by two of name, file and scores.
/** @param {Kept} kept */
function resemblance(kept) {
  const was = recordIn(kept.fields), now = madeRecord, fromBlank = isBlankSheet(was);
  if (was.System !== now.System) return 0;
  if (isBlankSheet(now)) return fromBlank && kept.folder === folder ? SURE : 0;
  if (now.Taken?.[kept.line] || now.ID && now.ID === (was.ID || kept.line)) return CERTAIN;
  if (kept.folder !== folder || now.ID && !fromBlank) return 0;
  const [a, b] = [fromBlank ? kept.fields : asItWasMade(kept.fields), made.Values].map(characterIn);
  const scores = made.Parts.filter(part => !part.Thing && part.Boxes[0].Kind === KIND_NUMBER && a.has(part.Key) && b.has(part.Key));
  const alike = scores.filter(part => a.get(part.Key) === b.get(part.Key)).length / scores.length;
  const named = [a.get("name"), kept.fields.name].includes(b.get("name"));
  const filed = Boolean(was.File) && was.File === now.File;
  const points = 1.1 * (Number(named) + Number(filed));
  if (alike > 0.5 && points) return points + 1 + alike;
  return alike > 0.5 && scores.length >= 3 ? LIKELY : points;
}

/** @param {(kept: Kept) => boolean} isTheirs asks the player @returns {Kept | undefined} */
function recall(isTheirs) {
  /** @type {string[]} */
  let keys = [];
  try {
    keys = Array.from({ length: localStorage.length }, (_, i) => String(localStorage.key(i)));
  } catch {
    // A browser that keeps nothing has nothing to recall.
  }
  /** @param {Kept} kept the title only breaks a tie */
  const rated = kept => ({ kept, points: resemblance(kept) + (kept.title === made.Title ? 0.01 : 0) });
  const [best] = keys.map(keptIn).flatMap(kept => (kept ? [rated(kept)] : []))
    .sort((a, b) => b.points - a.points);
  if (!best || best.points < LIKELY) return undefined;
  const { kept } = best, played = () => !isSame(characterIn(kept.fields), characterIn(asItWasMade(kept.fields)));
  return best.points >= SURE || played() && isTheirs(kept) ? kept : undefined;
}

/** @param {SheetRecord} record */
const editionOf = record => `${record.Digest} ${record.Imports}`;

// isOlderThan reports whether the player has left this sheet for one that was made after a later import.
/** @param {Kept} kept */
const isOlderThan = kept => kept.past.includes(editionOf(madeRecord)) && (madeRecord.Imports || 0) < (recordIn(kept.fields).Imports || 0);

// asImported returns the boxes of a file without those that the import could not count, which this sheet's record lists.
// Those are still the player's to mend.
/** @param {Values} boxes */
function asImported(boxes) {
  const counted = { ...boxes };
  for (const { Key, Value } of madeRecord.Unmatched || []) {
    const typed = tidy(boxes[Key] || "");
    if (!typed || !Value.startsWith(typed)) continue;
    const part = made.Parts.find(one => one.Thing && one.Boxes[0].Name.replace(ANY_ROW, String(/\d+/.exec(Key))) === Key);
    for (const name of part ? part.Boxes.map(box => box.Name.replace(ANY_ROW, String(/\d+/.exec(Key)))) : [Key]) delete counted[name];
  }
  return counted;
}

// only returns a character who has nothing but what is at a path: one value, one thing, or one list.
/** @param {Tree} character @param {string[]} path @returns {Values} */
function only(character, [key, item]) {
  const value = character.get(key), inList = partAt([key]).List && item !== undefined;
  const kept = inList ? new Map([.../** @type {Tree} */ (value)].filter(([other]) => other === item)) : value;
  return boxesOf(new Map(kept === undefined ? [] : [[key, kept]]));
}

/** @param {Kept} kept @returns {Kept} the same character, on this sheet */
function carriedOver(kept) {
  const was = recordIn(kept.fields);
  if (kept.fields.overcrit === made.Values.overcrit) return { ...kept, title: made.Title };
  const ours = characterIn(made.Values), taken = madeRecord.Taken?.[kept.line] || -1;
  const imported = kept.sent.filter(({ number }) => number <= taken).pop(), waiting = kept.sent.filter(({ number }) => number > taken);
  let base = characterIn(imported ? asImported(imported.boxes) : asItWasMade(kept.fields));
  // The GM may have what was sent and no note of it: from the last release, from another computer, or by hand.
  // Each file moves on to this sheet from the base of its own time, since a later one's changes are not in it.
  const sent = [];
  for (const { number, boxes } of waiting) {
    base = withShared(base, characterIn(boxes), ours);
    sent.push({ number, boxes: boxesOf(merge(base, characterIn(boxes), ours).merged) });
  }

  const { merged, changed, conflicts } = merge(base, characterIn(kept.fields), ours);
  const found = conflicts.map(change => ({
    key: change.path[0],
    gm: only(merged, change.path),
    mine: only(withChange(merged, change), change.path),
  }));
  return {
    ...kept,
    title: made.Title,
    fields: changed ? boxesOf(merged) : made.Values,
    sent,
    conflicts: [...kept.conflicts.filter(conflict => !conflict.chosen && made.Parts.some(part => part.Key === conflict.key)), ...found],
    past: [...kept.past, editionOf(was)].slice(-MOST_SENT),
  };
}

// withChoice returns the character with a conflict settled one way, or with no choice, open again.
/** @param {Kept} kept @param {Conflict} conflict @param {Conflict["chosen"]} chosen @returns {Kept} */
function withChoice(kept, conflict, chosen) {
  const [from, to] = [conflict.chosen, chosen].map(side => characterIn(side === "mine" ? conflict.mine : conflict.gm));
  return {
    ...kept,
    fields: boxesOf(merge(from, to, characterIn(kept.fields), true).merged),
    conflicts: kept.conflicts.map(other => (other === conflict ? { ...conflict, chosen } : other)),
  };
}

// sending returns the character once a file is sent, and what that file holds.
/** @param {Kept} kept @returns {{kept: Kept, fields: Values}} */
function sending(kept) {
  const taken = madeRecord.Taken?.[kept.line] || 0;
  const number = Math.max(Date.now(), taken + 1, ...kept.sent.map(file => file.number + 1));
  return {
    kept: { ...kept, sent: [...kept.sent, { number, boxes: kept.fields }].slice(-MOST_SENT) },
    fields: { ...kept.fields, seen_browser: kept.line, seen_send: String(number) },
  };
}

// keptFrom returns the character in a file that was sent, if it was sent from this one's sheet or an older one.
/** @param {string} text @returns {Kept | null} */
function keptFrom(text) {
  try {
    const { seen_browser: line, seen_send: number, ...fields } = JSON.parse(text).fields, fresh = unplayed();
    const kept = { ...fresh, line: line || fresh.line, fields, sent: [{ number: Number(number) || 0, boxes: fields }] };
    return resemblance(kept) >= LIKELY ? kept : null;
  } catch {
    return null;
  }
}
