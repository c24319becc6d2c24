package cards

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/layout"
	"overcrit/rules"
)

// A tier is one way to share a card between picture and words. The picture gives way before the type gets small.
type tier struct {
	// picture is its size, as a share of the largest.
	picture float64
	// smallest is the least type size, as a share of the largest.
	smallest float64
}

var (
	emblemTiers = []tier{{1, 0.85}, {0.6, 0.75}, {0, 0}}
	// The GM chose a picture for the card, so the type gets as small as it may before that goes.
	pictureTiers = []tier{{1, 0.85}, {0.8, 0.8}, {0.6, 0.75}, {0.35, 0}, {0, 0}}
	bareTiers    = []tier{{0, 0}}
)

// A wording is a row's title and text, set to fit a card.
type wording struct {
	frame *layout.Frame
	tier  tier
	// fromTop is set for one side of several, which is not centred in what room is left.
	fromTop bool
}

// share divides the body: the picture is beside the words on a wide card, and else above them.
func (g *designer) share(shown illustration, t tier) (picture, words layout.Rect) {
	words = g.body
	beside := g.size.W > 1.15*g.size.H
	side, gap := t.picture*min(0.8*words.W, 0.5*words.H), 0.0
	if beside {
		side = t.picture * min(words.H, 0.38*words.W)
		gap = 0.06 * side
	}
	picture.W, picture.H = side, side
	if shown.picture != "" && t.picture > 0 {
		// An emblem has air round it already. A picture needs some, and may be any shape.
		gap = 6 * g.scale
		room := layout.Size{W: words.W, H: t.picture * 0.56 * words.H}
		if beside {
			room = layout.Size{W: side, H: words.H - gap}
		}
		fitted := g.Picture(shown.picture, shown.at, room.W, room.H)
		picture.W, picture.H = fitted.W, fitted.H
	}
	if beside {
		picture.X, picture.Y = words.X, words.Y+(words.H-picture.H)/2
		words.X, words.W = words.X+picture.W+gap, words.W-picture.W-gap
		return picture, words
	}
	picture.X, picture.Y = words.X+(words.W-picture.W)/2, words.Y+gap/2
	words.Y, words.H = words.Y+picture.H+1.5*gap, words.H-picture.H-1.5*gap
	return picture, words
}

// word sets a row in the first tier that holds it. With no picture, the words are the card, and may be larger.
func (g *designer) word(row rules.Row) (wording, *layout.Overflow) {
	shown := illustrationOf(g.deck.Table, row)
	tiers, ceiling, blocks := emblemTiers, max(9, 11*g.scale), g.blocks(row, shown.isNothing())
	switch {
	case shown.picture != "":
		tiers = pictureTiers
	case shown.isNothing():
		tiers, ceiling = bareTiers, max(9, 12.5*g.scale)
	}
	var overflow *layout.Overflow
	for _, t := range tiers {
		_, box := g.share(shown, t)
		frame, err := layout.Fit(layout.Size{W: box.W, H: box.H}, max(floorSize, t.smallest*ceiling), ceiling, blocks...)
		if err == nil {
			return wording{frame: frame, tier: t}, nil
		}
		overflow, _ = errors.AsType[*layout.Overflow](err)
	}
	return wording{}, overflow
}

// blocks sets a row's title, stat line and text. On a bare card, a title that stands alone goes between dividers.
func (g *designer) blocks(row rules.Row, bare bool) (blocks []layout.Block) {
	name, text := row.Title, row.Text
	if name == "" && len(row.Stats) == 0 && readsAsTitle(text) {
		name, text = text.String(), nil
	}
	if title := g.titleStyle().Text(name); !title.Empty() {
		blocks = append(blocks, layout.Paragraph{Text: title, Align: layout.Centre, Even: true, Leading: 1.1})
	}
	switch {
	case len(row.Stats) > 0:
		blocks = append(blocks, g.statBand(row.Stats))
	case g.tiny:
	case blocks != nil && len(text) > 0:
		return append(append(blocks, g.divider), g.paragraphs(text, row.At)...)
	case bare && len(blocks)+len(text) > 0 && len(text.String()) <= longestCentred/2:
		return g.betweenDividers(append(blocks, g.paragraphs(text, row.At)...))
	}
	return append(blocks, g.paragraphs(text, row.At)...)
}

func (g *designer) titleStyle() layout.Style { return g.Display.Scaled(min(1.42, max(1, 0.6+g.scale))) }

// readsAsTitle reports whether a row's whole text is a name, such as "A bell", and not a sentence.
func readsAsTitle(text rules.Text) bool {
	const longest = 40
	if len(text) != 1 || text[0].Marker != "" || len(text[0].Spans) != 1 || text[0].Spans[0].Italic {
		return false
	}
	words := text.String()
	return utf8.RuneCountInString(words) <= longest && !strings.HasSuffix(words, ".") && !strings.Contains(words, "\n")
}

// longestCentred is the most text that is still easy to read centred.
const longestCentred = 280

// paragraphs centres a row's text, unless it is a list or too long to read that way.
func (g *designer) paragraphs(text rules.Text, at rules.Place) (blocks []layout.Block) {
	centred := len(text.String()) <= longestCentred
	for _, paragraph := range text {
		centred = centred && paragraph.Marker == ""
	}
	for _, paragraph := range g.Paragraphs(text, at) {
		if paragraph.Before = 0.35; centred {
			paragraph.Align, paragraph.Even = layout.Centre, true
		}
		blocks = append(blocks, paragraph)
	}
	return blocks
}

func (g *designer) betweenDividers(blocks []layout.Block) []layout.Block {
	const air = 0.9 // ems
	below := g.divider
	below.Before = air
	if first, ok := blocks[0].(layout.Paragraph); ok {
		first.Before = air
		blocks[0] = first
	}
	return slices.Concat([]layout.Block{g.divider}, blocks, []layout.Block{below})
}
