// Package report plots what a campaign's rules imply.
package report

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	bodySize = 9.2
	gutter   = 6 * layout.MM
	rowGap   = 3.6 * layout.MM
	plotGap  = 3
	// Names can be of any length, so words give way before a plot gets lower than this.
	leastPlot  = 70
	shrinkStep = 0.93
)

// Set lays out a page for each system that the campaign uses.
func Set(l *look.Look) (*layout.Document, error) {
	balance, err := rules.BalanceOf(l.Campaign, rules.UsualAssumptions())
	if err != nil {
		return nil, err
	}
	doc := &layout.Document{Title: l.Words.Say("report.title")}
	add := func(system string, s sheet) {
		page := s.set(l)
		page.Bookmarks = []layout.Bookmark{{Title: l.Campaign.SystemName(system)}}
		codeBox := l.Footer(page, system, len(doc.Pages))
		page.Label(l.FooterStyle().Text(look.Seal(page)), codeBox, smallSize, layout.Right)
		doc.Pages = append(doc.Pages, page)
	}
	if balance.D100 != nil {
		add("d100", tradeSheet(l, balance.D100))
	}
	if balance.D20 != nil {
		add("d20", house{balance.D20, writer{l.Words}, l}.sheet())
	}
	if len(doc.Pages) > 1 {
		doc.Duplex = layout.FlipLongEdge
	}
	return l.Finish(doc)
}

// A sheet is one page: an opening, and rows of exhibits.
type sheet struct {
	masthead layout.Block
	intro    string
	rows     []row
}

// A row is exhibits side by side. Rows share the height that words leave, by weight; one of tables has none.
type row struct {
	exhibits []exhibit
	weight   float64
}

// An exhibit is a plot or a table, with what it shows.
type exhibit struct {
	title, sentence string
	plot            *plot
	table           layout.Block
}

// A setRow is a row's words, measured. above and below are the tallest of each.
type setRow struct {
	heads, feet         []*layout.Frame
	width, above, below float64
}

func (s sheet) set(l *look.Look) *layout.Page {
	page, area := l.NewPage(), l.Area()
	opening, rows, unit := s.measure(l, bodySize)
	for size := bodySize; unit < leastPlot && size > 1; {
		size *= shrinkStep
		opening, rows, unit = s.measure(l, size)
	}
	page.Place(opening, area.X, area.Y)
	y := area.Y + opening.H
	for i, r := range rows {
		y += rowGap
		height := min(unit, area.H/3) * s.rows[i].weight
		for j, e := range s.rows[i].exhibits {
			x := area.X + float64(j)*(r.width+gutter)
			page.Place(r.heads[j], x, y)
			if e.plot != nil {
				page.Place(e.plot.draw(l, layout.Size{W: r.width, H: height - 2*plotGap}), x, y+r.above+plotGap)
			}
			page.Place(r.feet[j], x, y+r.above+height)
		}
		y += r.above + height + r.below
	}
	return page
}

// measure sets the words at size, and returns the height left for each unit of the rows' weight.
func (s sheet) measure(l *look.Look, size float64) (opening *layout.Frame, rows []setRow, unit float64) {
	area := l.Area()
	opening = layout.Stack(area.W, size, s.masthead, l.Panel(0.5, layout.Paragraph{Text: l.Body.Text(s.intro)}))
	spare, weights := area.H-opening.H-plotGap, 0.0
	for _, r := range s.rows {
		set := setRow{width: (area.W+gutter)/float64(len(r.exhibits)) - gutter}
		for _, e := range r.exhibits {
			foot := []layout.Block{layout.Paragraph{Text: l.Body.Text(e.sentence), Before: look.BeforeChart}}
			if e.table != nil {
				// The first block of a stack loses its gap, so an empty picture goes above the table.
				foot = []layout.Block{layout.Picture{Draw: func(width, _ float64) *layout.Frame { return layout.NewFrame(width, 0) }}, e.table, foot[0]}
			}
			above, below := layout.Stack(set.width, size, l.Heading(e.title, rules.Place{})), layout.Stack(set.width, size, foot...)
			set.heads, set.feet = append(set.heads, above), append(set.feet, below)
			set.above, set.below = max(set.above, above.H), max(set.below, below.H)
		}
		rows, spare, weights = append(rows, set), spare-rowGap-set.above-set.below, weights+r.weight
	}
	return opening, rows, spare / weights
}

func masthead(l *look.Look, subtitle string, icon *layout.Frame) layout.Block {
	return l.Masthead(l.Words.Say("report.title"), look.Plain(subtitle), icon)
}

// table has words in its first column and figures in the rest. Its cells are plain text, or bold where strong says so.
func table(l *look.Look, header []string, rows [][]string, strong func(row, column int) bool) layout.Table {
	t := l.Table(rules.Place{})
	for _, name := range header {
		t.Columns = append(t.Columns, layout.Column{Header: l.Caption.Text(name), Align: layout.Right})
	}
	t.Columns[0].Align = layout.Left
	for i, cells := range rows {
		var set layout.TableRow
		for j, cell := range cells {
			style := l.Body
			if strong(i, j) {
				style = l.Bold.In(l.Accent)
			}
			set.Cells = append(set.Cells, style.Text(cell))
		}
		t.Rows = append(t.Rows, set)
	}
	return t
}

// spread returns the indexes of at most most of n things, evenly from the first to the last.
func spread(n, most int) (indexes []int) {
	shown := min(n, most)
	for i := range shown {
		indexes = append(indexes, i*(n-1)/max(1, shown-1))
	}
	return indexes
}
