package d20

import (
	"overcrit/rules/d20"
	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

const maxAttacks = 10

func (s *System) readCreature(t *tree.Table, rules tree.Value) d20.Creature {
	creature := d20.Creature{
		Entry: t.Entry("name"), HitDice: t.Get("hit_dice").Count(1, maxNumber), HP: t.Need("hp").Count(1, character.MaxHitPoints), AC: t.Need("ac").Int(0, maxNumber),
		Morale: t.Get("morale").IntOr(s.usualMorale, 0, maxNumber), Move: t.Get("move").IntOr(s.usualMove, 0, maxFeet),
		Notes: t.Get("notes").NameOr(""), GMOnly: audience.Read(t) != audience.Players,
	}
	creature.Armour = s.readHide(t.Get("armour"), creature.AC, rules.Child("armour"))
	creature.Attacks = tree.EachListed(t.Get("attacks"), maxAttacks, func(t *tree.Table, entry names.Entry) d20.Attack {
		return d20.Attack{
			Entry: entry, Bonus: t.Get("bonus").IntOr(creature.HitDice, -maxNumber, maxNumber), Damage: t.Need("damage").Dice(),
			Count: t.Get("count").Count(1, maxAttacks), Missile: t.Get("missile").Bool(),
		}
	})
	return creature
}

// readHide returns the armour that a creature counts as. If it names none, or one that the GM has
// done away with, that is the best armour that its AC reaches.
func (s *System) readHide(value tree.Value, ac int, collection tree.Value) Armour {
	index := names.IndexOf(s.Armour)
	if armour, ok := index.Find(value.Text()); ok {
		return armour
	}
	if value.Exists() && collection.IsTable() && !collection.Removed(value.Text()) {
		value.Unknown("armour", value.Text(), index.IDs)
	}
	best := s.Bare()
	for _, armour := range s.Armour {
		if armour.AC <= ac && armour.AC > best.AC {
			best = armour
		}
	}
	return best
}
