// The file that goes to the GM, which file.go reads. It is plain text, since a phone will not share a file of JSON.

/** @param {string} message */
function tell(message) { byID("status").textContent = message; }

function sheetFile() {
  const name = boxValue("name").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 60) || "unnamed";
  // Import knows an old file by its bytes. The time keeps a character who is as they were last week from passing for last week's file.
  const contents = { overcrit_sheet: 1, sent: new Date().toISOString(), fields: characterValues() };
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
  const file = sheetFile();
  sent = characterValues();
  keep();
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files: [file] })) return download(file);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) download(file);
  }
}

// sentFrom returns the boxes in a file, if it was sent from this character's sheet or an older one.
/** @param {string} text @returns {Values | null} */
function sentFrom(text) {
  try {
    const boxes = JSON.parse(text).fields, theirs = recordIn(boxes), ours = recordIn(made.Values);
    return theirs.System === ours.System && (theirs.File || theirs.Made.name) === (ours.File || ours.Made.name) ? boxes : null;
  } catch {
    return null;
  }
}

// openFile moves a character from one browser to another.
/** @param {File} file */
async function openFile(file) {
  const boxes = sentFrom(await file.text()), places = { file: file.name };
  if (!boxes) return tell(say("web.not_ours", places));
  if (!confirm(say("web.confirm_open", places))) return;
  restore({ fields: boxes, sent: boxes });
  tell(say("web.opened", places));
}
