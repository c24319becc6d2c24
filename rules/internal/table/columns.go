package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// none stands for no column.
const none = -1

// FindColumn returns the place in a header of the column that is typed by its name, or by its number from 1.
func FindColumn(header []string, typed string) (int, bool) {
	for _, same := range []func(string) bool{
		func(name string) bool { return name == typed },
		func(name string) bool { return names.Fold(name) == names.Fold(typed) },
	} {
		if i := slices.IndexFunc(header, same); i >= 0 {
			return i, true
		}
	}
	number, _ := strconv.Atoi(typed)
	return number - 1, number >= 1 && number <= len(header)
}

// column reads the name or number of a column, or "none".
func (t *Table) column(v tree.Value) int {
	typed := v.Text()
	switch i, found := FindColumn(t.Header, typed); {
	case typed == "":
	case found:
		return i
	case strings.EqualFold(typed, "none"):
	case t.Header == nil:
		v.Fail(fmt.Sprintf("unknown column %q", typed), `name the table's columns first, as in header = ["Name", "Worth"]`)
	default:
		v.Unknown("column", typed, func() []string { return t.Header })
	}
	return none
}

func (t *Table) columns(list tree.Value) (found []int) {
	for _, item := range list.Items(MaxColumns) {
		if i := t.column(item); i != none {
			found = append(found, i)
		}
	}
	return found
}

// IsBlank reports whether a cell is empty, or only a dash.
func IsBlank(cell string) bool { return strings.Trim(cell, "-–— ") == "" }

// otherRolls returns the columns of ranges that a table could be rolled on in place of its own.
func (t *Table) otherRolls(drafts []draft) (columns []int) {
	rangeOf := func(cell string) (dice.Range, bool) {
		faces, err := dice.ParseRange(cell, t.Die)
		return faces, err == nil
	}
	for column := range t.Header {
		var cells []string
		for _, d := range drafts {
			cells = append(cells, d.cell(column))
		}
		// The rows that are left may start anywhere in another column's ranges.
		if !slices.ContainsFunc(cells, func(cell string) bool { _, ok := rangeOf(cell); return !ok && !IsBlank(cell) }) &&
			slices.ContainsFunc(cells, func(cell string) bool { faces, _ := rangeOf(cell); return faces.Low < faces.High }) {
			columns = append(columns, column)
		}
	}
	return columns
}
