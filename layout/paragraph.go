package layout

import "cmp"

// In ems.
const (
	defaultLeading, headingLeading = 1.22, 1.12
	afterMarker                    = 0.3
	headingRuleRoom                = 0.2
	// lineGive is how far a line may open up to fill a page.
	lineGive = 0.05
)

// gapOpening is the share by which the gap above a block may open up to fill a page.
const gapOpening = 0.7

// What it costs to start a column at each kind of place; a heading is free.
const (
	costBetweenBlocks = 15
	costInsideTable   = 40
	costInsideText    = 40
)

// A Paragraph is wrapped text. Neither its first nor its last line is left alone in a column.
type Paragraph struct {
	Text  Text
	Align Align
	// Marker is a bullet or number, hung in the Indent.
	Marker Text
	Indent float64
	// Inset moves the whole paragraph in from the left, marker and all.
	Inset  float64
	Before float64
	// Leading is the line height in ems of the largest type in Text; 0 means 1.22.
	Leading float64
	// Even makes the lines as alike in length as they can be, which suits centred text.
	Even bool
	// Keep holds the paragraph's end in one column with what follows.
	Keep   bool
	Origin Origin
}

func (p Paragraph) strips(in room) []strip {
	inset, indent := p.Inset*in.size, p.Indent*in.size
	if !p.Marker.Empty() {
		indent = max(indent, p.Marker.Width(in.size)+afterMarker*in.size)
	}
	wrap := p.Text.wrapWithoutRunt
	if p.Even {
		wrap = p.Text.wrapEvenly
	}
	lines, worst := wrap((in.width - inset - indent) / in.size)
	if worst == tooNarrow && len(lines) == 0 {
		lines = []line{nil}
	}
	height := cmp.Or(p.Leading, defaultLeading) * in.size * p.Text.scale
	strips := make([]strip, len(lines))
	last := len(lines) - 1
	for i, l := range lines {
		strips[i] = strip{
			height: height, give: lineGive * in.size, breakCost: costInsideText,
			keep:    (i == 0 || i == last-1) && last > 0 || i == last && p.Keep,
			squeeze: worst, words: wordsIn(l), origin: p.Origin,
			draw: func(f *Frame, box Rect) {
				box.X, box.W = box.X+inset, box.W-inset
				if i == 0 {
					line(p.Marker.atoms).draw(f, box, in.size, p.Text.scale, Left)
				}
				l.draw(f, Rect{box.X + indent, box.Y, box.W - indent, box.H}, in.size, p.Text.scale, p.Align)
			},
		}
	}
	return spaced(strips, p.Before*in.size)
}

// spaced gives a block's strips the gap above them.
func spaced(strips []strip, gap float64) []strip {
	if len(strips) > 0 {
		strips[0].gap, strips[0].gapGive, strips[0].breakCost = gap, gap*gapOpening, costBetweenBlocks
	}
	return strips
}

// A Heading is a title that stays with what follows it, over an optional rule.
type Heading struct {
	Text     Text
	Rule     Colour
	Before   float64
	Bookmark string
	Origin   Origin
}

func (h Heading) strips(in room) []strip {
	strips := Paragraph{Text: h.Text, Before: h.Before, Leading: headingLeading, Origin: h.Origin}.strips(in)
	if len(strips) == 0 {
		return nil
	}
	if h.Rule != 0 {
		const weight = 0.7
		strips = append(strips, strip{height: headingRuleRoom * in.size, origin: h.Origin, draw: func(f *Frame, box Rect) {
			f.Draw(underline(box, h.Rule, weight))
		}})
	}
	for i := range strips {
		strips[i].keep, strips[i].give = true, 0
	}
	strips[0].bookmark, strips[0].breakCost = Bookmark{Title: h.Bookmark, Level: 1}, 0
	return strips
}
