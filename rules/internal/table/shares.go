package table

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/tree"
)

// ParseCopies reads a number of cards, as 4, 4x or ×4. A blank is one card, and a dash none.
func ParseCopies(cell string) (int64, bool) {
	switch {
	case cell == "":
		return 1, true
	case IsBlank(cell):
		return 0, true
	}
	n, err := strconv.ParseUint(strings.TrimSuffix(strings.Trim(cell, "xX× "), ".0"), 10, 31)
	return int64(n), err == nil
}

// parseWeight reads 12, 2.5, 2,5 or 12.5%, in ten-thousandths. A blank is 1, and a dash nothing.
func parseWeight(cell string) (int64, bool) {
	const heaviest = 1_000_000 * exact.One
	if IsBlank(cell) {
		n, _ := ParseCopies(cell)
		return n * int64(exact.One), true
	}
	cell = strings.TrimRight(cell, "% \u00a0")
	// Three figures after a comma could be thousands, so they are refused.
	if whole, part, ok := strings.Cut(cell, ","); ok && len(part) < 3 {
		cell = whole + "." + part
	}
	n, err := exact.Parse(cell)
	return int64(n), err == nil && n >= 0 && n <= heaviest
}

// Shares returns the odds that a table's copies or weights give its rows, in lowest terms, or nil if it has neither.
func (t *Table) Shares() (shares []int64) {
	if !t.shared {
		return nil
	}
	common := new(big.Int)
	for _, row := range t.Rows {
		common.GCD(nil, nil, common, big.NewInt(row.share))
	}
	for _, row := range t.Rows {
		shares = append(shares, row.share/max(1, common.Int64()))
	}
	return shares
}

// readShares gives each row its share of a deck, from the column that copies or weights names. It returns that column.
func (t *Table) readShares(copies, weights tree.Value, drafts []draft) int {
	key, column, parse := weights, t.column(weights), parseWeight
	what, hint := "a weight", "write a number from 0 to 1000000, such as 12, 2.5 or 30%"
	if counted := t.column(copies); counted != none && column != none {
		weights.Fail("a table has copies or weights, not both", `keep copies: a deck with draw = "fair" takes them as odds`)
	} else if counted != none {
		key, column, parse, t.copied = copies, counted, ParseCopies, true
		what, hint = "a number of cards", "write a whole number, or leave it empty for one card"
	}
	if column == none || len(drafts) == 0 {
		return none
	}
	if len(t.Header) < 2 {
		key.Fail(fmt.Sprintf("%q is the table's only column", key.Text()), "give it another, for what the cards say")
		return none
	}
	total := int64(0)
	for i, d := range drafts {
		share, ok := parse(d.cell(column))
		if !ok {
			d.value.Fail(fmt.Sprintf("%q, under %s, is not %s", d.cell(column), key.Text(), what), hint)
			share = 1
		}
		drafts[i].share, total = share, total+share
	}
	switch t.shared = true; {
	case total == 0:
		key.Fail(fmt.Sprintf("every row has 0 under %s, so a deck has no cards", key.Text()), "give some row more")
	case t.copied && total > MaxRows:
		key.Fail(fmt.Sprintf("the copies under %s come to %d cards, and a deck has at most %d", key.Text(), total, MaxRows),
			"if they are odds, name that column as weights instead")
	}
	return column
}
