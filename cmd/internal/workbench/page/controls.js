// The control for each type of single value.
/** @import {Address, Field, Key} from "./types.js" */
/** @import {Prop} from "./dom.js" */
import { attachmentOf, get } from "./api.js";
import { button, h, iconButton, target } from "./dom.js";
import { formulaBox, kindSelect } from "./fields.js";
import { noteId, problemsIn } from "./problems.js";
import { act, fail, redraw, state } from "./state.js";
import { idOf, leave, type, typed } from "./typing.js";

/**
 * A Slot is one place on a form: its description, and its value if it has one.
 * @typedef {{key: Key, field: Field | undefined, at: Address, top: Field | undefined, usual?: string}} Slot
 */

/** @type {Key} describes a key that the engine does not know */
export const plain = { name: "", label: "", type: "line" };

/** @param {Slot} slot @param {string} name @param {Key} key @returns {Slot} */
export const within = (slot, name, key) => ({
  usual: slot.field?.usual?.[name] ?? key.default, key, top: slot.top, field: slot.field?.items?.find((item) => item.key === name), at: { character: slot.at.character, path: [...slot.at.path, name] },
});

/** @param {Slot} slot */
export const isSingle = ({ key, field }) => (field ? field.kind !== "table" && field.kind !== "list" : !!key.type && !key.keys);

/** @param {Key} key */
export const caption = (key) => (key.unit ? `${key.label}, ${isInPounds(key) ? "kg" : key.unit}` : key.label);

/** The rules may have their weights in pounds where the pages have kilograms. The form then follows the pages. @param {Key} key */
const isInPounds = (key) => key.unit === "lb" && state.view?.unit === "kg" && state.view.area === "rules";

/** @param {string} text a weight, which is in pounds unless it says otherwise */
const inKilograms = (text) => (/^\d+(\.\d+)?$/.test(text) ? String(Number(text) / 2) : text.replace(/ kg$/, ""));

/**
 * Returns a value as a person would type it: a thing from the rules by its name, and not its id.
 * @param {Field} field @param {Key} key
 */
export const shownText = ({ text = "", means }, key) => (text === means && key.choices?.find((c) => c.id === means)?.name) || text;

/** Opens the browser's chooser. @param {string} accept @param {(files: File[]) => unknown} use */
export function chooseFiles(accept, use, multiple = false) {
  const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
  Object.assign(chooser, { accept, multiple, value: "", onchange: () => chooser.files?.[0] && use([...chooser.files]) }).click();
}

export const pictures = ".png,.jpg,.jpeg,.webp";

/** @param {Slot} slot @param {string} label for a screen reader, and for messages @param {string} [placeholder] */
export function control(slot, label, placeholder) {
  const { key, field, at } = slot, id = idOf(at), problems = problemsIn(at), entry = typed.get(id);
  const value = entry?.text ?? field?.text ?? "", means = entry?.text ?? field?.means ?? value;
  const set = (/** @type {string} */ text) => type(id, at, label, text, true);
  /** @type {Record<string, Prop>} */
  const common = {
    id, "aria-label": label, "aria-description": key.help, "aria-describedby": problems.map(noteId).join(" ") || null,
    "aria-invalid": problems.some((p) => !p.warning) || entry?.state === "conflict", "data-path": at.path.join("."),
    class: `${key.type === "line" ? "words" : key.type}${field?.ours === undefined ? "" : " differs"}`, onblur: () => leave(id),
  };
  const usual = key.choices?.find((c) => c.id === slot.usual)?.name ?? slot.usual;
  switch (key.type) {
    case "kind":
      return kindSelect(slot, common);
    case "bool":
      return h("input", { ...common, type: "checkbox", checked: (means || usual) === "true", onchange: (/** @type {Event} */ e) => set(String(target(e).checked)) });
    case "choice":
      return h("select", { ...common, value: means, onchange: (/** @type {Event} */ e) => set(target(e).value) },
        (!key.needed || !means) && h("option", { value: "" }, usual ? `${usual} (usual)` : "–"),
        !!means && !key.choices?.some((c) => c.id === means) && h("option", { value: means }, means),
        key.choices?.map((c) => h("option", { key: c.id, value: c.id }, c.name)));
    case "colour":
      return h("span.file", {},
        h("input", {
          ...common, type: "color", value: /^#\w{6}$/.test(value) ? value.toLowerCase() : usual,
          oninput: (/** @type {Event} */ e) => set(target(e).value),
        }),
        !!value && value.toLowerCase() !== usual &&
          button("Usual", () => set(""), { class: "link", "aria-label": `Usual ${label}` }));
    case "emblem":
      return emblemButton(slot, means, common, set);
    case "picture":
    case "font":
      return fileButton(slot, value, common, set);
  }
  const words = entry?.text ?? (field ? shownText(field, key) : "");
  const read = (/** @type {Event} */ e) => target(e).value + (isInPounds(key) && /^[\d.,]+$/.test(target(e).value) ? " kg" : "");
  const typing = {
    ...common, value: isInPounds(key) ? inKilograms(words) : words, placeholder: placeholder ?? usual, autocomplete: "off",
    oninput: (/** @type {Event} */ e) => type(id, at, label, read(e)),
    // A box that is taken off the page says that it changed, and must not write its old text to a value that has moved or gone.
    onchange: (/** @type {Event} */ e) => typed.has(id) && set(read(e)),
  };
  if (key.type === "formula" && !value.includes("\n")) return formulaBox(slot, typing);
  if (key.type === "text" || value.includes("\n")) {
    return h("textarea", { ...typing, rows: Math.min(12, value.split("\n").length + Math.floor(value.length / 70)) });
  }
  const input = h("input", {
    ...typing, type: "text", spellcheck: String(key.type === "line"), list: key.choices && `${id}-list`, title: key.low && `From ${key.low} to ${key.high}`,
  });
  return key.choices ? h("span.suggested", {}, input, suggestions(`${id}-list`, key.choices)) : input;
}

