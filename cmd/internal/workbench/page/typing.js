// Holds what is typed in each control until it is saved, and for as long after as the control keeps the focus.
//
// The server takes nothing that was typed over an older view than its own. So each entry notes the view's version, and
// `was`: all in that view which its typing relies on. If the server answers that it is stale, the entry is sent again
// provided that `was` still holds, and otherwise the GM chooses. An entry is in one of these states:
//
//   blank     Emptied, and still being typed in. It is not sent, so that retyping a value does not remove it.
//             Typing on or leaving the control makes it unsaved.
//   unsaved   To be sent, or on its way. The answer makes it saved or one of those below, unless more has been typed.
//   saved     Kept so that its control shows the GM's own spelling. It is forgotten when the control is left, or when
//             its value is changed elsewhere.
//   conflict  Its value has been changed elsewhere. "Keep mine" makes it unsaved, and "Use theirs" forgets it.
//   held      It cannot be written in this version of the campaign, as when its file is broken. The next makes it unsaved.
//   refused   It cannot be written. Typing on or "Try again" makes it unsaved, and "Give up" forgets it.
//
// Those in the last three states, and the unsaved, outlast a reload of the tab.
/** @import {Address, Field, Offer, Place, Reply, View} from "./types.js" */
import { post } from "./api.js";
import { inSight } from "./pages.js";
import { keepPictures } from "./picture.js";
import { enqueue, events, hrefOf, redraw, show, state } from "./state.js";

/**
 * @typedef {object} Typed
 * @property {"blank" | "unsaved" | "saved" | "conflict" | "held" | "refused"} state
 * @property {Address | null} at null for a file's whole text
 * @property {string} label
 * @property {Place} place
 * @property {string} folder
 * @property {string} text
 * @property {string} version of the view in which it replaces was
 * @property {string | null} was
 * @property {string} [theirs] in a conflict, what it has become elsewhere
 * @property {string} [why] it is held or refused
 * @property {string} [heldIn] the version in which it was held
 * @property {Offer[]} [offers] what would let it be written
 */

/** @type {Map<string, Typed>} */
export const typed = new Map(recall());

