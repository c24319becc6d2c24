// Shows the document's pages. Each keeps its place and its last picture until a new one has come.
/** @import {Listed, View} from "./types.js" */
import { button, h, icon, iconButton, target } from "./dom.js";
import { load } from "./picture.js";
import { act, redraw, refresh, state } from "./state.js";

const zooms = [0.35, 0.5, 0.7, 1, 1.4, 2, 3];
let zoom = zooms.indexOf(1);

/** @type {Map<string, number>} how far down each document was left */
const scrolled = new Map();
let shownId = "";

/** @type {Set<Element>} the pages in sight, or nearly */
const near = new Set();
const paper = new CSSStyleSheet();
document.adoptedStyleSheets = [paper];

/** @type {IntersectionObserver | undefined} */
let observer;
let idle = 0;

const box = () => document.getElementById("pages");
const sheets = () => /** @type {HTMLElement[]} */ ([...(box()?.children ?? [])]);

/** @param {View} view */
export function viewer(view) {
  const doc = view.documents.find((d) => d.id === view.shown.id), empty = view.shown.pages.length === 0;
  const choose = (/** @type {Event} */ e) => { state.document = target(e).value; refresh(); };
  const hasNamesake = (/** @type {Listed} */ d) => view.documents.some((other) => other.name === d.name && !other.gm);
  const nameOf = (/** @type {Listed} */ d) => (d.gm && hasNamesake(d) ? `${d.name}, the GM’s copy` : d.name);
  const scale = (/** @type {number} */ by) => { zoom += by; redraw(); };
  /** @param {string} name @param {"save" | "phone"} picture @param {string} label @param {string} title */
  const download = (name, picture, label, title) => (view.mode === "watch"
    ? h("a.button", { key: label, title, href: `/kit/${encodeURIComponent(name)}`, download: name }, icon(picture), label)
    : button([icon(picture), label], () => act("download", { name }), { key: label, title }));
  return h("section.viewer", { "aria-label": "The printed page" },
    h("div.bar", {},
      view.mode === "watch" || view.area === "print" ? h("h2", {}, doc?.name ?? "")
        : h("select", { "aria-label": "Document shown", value: doc?.id ?? "", onchange: choose },
          !doc && h("option", { value: "" }, "–"), view.documents.map((d) => h("option", { key: d.id, value: d.id }, nameOf(d)))),
      view.shown.stale && !empty && h("span.stale", {}, "Last good page"),
      h("span.push"),
      iconButton("minus", "Zoom out", () => scale(-1), { disabled: zoom === 0, "data-repeats": true }), iconButton("plus", "Zoom in", () => scale(1), { disabled: zoom === zooms.length - 1, "data-repeats": true }),
      doc?.web && download(doc.web, "phone", "Phone", "Download the sheet as a web page for a phone"), doc && download(doc.file, "save", "PDF", "Download the PDF"),
      button([icon("print"), "Print"], print, { disabled: empty, title: "Print this document alone" })),
    empty && h("p.empty", {}, view.building ? "Building the kit…" : doc?.file === "print.pdf" ? "The last print job is only a PDF. Download it to see it."
      : view.problems.some((p) => !p.warning) ? "The page will show once the mistake is mended." : "The page will show here."),
    h("div", { id: "pages", own: true, tabindex: 0, role: "document", "aria-label": doc?.name ?? "Pages", "--zoom": zooms[zoom], class: view.shown.stale ? "stale-pages" : "" }));
}

/** Brings the pages into line with the view. After the GM's own change, it turns to the page that shows it. @param {View} view */
export function showPages({ shown }) {
  const pages = box();
  if (!pages) return;
  if (observer?.root !== pages) {
    observer = new IntersectionObserver((changes) => {
      for (const change of changes) near[change.isIntersecting ? "add" : "delete"](change.target);
      sheets().filter((sheet) => near.has(sheet)).forEach(load);
    }, { root: pages, rootMargin: "10%" });
  }
  const other = shown.id !== shownId;
  if (other) scrolled.set(shownId, pages.scrollTop);
  shownId = shown.id;
  for (const sheet of sheets().slice(other ? 0 : shown.pages.length)) {
    observer.unobserve(sheet);
    near.delete(sheet);
    sheet.remove();
  }
  const all = sheets(), changed = shown.pages.flatMap((page, i) => {
    const sheet = all[i] ?? pages.appendChild(document.createElement("div"));
    if (sheet.dataset.code === page.code) return [];
    Object.assign(sheet.dataset, { code: page.code, document: shown.id });
    Object.assign(sheet, { className: "sheet", role: "group", ariaLabel: `Page ${i + 1}` });
    sheet.style.setProperty("--width", String(page.width));
    sheet.style.setProperty("--height", String(page.height));
    observer?.observe(sheet);
    return sheet;
  });
  if (changed.length === 0) return;
  paper.replaceSync(`@page { size: ${shown.pages[0].width}pt ${shown.pages[0].height}pt; margin: 0 }`);
  if (other) pages.scrollTop = scrolled.get(shown.id) ?? 0;
  else if (state.own && !changed.some((sheet) => near.has(sheet))) pages.scrollTop = changed[0].offsetTop - 16;
  changed.filter((sheet) => near.has(sheet)).forEach(load);
  // The rest follow in a pause, for searching, and for printing from the browser's own menu.
  clearTimeout(idle);
  idle = setTimeout(async () => { for (const sheet of sheets().slice(0, 40)) await load(sheet); }, 1500);
}

/** Returns the codes of the pictures in sight, by their pages' indexes. @returns {Record<number, string>} */
export const inSight = () =>
  Object.fromEntries(sheets().flatMap((sheet, i) => (near.has(sheet) && sheet.dataset.drawn ? [[i, sheet.dataset.drawn]] : [])));

/** Tries again for any page that could not be had while the server was away. */
export const retryPages = () => sheets().filter((sheet) => near.has(sheet)).forEach(load);

export async function print() {
  for (const sheet of sheets()) await load(sheet);
  window.print();
}
