// The frame of the page: its tabs, its list, and what stands between the form and the paper.
/** @import {Form, Subject, View} from "./types.js" */
import { conflicts, overwrites } from "./conflicts.js";
import { offers, remove } from "./dialogue.js";
import { button, h, icon, iconButton, target } from "./dom.js";
import { form, isUnfolded, toggle } from "./form.js";
import { linkedNote } from "./linked.js";
import { night } from "./night.js";
import { viewer } from "./pages.js";
import { claimed, linkTo, note, report } from "./problems.js";
import { act, hrefOf, redraw, state } from "./state.js";
import { addressOf, areaTools, redo, subjectTools, undo, undoStep } from "./tools.js";
import { idOf, leave, stuck, type, typed, unsaved } from "./typing.js";

/** @param {View} view */
export function shell(view) {
  claimed.clear();
  const editing = view.mode === "edit", tools = areaTools(view);
  const skip = (/** @type {string} */ id, /** @type {string} */ label) => button(label, () => document.getElementById(id)?.focus(), { class: "skip" });
  return h("div.shell", { class: `${view.mode} pane-${state.pane} area-${view.area}` },
    h("header.top", {},
      editing && skip("desk", "Skip to the form"), skip("pages", "Skip to the page"),
      h("h1", {}, h(editing ? "a" : "span", editing ? { href: "#start", title: "Open another campaign" } : {}, h("img", { src: "/icon.svg", alt: "" }), h("span", {}, view.title || "overcrit"))),
      editing && h("nav.tabs", { "aria-label": "Areas", onkeydown: roam }, view.areas.map((area) => link(area, `#${area.id}`, area.id === view.area))),
      status(view), editing && h("div.history", {},
        button([icon("undo"), "Undo"], undo, { class: "undo", "data-repeats": true }),
        button([icon("undo"), "Redo"], redo, { class: "redo", "data-repeats": true }))),
    h("aside.side", {}, subjects(view), h("div.adds", {}, tools.buttons)),
    h("main", {}, editing ? desk(view, tools.empty) : h("div.desk", { id: "desk" }, elsewhere(view)), editing && panes(), viewer(view)));
}

/** Only the current link is a stop for Tab, and the arrows lead to the others. @param {Subject} item @param {string} href @param {boolean} current */
const link = (item, href, current) => h("a", { key: item.id, href, "aria-current": current && "page", tabindex: current ? 0 : -1, class: item.failed ? "failed" : "" },
  h("span.name", {}, item.name), item.failed && h("span.unseen", {}, " (has a mistake)"), item.note && h("small", {}, item.note), item.mark && h("span.mark", {}, item.mark));

/** @param {KeyboardEvent} event */
function roam(event) {
  const links = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("a")], at = links.findIndex((a) => a === document.activeElement);
  const next = links[{ ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: links.length - 1 }[event.key] ?? -1];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
  next.click();
}

/** @param {View} view */
function subjects(view) {
  const href = (/** @type {string} */ subject) => hrefOf({ area: view.area, subject });
  return view.subjects.length > 0 && [
    h("nav.subjects", { "aria-label": "List", onkeydown: roam }, view.subjects.map((s, i) => [
      s.group && s.group !== view.subjects[i - 1]?.group && h("h2", { key: s.group }, s.group), link(s, href(s.id), s.id === view.subject)])),
    h("select.picker", { "aria-label": "List", value: view.subject, onchange: (/** @type {Event} */ e) => { location.hash = href(target(e).value); } },
      view.subjects.map((s) => h("option", { key: s.id, value: s.id }, [s.group && `${s.group}: `, s.name, s.failed && " (has a mistake)"].filter(Boolean).join("")))),
  ];
}

/** @param {View} view */
function status(view) {
  const mistakes = view.problems.filter((p) => !p.warning).length + view.more, waiting = unsaved();
  const isStuck = state.trouble || stuck().length > 0;
  const [kind, text] = isStuck ? ["bad", waiting.length ? "Not saved" : "Stopped"]
    : view.overwrites ? ["bad", "Saved over"]
    : state.busy || view.building ? ["", "Working…"]
    : mistakes ? ["bad", mistakes === 1 ? "1 mistake" : `${mistakes} mistakes`]
    : ["good", view.mode === "watch" ? "Up to date" : "Saved"];
  const first = view.problems.find((p) => !p.warning);
  return h("p", { id: "status", role: "status", class: kind }, !isStuck && first?.place ? linkTo(first, text) : text);
}

const panes = () => h("div.panes", { role: "group", "aria-label": "Show" }, [["form", "Form"], ["both", "Both"], ["page", "Page"]].map(([pane, label]) =>
  button(label, () => { state.pane = pane; redraw(); }, { class: "toggle", "aria-pressed": String(state.pane === pane) })));

