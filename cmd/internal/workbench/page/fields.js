// The controls that only a GM's own fields need: a formula with its names offered, a field's kind, and the ready-made sets.
/** @import {Address, Choice} from "./types.js" */
/** @import {Prop} from "./dom.js" */
/** @import {Slot} from "./controls.js" */
import { confirm } from "./dialogue.js";
import { button, h, icon, target } from "./dom.js";
import { act, redraw, state } from "./state.js";

const mostOffered = 8;

/** @type {{id: string, from: number, to: number, choices: Choice[], picked: number} | null} what is offered, and for which letters */
let offer = null;

/** @param {Address} at @returns {Choice[]} */
function namesFor(at) {
  const offered = state.view?.forms[0]?.offered ?? {};
  return at.path.map((_, i) => offered[at.path.slice(0, at.path.length - i).join(".")]).find(Boolean) ?? [];
}

/** @param {string} text */
const fold = (text) => text.toLowerCase().replace(/[ _-]/g, "");

/**
 * Offers the names that start as the word before the caret does, and then those whose meaning has a word that does.
 * Before any letter is typed they are offered only when asked for, or in an empty box.
 * @param {HTMLInputElement} box @param {Address} at
 */
function offerNames(box, at, asked = false) {
  const to = box.selectionStart ?? 0, before = box.value.slice(0, to), word = before.match(/\p{L}[\p{L}\p{N}_.]*$/u)?.[0] ?? "";
  const inText = before.split('"').length % 2 === 0, all = inText || !(word || asked || !box.value) ? [] : namesFor(at);
  const starts = (/** @type {string} */ text) => fold(text).startsWith(fold(word));
  const byId = all.filter((c) => starts(c.id));
  const byName = all.filter((c) => !byId.includes(c) && !c.id.endsWith("(") && c.name.split(" ").some(starts));
  const choices = [...byId, ...byName], isDone = choices.length === 1 && choices[0].id === word;
  offer = choices.length && !isDone ? { id: box.id, from: to - word.length, to, choices, picked: word ? 0 : -1 } : null;
  redraw();
}

/** @param {HTMLInputElement} box @param {Choice} choice */
function accept(box, { id }) {
  if (!offer) return;
  box.setRangeText(id, offer.from, offer.to, "end");
  box.dispatchEvent(new Event("input"));
  offer = null;
}

/** Up and Down choose, Enter takes, and Escape puts the names away. @param {KeyboardEvent} event @param {Address} at */
function onKey(event, at) {
  const box = target(event), step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && offer) offer.picked = (Math.max(offer.picked, -step) + step + offer.choices.length) % offer.choices.length;
  else if (step) offerNames(box, at, true);
  else if (event.key === "Enter" && offer?.choices[offer.picked]) accept(box, offer.choices[offer.picked]);
  else {
    if (offer && ["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) putAway();
    return;
  }
  event.preventDefault();
  redraw();
}

function putAway() {
  offer = null;
  redraw();
}

/**
 * @param {Slot} slot
 * @param {Record<string, Prop> & {oninput: (event: Event) => void, onblur?: Prop}} typing the props of any box for text
 */
export function formulaBox({ at, field }, typing) {
  const id = String(typing.id), open = offer?.id === id ? offer : null;
  const first = Math.max(0, (open?.picked ?? 0) - mostOffered + 1), more = (open?.choices.length ?? 0) - first - mostOffered;
  const option = (/** @type {Choice} */ choice, /** @type {number} */ i) => h("li", {
    id: `${id}-name-${first + i}`, role: "option", "aria-selected": String(first + i === open?.picked),
    onmousedown: (/** @type {Event} */ e) => {
      e.preventDefault(); // so that the box keeps the focus
      accept(/** @type {HTMLInputElement} */ (document.getElementById(id)), choice);
    },
  }, h("code", {}, choice.id), h("span", {}, choice.name));
  return h("div.formula-box", {},
    h("input", {
      ...typing, type: "text", spellcheck: "false", role: "combobox", "aria-expanded": String(!!open), "aria-controls": `${id}-names`,
      "aria-activedescendant": open && open.picked >= 0 && `${id}-name-${open.picked}`,
      oninput: (/** @type {Event} */ e) => { typing.oninput(e); offerNames(target(e), at); },
      onclick: (/** @type {Event} */ e) => (target(e).value ? putAway() : offerNames(target(e), at)),
      onkeydown: (/** @type {KeyboardEvent} */ e) => onKey(e, at),
      onblur: (/** @type {never} */ e) => {
        if (typeof typing.onblur === "function") typing.onblur(e);
        putAway();
      },
    }),
    open && h("ul.names", { id: `${id}-names`, role: "listbox", "aria-label": "Names" },
      open.choices.slice(first, first + mostOffered).map(option),
      more > 0 && h("li.more", { "aria-hidden": true }, `${more} more: type on, or press ↓`)),
    field?.result && h("output", {}, field.result));
}

/**
 * A new kind may empty what characters have in the field, so the server may ask first.
 * @param {Slot} slot @param {Record<string, Prop>} common
 */
export function kindSelect({ key, at }, common) {
  const onchange = (/** @type {Event} */ e) =>
    confirm({ title: "Change its kind?", action: "rekind", button: "Change it", request: { at, text: target(e).value } });
  return h("select", { ...common, value: key.default, onchange },
    key.choices?.map((c) => h("option", { key: c.id, value: c.id }, c.name)));
}

/** @param {Slot} slot */
export const readyMade = ({ key, at }) => key.sets && h("div.chips.sets", { role: "group", "aria-label": "Ready-made fields" },
  h("span.help", {}, "Ready-made:"),
  key.sets.map(({ id, name }) => button([icon("plus"), name], () => act("take", { at, text: id }), { key: id })));
