// Starts the page, draws it, and keeps it in step with the server.
import { get, takeSecret } from "./api.js";
import { dialogue, showDialogue } from "./dialogue.js";
import { h, patch } from "./dom.js";
import { takeFiles } from "./drop.js";
import { print, retryPages, showPages } from "./pages.js";
import { notice, shell, trouble } from "./shell.js";
import { start } from "./start.js";
import { enqueue, events, fail, redraw, refresh, state } from "./state.js";
import { pasteRows, redo, undo } from "./tools.js";
import { flush, idOf, unsaved } from "./typing.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let due = false;

// Drawing waits for the end of the task, since removing a control can itself ask for a drawing.
events.addEventListener("draw", () => {
  if (!due) queueMicrotask(draw);
  due = true;
});

function draw() {
  const { view } = state, focused = document.activeElement;
  patch(app, h("div", {}, trouble(view), view && (view.start ? start(view.start) : shell(view)), notice(), dialogue(), h("input", { id: "chooser", type: "file", hidden: true })).children);
  due = false;
  document.title = `${view?.problems.some((p) => !p.warning) ? "✗ " : ""}${view?.title ? `${view.title} · ` : ""}overcrit`;
  showDialogue();
  if (view) showPages(view);
  if (focused instanceof HTMLElement && focused !== document.body && document.activeElement === document.body) {
    (focused.isConnected ? focused : document.getElementById(focused.id) ?? document.getElementById("desk"))?.focus(); // it has moved, or gone
  }
  placeFocus();
}

/** Goes to what was just added, or to the mistake whose link was followed. */
function placeFocus() {
  const at = state.focus, source = document.querySelector("textarea.source");
  if (!at) return;
  if (at.path[0] === "line" && source instanceof HTMLTextAreaElement) {
    const lines = source.value.split("\n"), line = Math.max(0, Number(at.path[1]) - 1), from = lines.slice(0, line).join("\n").length + Math.sign(line);
    source.focus();
    source.setSelectionRange(from, from + (lines[line]?.length ?? 0));
    source.scrollTop = (source.scrollHeight * line) / lines.length - source.clientHeight / 3;
    state.focus = null;
  }
  const found = [idOf(at), `${idOf(at)}-row`, `${idOf(at)}-heading`].map((id) => document.getElementById(id)).find(Boolean);
  if (found) {
    found.scrollIntoView({ block: "center" });
    const unwritten = [...found.querySelectorAll("textarea")].find((box) => box.value === "–"); // as a new row starts
    if (!document.activeElement?.closest(".chips, .adder.brief")) {
      /** @type {HTMLElement} */ (unwritten ?? found.querySelector("textarea, input:not(.range)") ?? found).focus();
      unwritten?.select();
    }
    state.focus = null;
  }
}

let pause = 0, noticed = 0, proof = new AbortController();

events.addEventListener("view", () => {
  const view = state.view;
  clearTimeout(pause);
  clearTimeout(noticed);
  proof.abort();
  const { notice } = state;
  if (notice && !notice.problems && !notice.offers) {
    noticed = setTimeout(() => {
      if (state.notice === notice) state.notice = null;
      redraw();
    }, 4000 + 60 * notice.text.length);
  }
  if (view?.mode !== "edit") return;
  pause = setTimeout(async () => {
    /** @type {typeof state.aside} */
    const aside = await get("aside", { area: view.area, subject: view.subject }).catch(() => null);
    // While there is a mistake there is nothing new to say, and the form stays the size that it was.
    if (state.view === view && aside && (aside.report.length || !state.aside?.report.length || view.area === "print")) state.aside = aside;
    redraw();
  }, state.aside ? 500 : 50);
  // A change may have overfilled a page that is not on screen. Finding out is slow, so it waits for a longer pause.
  proof = new AbortController();
  const { signal } = proof;
  setTimeout(async () => {
    if (!signal.aborted && await get("proof", {}, signal).catch(() => false)) refresh();
  }, 2000);
});

/** Asks whether anything has changed, which also shows whether the server is there. */
async function poll() {
  try {
    const version = await get("version");
    if (version !== state.view?.version || state.trouble) await enqueue(async () => {}); // the answer to a change of ours may be on its way
    if (version !== state.view?.version || state.trouble) await refresh();
    retryPages();
  } catch (error) {
    fail(error);
  }
  setTimeout(poll, document.hidden || state.trouble ? 1000 : 200);
}

addEventListener("hashchange", (event) => {
  if (takeSecret()) history.replaceState(null, "", event.oldURL);
  else Object.assign(state, { document: "", notice: null, dialogue: null }); // its answers would go to another subject
  refresh();
});

addEventListener("keydown", (event) => {
  const inText = event.target instanceof HTMLElement && event.target.matches("textarea, input[type=text], input[type=number]");
  const key = (event.shiftKey ? "shift " : "") + event.key?.toLowerCase();
  const steps = state.view?.mode === "edit" && !inText;
  const shortcut = (event.ctrlKey || event.metaKey) && !state.dialogue && state.view?.mode !== "start" &&
    { p: print, s: flush, z: steps && undo, y: steps && redo, "shift z": steps && redo }[key];
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
});

// By the second click of a double click, something else may be under the pointer: the next row's Remove, say.
addEventListener("click", (event) => {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (state.view?.area !== "tables" || state.view.source || state.dialogue || !/\t.*\n./s.test(text)) return;
  event.preventDefault();
  pasteRows(text);
});

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...event.dataTransfer?.files ?? []];
  if (!files.length || event.defaultPrevented) return;
  event.preventDefault();
  if (state.view && state.view.mode !== "watch") takeFiles(files);
});

addEventListener("beforeunload", (event) => unsaved().length > 0 && event.preventDefault());

takeSecret();
poll();
