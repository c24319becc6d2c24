package main

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules"
)

func printMatch(system *rules.D100, a rules.Attack, m rules.MatchOdds) {
	heading := m.Attacker + " attacks " + m.Defender
	if a.Attacker.Strike.Name != "" {
		heading += " with " + a.Attacker.Strike.Name
	}
	printWrapped(fmt.Sprintf("%s (%s)", heading, system.Name))
	needs := fmt.Sprintf("To hit: %s = %s or less", m.Working, rules.Figure(m.Target))
	if a.Attacker.Hits > 1 {
		needs += fmt.Sprintf(", %d times", a.Attacker.Hits)
	}
	printWrapped(fmt.Sprintf("%s. Damage roll: %s.", needs, system.DamageDie.Add(a.Attacker.Strike.DamageBonus)))
	printWrapped(strings.Join(m.Rules, " "))

	one := textTable{title: "ONE ATTACK", rows: [][]string{
		{"Chance to hit", m.Hit.String()},
		{"Chance to hurt", m.Hurt.String()},
		{"Chance to stun", m.Stun.String()},
		{"Mean damage", m.MeanDamage.String()},
		{fmt.Sprintf("Mean attacks to drop %d HP", a.Defender.HP), m.AttacksToDrop.String()},
	}, note: "Misses count. Attacks to drop takes each attack to be like this one, with no help from an earlier stun."}
	stuns := !slices.Contains(system.Without, "stun")
	if !stuns {
		one.rows = slices.DeleteFunc(one.rows, func(row []string) bool { return row[0] == "Chance to stun" })
		one.note = "Misses count. Attacks to drop takes each attack to be like this one."
	}
	one.print()

	damage := textTable{title: "DAMAGE, OVER ALL LOCATIONS", header: []string{"damage", "of attacks", "this or more", "of hits"}}
	for _, amount := range m.Damage {
		damage.add(rules.Figure(amount.Damage), amount.Chance.String(), amount.AtLeast.String(), amount.OnHit.String())
	}
	damage.print()

	spots := textTable{title: "WHERE A HIT LANDS", header: []string{"", "of hits", "AC", "mean damage", "stuns"}}
	for _, spot := range m.Locations {
		spots.add(spot.Name, spot.Chance.String(), rules.Figure(spot.AC), spot.MeanDamage.String(), spot.Stun.String())
	}
	spots.withoutColumn("stuns", !stuns).print()
	printStances(a, m, stuns)
}

// printStances leaves out a fighter who has no choice.
func printStances(a rules.Attack, m rules.MatchOdds, stuns bool) {
	for i, fighter := range []rules.Fighter{a.Attacker, a.Defender} {
		role, stances := "ATTACKER", m.AttackerStances
		if i > 0 {
			role, stances = "DEFENDER", m.DefenderStances
		}
		table := textTable{
			title:  "BY THE " + role + "'S STANCE",
			note:   fmt.Sprintf("%s now has %d offence and %d defence.", fighter.Name, fighter.Stance.Offence, fighter.Stance.Defence),
			header: []string{"offence / defence", "needs", "hit", "hurt", "stun", "mean damage", "attacks to drop"},
		}
		for _, s := range stances {
			table.add(fmt.Sprintf("%d / %d", s.Offence, s.Defence), rules.Figure(s.Target),
				s.Hit.String(), s.Hurt.String(), s.Stun.String(), s.MeanDamage.String(), s.AttacksToDrop.String())
		}
		if len(stances) > 1 {
			table.withoutColumn("stun", !stuns).print()
		}
	}
}

func matchOdds(s session) error {
	c, attack, err := s.readMatch()
	if err != nil {
		return err
	}
	match := rules.OddsOfAttack(c.D100, attack)
	if s.Bool("json") {
		return printJSON(match)
	}
	printMatch(c.D100, attack, match)
	return nil
}
