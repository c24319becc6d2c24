// What a GM's own formulas may use and replace, as in rules/d20/formulas.go. A sheet has this only if there are any.

/** @param {Sheet} sheet @param {D20Usual} usual @returns {Builtin} */
function builtinOf(sheet, usual) {
  return {
    stated: usual.stated ? ["hp"] : [],
    bonus: usual.modifier,
    value: function (sums, id) {
      switch (id) {
        case "hp": case "attack_bonus": case "ac": case "confirm_bonus": case "level": return wholeValue(usual[id]);
        case "melee": return addValues(sums.figure("attack_bonus"), wholeValue(usual.scores.strength.modifier));
        case "missile": return addValues(sums.figure("attack_bonus"), wholeValue(usual.scores.dexterity.modifier));
        case "class": return usual.classID ? plainValue(TEXT, usual.classID) : plainValue(UNKNOWN);
        case "gear":
          return thingsValue(sheet.rows("gear").map(sheet.text, sheet).filter(Boolean).map(function (name) {
            return { name: name, id: "", cells: {} };
          }));
        case "weapons":
          return thingsValue(usual.weapons.map(function (held) {
            var n = [held.quality, held.notches, held.toHit, held.damage].map(wholeValue);
            return { name: held.name, id: "", cells: { quality: n[0], notches: n[1], tohit: n[2], damage: n[3] } };
          }));
      }
      return wholeValue(usual.scores.all.filter(function (ability) { return keyOf(ability.id) === id; })[0].score);
    }
  };
}

// followFormulas writes the GM's figures over the usual ones, and does their fields.
/** @param {Sheet} sheet @param {D20Usual} usual @returns {D20Figures} */
function followFormulas(sheet, usual) {
  var begun = !!usual.classID || usual.scores.all.some(function (ability) { return ability.score !== null; });
  var sums = workFields(sheet, builtinOf(sheet, usual), begun);
  if (!begun) return { hp: usual.hp, melee: null, missile: null };
  var bonus = sums.whole("attack_bonus"), figures = { hp: sums.whole("hp"), melee: sums.whole("melee"), missile: sums.whole("missile") };
  usual.toHit(sheet, "melee", bonus, usual.scores.strength);
  usual.toHit(sheet, "missile", bonus, usual.scores.dexterity);
  sheet.show("hp", figure(figures.hp));
  sheet.show("hp_full", figure(figures.hp));
  sheet.show("attack_bonus", signed(bonus));
  sheet.show("melee", signed(figures.melee));
  sheet.show("missile", signed(figures.missile));
  sheet.show("confirm", signed(sums.whole("confirm_bonus")));
  sheet.show("ac", figure(sums.whole("ac")));
  sheet.show("ac_missiles", figure(sums.withUsual("ac", wholeValue(usual.ac_missiles)).whole("ac")));
  sheet.show("ac_no_shield", figure(sums.withUsual("ac", wholeValue(usual.ac_no_shield)).whole("ac")));
  ["hp", "melee", "missile", "ac"].forEach(function (id) { sheet.show(id + "_working", sums.working(id, sheet.text(id + "_working"))); });
  sheet.show("confirm_working", sums.working("confirm_bonus", sheet.text("confirm_working")));
  return figures;
}
