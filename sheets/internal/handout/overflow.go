package handout

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// tooLong reports an overflow at the line that is best worth cutting, with the other ways out.
func tooLong(l *look.Look, h *rules.Handout, flow layout.Flow, overflow *layout.Overflow) error {
	at := cmp.Or(rules.Place(overflow.Origin), h.At)
	if overflow.TooWide || flow.Pages == 0 {
		what := fmt.Sprintf("this part of the handout %q does not fit on a page", h.ID)
		return l.TooLong(overflow, at, what, "give it fewer columns")
	}
	blamed := culprit(l.Campaign, piecesOf(sharingPages(h, at)), overflow.Words)
	cut := fmt.Sprintf("cut about %d words", generous(overflow.Words))
	if blamed.chart {
		cut = fmt.Sprintf("take out about %d rows", generous(overflow.Lines))
	}
	return l.Campaign.ProblemAt(cmp.Or(blamed.at, at),
		fmt.Sprintf("the handout %q does not fit its page count of %d: it is %v", h.ID, h.Pages, overflow),
		fmt.Sprintf("%s, or under [handouts.%s] set %s", cut, h.ID, roomierSettings(flow)))
}

// generous rounds an amount up, so that one cut is enough: columns never pack quite full, and
// what is cut is seldom as dense as what overflowed.
func generous(amount int) int { return amount + amount/6 + 3 }

// roomierSettings returns settings under which the flow has been seen to fit.
func roomierSettings(flow layout.Flow) string {
	const mostPages, leastReadable = 100, 6
	endless := flow
	endless.Pages, endless.Ceiling = 0, flow.Floor
	settings := "pages = 0"
	if pages, err := endless.Set(); err == nil && len(pages) <= mostPages {
		settings = fmt.Sprintf("pages = %d", len(pages))
	}
	for size := math.Ceil(flow.Floor) - 1; size >= leastReadable; size-- {
		if flow.Floor, flow.Ceiling = size, size; fits(flow) {
			return fmt.Sprintf("%s or min_size = %g", settings, size)
		}
	}
	return settings
}

func fits(flow layout.Flow) bool {
	_, err := flow.Set()
	return err == nil
}

// sharingPages returns the sections that run on, with no new page, to and from the one written at a place.
func sharingPages(h *rules.Handout, at rules.Place) []rules.Section {
	holds := func(p piece) bool { return p.at == at }
	start := 0
	for end := 1; end <= len(h.Sections); end++ {
		if end < len(h.Sections) && !startsPage(h.Sections[end]) {
			continue
		}
		if slices.ContainsFunc(piecesOf(h.Sections[start:end]), holds) {
			return h.Sections[start:end]
		}
		start = end
	}
	return h.Sections
}

// A piece is what a GM would cut in one place: a section's prose, its chart, or a row of its roll table.
type piece struct {
	at    rules.Place
	words int
	chart bool
}

func piecesOf(sections []rules.Section) (pieces []piece) {
	for _, section := range sections {
		prose := piece{at: section.At, words: wordsIn(section.Text) + wordsIn(section.Note)}
		for _, step := range section.Steps {
			prose.words += wordsIn(step.Text)
		}
		pieces = append(pieces, prose)
		if section.Chart != nil {
			chart := piece{at: section.At, chart: true}
			for _, cell := range slices.Concat(section.Chart.Rows...) {
				chart.words += wordsIn(rules.Text{{Spans: cell}})
			}
			pieces = append(pieces, chart)
		}
		if section.Table != nil {
			for _, row := range section.Table.Rows {
				pieces = append(pieces, piece{at: row.At, words: wordsIn(row.Text)})
			}
		}
	}
	return pieces
}

func wordsIn(text rules.Text) int { return len(strings.Fields(text.String())) }

// culprit returns the longest piece that a tweak gave, or else that is in the GM's own files, if it is
// long enough to account for most of the excess words. Otherwise it returns the zero piece.
func culprit(c *rules.Campaign, pieces []piece, excess int) piece {
	pieces = slices.DeleteFunc(pieces, func(p piece) bool {
		return 2*p.words <= excess || strings.HasPrefix(p.at.File, rules.BuiltinPrefix)
	})
	if len(pieces) == 0 {
		return piece{}
	}
	tweaked := slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool {
		return !slices.ContainsFunc(c.Files.Tweaks, func(tweak rules.File) bool { return tweak.Name == p.at.File })
	})
	if len(tweaked) > 0 {
		pieces = tweaked
	}
	return slices.MaxFunc(pieces, func(a, b piece) int { return a.words - b.words })
}
