package form

import (
	"fmt"
	"maps"
	"path/filepath"
	"strconv"
	"strings"

	"overcrit/rules"
)

// A sheet has room for this many splits of the Dexterity pool. A pool with still more shows an even spread of them.
const leastSplits, mostSplits = 6, 11

// Fill returns the value of each field for a character, or for a blank sheet if c is nil. A field that is
// left out is empty, but all of split_1_offence and so on are there. The notes are whole, in the field notes.
func (f *Form) Fill(c *rules.Character) map[string]string {
	v, r := values{}, record{Format: format, catalog: f.catalog}
	var splits []rules.Split
	if c != nil {
		stats := f.system.Stats(c)
		r.Level, r.ShownLevel, r.Unmatched, r.Own = c.Level, stats.Level, c.Unmatched, map[string]map[string]string{}
		v.fillPerson(c, stats)
		f.fillScores(v, stats)
		f.fillArmour(v, &r, c, stats)
		f.fillWeapons(v, &r, c, stats)
		v.fillGear(&r, c)
		f.fillFigures(v, stats)
		splits = stats.Splits
	}
	v.fillSplits(splits)
	r.Digest, r.Made = digest(v), maps.Clone(v)
	if c != nil && c.At.File != "" {
		r.File = filepath.Base(c.At.File)
	}
	v[recordField] = asJSON(r)
	return v
}

type values map[string]string

// unless returns n as a figure, or "" if it is the usual one.
func unless(usual, n int) string {
	if n == usual {
		return ""
	}
	return rules.Figure(n)
}

func (v values) fillPerson(c *rules.Character, stats rules.Stats) {
	v["name"], v["class"], v["player"], v["notes"] = c.Name, c.Class, c.Player, c.Notes
	v["level"], v["hit_points"], v["stunned"] = unless(0, stats.Level), unless(0, c.HitPoints), unless(0, c.Stunned)
	v["offence"], v["defence"] = rules.Figure(c.Stance.Offence), rules.Figure(c.Stance.Defence)
	if c.CurrentHP != nil {
		v["current_hp"] = rules.Figure(*c.CurrentHP)
	}
	dice := make([]string, len(c.HitDice))
	for i, roll := range c.HitDice {
		dice[i] = strconv.Itoa(roll)
	}
	v["hit_dice"] = strings.Join(dice, ", ")
}

func (f *Form) fillScores(v values, stats rules.Stats) {
	for i, field := range f.Abilities {
		if score := stats.Abilities[i]; score.Score != 0 {
			v[field], v["d20_"+field], v["d100_"+field] = rules.Figure(score.Score), rules.Signed(score.D20Bonus), rules.Signed(score.D100Bonus)
		}
	}
}

func (f *Form) fillArmour(v values, r *record, c *rules.Character, stats rules.Stats) {
	for i, cover := range stats.Armour {
		location, entry := f.Locations[i], f.system.Bare.Entry
		if piece, worn := c.Armour[cover.Location]; worn {
			entry = piece.Entry
		}
		v.fillChoice(r, "armour_"+location, entry, values{
			"armour_" + location: labelOf(f.catalog.Armour, entry),
			"ac_" + location:     rules.Figure(cover.AC), "weight_" + location: cover.Weight.Printed(),
		})
	}
}

func (f *Form) fillWeapons(v values, r *record, c *rules.Character, stats rules.Stats) {
	for i, weapon := range c.Weapons {
		row, hands := numbered("weapon", i+1), "1"
		if weapon.TwoHanded {
			hands = "2"
		}
		v.fillChoice(r, row, weapon.Entry, values{
			row: labelOf(f.catalog.Weapons, weapon.Entry), row + "_hands": hands, row + "_weight": weapon.Weight.Printed(),
			row + "_to_hit": rules.Signed(weapon.ToHit), row + "_modifier": rules.Signed(weapon.Damage),
		})
		v[row+"_count"] = unless(1, max(1, weapon.Count))
		v[row+"_damage"] = f.system.DamageDie.Add(stats.Weapons[i].DamageBonus).String()
	}
}

// fillChoice fills a drop-down and the boxes that follow from it.
func (v values) fillChoice(r *record, field string, entry rules.Entry, boxes values) {
	for name, value := range boxes {
		v[name] = value
	}
	if entry.ID == "" {
		r.Own[field] = boxes
	}
}

func (v values) fillGear(r *record, c *rules.Character) {
	for i, item := range c.Gear {
		row := numbered("gear", i+1)
		v[row], v[row+"_count"], v[row+"_weight"] = item.Name, unless(1, max(1, item.Count)), item.Weight.Printed()
		r.Gear = append(r.Gear, gearRow{item.ID, tidy(item.Name), v[row+"_weight"]})
	}
}

func (f *Form) fillFigures(v values, stats rules.Stats) {
	v["hp"], v["hp_full"], v["hp_working"] = rules.Figure(stats.HP), rules.Figure(stats.HP), stats.Working.HP
	v["cr"], v["cr_working"] = rules.Figure(stats.CR), stats.Working.CR
	v["load"], v["load_working"] = stats.Load.Printed(), stats.Working.Load
	v["load_armour"], v["load_weapons"], v["load_gear"] = stats.ArmourWeight.Printed(), stats.WeaponWeight.Printed(), stats.GearWeight.Printed()
	v["allowance"], v["allowance_working"] = stats.Allowance.Printed(), stats.Working.Allowance
	v["cp"], v["cp_working"] = rules.Figure(stats.CP), stats.Working.CP
	v["cp_without_gear"] = unless(stats.CP, stats.CPWithoutGear)
	v["dexterity_pool"], v["attack"], v["defended_cp"] = rules.Figure(stats.Pool), rules.Figure(stats.Attack), rules.Figure(stats.DefendedCP)
	if stats.Penalty > 0 {
		v["stance_note"] = fmt.Sprintf("Low %s adds %d to CP, counted above.", f.system.Dexterity.Name, stats.Penalty)
	}
}

func (v values) fillSplits(splits []rules.Split) {
	slots := min(max(len(splits), leastSplits), mostSplits)
	for i := range slots {
		column := numbered("split", i+1)
		v[column+"_offence"] = ""
		if i >= len(splits) {
			continue
		}
		split := splits[i*(max(len(splits), slots)-1)/(slots-1)]
		v[column+"_offence"], v[column+"_defence"] = rules.Figure(split.Offence), rules.Figure(split.Defence)
		v[column+"_attack"], v[column+"_cp"] = rules.Figure(split.Attack), rules.Figure(split.DefendedCP)
	}
}
