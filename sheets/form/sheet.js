// The sums of a character sheet, as rules/internal/d100/stats.go does them, in ES5.
// The campaign's figures are in `rules`, defined above. Weights count ten-thousandths of a pound, so none drifts.
// null is a figure that is not known, and shows as an empty box.

var ONE = 10000, MINUS = "\u2212";

// ---- Writing figures

function figure(n) { return n === null ? "" : n < 0 ? MINUS + -n : String(n); }
function signed(n) { return n === null || n < 0 ? figure(n) : "+" + n; }
function term(n) { return n < 0 ? " " + MINUS + " " + -n : " + " + n; }
function rounded(amount) { return Math.floor((amount + ONE / 2) / ONE); }

function printed(amount) {
  if (amount === null) return "";
  if (amount < 0) return MINUS + printed(-amount);
  var fraction = amount % ONE;
  return (amount - fraction) / ONE + ("." + String(ONE + fraction).slice(1)).replace(/\.?0*$/, "");
}

// ---- Reading what was typed, as typed.go does

function tidy(typed) { return typed === "" ? "" : String(typed).split(/\s+/).join(" ").trim(); }

function lowered(text) { return text.toLowerCase(); }
function loosely(label) { return label.replace(/[-_\s]/g, "").replace(/[A-Z]/g, lowered); }

function decimal(typed, unit) {
  var parts = /^([-+\u2212\u2013]?) ?(\d*)(?:\.(\d*)|,(\d{0,2}))?$/.exec(tidy(typed.toLowerCase().replace(unit, "")));
  if (!parts || !(parts[2] || parts[3] || parts[4])) return null;
  var fraction = (parts[3] || parts[4] || "").replace(/0+$/, "");
  if (fraction.length > 4) return null;
  var amount = Number(parts[2]) * ONE + Number((fraction + "0000").slice(0, 4));
  return parts[1] && parts[1] !== "+" ? 0 - amount : amount;
}

function whole(typed, low, high) {
  var amount = typed === "" ? null : decimal(typed, /%$/);
  return amount !== null && amount % ONE === 0 && amount >= low * ONE && amount <= high * ONE ? amount / ONE : null;
}

function pounds(typed) {
  var amount = decimal(typed, /(lbs?\.?|pounds?)$/);
  return amount !== null && amount >= 0 && amount <= 100000 * ONE ? amount : null;
}

function rolls(typed) {
  var all = typed.split(/[ ,.;+\/]/).filter(Boolean).map(function (word) { return whole(word, 1, rules.HitDie); });
  return all.length > 0 && all.length <= 100 && all.indexOf(null) < 0 ? all : null;
}

function listed(things, label) {
  if (!things.byLabel) {
    things.byLabel = {};
    things.slice().reverse().forEach(function (thing) { things.byLabel["=" + loosely(thing.Label)] = thing; });
  }
  return things.byLabel["=" + loosely(label)];
}

// ---- The sheet

// A Sheet reads and writes a document's boxes for one recalculation. `changed` names the box that caused it, if the viewer tells.
function Sheet(doc, changed) { this.doc = doc; this.changed = changed; this.texts = {}; this.warnings = []; }

var fields = {}; // a viewer is slow to find a field, so each is found once

Sheet.prototype.field = function (name) {
  if (!fields.hasOwnProperty("=" + name)) {
    var field = this.doc.getField(name);
    fields["=" + name] = field && field.name === name ? field : null;
  }
  return fields["=" + name];
};

// A field's value may have been made a number, but it is all that MuPDF offers.
function contents(field) {
  var text = field.valueAsString;
  return text === undefined ? field.value : text;
}

Sheet.prototype.record = function () { return JSON.parse(contents(this.field("overcrit"))); };

Sheet.prototype.text = function (name) {
  var key = "=" + name;
  if (!(key in this.texts)) this.texts[key] = this.field(name) ? tidy(contents(this.field(name))) : "";
  return this.texts[key];
};

// Writing a box redraws it, so one that is right is left alone.
Sheet.prototype.show = function (name, value) {
  if (this.field(name) && this.text(name) !== value) this.field(name).value = this.texts["=" + name] = value;
};

Sheet.prototype.rows = function (kind, suffix) {
  var names = [];
  for (var n = 1; this.field(kind + n + (suffix || "")); n++) names.push(kind + n);
  return names;
};

