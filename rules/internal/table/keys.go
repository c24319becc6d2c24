package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// readKeys returns the table's rows in order, whether they are a plain list or keyed by ranges or by labels.
func (t *Table) readKeys(rows, die tree.Value, numbered bool) []Claim {
	switch {
	case rows.IsList() && !slices.ContainsFunc(rows.IgnoringErrors().Items(MaxRows), func(row tree.Value) bool { return row.Child("range").Exists() }):
		var claims []Claim
		for i, row := range rows.Items(MaxRows) {
			claims = append(claims, Claim{Row: row, Label: fmt.Sprintf("row %d", i+1)})
		}
		return t.numberInOrder(claims, rows, die)
	case !numbered:
		return t.numberInOrder(readClaims(rows, scale{gaps: true}), rows, die)
	}
	keys := surveyKeys(rows, t.Die)
	if t.Die.Count == 0 && keys.labels && !keys.open {
		return readLabelled(rows)
	}
	t.settleDie(keys, die)
	// A table with an open end and no die is for a roll that the rules describe, so it must have a row for every total.
	s := scale{on: t.Die, modified: t.modified, gaps: t.Die.Count == 0 && !keys.open}
	if t.Die.Plus == 0 && rows.Linked() {
		s.beyond = fmt.Sprintf(`; if something is added to the roll, head the column "%s + modifier"`, t.Die)
	} else if t.Die.Plus == 0 {
		s.beyond = fmt.Sprintf("; if something is added to the roll, write modifier = true under [tables.%s]", t.ID)
	}
	return readClaims(rows, s)
}

// A survey is what a table's keys are like, before they are judged.
type survey struct {
	// labels is set if any key is no range, and open if any range lacks an end.
	labels, open bool
	// ranges are as typed, with 00 as 0.
	ranges []dice.Range
}

func surveyKeys(rows tree.Value, on dice.Dice) (s survey) {
	if !rows.IsTable() {
		return s
	}
	for _, row := range rows.Entries(math.MaxInt) {
		faces, err := dice.ParseRange(row.Key(), dice.Dice{})
		if err == dice.ErrReversed {
			faces, _ = dice.ParseRange(row.Key(), on)
		} else if err != nil {
			s.labels = true
			continue
		}
		s.open = s.open || faces.Low == -dice.Endless || faces.High == dice.Endless
		s.ranges = append(s.ranges, faces)
	}
	return s
}

// settleDie lets the rows show how the die is read: d66 as two digits, or a d100 from 00 to 99.
func (t *Table) settleDie(keys survey, die tree.Value) {
	covers := func(face int) bool {
		return slices.ContainsFunc(keys.ranges, func(r dice.Range) bool { return r.Holds(face) })
	}
	if zeroed, ok := dice.FromZero(t.Die); ok && !t.modified && !keys.open && covers(0) && !covers(t.Die.Sides) {
		// A 00 that is alone is 100.
		if t.Die.Sides == 10 || !slices.Contains(keys.ranges, dice.Range{}) {
			t.Die = zeroed
		}
	}
	digits, ok := dice.AsDigits(t.Die)
	if !ok || strings.Contains(die.Text(), "+") {
		return
	}
	lowest := digits.Reach().Low
	startsLow := slices.ContainsFunc(keys.ranges, func(r dice.Range) bool { return r.Low < lowest && r.Low != -dice.Endless })
	whole := true
	for face := 1; whole && face <= t.Die.Sides; face++ {
		whole = covers(face)
	}
	if !whole && (!startsLow || t.modified) {
		t.Die = digits
	} else if digits.Sides == 6 {
		die.Log().Warn(die.At(), fmt.Sprintf("%s is taken as one die of %d sides here, because the rows run from 1; it usually means %s", t.Die, t.Die.Sides, digitsMeaning(digits)),
			fmt.Sprintf(`for that, number the rows from %d to %d with no 0, 7, 8 or 9; to keep %d sides, write die = "%s+0"`, lowest, t.Die.Sides, t.Die.Sides, t.Die))
	}
}

func digitsMeaning(d dice.Dice) string {
	if d.Count == 2 {
		return "two d6, read as tens and ones"
	}
	return "three d6, read as hundreds, tens and ones"
}

// numberInOrder gives each row of a plain list the next total of the die, or just its place if there is no die.
func (t *Table) numberInOrder(claims []Claim, rows, die tree.Value) []Claim {
	if len(claims) == 0 {
		if rows.IsList() {
			failEmpty(rows)
		}
		return nil
	}
	if digits, ok := dice.AsDigits(t.Die); ok && len(claims) != t.Die.Sides {
		t.Die = digits
	}
	totals := dice.Totals(t.Die)
	if t.unnumbered = t.Die.Count == 0; !t.unnumbered && len(totals) != len(claims) {
		die.Fail(fmt.Sprintf("%s has %d totals, and the table has %d rows with no ranges", t.Die, len(totals), len(claims)), "give each row a range, or change the die, or leave it out")
	}
	for i := range claims {
		claims[i].Faces = dice.Range{Low: i + 1, High: i + 1}
		if !t.unnumbered && i < len(totals) {
			claims[i].Faces = dice.Range{Low: totals[i], High: totals[i]}
		}
	}
	return claims
}

func failEmpty(rows tree.Value) { rows.Fail(`"rows" is empty`, "give it an entry for each result") }

// readLabelled reads rows whose keys are words, in the order of the file. A tweak's row changes the one with its label.
func readLabelled(rows tree.Value) []Claim {
	var claims []Claim
	places := map[string]int{}
	for _, row := range rows.Entries(math.MaxInt) {
		remove, replace := row.Directives()
		i, known := places[names.Fold(row.Key())]
		switch {
		case known && claims[i].Row.Layer() == row.Layer():
			row.Fail(fmt.Sprintf("the row %q is already defined at %s", row.Key(), claims[i].Row.At()), "keep one of the two")
		case known && remove:
			claims[i].Label = ""
			delete(places, names.Fold(row.Key()))
		case known && replace:
			claims[i].Row = row
		case known:
			claims[i].Row = row.Over(claims[i].Row)
		case remove:
			row.Fail(fmt.Sprintf("there is no row %q to remove", row.Key()), "check its label")
		case len(places) == MaxRows:
			failTooLong(row)
			return nil
		default:
			places[names.Fold(row.Key())] = len(claims)
			claims = append(claims, Claim{Row: row, Label: fmt.Sprintf("row %q", row.Key()), key: row.Key()})
		}
	}
	claims = slices.DeleteFunc(claims, func(c Claim) bool { return c.Label == "" })
	if len(claims) == 0 {
		failEmpty(rows)
	}
	for i := range claims {
		claims[i].Faces = dice.Range{Low: i + 1, High: i + 1}
	}
	return claims
}
