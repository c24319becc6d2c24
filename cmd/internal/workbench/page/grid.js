// Draws a collection: as a grid with a row for each entry, or more briefly if its entries are single values.
/** @import {Address, Field, Key} from "./types.js" */
/** @import {Child} from "./dom.js" */
/** @import {Slot} from "./controls.js" */
import { caption, control, isSingle, ours, plain, shownText, suggestions, takesPicture, within } from "./controls.js";
import { remove } from "./dialogue.js";
import { button, h, icon, iconButton, target } from "./dom.js";
import { readyMade } from "./fields.js";
import { boxes, holdsAny, isUnfolded, keysOf, members, toggle } from "./form.js";
import { overrideMark } from "./linked.js";
import { claim, problemsIn } from "./problems.js";
import { act, events, redraw, state } from "./state.js";
import { carry, idOf, isWithin } from "./typing.js";

/** @typedef {[string, Slot]} Named */

const rowsOnAPage = 60;

/** @param {Slot} slot @param {number} level @returns {Child} */
export function collection(slot, level) {
  const { key, field } = slot, listed = field ? field.kind === "list" : !key.entry;
  const each = (listed ? key.item : key.entry) ?? plain, entries = entriesOf(slot, each);
  if (each.keys || each.item || each.entry || (!listed && !key.every)) {
    return [grid(slot, each, entries, listed, level), lacking(slot), !key.every && adder(slot, each, listed), readyMade(slot)];
  }
  if (key.every) return boxes(entries, key.type ? key.label : "");
  if (each.type === "choice" || each.type === "tick") return toggles(slot, each, entries);
  return h("div.chips", {}, entries.map(([, item], i) => h("span.chip", { key: idOf(item.at), class: `is-${each.type}` },
    control(item, `${each.label} ${i + 1}`),
    iconButton("close", `Remove ${each.label} ${i + 1}`, () => remove(item.at)))),
  adder(slot, each, listed));
}

/** @param {Field} entry @param {Key} each */
function nameIn(entry, each) {
  const name = entry.items?.find((f) => f.key === "name" || f.key === "title");
  return name && shownText(name, each.keys?.find((key) => key.name === name.key) ?? plain);
}

/** Lists a collection's entries with their names. Where every name has a place, those left out are there too. @param {Slot} slot @param {Key} each @returns {Named[]} */
function entriesOf(slot, each) {
  const { key, field, at } = slot, items = field?.items ?? [], names = key.names ?? [];
  /** @param {Field} item @returns {Named} */
  const named = (item) => [
    names.find((n) => n.id === item.place)?.name ?? nameIn(item, each) ?? (each.kinds && item.usual?.name) ??
      (field?.kind === "list" ? `${each.label} ${Number(item.key) + 1}` : item.key),
    { ...slot, key: each.kinds?.[item.means ?? ""] ?? each, field: item, at: { character: at.character, path: [...at.path, item.key] } },
  ];
  if (!key.every) return items.map(named);
  const placed = names.map((n) => items.find((item) => item.place === n.id));
  return [
    ...names.map((n, i) => /** @type {Named} */ ([n.name, within(slot, placed[i]?.key ?? n.id, each)])),
    ...items.filter((item) => !placed.includes(item)).map(named),
  ];
}

/** The tick boxes that keep what the GM made them, until the server has answered. */
const flipping = new Set();

/** @param {Slot} slot @param {Key} each @param {Named[]} entries */
function toggles({ at, key }, each, entries) {
  const chosen = entries.map(([, s]) => ({ id: s.field?.means ?? s.field?.text ?? "", at: s.at }));
  const choices = [...(each.choices ?? []), ...chosen.filter((c) => !each.choices?.some((known) => known.id === c.id)).map((c) => ({ id: c.id, name: c.id }))];
  return h("div.chips", {}, choices.map(({ id, name }) => {
    const on = chosen.find((c) => c.id === id);
    const label = `${key.label}: ${name}`, flip = async () => {
      flipping.add(label);
      await (on ? act("remove", { at: on.at }) : act("add", { at, text: id }));
      flipping.delete(label);
      redraw();
    };
    return each.type === "tick"
      ? h("label.tick", { key: id },
        h("input", { type: "checkbox", checked: flipping.has(label) ? undefined : !!on, onchange: flip, "aria-label": label }), name)
      : button(name, flip, { class: "toggle", key: id, "aria-pressed": String(!!on), "aria-label": label });
  }));
}

