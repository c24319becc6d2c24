package roster

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// D20 returns what that system says on the GM's pages.
func D20(l *look.Look) Game { return d20Game{l, l.Campaign.D20} }

type d20Game struct {
	*look.Look
	system *rules.D20
}

// A d20Side is a character, or a creature with one of its attacks, as an attack roll sees it.
type d20Side struct {
	ac, acMissiles int
	// attack is the one that a row makes, and missile a character's bonus when shooting.
	attack  d20.Attack
	missile int
}

func (g d20Game) subtitle(int) string         { return g.Words.Say("roster.d20.subtitle") }
func (g d20Game) icon() *layout.Frame         { return art.Weapon(look.IconSize, g.Palette) }
func (g d20Game) locations() []rules.Location { return nil }
func (g d20Game) tracked() string             { return g.Words.Say("roster.d20.tracked") }
func (g d20Game) conditions() []string        { return g.Words.Choices("encounter.d20.conditions") }

func (g d20Game) damageChart([]rules.Member, []rules.Band) *headedChart { return nil }

func (g d20Game) profile(m rules.Member) profile {
	c, w, stats := m.D20, g.Words, g.system.Stats(m.D20, g.Words)
	figures := m.Profile(g.Campaign)
	value := func(id string) string { return figures.Stat(id).Value }
	wound := func(key string, points int, under string) figure {
		if points > 0 {
			under = w.Say("roster.last_hp", "n", rules.Figure(points))
		}
		return figure{caption: w.Say(key), under: under, share: 0.095, boxed: true}
	}
	worn, unshielded := cmp.Or(c.Armour, g.system.Bare()).Name, ""
	if c.Shield {
		unshielded = w.Say("roster.d20.no_shield", "n", value("ac_no_shield"))
	}
	p := profile{name: c.Name, class: c.Class.Name, player: c.Player, level: stats.Level, figures: []figure{
		{caption: w.Say("roster.hp"), value: value("hp"), under: w.Say("roster.full"), share: 0.085},
		hpNow(g.Look, c.CurrentHP, 0.12), wound("roster.d20.pain", c.Pain, value("pain_roll")), wound("roster.d20.bleed", c.Bleed, ""),
		{caption: w.Say("roster.ac"), value: value("ac"), under: worn, share: 0.13},
		{caption: w.Say("roster.d20.ac_missiles"), value: value("ac_missiles"), under: unshielded, share: 0.16},
		{caption: w.Say("roster.d20.melee"), value: value("melee"), share: 0.105, quiet: true},
		{caption: w.Say("roster.d20.missile"), value: value("missile"), share: 0.105, quiet: true},
		{caption: w.Say("roster.d20.confirm"), value: value("confirm"), share: 0.105, quiet: true},
	}}
	for i, strike := range stats.Weapons {
		details := []string{strike.Name}
		for _, trick := range c.Weapons[i].Tricks {
			details = append(details, trick.Name)
		}
		p.weapons = append(p.weapons, weaponLine{w.Series(details), rules.Signed(strike.ToHit), strike.Damage})
	}
	if p.weapons == nil {
		p.weapons = []weaponLine{{name: w.Say("working.bare_hands"), toHit: rules.Signed(stats.Melee)}}
	}
	return p
}

func (g d20Game) factHeadings() []string {
	return []string{g.Words.Say("roster.hp"), g.Words.Say("roster.ac"), g.Words.Say("roster.to_hit"), g.Words.Say("roster.damage")}
}

func (g d20Game) member(m rules.Member) opponent {
	stats, damage := g.system.Stats(m.D20, g.Words), ""
	if i := slices.IndexFunc(m.D20.Weapons, func(w d20.Weapon) bool { return !w.Missile }); i >= 0 {
		damage = stats.Weapons[i].Damage
	}
	return opponent{
		name: stats.Name, facts: []string{rules.Figure(stats.HP), rules.Figure(stats.AC), rules.Signed(stats.Melee), damage},
		d20: d20Side{ac: stats.AC, acMissiles: stats.ACMissiles, attack: d20.Attack{Bonus: stats.Melee, Count: 1}, missile: stats.Missile},
	}
}

