package field

import (
	"fmt"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
)

// Roll returns the values of a new character: each field that has a roll, and any that is stated by its id.
// It fails if a stated choice is not among its rows.
func Roll(s *Set, roller dice.Roller, stated map[string]string) (edit.Value, error) {
	var values edit.Value
	if s == nil {
		return values, nil
	}
	for _, f := range s.All {
		value := f.rollOne(roller)
		switch typed := stated[f.ID]; {
		case typed != "" && f.Kind == Choice:
			row, err := names.IndexOf(f.Choices).Get(f.ID, typed)
			if err != nil {
				return values, err
			}
			value = edit.Text(row.Name)
		case typed != "" && f.Kind == Number:
			low, high := f.Bounds()
			if n, err := exact.Parse(typed); err != nil || n < low || n > high {
				return values, fmt.Errorf("the %s must be from %s to %s, not %s", f.ID, low, high, typed)
			}
			value = edit.Number(typed)
		}
		if value.Exists() {
			values = edit.Table(append(values.Items, value.As(f.ID))...)
		}
	}
	return values, nil
}

func (f *Field) rollOne(roller dice.Roller) edit.Value {
	switch {
	case f.Kind == Number && f.roll.Count > 0:
		low, high := f.Bounds()
		return edit.Number(min(max(exact.Whole(roller.Roll(f.roll)), low), high).String())
	case f.picks == 0 && !f.Fixed || len(f.Choices) == 0:
		return edit.Value{}
	case f.Kind == Choice:
		return edit.Text(f.from.pick(roller, nil))
	}
	var taken []string
	for range min(f.picks, len(f.Choices)) {
		taken = append(taken, f.from.pick(roller, taken))
	}
	if f.Fixed {
		taken = names.IndexOf(f.Choices).IDs()
	}
	rows := edit.List()
	for _, name := range taken {
		row := edit.Table(edit.Text(name).As("name"))
		for _, column := range f.Columns {
			if value := column.rollOne(roller); value.Exists() {
				row.Items = append(row.Items, value.As(column.ID))
			}
		}
		if !f.Fixed || len(row.Items) > 1 {
			rows.Items = append(rows.Items, row)
		}
	}
	if len(rows.Items) == 0 {
		return edit.Value{}
	}
	return rows
}

// pick rolls a table's die for a name that is not taken. With no die, or no luck, every name left is as likely.
func (s *source) pick(roller dice.Roller, taken []string) string {
	const tries = 20
	for try := 0; try < tries && s.table.Die.Count > 0; try++ {
		roll := int64(roller.Roll(s.table.Die))
		i := slices.IndexFunc(s.rows, func(row formula.Row) bool { return row.Low <= roll && roll <= row.High })
		if i >= 0 && s.rows[i].Name != "" && !slices.Contains(taken, s.rows[i].Name) {
			return s.rows[i].Name
		}
	}
	left := slices.DeleteFunc(s.choices(), func(e names.Entry) bool { return slices.Contains(taken, e.Name) })
	return left[roller.Below(len(left))].Name
}
