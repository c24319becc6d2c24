// Shows each mistake once, as near to its value as is drawn.
/** @import {Address, Paragraph, Problem} from "./types.js" */
import { h } from "./dom.js";
import { hrefOf, redraw, state } from "./state.js";
import { isWithin } from "./typing.js";

/** @type {Set<Problem>} those that the drawing under way has shown */
export const claimed = new Set();

/** @param {Address} at */
export const problemsIn = (at) => (state.view?.problems ?? []).filter((p) => p.at && isWithin(p.at, at));

/** @param {Problem} problem */
export const noteId = (problem) => `problem-${state.view?.problems.indexOf(problem)}`;

/** Draws the problems within an address that nothing inside it has. @param {Address} at */
export function claim(at) {
  const own = problemsIn(at).filter((p) => !claimed.has(p));
  own.forEach((p) => claimed.add(p));
  return own.map((p) => note(p));
}

/** @param {string} text */
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** Leads to a problem's field, or to its line in the file. @param {Problem} problem @param {string} [label] */
export function linkTo({ place, at, line }, label) {
  const href = place && hrefOf(place), onclick = () => {
    state.focus = at ?? { character: "", path: ["line", String(line)] };
    if (href === location.hash) redraw();
  };
  return h("a.where", { href, onclick }, label);
}

/** With far, it also says where the problem is, and leads there. @param {Problem} problem */
export function note(problem, far = false) {
  const { place, at } = problem, line = problem.file + (problem.line ? `, line ${problem.line}` : "");
  const hint = !far && /^(write|add) [^;]* = /.test(problem.hint) ? "" : problem.hint; // beside its field, there is no line of TOML to write
  return h("div.problem", { id: state.view?.problems.includes(problem) ? noteId(problem) : null, class: problem.warning ? "warning" : "" },
    far && (place ? linkTo(problem, at ? place.name : `Mend ${line}`) : line && h("span.where", {}, line)),
    h("strong", {}, sentence(problem.message)),
    far && !at && problem.text && h("code", {}, problem.text),
    hint && h("span.hint", {}, ` ${sentence(hint)}`));
}

/** @param {Paragraph[]} paragraphs */
export const report = (paragraphs) => paragraphs.map((p) => h("div.paragraph", {},
  p.heading && h("h4", {}, p.heading), p.text && h("p", {}, p.text), !!p.items?.length && h("ul", {}, p.items.map((item) => h("li", {}, item)))));