/** @returns {[string, Typed][]} */
function recall() {
  try {
    /** @type {[string, Typed][]} */
    const kept = JSON.parse(sessionStorage.getItem("typed") ?? "[]");
    for (const [, entry] of kept) entry.state ??= entry.theirs === undefined ? "unsaved" : "conflict"; // an earlier release's
    return kept;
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

/** Returns all that would be lost with the tab. */
export const unsaved = () => [...typed].filter(([, entry]) => entry.state !== "blank" && entry.state !== "saved");

/** Returns those that wait for the GM, or for the campaign to change. */
export const stuck = () => unsaved().filter(([, entry]) => entry.state !== "unsaved");

/** @param {Address} at */
export const idOf = (at) => encodeURIComponent(JSON.stringify([at.character, ...at.path]));

/** @param {Address} inner @param {Address} outer */
export const isWithin = (inner, outer) =>
  inner.character === outer.character && outer.path.every((key, i) => inner.path[i] === key);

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
 * Notes what is in a control. It is finished once the control has been left, or Enter pressed.
 * @param {string} id @param {Address | null} at @param {string} label @param {string} text
 */
export function type(id, at, label, text, finished = false) {
  const view = state.view;
  if (!view) return;
  const place = { area: view.area, subject: view.subject }, now = look(view, at, place);
  const version = view.held ? "" : view.version; // a form that is only held on screen is in no version that the server has
  /** @type {Typed} */
  const entry = typed.get(id) ?? { state: "saved", at, label, place, folder: view.folder, text, version, was: now.was };
  // What was saved may be spelt otherwise in its file, as a name is by its id.
  const isNothingNew = entry.state === "saved" && (text.trim() === now.text.trim() || (typed.has(id) && text === entry.text));
  // Leaving a box for one of its banner's buttons must not take the banner from under the mouse.
  const staysStuck = finished && text === entry.text && (entry.state === "held" || entry.state === "refused");
  if (entry.state !== "conflict" && !staysStuck) {
    if (text.trim() === "") entry.state = finished ? "unsaved" : "blank";
    else if (!finished || !isNothingNew) entry.state = "unsaved";
  }
  entry.text = text;
  typed.set(id, entry);
  if (entry.state === "unsaved" && !state.notice?.problems) state.notice = null; // it is about what went before
  remember();
  flush();
  if (finished || state.trouble || entry.state === "conflict") redraw();
}

/** Saves a blank once its control is left, or forgets its own spelling of what has been saved. @param {string} id */
export function leave(id) {
  const entry = typed.get(id);
  if (entry?.text.trim() === "" && entry.place.subject === state.view?.subject) type(id, entry.at, entry.label, "", true);
  else if (entry?.state === "saved" || entry?.state === "blank") typed.delete(id);
}

/** @param {string} id @param {boolean} keepMine */
export function settle(id, keepMine) {
  const entry = typed.get(id);
  if (entry && keepMine) entry.state = "unsaved";
  else typed.delete(id);
  remember();
  flush();
  redraw();
}

/**
 * Once the view has an entry under its new key, moves what is typed in it there.
 * It returns the id that the focused control is about to have, or "".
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
const maySend = (entry) => entry.state === "unsaved" && entry.folder === state.view?.folder;

/** @param {string} id @param {Typed} entry */
async function send(id, entry) {
  const { at, text, version, folder, place } = entry;
  const request = { at: at ?? undefined, name: at ? undefined : entry.label, text, version, folder, in_sight: inSight() };
  const reply = await post(at ? "type" : "text", { ...place, document: state.document }, request);
  const { view, stale } = reply;
  if (view.folder !== folder) return show(view);
  answer(entry, text, reply);
  keepPictures(reply.pictures);
  for (const other of typed.values()) {
    // All that has changed since their view is what was just saved.
    if (!stale && other.version === version && hrefOf(other.place) === hrefOf(place)) {
      Object.assign(other, { was: look(view, other.at, place).was, version: view.version });
    }
  }
  if (entry.state === "saved" && document.activeElement?.id !== id) typed.delete(id);
  remember();
  if (entry.state === "unsaved") flush();
  if (hrefOf(place) === location.hash) show(view, true, true);
  else redraw();
}

/** Moves an entry on by the server's reply. @param {Typed} entry @param {string} sent @param {Reply} reply */
function answer(entry, sent, { view, stale, problems, offers }) {
  const now = look(view, entry.at, entry.place);
  if (now.was === null && (stale || problems.length)) {
    // It keeps its old version, so that what it relies on is looked at again when its form is back.
    const why = view.subject === entry.place.subject ? "a file has a mistake, so it is kept until that is mended"
      : "its file has gone, so it is kept until that is back";
    Object.assign(entry, { state: "held", why, heldIn: view.version, offers: [] });
    return;
  }
  if (stale && now.was !== entry.was && now.text !== sent) {
    Object.assign(entry, { state: "conflict", theirs: now.text });
  } else if (problems.length) {
    const why = problems.map((p) => `${p.file} ${p.message}`.trim()).join("; ");
    Object.assign(entry, { state: offers ? "held" : "refused", why, heldIn: view.version, offers });
  } else if ((!stale || now.was !== entry.was) && entry.text === sent) {
    entry.state = "saved";
  }
  Object.assign(entry, { was: now.was, version: view.version });
}

// What has been saved gives way to any later change, and what has not is tried again.
events.addEventListener("view", () => {
  const { view } = state;
  for (const [id, entry] of typed) {
    if (entry.state === "held" && entry.heldIn !== view?.version) entry.state = "unsaved";
    const givesWay = entry.state === "saved" || entry.state === "blank";
    if (givesWay && view && look(view, entry.at, entry.place).was !== entry.was) typed.delete(id);
    if (maySend(entry)) flush();
  }
});
