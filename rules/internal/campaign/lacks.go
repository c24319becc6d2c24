package campaign

import "overcrit/rules/internal/table"

// Lacks returns the rows of the deck's table that are on none of the cards that Deal gave.
func (d Deck) Lacks(dealt []int) (lacking []table.Row) {
	held := make([]bool, len(d.Table.Rows))
	for _, row := range dealt {
		held[row] = true
	}
	for i, row := range d.Table.Rows {
		if !held[i] {
			lacking = append(lacking, row)
		}
	}
	return lacking
}
