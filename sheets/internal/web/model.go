package web

import (
	"cmp"
	"slices"

	"overcrit/sheets/internal/boxes"
)

// A part is some boxes that hold one thing of the character's, as values.js reads them: a single value, a thing with its
// figures, or with anyRow in their names, a list of such things.
type part struct {
	Key, Title string
	Boxes      []partBox
	// In a Fixed list, the rules give the rows. In an Ordered one, their order counts.
	Thing, List, Fixed, Ordered bool `json:",omitempty"`
}

type partBox struct {
	Name, Label string
	Kind        boxes.Kind
	Remembers   bool `json:",omitempty"`
	boxes.Meaning
}

// partsOf lists all that a player can type on a sheet.
func partsOf(sheet *boxes.Sheet) (parts []part) {
	single := func(box boxes.Box, title string) {
		parts = append(parts, part{Key: box.Name, Title: title, Boxes: []partBox{partBoxOf(box, "")}})
	}
	for _, box := range sheet.Person {
		single(box, box.Label)
	}
	title := ""
	for _, s := range sheet.Sections {
		if title = cmp.Or(s.Title, title); s.Extra {
			continue
		}
		if s.Add != "" || s.Room > 0 {
			list := thingOf(s, anyRow, s.ID, cmp.Or(s.Title, s.Columns[0].Caption))
			list.List, list.Fixed, list.Ordered = true, s.Add == "", s.ID == "weapons" // the first is in hand
			parts = append(parts, list)
			continue
		}
		for n := 1; n <= s.Rows; n++ {
			row := s.Row(n)
			if slices.ContainsFunc(row, func(box boxes.Box) bool { return box.Means.Figure > 0 }) {
				parts = append(parts, thingOf(s, n, boxes.RowName(row), row[0].Label))
				continue
			}
			for i, box := range row {
				if box.Typed() {
					single(box, cmp.Or(row[0].Label, captionOf(s, row, i), title))
				}
			}
		}
	}
	return parts
}

// thingOf returns a row whose first box that has a name is the thing's.
func thingOf(s *boxes.Section, n int, key, title string) part {
	thing, row := part{Key: key, Title: title, Thing: true}, s.Row(n)
	for i, box := range row {
		if box.Typed() || i == 0 && box.Name != "" {
			thing.Boxes = append(thing.Boxes, partBoxOf(box, captionOf(s, row, i)))
		}
	}
	return thing
}

// captionOf gives a count the caption of its track.
func captionOf(s *boxes.Section, row []boxes.Box, i int) string {
	if i+1 < len(row) && row[i+1].Track {
		i++
	}
	return s.Columns[i].Caption
}

func partBoxOf(box boxes.Box, label string) partBox {
	return partBox{box.Name, label, box.Kind, box.Remembers, box.Means}
}