/** The rows of a plain list have no rolls. @param {Slot} rows */
const hasRolls = ({ key, field, top }) =>
  !!key.by_range && field?.kind !== "list" && !top?.items?.some((item) => item.key === "numbered" && item.means === "false");

/** A row goes by its rolls, or in a list by its place, from 1. @param {Slot} rows @param {Slot} row */
const rowName = (rows, row) => (rows.field?.kind === "list" ? Number(row.field?.key) + 1 : row.field?.key);

/** @param {Key} key */
const isColumn = (key) => !key.rare && !!key.type && key.type !== "text";

/** @param {Key} key */
const widthOf = (key) => ({
  number: key.unit ? "3.7rem" : "3.3rem", bool: "2.6rem", dice: "4.4rem", range: "4.4rem", emblem: "3.2rem", kind: "7rem",
  choice: "minmax(5rem, .7fr)",
})[key.type ?? ""] ?? (key.name === "name" || key.name === "title" ? "minmax(7.5rem, 1.6fr)" : "minmax(4rem, .7fr)");

/** @param {Slot} slot @param {Key} each @param {Named[]} entries @param {boolean} listed @param {number} level */
function grid(slot, each, entries, listed, level) {
  const columns = each.keys ? each.keys.filter(isColumn) : each.type ? [each] : [];
  const rolled = hasRolls(slot), keyed = rolled ? "Roll" : slot.key.every || !each.keys ? " " : "";
  const ordered = !rolled && !slot.key.every && (listed || !!each.keys), buttons = slot.key.every ? 0 : ordered ? 4 : 2;
  const inLine = slot.key.by_range && !columns.some((key) => key.name === "title"); // with no title, a row's words take its place
  const widths = [
    keyed && (rolled ? "4.4rem" : "minmax(5rem, .6fr)"), inLine && "minmax(0, 1fr)", ...columns.map(widthOf), `${buttons * 1.45}rem`,
  ].filter(Boolean).join(" ");
  const { from, pager } = paged(slot, entries), explained = columns.filter((key) => key.help && !["name", "title"].includes(key.name));
  return entries.length > 0 && h("div.grid", { "--columns": widths, class: each.keys?.some((key) => key.type === "text" && !key.rare) ? "roomy" : "" },
    level < 5 && !slot.key.every && explained.length > 0 && h("p.legend", { "aria-hidden": true }, explained.map((key) => h("span", {}, h("b", {}, key.label), ` ${key.help} `))),
    pager,
    (columns.length > 1 || !!keyed) && h("div.line.heads", { "aria-hidden": true }, keyed && h("span", {}, keyed), inLine && h("span"),
      columns.map((key) => h("span", { class: `is-${key.type}`, title: key.help }, caption(key)))),
    entries.slice(from, from + rowsOnAPage).map(([name, entry]) =>
      row(slot, entry, slot.key.by_range ? `row ${rowName(slot, entry)}` : name, { columns, keyed, ordered, inLine, level })),
    pager);
}

/** Keeps a long grid quick by drawing a page of it, which turns by itself to what is to have the focus. @param {Slot} slot @param {Named[]} entries */
function paged(slot, entries) {
  const id = idOf(slot.at), { focus } = state, wanted = focus ? entries.findIndex(([, s]) => isWithin(focus, s.at)) : -1;
  const count = Math.ceil(entries.length / rowsOnAPage), turn = (/** @type {number} */ to) => { state.turned.set(id, to); redraw(); };
  if (wanted >= 0) state.turned.set(id, Math.floor(wanted / rowsOnAPage));
  const page = Math.max(0, Math.min(state.turned.get(id) ?? 0, count - 1)), depth = slot.at.path.length;
  const failing = new Set(problemsIn(slot.at).map((p) => p.at?.path[depth]));
  const options = Array.from({ length: count }, (_, n) => {
    const on = entries.slice(n * rowsOnAPage, (n + 1) * rowsOnAPage);
    const name = (/** @type {Named | undefined} */ e) => (e && slot.key.by_range ? rowName(slot, e[1]) : e?.[0]);
    return h("option", { value: String(n) }, `${name(on[0])} to ${name(on.at(-1))}${on.some(([, s]) => failing.has(s.field?.key)) ? " (has a mistake)" : ""}`);
  });
  return {
    from: page * rowsOnAPage,
    pager: count > 1 && h("div.pager", {}, button("Earlier", () => turn(page - 1), { disabled: page === 0, "data-repeats": true }),
      h("select", { "aria-label": `Which of the ${entries.length} are shown`, value: String(page), onchange: (/** @type {Event} */ e) => turn(Number(target(e).value)) }, options),
      button("Later", () => turn(page + 1), { disabled: page === count - 1, "data-repeats": true })),
  };
}

