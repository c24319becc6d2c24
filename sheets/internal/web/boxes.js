// The page's boxes, as a document that the sheet's script can work on.



// values is what is in every box, by name. shown is where each appears, which may be in several places or none.
/** @type {Map<string, string>} */
const values = new Map();
/** @type {Map<string, HTMLElement[]>} */
const shown = new Map();

/** @param {string} selector @param {ParentNode} [within] */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));

/** @param {string} id */
const byID = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} element @returns {element is HTMLInputElement | HTMLTextAreaElement} */
const isTyped = element => (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) && "box" in element.dataset;

/** @param {string} name */
const boxValue = name => values.get(name) || "";

/** @param {string} name @param {string} value */
function setValue(name, value) {
  values.set(name, value);
  for (const element of shown.get(name) || []) {
    element.toggleAttribute("data-long", value.length > 4);
    if (element instanceof HTMLInputElement && element.type === "checkbox") element.checked = value === "Yes";
    else if (!isTyped(element)) element.textContent = name.startsWith("mark_") ? value.slice(2) : value; // a mark starts with a pointer
    else if (element.value !== value) element.value = value;
  }
}

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
function takeTyping(box) {
  const ticked = box instanceof HTMLInputElement && box.type === "checkbox" ? (box.checked ? "Yes" : "") : null;
  setValue(box.name, ticked === null ? box.value : ticked);
}

/** @type {Doc} */
const doc = {
  getField: name => !values.has(name) ? null : {
    name, rect: [], setFocus() {},
    get value() { return boxValue(name); },
    set value(value) { setValue(name, String(value)); },
  },
  calculateNow: () => recalculate(doc),
};

/** @param {ParentNode} part */
function adopt(part) {
  for (const element of all("[data-box]", part)) {
    const name = String(element.dataset.box);
    shown.set(name, [...shown.get(name) || [], element]);
    setValue(name, boxValue(name));
    if (element.dataset.remembers) setValue("seen_" + name, boxValue("seen_" + name));
  }
  for (const picker of all("select", part)) {
    picker.append(/** @type {HTMLTemplateElement} */ (byID(String(picker.dataset.from))).content.cloneNode(true));
  }
  fields = {};
}

// A list is a section that a player may add to. It has the same rows in each section that follows it.
const lists = () => [...new Set(all("template[data-list]").map(template => String(template.dataset.list)))];

/** @param {string} list */
const rowsOf = list => all(".rows > .row", byID("section-" + list));

/** @param {string} list */
function addRow(list) {
  const n = String(rowsOf(list).length + 1);
  for (const template of all(`template[data-list="${list}"]`)) {
    const row = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (template).content.cloneNode(true));
    for (const element of all("*", row)) {
      for (const attribute of element.attributes) attribute.value = attribute.value.split(ANY_ROW).join(n);
      if (element instanceof HTMLLabelElement) element.textContent = String(element.textContent).split(ANY_ROW).join(n);
    }
    adopt(row);
    template.previousElementSibling?.append(row);
  }
}

/** @param {HTMLElement} row */
const typedIn = row => all("[data-box]", row).filter(isTyped);

/** @param {HTMLElement} row */
const isBlank = row => typedIn(row).every(box => !boxValue(box.name));

// addRowsFor adds rows until each list has all those that some values name.
/** @param {Values} some */
function addRowsFor(some) {
  for (const part of made.Parts.filter(({ Key }) => lists().includes(Key))) {
    const needed = Number(rowsIn(part, some).pop() || 0);
    while (rowsOf(part.Key).length < needed) addRow(part.Key);
  }
}

// tidyRows leaves each list ending in one blank row, and hides what has nothing to show.
function tidyRows() {
  for (const list of lists()) {
    const before = rowsOf(list);
    if (before.length < MOST_ROWS && (!before.length || !isBlank(before[before.length - 1]))) addRow(list);
    rowsOf(list).forEach((row, i, rows) => {
      row.classList.toggle("blank", isBlank(row));
      row.hidden = i < rows.length - 1 && isBlank(row) && !row.contains(document.activeElement);
    });
  }
  for (const row of all("[data-shows]")) row.classList.toggle("empty", !boxValue(String(row.dataset.shows)));
}

// characterValues returns the boxes that the PDF form has too, without the notes in its rows.
function characterValues() {
  const ours = [...values].filter(([name]) => !name.startsWith("mark_") && !shown.get(name)?.every(element => element.closest(".extra")));
  return /** @type {Values} */ (Object.fromEntries(ours));
}