Sheet.prototype.warn = function (warning) { this.warnings.push(warning); };

Sheet.prototype.whole = function (name, caption, low, high) {
  var n = whole(this.text(name), low, high);
  if (n === null && this.text(name)) this.warn(caption + " must be a whole number from " + figure(low) + " to " + high + ".");
  return n;
};

// A one-off that came with the sheet gets its figures back when it is chosen again.
Sheet.prototype.restore = function (name) {
  if (this.changed !== name) return;
  var own = this.record().Own || {}, boxes = own[name];
  if (!boxes || boxes[name] !== this.text(name)) return;
  for (var box in boxes) this.show(box, boxes[box]);
};

// ---- The sums

function bonusOf(score) { return score === null ? null : Math.floor((score - rules.AverageScore) / rules.PointsPerBonus); }

// scores returns the scores that the formulas need, by role.
function scores(sheet) {
  var byRole = {};
  rules.Abilities.forEach(function (ability) {
    var score = sheet.whole(ability.Key, ability.Name, rules.MinScore, rules.MaxScore), bonus = bonusOf(score);
    sheet.show("d20_" + ability.Key, signed(bonus));
    sheet.show("d100_" + ability.Key, signed(bonus === null ? null : bonus * rules.PercentPerBonus));
    byRole[ability.Role] = { name: ability.Name, score: score, bonus: bonus };
  });
  return byRole;
}

// Where spaceRolls has not run, "7,1" and "7,10" may both arrive as the number 7.1, so two rolls that could be either are asked for again.
function hitDice(sheet) {
  var typed = sheet.text("hit_dice"), pair = /^\d+\.([1-9]\d*)$/.exec(typed), unsure = pair && pair[1] * 10 <= rules.HitDie;
  var dice = unsure ? null : rolls(typed);
  if (typed && !dice) sheet.warn("Hit dice are rolls from 1 to " + rules.HitDie + ", with a comma and a space between.");
  return dice;
}

function hitPoints(sheet, constitution) {
  var dice = hitDice(sheet), hp = sheet.whole("hit_points", "Fixed HP", 1, 10000), working = hp === null ? "" : "as stated";
  if (dice && (sheet.changed ? sheet.changed === "hit_dice" : !sheet.record().Level)) sheet.show("level", figure(dice.length));
  if (hp === null && dice && constitution.score !== null) {
    hp = rounded(rules.ConstitutionShare * constitution.score);
    working = figure(hp);
    dice.forEach(function (roll) {
      var gained = Math.max(roll + constitution.bonus, rules.MinHitPointsPerLevel);
      working += " + (" + roll + term(constitution.bonus) + (gained === roll + constitution.bonus ? "" : " \u2192 " + gained) + ")";
      hp += gained;
    });
  }
  sheet.show("hp", figure(hp));
  sheet.show("hp_full", figure(hp));
  sheet.show("hp_working", working);
  sheet.show("cr", figure(hp));
  sheet.show("cr_working", hp === null ? "" : "full hit points");
  return hp;
}

// armour returns the weight worn. Until the sheet is begun, a location with no armour stays empty.
function armour(sheet, begun) {
  return rules.Locations.reduce(function (total, location, i) {
    var key = location.Key, label = sheet.text("armour_" + key), kind = listed(rules.Armour, label || rules.Bare), ac, weight;
    if (kind) {
      ac = label || begun ? kind.AC : null;
      weight = kind.Weights[i];
      sheet.show("ac_" + key, figure(ac));
      sheet.show("weight_" + key, printed(ac === null ? null : weight));
    } else {
      sheet.restore("armour_" + key);
      ac = whole(sheet.text("ac_" + key), 1, 10);
      weight = pounds(sheet.text("weight_" + key));
    }
    if (!kind && (ac === null || weight === null)) {
      sheet.warn(location.Name + ": \u201c" + label + "\u201d needs an AC from 1 to 10 and a weight.");
      ac = null;
      weight = listed(rules.Armour, rules.Bare).Weights[i];
    }
    sheet.show("figure_1_" + key, figure(ac));
    sheet.show("figure_2_" + key, figure(ac));
    return total + weight;
  }, 0);
}

