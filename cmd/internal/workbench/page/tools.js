// What can be done in each area, beyond filling in its forms.
/** @import {Form, View} from "./types.js" */
/** @import {Question} from "./dialogue.js" */
/** @import {Child} from "./dom.js" */
import { chooseFiles, pictures } from "./controls.js";
import { ask, confirm, remove, standBack } from "./dialogue.js";
import { button, icon } from "./dom.js";
import { takeFiles } from "./drop.js";
import { act, state } from "./state.js";

/** @param {View} view @returns {Question} */
const system = (view) => ({ name: "system", label: "System", choices: view.games });

/** @param {string} text */
export const pasteRows = (text = "") => ask({
  title: "Paste from a spreadsheet", action: "paste", button: "Replace the rows", wide: true, asks: true,
  questions: [{ name: "text", label: "The cells, with any headings", type: "text", value: text, help: "Copy them in the spreadsheet, and paste here. A numbered list or a Markdown table will do too." }],
});

/** @param {string} what @param {Question[]} more */
const newEntry = (what, ...more) => ask({ title: `New ${what}`, action: "new", button: "Add", questions: [{ name: "title", label: "Title" }, ...more] });

/** Returns the buttons that add to an area, and what to say while it is empty. @param {View} view @returns {{buttons: Child, empty?: string}} */
export function areaTools(view) {
  /** @param {string} label @param {() => unknown} add */
  const plus = (label, add) => button([icon("plus"), label], add);
  const file = plus("From a file", () => chooseFiles(`.csv,.tsv,.xlsx,.md,.txt,${pictures}`, takeFiles, true));
  switch (view.area) {
    case "party":
      return {
        empty: "Nobody is in the party yet. Make a character, roll some ready to play, or drop in a sheet that a player has filled in.",
        buttons: [
          plus("New character", () => ask({ title: "New character", action: "new-character", button: "Add", questions: [{ name: "name", label: "Name" }, system(view)] })),
          plus("Roll some", () => ask({
            title: "Roll characters", action: "roll", button: "Roll",
            questions: [{ name: "count", label: "How many", type: "number", value: "4" }, { name: "level", label: "Level", type: "number", value: "1" }, system(view)],
          })),
          plus("A player’s sheet", () => chooseFiles(".pdf,.txt", takeFiles, true)),
        ],
      };
    case "rules":
      return {
        buttons: plus("New game", () => ask({
          title: "A game of your own", action: "new-game", button: "Add",
          questions: [{ name: "name", label: "Name", help: "Its sheet starts with one field, Level, and you add the rest." }],
        })),
      };
    case "tables":
      return { empty: "Start a table, or drop in a spreadsheet.", buttons: [plus("New table", () => newEntry("table")), file] };
    case "handouts":
      return { empty: "Start a handout, or drop in a Markdown page.", buttons: [plus("New handout", () => newEntry("handout")), file] };
    case "encounters":
      return {
        empty: "An encounter is one page to run a fight from, with the foes’ hit points and what each side needs to hit.",
        buttons: button([icon("plus"), "New encounter"], () => newEntry("encounter",
          { name: "foe", label: "First foe", choices: state.aside?.foes }, { name: "count", label: "How many", type: "number", value: "4" }), { disabled: !state.aside?.foes }),
      };
  }
  return { buttons: null };
}

/** Returns the buttons for the subject on screen. @param {View} view @returns {Child} */
export function subjectTools(view) {
  const [first, ...decks] = view.forms;
  if (view.area === "party") {
    return [
      first?.key.keys?.some((key) => key.name === "hit_dice") && button("Level up", () => confirm({
        title: "Level up", action: "level-up", button: "Level up",
        questions: [{ name: "roll", label: "The roll", type: "number", optional: true, help: "Leave it blank, and it is rolled for you." }],
      })),
      view.unsettled && button("Conflicts", () => confirm({ title: "Their last sheet", action: "import", button: "Accept" }),
        { title: "Goes back to what was not taken from their last sheet" }),
      button("Remove", () => { standBack(); act("dismiss"); }),
    ];
  }
  if (view.subject === "settings" && view.area === "settings") {
    return button("Update the rules", () => confirm({ title: "Update the rules", action: "upgrade", button: "Take them" }),
      { title: "Takes this release’s changes to the built-in rules, and keeps your edits" });
  }
  if (first?.path[0] === "games") {
    return button("Remove the game", () => remove({ character: "", path: first.path.slice(0, 2) }));
  }
  return first && ["tables", "handouts", "encounters"].includes(view.area) && [
    first.path[0] === "tables" && [
      !view.source && button("Paste rows", () => pasteRows()),
      decks.length ? button("Reshuffle", () => act("reshuffle", { at: addressOf(decks[0]) })) : button("Make a deck", () => act("print-as", { name: "deck" })),
      button("Make a page", () => act("print-as", { name: "page" })),
    ],
    button("Remove", () => remove(addressOf(first))),
  ];
}

/** @param {Form} form */
export const addressOf = ({ character, path }) => ({ character, path });

/** Takes back the step that a notice is about, or else the latest. @param {number} [step] */
export const undoStep = (step) => confirm({ title: "Undo", action: "undo", button: "Undo anyway", request: { step } });

export const undo = () => undoStep();

export const redo = () => confirm({ title: "Redo", action: "redo", button: "Redo anyway" });
