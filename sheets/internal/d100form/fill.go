package d100form

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// A sheet has room for this many splits of the Dexterity pool. A pool with still more shows an even spread of them.
const leastSplits, mostSplits = 6, 11

// longestWorking is the most characters of the hit points' sum that its tile holds in every viewer.
const longestWorking = 44

// Fill returns the value of each box for a character, or for a blank sheet if c is nil. A box that is
// left out is empty, but all of split_1_offence and so on are there. The notes are whole, in the box notes.
func (f *Form) Fill(c *rules.Character) boxes.Values {
	v, figures, r := boxes.Values{}, boxes.Values{}, &record{Record: boxes.Record{Format: format}, Catalog: f.Catalog}
	var splits []rules.Split
	profile := cmp.Or(rules.Member{D100: c}, rules.MemberOf(rules.Person{System: System})).Profile(f.campaign)
	if c != nil {
		stats := f.system.Stats(c)
		person := rules.Member{D100: c}.Person()
		v.FillPerson(r, person)
		v["class"], r.Idle = c.Class, f.fillPlay(v, c)
		v.FillHealth(r, person)
		for i, ability := range f.Abilities {
			if score := stats.Abilities[i]; score.Score != 0 {
				v[ability.Key] = rules.Figure(score.Score)
				figures["d20_"+ability.Key], figures["d100_"+ability.Key] = rules.Signed(score.D20Bonus), rules.Signed(score.D100Bonus)
			}
		}
		f.fillBelongings(v, c)
		figures.FillStats(profile.Stats)
		f.fillFigures(figures, c, stats)
		splits = stats.Splits
	}
	if f.HasStance {
		fillSplits(figures, splits)
	}
	f.own.Fill(v, figures, &r.Record, profile)
	v.Seal(f.words, r, figures)
	return v
}

// fillPlay fills the boxes of the rules that can be dropped, and returns the values of those that are.
func (f *Form) fillPlay(v boxes.Values, c *rules.Character) map[string]int {
	idle := map[string]int{}
	if f.HasStun {
		v["stunned"] = boxes.Unless(0, c.Stunned)
	} else {
		idle["stunned"] = c.Stunned
	}
	if f.HasStance {
		v["offence"], v["defence"] = rules.Figure(c.Stance.Offence), rules.Figure(c.Stance.Defence)
	} else {
		idle["offence"], idle["defence"] = c.Stance.Offence, c.Stance.Defence
	}
	return idle
}

func indexOf(listings []boxes.Listing, id string) int {
	return slices.IndexFunc(listings, func(l boxes.Listing) bool { return l.ID == id })
}

func (f *Form) bareLabel() string { return f.Armour[indexOf(f.Armour, f.system.Bare.ID)].Key }

func (f *Form) fillBelongings(v boxes.Values, c *rules.Character) {
	s := f.system
	for _, location := range f.Locations {
		piece, worn := c.Armour[location.ID]
		if !worn {
			piece = s.Bare.On(location.ID)
		}
		row := f.lists.armourRow(location.Key, func(i int) []int64 { return pieceFigures(s.Armour[i].On(location.ID)) })
		row.Implied = f.bareLabel()
		v.FillThing(f.words, row, boxes.Thing{Index: indexOf(f.Armour, piece.ID), Name: piece.Name, Figures: pieceFigures(piece)})
	}
	for i, weapon := range c.Weapons {
		row := f.lists.weaponRow(boxes.Numbered("weapon", i+1), func(i int) []int64 { return weaponFigures(s.Weapons[i]) })
		v.FillThing(f.words, row, boxes.Thing{
			Index: indexOf(f.Weapons, weapon.ID), Name: weapon.Name, Figures: weaponFigures(weapon), Count: weapon.Count,
		})
	}
	for i, item := range c.Gear {
		row := f.lists.gearRow(boxes.Numbered("gear", i+1), func(i int) []int64 { return itemFigures(s.Gear[i]) })
		v.FillThing(f.words, row, boxes.Thing{
			Index: indexOf(f.Items, item.ID), Name: item.Name, Figures: itemFigures(item), Count: item.Count,
		})
	}
}

func (f *Form) fillFigures(v boxes.Values, c *rules.Character, stats rules.Stats) {
	s, w := f.system, f.words
	v["hp_full"] = v["hp"]
	if c.HitPoints == 0 && !f.own.Replaces("hp") && utf8.RuneCountInString(stats.Working.HP) > longestWorking {
		start := (s.ConstitutionShare * rules.Decimal(c.Scores[s.Constitution.ID])).Round()
		v["hp_working"] = w.Say("form.long_sum",
			"start", rules.Figure(start), "gained", rules.Figure(stats.HP-start), "n", rules.Figure(len(c.HitDice)))
	}
	v["load_armour"], v["load_weapons"] = w.Decimal(stats.ArmourWeight), w.Decimal(stats.WeaponWeight)
	v["load_gear"] = w.Decimal(stats.GearWeight)
	if v["cp_without_gear"] == v["cp"] {
		v["cp_without_gear"] = ""
	}
	if stats.Penalty > 0 {
		v["stance_note"] = w.Say("form.stance.clumsy", "dexterity", s.Dexterity.Name, "n", rules.Figure(stats.Penalty))
	}
	for i, strike := range stats.Weapons {
		v[boxes.Numbered("weapon", i+1)+"_damage"] = w.Dice(s.DamageDie.Add(strike.DamageBonus))
	}
}

func fillSplits(v boxes.Values, splits []rules.Split) {
	slots := slotsFor(len(splits))
	for i := range slots {
		column := boxes.Numbered("split", i+1)
		v[column+"_offence"] = ""
		if i >= len(splits) {
			continue
		}
		split := splits[i*(max(len(splits), slots)-1)/(slots-1)]
		v[column+"_offence"], v[column+"_defence"] = rules.Figure(split.Offence), rules.Figure(split.Defence)
		if v["cr"] != "" { // a GM's formula may leave either unknown
			v[column+"_attack"] = rules.Figure(split.Attack)
		}
		if v["cp"] != "" {
			v[column+"_cp"] = rules.Figure(split.DefendedCP)
		}
	}
}

func slotsFor(splits int) int { return min(max(splits, leastSplits), mostSplits) }
