// The file that goes to the GM, which file.go reads. It is plain text, since a phone will not share a file of JSON.

/** @param {string} message */
function tell(message) { byID("status").textContent = message; }

/** @param {Values} boxes */
function sheetFile(boxes) {
  const name = boxValue("name").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 60) || "unnamed";
  const contents = { overcrit_sheet: 1, sent: new Date().toISOString(), fields: boxes };
  return new File([JSON.stringify(contents, null, 1) + "\n"], `sheet-${name}.txt`, { type: "text/plain" });
}

/** @param {File} file */
function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  tell(say("web.saved", { file: file.name }));
}

// send opens a phone's list of ways to share, and anywhere else saves the file.
async function send() {
  if (outdated) return tell(say("web.older"));
  keep();
  const sent = sending(character), file = sheetFile(sent.fields);
  character = sent.kept;
  keep();
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files: [file] })) return download(file);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) download(file);
  }
}

// openFile moves a character from one browser to another.
/** @param {File} file */
async function openFile(file) {
  const sent = keptFrom(await file.text()), places = { file: file.name };
  if (!sent) return tell(say("web.not_ours", places));
  if (!confirm(say("web.confirm_open", places))) return;
  show(carriedOver({ ...sent, oldKey: sent.line === character.line ? undefined : keyOfKept(character) }));
  tell(say("web.opened", places));
}