/** @param {string} id @param {{name: string}[]} choices */
export const suggestions = (id, choices) => h("datalist", { id }, choices.map((c) => h("option", { value: c.name })));

/** Says what the built-in rules have, and puts it back. @param {Slot} slot @param {string} label */
export function ours({ field, at, key }, label, prefix = "") {
  const text = field?.ours;
  if (text === undefined) return null;
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : { true: "yes", false: "no", "": "blank" }[text] ?? text;
  return button(`${prefix}ours: ${isInPounds(key) ? inKilograms(shown) : shown}`, () => type(idOf(at), at, label, text, true),
    { class: "ours", key: idOf(at), title: `Put back the built-in ${label}` });
}

/** Copies a picture or a font into the campaign, for a key to name. @param {Address} at @param {File} file */
export const attach = (at, file) => attachmentOf(file).then((file) => act("attach", { at, file }), fail);

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/") || /\.(png|jpe?g|webp)$/i.test(file.name);

/** Returns a handler that gives a dropped picture to whichever of some slots takes one. @param {Slot[]} slots */
export const takesPicture = (slots) => (/** @type {DragEvent} */ e) => {
  const slot = slots.find((s) => s.key.type === "picture"), [file, another] = e.dataTransfer?.files ?? [];
  if (!slot || !file || another || !isPicture(file) || e.defaultPrevented) return;
  e.preventDefault();
  attach(slot.at, file);
};

/** @param {Slot} slot @param {string} value @param {Record<string, Prop>} common @param {(text: string) => void} set */
function fileButton({ key, at }, value, common, set) {
  const ondrop = (/** @type {DragEvent} */ e) => {
    e.preventDefault();
    if (e.dataTransfer?.files[0]) attach(at, e.dataTransfer.files[0]);
  };
  return h("span.file", { ondrop },
    button(value || "Choose…", () => chooseFiles(key.type === "font" ? ".ttf" : pictures, ([file]) => attach(at, file)),
      { ...common, "aria-label": `${common["aria-label"]}: ${value || "none"}` }),
    value && iconButton("close", `Clear ${common["aria-label"]}`, () => set("")));
}

/** @type {Record<string, string> | undefined} each emblem's SVG, in base 64 */
let emblems;

/** @param {string} name */
function emblemPicture(name) {
  if (!emblems) {
    emblems = {};
    get("emblems").then((all) => { emblems = /** @type {Record<string, string>} */ (all); redraw(); }, () => { emblems = undefined; });
  }
  return emblems[name] ? h("img", { src: `data:image/svg+xml;base64,${emblems[name]}`, alt: "" }) : null;
}

/** @param {Slot} slot @param {string} value @param {Record<string, Prop>} common @param {(text: string) => void} set */
function emblemButton({ key }, value, common, set) {
  const choices = [{ id: "", name: "Usual" }, ...(key.choices ?? [])], name = choices.find((c) => c.id === value)?.name ?? value;
  const pick = (/** @type {string} */ id) => { state.dialogue = null; set(id); };
  const open = () => {
    state.dialogue = {
      title: "Choose an emblem", wide: true,
      body: () => h("div.emblems", {}, choices.map((c) => button([emblemPicture(c.id), c.name], () => pick(c.id), { "aria-pressed": c.id === value, autofocus: c.id === value }))),
    };
    redraw();
  };
  return button(emblemPicture(value) ?? (value ? name : "…"), open, { ...common, title: name, "aria-label": `${common["aria-label"]}: ${name}` });
}
