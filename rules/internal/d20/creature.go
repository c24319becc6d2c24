package d20

import (
	"fmt"
	"strings"

	"overcrit/rules/d20"
	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

const maxAttacks = 10

func (s *System) readCreature(t *tree.Table, rules tree.Value) d20.Creature {
	creature := d20.Creature{
		Entry: t.Entry("name"), HP: t.Need("hp").Count(1, character.MaxHitPoints), AC: t.Need("ac").Int(0, maxNumber),
		Morale: t.Get("morale").IntOr(s.usualMorale, 0, maxNumber), Move: t.Get("move").IntOr(s.usualMove, 0, maxFeet),
		Notes: t.Get("notes").NameOr(""), GMOnly: audience.Read(t) != audience.Players,
	}
	creature.HitDice, creature.HitDicePlus = readHitDice(t.Get("hit_dice"))
	creature.Armour = s.readHide(t.Get("armour"), creature.AC, rules.Child("armour"))
	creature.Attacks = tree.EachListed(t.Get("attacks"), maxAttacks, func(t *tree.Table, entry names.Entry) d20.Attack {
		return d20.Attack{
			Entry: entry, Bonus: t.Get("bonus").IntOr(creature.HitDice, -maxNumber, maxNumber), Damage: t.Need("damage").Dice(),
			Count: t.Get("count").Count(1, maxAttacks), Missile: t.Get("missile").Bool(),
		}
	})
	return creature
}

// readHitDice reads a count, to which something may be added: 2, "2+1" or "1-1".
func readHitDice(value tree.Value) (count, plus int) {
	typed := strings.NewReplacer(" ", "", "−", "-", "–", "-").Replace(value.NameOr("1"))
	dice, bonus := typed, "0"
	if sign := strings.LastIndexAny(typed, "+-"); sign > 0 {
		dice, bonus = typed[:sign], typed[sign:]
	}
	whole := func(text string, low int) (int, bool) {
		n, err := exact.Parse(text)
		return n.Round(), err == nil && n%exact.One == 0 && n.Round() >= low && n.Round() <= maxNumber
	}
	count, countOK := whole(dice, 1)
	plus, plusOK := whole(bonus, -maxNumber)
	if !countOK || !plusOK {
		value.Fail(fmt.Sprintf("%q is not a number of hit dice", value.Text()),
			fmt.Sprintf(`write a number from 1 to %d, or one with a bonus, such as "2+1"`, maxNumber))
		return 1, 0
	}
	return count, plus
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