// weaponIn returns the weapon in a row, or null.
function weaponIn(sheet, row) {
  var label = sheet.text(row), weapon = listed(rules.Weapons, label);
  if (weapon || !label && sheet.changed === row) {
    sheet.show(row + "_hands", !weapon ? "" : weapon.TwoHanded ? "2" : "1");
    sheet.show(row + "_weight", printed(weapon ? weapon.Weight : null));
    sheet.show(row + "_to_hit", signed(weapon ? weapon.ToHit || 0 : null));
    sheet.show(row + "_modifier", signed(weapon ? weapon.Damage || 0 : null));
  }
  if (weapon || !label) return weapon || null;
  sheet.restore(row);
  var hands = whole(sheet.text(row + "_hands") || "1", 1, 2), toHit = whole(sheet.text(row + "_to_hit") || "0", -1000, 1000);
  weapon = { Weight: pounds(sheet.text(row + "_weight")), Damage: whole(sheet.text(row + "_modifier") || "0", -1000, 1000), TwoHanded: hands === 2 };
  if ([hands, toHit, weapon.Weight, weapon.Damage].indexOf(null) < 0) return weapon;
  sheet.warn("\u201c" + label + "\u201d needs a weight, 1 or 2 hands, and whole numbers for its modifiers.");
  return null;
}

function countIn(sheet, row) { return sheet.text(row + "_count") ? sheet.whole(row + "_count", "A count", 1, 10000) : 1; }

// damage multiplies a Strength bonus for two hands, but never a penalty.
function damage(weapon, bonus) {
  var plus = (weapon.Damage || 0) + (weapon.TwoHanded && bonus > 0 ? rounded(rules.TwoHandedMultiplier * bonus) : bonus);
  return rules.DamageDie + (plus === 0 ? "" : term(plus));
}

function weapons(sheet, strength) {
  return sheet.rows("weapon_").reduce(function (total, row) {
    var weapon = weaponIn(sheet, row), count = countIn(sheet, row);
    sheet.show(row + "_damage", weapon && strength.bonus !== null ? damage(weapon, strength.bonus) : "");
    return weapon && count ? total + weapon.Weight * count : total;
  }, 0);
}

function gear(sheet) {
  return sheet.rows("gear_").reduce(function (total, row) {
    var name = sheet.text(row), stock = name && listed(rules.Gear, name), count = countIn(sheet, row);
    if (stock && (sheet.changed === row || !sheet.text(row + "_weight"))) sheet.show(row + "_weight", printed(stock.Weight));
    if (!name && sheet.changed === row) ["_count", "_weight"].forEach(function (box) { sheet.show(row + box, ""); });
    var typed = sheet.text(row + "_weight"), weight = typed ? pounds(typed) : 0;
    if (weight === null) sheet.warn("\u201c" + typed + "\u201d is not a weight in pounds, such as 1.5.");
    else if (typed && !name) sheet.warn("The gear that weighs " + printed(weight) + " lb needs a name.");
    return name && weight && count ? total + weight * count : total;
  }, 0);
}

function penaltyWorking(load, allowance) {
  var allowed = printed(allowance) + " lb", over = load - allowance;
  return printed(load) + " lb " + MINUS + " " + (allowance < 0 ? "(" + allowed + ")" : allowed) +
    (over < 0 ? ", at least 0" : over % ONE !== 0 ? ", rounded" : "");
}

// burden returns CP.
function burden(sheet, strength) {
  var known = strength.score !== null, worn = armour(sheet, known), wielded = weapons(sheet, strength), packed = gear(sheet);
  var load = worn + wielded + packed, loaded = known || load > 0;
  var allowance = known ? rules.BaseAllowance + rules.AllowancePerStrengthBonus * strength.bonus : null;
  var cp = known ? Math.max(0, rounded(load - allowance)) : null, light = Math.max(0, rounded(load - packed - allowance));
  sheet.show("load", loaded ? printed(load) : "");
  sheet.show("load_armour", printed(loaded ? worn : null));
  sheet.show("load_weapons", printed(loaded ? wielded : null));
  sheet.show("load_gear", printed(loaded ? packed : null));
  sheet.show("load_working", loaded ? printed(worn) + " armour + " + printed(wielded) + " weapons + " + printed(packed) + " gear" : "");
  sheet.show("allowance", printed(allowance));
  sheet.show("allowance_working", known ? printed(rules.BaseAllowance) + term(strength.bonus) + " \u00d7 " + printed(rules.AllowancePerStrengthBonus) : "");
  sheet.show("cp", figure(cp));
  sheet.show("cp_working", known ? penaltyWorking(load, allowance) : "");
  sheet.show("cp_without_gear", known && light !== cp ? figure(light) : "");
  return cp;
}

