package pregen

import (
	"errors"
	"slices"

	"overcrit/rules/d20"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// An outfit is how a d20 class takes up a role. Its ids are only wishes, as a role's are.
type outfit struct {
	class string
	role  role
	// weapons are a size and a type each; one of them is carried, and a sidearm.
	weapons [][2]string
	missile string
}

// d20Places are the four that a party needs filled, as places are.
var d20Places = [][]outfit{
	{
		{"fighter", guardian, [][2]string{{"medium", "stabby"}, {"medium", "flaily"}, {"polearm", "choppy"}}, ""},
		{"dwarf", breaker, [][2]string{{"medium", "choppy"}, {"great", "smashy"}, {"great", "choppy"}}, "light-crossbow"},
	},
	{
		{"specialist", sneak, [][2]string{{"small", "stabby"}, {"small", "choppy"}}, "bow"},
		{"halfling", duellist, [][2]string{{"small", "stabby"}, {"small", "smashy"}}, "sling"},
	},
	{
		{"elf", hunter, [][2]string{{"medium", "stabby"}, {"small", "stabby"}}, "bow"},
		{"fighter", marksman, [][2]string{{"small", "choppy"}, {"medium", "smashy"}}, "heavy-crossbow"},
	},
	{
		{"cleric", healer, [][2]string{{"medium", "smashy"}, {"medium", "flaily"}}, "sling"},
		{"magic-user", scholar, [][2]string{{"small", "smashy"}}, ""},
	},
}

// D20Party is Party for the d20 rules.
func D20Party(o *d20.Outline, w *words.Words, order Order) ([]*d20.Character, error) {
	d, err := newDealer(w, order)
	if err != nil {
		return nil, err
	}
	if len(o.Classes) == 0 || len(o.Sizes) == 0 {
		return nil, errors.New("the d20 rules need a class and a weapon size to make a character from")
	}
	// A campaign's own classes take turns with the built-in ones, and stand in for any that are gone.
	own := slices.DeleteFunc(slices.Clone(o.Classes), func(class d20.Class) bool {
		return slices.ContainsFunc(slices.Concat(d20Places...), func(known outfit) bool { return known.class == class.ID })
	})
	var wanted d20.Class
	if order.Class != "" {
		if wanted, err = names.IndexOf(o.Classes).Get("class", order.Class); err != nil {
			return nil, err
		}
	}
	party, rollFields := make([]*d20.Character, order.Count), fieldRoller(o.Fields, order)
	for i := range party {
		place := deal(d, "places", d20Places)
		chosen := deal(d, "outfits like "+place[0].role.id, place)
		class, known := names.IndexOf(o.Classes).Find(chosen.class)
		if !known {
			class = deal(d, "classes", o.Classes)
		} else if d.roller.Below(len(o.Classes)) < len(own) {
			class = deal(d, "own classes", own)
		}
		if wanted.ID != "" {
			class = wanted
			if outfits := keep(slices.Concat(d20Places...), func(o outfit) bool { return o.class == class.ID }); len(outfits) > 0 {
				chosen = deal(d, "outfits of the class", outfits)
			}
		}
		party[i] = &d20.Character{
			Name: d.name(), Class: class, Notes: d.dealWord("pregen.hooks." + chosen.role.id),
			Scores: d20Scores(d, o, chosen.role), Fields: rollFields(),
		}
		for at := 1; at <= order.Level; at++ {
			party[i].HitDice = append(party[i].HitDice, max(d.roller.Roll(class.DieAt(at)), d.roller.Roll(class.DieAt(at))))
		}
		equipD20(d, o, party[i], chosen)
	}
	return party, nil
}

// d20Scores gives every character much the same scores, in the order that the role needs.
func d20Scores(d dealer, o *d20.Outline, r role) map[string]int {
	ranked, scores := []int{15, 13, 12, 10, 9, 7}, map[string]int{}
	for _, ability := range o.Abilities {
		score := d.roller.Roll(dice.Dice{Count: 3, Sides: 6})
		if rank := slices.Index(r.abilities, ability.ID); rank >= 0 {
			score = ranked[rank] + d.roller.Below(3)
		}
		scores[ability.ID] = min(max(score, o.Scores().Low), o.Scores().High)
	}
	return scores
}

func equipD20(d dealer, o *d20.Outline, c *d20.Character, chosen outfit) {
	const gearCarried, shieldFrom = 4, 60
	armour := slices.SortedStableFunc(slices.Values(o.Armour), func(a, b d20.Armour) int { return a.AC - b.AC })
	if len(armour) > 0 {
		c.Armour = armour[((len(armour)-1)*chosen.role.armoured+50)/100]
	}
	for _, wish := range [][2]string{pick(d, chosen.weapons), {"minor", "shanky"}} {
		weapon := d20.Weapon{Name: d.dealWord("pregen.d20.weapons." + wish[0] + "-" + wish[1]), Quality: o.UsualQuality()}
		var known bool
		if weapon.Size, known = names.IndexOf(o.Sizes).Find(wish[0]); !known {
			weapon.Size = pick(d, o.Sizes)
		}
		if trick, ok := names.IndexOf(o.Tricks).Find(wish[1]); ok {
			weapon.Tricks = []d20.Trick{trick}
		}
		c.Weapons = append(c.Weapons, weapon)
	}
	c.Shield = !c.Weapons[0].Size.TwoHanded && chosen.role.armoured >= shieldFrom
	if missile, ok := names.IndexOf(o.Missiles).Find(chosen.missile); ok {
		c.Weapons = append(c.Weapons, d20.Weapon{Name: missile.Name, Size: missile, Missile: true, Quality: o.UsualQuality()})
		c.Gear = []string{d.words.Say("pregen.d20.ammunition")}
	}
	for range gearCarried {
		if item := d.dealWord("pregen.d20.gear"); !slices.Contains(c.Gear, item) {
			c.Gear = append(c.Gear, item)
		}
	}
}