/**
 * @param {Slot} parent @param {Slot} entry @param {string} name
 * @param {{columns: Key[], keyed: string, ordered: boolean, inLine?: boolean, level: number}} shape
 */
function row(parent, entry, name, { columns, keyed, ordered, inLine, level }) {
  const { at, field } = entry, id = idOf(at), all = entry.key.keys ? keysOf(entry) : [entry];
  const cells = all.filter((s) => columns.some((key) => key.name === s.key.name));
  const others = all.filter((s) => !cells.includes(s) || !isSingle(s));
  const headed = others.find((s) => s.key.heads && s.field), roomy = others.some((s) => s.key.type === "text" && !s.key.rare);
  const prose = others.filter((s) => s.key.type === "text" && !s.key.rare && isSingle(s) && (s.field || !headed));
  const below = others.filter((s) => s !== headed && !prose.includes(s) && (s.key.rare ? roomy && holdsAny(s) && !state.unfolded.has(id) : s.key.type !== "text"));
  // A row's cells come with its table's columns, and then stand for its text.
  const isSpare = (/** @type {Slot} */ s) => !s.field && (s.key.heads || (headed && s.key.name === "text"));
  const folded = others.filter((s) => s !== headed && !prose.includes(s) && !below.includes(s) && !isSpare(s));
  const spreadable = cells.filter((s) => s.key.every), open = isUnfolded(id, folded), changedInside = !open && folded.some((s) => differs(s.field));
  const label = (/** @type {Slot} */ s) => `${s.key.label} of ${name}`;
  const nameOfKey = field?.key === field?.place || parent.key.entry?.kinds ? name : field?.key;
  const placeholder = (/** @type {Slot} */ s) => (s.key.name === "name" && parent.field?.kind === "table" && !parent.key.every ? nameOfKey
    : s.key.name === "title" ? s.key.label : undefined);
  const listed = parent.field?.kind === "list" || !!parent.key.by_range;
  const marks = [...cells, ...prose].filter((s) => s.field?.ours !== undefined);
  const words = [prose.map((s) => control(s, label(s), s.key.label)), headed && headedCells(headed, name)];
  const line = h("div.line", {},
    keyed === "Roll" ? rangeBox(entry, name) : keyed && h("span.name", {}, name),
    inLine && h("div", {}, words),
    cells.map((s) => (isSingle(s) ? control(s, label(s), placeholder(s)) : h("span.varies", {}, "varies"))),
    (!parent.key.every || (field && !field.place)) && h("span.tools", {},
      ordered && [iconButton("up", `Move ${name} up`, () => move(at, false, listed)), iconButton("down", `Move ${name} down`, () => move(at, true, listed))],
      folded.length + spreadable.length > 0 && iconButton("more", `More of ${name}`, () => toggle(id), { "aria-expanded": String(open) }),
      iconButton("close", `Remove ${name}`, () => remove(at))));
  return h("div.row", { key: id, id: `${id}-row`, role: "group", "aria-label": name, ondrop: takesPicture(all), class: problemsIn(at).some((p) => !p.warning) ? "failed" : field?.added ? "added" : "" },
    line, !inLine && words,
    below.length > 0 && h("div.below", {}, members(below, level + 1, name)),
    (marks.length > 0 || field?.added || changedInside) && h("p.marks", {}, marks.map((s) => ours(s, label(s), `${s.key.label}, `)),
      field?.added && h("span.ours", {}, "not in ours"), changedInside && button("more differs from ours", () => toggle(id), { class: "ours" })),
    parent.key.by_range && overrideMark(at),
    open && h("div.unfolded", {}, members(folded, level + 1, name), spreadable.map(spreadButton)), claim(at));
}

/** @param {Field | undefined} field @returns {boolean} */
const differs = (field) => !!field && (field.ours !== undefined || !!field.added || !!field.lacks || !!field.items?.some(differs));

/** Offers to put back the built-in entries that are gone. @param {Slot} slot */
const lacking = ({ field, at }) => field?.lacks && h("p.marks", {}, field.lacks.map(({ name, value }) =>
  button(`ours has ${name}`, () => act("set", { at: { character: at.character, path: [...at.path, value.key] }, value }), { class: "ours", title: "Put it back" })));

