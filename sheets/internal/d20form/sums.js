// The sums of a d20 sheet, as rules/d20/stats.go and fill.go do them. It reads what is typed as read.go does.

/** @type {System} */
var system = (function () {
  var rules = /** @type {D20Rules} */ (data.Rules);

  /** @param {number} sides @param {number} plus */
  function die(sides, plus) { return rules.DieLetter + sides + (plus ? term(plus) : ""); }

  /** @param {number} n */
  function bareTerm(n) { return term(n).slice(1); }

  // counted reads a count that changes in play, and shows it on its track.
  /** @param {Sheet} sheet @param {string} box @param {string} caption @param {number} most @param {number} length @param {string} [row] */
  function counted(sheet, box, caption, most, length, row) {
    var n = sheet.whole(box, caption, 0, most, row) || 0, squares = "";
    for (var i = 0; i < length; i++) squares += i < n ? "\u25a0" : "\u25a1";
    sheet.show(box + "_track", squares);
    return n;
  }

  /** @param {number} score */
  function modifierOf(score) {
    return rules.Modifiers.reduce(function (value, band, i) { return i === 0 || band[0] <= score ? band[1] : value; }, 0);
  }

  /** @param {Sheet} sheet @returns {D20Scores} */
  function scores(sheet) {
    /** @type {Record<string, D20Score>} */
    var byID = {};
    var all = rules.Abilities.map(function (ability) {
      var score = sheet.whole(ability.Key, ability.Name, rules.MinScore, rules.MaxScore);
      var modifier = score === null ? null : modifierOf(score);
      sheet.show("modifier_" + ability.Key, signed(modifier));
      byID["=" + ability.ID] = { id: ability.ID, name: ability.Name, score: score, modifier: modifier };
      return byID["=" + ability.ID];
    });
    rules.Saves.forEach(function (save) { sheet.whole(save.Key, save.Name, 1, rules.MostPoints); });
    return { all: all, strength: byID["=strength"], dexterity: byID["=dexterity"], constitution: byID["=constitution"] };
  }

  /** @param {D20Class} kind @param {number} level */
  function dieAt(kind, level) { return level <= 1 ? kind.FirstHitDie : kind.HitDie; }

  /** @param {number[]} rolled @param {D20Class} kind @param {number} modifier */
  function rolledHitPoints(rolled, kind, modifier) {
    var hp = 0, working = rolled.map(function (roll, i) {
      var gained = Math.max(roll + modifier, i === 0 ? kind.LeastHP : 1);
      hp += gained;
      return "(" + roll + term(modifier) + (gained === roll + modifier ? "" : " \u2192 " + gained) + ")";
    }).join(" + ");
    return { hp: hp, working: working.length > rules.LongestWorking ? say("d20form.long_sum", { n: figure(rolled.length) }) : working };
  }

  /** @param {Sheet} sheet @param {D20Class | undefined} kind @param {number | null} modifier */
  function health(sheet, kind, modifier) {
    var read = readHealth(sheet, kind ? Math.max(kind.FirstHitDie, kind.HitDie) : rules.LargestHitDie), rolls = read.dice;
    var level = read.level || (rolls ? rolls.length : 1);
    for (var i = 0; kind && rolls && i < rolls.length; i++) {
      if (rolls[i] <= dieAt(kind, i + 1)) continue;
      sheet.refuse("hit_dice", say("form.hit_dice"), say("d20form.roll_too_high", { level: figure(i + 1), die: die(dieAt(kind, i + 1), 0) }));
      rolls = null;
    }
    if (rolls && !kind) sheet.note("hit_dice", say("d20form.needs_class"));
    var rolled = rolls && kind && modifier !== null ? rolledHitPoints(rolls, kind, modifier) : null;
    var replaced = data.Fields && ownRules.Set.Formulas.hp; // then what the dice give is no longer what emptying the box would
    var hp = fullHitPoints(sheet, read.fixed, replaced && read.fixed !== null ? null : rolled && rolled.hp);
    sheet.show("hp", figure(hp));
    sheet.show("hp_full", figure(hp));
    sheet.show("hp_working", read.fixed !== null ? say("working.as_stated") : rolled ? rolled.working : "");
    sheet.show("hit_die", kind ? die(dieAt(kind, level), 0) : "");
    sheet.show("pain_roll", kind && modifier !== null ? die(dieAt(kind, level), modifier) : "");
    return { hp: hp, level: level, stated: read.fixed !== null };
  }

  /** @param {Sheet} sheet */
  function wounds(sheet) {
    var points = counted(sheet, "pain", say("d20form.pain"), rules.MostPoints, rules.WoundTrack) +
      counted(sheet, "bleed", say("d20form.bleed"), rules.MostPoints, rules.WoundTrack);
    sheet.show("death_roll", fillPlaces(rules.DeathRolls[Math.min(points, 2)], { n: figure(points), all: figure(points + 1) }));
  }

  // toHit shows and returns the melee or the missile bonus.
  /** @param {Sheet} sheet @param {string} box @param {number | null} bonus @param {D20Score} score */
  function toHit(sheet, box, bonus, score) {
    var total = bonus === null || score.modifier === null ? null : bonus + score.modifier;
    sheet.show(box, signed(total));
    sheet.show(box + "_working", total === null ? ""
      : say("d20sums.to_hit", { bonus: figure(bonus), modifier: bareTerm(score.modifier || 0), ability: score.name }));
    return total;
  }

  /** @param {Sheet} sheet @param {D20Score} dexterity */
  function armour(sheet, dexterity) {
    var worn = sheet.choice("armour", rules.Lists.Armour), base = worn === UNSURE ? rules.BareAC : rules.Armour[worn];
    var shield = sheet.ticked("shield");
    var wear = rules.ACPerNotch * counted(sheet, "armour_notches", say("d20form.notches"), rules.MostPoints, rules.ArmourTrack);
    counted(sheet, "spare_notches", say("d20form.spares"), rules.MaxSpareNotches, rules.SpareTrack, "armour_notches");
    /** @param {number} bonus */
    function withShield(bonus) { return dexterity.modifier === null ? "" : figure(base + dexterity.modifier + wear + (shield ? bonus : 0)); }
    sheet.show("ac", withShield(rules.ShieldMelee));
    sheet.show("ac_missiles", withShield(rules.ShieldMissiles));
    sheet.show("ac_no_shield", withShield(0));
    sheet.show("ac_working", dexterity.modifier === null ? ""
      : say(sheet.has("armour_notches") ? "d20sums.ac" : "d20sums.ac_no_notches", {
      armour: figure(base), modifier: bareTerm(dexterity.modifier), ability: dexterity.name,
      shield: bareTerm(shield ? rules.ShieldMelee : 0), wear: bareTerm(wear || 0)
    }));
  }

  /** @param {List} list @param {string} typed */
  function find(list, typed) {
    var found = findThing(list, typed);
    return found.count ? UNSURE : found.index;
  }

  // tricks returns the text of each of a weapon's types. With one that is not known, none counts.
  /** @param {Sheet} sheet @param {string} row */
  function tricks(sheet, row) {
    var list = rules.Lists.Types, typed = sheet.text(row + "_type");
    var parts = find(list, typed) === UNSURE ? typed.split(new RegExp("[" + rules.TypeSeparators + "]")).map(tidy).filter(Boolean) : [typed];
    var found = parts.map(function (part) { return find(list, part); }).filter(function (index, at, all) { return all.indexOf(index) === at; });
    if (found.indexOf(UNSURE) >= 0) {
      sheet.refuse(row, quoted(typed), say("d20form.needs_type", { names: joinWith(list.Labels.slice(0, 8), "format.list_or") || "" }));
      return [];
    }
    sheet.show(row + "_type", found.map(function (i) { return list.Labels[i]; }).join(" + "));
    return found.map(function (i) { return rules.Tricks[i]; });
  }

  /** @param {Sheet} sheet @param {string} row */
  function quality(sheet, row) {
    var typed = sheet.text(row + "_quality"), rating = whole(typed, 1, rules.MostPoints);
    if (rating !== null && rules.Ratings.indexOf(rating) >= 0) return rating;
    var ratings = typed && joinWith(rules.Ratings.map(figure), "format.list_or") || "";
    if (typed) sheet.refuse(row, say("d20form.quality"), say("d20form.needs_quality", { ratings: ratings }));
    return rules.UsualQuality;
  }

  /** @param {number} n @param {number} sides */
  function facesUnder(n, sides) {
    var highest = Math.min(rules.UnderIncludesEqual ? n : n - 1, sides);
    return highest < 1 ? "" : highest === 1 ? "1" : "1\u2013" + highest;
  }

  var WEAPON_BOXES = ["_size", "_type", "_to_hit_bonus", "_damage_bonus", "_quality", "_notches"];

  // A weapon whose name is rubbed out is gone, with all its figures.
  /** @param {Sheet} sheet @param {string} row */
  function dropIfRubbedOut(sheet, row) {
    if (!sheet.text(row) && sheet.text("seen_" + row)) {
      WEAPON_BOXES.forEach(function (ending) { sheet.show(row + ending, ""); });
    }
    sheet.show("seen_" + row, sheet.text(row));
  }

  // weapon shows all but its bonus to hit, and returns it, or null if the row has none.
  /** @param {Sheet} sheet @param {string} row */
  function weapon(sheet, row) {
    dropIfRubbedOut(sheet, row);
    var list = rules.Lists.Sizes, sized = sheet.text(row + "_size"), size = rules.Sizes[find(list, sized || sheet.text(row))];
    var notches = counted(sheet, row + "_notches", say("d20form.notches"), rules.MostPoints, rules.WeaponTrack, row);
    var rating = quality(sheet, row), texts = tricks(sheet, row);
    var own = ["_to_hit_bonus", "_damage_bonus"].map(function (ending) {
      return sheet.whole(row + ending, say("d20form.bonus"), -rules.MostPoints, rules.MostPoints, row) || 0;
    });
    if (size && sized) sheet.show(row + "_size", list.Labels[find(list, sized)]);
    if (!size && (sheet.text(row) || WEAPON_BOXES.some(function (ending) { return sheet.text(row + ending); }))) {
      sheet.refuse(row, sheet.text(row) ? quoted(sheet.text(row)) : say("form.nameless"),
        say("d20form.needs_size", { names: joinWith(list.Labels.slice(0, 12), "format.list_or") || "" }));
    }
    sheet.show(row + "_damage", size ? die(size.Die, own[1]) : "");
    sheet.show(row + "_notch_on", size ? facesUnder(rating, rules.AttackDie) || rules.Never : "");
    sheet.show(row + "_breaks_on", size ? facesUnder(notches, size.Die) || rules.NotYet : "");
    sheet.show(row + "_trick", size ? tidy(texts.concat(size.Note).join(" ")) : "");
    var name = sheet.text(row) || sheet.text(row + "_size");
    return size ? { name: name, missile: size.Missile, quality: rating, notches: notches, toHit: own[0], damage: own[1] } : null;
  }

  return {
    actions: { damage: woundAction(-1), heal: woundAction(1) },
    sums: function (sheet) {
      var by = scores(sheet), chosen = sheet.choice("class", rules.Lists.Classes), kind = rules.Classes[chosen];
      var state = health(sheet, kind, by.constitution.modifier), level = state.level;
      var bonus = kind ? Math.min(kind.AttackBonus + kind.AttackPerLevel * level, kind.MaxAttackBonus) : null;
      var figures = { hp: state.hp, melee: toHit(sheet, "melee", bonus, by.strength), missile: toHit(sheet, "missile", bonus, by.dexterity) };
      sheet.show("attack_bonus", signed(bonus));
      sheet.show("confirm", kind ? signed(kind.ConfirmPerLevel * level) : "");
      sheet.show("confirm_working", kind && kind.ConfirmPerLevel ? say("d20form.by_level", { n: figure(level) }) : "");
      sheet.show("trained", kind ? kind.Trained : "");
      sheet.show("class_notes", kind ? kind.Notes : "");
      wounds(sheet);
      armour(sheet, by.dexterity);
      var rows = sheet.rows("weapon"), weapons = rows.map(function (row) { return weapon(sheet, row); });
      if (data.Fields) {
        /** @param {string} box */
        var shown = function (box) { return whole(sheet.text(box), -Infinity, Infinity); };
        figures = followFormulas(sheet, {
          hp: state.hp, attack_bonus: bonus, confirm_bonus: shown("confirm"),
          ac: shown("ac"), ac_missiles: shown("ac_missiles"), ac_no_shield: shown("ac_no_shield"),
          scores: by, level: level, stated: state.stated, classID: kind ? rules.Lists.Classes.IDs[chosen] : "",
          weapons: /** @type {D20Weapon[]} */ (weapons.filter(Boolean)), modifier: modifierOf, toHit: toHit
        });
      }
      readCurrentHP(sheet, figures.hp, 0);
      weapons.forEach(function (held, i) {
        var base = held && (held.missile ? figures.missile : figures.melee);
        sheet.show(rows[i] + "_to_hit", held && base !== null ? signed(base + held.toHit) : "");
      });
    }
  };
})();
