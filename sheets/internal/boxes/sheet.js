// A Sheet reads and writes a document's boxes for one recalculation. Nothing is written until finish.

/** @constructor @param {Doc} doc */
function Sheet(doc) {
  this.doc = doc;
  // Names are stored after "=", so that none is taken for a property that every object has.
  /** @type {Record<string, string>} */
  this.texts = {};
  /** @type {Record<string, string>} what each box that has been shown held before */
  this.before = {};
  // rewrites counts the times that a box has been given another value.
  this.rewrites = 0;
  /** @type {Record<string, string>} */
  this.marks = {};
  // uncounted names what has been typed but is left out, and caveat says which sums that makes wrong.
  /** @type {string[]} */
  this.uncounted = [];
  this.caveat = "";
}

/** @param {string} name */
Sheet.prototype.has = function (name) { return fieldOf(this.doc, name) !== null; };

/** @param {string} name */
Sheet.prototype.text = function (name) {
  var key = "=" + name;
  if (!(key in this.texts)) this.texts[key] = tidy(contents(fieldOf(this.doc, name)));
  return this.texts[key];
};

// Writing a box redraws it, so one that is right is left alone.
/** @param {string} name @param {string} value */
Sheet.prototype.show = function (name, value) {
  if (!this.has(name) || this.text(name) === value) return;
  if (!("=" + name in this.before)) this.before["=" + name] = this.text(name);
  this.texts["=" + name] = value;
  this.rewrites++;
};

// changed leaves out a box that has ended up as it was, as one does whose usual figure a formula replaces.
Sheet.prototype.changed = function () {
  var sheet = this;
  return Object.keys(this.before)
    .filter(function (key) { return sheet.before[key] !== sheet.texts[key]; })
    .map(function (key) { return key.slice(1); });
};

// rows returns the names of the rows of a kind, such as gear_1. A row that has no box of that name is known by one with a suffix.
/** @param {string} kind @param {string} [suffix] */
Sheet.prototype.rows = function (kind, suffix) {
  var names = [];
  for (var n = 1; this.has(kind + "_" + n + (suffix || "")); n++) names.push(kind + "_" + n);
  return names;
};

// note puts a note in a row, unless it has one. An empty one only clears what an earlier recalculation left there.
/** @param {string} row @param {string} message */
Sheet.prototype.note = function (row, message) { this.marks["mark_" + row] = this.marks["mark_" + row] || message; };

// refuse says, in its row and at the top, that something is not counted.
/** @param {string} row @param {string} what @param {string} why */
Sheet.prototype.refuse = function (row, what, why) {
  this.marks["mark_" + row] = why;
  this.uncounted.push(what);
};

/** @param {string} text */
function quoted(text) { return say("form.quoted", { text: text.length > 24 ? text.slice(0, 22) + "\u2026" : text }); }

/** @param {number} low @param {number} high */
function needsWhole(low, high) { return say("form.needs_whole", { low: figure(low), high: figure(high) }); }

// whole reads a box, and refuses what it cannot read. Its row goes by the box's own name, unless another is given.
/** @param {string} name @param {string} caption @param {number} low @param {number} high @param {string} [row] */
Sheet.prototype.whole = function (name, caption, low, high, row) {
  var n = whole(this.text(name), low, high);
  this.note(row || name, "");
  if (n === null && this.text(name)) this.refuse(row || name, caption, needsWhole(low, high));
  return n;
};

// choice returns the index of the thing that a box names, and writes its label there. It refuses a name that is not in the list.
/** @param {string} name @param {List} list @param {string} [row] */
Sheet.prototype.choice = function (name, list, row) {
  var typed = this.text(name), found = findThing(list, typed), index = found.count ? UNSURE : found.index;
  this.note(row || name, "");
  if (index !== UNSURE) {
    this.show(name, list.Labels[index]);
  } else if (typed) {
    var like = suggest(list, typed);
    this.refuse(row || name, quoted(typed), say("form.needs_choice", { names: joinWith((like.length ? like : list.Labels).slice(0, 8), "format.list_or") }));
  }
  return index;
};

/** @param {string} name */
Sheet.prototype.ticked = function (name) { return this.text(name) === "Yes"; };

Sheet.prototype.warning = function () {
  var named = this.uncounted.slice(0, 2), more = this.uncounted.length - named.length;
  if (!named.length) return "";
  if (more) named.push(count("form.more", more));
  return tidy(this.caveat + " " + count("form.not_counted", this.uncounted.length, { things: joinWith(named, "format.list_and") }));
};

// A mark lies under its row, except in the top line of the page.
/** @param {string} mark */
function pointer(mark) { return mark === "mark_level" || mark === "mark_class" ? "\u25bc " : "\u25b2 "; }

// work does every sum.
Sheet.prototype.work = function () {
  system.sums(this);
  this.show("warning", this.warning());
  for (var mark in this.marks) this.show(mark, this.marks[mark] && pointer(mark) + this.marks[mark]);
  for (var page = 2; this.has("name_" + page); page++) this.show("name_" + page, this.text("name"));
  return this;
};

// A page's code names what was printed on it, so it goes once anything is changed.
Sheet.prototype.markEdited = function () {
  var sheet = this;
  this.rows("code").forEach(function (code) { sheet.show(code, say("form.edited")); });
  return this;
};

Sheet.prototype.finish = function () {
  var sheet = this;
  this.changed().forEach(function (name) { write(sheet.doc, name, sheet.text(name)); });
};
