package sheet

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// This file makes a description's boxes into a form's fields.

const (
	// observe tells the script of what happens in a box. See viewer.js.
	observe = "boxEvent(this, event);"
	// idle is a script for an event that only has to be there.
	idle = "void 0;"
)

// firefoxBorders is how much of a field's width Firefox keeps for its borders and padding, at actual size.
const firefoxBorders = 6.4

// wordy reports whether a box holds words, which are set from the left. Figures are centred.
func wordy(b boxes.Box) bool {
	return b.Kind == boxes.Text || b.Kind == boxes.Notes || b.Kind == boxes.Label && b.Role == boxes.Input
}

func alignOf(b boxes.Box) layout.Align {
	if wordy(b) {
		return layout.Left
	}
	return layout.Centre
}

func (c *canvas) styleOf(b boxes.Box) layout.Style {
	if b.Strong {
		return c.Display
	}
	return c.Body
}

// put draws a box of any kind at the usual size.
func (c *canvas) put(b boxes.Box, at layout.Rect) {
	size := float64(textSize)
	if b.Strong && len(b.Widest) <= len("−888") {
		size = strongSize
	}
	c.putSized(b, at, size*(1+c.larger))
}

func (c *canvas) putSized(b boxes.Box, at layout.Rect, size float64) {
	switch {
	case b.Kind == boxes.Label:
		c.drawLabel(b, at, size)
	case b.Track:
		c.putTrack(b, at)
	case b.Kind == boxes.Tick:
		c.putTick(b, at)
	case b.Kind != boxes.Button:
		c.add(b, c.shrinking(b, at, size))
	}
}

// shrinking returns a field whose type gets smaller rather than be cut. Chromium sees to that, going by the field's
// height. Firefox sets every value in one size and in its own face, so that size is one at which the widest fits.
func (c *canvas) shrinking(b boxes.Box, at layout.Rect, size float64) layout.Field {
	const wordsHeight, lineHeight, chromiumBorders, leastForWords = 1.6, 1.2, 2.2, 6
	height, least := min(at.H, max(size, leastForWords)*lineHeight+chromiumBorders), 0.0
	if wordy(b) {
		height, least = min(at.H, size*wordsHeight), leastForWords
	}
	at.Y, at.H = at.Y+(at.H-height)/2, height
	field := c.field(b, at, size)
	if !wordy(b) && at.W < 2*narrow {
		// A field takes half of each gap beside it. One that nobody types in can reach into its neighbours' margins too.
		area, reach := c.Area(), cellGap/2
		if b.Role == boxes.Result {
			reach = firefoxBorders / 2
		}
		if b.Role == boxes.Result && b.Label != "" { // a total is longer than what it adds up, and has only its label beside it
			reach += cellGap
		}
		widen(&field, max(0, min(reach, at.X-area.X, area.X+area.W-at.X-at.W)))
	}
	widest := max(1, emsInFirefox(b.Widest), emsInFirefox(field.Value))
	for _, choice := range b.Choices {
		widest = max(widest, emsInFirefox(choice))
	}
	field.Size, field.Shrinks = max(least, min(size, (field.W-firefoxBorders)/widest)), true
	return field
}

// narrow is the width under which a box needs all of it.
const narrow = 22

func widen(field *layout.Field, eachSide float64) {
	field.X, field.W = field.X-eachSide, field.W+2*eachSide
	if value := field.Appearance; value != nil {
		field.Appearance = layout.NewFrame(field.W, field.H)
		field.Appearance.Place(value, eachSide, 0)
	}
}

// emsInFirefox is a little more than the width of text in DejaVu Sans, the widest face that Firefox is likely to use.
func emsInFirefox(text string) (ems float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,il", r):
			ems += 0.32
		case strings.ContainsRune("()-frt", r):
			ems += 0.41
		case strings.ContainsRune("+−×÷→=mwMW", r):
			ems += 0.85
		case r == '□' || r == '■':
			ems += 0.97
		default:
			ems += 0.645
		}
	}
	return ems
}

