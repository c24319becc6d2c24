package boxes

import (
	"slices"

	"overcrit/rules"
	"overcrit/rules/words"
)

// A thing's row has a name and its figures. thing_read.go reads it, and thing.js does the same as the player types.
//
// A figure in such a row may be the player's, or be filled in from the rules, or be left over from the thing that was
// there before. The row's hidden box tells which: it holds the row as it was last seen, by the script or when it was made.

// A Figure is one of the numbers in a thing's row.
type Figure struct {
	Box string
	// A Weight counts ten-thousandths. Any other figure is whole, from Low to High.
	Weight, Signed bool
	Low, High      int
	// Usual stands for an empty box in a thing that is not listed, unless the figure is Needed.
	Usual  int64
	Needed bool
}

func (f Figure) write(w *words.Words, n int64) string {
	switch {
	case f.Weight:
		return w.Decimal(rules.Decimal(n))
	case f.Signed:
		return rules.Signed(int(n))
	}
	return rules.Figure(int(n))
}

func (f Figure) read(n notation, typed string) (int64, bool) {
	if f.Weight {
		weight, ok := n.weight(typed)
		return int64(weight), ok
	}
	whole, ok := n.whole(typed, f.Low, f.High)
	return int64(whole), ok
}

// A ThingRow is the boxes of one thing.
type ThingRow struct {
	// Name is the box for its name, and Count the one for how many, if it has one.
	Name, Count string
	Figures     []Figure
	List        *List
	// Listed returns the figures of a thing in the list by today's rules, or nil if it has gone from them.
	Listed func(index int) []int64
	// Implied is the label that an empty name stands for, if any.
	Implied string
	// Outlives makes a thing that has gone from the rules a one-off, with the figures that the sheet shows.
	Outlives bool
}

// A Thing is what a row holds.
type Thing struct {
	// Index is its place in the list, or -1 for a one-off. It is Changed if it is listed but has a figure of its own.
	Index   int
	Changed bool
	Name    string
	Figures []int64
	Count   int
}

// Seen is a row as it was last seen.
type Seen struct {
	// Name is empty if the row held nothing, so that figures typed before a name belong to it.
	Name string
	// Own marks a one-off that came with the sheet, which is never taken for a listed thing with a like name.
	Own   bool
	Count string
	// Filled says of each of Figures whether it came from the rules.
	Figures []string
	Filled  []bool
}

// FillThing writes a thing in its row. A one-off with the name of a listed thing is shown as that thing with changed figures.
func (v Values) FillThing(w *words.Words, row ThingRow, thing Thing) {
	seen, index := Seen{Name: Tidy(thing.Name)}, thing.Index
	if i, named := row.List.Keys["="+seen.Name]; index < 0 && named && !slices.Equal(row.Listed(i), thing.Figures) {
		index = i
	}
	v[row.Name], seen.Own = thing.Name, index < 0
	var listed []int64
	if index >= 0 {
		v[row.Name], seen.Name, listed = row.List.Labels[index], row.List.Labels[index], row.Listed(index)
	}
	if seen.Name == row.Implied && !seen.Own {
		seen.Name = ""
	}
	if row.Count != "" {
		seen.Count = Unless(1, max(1, thing.Count))
		v[row.Count] = seen.Count
	}
	for i, figure := range row.Figures {
		v[figure.Box] = figure.write(w, thing.Figures[i])
		seen.Figures, seen.Filled = append(seen.Figures, v[figure.Box]), append(seen.Filled, listed != nil && listed[i] == thing.Figures[i])
	}
	v[SeenName(row.Name)] = asJSON(seen)
}
