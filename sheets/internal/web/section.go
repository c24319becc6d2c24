package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/sheets/internal/boxes"
)

// anyRow numbers the row from which the page copies new ones. values.js has it too.
const anyRow = 987654

// A shape is how a section's rows are set on a narrow screen.
type shape string

const (
	table  shape = "table"  // columns under one line of captions
	cards  shape = "cards"  // a name on a line of its own, and the other boxes under it
	fields shape = "fields" // one row, with a caption over each box
	labels shape = "labels" // a label and one box in each row, and its squares and note under them
)

func shapeOf(s *boxes.Section) shape {
	const mostColumns, mostTyped = 5, 3
	first := s.Row(1)
	typed := len(slices.DeleteFunc(slices.Clone(first), func(b boxes.Box) bool { return !b.Typed() }))
	switch {
	case s.Flows && first[0].Kind == boxes.Label:
		return labels
	case s.Rows == 1 && s.Add == "" && s.Follows == "" && first[0].Kind != boxes.Label:
		return fields
	case len(first) > mostColumns || typed > mostTyped || s.Flows && len(first) > mostTyped && slices.ContainsFunc(first[1:], isWide):
		return cards
	}
	return table
}

func isWide(b boxes.Box) bool { return b.Kind == boxes.Text || b.Step != 0 }

// sections writes those for play, or else the others. One with no title goes inside the one before it.
func (h *page) sections(play bool) {
	title, open := "", false
	for _, s := range h.sheet.Sections {
		if s.Play != play || s.Rows == 0 && s.Add == "" && s.Follows == "" {
			continue
		}
		if s.Title != "" || !open {
			h.raw(when(open, "</section>\n"))
			h.open("section", "class", when(s.Extra, "scripted"))
			if title, open = s.Title, true; title != "" {
				h.element("h2", title)
			}
		}
		h.section(withoutTracks(s))
	}
	h.raw(when(open, "</section>\n"))
}

// withoutTracks drops the squares that are for a pencil. A track's caption goes to the count before it, unless the row has a label.
// A field of the GM's keeps them, since nothing else says how long its track is.
func withoutTracks(s *boxes.Section) *boxes.Section {
	if shapeOf(s) == labels {
		return s
	}
	plain := *s
	plain.Columns = nil
	for i, box := range s.Row(1) {
		if !box.Track {
			plain.Columns = append(plain.Columns, s.Columns[i])
		} else if s.Row(1)[0].Kind != boxes.Label {
			plain.Columns[len(plain.Columns)-1].Caption = s.Columns[i].Caption
		}
	}
	plain.Row = func(n int) []boxes.Box { return slices.DeleteFunc(s.Row(n), func(b boxes.Box) bool { return b.Track }) }
	return &plain
}

func (h *page) section(s *boxes.Section) {
	shape, grows := shapeOf(s), cmp.Or(s.Follows, when(s.Add != "", s.ID))
	h.open("div", "id", "section-"+s.ID, "class", string(shape)+when(s.Extra, " extra scripted"), "style", when(shape == table, "--columns:"+columns(s)))
	h.paragraph("advice", s.Advice)
	if shape == table {
		h.raw(`<div class="row captions" aria-hidden="true">`)
		for i, box := range s.Row(1) {
			h.element("span", s.Columns[i].Caption, "class", when(wordy(box), "words"))
		}
		h.close("div")
	}
	h.open("div", "class", "rows")
	for n := 1; n <= s.Rows; n++ {
		h.row(s, n, shape)
	}
	h.close("div")
	if grows != "" {
		h.open("template", "data-list", grows)
		h.row(s, anyRow, shape)
		h.close("template")
	}
	if s.Note.Name != "" {
		h.mark(s.Note.Name)
	}
	for _, total := range s.Totals {
		h.open("div", "class", "total")
		h.element("label", total.Label, "for", id(total))
		h.control(total, place{id: id(total)})
		h.close("div")
	}
	h.paragraph("hint", s.Hint)
	h.raw("</div>\n")
}

// columns shares a table's width out: words take what is left by figures, which are no narrower than a thumb.
func columns(s *boxes.Section) string {
	const remsInPoint, remsInLetter, remsInCaption, leastRems, mostRems = 0.105, 0.65, 0.45, 2.75, 5
	var tracks []string
	for i, box := range s.Row(1) {
		track := fmt.Sprintf("%.2frem", max(leastRems, s.Columns[i].Width*remsInPoint))
		switch {
		case box.Kind == boxes.Text && i > 0 && s.Flows:
			track = "minmax(0,2fr)"
		case box.Kind == boxes.Text:
			track = "minmax(0,3fr)"
		case box.Kind == boxes.Button:
			track = fmt.Sprintf("%.2frem", max(leastRems+1, remsInLetter*float64(utf8.RuneCountInString(box.Label)+1)))
		case s.Columns[i].Width == 0 || box.Step != 0:
			track = "minmax(0,1.75fr)"
		}
		if s.Flows && box.Step != 0 {
			track = "9rem"
		} else if s.Flows && s.Columns[i].Width != 0 { // the GM's captions may be longer than ours
			track = fmt.Sprintf("%.2frem", min(mostRems, max(leastRems+0.25, remsInCaption*float64(longestWord(s.Columns[i].Caption)))))
		}
		tracks = append(tracks, track)
	}
	return strings.Join(tracks, " ")
}

func longestWord(text string) (letters int) {
	for word := range strings.FieldsSeq(text) {
		letters = max(letters, utf8.RuneCountInString(word))
	}
	return letters
}

func (h *page) row(s *boxes.Section, n int, shape shape) {
	row := s.Row(n)
	name := boxes.RowName(row)
	// A row that only shows figures is hidden while it has none.
	idle := name == "" && row[0].Kind != boxes.Label && h.sheet.Values[row[0].Name] == ""
	h.open("div", "class", "row"+when(idle, " empty"), "data-shows", when(name == "" && row[0].Kind != boxes.Label, row[0].Name))
	for i, box := range row {
		at := place{caption: s.Columns[i].Caption, shown: shape != table, repeats: s.Extra}
		if at.below = s.Columns[i].Below; box.Name == "current_hp" {
			at.placeholder = h.sheet.Values["hp_full"]
		}
		if s.Add != "" {
			at.placeholder, at.shown = when(i == 0, s.Add), at.shown && i > 0
		}
		h.cell(box, at)
	}
	if name != "" && s.Note.Name == "" {
		h.mark(boxes.MarkName(name))
	}
	h.raw("</div>\n")
}

func (h *page) mark(name string) {
	h.element("p", h.sheet.Values[name], "class", "mark", "id", "box-"+name, "data-box", name, "aria-live", "polite")
}
