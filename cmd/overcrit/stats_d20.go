package main

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"overcrit/rules"
	"overcrit/rules/d20"
)

func printD20Stats(c *rules.Campaign, character *d20.Character) error {
	english := c.Words.English()
	stats := c.D20.Stats(character, english)
	fmt.Fprintf(stdout, "%s, %s, level %d (%s)\n\n", stats.Name, stats.Class, stats.Level, c.D20.Name)
	out := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "HP\t%d\t%s\n", stats.HP, stats.Working.HP)
	fmt.Fprintf(out, "Attack bonus\t%s\tby class and level\n", rules.Signed(stats.AttackBonus))
	fmt.Fprintf(out, "Melee\t%s\t%s\n", rules.Signed(stats.Melee), stats.Working.Melee)
	fmt.Fprintf(out, "Missile\t%s\t%s\n", rules.Signed(stats.Missile), stats.Working.Missile)
	fmt.Fprintf(out, "Confirm\t%s\tafter a natural %d or 1\n", rules.Signed(stats.ConfirmBonus), c.D20.AttackDie.Sides)
	fmt.Fprintf(out, "AC\t%s\t%s\n", rules.Figure(stats.AC), stats.Working.AC)
	if character.Shield {
		fmt.Fprintf(out, "AC, missiles\t%s\tthe shield adds %d\n", rules.Figure(stats.ACMissiles), c.D20.ShieldMissiles)
		fmt.Fprintf(out, "AC, no shield\t%s\tonce it is broken\n", rules.Figure(stats.ACNoShield))
	}
	fmt.Fprintf(out, "Pain roll\t%s\tmust beat Pain, each round\n", stats.PainRoll)
	if len(stats.Weapons) > 0 {
		fmt.Fprintln(out)
	}
	for _, strike := range stats.Weapons {
		fmt.Fprintf(out, "%s\t%s to hit\t%s damage\tNotch on: %s\tbreaks on: %s\n",
			strike.Name, rules.Signed(strike.ToHit), strike.Damage, cmp.Or(strike.NotchOn, "never"), cmp.Or(strike.BreaksOn, "never"))
	}
	return out.Flush()
}

type d20CreatureStats struct {
	System  string           `json:"system"`
	Name    string           `json:"name"`
	HitDice int              `json:"hit_dice"`
	HP      int              `json:"hp"`
	AC      int              `json:"ac"`
	Armour  string           `json:"armour"`
	Morale  int              `json:"morale"`
	Move    int              `json:"move"`
	Attacks []d20AttackStats `json:"attacks"`
}

type d20AttackStats struct {
	Name    string `json:"name"`
	Count   int    `json:"count"`
	Bonus   int    `json:"bonus"`
	Damage  string `json:"damage"`
	Missile bool   `json:"missile"`
}

func (s session) printD20Creature(c *rules.Campaign, foe *d20.Creature) error {
	if !s.Bool("json") {
		_, err := fmt.Fprintf(stdout, "%s (%s)\n\nHit dice  %d\nHP        %d\nAC        %d, counts as %s\nMorale    %d\nMove      %d feet\nAttacks   %s\n",
			foe.Name, c.D20.Name, foe.HitDice, foe.HP, foe.AC, foe.Armour.Name, foe.Morale, foe.Move, cmp.Or(foe.DescribeAttacks(c.Words.English()), "none"))
		return err
	}
	stats := d20CreatureStats{"d20", foe.Name, foe.HitDice, foe.HP, foe.AC, foe.Armour.Name, foe.Morale, foe.Move, []d20AttackStats{}}
	for _, attack := range foe.Attacks {
		stats.Attacks = append(stats.Attacks, d20AttackStats{attack.Name, attack.Count, attack.Bonus, attack.Damage.String(), attack.Missile})
	}
	return printJSON(stats)
}
