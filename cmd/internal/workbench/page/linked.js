// Says where a table or a page is read from, and what that file lacks or is overruled in.
/** @import {Address, View} from "./types.js" */
import { attachmentOf } from "./api.js";
import { chooseFiles, pictures } from "./controls.js";
import { offers } from "./dialogue.js";
import { button, h } from "./dom.js";
import { act, fail, state } from "./state.js";

/** @param {View} view */
export function linkedNote({ linked, source, lacking = [], forms, text }) {
  if (!linked || !forms.length) return null;
  const { character, path } = forms[0], rows = forms[0].field?.items?.find((item) => item.key === "rows")?.items ?? [];
  const removed = Object.keys(source?.overridden ?? {}).filter((key) => !rows.some((row) => row.key === key));
  const supply = (/** @type {string} */ name) => chooseFiles(pictures, ([chosen]) =>
    attachmentOf(chosen).then((file) => act("supply", { name, file }), fail));
  return h("div.linked", {},
    h("p", {}, source?.fixed ? `This is read from ${linked}, whose rows cannot be changed here.`
      : source || text ? `Its ${source ? "rows are" : "text is"} kept in ${linked}, which you can edit here or elsewhere.`
      : `This is read from ${linked}, so changes to that file show here.`),
    source?.fixed && offers([{ label: "Turn it into a CSV", action: "convert", at: { character, path }, text: "" }]),
    removed.map((key) => overrideMark({ character, path: [...path, "rows", key] }, true)),
    lacking.length > 0 && h("div.buttons", {}, "It names pictures that it does not have. Drop them here, or:",
      lacking.slice(0, 12).map((name) => button(`Choose ${name.split("/").at(-1)}…`, () => supply(name), { key: name }))));
}

/** Marks a row that is not as its file has it, and offers the two ways to end that. @param {Address} at */
export function overrideMark(at, isRemoved = false) {
  const source = state.view?.source, key = at.path.at(-1) ?? "", under = source?.overridden?.[key];
  if (under === undefined) return null;
  /** @param {string} label @param {boolean} sure */
  const settle = (label, sure) =>
    button(label, () => act("settle", { at, sure }), { class: "link", "aria-label": `${label}: row ${key}` });
  return h("p.marks.override", { key: `override ${key}` },
    h("span.ours", {}, isRemoved ? `Row ${key} is left out. The file has: ${under}`
      : under ? `Changed outside the file, which has: ${under}` : "Not in the file"),
    !source?.fixed && settle(isRemoved ? "Remove it there" : "Put this in the file", true),
    settle(under ? "Use the file’s" : "Drop it", false));
}
