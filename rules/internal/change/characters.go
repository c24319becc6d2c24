package change

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
)

// pairParty knows a character by their name; failing that, by their file, so that a new name is a change and not a stranger.
func pairParty(before, after *campaign.Campaign, visit func(old, now campaign.Member)) {
	was, is := namesIn(before), namesIn(after)
	pair(campaign.Party(before), campaign.Party(after), func(m campaign.Member) string {
		if was[m.Name()] && is[m.Name()] {
			return m.System() + " " + m.Name()
		}
		return m.System() + "/" + filepath.Base(m.File())
	}, visit)
}

func namesIn(c *campaign.Campaign) map[string]bool {
	known := map[string]bool{}
	for _, member := range campaign.Party(c) {
		known[member.Name()] = true
	}
	return known
}

func (c comparison) characters() list {
	before, after, none := c.before, c.after, c.Say("change.none")
	changes := list{}
	pairParty(before, after, func(old, now campaign.Member) {
		change := Change{System: cmp.Or(now, old).System(), Subject: cmp.Or(now, old).Name()}
		switch (campaign.Member{}) {
		case old:
			change.Note = c.Say("change.character.joins")
		case now:
			change.Note = c.Say("change.character.left")
		default:
			pair(c.figuresOf(before, old), c.figuresOf(after, now), func(f fact) string { return f.key }, func(old, now fact) {
				change.compare(cmp.Or(now.name, old.name), cmp.Or(old.value, none), cmp.Or(now.value, none))
			})
			if change.Figures == nil && !bytes.Equal(old.Encode(before), now.Encode(after)) {
				change.Note = c.Say("change.character.other_details")
			}
		}
		changes.add(change)
	})
	return changes
}

// A fact is one printed figure, under a key that outlasts a change of name.
type fact struct{ key, name, value string }

// figuresOf lists a character's figures, those that matter most in a fight first.
func (c comparison) figuresOf(side *campaign.Campaign, m campaign.Member) []fact {
	if m.D20 != nil {
		return c.d20Figures(side, m.D20)
	}
	return c.d100Figures(side, m.D100)
}

func (c comparison) d20Figures(side *campaign.Campaign, character *d20.Character) (facts []fact) {
	stats := side.D20.Stats(character, c.Words)
	add := func(name, value string) { facts = append(facts, fact{names.Fold(name), name, value}) }
	add(c.Say("change.d20.hp"), exact.Figure(stats.HP))
	add(c.Say("change.d20.ac"), exact.Figure(stats.AC))
	add(c.Say("change.d20.ac_missiles"), exact.Figure(stats.ACMissiles))
	add(c.Say("change.d20.melee"), exact.Signed(stats.Melee))
	add(c.Say("change.d20.missile"), exact.Signed(stats.Missile))
	add(c.Say("change.d20.confirm"), exact.Signed(stats.ConfirmBonus))
	add(c.Say("change.d20.pain_roll"), stats.PainRoll)
	add(c.Say("change.character.level"), exact.Figure(stats.Level))
	add(c.Say("change.character.name"), stats.Name)
	add(c.Say("change.character.class"), stats.Class)
	add(c.Say("change.character.player"), character.Player)
	for _, strike := range stats.Weapons {
		add(strike.Name, strike.Damage)
		if strike.NotchOn != "" {
			add(c.Say("change.d20.notch_on", "weapon", strike.Name), strike.NotchOn)
		}
		if strike.BreaksOn != "" {
			add(c.Say("change.d20.breaks_on", "weapon", strike.Name), strike.BreaksOn)
		}
	}
	for _, score := range stats.Abilities {
		if score.Score != 0 {
			facts = append(facts, scoreFact(score.ID, score.Name, score.Score, score.Modifier))
		}
	}
	return facts
}

func scoreFact(id, name string, score, bonus int) fact {
	return fact{"ability " + id, name, fmt.Sprintf("%d (%s)", score, exact.Signed(bonus))}
}

func (c comparison) d100Figures(side *campaign.Campaign, character *d100.Character) (facts []fact) {
	s, stats := side.D100, side.D100.Stats(character)
	add := func(name, value string) { facts = append(facts, fact{names.Fold(name), name, value}) }
	add(c.Say("change.character.cp"), exact.Figure(stats.CP))
	add(c.Say("change.character.hp"), exact.Figure(stats.HP))
	add(c.Say("change.character.load"), c.weight(side, stats.Load))
	add(c.Say("change.character.allowance"), c.weight(side, stats.Allowance))
	add(c.Say("change.character.attack"), exact.Figure(stats.Attack))
	add(c.Say("change.character.defended_cp"), exact.Figure(stats.DefendedCP))
	add(c.Say("change.character.pool"), exact.Figure(stats.Pool))
	add(c.Say("change.character.level"), exact.Figure(stats.Level))
	add(c.Say("change.character.name"), stats.Name)
	add(c.Say("change.character.class"), character.Class)
	add(c.Say("change.character.player"), character.Player)
	for i, cover := range stats.Armour {
		facts = append(facts, fact{"armour " + cover.Location, c.Say("change.location_ac", "location", s.Locations[i].Name), exact.Figure(cover.AC)})
	}
	for _, strike := range stats.Weapons {
		add(strike.Name, c.Say("change.character.weapon", "to_hit", exact.Signed(strike.ToHit), "damage", c.Dice(s.DamageDie.Add(strike.DamageBonus))))
	}
	for _, score := range stats.Abilities {
		if score.Score != 0 {
			facts = append(facts, scoreFact(score.ID, score.Name, score.Score, score.D20Bonus))
		}
	}
	return facts
}
