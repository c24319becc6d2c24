// What the page does when it is opened, typed in and tapped.

function showHealth() {
  if (!values.has("current_hp")) return;
  const full = boxValue("hp_full"), now = boxValue("seen_current_hp") || full;
  byID("health").textContent = now;
  byID("summary").style.setProperty("--health", String(Math.max(0, Math.min(1, Number(now) / Number(full) || 0))));
  byID("box-current_hp").setAttribute("placeholder", full);
}

// A mark describes the boxes of its row, for a screen reader.
function showMarks() {
  for (const row of all(".row")) {
    const marks = all(".mark", row).filter(mark => mark.textContent).map(mark => mark.id);
    row.classList.toggle("marked", marks.length > 0);
    for (const box of typedIn(row)) box.setAttribute("aria-describedby", marks.join(" "));
  }
}

function refreshPage() {
  doc.calculateNow();
  tidyRows();
  showHealth();
  showMarks();
  for (const picker of all("select")) /** @type {HTMLSelectElement} */ (picker).value = boxValue(String(picker.dataset.picks));
  document.title = boxValue("name") || document.title;
}

function update() {
  refreshPage();
  keep();
}

/** @param {string} pane */
function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const button of all("nav [data-pane]")) button.setAttribute("aria-pressed", String(button.dataset.pane === pane));
}

/** @param {string} name @param {number} by @param {boolean} signed */
function step(name, by, signed) {
  const next = (sum(tidy(boxValue(name)), data.Limits.HitPoints) || 0) + by;
  setValue(name, figure(signed ? next : Math.max(0, next)));
}

function goToFault() {
  const row = all(".row.marked").find(marked => !marked.closest(".extra"));
  if (!row) return;
  showPane(String(row.closest(".pane")?.id));
  row.scrollIntoView({ block: "center" });
  typedIn(row)[0].focus();
}

/** @type {Record<string, () => unknown>} */
const buttons = {
  "send": send,
  "open": () => byID("file").click(),
  "reset": () => confirm(say("web.confirm_reset")) && startAgain(),
  "use-older": () => { outdated = false; },
  "conflicts-done": () => show({ ...character, fields: characterValues(), conflicts: [] }),
  "to-fault": goToFault,
};

/** @param {HTMLButtonElement} button */
function press(button) {
  const { action, steps, by, signed, pane, conflict, side } = button.dataset;
  tell("");
  doc.calculateNow(); // a tap does not always end the typing in a box
  if (steps) step(steps, Number(by), Boolean(signed));
  if (action) {
    const sheet = new Sheet(doc);
    system.actions[action](sheet, button.name);
    commit(sheet);
  }
  if (pane) {
    showPane(pane);
    scrollTo(0, 0);
  }
  if (conflict) choose(Number(conflict), side);
  buttons[button.id]?.();
  update();
}

// Enter goes on to the next box that needs typing, since a phone has no Tab. For a figure in play it only ends the typing.
/** @param {HTMLInputElement} box */
function goOn(box) {
  update();
  const boxes = all("h1 [data-box], .pane [data-box]").filter(isTyped), at = boxes.indexOf(box);
  const next = box.closest("#play") && !box.closest(".cards") ? null : boxes.slice(at + 1).find(other => other.offsetParent && (!other.closest("#play") || box.closest("#play")) && !(other.classList.contains("filled") && other.value));
  if (next) next.focus();
  else box.blur();
}

// selectFigure lets typing replace what is in a box, unless that is words.
// WebKit puts a caret in place of the selection once a tap is over, so there it is made again.
/** @param {EventTarget | null} box */
function selectFigure(box) {
  if (!(box instanceof HTMLInputElement) || box.closest(".words, h1")) return;
  const before = box.value, again = () => document.activeElement === box && box.value === before && box.select();
  box.select();
  box.onclick = () => {
    box.onclick = null; // a second tap places the caret
    setTimeout(again);
  };
}

function listen() {
  document.addEventListener("input", ({ target }) => {
    if (!isTyped(target)) return;
    takeTyping(target);
    // A name is left alone until it is whole, but it is kept at once, in case the page is closed.
    if (target.closest(".extra")) refreshPage();
    else keep();
  });
  document.addEventListener("change", async ({ target }) => {
    tell("");
    if (target instanceof HTMLSelectElement) setValue(String(target.dataset.picks), target.value);
    if (isTyped(target)) takeTyping(target);
    if (target instanceof HTMLInputElement && target.files?.length) {
      await openFile(target.files[0]);
      target.value = "";
    }
    update();
  });
  document.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && press(target));
  document.addEventListener("focusin", ({ target }) => selectFigure(target));
  document.addEventListener("keydown", event => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    goOn(event.target);
  });
  // The same sheet may be open twice.
  addEventListener("storage", ({ key }) => {
    if (key !== keyOfKept(character)) return;
    showRecalled(false);
    refreshPage();
  });
}

function start() {
  Object.assign(data.Words, made.Words);
  for (const [name, value] of Object.entries(made.Values)) values.set(name, value);
  adopt(document);
  showRecalled(true);
  document.body.classList.add("live");
  listen();
  update();
  showPane(boxValue("hp_full") && !isBlankSheet(madeRecord) ? "play" : "character");
}

start();
