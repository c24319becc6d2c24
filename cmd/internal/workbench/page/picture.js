// Fetches a page's picture, and changes only those parts of the last that differ.
/** @import {Picture} from "./types.js" */
import { get } from "./api.js";

/** @type {WeakMap<HTMLElement, Promise<void>>} */
const loading = new WeakMap();

/** @type {Record<string, Picture>} those that came with the latest answer, by their old and new codes */
let given = {};

/** @param {Record<string, Picture>} [pictures] */
export function keepPictures(pictures = {}) {
  given = pictures;
}

/** Brings a sheet's picture up to its code. If the server is away it stays as it is. @param {HTMLElement} sheet */
export function load(sheet) {
  if (sheet.dataset.drawn !== sheet.dataset.code && !loading.has(sheet)) loading.set(sheet, catchUp(sheet).finally(() => loading.delete(sheet)));
  return loading.get(sheet);
}

/** @param {HTMLElement} sheet */
async function catchUp(sheet) {
  while (sheet.isConnected && sheet.dataset.drawn !== sheet.dataset.code) {
    const { code = "", document = "", drawn: since = "" } = sheet.dataset;
    /** @type {Picture | null} */
    const picture = given[`${since} ${code}`] ?? await get("page", { document, code, since }).catch(() => null);
    if (picture) {
      draw(sheet, picture);
      sheet.dataset.drawn = code;
    } else if (code === sheet.dataset.code) {
      return;
    }
  }
}

/** @param {HTMLElement} sheet @param {Picture} picture */
function draw(sheet, { head, parts }) {
  const markup = parts.map((part) => (part.markup ? `<g>${part.markup}</g>` : "")).join("");
  const parsed = new DOMParser().parseFromString(`${head}${markup}</svg>`, "image/svg+xml").documentElement;
  // In a tree of its own, a page's ids are its own, so changing it costs the others nothing.
  const root = sheet.shadowRoot ?? sheet.attachShadow({ mode: "open" });
  const svg = /** @type {SVGElement} */ (root.firstElementChild ?? root.appendChild(parsed.cloneNode()));
  const earlier = [...svg.children], fresh = [...parsed.children].reverse();
  const wanted = parts.map((part) => /** @type {Element} */ (part.markup ? fresh.pop() : earlier[part.kept ?? 0])), kept = new Set(wanted);
  for (const part of earlier) if (!kept.has(part)) part.remove();
  let next = svg.firstElementChild;
  for (const part of wanted) {
    if (part === next) next = part.nextElementSibling;
    else svg.insertBefore(part, next);
  }
  for (const [name, value] of [["viewBox", String(parsed.getAttribute("viewBox"))], ["width", "100%"], ["height", "100%"]]) {
    if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
  }
  svg.style.display = "block";
}
