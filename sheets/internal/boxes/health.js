// Levels and hit points, which the sheets of every system read alike, as Reader.Health and Reader.CurrentHP do.

// readHealth returns the hit dice, the fixed hit points and the level. The level counts the dice, unless the player has typed another.
/** @param {Sheet} sheet @param {number} sides */
function readHealth(sheet, sides) {
  var typed = sheet.text("hit_dice"), dice = rolls(typed, sides);
  var fixed = sheet.whole("hit_points", say("form.fixed_hp"), 1, data.Limits.HitPoints, "hit_dice");
  if (typed && !dice) sheet.refuse("hit_dice", say("form.hit_dice"), say("form.needs_rolls", { sides: figure(sides) }));
  if (dice && (!sheet.text("level") || sheet.text("level") === sheet.text("seen_level"))) sheet.show("level", figure(dice.length));
  var level = sheet.whole("level", say("form.level"), 1, data.Limits.Level);
  if (dice) sheet.show("seen_level", level === dice.length ? sheet.text("level") : "");
  if (dice && level !== null && level !== dice.length && fixed === null) sheet.note("level", count("form.level_needs_dice", level));
  return { dice: dice, fixed: fixed, level: level };
}

// fullHitPoints returns the fixed hit points, or else those that were rolled, and says when the dice are passed over.
/** @param {Sheet} sheet @param {number | null} fixed @param {number | null} rolled */
function fullHitPoints(sheet, fixed, rolled) {
  if (fixed !== null && rolled !== null && fixed !== rolled) sheet.note("hit_dice", say("form.fixed_wins", { rolled: figure(rolled) }));
  return fixed === null ? rolled : fixed;
}

// readCurrentHP takes a sum, or a change such as -14 to what the box held before, and writes the result there.
/** @param {Sheet} sheet @param {number | null} full @param {number} least */
function readCurrentHP(sheet, full, least) {
  var most = data.Limits.HitPoints, typed = sheet.text("current_hp"), seen = sheet.text("seen_current_hp"), now = sum(typed, most);
  if (now !== null && typed !== seen && /^[-+\u2212\u2013]/.test(typed)) {
    var before = whole(seen, -most, most);
    if (before === null) before = full;
    now = before === null ? null : Math.min(before + now, full === null ? Infinity : Math.max(full, before));
  }
  sheet.note("current_hp", "");
  if (typed && (now === null || now > most)) {
    sheet.refuse("current_hp", say("form.current_hp"), say("form.needs_hit_points"));
    return null;
  }
  if (now !== null) now = Math.max(now, least);
  sheet.show("current_hp", figure(now));
  sheet.show("seen_current_hp", figure(now));
  if (now !== null && full !== null && now > full) sheet.note("current_hp", say("form.above_full", { full: figure(full) }));
  return now;
}

// changeHP is for a button: it adds to the hit points now, as if the change had been typed. The next recalculation reads it.
/** @param {Sheet} sheet @param {number} change */
function changeHP(sheet, change) { if (change) sheet.show("current_hp", (change < 0 ? "-" : "+") + Math.abs(change)); }

// The actions of the web sheet's buttons for damage and healing, which take their amount from the box beside them.
/** @param {number} sign */
function woundAction(sign) {
  return /** @param {Sheet} sheet */ function (sheet) {
    var amount = sum(sheet.text("wound").replace(/^[-+\u2212]/, ""), data.Limits.HitPoints);
    if (amount === null) return;
    changeHP(sheet, sign * Math.max(0, amount));
    sheet.show("wound", "");
  };
}
