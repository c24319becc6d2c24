package sheet

import (
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// tableWidths is what a section's columns need, for their captions and for what they hold.
type tableWidths struct {
	least []float64
	// total includes the gaps, and moreCaption is the height of a second line of captions, if they take one.
	total, moreCaption float64
}

func (r *ruler) widthsOf(section *boxes.Section) *tableWidths {
	const forName, forWords, longCaption, widest = 84, 50, 46, 230
	if known := r.tables[section]; known != nil {
		return known
	}
	t, columns := &tableWidths{total: -cellGap}, (&list{Section: section}).inLine()
	for i, column := range columns {
		caption := r.measure(r.Caption, column.Caption, captionSize)
		if words := strings.Fields(column.Caption); column.Width > 0 && caption > max(longCaption, column.Width) && len(words) > 1 {
			longest := slices.Max(boxes.Map(words, func(word string) float64 { return r.measure(r.Caption, word, captionSize) }))
			caption, t.moreCaption = max(longest, caption*2/3), captionHeight-cellGap
		}
		least := max(column.Width, min(caption+2*textInset, widest/2))
		if column.Width == 0 && i == 0 {
			least = max(least, forName)
		} else if column.Width == 0 {
			least = max(least, forWords)
		}
		t.least = append(t.least, least)
	}
	for n := 1; n <= max(1, section.Rows); n++ {
		for i, b := range section.Row(n)[:len(columns)] {
			t.least[i] = max(t.least[i], r.cellWidth(b))
		}
	}
	for i := range t.least {
		t.least[i] = min(t.least[i], 2*widest)
		t.total += t.least[i] + cellGap
	}
	r.tables[section] = t
	return t
}

// cellWidth returns what a cell needs. Long words may take two lines of small type.
func (r *ruler) cellWidth(b boxes.Box) float64 {
	const oneLine, twoLines, forLead, forChoice = 130, 0.46, 31, 90
	if b.Track {
		return r.squaresWidth(b, trackPitch)
	}
	width := r.measure(r.Body, r.sheet.Values[b.Name], longSize)
	if b.Kind == boxes.Label {
		width = r.measure(r.Body, b.Label, textSize)
	}
	for _, choice := range b.Choices {
		width = max(width, min(forChoice, r.measure(r.Body, choice, longSize)))
	}
	if b.Lead != "" {
		width += forLead
	}
	return max(min(width, oneLine), width*twoLines) + 2*textInset
}

// share gives the columns of words what is over. If the page is too narrow, they all give way alike.
func (t *tableWidths) share(columns []boxes.Column, width float64) []boxes.Column {
	columns = slices.Clone(columns)
	var forWords float64
	for i, least := range t.least {
		if columns[i].Width == 0 {
			forWords += least
		}
	}
	all := t.total - cellGap*float64(len(t.least)-1)
	for i, least := range t.least {
		if over := width - t.total; over < 0 || forWords == 0 {
			columns[i].Width = least + over*least/all
		} else if columns[i].Width == 0 {
			columns[i].Width = least + over*least/forWords
		} else {
			columns[i].Width = least
		}
	}
	return columns
}

// table sets some of a section's rows. Where they end one that a player may add to, it can take more.
func (s setter) table(section *boxes.Section, first, last, span int) stack {
	const leastLines = 2 // for it to be worth setting rows side by side
	widths, ends := s.widthsOf(section), last == rowsOf(section)
	count, width := s.abreast(span, (last-first+1)/leastLines, widths.total)
	shape := boxes.Section{Columns: widths.share(section.Columns, width), Rows: last, Row: section.Row, LeastWidth: width - 1}
	measured := list{Section: &shape, moreCaption: widths.moreCaption}
	lines, open := (last-first+count)/count, ends && section.Add != ""
	rows := block{
		fixed: captionHeight + widths.moreCaption + float64(lines)*measured.below(), rows: float64(lines),
		least: widths.total,
	}
	if open && measured.below() == 0 {
		rows.give = 1 + lines/4
	}
	rows.draw = func(c *canvas, space *layout.Rect, more int) {
		if open {
			shape.Rows = first - 1 + (lines+more)*count
		}
		measured.drawn = first - 1
		c.table(&measured, space, lines+more)
	}
	if !ends {
		return stack{rows}
	}
	return append(stack{rows}, s.foot(section, s.width(span))...)
}

// foot sets what goes under a section: its totals, its hint and its warnings.
func (s setter) foot(section *boxes.Section, width float64) (all stack) {
	warnings := []boxes.Box{section.Note}
	warnings[0].Role, warnings[0].Strong = boxes.Result, true
	for _, total := range section.Totals {
		if wordy(total) {
			warnings = append(warnings, total)
			continue
		}
		all = append(all, block{rows: 1, draw: func(c *canvas, space *layout.Rect, _ int) {
			line := cutTop(space, c.row)
			c.total(total, figureWidth, &line)
		}})
	}
	if height := s.hintHeight(section.Hint, width-textInset) + cellGap; section.Hint != "" {
		all = append(all, block{fixed: height, draw: func(c *canvas, space *layout.Rect, _ int) {
			c.paragraph(c.Body.In(c.Faint), section.Hint, indented(lowered(cutTop(space, height))), hintSize, layout.Left)
		}})
	}
	for _, b := range warnings {
		height := s.noteHeight(b, width)
		all = append(all, block{fixed: height, draw: func(c *canvas, space *layout.Rect, _ int) {
			c.putNote(b, cutTop(space, height), layout.Left)
		}})
	}
	return all
}
