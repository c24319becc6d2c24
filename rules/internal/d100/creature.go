package d100

import (
	"fmt"
	"strings"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

func (s *System) readCreature(t *tree.Table, locations tree.Value) Creature {
	creature := Creature{
		Entry: t.Entry("name"), HP: t.Need("hp").Count(1, MaxHitPoints), CR: t.Need("cr").Int(0, MaxHitPoints),
		CP: modifier(t.Get("cp")), Damage: modifier(t.Get("damage")), Hits: t.Get("hits").Count(1, maxHits), Notes: t.Get("notes").NameOr(""),
	}
	creature.Initiative, creature.GMOnly = modifier(t.Get("initiative")), audience.Read(t) != audience.Players
	creature.Attacks = tree.EachListed(t.Get("attacks"), maxHits, func(t *tree.Table, entry names.Entry) Strike {
		return Strike{Name: entry.Name, ToHit: modifier(t.Get("to_hit")), DamageBonus: t.Get("damage").IntOr(creature.Damage, -MaxModifier, MaxModifier)}
	})
	if len(creature.Attacks) > 0 {
		creature.Damage = creature.Attacks[0].DamageBonus
	}
	creature.AC = s.readHide(t.Need("ac"), creature.ID, locations)
	return creature
}

// readHide reads a creature's one AC, or an AC for each location with "others" for those not named.
func (s *System) readHide(ac tree.Value, creature string, locations tree.Value) map[string]int {
	others := ac
	var entries []tree.Value
	if ac.IsTable() {
		others = tree.Value{}
		for _, entry := range ac.Entries(maxOnSheet + 1) {
			if names.Fold(entry.Key()) == "others" {
				others = entry
			} else {
				entries = append(entries, entry)
			}
		}
	}
	hide, lacking := byLocation(s, entries, locations, readAC)
	if ac.IsTable() && !others.Exists() && len(lacking) > 0 {
		ac.Fail(fmt.Sprintf("%q has no AC for %s", creature, strings.Join(lacking, ", ")), "give each an AC, or add others = 10 for all that are not named")
	}
	otherAC := readAC(others)
	for _, id := range lacking {
		hide[id] = otherAC
	}
	return hide
}
