package d20form

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/boxes"
)

// longestWorking is the most characters of the hit points' sum that its tile holds in every viewer.
const longestWorking = 42

// Fill returns the value of each box for a character, or for a blank sheet if c is nil. A box that is left out holds its Usual value.
// The notes are whole, in the box notes.
func (f *Form) Fill(c *d20.Character) boxes.Values {
	v, figures := boxes.Values{}, boxes.Values{}
	r := &record{Record: boxes.Record{Format: format, System: System}, catalog: f.catalog}
	profile := cmp.Or(rules.Member{D20: c}, rules.MemberOf(rules.Person{System: System})).Profile(f.campaign)
	if c == nil {
		f.fillTracks(figures, &d20.Character{})
	} else {
		person := rules.Member{D20: c}.Person()
		v.FillPerson(r, person)
		v.FillHealth(r, person)
		f.fillInputs(v, c)
		r.Idle = f.fillCounts(v, c)
		f.fillTracks(figures, c)
		figures.FillStats(profile.Stats)
		f.fillFigures(figures, c)
	}
	f.own.Fill(v, figures, &r.Record, profile)
	v.Seal(f.words, r, figures)
	return v
}

func (f *Form) fillInputs(v boxes.Values, c *d20.Character) {
	v["class"], v["armour"], v["armour_look"] = labelOf(f.Classes, c.Class.ID), labelOf(f.Armour, c.Armour.ID), c.ArmourLook
	if c.Shield {
		v["shield"] = boxes.Ticked
	}
	for _, ability := range f.Abilities {
		v[ability.Key] = boxes.Unless(0, c.Scores[ability.ID])
	}
	for _, save := range f.Saves {
		v[save.Key] = boxes.Unless(0, c.Saves[save.ID])
	}
	for i, weapon := range c.Weapons {
		row := boxes.Numbered("weapon", i+1)
		v[row], v[row+"_size"] = weapon.Name, labelOf(f.Sizes, weapon.Size.ID)
		v[boxes.SeenName(row)] = boxes.Tidy(weapon.Name)
		v[row+"_type"] = strings.Join(boxes.Map(weapon.Tricks, func(t d20.Trick) string { return labelOf(f.Types, t.ID) }), " + ")
		v[row+"_to_hit_bonus"], v[row+"_damage_bonus"] = bonus(weapon.ToHit), bonus(weapon.Damage)
	}
	for i, item := range c.Gear {
		v[boxes.Numbered("gear", i+1)] = item
	}
}

// bonus writes a weapon's own bonus, which is seldom anything.
func bonus(n int) string {
	if n == 0 {
		return ""
	}
	return rules.Signed(n)
}

// fillCounts fills the boxes of the rules that can be dropped, and returns the values of those that are.
func (f *Form) fillCounts(v boxes.Values, c *d20.Character) map[string]int {
	idle := map[string]int{}
	fill := func(inForce bool, box string, n int) {
		if inForce {
			v[box] = boxes.Unless(0, n)
		} else if n != 0 {
			idle[box] = n
		}
	}
	fill(f.hasDeathCrits, "pain", c.Pain)
	fill(f.hasDeathCrits, "bleed", c.Bleed)
	fill(f.hasNotches, "armour_notches", c.ArmourNotches)
	fill(f.hasNotches, "spare_notches", c.SpareNotches)
	for i, weapon := range c.Weapons {
		fill(f.hasNotches, boxes.Numbered("weapon", i+1)+"_quality", weapon.Quality)
		fill(f.hasNotches, boxes.Numbered("weapon", i+1)+"_notches", weapon.Notches)
	}
	return idle
}

// fillTracks fills what a sheet shows even when it is blank.
func (f *Form) fillTracks(v boxes.Values, c *d20.Character) {
	if f.hasDeathCrits {
		v["pain_track"], v["bleed_track"] = track(c.Pain, woundTrack), track(c.Bleed, woundTrack)
		v["death_roll"] = f.deathRoll(c.Pain + c.Bleed)
	}
	if !f.hasNotches {
		return
	}
	v["armour_notches_track"], v["spare_notches_track"] = track(c.ArmourNotches, armourTrack), track(c.SpareNotches, f.spareTrack())
	for i, weapon := range c.Weapons {
		v[boxes.Numbered("weapon", i+1)+"_notches_track"] = track(weapon.Notches, weaponTrack)
	}
}

