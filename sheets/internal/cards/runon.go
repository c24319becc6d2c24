package cards

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
)

// This file sets a row that is too long for one side of a card on several.

// mostSides is as far as one text may run on.
const mostSides = 99

const closeLeading = 1.15

// runOn sets a row's lines closer, on as few sides as hold it in the smallest type, and in larger type if that takes
// no more. Each of several is headed by the row's name and its place among them. It returns nil if that leaves no room.
func (g *designer) runOn(row rules.Row) (sides []wording) {
	const largerSize, largestSize = 8.25, 9
	// taken is how many sides its lines would fill, if no heading were repeated.
	blocks := g.sideBlocks(row, row.Text, 1, 1)
	taken := layout.Stack(g.body.W, floorSize, blocks...).H / g.body.H
	if taken <= 1 {
		box := layout.Size{W: g.body.W, H: g.body.H}
		if whole, err := layout.Fit(box, floorSize, largestSize*max(1, g.scale), blocks...); err == nil {
			return []wording{{frame: whole, fromTop: true}}
		}
	} else if taken > mostSides {
		return nil
	}
	size, texts := floorSize, g.cutToSides(row, floorSize, mostSides)
	if texts == nil && len(row.Stats) > 0 { // a band cannot be cut, but its words can
		row.Stats, row.Text = nil, slices.Concat(row.Stats, row.Text)
		return g.runOn(row)
	}
	if growth := largerSize / floorSize; taken*growth*growth < float64(len(texts)) {
		if larger := g.cutToSides(row, largerSize, len(texts)); larger != nil {
			size, texts = largerSize, larger
		}
	}
	for i, text := range texts {
		frame := layout.Stack(g.body.W, size, g.sideBlocks(row, text, i+1, len(texts))...)
		sides = append(sides, wording{frame: frame, fromTop: true})
	}
	return sides
}

// cutToSides returns the text of each side, or nil if it takes more than most.
func (g *designer) cutToSides(row rules.Row, size float64, most int) (texts []rules.Text) {
	breaks := breaksIn(row.Text)
	for from, last := 0, len(breaks)-1; from < last; {
		overflows := func(words int) bool {
			blocks := g.sideBlocks(row, between(row.Text, breaks[from], breaks[from+words]), len(texts)+1, mostSides)
			return layout.Stack(g.body.W, size, blocks...).H > g.body.H
		}
		// Doubling first keeps the search from measuring far more than a side holds.
		bound := min(256, last-from)
		for from+bound < last && !overflows(bound) {
			bound = min(2*bound, last-from)
		}
		to := from + sort.Search(bound, func(i int) bool { return overflows(i + 1) })
		if to == from || len(texts) == most {
			return nil
		}
		for back := to; to < last && back > to-(to-from)/6; back-- {
			if breaks[back].afterSentence {
				to = back
				break
			}
		}
		texts, from = append(texts, between(row.Text, breaks[from], breaks[to])), to
	}
	return texts
}

// sideBlocks sets one side of several. Only the first has the stat line.
func (g *designer) sideBlocks(row rules.Row, text rules.Text, side, of int) []layout.Block {
	name := row.Title
	if side > 1 && g.deck.Table.Key(row) == "" {
		name = cmp.Or(name, Opening(row))
	}
	heading := []layout.Span{{Text: name, Style: g.titleStyle()}}
	if of > 1 {
		mark := g.Words.Say("cards.part", "n", strconv.Itoa(side), "of", strconv.Itoa(of))
		heading[0].Text += "\u00a0"
		heading = append(heading, layout.Span{Text: " " + unbroken(mark), Style: g.Bold.In(g.Accent)})
	}
	blocks := []layout.Block{layout.Paragraph{Text: layout.NewText(heading...), Align: layout.Centre, Even: true, Leading: 1.1}}
	if side == 1 && len(row.Stats) > 0 {
		blocks = append(blocks, g.packedStats(row.Stats))
	}
	for _, paragraph := range g.Paragraphs(text, row.At) {
		paragraph.Before, paragraph.Leading = 0.35, closeLeading
		blocks = append(blocks, paragraph)
	}
	return blocks
}

// Opening returns the first words of a row's text, which name it if it has no title.
func Opening(row rules.Row) string {
	const most = 5
	words := strings.Fields(row.Text[:min(1, len(row.Text))].String())
	if len(words) > most {
		return strings.Join(words[:most], " ") + "…"
	}
	return strings.Join(words, " ")
}

// A textBreak is a place where text may be cut: a byte of a span of a paragraph.
type textBreak struct {
	paragraph, span, offset int
	afterSentence           bool
}

// breaksIn returns where each word of a text starts, and then its end. A run with no spaces may be cut too.
func breaksIn(text rules.Text) (breaks []textBreak) {
	const longestWord = 40
	for p, paragraph := range text {
		// Bold words head what follows, and so end no sentence.
		headed := p > 0 && !slices.ContainsFunc(text[p-1].Spans, func(s rules.Span) bool { return !s.Bold })
		breaks = append(breaks, textBreak{paragraph: p, afterSentence: !headed})
		spaced, ended, run := false, false, 0
		for s, span := range paragraph.Spans {
			for offset, r := range span.Text {
				if r == ' ' || r == '\n' {
					spaced, ended = true, ended || r == '\n'
					continue
				}
				if run++; spaced || run > longestWord {
					breaks, run = append(breaks, textBreak{p, s, offset, ended}), 0
				}
				spaced, ended = false, !span.Bold && strings.ContainsRune(".!?", r)
			}
		}
	}
	return append(breaks, textBreak{paragraph: len(text)})
}

// between returns the text from one break up to another. The rest of a list's item has no marker.
func between(text rules.Text, from, to textBreak) (part rules.Text) {
	for p := from.paragraph; p < to.paragraph || p == to.paragraph && to.span+to.offset > 0; p++ {
		paragraph := text[p]
		spans := slices.Clone(paragraph.Spans)
		if p == to.paragraph {
			spans = spans[:to.span+1]
			spans[to.span].Text = strings.TrimRight(spans[to.span].Text[:to.offset], "\n")
		}
		if p == from.paragraph && from.span+from.offset > 0 {
			spans = spans[from.span:]
			spans[0].Text, paragraph.Marker = spans[0].Text[min(from.offset, len(spans[0].Text)):], ""
		}
		paragraph.Spans = spans
		part = append(part, paragraph)
	}
	return part
}
