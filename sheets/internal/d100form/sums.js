// The sums of a d100 sheet, as rules/internal/d100/stats.go does them.

/** @type {System} */
var system = (function () {
  var rules = /** @type {D100Rules} */ (data.Rules), limits = data.Limits;

  /** @param {number} score */
  function bonusOf(score) { return Math.floor((score - rules.AverageScore) / rules.PointsPerBonus); }

  /** @param {Sheet} sheet @returns {D100Score[]} */
  function scores(sheet) {
    return rules.Abilities.map(function (ability) {
      var score = sheet.whole(ability.Key, ability.Name, rules.MinScore, rules.MaxScore), bonus = score === null ? 0 : bonusOf(score);
      sheet.show("d20_" + ability.Key, signed(score === null ? null : bonus));
      sheet.show("d100_" + ability.Key, signed(score === null ? null : bonus * rules.PercentPerBonus));
      return { id: ability.ID, box: ability.Key, name: ability.Name, score: score, bonus: bonus };
    });
  }

  /** @param {D100Score[]} all @param {string} role */
  function withRole(all, role) { return all[rules.Abilities.map(function (ability) { return ability.Role; }).indexOf(role)]; }

  /** @param {number[]} dice @param {number} score @param {number} bonus */
  function rolledHitPoints(dice, score, bonus) {
    var start = rounded(rules.ConstitutionShare * score), hp = start, working = figure(start);
    dice.forEach(function (roll) {
      var gained = Math.max(roll + bonus, rules.MinHitPointsPerLevel);
      working += " + (" + roll + term(bonus) + (gained === roll + bonus ? "" : " \u2192 " + gained) + ")";
      hp += gained;
    });
    if (working.length > rules.LongestWorking) {
      working = say("form.long_sum", { start: figure(start), gained: figure(hp - start), n: figure(dice.length) });
    }
    return { hp: hp, working: working };
  }

  /** @param {Sheet} sheet @param {D100Score} constitution */
  function hitPoints(sheet, constitution) {
    var health = readHealth(sheet, rules.HitDie);
    var rolled = health.dice && constitution.score !== null ? rolledHitPoints(health.dice, constitution.score, constitution.bonus) : null;
    var replaced = data.Fields && ownRules.Set.Formulas.hp; // then what the dice give is no longer what emptying the box would
    var hp = fullHitPoints(sheet, health.fixed, replaced && health.fixed !== null ? null : rolled && rolled.hp);
    ["hp", "hp_full", "cr"].forEach(function (box) { sheet.show(box, figure(hp)); });
    sheet.show("hp_working", health.fixed !== null ? say("working.as_stated") : rolled ? rolled.working : "");
    sheet.show("cr_working", hp === null ? "" : say("working.full_hit_points"));
    return { hp: hp, level: health.level, stated: health.fixed !== null };
  }

  // armour returns the weight worn. Until the sheet is begun, a location with no armour stays empty.
  /** @param {Sheet} sheet @param {boolean} begun */
  function armour(sheet, begun) {
    return rules.Locations.reduce(function (total, location, at) {
      var key = location.Key, piece = readThing(sheet, {
        name: "armour_" + key, list: rules.Lists.Armour, listed: function (i) { return rules.Armour[i][at]; },
        implied: rules.Bare, quiet: !begun,
        figures: [
          { box: "ac_" + key, low: limits.BestAC, high: limits.WorstAC, needed: true },
          { box: "weight_" + key, weight: true, needed: true }
        ],
        ask: "form.ask_armour", askOr: "form.ask_armour_or"
      });
      var ac = piece ? sheet.text("ac_" + key) : "";
      sheet.show("figure_1_" + key, ac);
      sheet.show("figure_2_" + key, ac);
      return total + (piece ? piece.figures : rules.Armour[rules.Lists.Armour.Keys["=" + rules.Bare]][at])[1];
    }, 0);
  }

  /** @param {(Thing | null)[]} rows */
  function things(rows) { return /** @type {Thing[]} */ (rows.filter(function (thing) { return thing && thing.count > 0; })); }

  /** @param {Thing[]} all @param {number} at the place of the weight among their figures */
  function weightOf(all, at) { return all.reduce(function (total, thing) { return total + thing.figures[at] * thing.count; }, 0); }

  // damageRoll multiplies a Strength bonus for two hands, but never a penalty.
  /** @param {number} hands @param {number} modifier @param {number} bonus */
  function damageRoll(hands, modifier, bonus) {
    var plus = modifier + (hands === 2 && bonus > 0 ? rounded(rules.TwoHandedMultiplier * bonus) : bonus);
    return rules.DamageDie + (plus === 0 ? "" : term(plus));
  }

  /** @param {Sheet} sheet @param {D100Score} strength */
  function weapons(sheet, strength) {
    return things(sheet.rows("weapon").map(function (row) {
      var most = limits.Modifier, weapon = readThing(sheet, {
        name: row, count: row + "_count", list: rules.Lists.Weapons, listed: function (i) { return rules.Weapons[i]; },
        figures: [
          { box: row + "_hands", low: 1, high: 2, usual: 1 }, { box: row + "_weight", weight: true, needed: true },
          { box: row + "_to_hit", signed: true, low: -most, high: most }, { box: row + "_modifier", signed: true, low: -most, high: most }
        ],
        ask: "form.ask_weapon", askOr: "form.ask_weapon_or", suggestions: 2
      });
      sheet.show(row + "_damage",
        weapon && strength.score !== null ? damageRoll(weapon.figures[0], weapon.figures[3], strength.bonus) : "");
      return weapon;
    }));
  }

  /** @param {Sheet} sheet */
  function gear(sheet) {
    return things(sheet.rows("gear").map(function (row) {
      return readThing(sheet, {
        name: row, count: row + "_count", list: rules.Lists.Gear, listed: function (i) { return rules.Gear[i]; },
        figures: [{ box: row + "_weight", weight: true, needed: true }], ask: "form.ask_gear", askOr: "form.ask_gear_or"
      });
    }));
  }

  /** @param {number} over the load less the allowance */
  function penalty(over) { return Math.floor((2 * Math.max(0, over) + rules.WeightPerCP) / (2 * rules.WeightPerCP)); }

  /** @param {number} load @param {number} allowance */
  function penaltyWorking(load, allowance) {
    var over = load - allowance;
    var working = withUnit(load) + " " + MINUS + " " + (allowance < 0 ? "(" + withUnit(allowance) + ")" : withUnit(allowance));
    if (rules.WeightPerCP !== ONE) working = "(" + working + ") \u00f7 " + withUnit(rules.WeightPerCP);
    if (over < 0) return say("working.at_least_zero", { sum: working });
    return over % rules.WeightPerCP ? say("working.rounded", { sum: working }) : working;
  }

  /** @param {Sheet} sheet @param {D100Score} strength @returns {D100Burden} */
  function burden(sheet, strength) {
    var known = strength.score !== null, uncounted = sheet.uncounted.length;
    var worn = armour(sheet, known), arms = weapons(sheet, strength), items = gear(sheet);
    var wielded = weightOf(arms, 1), packed = weightOf(items, 0), load = worn + wielded + packed, loaded = known || load > 0;
    var allowance = rules.BaseAllowance + rules.AllowancePerStrengthBonus * strength.bonus;
    var cp = known ? penalty(load - allowance) : null, light = penalty(load - packed - allowance);
    if (sheet.uncounted.length > uncounted) sheet.caveat = say("form.load_is_low");
    sheet.show("load", printed(loaded ? load : null));
    sheet.show("load_armour", printed(loaded ? worn : null));
    sheet.show("load_weapons", printed(loaded ? wielded : null));
    sheet.show("load_gear", printed(loaded ? packed : null));
    sheet.show("load_working",
      loaded ? say("working.load", { armour: printed(worn), weapons: printed(wielded), gear: printed(packed) }) : "");
    sheet.show("allowance", printed(known ? allowance : null));
    sheet.show("allowance_working",
      known ? printed(rules.BaseAllowance) + term(strength.bonus) + " \u00d7 " + printed(rules.AllowancePerStrengthBonus) : "");
    sheet.show("cp", figure(cp));
    sheet.show("cp_working", known ? penaltyWorking(load, allowance) : "");
    sheet.show("cp_without_gear", known && light !== cp ? figure(light) : "");
    return { load: loaded ? load : null, packed: packed, allowance: known ? allowance : null, cp: cp, weapons: arms, gear: items };
  }

  // stanceFault says why a stance is not allowed, or returns "".
  /** @param {number | null} offence @param {number | null} defence @param {number | null} pool */
  function stanceFault(offence, defence, pool) {
    var step = rules.DexterityStep;
    if (offence === null || defence === null) return say("form.stance.whole");
    if (offence % step || defence % step) return say("form.stance.steps", { step: figure(step) });
    if (pool === null || offence + defence <= pool) return "";
    return say("form.stance.overspent", { spent: figure(offence + defence), pool: figure(pool) });
  }

  /** @param {Sheet} sheet @param {D100Score} dexterity @param {number | null} cr @param {number | null} cp */
  function stances(sheet, dexterity, cr, cp) {
    var bonus = dexterity.bonus * rules.PercentPerBonus, clumsiness = Math.max(-bonus, 0);
    var pool = dexterity.score === null ? null : Math.max(bonus, 0);
    /** @param {string} attackBox @param {string} cpBox @param {number | null} offence @param {number} defence */
    function outcome(attackBox, cpBox, offence, defence) {
      sheet.show(attackBox, offence === null || cr === null ? "" : figure(cr + offence));
      sheet.show(cpBox, offence === null || cp === null ? "" : figure(cp + clumsiness - defence));
    }
    var offence = whole(sheet.text("offence") || "0", 0, limits.Stance), defence = whole(sheet.text("defence") || "0", 0, limits.Stance);
    var fault = stanceFault(offence, defence, pool);
    // The web sheet has the stance on another page from the score that limits it.
    if (fault && sheet.has("blow_roll") && !stanceFault(offence, defence, null)) sheet.note(dexterity.box, fault);
    sheet.show("dexterity_pool", figure(pool));
    sheet.show("stance_note", fault || (clumsiness ? say("form.stance.clumsy", { dexterity: dexterity.name, n: figure(clumsiness) }) : ""));
    outcome("attack", "defended_cp", fault || pool === null ? null : offence, defence || 0);

    var columns = sheet.rows("split", "_offence"), steps = pool === null ? -1 : Math.floor(pool / rules.DexterityStep);
    columns.forEach(function (column, i) {
      var shielded = Math.floor(i * Math.max(steps, columns.length - 1) / (columns.length - 1));
      var spent = i > steps ? null : (steps - shielded) * rules.DexterityStep;
      sheet.show(column + "_offence", figure(spent));
      sheet.show(column + "_defence", figure(spent === null ? null : shielded * rules.DexterityStep));
      outcome(column + "_attack", column + "_cp", spent, shielded * rules.DexterityStep);
    });
  }

  // ---- What only the web sheet has

  /** @param {Sheet} sheet */
  function targets(sheet) {
    var attack = whole(sheet.text(sheet.has("attack") ? "attack" : "cr"), -Infinity, Infinity);
    sheet.rows("weapon", "_target").forEach(function (row) {
      var toHit = whole(sheet.text(row + "_to_hit") || "0", -Infinity, Infinity);
      sheet.show(row + "_target", attack === null || toHit === null || !sheet.text(row + "_damage") ? "" : figure(attack + toHit));
    });
  }

  // blow returns what the roll that has been typed does against the AC in a box, or null.
  /** @param {Sheet} sheet @param {string} acBox */
  function blow(sheet, acBox) {
    var roll = sum(sheet.text("blow_roll"), limits.HitPoints), ac = whole(sheet.text(acBox), limits.BestAC, limits.WorstAC);
    if (roll === null || ac === null) return null;
    var cell = rules.Cells.filter(function (set) { return set[0] === roll && set[1] === ac; })[0];
    var usual = Math.max(0, Math.floor((2 * (roll + ac) * ac + rules.Divisor) / (2 * rules.Divisor)));
    var damage = cell ? cell[2] : data.Fields ? ownDamage(roll, ac, usual, bonusOf) : usual;
    return { damage: damage, stun: Math.floor(damage / rules.DamagePerStunRound) };
  }

  /** @param {Sheet} sheet */
  function blows(sheet) {
    /** @param {string} row @param {string} acBox */
    function show(row, acBox) {
      var result = blow(sheet, acBox);
      sheet.show(row + "_damage", figure(result && result.damage));
      sheet.show(row + "_stun", result && result.stun ? figure(result.stun) : "");
    }
    var badRoll = sheet.text("blow_roll") && sum(sheet.text("blow_roll"), limits.HitPoints) === null;
    var badAC = sheet.text("blow_ac") && whole(sheet.text("blow_ac"), limits.BestAC, limits.WorstAC) === null;
    sheet.note("blow_roll", badRoll ? say("form.blow.needs_roll") : "");
    sheet.note("blow_ac", badAC ? needsWhole(limits.BestAC, limits.WorstAC) : "");
    show("blow", "blow_ac");
    rules.Locations.forEach(function (location) { show("blow_on_" + location.Key, "ac_" + location.Key); });
  }

  /** @type {System["actions"]} */
  var actions = {
    damage: woundAction(-1),
    heal: woundAction(1),
    split: function (sheet, button) {
      sheet.show("offence", sheet.text(button + "_offence"));
      sheet.show("defence", sheet.text(button + "_defence"));
    },
    // A second stun does not add: the longer stands.
    take: function (sheet, button) {
      var result = blow(sheet, "ac_" + button.slice("blow_on_".length));
      if (!result) return;
      changeHP(sheet, -result.damage);
      if (result.stun > (whole(sheet.text("stunned"), 0, limits.HitPoints) || 0)) sheet.show("stunned", figure(result.stun));
      sheet.show("blow_roll", "");
    }
  };

  return {
    actions: actions,
    sums: function (sheet) {
      var all = scores(sheet), health = hitPoints(sheet, withRole(all, "constitution")), carried = burden(sheet, withRole(all, "strength"));
      var figures = !data.Fields ? { hp: health.hp, cr: health.hp, cp: carried.cp }
        : followFormulas(sheet, all, health, carried, { bonus: bonusOf, penalty: penalty, penaltyWorking: penaltyWorking });
      readCurrentHP(sheet, figures.hp, -limits.HitPoints);
      sheet.whole("stunned", say("form.stunned"), 0, limits.HitPoints);
      stances(sheet, withRole(all, "dexterity"), figures.cr, figures.cp);
      if (!sheet.has("blow_roll")) return;
      targets(sheet);
      blows(sheet);
    }
  };
})();