// deathRolls returns the Death Crit roll for no points of Pain and Bleed, for one, and for more, with {n} for how many.
// Where all the dice are alike they are counted together, as {all}.
func (f *Form) deathRolls() [3]string {
	w, dice, each := f.words, f.words.Dice(f.system.DeathDice), f.system.DeathDicePerPoint
	plain := func(dice string) string { return w.Say("d20sheet.hurt.death_roll", "dice", dice) }
	several := "{n} × (" + w.Dice(each) + ")"
	if each == (rules.Dice{Count: 1, Sides: each.Sides}) {
		if each == f.system.DeathDice {
			return [3]string{plain(dice), plain("{all}" + dice), plain("{all}" + dice)}
		}
		several = "{n}" + w.Dice(each)
	}
	hurt := func(more string) string { return w.Say("d20sheet.hurt.death_roll_hurt", "dice", dice, "more", more) }
	return [3]string{plain(dice), hurt(w.Dice(each)), hurt(several)}
}

func (f *Form) deathRoll(points int) string {
	return strings.NewReplacer("{n}", rules.Figure(points), "{all}", rules.Figure(points+1)).Replace(f.deathRolls()[min(points, 2)])
}

func (f *Form) fillFigures(v boxes.Values, c *d20.Character) {
	w, stats := f.words, f.system.Stats(c, f.words)
	for i, score := range stats.Abilities {
		if score.Score != 0 {
			v["modifier_"+f.Abilities[i].Key] = rules.Signed(score.Modifier)
		}
	}
	v["hp_full"] = v["hp"]
	if c.HitPoints == 0 && !f.own.Replaces("hp") && utf8.RuneCountInString(stats.Working.HP) > longestWorking {
		v["hp_working"] = w.Say("d20form.long_sum", "n", rules.Figure(len(c.HitDice)))
	}
	v["trained"], v["class_notes"] = f.trained(c.Class), c.Class.Notes
	for i, strike := range stats.Weapons {
		row := boxes.Numbered("weapon", i+1)
		v[row+"_to_hit"], v[row+"_damage"] = rules.Signed(strike.ToHit), strike.Damage
		if f.hasNotches {
			v[row+"_notch_on"] = cmp.Or(strike.NotchOn, w.Say("chart.never"))
			v[row+"_breaks_on"] = cmp.Or(strike.BreaksOn, w.Say("d20sheet.weapons.not_yet"))
		}
		weapon := c.Weapons[i]
		if weapon.Missile && v["missile"] == "" || !weapon.Missile && v["melee"] == "" { // a GM's formula may leave it unknown
			v[row+"_to_hit"] = ""
		}
		v[row+"_trick"] = boxes.Tidy(strings.Join(append(boxes.Map(weapon.Tricks, f.trick), f.sizeNote(weapon.Size, weapon.Missile)), " "))
	}
}

func (f *Form) trained(class d20.Class) string {
	if class.Trained {
		return f.words.Say("d20sheet.class.yes")
	}
	return f.words.Say("d20sheet.class.no")
}

func (f *Form) trick(t d20.Trick) string {
	return boxes.Tidy(f.words.Say("d20sheet.weapons.trick", "type", t.Name, "text", t.Text.String()))
}

// sizeNote says what a weapon's size means, beyond its die.
func (f *Form) sizeNote(size d20.Size, missile bool) (note string) {
	w, ranges := f.words, f.system.Ranges
	if missile {
		note = w.Say("d20sheet.weapons.ranges", "short", rules.Figure(ranges[0].Feet), "beyond_short", rules.Signed(ranges[0].Beyond),
			"long", rules.Figure(ranges[1].Feet), "beyond_long", rules.Signed(ranges[1].Beyond))
	}
	if size.TwoHanded {
		note += " " + w.Say("d20sheet.weapons.two_hands")
	}
	return boxes.Tidy(note)
}
