// Package look is what every document shares: paper, type, colours, mastheads and footers.
package look

import (
	"cmp"
	"fmt"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/art"
)

// A Look is a campaign's settings, ready to lay pages out with.
type Look struct {
	Campaign *rules.Campaign
	Words    *words.Words
	Size     layout.Size // of the paper
	// Phone is set for one narrow column to be read on a screen.
	Phone bool
	// Margin is the edge that the printer cannot reach.
	Margin float64

	art.Palette
	// Faint is for captions, and Hairline for rules that only guide the eye or the pencil.
	Faint, Hairline layout.Colour
	// Shade fills stripes and panels. It paints nothing when saving ink.
	Shade layout.Colour

	Body, Bold, Italic, BoldItalic layout.Style
	// Display is the heading face in ink, and Caption small, spaced and faint.
	Display, Caption layout.Style

	// title is what the foot of a page says that it belongs to.
	title    string
	warnings *warnings
	pictures *pictures
}

var papers = map[string]layout.Size{
	"a4":     {W: 210 * layout.MM, H: 297 * layout.MM},
	"a5":     {W: 148 * layout.MM, H: 210 * layout.MM},
	"letter": {W: 612, H: 792},
	"phone":  {W: 90 * layout.MM, H: 180 * layout.MM},
}

// New returns the campaign's look. It fails if one of the campaign's own fonts cannot be used.
func New(c *rules.Campaign) (*Look, error) {
	paper, known := papers[c.Paper]
	if !known {
		return nil, fmt.Errorf("unknown paper %q", c.Paper)
	}
	l := &Look{
		Campaign: c, Words: c.Words, Size: paper, Phone: c.Paper == "phone", Margin: c.Margin.Float() * layout.MM,
		title: imprintTitle(c), warnings: new(warnings), pictures: new(pictures),
	}
	faces, err := l.family()
	if err != nil {
		return nil, err
	}
	l.setColours(layout.RGB(c.Accent), c.InkSaver)
	l.setStyles(faces)
	return l, nil
}

func (l *Look) setColours(accent layout.Colour, inkSaver bool) {
	white, black := layout.RGB(0xffffff), layout.RGB(0)
	if inkSaver {
		grey := layout.RGB(0x999999)
		l.Palette = art.Palette{Ink: black, Accent: black, Soft: grey, Tint: white, Paper: white, Outline: true}
		l.Faint, l.Hairline = black, grey
		return
	}
	l.Palette = art.Palette{Ink: layout.RGB(0x1d1a17), Accent: accent, Soft: Paler(accent, 0.6), Tint: layout.RGB(0xf3eee6), Paper: white}
	l.Faint, l.Hairline, l.Shade = layout.RGB(0x625a50), layout.RGB(0xb3aba0), l.Tint
}

func (l *Look) setStyles(faces fonts.Family) {
	units := &layout.Units{Before: l.Words.Choices("format.before_number"), After: l.Words.Choices("format.after_number")}
	style := func(face *fonts.Face) layout.Style {
		return layout.Style{Face: face, Scale: 1, Colour: l.Ink, Units: units}
	}
	l.Body, l.Bold, l.Italic, l.BoldItalic = style(faces.Regular), style(faces.Bold), style(faces.Italic), style(faces.BoldItalic)
	l.Display = style(faces.Heading)
	l.Caption = layout.Style{Face: faces.Bold, Scale: 0.82, Colour: l.Faint, Tracking: 0.02, Units: units}
}

// Turned returns the look for the paper on its side.
func (l *Look) Turned() *Look {
	turned := *l
	turned.Size = layout.Size{W: l.Size.H, H: l.Size.W}
	return &turned
}

// Paler mixes a colour with a share of white.
func Paler(colour layout.Colour, white float64) layout.Colour {
	r, g, b := colour.Channels()
	mix := func(channel uint8) uint32 { return uint32(float64(channel) + float64(white*float64(255-channel))) }
	return layout.RGB(mix(r)<<16 | mix(g)<<8 | mix(b))
}

// Wash returns a light fill of the accent for what should stand out, or nothing when saving ink.
func (l *Look) Wash() layout.Colour {
	if l.Outline {
		return 0
	}
	return Paler(l.Accent, 0.86)
}

// Panel returns blocks in a tinted box, or an outlined one when saving ink.
func (l *Look) Panel(before float64, blocks ...layout.Block) layout.Panel {
	return layout.Panel{Blocks: blocks, Fill: l.Shade, Stroke: cmp.Or(l.Shade, l.Ink), Pad: 0.6, Before: before}
}

// OnPanel returns the look for what is inside a Panel, where the usual shade would not show.
func (l *Look) OnPanel() *Look {
	inside := *l
	if !l.Outline {
		inside.Shade = l.Paper
	}
	return &inside
}