// field returns a box as a field that shows its value at one size.
func (c *canvas) field(b boxes.Box, at layout.Rect, size float64) layout.Field {
	const mostListed = 40
	style := c.styleOf(b)
	field := layout.Field{Rect: at, Name: b.Name, Tooltip: b.Tip, Value: cmp.Or(c.values[b.Name], b.Usual), Face: style.Face, Size: size, Colour: style.Colour, Align: alignOf(b)}
	if n := len(b.Choices); n > 0 && n <= mostListed {
		field.Tooltip = c.Words.Say("sheet.tip.one_of", "tip", b.Tip, "names", strings.Join(b.Choices, " · "))
	}
	if field.Value != "" && b.Kind != boxes.Notes {
		inset := textInset
		if !wordy(b) && at.W < narrow {
			inset = 0
		}
		text, inner := style.Text(field.Value), layout.Rect{X: inset, W: at.W - 2*inset, H: at.H}
		// Large type shrinks a long way before it takes a second line.
		field.Appearance = layout.NewFrame(at.W, at.H)
		field.Appearance.Label(text, inner, min(size, max(inner.W/text.Width(1), headingSize)), field.Align)
	}
	return field
}

// add gives a field the scripts that its box needs, and its place in the order of Tab.
func (c *canvas) add(b boxes.Box, field layout.Field) {
	field.Observe = observe
	if b.Typed() && (b.Kind == boxes.Number || b.Kind == boxes.Text) {
		field.Validate = observe
	}
	// When the script has written in a box, Firefox puts its old figure back on leaving it, unless the box has a calculation.
	// It then sets the box at every change, so it must hear of each key too, or it would wipe out what was being typed.
	if b.Typed() && b.Kind == boxes.Number {
		field.Calculate, field.Keystroke = idle, observe
	}
	c.fields[b.Role] = append(c.fields[b.Role], field)
	if b.Remembers {
		c.others = append(c.others, c.hidden(boxes.SeenName(b.Name)))
	}
}

// hidden returns a field that is neither shown nor printed.
func (c *canvas) hidden(name string) layout.Field {
	return layout.Field{Kind: layout.HiddenField, Name: name, Tooltip: c.Words.Say("sheet.tip.hidden"), Value: c.values[name]}
}

// calculate adds a hidden field whose script runs at each change.
func (c *canvas) calculate(name, script string) {
	c.calculator = []layout.Field{c.hidden(name)}
	c.calculator[0].Calculate = script
}

// markHeight is as much as fits between the words of two rows.
const markHeight = 10.6

// markUnder leaves a place for the script to say why something in a row is not counted. It lies across the row's rule.
func (c *canvas) markUnder(row string, line layout.Rect) {
	const aboveRule = 3.2
	c.mark(row, layout.Rect{X: line.X, Y: line.Y + line.H - aboveRule, W: line.W, H: markHeight}, layout.Left)
}

func (c *canvas) mark(row string, at layout.Rect, align layout.Align) {
	const size = 7.2 // which Firefox brings down to suit the height
	c.others = append(c.others, layout.Field{
		Rect: at, Name: boxes.MarkName(row), Tooltip: c.Words.Say("sheet.tip.mark"), ReadOnly: true, ScreenOnly: true, Concealed: true,
		Face: c.Body.Face, Size: size, Colour: warningColour, Align: align,
	})
}

// warningColour is red whatever the campaign's own colour.
var warningColour = layout.RGB(0xc00000)

// putSmallPrint sets a worked-out sentence or two, which wrap.
func (c *canvas) putSmallPrint(b boxes.Box, at layout.Rect) {
	const leading, leastSize = 1.1, 4.5
	c.hairline(at)
	b.Kind = boxes.Notes
	field := c.field(b, at, hintSize)
	field.Kind, field.Size = layout.NotesField, hintSize*0.85 // a viewer's lines are further apart
	if field.Value != "" {
		text, room := c.Italic.Text(field.Value), layout.Size{W: at.W - 2*textInset, H: at.H}
		field.Appearance = layout.NewFrame(at.W, at.H)
		if set, err := layout.Fit(room, leastSize, hintSize, layout.Paragraph{Text: text, Leading: leading}); err == nil {
			field.Appearance.Place(set, textInset, (at.H-set.H)/2)
		} else {
			field.Appearance.Label(text, layout.Rect{X: textInset, W: room.W, H: room.H}, leastSize, layout.Left)
		}
	}
	c.add(b, field)
}

func (c *canvas) drawLabel(b boxes.Box, cell layout.Rect, size float64) {
	const leadWidth = 31
	if wordy(b) {
		cell = indented(cell)
	}
	if b.Lead != "" {
		c.label(c.Bold, b.Lead, cutLeft(&cell, leadWidth-cellGap), size, layout.Left)
		cutLeft(&cell, cellGap)
	}
	c.label(c.styleOf(b), b.Label, cell, size, alignOf(b))
}

func names(fields ...[]layout.Field) []string {
	list := []string{}
	for _, field := range slices.Concat(fields...) {
		list = append(list, field.Name)
	}
	return list
}
