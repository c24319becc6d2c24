package roster

import (
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// Own returns what any other game says on the GM's pages, which is what its figures and its table of foes do.
func Own(l *look.Look, system string) Game { return ownGame{l, system} }

type ownGame struct {
	*look.Look
	system string
}

func (g ownGame) icon() *layout.Frame    { return art.Subject("scroll", 0, look.IconSize, g.Palette) }
func (g ownGame) tracked() string        { return "" }
func (g ownGame) attackRoll() attackRoll { return nil }
func (g ownGame) conditions() []string   { return nil }

func (g ownGame) damageChart([]rules.Member, []rules.Band) *headedChart { return nil }

func (g ownGame) subtitle(int) string {
	return g.Words.Say("roster.subtitle_own", "game", g.Campaign.SystemName(g.system))
}

func (g ownGame) cards(party []rules.Member, _ *clipper) cardSet {
	cards := ownCards{Look: g.Look}
	for _, m := range party {
		cards.all = append(cards.all, g.card(m))
	}
	return cards
}

// initiative states no rule, since the game's is not known.
func (g ownGame) initiative(party []rules.Member, bands []rules.Band) (string, ledger) {
	const rollWidth = 46
	order := ledger{columns: []ledgerColumn{{title: g.Words.Say("encounter.roll"), width: rollWidth}}}
	for _, m := range party {
		order.rows = append(order.rows, []string{m.Name()})
	}
	if len(party) == 0 {
		order.rows = append(order.rows, []string{g.Words.Say("roster.title")})
	}
	for _, band := range bands {
		order.rows = append(order.rows, []string{band.Foe.Entry().Name})
	}
	return "", order
}

// statBlock sets a foe's short cells as figures, and its sentences under them.
func (g ownGame) statBlock(band rules.Band) statBlock {
	foe := band.Foe.Other
	var stats []rules.BlockStat
	var sentences []int
	for i, cell := range foe.Row.Cells {
		switch text := cell.String(); {
		case text == "" || text == foe.Name || i >= len(foe.Table.Header):
		case isSentence(text):
			sentences = append(sentences, i)
		default:
			stats = append(stats, rules.BlockStat{Label: foe.Table.Header[i], Value: text})
		}
	}
	var text rules.Text
	if len(foe.Table.Header) == 0 {
		text = foe.Row.Text
	}
	for _, i := range sentences {
		cell := slices.Clone(foe.Row.Cells[i])
		if label := foe.Table.Header[i]; len(sentences) > 1 && label != "" {
			cell[0].Spans = slices.Insert(slices.Clone(cell[0].Spans), 0, rules.Span{Text: label + ": ", Bold: true})
		}
		text = append(text, cell...)
	}
	block := g.StatBlock(bandName(g.Look, band), stats, text, foe.Row.At)
	return statBlock{hp: foe.HP, blocks: []layout.Block{block}, at: foe.Row.At}
}

func isSentence(text string) bool {
	const longestFigure, shortestSentence = 42, 3 // characters; words
	ends := strings.TrimRight(text, ".!?") != text
	return utf8.RuneCountInString(text) > longestFigure || ends && len(strings.Fields(text)) >= shortestSentence
}
