// The character on the page: showing what is kept, keeping what is typed, and the conflicts that are to be settled.

let character = unplayed();

// While the sheet is outdated, the player has a newer one, and nothing here is kept.
let outdated = false;

function keep() {
  character = { ...character, fields: characterValues() };
  const kept = !outdated && store(character);
  byID("not-kept").hidden = kept || outdated;
  byID("kept").hidden = !kept;
  byID("older").hidden = !outdated;
}

/** @param {Kept} kept */
function show(kept) {
  character = kept;
  addRowsFor(kept.fields);
  for (const name of Object.keys(characterValues())) setValue(name, String(kept.fields[name] || ""));
  showConflicts();
}

// showRecalled shows what this browser has of the character, on this sheet.
/** @param {boolean} mayAsk */
function showRecalled(mayAsk) {
  const kept = recall(other => mayAsk && confirm(say("web.confirm_same", { name: other.fields.name })));
  if (!kept) return;
  outdated = isOlderThan(kept);
  show(carriedOver(kept));
}

// startAgain gives a blank sheet a new character, who is nobody that the GM has had from it.
function startAgain() {
  show(isBlankSheet(madeRecord) ? { ...unplayed(), oldKey: keyOfKept(character) } : { ...character, fields: made.Values, conflicts: [] });
}

function showConflicts() {
  const banner = byID("conflict"), row = /** @type {HTMLTemplateElement} */ (all("template", banner)[0]);
  const titles = [...new Set(character.conflicts.map(({ key }) => partAt([key]).Title))];
  banner.hidden = !titles.length;
  all("p", banner)[0].textContent = titles.length ? say("web.both_changed", { things: joinWith(titles, "format.list_and") }) : "";
  byID("conflicts").replaceChildren(...character.conflicts.map((conflict, i) => {
    const item = /** @type {DocumentFragment} */ (row.content.cloneNode(true)), part = partAt([conflict.key]);
    const [gm, mine] = [conflict.gm, conflict.mine].map(side => describe(part, characterIn(side).get(part.Key)) || say("web.nothing"));
    all("b", item)[0].textContent = part.Title;
    all("span", item)[0].textContent = say("web.conflict." + (conflict.chosen || "open"), { gm, mine });
    for (const button of all("button", item)) {
      button.dataset.conflict = String(i);
      button.hidden = Boolean(conflict.chosen) === Boolean(button.dataset.side);
    }
    return item;
  }));
  byID("conflicts-done").hidden = character.conflicts.some(conflict => !conflict.chosen);
}

/** @param {number} index @param {string | undefined} side */
function choose(index, side) {
  keep();
  show(withChoice(character, character.conflicts[index], side === "mine" || side === "gm" ? side : undefined));
}
