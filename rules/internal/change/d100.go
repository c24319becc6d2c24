package change

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/odds"
	"overcrit/rules/internal/tree"
)

// Every character meets every creature, so the report is bounded: this many of each are tried.
const (
	mostCharacters = 12
	mostCreatures  = 30
)

var percentileSystem = system{
	id:    d100.ID,
	odds:  comparison.attacks,
	whole: map[string]func(comparison, *tree.Node, *tree.Node) Change{"example": comparison.example},
	place: comparison.percentilePlace,
	// A plain number here is in the campaign's unit, whichever that is.
	pin: func(c *campaign.Campaign) string {
		if campaign.Tree(c).Child(d100.ID).Child("weight_per_cp") == nil {
			return ""
		}
		return fmt.Sprintf("d100.weight_per_cp = %q\n", c.D100.WeightPerCP.String()+" "+c.Words.English().Unit())
	},
}

func (c comparison) example(old, now *tree.Node) Change {
	change := Change{Subject: c.Say("change.example")}
	if contentOf(old) != contentOf(now) {
		change.Note = c.Say("change.changed")
	}
	return change
}

// percentilePlace knows weights, hit locations and the damage chart's cells: "torso weight", "AC 4, roll 10".
func (c comparison) percentilePlace(path []string) (p place) {
	first := names.Fold(path[0])
	switch {
	case len(path) == 3 && first == "cells":
		p.name = c.Say("change.cell", "ac", strings.TrimPrefix(names.Fold(path[1]), "ac"), "roll", c.keyName(path[2]))
		p.unset = c.Say("change.by_formula")
	case len(path) == 2 && first == "weights":
		p.name = c.Say("change.location_weight", "location", c.locationName(path[1]))
	case len(path) == 2 && first == "ac":
		p.name = c.Say("change.location_ac", "location", c.locationName(path[1]))
	}
	p.isWeight = strings.Contains(first, "weight") || strings.Contains(first, "allowance")
	return p
}

func (c comparison) locationName(key string) string {
	for _, side := range []side{c.after, c.before} {
		if location, ok := names.IndexOf(side.D100.Locations).Find(key); ok {
			return c.before.Words.Inline(location.Name) // as its own language has it
		}
	}
	return c.keyName(key)
}

// attacks gives the odds of an attack on each character, and of one by them.
func (c comparison) attacks() (changes list) {
	if c.before.D100 == nil || c.after.D100 == nil || !c.after.Uses(d100.ID) {
		return nil
	}
	foes := foesOf(c.before.D100, c.after.D100)
	for _, hero := range c.heroes() {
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

type thenAndNow struct{ then, now d100.Fighter }

// heroes lists those who are in both parties. With no party, the worked example's character stands in.
func (c comparison) heroes() (heroes []thenAndNow) {
	before, after := c.before.D100, c.after.D100
	old, now := d100.ExampleCharacter(before), d100.ExampleCharacter(after)
	if len(c.after.Characters) == 0 && old != nil && now != nil {
		return []thenAndNow{{before.Fighter(old), after.Fighter(now)}}
	}
	for old, now := range c.party() {
		if old != nil && now != nil && now.D100 != nil && len(heroes) < mostCharacters {
			heroes = append(heroes, thenAndNow{before.Fighter(old.D100), after.Fighter(now.D100)})
		}
	}
	return heroes
}

// foesOf lists creatures that both rules have: first those that were edited, so that the bound never hides them.
func foesOf(before, after *d100.System) []thenAndNow {
	var edited, others []thenAndNow
	id := func(c *d100.Creature) string { return c.ID }
	for old, now := range pairs(pointers(before.Creatures), pointers(after.Creatures), id) {
		if old == nil || now == nil {
			continue
		}
		if foe := (thenAndNow{old.Fighter(), now.Fighter()}); reflect.DeepEqual(foe.then, foe.now) {
			others = append(others, foe)
		} else {
			edited = append(edited, foe)
		}
	}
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
	subject := c.Say("change.attack.subject", "attacker", attacker.now.Name, "defender", defender.now.Name)
	change := Change{System: d100.ID, Subject: subject}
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
