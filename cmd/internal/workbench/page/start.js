// The first screen: start a campaign, or open one.
/** @import {View} from "./types.js" */
import { answers, question } from "./dialogue.js";
import { button, h } from "./dom.js";
import { packOpener } from "./pack.js";
import { act, state } from "./state.js";

/** @param {...[string, string]} pairs */
const choices = (...pairs) => pairs.map(([id, name]) => ({ id, name }));

const systems = choices(
  ["d20", "d20: roll high, with crit and fumble decks"], ["d100", "d100: roll low, with hit locations"], ["", "Both"],
  ["own", "A game of my own, with a sheet that I design"],
);

/** @param {NonNullable<View["start"]>} offer */
export function start({ folder, exactly, recent }) {
  const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  return h("main.start", {},
    h("header", {}, h("img", { src: "/icon.svg", alt: "" }), h("h1", {}, "overcrit"), h("p", {}, "Handouts, character sheets and decks for your table, ready to print.")),
    h("div.cards", {},
      h("form.card", { onsubmit: (/** @type {SubmitEvent} */ e) => act("start", { fields: answers(e) }) },
        h("h2", {}, "Start a campaign"),
        question({ name: "title", label: "Title", help: "Printed at the foot of every page." }, "start"),
        question({ name: "system", label: "System", choices: systems }, "start"),
        h("div.fields", {},
          question({ name: "paper", label: "Paper", value: paper, choices: choices(["a4", "A4"], ["letter", "US Letter"]) }, "start"),
          question({ name: "language", label: "Pages in", choices: choices(["", "English"], ["de", "German"]) }, "start")),
        h("button.primary", { disabled: state.busy }, "Start"),
        h("p.help", {}, `Its files go in ${exactly ? "" : "a new folder in "}${folder}.`)),
      recent.length > 0 && h("section.card", {},
        h("h2", {}, "Open a campaign"),
        h("ul.recent", {}, recent.map((r) => h("li", {}, button([h("b", {}, r.title), h("small", {}, r.folder)], () => act("open", { name: r.folder }))))))),
    packOpener(),
    button("Stop overcrit", () => act("stop"), { class: "link" }));
}
