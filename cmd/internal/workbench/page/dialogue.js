// Asks the GM a few things, and has the server act on the answers.
/** @import {Address, Choice, Offer, Paragraph, Problem, Request} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { button, h, iconButton } from "./dom.js";
import { note, report } from "./problems.js";
import { act, events, redraw, state } from "./state.js";

/**
 * @typedef {{name: string, label: string, value?: string, help?: string, type?: "number" | "text" | "bool", choices?: Choice[], optional?: boolean}} Question
 * @typedef {object} Dialogue
 * @property {string} title
 * @property {Paragraph[]} [report]
 * @property {Question[]} [questions]
 * @property {string} [action] what the button does; with none, there is nothing to answer
 * @property {() => unknown} [go] what it does instead, if that is the page's own work
 * @property {string} [button]
 * @property {Request} [request]
 * @property {Problem[]} [problems]
 * @property {() => Child} [body]
 * @property {boolean} [wide]
 * @property {boolean} [asks] whether a report is what the server has to say first, and not what came of the action
 */

/** @param {Dialogue | null} dialogue */
export function ask(dialogue) {
  state.dialogue = dialogue;
  redraw();
}

/** Waits until no dialogue is open. @returns {Promise<void>} */
export const answered = () => new Promise((resolve) => {
  const look = () => {
    if (state.dialogue) return;
    events.removeEventListener("draw", look);
    resolve();
  };
  events.addEventListener("draw", look);
  look();
});

/** Tries an action, and if the server has something to say first, goes on only once the GM is sure. @param {Dialogue & {action: string}} dialogue */
export async function confirm(dialogue) {
  const reply = await act(dialogue.action, dialogue.request);
  if (reply?.report) ask({ ...dialogue, report: reply.report, request: { ...dialogue.request, sure: true } });
}

/** Takes the focus off a button that has removed something, so that Enter again does not remove the next thing. */
export function standBack() {
  const around = document.activeElement?.closest(".row, .chips, .buttons, .deck");
  if (!(around instanceof HTMLElement)) return;
  around.tabIndex = -1;
  around.focus({ preventScroll: true });
}

/** Removes something, and asks first if that would take or break anything else. @param {Address} at */
export function remove(at) {
  standBack();
  return confirm({ title: "Remove it?", action: "remove", button: "Remove", request: { at } });
}

/** Draws the buttons for what the server has offered. @param {Offer[]} [all] */
export const offers = (all = []) => all.map(({ label, action, at, text }) =>
  button(label, () => confirm({ title: label, action, button: label, request: { at, text } })));

/** The browser holds the answers until they are read. @param {Question} q @param {string} form tells it from those of another */
export function question(q, form) {
  const id = `${form}-${q.name}`, common = { id, name: q.name, "aria-description": q.help };
  const control = q.choices ? h("select", common, q.choices.map((c) => h("option", { value: c.id, selected: c.id === q.value }, c.name)))
    : q.type === "text" ? h("textarea", { ...common, rows: 10, required: true, spellcheck: "false" }, q.value)
    : q.type === "bool" ? h("input", { ...common, type: "checkbox", defaultChecked: q.value === "true" })
    : h("input", { ...common, type: q.type === "number" ? "number" : "text", defaultValue: q.value, required: !q.optional, autocomplete: "off" });
  return h("div.field", { key: id, class: `is-${q.type ?? (q.choices ? "choice" : "line")}` }, h("label", { for: id }, q.label), control, q.help && h("small", { "aria-hidden": true }, q.help));
}

/** @param {SubmitEvent} event */
export function answers(event) {
  event.preventDefault();
  const controls = /** @type {HTMLInputElement[]} */ ([.../** @type {HTMLFormElement} */ (event.target).elements]);
  return Object.fromEntries(controls.filter((c) => c.name && (c.type !== "radio" || c.checked))
    .map((c) => [c.name, c.type === "checkbox" ? String(c.checked) : c.value]));
}

/** Draws a report, with the answers under each paragraph that is a question. @param {Paragraph[]} paragraphs */
const asking = (paragraphs) => paragraphs.map((p, i) => !p.choices ? report([p])
  : h("div.paragraph.choice", { key: JSON.stringify(p), role: "radiogroup", "aria-label": p.heading ?? p.text },
    report([p]),
    h("div.buttons", {}, p.choices.map((c) => h("label", {},
      h("input", { type: "radio", name: `choice-${i}`, value: c.id, defaultChecked: !c.id }), c.name)))));

export function dialogue() {
  const d = state.dialogue;
  if (!d) return h("dialog", { id: "dialogue" });
  const close = () => ask(null);
  const onsubmit = async (/** @type {SubmitEvent} */ e) => {
    const request = { ...d.request, fields: { ...d.request?.fields, ...answers(e) } };
    if (d.go) return d.go();
    const reply = d.action && await act(d.action, request, true);
    if (!reply) return;
    const { problems, report } = reply;
    if (problems.length) ask({ ...d, problems });
    else if (d.asks && report) ask({ ...d, questions: undefined, problems, report, request: { ...request, sure: true } });
    else if (d.questions && report?.some((p) => p.choices)) ask({ ...d, questions: undefined, problems, report, request });
    else ask(report ? { title: d.title, report: report.map((p) => ({ ...p, choices: undefined })) } : null);
  };
  return h("dialog", { id: "dialogue", "aria-labelledby": "dialogue-title", class: d.wide ? "wide" : "", oncancel: close },
    h("form", { key: `${d.title} ${d.action}`, onsubmit },
      h("h2", { id: "dialogue-title" }, d.title), asking(d.report ?? []), d.body?.(),
      d.questions && h("div.fields", {}, d.questions.map((q) => question(q, "ask"))),
      h("div", { role: "alert" }, d.problems?.map((p) => note(p, true))),
      h("footer", {}, d.button && h("button.primary", { disabled: state.busy }, state.busy ? "Working…" : d.button),
        button(d.button ? "Cancel" : "Close", close, { autofocus: d.action === "remove" })),
      iconButton("close", "Close", close, { class: "bare corner", tabindex: -1 })));
}

/** Opens or shuts the element, once it has been drawn. */
export function showDialogue() {
  const element = /** @type {HTMLDialogElement | null} */ (document.getElementById("dialogue"));
  if (state.dialogue && !element?.open) element?.showModal();
  else if (!state.dialogue && element?.open) element.close();
}
