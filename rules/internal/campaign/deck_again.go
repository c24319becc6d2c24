package campaign

import (
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/table"
)

// Redeal is Deal for a deck that is on paper, with these faces on its cards. A change to the ranges reshuffles
// a fair deal, so this instead changes as few cards as keep it fair. With another draw or count, it is Deal.
func (d Deck) Redeal(onPaper []dice.Range) ([]int, error) {
	dealt, err := d.Deal()
	if err != nil || d.Draw != table.Fair || len(onPaper) != len(dealt) {
		return dealt, err
	}
	return table.Redeal(d.Table, onPaper, d.Seed), nil
}
