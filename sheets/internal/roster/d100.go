package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

var percentile = rules.Dice{Count: 1, Sides: 100}

// D100 returns what that system says on the GM's pages.
func D100(l *look.Look) Game { return d100Game{l, l.Campaign.D100} }

type d100Game struct {
	*look.Look
	system *rules.D100
}

func (g d100Game) subtitle(members int) string {
	if members > mostInGrid {
		return g.Words.Count(g.byStance("roster.subtitle_large"), members, "die", g.Words.Dice(percentile))
	}
	return g.Words.Say(g.byStance("roster.subtitle"))
}

func (g d100Game) has(rule string) bool { return !slices.Contains(g.system.Without, rule) }

// byStance returns the key of a phrase that speaks of stances, or of its twin if the rules have none.
func (g d100Game) byStance(key string) string {
	if g.has("stance") {
		return key
	}
	return key + "_no_stance"
}

func (g d100Game) icon() *layout.Frame    { return art.Armour(look.IconSize, g.Palette) }
func (g d100Game) attackRoll() attackRoll { return g }
func (g d100Game) standIns() []opponent   { return nil }

func (g d100Game) tracked() string {
	if !g.has("stun") {
		return ""
	}
	return g.Words.Say("roster.tracker.stunned")
}

func (g d100Game) cards(party []rules.Member, labels *clipper) cardSet {
	return newDeck(g.Look, g.system.Locations, party, g.profile, labels)
}

func (g d100Game) profile(m rules.Member) profile {
	c, w, stats := m.D100, g.Words, g.system.Stats(m.D100)
	figures := m.Profile(g.Campaign)
	value := func(id string) string { return figures.Stat(id).Value }
	under := func(key, id string) string {
		if value(id) == "" { // a GM's formula leaves it unknown
			return ""
		}
		return w.Say(key, "n", value(id))
	}
	p := profile{name: c.Name, class: c.Class, player: c.Player, level: stats.Level, armour: stats.Armour, own: ownHeadlines(figures)}
	p.figures = []figure{
		{caption: w.Say("roster.hp"), value: value("hp"), under: w.Say("roster.full"), share: 0.14},
		hpNow(g.Look, c.CurrentHP, 0.19),
		{caption: w.Say("roster.cr"), value: value("cr"), under: under("roster.attack", "attack"), share: 0.2},
		{caption: w.Say("roster.cp"), value: value("cp"), under: under("roster.defended", "defended_cp"), share: 0.27},
		{
			caption: w.Say("roster.stance"), value: fmt.Sprintf("%d\u00a0/\u00a0%d", stats.Offence, stats.Defence),
			under: w.Say("roster.stance_parts"), share: 0.2, quiet: true,
		},
	}
	if !g.has("stance") {
		p.figures = p.figures[:len(p.figures)-1]
		p.figures[2].under, p.figures[3].under, p.figures[3].share = "", "", p.figures[2].share
	}
	if c.Stunned > 0 && g.has("stun") {
		p.state = w.Say("roster.stunned", "n", rules.Figure(c.Stunned))
	}
	for i, strike := range g.strikes(c) {
		if i < len(c.Weapons) && c.Weapons[i].Count > 1 {
			strike.Name = fmt.Sprintf("%d × %s", c.Weapons[i].Count, strike.Name)
		}
		p.weapons = append(p.weapons, weaponLine{strike.Name, rules.Signed(strike.ToHit), rules.Signed(strike.DamageBonus)})
	}
	return p
}

// strikes returns a character's weapons, or their bare hands.
func (g d100Game) strikes(c *rules.Character) []rules.Strike {
	if len(c.Weapons) == 0 {
		return []rules.Strike{g.system.Fighter(c).Strike}
	}
	return g.system.Stats(c).Weapons
}

func (g d100Game) factHeadings() []string {
	return []string{g.Words.Say("roster.hp"), g.Words.Say("roster.cr"), g.Words.Say("roster.cp"), g.Words.Say("roster.ac"), g.Words.Say("roster.damage")}
}

func (g d100Game) row(f rules.Fighter) opponent {
	all := slices.Sorted(maps.Values(f.AC))
	ac := rules.Figure(all[0])
	if worst := all[len(all)-1]; worst != all[0] {
		ac += "–" + rules.Figure(worst)
	}
	return opponent{name: f.Name, d100: f, facts: []string{rules.Figure(f.HP), rules.Figure(f.CR), rules.Figure(f.CP), ac, rules.Signed(f.Strike.DamageBonus)}}
}

func (g d100Game) member(m rules.Member) opponent { return g.row(g.system.Fighter(m.D100)) }

func (g d100Game) foe(f rules.Foe) (rows []opponent) {
	fighter := f.D100.Fighter()
	for i, strike := range g.system.CreatureStats(f.D100).Weapons {
		fighter.Strike = strike
		row := g.row(fighter)
		if len(f.D100.Attacks) > 1 {
			row.aside = strike.Name
		}
		if i > 0 {
			row.continued = true
			clear(row.facts[:len(row.facts)-1])
		} else if row.notes = f.D100.Notes; fighter.Hits > 1 {
			row.aside = strings.TrimSpace(row.aside + " " + g.Words.Count("roster.grid.needs_hits", fighter.Hits))
		}
		rows = append(rows, row)
	}
	return rows
}

