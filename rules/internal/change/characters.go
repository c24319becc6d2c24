package change

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
)

// pairParty knows a character by their name; failing that, by their file, so that a new name is a change and not a stranger.
func pairParty(before, after *campaign.Campaign, visit func(old, now *d100.Character)) {
	was, is := namesIn(before), namesIn(after)
	pair(before.Characters, after.Characters, func(c *d100.Character) string {
		if was[c.Name] && is[c.Name] {
			return c.Name
		}
		return "/" + filepath.Base(c.At.File)
	}, visit)
}

func namesIn(c *campaign.Campaign) map[string]bool {
	known := map[string]bool{}
	for _, character := range c.Characters {
		known[character.Name] = true
	}
	return known
}

func characters(before, after *campaign.Campaign) list {
	changes := list{}
	pairParty(before, after, func(old, now *d100.Character) {
		change := Change{System: "d100", Subject: cmp.Or(now, old).Name}
		switch {
		case old == nil:
			change.Note = "joins the party"
		case now == nil:
			change.Note = "has left the party"
		default:
			pair(figuresOf(before.D100, old), figuresOf(after.D100, now), func(f fact) string { return f.key }, func(old, now fact) {
				change.compare(cmp.Or(now.name, old.name), cmp.Or(old.value, "none"), cmp.Or(now.value, "none"))
			})
			if change.Figures == nil && !bytes.Equal(before.D100.EncodeCharacter(old), after.D100.EncodeCharacter(now)) {
				change.Note = "the same figures, but other gear, notes or details"
			}
		}
		changes.add(change)
	})
	return changes
}

// A fact is one printed figure, under a key that outlasts a change of name.
type fact struct{ key, name, value string }

// figuresOf lists a character's figures, those that matter most in a fight first.
func figuresOf(s *d100.System, c *d100.Character) (facts []fact) {
	stats := s.Stats(c)
	add := func(name, value string) { facts = append(facts, fact{names.Fold(name), name, value}) }
	add("CP", exact.Figure(stats.CP))
	add("HP and CR", exact.Figure(stats.HP))
	add("load", stats.Load.Printed()+" lb")
	add("allowance", stats.Allowance.Printed()+" lb")
	add("attack", exact.Figure(stats.Attack))
	add("defended CP", exact.Figure(stats.DefendedCP))
	add("pool", exact.Figure(stats.Pool))
	add("level", exact.Figure(stats.Level))
	add("name", stats.Name)
	add("class", c.Class)
	add("player", c.Player)
	for i, cover := range stats.Armour {
		facts = append(facts, fact{"armour " + cover.Location, s.Locations[i].Name + " AC", exact.Figure(cover.AC)})
	}
	for _, strike := range stats.Weapons {
		add(strike.Name, fmt.Sprintf("%s to hit, %s", exact.Signed(strike.ToHit), s.DamageDie.Add(strike.DamageBonus)))
	}
	for _, score := range stats.Abilities {
		if score.Score != 0 {
			facts = append(facts, fact{"ability " + score.ID, score.Name, fmt.Sprintf("%d (%s)", score.Score, exact.Signed(score.D20Bonus))})
		}
	}
	return facts
}
