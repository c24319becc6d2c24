package d100

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
)

// A report is what "stats --json" prints.
type report struct {
	Stats
	System string  `json:"system"`
	Class  *string `json:"class,omitempty"`
}

// Profile lists a character's figures. A figure that is added here reaches every sheet, command and comparison.
func Profile(s *System, c *Character) character.Profile {
	stats := s.Stats(c)
	return character.WithFields(character.Profile{
		Heading: c.Name,
		Class:   c.Class,
		Level:   stats.Level,
		Stats:   slices.Concat(s.sums(stats), s.stanceStats(stats), s.belongings(stats, true), scoreStats(stats)),
		OneOffs: s.oneOffs(c),
		NextDie: s.HitDie,
		Gain:    character.Gain(max(c.Level, len(c.HitDice)), s.rolledWith(*c)),
		JSON:    character.JSONOf(report{stats, ID, &c.Class}),
	}, stats.Fields, follows)
}

// follows gives the figures that are blank while a formula's is unknown.
var follows = map[string][]string{
	"hp": {"hp"}, "cr": {"cr", "attack"}, "load": {"load"}, "allowance": {"allowance"},
	"cp": {"cp", "defended_cp"}, "cp_without_gear": {"cp_without_gear"},
}

// CreatureProfile lists a creature's figures.
func CreatureProfile(s *System, c *Creature) character.Profile {
	stats := s.CreatureStats(c)
	list := slices.DeleteFunc(s.sums(stats), func(stat character.Stat) bool { return stat.Weight })
	if stats.Hits > 1 {
		list = append(list, character.Stat{ID: "hits", Line: []string{"Hits", exact.Figure(stats.Hits), "all must land to roll damage once"}})
	}
	return character.Profile{
		Heading: c.Name,
		Stats:   append(list, s.belongings(stats, false)...),
		JSON:    character.JSONOf(report{stats, ID, nil}),
	}
}

func (s *System) sums(stats Stats) []character.Stat {
	w := s.words
	weight := func(id, title string, amount exact.Decimal, working string) character.Stat {
		return character.Stat{
			ID: id, Box: true, Label: w.Say("change.character." + id), Value: w.Decimal(amount), Working: working, Weight: true,
			Line: []string{title, w.Weight(amount), working},
		}
	}
	hp := whole("hp", "HP", w.Say("change.character.hp"), stats.HP, stats.Working.HP)
	cr := whole("cr", "CR", "", stats.CR, stats.Working.CR)
	cp := whole("cp", "CP", w.Say("change.character.cp"), stats.CP, stats.Working.CP)
	hp.Headline, cp.Headline = true, true
	if s.fields.Replaces("cr") != "" { // they are no longer one figure
		hp.Label, cr.Label = w.Say("roster.hp"), w.Say("roster.cr")
	}
	light := character.Stat{ID: "cp_without_gear", Box: true, Value: exact.Figure(stats.CPWithoutGear)}
	if stats.CPWithoutGear != stats.CP {
		light.Line = []string{"CP, pack dropped", light.Value, "without " + w.Weight(stats.GearWeight) + " of gear"}
	}
	return []character.Stat{
		hp, cr,
		weight("load", "Load", stats.Load, stats.Working.Load),
		weight("allowance", "Allowance", stats.Allowance, stats.Working.Allowance),
		cp, light,
	}
}

func whole(id, title, label string, n int, working string) character.Stat {
	value := exact.Figure(n)
	return character.Stat{ID: id, Box: true, Label: label, Value: value, Working: working, Line: []string{title, value, working}}
}

func (s *System) stanceStats(stats Stats) []character.Stat {
	if !s.usesStance() {
		return nil
	}
	explained := func(id, title, label string, n int, why string) character.Stat {
		stat := whole(id, title, s.words.Say(label), n, why)
		stat.Working = "" // which is in English, and has no box
		return stat
	}
	defended := fmt.Sprintf("CP %d − %d defence", stats.CP, stats.Defence)
	if stats.Penalty > 0 {
		defended = fmt.Sprintf("CP %d + %d for low %s", stats.CP, stats.Penalty, s.Dexterity.Name)
	}
	return []character.Stat{
		explained("dexterity_pool", s.Dexterity.Name+" pool", "change.character.pool", stats.Pool,
			fmt.Sprintf("%d offence, %d defence", stats.Offence, stats.Defence)),
		explained("attack", "Attack", "change.character.attack", stats.Attack, fmt.Sprintf("CR %d + %d offence", stats.CR, stats.Offence)),
		explained("defended_cp", "Defended CP", "change.character.defended_cp", stats.DefendedCP, defended),
	}
}

// belongings lists the AC at each location, and each weapon. A character's armour is worn, and so has a name and a weight.
func (s *System) belongings(stats Stats, worn bool) (list []character.Stat) {
	w := s.words
	for i, cover := range stats.Armour {
		location, ac := s.Locations[i].Name, exact.Figure(cover.AC)
		line := []string{location, "AC " + ac}
		if worn {
			line = append(line, cover.Name+", "+w.Weight(cover.Weight))
		}
		list = append(list, character.Stat{
			ID: "armour " + cover.Location, Label: w.Say("change.location_ac", "location", location), Value: ac, Line: line, Group: "armour",
		})
	}
	for _, strike := range stats.Weapons {
		id, toHit, damage := names.Fold(strike.Name), exact.Signed(strike.ToHit), w.Dice(s.DamageDie.Add(strike.DamageBonus))
		if listed, ok := s.index.weapons.Find(strike.Name); ok {
			id = listed.ID
		}
		list = append(list, character.Stat{
			ID: "weapon " + id, Label: strike.Name, Value: w.Say("change.character.weapon", "to_hit", toHit, "damage", damage),
			Line: []string{strike.Name, toHit + " to hit", damage + " damage"}, Group: "weapons",
		})
	}
	return list
}

func scoreStats(stats Stats) (list []character.Stat) {
	for _, score := range stats.Abilities {
		if score.Score != 0 {
			list = append(list, character.ScoreStat(score.ID, score.Name, score.Score, score.D20Bonus))
		}
	}
	return list
}

// oneOffs lets the GM catch a mistyped name, which a sheet took for a thing of the player's own.
func (s *System) oneOffs(c *Character) (found []string) {
	weight := func(amount exact.Decimal) string { return s.words.English().Weight(amount) }
	for _, location := range s.Locations {
		p, worn := c.Armour[location.ID]
		if worn && p.ID == "" && !slices.ContainsFunc(s.Armour, func(a Armour) bool { return a.Name == p.Name }) {
			found = append(found, fmt.Sprintf("%q (%s, AC %d, %s)", p.Name, location.ID, p.AC, weight(p.Weight)))
		}
	}
	for _, w := range c.Weapons {
		if w.ID == "" && !slices.ContainsFunc(s.Weapons, func(listed Weapon) bool { return listed.Name == w.Name }) {
			found = append(found, fmt.Sprintf("%q (to hit %s, damage %s, %s)",
				w.Name, exact.Signed(w.ToHit), exact.Signed(w.Damage), weight(w.Weight)))
		}
	}
	return found
}
