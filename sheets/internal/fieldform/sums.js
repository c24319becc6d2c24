// One character's own fields and figures, each worked out once, as rules/internal/field/sums.go does it.

var ownRules = /** @type {OwnRules} */ (data.Fields);

/** @param {OwnField[]} some @param {string} key */
function fieldByKey(some, key) {
  for (var i = 0; some[i].Key !== key; i++);
  return some[i];
}

/** @param {OwnField} field @param {string} name @returns {Row | undefined} the row of its table */
function listedRow(field, name) {
  var key = keyOf(name);
  return (ownRules.Set.Tables["=" + field.From] || []).filter(function (row) { return row.Keys[0] === key; })[0];
}

/** @param {OwnField} field @param {Place} at @returns {Value | undefined} what a list's table fills in for a column */
function listedCell(field, at) {
  return at.listed && field.Filled ? cellOf(at.listed, field.Heading || field.Key) : undefined;
}

// thingsValue returns a built-in list. A thing's cells are by the keys of their columns.
/** @param {{name: string, id: string, cells: Record<string, Value>}[]} things */
function thingsValue(things) {
  return rowsValue(things.map(function (thing) {
    return {
      Name: thing.name, Keys: [keyOf(thing.name), keyOf(thing.id || thing.name)],
      Cell: /** @param {string} key */ function (key) { return key === "name" ? plainValue(TEXT, thing.name) : thing.cells[key]; }
    };
  }));
}

/** @constructor @param {Place} top @param {Builtin} builtin */
function Sums(top, builtin) {
  this.top = top;
  this.builtin = builtin;
  /** @type {Record<string, Value>} by a box's name, or a figure's id */
  this.known = {};
}

// withUsual returns the same sums with another usual value for one figure, as for CP with the pack dropped.
/** @param {string} figureID @param {Value} usual */
Sums.prototype.withUsual = function (figureID, usual) {
  var builtin = this.builtin;
  return new Sums(this.top, {
    stated: builtin.stated, bonus: builtin.bonus,
    value: function (sums, id) { return id === figureID ? usual : builtin.value(sums, id); }
  });
};

/** @param {Place} at @param {string} [figureID] the figure that the formula replaces @returns {Env} */
Sums.prototype.env = function (at, figureID) {
  var sums = this, set = ownRules.Set;
  return {
    bonus: this.builtin.bonus,
    leaf: function (op, key) {
      if (op === "column") return sums.cell(at, key);
      if (op === "field") return sums.value(fieldByKey(set.Fields, key), sums.top);
      if (op === "table") return set.Tables["=" + key] ? rowsValue(set.Tables["=" + key]) : plainValue(UNKNOWN);
      if (key === "usual" && figureID) return sums.builtin.value(sums, figureID);
      var named = set.Figures.filter(function (other) { return keyOf(other.ID) === key && !other.Alone; })[0];
      return named ? sums.figure(named.ID) : sums.builtin.value(sums, key);
    }
  };
};

// asFigure makes a formula's result fit to be a built-in figure.
/** @param {string} id @param {Value} result */
function asFigure(id, result) {
  var v = asNumber(result), most = ownRules.Set.MostFigure;
  if (failed(v)) return v;
  if (floorOf(v) < -most || floorOf(v) >= most) return faultOf("too_large");
  var isWeight = ownRules.Set.Figures.some(function (other) { return other.ID === id && other.Weight; });
  return isWeight ? fraction(scaled(v, ONE), ONE) : wholeValue(scaled(v, 1));
}

/** @param {string} id @returns {FormulaNode | undefined} */
Sums.prototype.formulaFor = function (id) { return this.builtin.stated.indexOf(id) < 0 ? ownRules.Set.Formulas[id] : undefined; };

/** @param {string} id @returns {Value} */
Sums.prototype.figure = function (id) {
  var own = this.formulaFor(id);
  if (!this.known[id]) this.known[id] = own ? asFigure(id, evaluate(this.env(this.top, id), own)) : this.builtin.value(this, id);
  return this.known[id];
};

/** @param {string} id @returns {number | null} */
Sums.prototype.whole = function (id) { return failed(this.figure(id)) ? null : floorOf(this.figure(id)); };

// working returns the sum behind a figure, or why there is none. It is usual where no formula replaces the figure.
/** @param {string} id @param {string} usual */
Sums.prototype.working = function (id, usual) {
  var value = this.figure(id), own = this.formulaFor(id);
  if (failed(value)) return value.Kind === FAULT ? whyOf(value) : "";
  return own ? workingOf(this.env(this.top, id), own) : usual;
};

/** @param {Place} at @param {string} key @returns {Value} */
Sums.prototype.cell = function (at, key) { return key === "name" ? plainValue(TEXT, at.name) : this.value(fieldByKey(at.fields, key), at); };

/** @param {OwnField} field @param {Place} at @returns {Value} */
Sums.prototype.value = function (field, at) {
  var box = at.prefix + field.Box;
  if (!this.known[box]) this.known[box] = at.typed[box] || this.untyped(field, at);
  return this.known[box];
};

/** @param {FormulaNode} node @param {Place} at */
Sums.prototype.evaluate = function (node, at) { return evaluate(this.env(at), node); };

/** @param {OwnField} field @param {Place} at @returns {Value} */
Sums.prototype.untyped = function (field, at) {
  var sums = this, cell = listedCell(field, at), zero = wholeValue(0);
  if (field.Formula) {
    var value = this.evaluate(field.Formula, at);
    return value.Kind === ONE_ROW ? plainValue(TEXT, value.Text) : value;
  }
  switch (field.Kind) {
    case "list":
      return rowsValue(at.rows["=" + field.Key].filter(function (row) { return row.name; }).map(function (row) {
        return { Name: row.name, Keys: [keyOf(row.name)], Cell: /** @param {string} key */ function (key) { return sums.cell(row, key); } };
      }));
    case "choice":
      var chosen = field.Chosen && listedRow(field, field.Chosen);
      return chosen ? rowValue(chosen) : plainValue(UNKNOWN);
    case "text": case "notes": return plainValue(TEXT, cell && cell.Text);
    case "tick": case "track": return zero;
  }
  if (cell) return asNumber(cell);
  if (field.Usual) return asNumber(this.evaluate(field.Usual, at));
  var outside = field.Min && isBelow(zero, this.evaluate(field.Min, at)) || field.Max && isBelow(this.evaluate(field.Max, at), zero);
  return outside ? plainValue(UNKNOWN) : zero;
};