/** @param {Address} at @param {string} key */
const sibling = (at, key) => ({ character: at.character, path: at.path.with(-1, key) });

/** In a list the item changes rows, and the focus follows it. @param {Address} at @param {boolean} later @param {boolean} listed */
async function move(at, later, listed) {
  await act("move", { at, later });
  const row = listed && document.getElementById(`${idOf(sibling(at, String(Number(at.path.at(-1)) + (later ? 1 : -1))))}-row`);
  if (row) row.querySelector(`.tools .${later ? "down" : "up"}`)?.closest("button")?.focus();
}

/** @param {Slot} entry @param {string} name */
const rangeBox = ({ at, field }, name) => h("input.range", {
  id: `${idOf(at)}-key`, type: "text", "aria-label": `Rolls of ${name}`, autocomplete: "off", value: document.activeElement?.id === `${idOf(at)}-key` ? undefined : field?.key,
  onchange: async (/** @type {Event} */ e) => {
    // Its row is a new one, to which the focus and anything typed meanwhile must follow.
    const text = target(e).value.trim();
    let focused = "";
    const follow = () => { focused ||= carry(at, sibling(at, text)); };
    events.addEventListener("view", follow);
    await act("rename", { at, text });
    events.removeEventListener("view", follow);
    document.getElementById(focused)?.focus();
  },
});

/** @param {Slot} list @param {string} name */
function headedCells(list, name) {
  const heads = list.top?.items?.find((item) => item.key === list.key.heads)?.items ?? [];
  const count = Math.max(heads.length, list.field?.items?.length ?? 0);
  return boxes(Array.from({ length: count }, (_, i) => [heads[i]?.text || `Column ${i + 1}`, within(list, String(i), list.key.item ?? plain)]), name);
}

/** Turns one figure into one for each name, or back. @param {Slot} slot */
function spreadButton(slot) {
  const { key, field, at } = slot, one = { kind: "number", text: field?.text ?? field?.items?.[0]?.text ?? key.low };
  return isSingle(slot)
    ? button(`${key.label}: one for each location`, () => act("set", { at, value: { kind: "table", items: key.names?.filter((n) => n.id !== "others").map((n) => ({ ...one, key: n.id })) } }), { class: "link" })
    : button(`${key.label}: the same everywhere`, () => act("set", { at, value: one }), { class: "link" });
}

/** @type {Map<string, string>} what has been typed for a new entry and not yet added, so that it outlasts a look elsewhere */
const drafts = new Map();

/** @param {Slot} slot @param {Key} each @param {boolean} listed */
function adder(slot, each, listed) {
  const { key, at } = slot;
  const id = `${idOf(at)}-new`, one = key.one ?? "entry", choices = (listed ? undefined : key.names) ?? each.choices ?? each.keys?.find((k) => k.name === "name")?.choices;
  const onsubmit = async (/** @type {SubmitEvent} */ e) => {
    e.preventDefault();
    const box = /** @type {HTMLInputElement} */ (document.getElementById(id)), text = box.value;
    box.value = ""; // at once, since the next may be typed before the answer comes
    drafts.delete(id);
    if ((await act("add", { at, text }))?.problems.length !== 0) drafts.set(id, box.value ||= text);
  };
  const list = each.kinds && slot.top?.items?.find((item) => item.key === at.path.at(-2) && at.path.at(-1) === "columns");
  const owner = list ? ` of ${nameIn(list, each) || list.usual?.name}` : ""; // since several lists may each be given a column
  // The focus stays for the next name, unless what is added is still to be written.
  const brief = key.by_range ? !hasRolls(slot) : !each.keys?.some((k) => k.type === "text" && !k.rare);
  const common = { id, "aria-label": `New ${one}${owner}`, required: true };
  return h("form.adder", { onsubmit, class: `${brief ? "brief" : ""} ${listed && each.type === "number" ? "is-number" : ""}` },
    choices && !each.keys && !listed
      ? h("select", common, h("option", { value: "" }, `Choose a ${one}…`), choices.map((c) => h("option", { value: c.id }, c.name)))
      : h("input", {
        ...common, type: "text", autocomplete: "off", list: choices && `${id}-list`,
        value: drafts.get(id), oninput: (/** @type {Event} */ e) => drafts.set(id, target(e).value),
        placeholder: hasRolls(slot) ? "Rolls, such as 7 or 11-15" : `New ${one}`,
      }),
    choices && suggestions(`${id}-list`, choices), h("button", { "aria-label": `Add ${one}` }, icon("plus"), "Add"));
}
