package sheet

import (
	"cmp"
	"math"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// A ruler measures the words of one sheet. It remembers them, since every spacing and width asks again.
type ruler struct {
	*booklet
	ems        map[wording]float64
	heights    map[wrapping]float64
	tables     map[*boxes.Section]*tableWidths
	setEntries map[entryShape]setEntry
}

type wording struct {
	style layout.Style
	text  string
}

type wrapping struct {
	wording
	width, size, leading float64
}

func newRuler(b *booklet) *ruler {
	return &ruler{b, map[wording]float64{}, map[wrapping]float64{}, map[*boxes.Section]*tableWidths{}, map[entryShape]setEntry{}}
}

// measure returns the width of text on one line.
func (r *ruler) measure(style layout.Style, text string, size float64) float64 {
	if text == "" {
		return 0
	}
	ems, known := r.ems[wording{style, text}]
	if !known {
		ems = style.Text(text).Width(1)
		r.ems[wording{style, text}] = ems
	}
	return ems * size
}

// wrapped returns the height of text in a width.
func (r *ruler) wrapped(style layout.Style, text string, width, size, leading float64) float64 {
	if text == "" {
		return 0
	}
	if !strings.Contains(text, "\n") && r.measure(style, text, size) < width-1 {
		return size * leading * style.Scale
	}
	key := wrapping{wording{style, text}, width, size, leading}
	if _, known := r.heights[key]; !known {
		r.heights[key] = layout.Stack(width, size, layout.Paragraph{Text: style.Text(text), Leading: leading}).H
	}
	return r.heights[key]
}

const (
	printLeading = 1.15
	// mostPrint is as much height as any one label, rule or working may have. Past it, the type shrinks.
	mostPrint = 110
	// noteSize is that of a working or a warning, and viewerLeading how far apart a viewer sets a box's lines.
	noteSize, viewerLeading = 8, 1.35
)

// hintHeight returns the height of small print in a width.
func (r *ruler) hintHeight(text string, width float64) float64 {
	return min(mostPrint, r.wrapped(r.Body, text, width, hintSize, printLeading))
}

// noteLines returns how many lines a working or a warning needs, in a viewer whose face is wider than ours.
func (r *ruler) noteLines(b boxes.Box, width float64) (lines float64) {
	const size = noteSize * 1.12
	for _, text := range []string{b.Widest, r.sheet.Values[b.Name]} {
		lines = max(lines, math.Round(r.wrapped(r.Body, text, max(narrow, width-firefoxBorders), size, 1)/size))
	}
	return max(1, lines)
}

// noteHeight is 0 for a box with no name.
func (r *ruler) noteHeight(b boxes.Box, width float64) float64 {
	if b.Name == "" {
		return 0
	}
	return min(mostPrint, r.noteLines(b, width)*noteSize*viewerLeading+1)
}

// notesHeight returns the height of a character's notes. It does not measure more than a page could hold.
func (r *ruler) notesHeight(text string, width float64) float64 {
	if len(text) > mostNotes(r.Area()) {
		return math.Inf(1)
	}
	if text == "" {
		return 0
	}
	return notesInset + r.wrapped(r.Body, text, width-2*notesInset, notesSize, notesLeading)
}

// squaresWidth returns the width of a track's squares on one line: as many as it has, or may come to have.
func (r *ruler) squaresWidth(b boxes.Box, pitch float64) float64 {
	return pitch*float64(max(1, len([]rune(b.Widest)), len([]rune(cmp.Or(r.sheet.Values[b.Name], b.Usual))))) + 2*textInset
}

// paragraph sets text at its size, centred on the height of a box that was measured for it.
func (c *canvas) paragraph(style layout.Style, text string, at layout.Rect, size float64, align layout.Align) {
	if text == "" {
		return
	}
	set := layout.Stack(at.W, size, layout.Paragraph{Text: style.Text(text), Leading: printLeading, Align: align})
	if set.H > at.H+0.01 {
		c.label(style, text, at, size, align)
		return
	}
	c.page.Place(set, at.X, at.Y+(at.H-set.H)/2)
}

// putNote puts a working or a warning in a box of noteHeight. One that only ever holds a warning is Strong, and so red.
func (c *canvas) putNote(b boxes.Box, at layout.Rect, align layout.Align) {
	if b.Name == "" {
		return
	}
	style := c.Body
	if b.Strong && !c.Outline {
		style = style.In(warningColour)
	}
	b.Kind, b.Strong = boxes.Text, false
	field := c.shrinking(b, at, noteSize)
	if at.H > 2*noteSize*viewerLeading {
		field.Kind, field.Rect, field.Size, field.Shrinks = layout.NotesField, at, hintSize, false
	}
	field.Colour, field.Align = style.Colour, align
	c.add(b, c.wrapping(field, style, noteSize))
}

// wrapping gives a field the look of its value on as many lines as it takes.
func (c *canvas) wrapping(field layout.Field, style layout.Style, size float64) layout.Field {
	if field.Value != "" {
		inside := canvas{Look: c.Look, page: &layout.Page{Frame: *layout.NewFrame(field.W, field.H)}}
		inside.paragraph(style, field.Value, layout.Rect{X: textInset, W: field.W - 2*textInset, H: field.H}, size, field.Align)
		field.Appearance = &inside.page.Frame
	}
	return field
}
