// A game as one file: saving it, and opening another GM's.
import { attachmentOf } from "./api.js";
import { chooseFiles } from "./controls.js";
import { answered, ask, confirm } from "./dialogue.js";
import { button, h } from "./dom.js";
import { act, fail, refresh, state } from "./state.js";

export const savePack = () => confirm({ title: "Save the game as one file", action: "pack", button: "Save it" });

/** A workbook is a zip file too, so one under another name is known by its list of files, at its end. @param {File} file */
export const isPack = async (file) => /\.zip$/i.test(file.name) ||
  (await file.slice(0, 2).text() === "PK" && (await file.slice(-(2 ** 20)).text()).includes("overcrit.toml"));

/** Opens a pack as a new campaign. It asks first if that means leaving another. @param {File} file */
export async function openPack(file) {
  const title = file.name, request = { file: await attachmentOf(file, 256) };
  const go = async () => {
    history.replaceState(null, "", "#start"); // a tab changes its campaign only from there
    await refresh();
    const reply = await act("unpack", { ...request, sure: true });
    ask(reply?.report ? { title, report: reply.report } : null);
  };
  const report = state.view?.mode === "start" ? await go() : (await act("unpack", request))?.report;
  if (report) ask({ title, report, go, button: "Open it" });
  return answered();
}

/** For the first screen. */
export const packOpener = () => h("p.shared", {}, "Has another GM sent you their game? Drop it here, or ",
  button("Choose its file…", () => chooseFiles(".zip", ([file]) => openPack(file).catch(fail))));