// standIns are a beginner in each armour.
func (g d20Game) standIns() (all []opponent) {
	for _, armour := range g.system.Armour[:min(len(g.system.Armour), mostAcross)] {
		all = append(all, opponent{
			name: g.Words.Say("encounter.d20.stand_in", "ac", rules.Figure(armour.AC), "bonus", rules.Signed(1)),
			d20:  d20Side{ac: armour.AC, acMissiles: armour.AC, attack: d20.Attack{Bonus: 1}, missile: 1},
		})
	}
	return all
}

func (g d20Game) foe(f rules.Foe) (rows []opponent) {
	c := f.D20
	first := opponent{name: c.Name, notes: c.Notes, facts: []string{rules.Figure(c.HP), rules.Figure(c.AC)}, d20: d20Side{ac: c.AC, acMissiles: c.AC}}
	for i, attack := range c.Attacks {
		row := first
		if i > 0 {
			row = opponent{continued: true, facts: make([]string, len(first.facts))}
		}
		row.d20.attack, row.aside = attack, attack.Name
		if attack.Count > 1 {
			row.aside = rules.Figure(attack.Count) + " × " + attack.Name
		}
		row.facts = append(slices.Clip(row.facts), rules.Signed(attack.Bonus), g.Words.Dice(attack.Damage))
		rows = append(rows, row)
	}
	if rows == nil {
		return []opponent{first}
	}
	return rows
}

func (g d20Game) hits(member, row opponent) string {
	return rules.Figure(g.system.Needs(member.d20.attack.Bonus, row.d20.ac)) + "/" + rules.Figure(g.system.Needs(member.d20.missile, row.d20.acMissiles))
}

func (g d20Game) isHit(member, row opponent) string {
	switch attack := row.d20.attack; {
	case attack.Count == 0:
		return ""
	case attack.Missile:
		return rules.Figure(g.system.Needs(attack.Bonus, member.d20.acMissiles))
	}
	return rules.Figure(g.system.Needs(row.d20.attack.Bonus, member.d20.ac))
}

func (g d20Game) legend() layout.Text {
	return legend(g.Look, "roster.d20.legend", map[string]string{
		"die": g.Words.Dice(g.system.AttackDie), "melee": rules.Figure(g.system.ShieldMelee), "missiles": rules.Figure(g.system.ShieldMissiles),
	})
}

func (g d20Game) initiative(party []rules.Member, bands []rules.Band) (string, ledger) {
	const rollWidth = 46
	w, die, foes := g.Words, g.Words.Dice(g.system.InitiativeDie), 0
	for _, band := range bands {
		foes += band.Count
	}
	note := w.Say("encounter.d20.initiative") + "\n" + w.Say("encounter.d20.morale", "dice", w.Dice(g.system.MoraleDice), "half", rules.Figure((foes+1)/2))
	if foes <= 2 {
		note = w.Say("encounter.d20.initiative") + "\n" + w.Say("encounter.d20.morale_few", "dice", w.Dice(g.system.MoraleDice))
	}
	return note, ledger{
		columns: []ledgerColumn{{title: w.Say("encounter.roll"), width: rollWidth}},
		rows:    [][]string{{w.Say("roster.title"), die}, {w.Say("encounter.foes"), die}},
	}
}

func (g d20Game) statBlock(f rules.Foe) statBlock {
	w, c := g.Words, f.D20
	var bonuses []string
	for _, trick := range g.system.Tricks {
		if trick.ToHit != 0 && slices.Contains(trick.Against, c.Armour.ID) {
			bonuses = append(bonuses, trick.Name+" "+rules.Signed(trick.ToHit))
		}
	}
	armour := c.Armour.Name
	if bonuses != nil {
		armour = w.Say("encounter.d20.armour_with_bonuses", "armour", armour, "bonuses", w.Series(bonuses))
	}
	figures := w.Say("encounter.d20.figures", "hp", rules.Figure(c.HP), "ac", rules.Figure(c.AC), "armour", armour, "morale", rules.Figure(c.Morale), "move", rules.Figure(c.Move))
	block := statBlock{hp: c.HP, figures: figures, notes: c.Notes}
	if attacks := c.DescribeAttacks(w); attacks != "" {
		block.attacks = strings.TrimSuffix(attacks, ".") + "."
	}
	return block
}
