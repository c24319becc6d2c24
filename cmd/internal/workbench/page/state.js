// What the page knows, and the one queue through which it asks for more.
/** @import {Address, Aside, Offer, Place, Problem, Reply, Request, View} from "./types.js" */
/** @import {Dialogue} from "./dialogue.js" */
import { Unreachable, get, post, save } from "./api.js";

export const state = {
  /** @type {View | null} */
  view: null,
  /** @type {Aside | null} */
  aside: null,
  /** The document that the GM has chosen to see, if not the subject's own. */
  document: "",
  /** @type {"" | "stopped" | "locked" | "elsewhere"} why nothing can be saved */
  trouble: "",
  /** @type {{text: string, problems?: Problem[], step?: number, offers?: Offer[]} | null} */
  notice: null,
  /** @type {Dialogue | null} */
  dialogue: null,
  /** The ids of the folds that are open, and the page that each long grid is turned to. */
  unfolded: new Set(),
  /** @type {Map<string, number>} */
  turned: new Map(),
  /** @type {Address | null} what is to have the focus, once it is drawn */
  focus: null,
  /** Which of the form and the page a narrow window shows. */
  pane: "both",
  busy: false,
  /** Whether the latest view came of the GM's own change. */
  own: false,
};

/** Others listen for "draw", and for "view" just before a new one is drawn. */
export const events = new EventTarget();
export const redraw = () => events.dispatchEvent(new Event("draw"));

/** @returns {Place} */
export function here() {
  const [area, subject = ""] = location.hash.slice(1).split(/\/(.*)/);
  try {
    // The first release's preview had a document's name alone.
    return area.includes(".") ? { area: "", subject: decodeURIComponent(area) } : { area, subject: decodeURIComponent(subject) };
  } catch {
    return { area, subject: "" };
  }
}

/** @param {Place} place */
export const hrefOf = (place) => `#${place.area}/${encodeURIComponent(place.subject).replaceAll("%2F", "/")}`;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs jobs one at a time, so that each starts from the answer to the last. One that fails gives undefined.
 * @template T @param {() => Promise<T>} job @returns {Promise<T | undefined>}
 */
export function enqueue(job) {
  const done = queue.then(job).catch(fail);
  queue = done;
  return done;
}

/** @param {unknown} error */
export function fail(error) {
  if (error instanceof Unreachable) state.trouble = error.why;
  else state.notice = { text: error instanceof Error ? error.message : String(error), problems: [] };
  redraw();
  return undefined;
}

/** Shows a view, unless the server has moved to another campaign unasked. @param {View} view */
export function show(view, own = false, keepsForm = !own) {
  const before = state.view;
  if (before?.mode === "edit" && view.mode === "edit" && view.folder !== before.folder) {
    state.trouble = "elsewhere";
  } else if (before?.mode === "edit" && view.mode === "start" && here().area !== "start" && !own) {
    act("open", { name: before.folder }); // it has been started again with no campaign, as the launcher does
  } else {
    if (before && keepsForm) view = keepingForm(view, before);
    if (own && before?.subject !== view.subject) state.document = "";
    if (before?.area !== view.area || (view.area === "handouts" && before.subject !== view.subject)) state.aside = null;
    Object.assign(state, { view, own, trouble: "" });
    if (view.subject || view.area !== here().area) history.replaceState(null, "", view.building ? location.hash : hrefOf(view));
    events.dispatchEvent(new Event("view"));
  }
  redraw();
}

/** Keeps the form that is being typed in, while its file is broken or gone. @param {View} view @param {View} before @returns {View} */
function keepingForm(view, before) {
  const isTyping = document.activeElement?.matches(".form :is(input, textarea)") && hrefOf(before) === location.hash;
  if (!isTyping || (view.subject === before.subject && view.forms.length > 0)) return view;
  const { subject, subjects, forms, shown } = before;
  return { ...view, subject, subjects, forms, shown: { ...shown, stale: true }, held: true };
}

export const refresh = () => enqueue(async () => {
  const asked = location.hash;
  /** @type {View} */
  const view = await get("view", { ...here(), document: state.document });
  if (asked === location.hash) show(view);
});

/** @type {Set<string>} the requests that have had no answer yet */
const pending = new Set();

/** How often a list's items have changed places. An item is asked for by its place, so a click from before may now mean another. */
let shifts = 0;

/**
 * Asks the server to do something to what is on screen, and shows what follows. Unless quiet, it also shows why that failed.
 * Asking again before the answer has come is a slip of the finger, and does nothing.
 * @param {string} action @param {Request} request @returns {Promise<Reply | undefined>}
 */
export function act(action, request = {}, quiet = false) {
  const { area, subject } = state.view ?? here();
  const asking = JSON.stringify([action, area, subject, request]);
  if (pending.has(asking) && action !== "undo" && action !== "redo") return Promise.resolve(undefined);
  pending.add(asking);
  const shifting = action === "remove" || action === "move", shiftsSeen = shifts;
  const slow = setTimeout(() => { state.busy = true; redraw(); }, 200);
  return enqueue(async () => {
    if (shifting && shifts !== shiftsSeen) return undefined;
    const asked = location.hash;
    const reply = await post(action, { area, subject, document: state.document }, { folder: state.view?.folder, version: state.view?.version, ...request });
    if (shifting) shifts++;
    state.notice = null;
    if (reply.stale) {
      reply.problems.push({ file: "", line: 0, text: "", warning: false, hint: "this is how it is now: try again", message: "the campaign has just been changed elsewhere, so nothing was done" });
    }
    if (reply.problems.length && !quiet) state.notice = { text: "", problems: reply.problems, offers: reply.offers };
    if (reply.notice) state.notice = { text: reply.notice, step: reply.step, offers: reply.offers };
    if (reply.download) save(reply.download);
    state.focus = reply.problems.length ? null : reply.focus ?? null;
    if (asked === location.hash) show(reply.view, true);
    return reply;
  }).finally(() => {
    clearTimeout(slow);
    pending.delete(asking);
    state.busy = false;
    redraw();
  });
}