// stanceFault says why a stance is not allowed, or returns "".
function stanceFault(offence, defence, pool) {
  var step = rules.DexterityStep;
  if (offence === null || defence === null) return "Not allowed: use whole numbers, 0 or more.";
  if (offence % step || defence % step) return "Not allowed: split the pool in steps of " + step + ".";
  if (pool !== null && offence + defence > pool) return "Not allowed: that spends " + (offence + defence) + " of a pool of " + pool + ".";
  return "";
}

function stances(sheet, dexterity, cr, cp) {
  var bonus = dexterity.bonus * rules.PercentPerBonus, penalty = Math.max(-bonus, 0);
  var pool = dexterity.score === null ? null : Math.max(bonus, 0);
  function outcome(attackBox, cpBox, offence, defence) {
    sheet.show(attackBox, offence === null || cr === null ? "" : figure(cr + offence));
    sheet.show(cpBox, offence === null || cp === null ? "" : figure(cp + penalty - defence));
  }
  var offence = whole(sheet.text("offence") || "0", 0, 10000), defence = whole(sheet.text("defence") || "0", 0, 10000);
  var fault = stanceFault(offence, defence, pool);
  sheet.show("dexterity_pool", figure(pool));
  sheet.show("stance_note", fault || (penalty ? "Low " + dexterity.name + " adds " + penalty + " to CP, counted above." : ""));
  outcome("attack", "defended_cp", fault || pool === null ? null : offence, defence);

  var columns = sheet.rows("split_", "_offence"), steps = pool === null ? -1 : Math.floor(pool / rules.DexterityStep);
  columns.forEach(function (column, i) {
    var shielded = Math.floor(i * Math.max(steps, columns.length - 1) / (columns.length - 1));
    var spent = i > steps ? null : (steps - shielded) * rules.DexterityStep;
    sheet.show(column + "_offence", figure(spent));
    sheet.show(column + "_defence", figure(spent === null ? null : shielded * rules.DexterityStep));
    outcome(column + "_attack", column + "_cp", spent, shielded * rules.DexterityStep);
  });
}

// ---- What the viewer calls

// A page's code names what was printed on it, so it goes once anything is changed.
function markEdited(doc) {
  var sheet = new Sheet(doc);
  sheet.rows("code_").forEach(function (code) { sheet.show(code, "edited"); });
}

// spaceRolls puts a space after each comma in the hit dice, before pdf.js can take "7,10" for a number.
function spaceRolls(event) { event.value = String(event.value).replace(/(\d)[,.](?=\d)/g, "$1, "); }

// A viewer saves the notice as it stands, and the copy may be opened on a phone. So once
// there is a change to save, the notice comes back, in words that are true in any viewer.
function rewordNotice(sheet) {
  var words = "The sums update in Chrome or Firefox on a computer. On most phones they will not: there, type over them.";
  if (!sheet.field("notice") || sheet.text("notice") === words) return;
  sheet.show("notice", words);
  sheet.field("notice").display = display.noPrint;
}

// recalculate does every sum. It is the calculation of just one field, so it runs once for each change.
function recalculate(doc, event) {
  var sheet = new Sheet(doc, event.source ? event.source.name : ""), by = scores(sheet);
  stances(sheet, by.dexterity, hitPoints(sheet, by.constitution), burden(sheet, by.strength));
  sheet.whole("level", "Level", 1, 100);
  sheet.whole("current_hp", "HP now", -10000, 10000);
  sheet.whole("stunned", "Rounds stunned", 0, 10000);
  sheet.show("warning", sheet.warnings.length ? "Not counted. " + sheet.warnings.slice(0, 2).join(" ") : "");
  for (var page = 2; sheet.field("name_" + page); page++) sheet.show("name_" + page, sheet.text("name"));
  rewordNotice(sheet);
  markEdited(doc);
}

// Where this runs, the notice that the sums will not update is untrue.
if (this.getField("notice")) this.getField("notice").display = display.hidden;
