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
  var text = String(field.valueAsString === undefined ? field.value : field.valueAsString), typed = typing["=" + field.name]; // MuPDF has only the value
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

// pdf.js tabs across the page, whatever the order of the fields, so a Tab that has landed in the wrong box is sent on.
var tab = { orders: /** @type {string[][]} */ ([]), clicked: "", sentTo: "", unselected: "", left: "", leftAt: 0 };

/** @param {number[]} a @param {number[]} b */
function liesBefore(a, b) {
  var middleA = (a[1] + a[3]) / 2, middleB = (b[1] + b[3]) / 2;
  if (middleA >= b[3] && middleB <= a[1]) return true;
  return !(middleB >= a[3] && middleA <= b[1]) && a[0] + a[2] < b[0] + b[2];
}

/** @param {Doc} doc @param {Field} field */
function entered(doc, field) {
  var from = fieldOf(doc, tab.left), tabbed = field.name !== tab.clicked && field.name !== tab.sentTo && Date.now() - tab.leftAt < 1000;
  tab.unselected = field.name === tab.sentTo ? field.name : "";
  tab.clicked = tab.sentTo = "";
  if (!tabbed || !from || from.name === field.name || from.page !== field.page) return;
  var step = liesBefore(from.rect, field.rect) ? 1 : -1;
  tab.orders.forEach(function (order) {
    var at = order.indexOf(tab.left), next = at < 0 ? null : fieldOf(doc, order[at + step] || "");
    if (!next || next.name === field.name) return;
    tab.sentTo = next.name;
    next.setFocus();
  });
}

// Tab selects a box's figure, but sending it on does not. So the first key there replaces the figure, unless the caret has been moved.
/** @param {FieldEvent} event */
function keyed(event) {
  var atAnEnd = event.selEnd - event.selStart < 2 && (event.selStart <= 0 || event.selEnd >= String(event.value).length);
  if (event.target.name === tab.unselected && !event.willCommit && atAnEnd) event.value = "";
  tab.unselected = "";
}

// Chromium keeps to the order of the fields, but stops even in locked ones, which end each page. So Tab is sent on past them.
/** @param {Doc} doc @param {Field} field */
function skipLocked(doc, field) {
  var order = /** @type {string[]} */ ([]).concat.apply([], tab.orders), at = order.indexOf(tab.left), tabbed = field.name !== tab.clicked;
  tab.clicked = "";
  if (!tabbed || at < 0 || order.indexOf(field.name) >= 0) return;
  var from = /** @type {Field} */ (fieldOf(doc, tab.left)), step = String(from.page) === String(field.page) ? 1 : -1; // a page may be given as a list
  tab.sentTo = order[(at + step + order.length) % order.length];
  doc.pending = app.setTimeOut("sendOn()", 1); // once the locked box has the focus, or it would take it back
}

function sendOn() { /** @type {Field} */ (fieldOf(opened, tab.sentTo)).setFocus(); }

// boxEvent is told of each event in a box.
/** @param {Doc} doc @param {FieldEvent} event */
function boxEvent(doc, event) {
  var name = event.target.name;
  if (event.name === "Mouse Down") {
    tab.clicked = name;
    tab.unselected = "";
  }
  if (event.name === "Blur") {
    tab.left = name;
    tab.leftAt = Date.now();
  }
  if (event.name === "Focus") (IN_PDFJS ? entered : skipLocked)(doc, event.target);
  if (!IN_PDFJS) return;
  if (event.name === "Format" || event.name === "Validate") typing["=" + name] = String(event.value);
  if (event.name === "Keystroke") keyed(event);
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
  if (IN_PDFJS) doc.pending = app.setTimeOut("refresh()", 0); // once it has sent each box's text, and kept so that it is not collected
  else refresh();
}
