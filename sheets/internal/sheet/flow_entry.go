package sheet

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// An entry is one box under a label of its own. squares and note have no name where it has none.
type entry struct {
	label, rule          string
	value, squares, note boxes.Box
}

// entryOf reads a row that has a label, a box, and then perhaps a track's squares and a note.
func entryOf(row []boxes.Box) *entry {
	e := &entry{label: row[0].Label, rule: row[0].Hint, value: row[1]}
	for _, b := range row[2:] {
		if b.Track {
			e.squares = b
		} else if b.Kind != boxes.Label {
			e.note = b
		}
	}
	return e
}

// isScore reports whether it is a plain number that the player gives.
func (e *entry) isScore() bool {
	return e.value.Kind == boxes.Number && e.value.Typed() && e.squares.Name == ""
}

const (
	figureWidth = 38
	// leastLine is as short as a line to write words on may be, and longSize is the type for words too long for theirs.
	leastLine, longSize = 90, 9
	// squaresInLine is how many of a long track must be able to stand on one line.
	squaresInLine = 15
	leastForNote  = 40
)

// entries sets scores that stand together as tiles, if the spacing allows, and the rest as rows.
func (s setter) entries(list []*entry, span int) (all stack) {
	var rows []*entry
	flush := func() {
		if rows != nil {
			all, rows = append(all, s.entryRows(rows, span)), nil
		}
	}
	for _, run := range runs(list, func(a, b *entry) bool { return a.isScore() && b.isScore() }) {
		if tiles := s.asTiles(run, span); tiles != nil {
			flush()
			all = slices.Concat(all, stack{gap(tileGap)}, s.tiles(tiles, span), stack{gap(cellGap)})
		} else {
			rows = append(rows, run...)
		}
	}
	flush()
	return all
}

// asTiles returns nil for scores that are too few, too many or too wide to look well as tiles.
func (s setter) asTiles(scores []*entry, span int) []boxes.Tile {
	const least, most = 3, 12
	if !s.tiled || len(scores) < least || len(scores) > most {
		return nil
	}
	tiles := boxes.Map(scores, func(e *entry) boxes.Tile {
		return boxes.Tile{Title: e.label, Formula: e.rule, Figure: e.value, Working: e.note}
	})
	if inLine, _ := s.tilesInLine(tiles, span); inLine < least {
		return nil
	}
	return tiles
}

func (s setter) labelSize() float64 { return longSize * (1 + s.larger) }

func (s setter) pitch() float64 { return trackPitch * (1 + s.larger) }

func (s setter) labelWidth(e *entry) float64 {
	return s.measure(s.Bold, e.label, s.labelSize()) + textInset + 2*cellGap
}

func (s setter) valueWidth(e *entry) float64 {
	held := s.measure(s.Display, s.sheet.Values[e.value.Name], textSize) + 2*cellGap
	return min(2*figureWidth, max(figureWidth, held)) * (1 + s.larger)
}

func (s setter) leastWidth(e *entry) float64 {
	const longLabel, forRule = 130, 120
	label := min(longLabel, s.labelWidth(e))
	if wordy(e.value) {
		return label + leastLine*(1+3*s.larger)
	}
	if e.rule != "" || e.note.Name != "" {
		label = max(label, forRule)
	}
	if e.squares.Name != "" {
		label = max(label, min(s.squaresWidth(e.squares, s.pitch()), squaresInLine*s.pitch()+2*textInset))
	}
	return label + cellGap + s.valueWidth(e)
}

