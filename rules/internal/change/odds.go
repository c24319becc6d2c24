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

func (c comparison) odds() list {
	before, after, changes := c.before, c.after, list{}
	pair(c.headlines(before), c.headlines(after), func(f odds.Headline) string { return f.Key }, func(old, now odds.Headline) {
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
			taken.add(c.shiftOf(foe, hero))
			dealt.add(c.shiftOf(hero, foe))
		}
		changes.add(c.firstOf(taken))
		changes.add(c.firstOf(dealt))
	}
	return changes
}

// headlines lists the main d20 odds of a campaign that uses those rules.
func (c comparison) headlines(side *campaign.Campaign) []odds.Headline {
	balance, err := odds.Of(campaign.D20(side), nil, odds.Usual())
	if err != nil || !side.Uses("d20") {
		return nil
	}
	return odds.Headlines(balance.D20, c.Words)
}

type thenAndNow struct{ then, now d100.Fighter }

// heroesOf lists those who are in both parties. With no party, the worked example's character stands in.
func heroesOf(before, after *campaign.Campaign) (heroes []thenAndNow) {
	if old, now := d100.ExampleCharacter(before.D100), d100.ExampleCharacter(after.D100); len(after.Characters) == 0 && old != nil && now != nil {
		return []thenAndNow{{before.D100.Fighter(old), after.D100.Fighter(now)}}
	}
	pairParty(before, after, func(was, is campaign.Member) {
		if old, now := was.D100, is.D100; old != nil && now != nil && len(heroes) < mostCharacters {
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

func (c comparison) shiftOf(attacker, defender thenAndNow) Change {
	old := odds.Summarise(c.before.D100, d100.Attack{Attacker: attacker.then, Defender: defender.then})
	now := odds.Summarise(c.after.D100, d100.Attack{Attacker: attacker.now, Defender: defender.now})
	change := Change{System: "d100", Subject: c.Say("change.attack.subject", "attacker", attacker.now.Name, "defender", defender.now.Name)}
	compare := func(key string, old, now fmt.Stringer) {
		change.compare(c.Say(key), odds.Printed(old, c.Words), odds.Printed(now, c.Words))
	}
	compare("change.attack.hits", old.Hit, now.Hit)
	compare("change.attack.mean_damage", old.MeanDamage, now.MeanDamage)
	compare("change.attack.stuns", old.Stun, now.Stun)
	compare("change.attack.to_drop", old.AttacksToDrop, now.AttacksToDrop)
	return change
}

// firstOf lets the first of the attacks that moved stand for them all.
func (c comparison) firstOf(moved list) Change {
	if len(moved) == 0 {
		return Change{}
	}
	if len(moved) > 1 {
		moved[0].Note = c.Count("change.attack.more_foes", len(moved)-1)
	}
	return moved[0]
}
