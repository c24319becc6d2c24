// The Print area: the night's job, and files for play on screen.
/** @import {View} from "./types.js" */
import { answers, ask, question } from "./dialogue.js";
import { button, h } from "./dom.js";
import { savePack } from "./pack.js";
import { note, report } from "./problems.js";
import { act, state } from "./state.js";

/** @param {View} view */
export function night(view) {
  const aside = state.aside, order = aside?.order, doc = view.documents.find((d) => d.id === view.shown.id);
  const onsubmit = async (/** @type {SubmitEvent} */ e) => {
    const reply = await act("print", { fields: { ...answers(e), changed: String(e.submitter?.id === "print-changed") } });
    if (reply?.report) ask({ title: reply.download ? "Your print job is ready" : "Nothing to print", report: reply.report });
  };
  const stopped = state.busy || !!aside?.problems?.length;
  /** @param {string} format @param {string} title @param {import("./dialogue.js").Question[]} more */
  const exporter = (format, title, ...more) => button(title, () => ask({
    title, action: "export", button: "Download", request: { name: format },
    questions: [
      { name: "document", label: "Of", choices: [{ id: "", name: "All that suit it" }, ...(doc && (doc.deck || format === "png") ? [doc] : [])] }, ...more,
      { name: "gm", label: "With the GM’s own", type: "bool", help: "They go in a folder of their own." },
    ],
  }));
  return [
    h("section.group", {},
      h("header", {}, h("h3", {}, "Game night"), h("p.help", {}, "One PDF with every player’s handouts and sheet, for a two-sided printer.")),
      aside?.problems?.filter((p) => !view.problems.some((q) => q.message === p.message)).map((p) => note(p, true)),
      !order ? h("p.help", {}, aside ? "Printing must wait until the mistake is mended." : "Checking every page…") : h("form", { onsubmit },
        h("div.fields", {},
          question({ name: "players", label: "Players", type: "number", value: String(order.players), help: "Anyone with no character gets a blank sheet." }, "job"),
          question({ name: "gm", label: "The GM’s pages", type: "bool", value: "true", help: "The roster, foes and encounters." }, "job"),
          order.decks && question({ name: "decks", label: "Decks", type: "bool", help: "Needed once, and when a card changes." }, "job"),
          order.gear && question({ name: "gear", label: "Gear cards", type: "bool", value: "true", help: "Blank weapon and armour cards." }, "job")),
        h("div.buttons", {},
          h("button.primary", { id: "print-all", disabled: stopped }, "Print everything"),
          h("button", { id: "print-changed", disabled: stopped || !aside.printed }, "Only what changed"),
          button("A slip of the changes", () => act("slip"), { disabled: stopped || !aside.printed, title: "Tells the players what differs from the last job. Get it before you print again." })),
        h("div.report", {}, report(aside.report)))),
    h("section.group", {},
      h("header", {}, h("h3", {}, "One document"), h("p.help", {}, "Choose it in the list. The buttons above its page download it or print it alone."))),
    h("section.group", {},
      h("header", {}, h("h3", {}, "For play on screen"), h("p.help", {}, "Each comes as one zip file.")),
      h("div.buttons", {},
        exporter("png", "Pictures", { name: "dpi", label: "Dots to the inch", type: "number", value: "150" }),
        exporter("foundry", "Foundry VTT tables"),
        exporter("tts", "Tabletop Simulator decks", {
          name: "url", label: "Web address of the pictures",
          help: "The folder that you will put them in, where the game will look. One on this computer will do, as a file: address.",
        }))),
    h("section.group", {},
      h("header", {}, h("h3", {}, "For another GM"),
        h("p.help", {}, "The rules, tables, pages, pictures and fonts, with no characters.")),
      h("div.buttons", {}, button("Save the game as one file", savePack))),
  ];
}
