// What a viewer calls, and all that has to be done for one viewer or another. The web sheet is a viewer too.

var IN_PDFJS = typeof app !== "undefined" && app.viewerType === "PDF.js";

// A viewer is slow to find a field, so each is found once.
/** @type {Record<string, Field | null>} */
var fields = {};

/** @param {Doc} doc @param {string} name */
function fieldOf(doc, name) {
  if (!("=" + name in fields)) {
    var field = doc.getField(name);
    fields["=" + name] = field && field.name === name ? field : null;
  }
  return fields["=" + name];
}

// pdf.js gives a script "+5", "7,10" and "1,000" as the numbers 5, 7.1 and 1. Only its events have the text, so that is noted here.
/** @type {Record<string, string>} */
var typing = {};

/** @param {string} text */
function asPDFJSGivesIt(text) {
  var digits = text.trim().replace(",", ".");
  return digits === "" || isNaN(Number(digits)) ? text : String(parseFloat(digits));
}

/** @param {Field | null} field */
function contents(field) {
  if (!field) return "";
  var text = String(field.valueAsString === undefined ? field.value : field.valueAsString); // MuPDF has only the value
  var typed = typing["=" + field.name];
  return typed !== undefined && asPDFJSGivesIt(typed) === text ? typed : text;
}

/** @param {Doc} doc @param {string} name @param {string} value */
function write(doc, name, value) {
  var field = /** @type {Field} */ (fieldOf(doc, name));
  if (IN_PDFJS) typing["=" + name] = value;
  field.value = value;
  // A mark lies over its row, where an empty one would take the clicks.
  if (name.indexOf("mark_") === 0 && typeof display !== "undefined") field.display = value ? display.noPrint : display.hidden;
}

// Some viewers calculate again for each box that is written.
var busy = false;

/** @param {Sheet} sheet */
function commit(sheet) {
  busy = true;
  try { sheet.finish(); } finally { busy = false; }
}

// recalculate does every sum. It is the calculation of just one field, so it runs once for each change.
/** @param {Doc} doc */
function recalculate(doc) { if (!busy) commit(new Sheet(doc).work().markEdited()); }

// markEdited is the calculation of a sheet that has no sums.
/** @param {Doc} doc */
function markEdited(doc) { if (!busy) commit(new Sheet(doc).markEdited()); }

// ---- Tab

var tab = { orders: /** @type {string[][]} */ ([]), clicked: "", sentTo: "", left: "" };

// Chromium keeps to the order of the fields, but stops even in locked ones, which end each page. So Tab is sent on past them.
/** @param {Doc} doc @param {Field} field */
function skipLocked(doc, field) {
  var order = /** @type {string[]} */ ([]).concat.apply([], tab.orders), at = order.indexOf(tab.left), tabbed = field.name !== tab.clicked;
  tab.clicked = "";
  if (!tabbed || at < 0 || order.indexOf(field.name) >= 0) return;
  var from = /** @type {Field} */ (fieldOf(doc, tab.left));
  var step = String(from.page) === String(field.page) ? 1 : -1; // a page may be given as a list
  tab.sentTo = order[(at + step + order.length) % order.length];
  doc.pending = app.setTimeOut("sendOn()", 1); // once the locked box has the focus, or it would take it back
}

function sendOn() { /** @type {Field} */ (fieldOf(opened, tab.sentTo)).setFocus(); }

// boxEvent is told of each event in a box.
/** @param {Doc} doc @param {FieldEvent} event */
function boxEvent(doc, event) {
  var name = event.target.name;
  if (event.name === "Mouse Down") tab.clicked = name;
  if (event.name === "Blur") tab.left = name;
  if (event.name === "Focus" && !IN_PDFJS) skipLocked(doc, event.target);
  if (!IN_PDFJS) return;
  if (event.name === "Format" || event.name === "Validate") typing["=" + name] = String(event.value);
  // pdf.js has just put back the text that the file was saved with, if nothing has been typed here since.
  if (event.name === "Blur" && mendedOnOpening.indexOf(name) >= 0) write(doc, name, contents(event.target));
}

// ---- Opening

/** @type {Doc} */
var opened;
/** @type {string[]} */
var mendedOnOpening = [];

// The last viewer may have run no scripts, or saved before its sums were done. A sheet that is right is not touched.
function refresh() {
  var sheet = new Sheet(opened).work();
  mendedOnOpening = sheet.changed();
  if (mendedOnOpening.some(function (name) { return !/^(mark|seen)_/.test(name); })) opened.calculateNow();
  else commit(sheet);
}

// openForm ends a PDF's script. The worked-out boxes are locked here, and not in the file, so that they can be typed over where no script runs.
/** @param {Doc} doc @param {string[][]} tabOrders @param {string[]} results */
function openForm(doc, tabOrders, results) {
  var dirty = doc.dirty;
  opened = doc;
  tab.orders = tabOrders;
  results.forEach(function (name) {
    var field = fieldOf(doc, name);
    if (field) field.readonly = true;
  });
  doc.dirty = dirty;
  if (!fieldOf(doc, "overcrit")) return;
  // pdf.js first sends each box's text. The timer is kept so that it is not collected.
  if (IN_PDFJS) doc.pending = app.setTimeOut("refresh()", 0);
  else refresh();
}
