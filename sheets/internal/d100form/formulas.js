// What a GM's own formulas may use and replace, as in rules/internal/d100/formulas.go. A sheet has this only if there are any.

/** @param {number} roll @param {number} ac @param {number} usual @param {(score: number) => number} bonus */
function ownDamage(roll, ac, usual, bonus) {
  /** @type {Record<string, number>} */
  var names = { roll: roll, ac: ac, usual: usual };
  var own = ownRules.Set.Formulas.damage;
  /** @type {Env} */
  var env = { bonus: bonus, leaf: function (op, key) { return wholeValue(names[key]); } };
  var damage = own && asFigure("damage", evaluate(env, own));
  return !damage || failed(damage) ? usual : Math.max(0, floorOf(damage));
}

// Formulas weigh in the rules' own unit.
/** @param {number | null} amount */
function toRules(amount) { return amount === null ? plainValue(UNKNOWN) : fraction(amount, ownRules.Set.Unit.Weighs); }

/** @param {Value} v */
function fromRules(v) { return failed(v) ? null : scaled(multiplyValues(v, fraction(ownRules.Set.Unit.Weighs, ONE)), ONE); }

/**
 * @param {Sheet} sheet @param {D100Score[]} scores @param {D100Health} health @param {D100Burden} carried
 * @param {D100Formulas} rules @returns {Builtin}
 */
function builtinOf(sheet, scores, health, carried, rules) {
  var lists = /** @type {D100Rules} */ (data.Rules).Lists;
  // A label ends in the id where two things share a name, and a thing of the player's own goes by the id of its namesake.
  /** @param {Thing} thing @param {List} list @param {number} at the place of its weight */
  function listed(thing, list, at) {
    var ending = " (" + thing.id + ")", name = thing.id && endsIn(thing.name, ending) ? thing.name.slice(0, -ending.length) : thing.name;
    var id = thing.id || list.IDs[list.Labels.map(keyOf).indexOf(keyOf(name))] || "";
    var n = thing.figures.map(wholeValue), total = toRules(thing.figures[at] * thing.count);
    return { name: name, id: id, cells: { weight: total, count: wholeValue(thing.count), hands: n[0], tohit: n[2], damage: n[3] } };
  }
  return {
    stated: health.stated ? ["hp"] : [],
    bonus: rules.bonus,
    value: function (sums, id) {
      switch (id) {
        case "hp": return wholeValue(health.hp);
        case "cr": return sums.figure("hp");
        case "load": return toRules(carried.load);
        case "allowance": return toRules(carried.allowance);
        case "cp":
          var over = subtractValues(sums.figure("load"), sums.figure("allowance"));
          return failed(over) ? over : wholeValue(rules.penalty(Number(fromRules(over))));
        case "level": return wholeValue(health.level);
        case "class": return plainValue(TEXT, sheet.text("class"));
        case "gear": return thingsValue(carried.gear.map(function (item) { return listed(item, lists.Gear, 0); }));
        case "weapons": return thingsValue(carried.weapons.map(function (weapon) { return listed(weapon, lists.Weapons, 1); }));
      }
      return wholeValue(scores.filter(function (ability) { return keyOf(ability.id) === id; })[0].score);
    }
  };
}

// followFormulas writes the GM's figures over the usual ones, and does their fields.
/**
 * @param {Sheet} sheet @param {D100Score[]} scores @param {D100Health} health @param {D100Burden} carried
 * @param {D100Formulas} rules @returns {D100Figures}
 */
function followFormulas(sheet, scores, health, carried, rules) {
  var begun = health.hp !== null || !!carried.load || scores.some(function (ability) { return ability.score !== null; });
  var unit = ownRules.Set.Unit;
  var sums = workFields(sheet, builtinOf(sheet, scores, health, carried, rules), begun);
  var figures = { hp: sums.whole("hp"), cr: sums.whole("cr"), cp: sums.whole("cp") };
  if (!begun) return { hp: health.hp, cr: health.hp, cp: carried.cp };
  var load = fromRules(sums.figure("load")), allowance = fromRules(sums.figure("allowance"));
  var light = sums.withUsual("load", toRules(carried.load === null ? null : carried.load - carried.packed)).whole("cp");
  sheet.show("hp", figure(figures.hp));
  sheet.show("hp_full", figure(figures.hp));
  sheet.show("cr", figure(figures.cr));
  sheet.show("load", printed(load));
  sheet.show("allowance", printed(allowance));
  sheet.show("cp", figure(figures.cp));
  sheet.show("cp_without_gear", light === figures.cp ? "" : figure(light));
  ["hp", "cr", "load", "allowance"].forEach(function (id) {
    var usual = sheet.text(id + "_working"), working = sums.working(id, usual);
    var converted = (id === "load" || id === "allowance") && unit.Weighs !== ONE && working && working !== usual && !failed(sums.figure(id));
    sheet.show(id + "_working", converted ? say("formula.in_unit", { sum: working, unit: unit.Name }) : working);
  });
  sheet.show("cp_working", sums.working("cp", rules.penaltyWorking(Number(load), Number(allowance))));
  return figures;
}
