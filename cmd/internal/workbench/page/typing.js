// Holds what has been typed until it is saved. The server takes nothing that was typed over an older view;
// then it is sent again if its own value is still as it was, and otherwise the GM chooses.
/** @import {Address, Field, Place, View} from "./types.js" */
import { post } from "./api.js";
import { enqueue, events, hrefOf, redraw, show, state } from "./state.js";

/**
 * @typedef {object} Typed
 * @property {Address | null} at null for a file's whole text
 * @property {string} label
 * @property {Place} place
 * @property {string} folder
 * @property {string} text
 * @property {string} version of the view in which it replaces was
 * @property {string | null} was
 * @property {boolean} unsaved
 * @property {string} [theirs] what it has become elsewhere
 * @property {string} [refused] why it could not be written
 * @property {string} [heldAt] the version in which its file was broken; it is tried again in the next
 */

/** @type {Map<string, Typed>} */
export const typed = new Map(recall());

/** @returns {[string, Typed][]} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem("typed") ?? "[]");
  } catch {
    return [];
  }
}

function remember() {
  try {
    sessionStorage.setItem("typed", JSON.stringify(unsaved()));
  } catch {
    // Then it is kept only until the tab is reloaded.
  }
}

export const unsaved = () => [...typed].filter(([, entry]) => entry.unsaved);

/** @param {Address} at */
export const idOf = (at) => encodeURIComponent(JSON.stringify([at.character, ...at.path]));

/** @param {Address} inner @param {Address} outer */
export const isWithin = (inner, outer) => inner.character === outer.character && outer.path.every((key, i) => inner.path[i] === key);

/**
 * Returns the text at an address, and all that typing there relies on. In a list that is the whole list, since its items may have moved.
 * @param {View} view @param {Address | null} at @param {Place} place
 */
function look(view, at, place) {
  const form = view.forms.find((form) => at && isWithin(at, form));
  if (view.subject !== place.subject || (at ? !form : !view.text)) return { text: "", was: null };
  if (!at || !form) return { text: view.text?.text ?? "", was: view.text?.text ?? "" };
  /** @type {Field | null | undefined} */
  let field = form.field;
  let list = "", missing = 0;
  for (const key of at.path.slice(form.path.length)) {
    if (field?.kind === "list") list ||= JSON.stringify(field);
    field = field?.items?.find((item) => item.key === key);
    if (!field) missing++;
  }
  return { text: field?.text ?? "", was: list || `${missing} ${field?.text ?? ""}`, exists: !!field };
}

/**
 * Notes what is in a control. A blank waits until it is finished, so that retyping a value does not remove its line and its comment.
 * @param {string} id @param {Address | null} at @param {string} label @param {string} text
 */
export function type(id, at, label, text, finished = false) {
  const view = state.view;
  if (!view) return;
  const place = { area: view.area, subject: view.subject }, now = look(view, at, place);
  /** @type {Typed} */
  const entry = typed.get(id) ?? { at, label, place, folder: view.folder, text, version: view.version, was: now.was, unsaved: false };
  entry.unsaved = text.trim() === "" ? finished : !finished || entry.unsaved || text.trim() !== now.text.trim();
  entry.text = text;
  delete entry.refused;
  typed.set(id, entry);
  if (entry.unsaved && !state.notice?.problems) state.notice = null; // its Undo would take back this instead
  remember();
  flush();
  if (finished || state.trouble || entry.theirs !== undefined) redraw();
}

/** Saves a blank once its control is left, or forgets its own spelling of what has been saved. @param {string} id */
export function leave(id) {
  const entry = typed.get(id);
  if (entry?.text.trim() === "" && entry.place.subject === state.view?.subject) type(id, entry.at, entry.label, "", true);
  else if (entry?.unsaved === false) typed.delete(id);
}

/** @param {string} id @param {boolean} keepMine */
export function settle(id, keepMine) {
  const entry = typed.get(id);
  if (entry && keepMine) Object.assign(entry, { theirs: undefined, refused: undefined });
  else typed.delete(id);
  remember();
  flush();
  redraw();
}

/**
 * Once the view has an entry under its new key, moves what is typed in it there. It returns the id that the focused control is about to have, or "".
 * @param {Address} from @param {Address} to
 */
export function carry(from, to) {
  const { view } = state;
  if (!view || look(view, from, view).exists || !look(view, to, view).exists) return "";
  const stem = (/** @type {Address} */ at) => idOf(at).slice(0, -encodeURIComponent("]").length);
  const moved = (/** @type {string} */ id) => id.replace(stem(from), stem(to));
  for (const [id, entry] of unsaved()) {
    if (!entry.at || !isWithin(entry.at, from)) continue;
    const at = { ...to, path: [...to.path, ...entry.at.path.slice(from.path.length)] };
    typed.delete(id);
    typed.set(moved(id), { ...entry, at, was: look(view, at, view).was, version: view.version });
  }
  return moved(document.activeElement?.id ?? "");
}

let waiting = false;

/** Saves all that can be saved. Whatever is typed meanwhile goes in one more request. */
export function flush() {
  if (waiting) return;
  waiting = true;
  enqueue(async () => {
    waiting = false;
    for (const [id, entry] of unsaved()) {
      if (maySend(entry)) await send(id, entry);
    }
  });
}

/** @param {Typed} entry */
const maySend = (entry) => entry.unsaved && entry.theirs === undefined && !entry.refused && entry.folder === state.view?.folder;

/** @param {string} id @param {Typed} entry */
async function send(id, entry) {
  const { at, text, version, folder, place } = entry;
  const name = at ? undefined : entry.label;
  const { view, stale, problems } = await post(at ? "type" : "text", { ...place, document: state.document }, { at: at ?? undefined, name, text, version, folder });
  if (view.folder !== folder) return show(view);
  const now = look(view, at, place);
  if (stale && at && now.was === null && view.subject === place.subject) {
    Object.assign(entry, { refused: "a file has a mistake, so it is kept until that is mended", heldAt: view.version });
    remember();
    return redraw();
  }
  if (stale && now.was !== entry.was && now.text !== text) entry.theirs = now.text;
  else if (problems.length) entry.refused = problems.map((p) => `${p.file} ${p.message}`.trim()).join("; ");
  else if (!stale || now.was !== entry.was) entry.unsaved &&= entry.text !== text;
  Object.assign(entry, { was: now.was, version: view.version });
  for (const other of typed.values()) {
    // All that has changed since their view is what was just saved.
    if (!stale && other.version === version && hrefOf(other.place) === hrefOf(place)) {
      Object.assign(other, { was: look(view, other.at, place).was, version: view.version });
    }
  }
  if (!entry.unsaved && document.activeElement?.id !== id) typed.delete(id);
  remember();
  if (entry.unsaved) flush();
  if (hrefOf(place) === location.hash) show(view, true);
  else redraw();
}

// What has been saved gives way to any later change, and what has not is tried again.
events.addEventListener("view", () => {
  for (const [id, entry] of typed) {
    if (!entry.unsaved && state.view && look(state.view, entry.at, entry.place).was !== entry.was) typed.delete(id);
    if (entry.heldAt && entry.heldAt !== state.view?.version) Object.assign(entry, { refused: undefined, heldAt: undefined });
    if (maySend(entry)) flush();
  }
});