// entryRows sets entries in as many columns as there is room for, down each in turn.
func (s setter) entryRows(list []*entry, span int) block {
	var least, label, value float64
	for _, e := range list {
		if least = max(least, s.leastWidth(e)); wordy(e.value) {
			label = max(label, s.labelWidth(e))
		} else {
			value = max(value, s.valueWidth(e))
		}
	}
	count, width := s.abreast(span, len(list), least)
	if lines := (len(list) + count - 1) / count; (count-1)*lines >= len(list) { // the last column would be empty
		count, width = s.abreast(span, count-1, least)
	}
	columns := s.balance(boxes.Map(list, func(e *entry) setEntry {
		if wordy(e.value) {
			return s.setEntry(entryShape{e, s.spacing, width, min(label, width/2)}, s.wordsEntry)
		}
		return s.setEntry(entryShape{e, s.spacing, width, value}, s.figureEntry)
	}), count)
	tallest := slices.MaxFunc(columns, func(a, b entryColumn) int { return cmp.Compare(a.height(s.row), b.height(s.row)) })
	// Plain rows stay level with those beside them. Others cannot, and so their columns end level.
	stretch := 1.0
	if slices.ContainsFunc(columns, func(column entryColumn) bool { return column.height(0) > 0 }) {
		stretch = mostStretch
	}
	return block{fixed: tallest.height(0), rows: float64(len(tallest)), least: least, draw: func(c *canvas, space *layout.Rect, _ int) {
		usual, places := c.row, evenly(cutTop(space, tallest.height(c.row)), gutter, count)
		for i, column := range columns {
			c.row = min(usual*stretch, (places[i].H-column.height(0))/float64(len(column)))
			for _, e := range column {
				at := cutTop(&places[i], c.row+e.under)
				if e.draw(c, at); e.value.Typed() {
					c.markUnder(e.value.Name, at)
				}
			}
		}
		c.row = usual
	}}
}

// balance cuts a list into at most so many columns, of which the tallest is as short as may be.
func (s setter) balance(list entryColumn, count int) []entryColumn {
	fill := func(height int) (columns []entryColumn) {
		for rest := list; len(rest) > 0; {
			n := max(1, sort.Search(len(rest), func(i int) bool { return rest[:i+1].height(s.row) > float64(height) }))
			columns, rest = append(columns, rest[:n]), rest[n:]
		}
		return columns
	}
	return fill(sort.Search(int(list.height(s.row))+1, func(height int) bool { return len(fill(height)) <= count }))
}

// An entryColumn is entries, one under another.
type entryColumn []setEntry

func (list entryColumn) height(row float64) (height float64) {
	for _, e := range list {
		height += row + e.under
	}
	return height
}

// A setEntry takes a row, and so much more height under it.
type setEntry struct {
	value *boxes.Box
	under float64
	draw  func(c *canvas, at layout.Rect)
}

// An entryShape is all that the setting of an entry depends on. shared is the width of the part that lines up with others.
type entryShape struct {
	*entry
	spacing
	width, shared float64
}

func (s setter) setEntry(shape entryShape, set func(e *entry, width, shared float64) setEntry) setEntry {
	if _, known := s.setEntries[shape]; !known {
		s.setEntries[shape] = set(shape.entry, shape.width, shape.shared)
	}
	return s.setEntries[shape]
}

// labelUnder returns what a label needs beyond a row.
func (s setter) labelUnder(e *entry, width float64) float64 {
	if s.labelWidth(e)-2*cellGap <= width {
		return 0
	}
	return max(0, min(mostPrint, s.wrapped(s.Bold, e.label, width-textInset, s.labelSize(), printLeading))+2*cellGap-s.row)
}

