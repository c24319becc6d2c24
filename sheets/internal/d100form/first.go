package d100form

import (
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// The first sheets had drop-downs, and their rows had no hidden boxes. This file works out what those would have held.

// firstRecord is what only the first sheets have in their record.
type firstRecord struct {
	// Own has the boxes of each one-off, by its drop-down's name.
	Own map[string]boxes.Values `json:",omitempty"`
	// Gear is the rows of gear as they were filled. One has an ID if it takes its weight from the rules.
	Gear []struct{ ID, Name, Weight string } `json:",omitempty"`
}

// ownMark set a one-off apart from the thing in the rules that had its name.
const ownMark = " (own)"

// firstThing reads armour or a weapon. The first script wrote a listed thing's figures over any that
// were typed, and left those of the last listed thing in place under a name that it did not know.
func (r decoder) firstThing(row boxes.ThingRow) (boxes.Thing, bool) {
	name := r.Text(row.Name)
	seen := boxes.Seen{Name: name}
	for _, figure := range row.Figures {
		seen.Figures = append(seen.Figures, r.Text(figure.Box))
	}
	listed := name == "" && row.Implied != "" ||
		slices.ContainsFunc(row.List.Labels, func(label string) bool { return rules.Fold(label) == rules.Fold(name) })
	if !listed && r.was.Own[row.Name][row.Name] != name && r.Finds(row) {
		listed = !r.HasOwnFigures(row)
	}
	seen.Own, seen.Filled = !listed, slices.Repeat([]bool{listed}, len(row.Figures))
	thing, ok := r.Thing(row, seen)
	thing.Name = strings.TrimSuffix(thing.Name, ownMark)
	return thing, ok
}

func (r decoder) firstGearSeen(row boxes.ThingRow, n int) boxes.Seen {
	name, weight := r.Text(row.Name), r.Text(row.Figures[0].Box)
	if n <= len(r.was.Gear) {
		if was := r.was.Gear[n-1]; was.Weight == weight && (was.Name == name || was.ID != "") {
			if i := indexOf(r.was.Items, was.ID); i >= 0 && was.Name == name { // it may have been renamed since
				r.Values[row.Name], was.Name = r.was.Items[i].Key, r.was.Items[i].Key
			}
			return boxes.Seen{Name: was.Name, Own: was.ID == "", Figures: []string{weight}, Filled: []bool{was.ID != "" && r.Finds(row)}}
		}
	}
	exact := slices.ContainsFunc(row.List.Labels, func(label string) bool { return rules.Fold(label) == rules.Fold(name) })
	return boxes.Seen{Name: name, Own: weight != "" && !exact}
}