/** @param {View} view @param {string} [empty] */
function desk(view, empty) {
  const subject = view.subjects.find((s) => s.id === view.subject), printing = view.area === "print", aside = state.aside;
  // What is wrong with a whole page is said above its form, where it stays in sight.
  const ofPage = view.problems.filter((p) => p.above && p.place?.area === view.area && p.place.subject === view.subject);
  ofPage.forEach((p) => claimed.add(p));
  const forms = [view.forms.slice(1).map(deck), view.forms.slice(0, 1).map(form)];
  const name = subject?.group && view.area === "rules" ? `${subject.name}, ${subject.group}` : subject?.name;
  return h("div.desk", {},
    h("div.heading", {}, h("h2", {}, printing ? "Print" : name ?? view.areas.find((a) => a.id === view.area)?.name), subject && h("div.buttons", {}, subjectTools(view))),
    conflicts(), overwrites(view), h("div.elsewhere", { key: "page" }, ofPage.map((p) => note(p))), elsewhere(view),
    h("div.scroll", { id: "desk", key: printing ? "print" : view.area + view.subject, tabindex: -1 },
      !subject && empty && h("div.empty", {}, h("p", {}, empty), h("div.buttons", {}, areaTools(view).buttons)),
      linkedNote(view),
      forms, view.text && textEditor(view.text), printing && night({ ...view, documents: view.documents.filter((d) => d.built) })),
    !printing && !!aside?.report.length && h("section.effects", { "aria-label": "Effects", tabindex: 0 },
      aside.full !== undefined && h("meter", { value: aside.full, high: 0.95, optimum: 0, "aria-label": "How full the page is" }), report(aside.report)));
}

/** A table's decks are folded away above it, since its rows may be many. @param {Form} of */
function deck(of) {
  const at = addressOf(of), id = `${idOf(at)}-deck`, open = isUnfolded(id, [{ at }]);
  return h("section.deck", { key: id },
    button([icon(open ? "up" : "down"), "Its deck: how many cards, their size and backs"], () => toggle(id), { class: "fold", "aria-expanded": String(open) }),
    open && h("div.unfolded", {}, form(of), button("Remove the deck", () => remove(at), { class: "link" })));
}

/** @param {NonNullable<View["text"]>} file */
function textEditor({ file, text }) {
  const id = `text-${encodeURIComponent(file)}`;
  return h("textarea.source", {
    id, "aria-label": `The text of ${file}`, spellcheck: "false", value: typed.get(id)?.text ?? text, onblur: () => leave(id),
    oninput: (/** @type {Event} */ e) => type(id, null, file, target(e).value),
  });
}

/** Lists the problems that no field has shown. Warnings about other things wait in a fold. @param {View} view */
function elsewhere(view) {
  const left = view.problems.filter((p) => !claimed.has(p)), warnings = left.filter((p) => p.warning), mistakes = left.filter((p) => !p.warning);
  return h("div.elsewhere", { "aria-live": "polite" },
    mistakes.map((p) => note(p, true)), view.more > 0 && h("p", {}, `And ${view.more} more: mend these first.`),
    warnings.length > 0 && h("details", { open: view.mode === "watch" },
      h("summary", {}, warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`), warnings.map((p) => note(p, true))));
}

/** Says why nothing can be saved. @param {View | null} view */
export function trouble(view) {
  const kept = unsaved().length ? "What you typed is kept, and will be saved." : "";
  return h("div", { id: "trouble", role: "alert" }, {
    "": null,
    stopped: view?.mode === "watch"
      ? "The preview has stopped, so these pages may be out of date. Run the same command again; if it prints another address, open that one."
      : `overcrit has stopped. Start it again, and this page will carry on. ${kept}`,
    locked: `This page needs the whole address that overcrit printed when it started. Open that, here or in another tab. ${kept}`,
    elsewhere: ["overcrit has another campaign open now. ", button("Go to it", () => { location.hash = ""; location.reload(); }),
      button("Reopen this one", () => act("open", { name: view?.folder }))],
  }[state.trouble]);
}

export function notice() {
  const { notice } = state, close = () => { state.notice = null; redraw(); };
  return h("div", { id: "notice", role: "status" }, notice && h("div.toast", { class: notice.problems ? "failed" : "" },
    h("div", {}, notice.text, notice.problems?.map((p) => note(p, true))),
    offers(notice.offers), !!notice.step && button("Undo", () => undoStep(notice.step), { "aria-label": "Undo this" }),
    iconButton("close", "Dismiss", close)));
}