// figureEntry has its box at the right, as tall as itself. The squares and the note stand beside the label if they can.
func (s setter) figureEntry(e *entry, width, valueWidth float64) setEntry {
	left := width - valueWidth - cellGap
	label := s.labelUnder(e, left)
	free, rule := left-s.labelWidth(e), s.hintHeight(e.rule, left-textInset)
	var squaresBeside, squaresUnder, noteBeside, noteUnder float64
	squares := s.squaresWidth(e.squares, s.pitch())
	if e.squares.Name != "" && squares <= free && s.noteLines(e.note, free-squares) == 1 {
		squaresBeside = squares
	} else if e.squares.Name != "" {
		squaresUnder = math.Ceil((squares-2*textInset)/s.pitch()/squaresIn(left, s.pitch())-1e-6)*s.pitch() + 2*cellGap
	}
	if free -= squaresBeside; e.note.Name != "" && free >= leastForNote && s.noteLines(e.note, free) == 1 {
		noteBeside = free
	} else {
		noteUnder = s.noteHeight(e.note, left)
	}
	under := label + squaresUnder + rule + noteUnder
	return setEntry{&e.value, under, func(c *canvas, at layout.Rect) {
		box := cutRight(&at, valueWidth)
		c.cell(box, e.value.Role != boxes.Input)
		c.put(e.value, lowered(box))
		cutRight(&at, cellGap)
		c.hairline(at)
		cutTop(&at, (at.H-c.row-under)/2)
		line := lowered(cutTop(&at, c.row+label))
		if squaresBeside > 0 {
			c.putTrack(e.squares, cutRight(&line, squaresBeside))
		}
		if noteBeside > 0 {
			c.putNote(e.note, oneLine(cutRight(&line, noteBeside)), layout.Right)
		}
		c.paragraph(c.Bold.In(c.Faint), e.label, indented(line), s.labelSize(), layout.Left)
		at.Y -= 1 // to stand clear of the rule under it
		if squaresUnder > 0 {
			c.putTrack(e.squares, cutTop(&at, squaresUnder))
		}
		c.paragraph(c.Body.In(c.Faint), e.rule, indented(cutTop(&at, rule)), hintSize, layout.Left)
		if noteUnder > 0 {
			c.putNote(e.note, cutTop(&at, noteUnder), layout.Left)
		}
	}}
}

func oneLine(at layout.Rect) layout.Rect {
	const height = noteSize*viewerLeading + 1
	at.Y, at.H = at.Y+(at.H-height)/2, height
	return at
}

// wordsEntry has a line to write on after its label, which takes more lines if what it holds needs them.
func (s setter) wordsEntry(e *entry, width, labelWidth float64) setEntry {
	const leastOnOneLine = 8.5
	more := s.labelUnder(e, labelWidth)
	room := width - labelWidth - cellGap - 2*textInset
	texts := []string{s.sheet.Values[e.value.Name], e.value.Widest}
	isLong := slices.ContainsFunc(texts, func(text string) bool { return s.measure(s.Body, text, leastOnOneLine) > room })
	for _, text := range texts {
		if isLong {
			more = max(more, min(2*mostPrint, s.wrapped(s.Body, text, room, longSize, viewerLeading))+2*cellGap-s.row)
		}
	}
	rule, note := s.hintHeight(e.rule, width-textInset), s.noteHeight(e.note, width)
	if rule > 0 {
		rule += cellGap
	}
	beside := width - s.measure(s.Body, e.rule, hintSize) - 2*cellGap // for the note, on the line of the rule
	isBeside := rule > 0 && note > 0 && beside >= leastForNote && s.noteLines(e.note, beside) == 1
	if isBeside {
		rule, note = max(rule, s.noteHeight(e.note, beside)), 0
	}
	return setEntry{&e.value, more + rule + note, func(c *canvas, at layout.Rect) {
		line := cutTop(&at, at.H-rule-note)
		label := cutLeft(&line, labelWidth)
		cutLeft(&line, cellGap)
		c.paragraph(c.Bold.In(c.Faint), e.label, indented(lowered(label)), s.labelSize(), layout.Left)
		if c.cell(line, e.value.Role != boxes.Input); isLong {
			field := c.field(e.value, lowered(line), longSize)
			field.Kind, field.Size = layout.NotesField, noteSize
			c.add(e.value, c.wrapping(field, c.Body, longSize))
		} else {
			c.put(e.value, lowered(line))
		}
		if line = cutTop(&at, rule); isBeside {
			at = cutRight(&line, beside)
		}
		c.paragraph(c.Body.In(c.Faint), e.rule, indented(line), hintSize, layout.Left)
		c.putNote(e.note, at, layout.Left)
	}}
}
