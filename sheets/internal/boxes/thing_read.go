package boxes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules"
)

// Seen returns a row as it was last seen. One with no such record was empty.
func (r *Reader) Seen(row ThingRow) (seen Seen) {
	if json.Unmarshal([]byte(r.Values[SeenName(row.Name)]), &seen) != nil || len(seen.Figures) != len(row.Figures) || len(seen.Filled) != len(row.Figures) {
		return Seen{}
	}
	return seen
}

// Finds reports whether a row's name is that of a listed thing.
func (r *Reader) Finds(row ThingRow) bool {
	index, _ := row.List.find(r.Text(row.Name))
	return index >= 0
}

// HasOwnFigures reports whether a row has all the figures that a one-off needs, and they are not those of any listed thing.
func (r *Reader) HasOwnFigures(row ThingRow) bool {
	var texts []string
	for _, figure := range row.Figures {
		texts = append(texts, r.Text(figure.Box))
	}
	thing, fault := r.figures(row, nil, texts)
	for i := range row.List.Labels {
		if slices.Equal(row.Listed(i), thing.Figures) {
			return false
		}
	}
	return fault == ""
}

// Thing reads a row. It is not ok if the row is empty, or its count is 0, or it cannot be counted: then it is kept.
func (r *Reader) Thing(row ThingRow, seen Seen) (thing Thing, ok bool) {
	typed := r.Text(row.Name)
	index, named := row.List.find(cmp.Or(typed, row.Implied))
	unchanged := strings.EqualFold(typed, r.clean(seen.Name))
	if seen.Own && unchanged {
		index, named = unsure, 0
	}
	before, _ := row.List.find(seen.Name)
	if seen.Own {
		before = unsure
	}
	same := index == before && (index >= 0 || isMended(r.clean(seen.Name), typed))
	replaced := seen.Name != "" && !unchanged && !same

	var listed []int64
	gone := false
	if index >= 0 {
		listed = row.Listed(index)
		gone = listed == nil
	}
	texts := make([]string, len(row.Figures))
	for i, figure := range row.Figures {
		text := r.Text(figure.Box)
		if stale := seen.Figures != nil && text == seen.Figures[i] && (replaced || seen.Filled[i] && !gone); !stale {
			texts[i] = text
		}
	}
	count := r.Text(row.Count)
	if count == seen.Count && (replaced || named > 0) {
		count = ""
	}

	if typed == "" && listed == nil && count+strings.Join(texts, "") == "" {
		return Thing{}, false
	}
	thing, fault := r.figures(row, listed, texts)
	switch {
	case typed == "" && index < 0:
		fault = "it has no name"
	case gone && !row.Outlives:
		fault = GoneFromRules
	case fault == "":
		thing.Count, fault = r.count(count, named)
	}
	if fault != "" {
		r.keepThing(row, typed, count, texts, fault)
		return Thing{}, false
	}
	if thing.Index = index; listed == nil {
		thing.Index, thing.Name = unsure, r.Name(row.Name)
	}
	r.queryCount(row, thing, count, seen)
	return thing, thing.Count > 0
}

// isMended reports whether a name is an earlier one with a typo put right, or with words added or taken away.
func isMended(before, after string) bool {
	a, b := []rune(strings.ToLower(before)), []rune(strings.ToLower(after))
	shorter, start, end := min(len(a), len(b)), 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	isTypo := max(len(a), len(b))-start-end <= min(shorter-3, 2)
	return shorter > 3 && (isTypo || strings.Contains(string(a), string(b)) || strings.Contains(string(b), string(a)))
}

func (r *Reader) figures(row ThingRow, listed []int64, texts []string) (thing Thing, fault string) {
	for i, figure := range row.Figures {
		n, ok := figure.Usual, true
		switch {
		case texts[i] != "":
			if n, ok = figure.read(r.notation, texts[i]); !ok {
				return thing, fmt.Sprintf("%q cannot be its %s", texts[i], caption(row.Name, figure.Box))
			}
		case listed != nil:
			n = listed[i]
		case figure.Needed:
			fault = "it is not in the rules, and has no " + caption(row.Name, figure.Box) + " of its own"
			if meant := rules.Closest(r.Text(row.Name), row.List.Labels); meant != "" {
				fault += fmt.Sprintf(" (did they mean %q?)", meant)
			}
		}
		thing.Figures, thing.Changed = append(thing.Figures, n), thing.Changed || listed != nil && n != listed[i]
	}
	return thing, fault
}

// count reads how many there are, from the box or else from the name.
func (r *Reader) count(typed string, named int) (count int, fault string) {
	most := rules.CharacterLimits().Count
	count, ok := r.whole(cmp.Or(typed, rules.Figure(cmp.Or(named, 1))), 0, most)
	switch {
	case !ok:
		return 0, fmt.Sprintf("its count is not a whole number from 0 to %d", most)
	case named > 0 && count != named:
		return 0, "its name and its count give different numbers"
	}
	return count, ""
}

// manyPacks is a count that more likely means arrows than packs of them.
const manyPacks = 5

// queryCount notes a new count that is taken as it is, but may not be what the player meant.
func (r *Reader) queryCount(row ThingRow, thing Thing, typedCount string, seen Seen) {
	name := r.Text(row.Name)
	if row.Count == "" || name == r.Made[row.Name] && typedCount == r.Made[row.Count] {
		return
	}
	first, _, _ := strings.Cut(name, " ")
	if pack := row.List.Amounts[thing.Index]; pack.Number > 0 && pack.Unit == "" && thing.Count >= manyPacks {
		r.Note("%d of %q are counted as %d in all", thing.Count, row.List.Labels[thing.Index], thing.Count*pack.Number)
	} else if thing.Index < 0 && typedCount == "" && !seen.Own && first != name && plainNumber(first) > 1 {
		r.Note("%q is counted once, since it has no count", name)
	}
}

func (r *Reader) keepThing(row ThingRow, name, count string, texts []string, fault string) {
	var parts []string
	if name != "" {
		parts = append(parts, name)
	}
	if count != "" {
		parts = append(parts, caption(row.Name, row.Count)+" "+count)
	}
	for i, figure := range row.Figures {
		if texts[i] != "" {
			parts = append(parts, caption(row.Name, figure.Box)+" "+texts[i])
		}
	}
	r.Keep(row.Name, strings.Join(parts, ", "), fault)
}

// caption names a box within its row: weapon_1_to_hit is "to hit", and ac_head is "ac".
func caption(row, box string) string {
	part, ofRow := strings.CutPrefix(box, row+"_")
	if !ofRow {
		part, _, _ = strings.Cut(box, "_")
	}
	return strings.ReplaceAll(part, "_", " ")
}
