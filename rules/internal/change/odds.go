package change

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/odds"
)

// Every character meets every creature, so the report is bounded: this many of each are tried.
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
	foes := foesOf(before.D100, after.D100)
	for _, hero := range heroesOf(before, after) {
		var taken, dealt list
		for _, foe := range evenFirst(foes, hero.now) {
			taken.add(shiftOf(before.D100, after.D100, foe, hero))
			dealt.add(shiftOf(before.D100, after.D100, hero, foe))
		}
		changes.addFirst(taken)
		changes.addFirst(dealt)
	}
	return changes
}

// headlines lists the main d20 odds of a campaign that uses those rules.
func headlines(c *campaign.Campaign) []odds.Figure {
	balance, err := odds.Of(campaign.D20(c), nil, odds.Usual())
	if err != nil || !c.Uses("d20") {
		return nil
	}
	return odds.Figures(balance.D20)
}

type thenAndNow struct{ then, now d100.Fighter }

// heroesOf lists those who are in both parties. With no party, the worked example's character stands in.
func heroesOf(before, after *campaign.Campaign) (heroes []thenAndNow) {
	if old, now := d100.ExampleCharacter(before.D100), d100.ExampleCharacter(after.D100); len(after.Characters) == 0 && old != nil && now != nil {
		return []thenAndNow{{before.D100.Fighter(old), after.D100.Fighter(now)}}
	}
	pairParty(before, after, func(old, now *d100.Character) {
		if old != nil && now != nil && len(heroes) < mostCharacters {
			heroes = append(heroes, thenAndNow{before.D100.Fighter(old), after.D100.Fighter(now)})
		}
	})
	return heroes
}

// foesOf lists creatures that both rules have: first those that were edited, so that the bound never hides them.
func foesOf(before, after *d100.System) []thenAndNow {
	var edited, others []thenAndNow
	pair(before.Creatures, after.Creatures, func(c d100.Creature) string { return c.ID }, func(old, now d100.Creature) {
		if old.ID == "" || now.ID == "" {
			return
		}
		if foe := (thenAndNow{old.Fighter(), now.Fighter()}); reflect.DeepEqual(foe.then, foe.now) {
			others = append(others, foe)
		} else {
			edited = append(edited, foe)
		}
	})
	foes := append(edited, others...)
	return foes[:min(len(foes), mostCreatures)]
}

// evenFirst sorts foes by how far they are from the hero in HP and CR. An even match is the fight that a
// table will have; the largest shift is always the deadliest creature's, which says little.
func evenFirst(foes []thenAndNow, hero d100.Fighter) []thenAndNow {
	gap := func(foe thenAndNow) int {
		hp, cr := foe.now.HP-hero.HP, foe.now.CR-hero.CR
		return hp*hp + cr*cr
	}
	return slices.SortedStableFunc(slices.Values(foes), func(a, b thenAndNow) int { return cmp.Compare(gap(a), gap(b)) })
}

func shiftOf(before, after *d100.System, attacker, defender thenAndNow) Change {
	old := odds.Summarise(before, d100.Attack{Attacker: attacker.then, Defender: defender.then})
	now := odds.Summarise(after, d100.Attack{Attacker: attacker.now, Defender: defender.now})
	change := Change{System: "d100", Subject: attacker.now.Name + " attacking " + defender.now.Name}
	change.compare("hits", old.Hit.String(), now.Hit.String())
	change.compare("mean damage", old.MeanDamage.String(), now.MeanDamage.String())
	change.compare("stuns", old.Stun.String(), now.Stun.String())
	change.compare("attacks to drop", old.AttacksToDrop.String(), now.AttacksToDrop.String())
	return change
}

// addFirst lets the first of the attacks that moved stand for them all.
func (l *list) addFirst(moved list) {
	if len(moved) == 0 {
		return
	}
	if len(moved) > 1 {
		moved[0].Note = fmt.Sprintf("one of %d foes affected", len(moved))
	}
	l.add(moved[0])
}
