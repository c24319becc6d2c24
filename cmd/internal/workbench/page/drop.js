// Takes files that are dropped on the window, or chosen: each for what it is, whichever tab is open.
import { attachmentOf } from "./api.js";
import { attach, isPicture } from "./controls.js";
import { answered, ask, confirm } from "./dialogue.js";
import { isPack, openPack } from "./pack.js";
import { act, fail, redraw, state } from "./state.js";

/** A player's sheet is a PDF, or what a web sheet sends. Its name says nothing. @param {File} file */
async function isSheet(file) {
  const start = (await file.slice(0, 2000).text()).replaceAll("\0", ""); // which also reads UTF-16
  return /\.pdf$/i.test(file.name) || /^%PDF-|"overcrit_sheet"|<meta name="generator" content="overcrit">/.test(start);
}

/** Text that is in neither UTF-8 nor marked as UTF-16 does not say what its letters are. @param {File} file */
async function needsEncoding(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isMarked = first + second === 0xff + 0xfe; // in either order
  return /\.(csv|tsv|txt|md|markdown)$/i.test(file.name) && !isMarked && (await file.text()).includes("\ufffd");
}

const encodings = [
  ["windows-1252", "Western European"], ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"], ["windows-1254", "Turkish"], ["windows-1257", "Baltic"], ["macintosh", "Western, from an older Mac"],
].map(([id, name]) => ({ id, name }));

/** @param {File} file @param {boolean} alone */
async function take(file, alone) {
  if (await isPack(file)) return openPack(file);
  if (state.view?.mode !== "edit") {
    throw new Error("This is no shared game, which is a zip file. Start or open a campaign, and drop it there.");
  }
  const request = { file: await attachmentOf(file) };
  if (await isSheet(file)) {
    await confirm({ title: file.name, action: "import", button: "Accept", request });
    return answered();
  }
  const adding = { title: file.name, action: "add-file", button: "Add it", request };
  if (await needsEncoding(file)) {
    const help = "The file does not say. If some look wrong afterwards, drop it again and choose another.";
    ask({ ...adding, questions: [{ name: "encoding", label: "Its letters are", choices: encodings, help }] });
    return answered();
  }
  if (!isPicture(file)) return confirm(adding).then(answered);
  const supplied = await act("supply", request), view = state.view;
  if (!supplied || supplied.notice || supplied.problems.length) return;
  const character = view?.area === "party" && view.forms[0];
  const portrait = character && character.key.keys?.find((key) => key.type === "picture");
  if (portrait && alone) return attach({ character: character.character, path: [portrait.name] }, file);
  throw new Error("No page asks for this picture. Drop it on a character, on a table’s row or on a handout’s section.");
}

/** Tables come after pages and sheets, which a table with a gap would hold up. Pictures come last, to find their pages. @param {File} file */
const turnOf = (file) => (isPicture(file) ? 2 : Number(/\.(csv|tsv|xlsx)$/i.test(file.name)));

/** One notice says what became of all. @param {File[]} files */
export async function takeFiles(files) {
  /** @type {{name: string, notice: typeof state.notice}[]} */
  const notices = [];
  for (const file of [...files].sort((a, b) => turnOf(a) - turnOf(b))) {
    state.notice = null;
    await take(file, files.length === 1).catch(fail);
    notices.push({ name: file.name, notice: state.notice });
  }
  if (files.length === 1) return;
  const problems = notices.flatMap(({ name, notice }) => notice?.problems?.map((p) => ({ ...p, file: p.file || name })) ?? []);
  const offering = notices.filter(({ notice }) => notice?.offers);
  state.notice = notices.every(({ notice }) => !notice) ? null : {
    text: notices.map(({ name, notice }) => notice?.text && (notice.problems ? `${name}: ` : "") + notice.text)
      .filter(Boolean).join("\n"),
    problems: notices.some(({ notice }) => notice?.problems) ? problems : undefined,
    offers: offering.length === 1 ? offering[0].notice?.offers : undefined,
  };
  redraw();
}
