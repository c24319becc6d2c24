// Draws any value from the engine's description of it. Nothing here knows one key from another.
/** @import {Address, Form} from "./types.js" */
/** @import {Child, Described} from "./dom.js" */
/** @import {Slot} from "./controls.js" */
import { caption, control, isSingle, ours, plain, within } from "./controls.js";
import { remove } from "./dialogue.js";
import { button, h, icon, iconButton } from "./dom.js";
import { collection } from "./grid.js";
import { claim, problemsIn } from "./problems.js";
import { redraw, state } from "./state.js";
import { idOf, isWithin } from "./typing.js";

/** @param {Form} form */
export function form({ key, field, character, path }) {
  const slot = { key, field: field ?? undefined, at: { character, path }, top: field ?? undefined };
  return h("div.form", { key: idOf(slot.at) }, key.keys ? null : key.help && h("p.help", {}, key.help), contents(slot, 3), claim(slot.at));
}

/** @param {Slot} slot @param {number} level of its inner headings @returns {Child} */
function contents(slot, level) {
  if (!slot.key.keys && (slot.key.entry || slot.key.item || slot.field?.kind === "list")) return collection(slot, level);
  const all = keysOf(slot), id = idOf(slot.at), open = isUnfolded(id, all.filter((s) => s.key.rare && !holdsAny(s)));
  const rare = all.filter((s) => s.key.rare && (open || !holdsAny(s))); // nothing leaves an open fold as it is typed in
  return [
    members(all.filter((s) => !rare.includes(s)), level),
    rare.length > 0 && button([icon(open ? "up" : "down"), `More: ${rare.slice(0, 3).map((s) => s.key.label.split(",")[0].toLowerCase()).join(", ")}${rare.length > 3 ? "…" : ""}`],
      () => toggle(id), { class: "fold", "aria-expanded": String(open) }),
    open && h("div.unfolded", {}, members(rare, level)),
  ];
}

/** Returns a slot for each key that a table may have, and for each unknown one that it has. @param {Slot} slot */
export const keysOf = (slot) => [
  ...(slot.key.keys ?? []).map((key) => within(slot, key.name, key)),
  ...(slot.field?.items ?? []).filter((item) => item.unknown).map((item) => within(slot, item.key, { ...plain, label: item.key })),
];

/** A rare key that is in use stays in sight, unless it is a whole table of them. @param {Slot} slot */
export const holdsAny = ({ field, key }) => !!field && !key.keys && (field.kind === "bool" ? field.text === "true" : !!(field.text || field.items));

/** A fold opens by itself for a mistake, or for what is to have the focus. @param {string} id @param {{at: Address}[]} inside */
export function isUnfolded(id, inside) {
  if (inside.some((s) => problemsIn(s.at).some((p) => !p.warning) || (state.focus && isWithin(state.focus, s.at)))) state.unfolded.add(id);
  return state.unfolded.has(id);
}

/** @param {string} id */
export function toggle(id) {
  if (!state.unfolded.delete(id)) state.unfolded.add(id);
  redraw();
}

/** Draws slots in order, with each run of single values side by side. @param {Slot[]} slots @param {number} level */
export function members(slots, level, owner = "") {
  /** @type {Described[]} */
  const drawn = [];
  for (const slot of slots) {
    if (!isSingle(slot)) drawn.push(group(slot, level));
    else if (drawn.at(-1)?.props.class === "fields") drawn.at(-1)?.children.push(labelled(slot, owner));
    else drawn.push(h("div.fields", {}, labelled(slot, owner)));
  }
  return drawn;
}

/** @param {Slot} slot @param {string} owner the name of the entry that it belongs to, if any */
export function labelled(slot, owner = "") {
  const { key, field, at } = slot, label = owner ? `${key.label} of ${owner}` : key.label;
  return h("div.field", { key: idOf(at), class: `is-${key.type}` },
    h("label", { for: idOf(at) }, caption(key)), control(slot, label),
    field?.unknown && button("Remove", () => remove(at), { class: "link" }),
    key.help && h("small", { "aria-hidden": true }, key.help), ours(slot, label), claim(at));
}

/** @param {Slot} slot @param {number} level @returns {Described} */
function group(slot, level) {
  const { key, at } = slot, id = `${idOf(at)}-heading`;
  return h("section.group", { key: idOf(at), role: "group", "aria-labelledby": id, class: `level-${level}` },
    h("header", {}, h(`h${Math.min(level, 6)}`, { id }, caption(key)), key.help && h("p.help", {}, key.help),
      slot.field?.unknown && iconButton("close", `Remove ${key.label}`, () => remove(at))),
    contents(slot, level + 1), claim(at));
}

/** Draws a small box for each of some slots, under its name. @param {[string, Slot][]} named @param {string} of */
export const boxes = (named, of) => h("div.boxes", { class: named.some(([, s]) => s.key.type === "text") ? "prose" : "" }, named.map(([name, slot]) =>
  h("div.field", { key: idOf(slot.at) }, h("label", { for: idOf(slot.at) }, name), control(slot, of ? `${name}, ${of}` : name), ours(slot, name))));
