// Package character is what the characters of every game share: the parts of their files, and the shape of their figures.
package character

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// Limits on a character.
const (
	MaxLevel     = 100
	MaxHitPoints = 10_000
	MaxCarried   = 1000 // weapons, and kinds of gear
)

// Health is the keys for a character's level and hit points.
type Health struct {
	// NeedsNoDice is for a GM's formula for hit points that does without them.
	NeedsNoDice bool

	table                              *tree.Table
	hitDice, hitPoints, level, current tree.Value
}

// AskHealth asks for the keys, to be read once the rest is known.
func AskHealth(t *tree.Table) Health {
	return Health{
		table: t, hitDice: t.Get("hit_dice"), hitPoints: t.Get("hit_points"), level: t.Get("level"), current: t.Get("current_hp"),
	}
}

// Read gives a person their health. Their hit points now may be as low as leastHP. dieAt gives a level's hit die, or no
// dice if that is not known. total gives the hit points of some rolls, or is nil if a mistake elsewhere makes that unsure.
func (h Health) Read(p *Person, leastHP int, dieAt func(level int) dice.Dice, total func(rolls []int) int) {
	if h.current.Exists() {
		p.CurrentHP = new(h.current.Count(leastHP, MaxHitPoints))
	}
	var rolls []int
	log := h.table.Log()
	errorsBefore := log.Errors()
	for i, roll := range h.hitDice.Items(MaxLevel) {
		rolls = append(rolls, roll.Count(1, cmp.Or(dieAt(i+1).Sides, dice.MaxSides)))
	}
	hitPoints, level := h.hitPoints.CountOr(0, 1, MaxHitPoints), h.level.CountOr(0, 1, MaxLevel)
	sound := len(rolls) > 0 && log.Errors() == errorsBefore
	if h.hitDice.Empty() && !h.hitPoints.Exists() && !h.NeedsNoDice {
		h.table.Lacks("the character has no hit dice and no hit points", func() string {
			return fmt.Sprintf("before any [heading], add hit_dice = [7, 5] with one %s roll for each level, or hit_points = 12",
				cmp.Or(dieAt(1).String(), "hit die"))
		}, "hit_dice", "hit_points")
	}
	if sound && level != 0 && level != len(rolls) {
		log.Warn(h.level.At(), fmt.Sprintf("the level is %d, but the hit dice give level %d", level, len(rolls)),
			"there is one roll in hit_dice for each level: add a roll, or change the level")
	}
	if sound && total != nil {
		h.compare(hitPoints, total(rolls))
	}
	p.HitDice, p.HitPoints, p.Level = rolls, hitPoints, level
}

func (h Health) compare(stated, rolled int) {
	switch {
	case stated == 0 && rolled > MaxHitPoints:
		h.hitDice.Fail(fmt.Sprintf("these rolls give %d hit points; the most allowed is %d", rolled, MaxHitPoints), "use fewer or smaller rolls")
	case stated != 0 && stated != rolled:
		h.table.Log().Warn(h.hitPoints.At(), fmt.Sprintf("hit_points is %d, but the hit dice give %d", stated, rolled),
			"the stated figure is used: delete one of the two")
	}
}

// Abbreviated returns the place of the one entry whose id or name starts with the three letters typed, or -1.
func Abbreviated(typed string, entries []names.Entry) int {
	short := names.Fold(typed)
	starts := func(e names.Entry) bool {
		return len(short) == 3 && (strings.HasPrefix(names.Fold(e.Name), short) || strings.HasPrefix(e.ID, short))
	}
	if i := slices.IndexFunc(entries, starts); i >= 0 && !slices.ContainsFunc(entries[i+1:], starts) {
		return i
	}
	return -1
}

// ReadWithout reads which of a system's rules the GM has dropped, out of those that can be.
func ReadWithout(system *tree.Table, droppable ...string) (dropped []string) {
	for _, item := range system.Get("without").Items(len(droppable)) {
		dropped = append(dropped, item.Choice(droppable...))
	}
	return dropped
}
