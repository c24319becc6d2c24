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
	armour         string // its id
	// attack is the one that a row makes, and missile a character's bonus when shooting.
	attack  d20.Attack
	missile int
	// tricks are those of a character's first weapon of each kind.
	tricks, missileTricks []d20.Trick
}

// bonusAgainst is what a weapon's tricks add to hit some armour.
func bonusAgainst(armour string, tricks ...d20.Trick) (bonus int) {
	for _, trick := range tricks {
		if slices.Contains(trick.Against, armour) {
			bonus += trick.ToHit
		}
	}
	return bonus
}

func (g d20Game) has(rule string) bool { return !slices.Contains(g.system.Without, rule) }

func (g d20Game) subtitle(int) string {
	if !g.has("death-crits") {
		return g.Words.Say("roster.subtitle_no_stance")
	}
	return g.Words.Say("roster.d20.subtitle")
}

func (g d20Game) cards(party []rules.Member, labels *clipper) cardSet {
	return newDeck(g.Look, nil, party, g.profile, labels)
}

func (g d20Game) icon() *layout.Frame    { return art.Weapon(look.IconSize, g.Palette) }
func (g d20Game) attackRoll() attackRoll { return g }
func (g d20Game) tracked() string        { return g.Words.Say("roster.d20.tracked") }
func (g d20Game) conditions() []string   { return g.Words.Choices("encounter.d20.conditions") }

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
	p := profile{name: c.Name, class: c.Class.Name, player: c.Player, level: stats.Level, own: ownHeadlines(figures)}
	p.figures = []figure{
		{caption: w.Say("roster.hp"), value: value("hp"), under: w.Say("roster.full"), share: 0.085},
		hpNow(g.Look, c.CurrentHP, 0.12),
		{caption: w.Say("roster.ac"), value: value("ac"), under: worn, share: 0.13},
		{caption: w.Say("roster.d20.ac_missiles"), value: value("ac_missiles"), under: unshielded, share: 0.16},
		{caption: w.Say("roster.d20.melee"), value: value("melee"), share: 0.105, quiet: true},
		{caption: w.Say("roster.d20.missile"), value: value("missile"), share: 0.105, quiet: true},
		{caption: w.Say("roster.d20.confirm"), value: value("confirm"), share: 0.105, quiet: true},
	}
	if g.has("death-crits") {
		pain, bleed := wound("roster.d20.pain", c.Pain, value("pain_roll")), wound("roster.d20.bleed", c.Bleed, "")
		p.figures = slices.Insert(p.figures, 2, pain, bleed)
	}
	for i, strike := range stats.Weapons {
		details := []string{strike.Name}
		for _, trick := range c.Weapons[i].Tricks {
			details = append(details, trick.Name)
		}
		line := weaponLine{w.Series(details), rules.Signed(strike.ToHit), strike.Damage}
		if missile := c.Weapons[i].Missile; missile && value("missile") == "" || !missile && value("melee") == "" {
			line.toHit = "" // a GM's formula leaves it unknown
		}
		p.weapons = append(p.weapons, line)
	}
	if p.weapons == nil {
		p.weapons = []weaponLine{{name: w.Say("working.bare_hands"), toHit: value("melee")}}
	}
	return p
}

func (g d20Game) factHeadings() []string {
	return []string{g.Words.Say("roster.hp"), g.Words.Say("roster.ac"), g.Words.Say("roster.to_hit"), g.Words.Say("roster.damage")}
}

func (g d20Game) member(m rules.Member) opponent {
	stats, damage := g.system.Stats(m.D20, g.Words), ""
	side := d20Side{
		ac: stats.AC, acMissiles: stats.ACMissiles, armour: cmp.Or(m.D20.Armour, g.system.Bare()).ID,
		attack: d20.Attack{Bonus: stats.Melee, Count: 1}, missile: stats.Missile,
	}
	for i, weapon := range slices.Backward(m.D20.Weapons) { // so that the first of each kind is left
		if strike := stats.Weapons[i]; weapon.Missile {
			side.missile, side.missileTricks = strike.ToHit, weapon.Tricks
		} else {
			side.attack.Bonus, side.tricks, damage = strike.ToHit, weapon.Tricks, strike.Damage
		}
	}
	facts := []string{rules.Figure(stats.HP), rules.Figure(stats.AC), rules.Signed(side.attack.Bonus), damage}
	return opponent{name: stats.Name, facts: facts, d20: side}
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
	first := opponent{
		name: c.Name, notes: c.Notes, facts: []string{rules.Figure(c.HP), rules.Figure(c.AC)},
		d20: d20Side{ac: c.AC, acMissiles: c.AC, armour: c.Armour.ID},
	}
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
	missile := member.d20.missile + bonusAgainst(row.d20.armour, member.d20.missileTricks...)
	return g.inMelee(member.d20, row.d20) + "/" + rules.Figure(g.system.Needs(missile, row.d20.acMissiles))
}

func (g d20Game) inMelee(attacker, defender d20Side) string {
	return rules.Figure(g.system.Needs(attacker.attack.Bonus+bonusAgainst(defender.armour, attacker.tricks...), defender.ac))
}

func (g d20Game) isHit(member, row opponent) string {
	switch attack := row.d20.attack; {
	case attack.Count == 0:
		return ""
	case attack.Missile:
		return rules.Figure(g.system.Needs(attack.Bonus, member.d20.acMissiles))
	}
	return g.inMelee(row.d20, member.d20)
}

func (g d20Game) legend() layout.Text {
	key := "roster.d20.legend"
	if g.system.Fields.Replaces("ac") != "" { // which may make anything of a shield or a Notch
		key += "_own_ac"
	} else if !g.has("notches") {
		key += "_no_notches"
	}
	return legend(g.Look, key, map[string]string{
		"die":   g.Words.Dice(g.system.AttackDie),
		"melee": rules.Figure(g.system.ShieldMelee), "missiles": rules.Figure(g.system.ShieldMissiles),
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

func (g d20Game) statBlock(band rules.Band) statBlock {
	w, c := g.Words, band.Foe.D20
	var bonuses []string
	for _, trick := range g.system.Tricks {
		if bonusAgainst(c.Armour.ID, trick) != 0 {
			bonuses = append(bonuses, trick.Name+" "+rules.Signed(trick.ToHit))
		}
	}
	armour := c.Armour.Name
	if bonuses != nil {
		armour = w.Say("encounter.d20.armour_with_bonuses", "armour", armour, "bonuses", w.Series(bonuses))
	}
	figures := w.Say("encounter.d20.figures", "hp", rules.Figure(c.HP), "ac", rules.Figure(c.AC), "armour", armour,
		"morale", rules.Figure(c.Morale), "move", rules.Figure(c.Move))
	attacks := c.DescribeAttacks(w)
	if attacks != "" {
		attacks = strings.TrimSuffix(attacks, ".") + "."
	}
	return shortBlock(g.Look, band, c.HP, figures, attacks, c.Notes)
}