func (g d100Game) hits(member, row opponent) string {
	target, _ := rules.Attack{Attacker: member.d100, Defender: row.d100}.Target()
	return rules.Figure(target)
}

func (g d100Game) isHit(member, row opponent) string { return g.hits(row, member) }

func (g d100Game) legend() layout.Text {
	places := map[string]string{"die": g.Words.Dice(percentile), "situations": g.situations()}
	return legend(g.Look, g.byStance("roster.grid.legend"), places)
}

// situations says what the first few of them add to the grid.
func (g d100Game) situations() string {
	const mostListed = 6
	w, situations := g.Words, g.system.Situations
	if len(situations) == 0 {
		return ""
	}
	var bonuses []string
	for _, situation := range situations[:min(len(situations), mostListed)] {
		key := "roster.grid.situation"
		if situation.NoDefence && g.has("stance") {
			key = "roster.grid.situation_no_defence"
		}
		bonuses = append(bonuses, w.Say(key, "name", w.Inline(situation.Name), "bonus", rules.Signed(situation.Bonus)))
	}
	if len(situations) > mostListed {
		bonuses = append(bonuses, w.Say("roster.grid.more_situations"))
	}
	return w.Say("roster.grid.situations", "situations", w.Series(bonuses))
}

// initiative also gives everyone's damage roll, and their AC at each location, since every hit needs both.
func (g d100Game) initiative(party []rules.Member, bands []rules.Band) (string, ledger) {
	const rollWidth, locationWidth = 46, 42
	w, s := g.Words, g.system
	order := ledger{columns: []ledgerColumn{{title: w.Say("encounter.roll"), width: rollWidth}, {title: w.Say("encounter.d100.damage_roll"), width: rollWidth}}}
	for _, location := range s.Locations {
		order.columns = append(order.columns, ledgerColumn{location.Name, location.Faces.Printed(percentile), locationWidth})
	}
	add := func(f rules.Fighter, bonus int) {
		row := []string{f.Name, w.Dice(s.InitiativeDie.Add(bonus)), w.Dice(s.DamageDie.Add(f.Strike.DamageBonus))}
		for _, location := range s.Locations {
			row = append(row, rules.Figure(f.AC[location.ID]))
		}
		order.rows = append(order.rows, row)
	}
	for _, m := range party {
		add(s.Fighter(m.D100), s.Bonus(m.D100.Scores[s.Dexterity.ID]))
	}
	for _, band := range bands {
		add(band.Foe.D100.Fighter(), band.Foe.D100.Initiative)
	}
	return w.Say(g.byStance("encounter.d100.initiative"), "die", w.Dice(percentile)), order
}

func (g d100Game) statBlock(band rules.Band) statBlock {
	w, c := g.Words, band.Foe.D100
	var attacks []string
	for _, strike := range g.system.CreatureStats(c).Weapons {
		target, damage := rules.Figure(c.CR+strike.ToHit), w.Dice(g.system.DamageDie.Add(strike.DamageBonus))
		attacks = append(attacks, w.Say("encounter.d100.attack", "name", strike.Name, "target", target, "damage", damage))
	}
	if c.Hits > 1 {
		attacks = append(attacks, w.Count("encounter.d100.hits", c.Hits))
	}
	figures := w.Say("encounter.d100.figures", "hp", rules.Figure(c.HP), "cr", rules.Figure(c.CR), "cp", rules.Figure(c.CP))
	return shortBlock(g.Look, band, c.HP, figures, strings.Join(attacks, " "), c.Notes)
}

func (g d100Game) conditions() (all []string) {
	for _, situation := range g.system.Situations {
		all = append(all, g.Words.Inline(situation.Name))
	}
	return all
}

func (g d100Game) damageChart(party []rules.Member, bands []rules.Band) *headedChart {
	note := g.Words.Say("encounter.d100.chart", "damage", rules.Figure(g.system.DamagePerStunRound))
	if !g.has("stun") {
		note = g.Words.Say("encounter.d100.chart_no_stun")
	}
	return &headedChart{g.Words.Say("encounter.d100.damage"), note, g.chartFor(party, bands)}
}

// chartFor has only the rolls that can come up in this fight, and the ACs that they can meet.
func (g d100Game) chartFor(party []rules.Member, bands []rules.Band) *rules.Chart {
	const mostRolls = 45
	var bonuses, worn []int
	add := func(f rules.Fighter, strikes []rules.Strike) {
		worn = slices.AppendSeq(worn, maps.Values(f.AC))
		for _, strike := range strikes {
			bonuses = append(bonuses, strike.DamageBonus)
		}
	}
	for _, m := range party {
		add(g.system.Fighter(m.D100), g.strikes(m.D100))
	}
	for _, band := range bands {
		add(band.Foe.D100.Fighter(), g.system.CreatureStats(band.Foe.D100).Weapons)
	}
	s := *g.system
	low, high := s.DamageDie.Add(slices.Min(bonuses)).Reach().Low, s.DamageDie.Add(slices.Max(bonuses)).Reach().High
	if len(party) == 0 {
		return rules.DamageChart(&s)
	}
	if high-low < mostRolls {
		s.Chart.From, s.Chart.To = low, high
	}
	chart := rules.DamageChart(&s)
	var rows [][]rules.Cell
	for i, row := range chart.Rows {
		if slices.Contains(worn, i+1) {
			rows = append(rows, row)
		}
	}
	chart.Rows = rows
	return chart
}
