package change

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/odds"
)

// Every character meets every creature, so the report is bounded: this many of each are tried,
// and the attack by and on each character that moved most is given.
const (
	mostCharacters = 12
	mostCreatures  = 30
)

func movedOdds(before, after *campaign.Campaign) list {
	changes := list{}
	pair(headlines(before), headlines(after), func(f odds.Figure) string { return f.Key }, func(old, now odds.Figure) {
		if old.Key != "" && now.Key != "" {
			change := Change{System: "d20", Subject: now.Label}
			change.compare("", old.Value, now.Value)
			changes.add(change)
		}
	})
	if before.D100 == nil || after.D100 == nil || !after.Uses("d100") {
		return changes
	}
	var party, foes []thenAndNow
	pairParty(before, after, func(old, now *d100.Character) {
		if old != nil && now != nil && len(party) < mostCharacters {
			party = append(party, thenAndNow{before.D100.Fighter(old), after.D100.Fighter(now)})
		}
	})
	if old, now := before.D100.Example, after.D100.Example; len(after.Characters) == 0 && old != nil && now != nil {
		party = []thenAndNow{{before.D100.Fighter(old.Character), after.D100.Fighter(now.Character)}}
	}
	pair(before.D100.Creatures, after.D100.Creatures, func(c d100.Creature) string { return c.ID }, func(old, now d100.Creature) {
		if old.ID != "" && now.ID != "" && len(foes) < mostCreatures {
			foes = append(foes, thenAndNow{old.Fighter(), now.Fighter()})
		}
	})
	for _, hero := range party {
		var taken, dealt []shift
		for _, foe := range foes {
			taken, dealt = append(taken, shiftOf(before.D100, after.D100, foe, hero)), append(dealt, shiftOf(before.D100, after.D100, hero, foe))
		}
		changes.addGreatest(taken)
		changes.addGreatest(dealt)
	}
	return changes
}

// headlines lists the main d20 odds of a campaign that uses those rules.
func headlines(c *campaign.Campaign) []odds.Figure {
	balance, err := odds.Of(c.D20, nil, odds.Usual())
	if err != nil || !c.Uses("d20") {
		return nil
	}
	return odds.Figures(balance.D20)
}

type thenAndNow struct{ then, now d100.Fighter }

// A shift is how one attack changed, and by how much mean damage.
type shift struct {
	Change
	size float64
}

func shiftOf(before, after *d100.System, attacker, defender thenAndNow) shift {
	old := odds.Summarise(before, d100.Attack{Attacker: attacker.then, Defender: defender.then})
	now := odds.Summarise(after, d100.Attack{Attacker: attacker.now, Defender: defender.now})
	change := Change{System: "d100", Subject: attacker.now.Name + " attacking " + defender.now.Name}
	change.compare("hits", old.Hit.String(), now.Hit.String())
	change.compare("mean damage", old.MeanDamage.String(), now.MeanDamage.String())
	change.compare("stuns", old.Stun.String(), now.Stun.String())
	change.compare("attacks to drop", old.AttacksToDrop.String(), now.AttacksToDrop.String())
	return shift{change, math.Abs(now.MeanDamage.Float() - old.MeanDamage.Float())}
}

func (l *list) addGreatest(shifts []shift) {
	if shifts = slices.DeleteFunc(shifts, func(s shift) bool { return s.Figures == nil }); len(shifts) == 0 {
		return
	}
	greatest := slices.MaxFunc(shifts, func(a, b shift) int { return cmp.Compare(a.size, b.size) }).Change
	if len(shifts) > 1 {
		greatest.Note = fmt.Sprintf("the largest shift among %d foes", len(shifts))
	}
	l.add(greatest)
}
