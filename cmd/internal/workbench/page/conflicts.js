// Shows typing that could not be saved, or that something else has saved over, and lets the GM choose.
/** @import {View} from "./types.js" */
/** @import {Typed} from "./typing.js" */
import { offers } from "./dialogue.js";
import { button, h } from "./dom.js";
import { act } from "./state.js";
import { settle, stuck } from "./typing.js";

/** @param {string} text */
const quoted = (text) => (text ? `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”` : "nothing");

/** @param {string} heading @param {string[] | null} all */
const lines = (heading, all) => !!all?.length && h("div.lines", {},
  h("small", {}, heading), all.slice(0, 8).map((line) => h("code", {}, line)), all.length > 8 && `and ${all.length - 8} more`);

/** @param {string} text @param {string} other */
function linesOnlyIn(text, other) {
  const has = new Set(other.split("\n"));
  return text.split("\n").filter((line) => line.trim() && !has.has(line));
}

/** @param {Typed} entry */
const difference = ({ at, text, theirs = "" }) => (at ? ` It is now ${quoted(theirs)}, and you typed ${quoted(text)}.`
  : [lines("Only yours has", linesOnlyIn(text, theirs)), lines("Only theirs has", linesOnlyIn(theirs, text))]);

export const conflicts = () => h("div.conflicts", { role: "alert" }, stuck().map(([id, t]) => {
  const isConflict = t.state === "conflict";
  return h("div.problem", { key: id },
    h("strong", {}, isConflict ? `${t.label} was changed elsewhere while you typed.` : `${t.label} could not be saved: ${t.why}.`),
    isConflict ? difference(t) : t.at && ` You typed ${quoted(t.text)}.`,
    h("div.buttons", {},
      !isConflict && t.offers?.length ? offers(t.offers) : button(isConflict ? "Keep mine" : "Try again", () => settle(id, true)),
      button(isConflict ? "Use theirs" : "Give up", () => settle(id, false))));
}));

/** @param {View} view */
export const overwrites = (view) => h("div.overwrites", { role: "alert" }, view.overwrites?.map(({ file, yours, theirs }) =>
  h("div.problem", { key: file },
    h("strong", {}, `Another program has saved an older ${file} over what you did here.`),
    lines("You had", yours), lines("It now has", theirs),
    h("div.buttons", {},
      button("Put mine back", () => act("restore", { name: file, sure: true })),
      button("Leave it", () => act("restore", { name: file }))))));
