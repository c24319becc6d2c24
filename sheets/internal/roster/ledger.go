package roster

import (
	"overcrit/layout"
	"overcrit/rules"
)

// A ledger is a row for each side or fighter: a name, some figures, and then an empty box for each round.
type ledger struct {
	// columns follow the name's.
	columns []ledgerColumn
	rows    [][]string
}

type ledgerColumn struct {
	title, under string
	width        float64
}

func (t ledger) place(p *pager) {
	const nameWidth, roundWidth, fewestRounds, mostRounds, rowHeight = 110, 24, 4, 12, 15
	free, used := p.area.W-nameWidth, 0.0
	for _, column := range t.columns {
		used += column.width
	}
	squeeze := min(1, (free-fewestRounds*roundWidth)/used)
	free -= used * squeeze
	rounds := min(int(free/roundWidth+rounding), mostRounds)

	boxes := []layout.Rect{{X: cellPad, W: nameWidth - 2*cellPad}}
	x := float64(nameWidth)
	for i := range len(t.columns) + rounds {
		width := free / float64(rounds)
		if i < len(t.columns) {
			width = t.columns[i].width * squeeze
		}
		boxes, x = append(boxes, layout.Rect{X: x, W: width}), x+width
	}
	header := t.header(p, boxes[1:])
	p.need(cardGap + header.H + rowHeight)
	p.add(header, cardGap)
	for _, cells := range t.rows {
		row := layout.NewFrame(p.area.W, rowHeight)
		row.Draw(hairline(p.Look, 0, row.H, row.W, row.H))
		for i, box := range boxes {
			switch box.H = row.H; {
			case i == 0:
				row.Label(clipped(p.Bold, cells[0], smallSize, box.W), box, textSize, layout.Left)
			case i < len(cells):
				row.Label(p.Body.Text(cells[i]), box, textSize, layout.Centre)
			default:
				row.Draw(hairline(p.Look, box.X, 0, box.X, row.H))
			}
		}
		if p.need(row.H) {
			p.add(header, 0)
		}
		p.add(row, 0)
	}
}

// header is given the box of each column but the name's.
func (t ledger) header(p *pager, boxes []layout.Rect) *layout.Frame {
	frame, caption := layout.NewFrame(p.area.W, captionHeight+1), p.Bold.In(p.Faint)
	if t.columns[len(t.columns)-1].under != "" {
		frame.H += captionHeight
	}
	for i, box := range boxes {
		lines := []string{p.Words.Say("encounter.round", "n", rules.Figure(i-len(t.columns)+1))}
		if i < len(t.columns) {
			lines = []string{t.columns[i].under, t.columns[i].title}
		} else if i > len(t.columns) || box.W < caption.Text(lines[0]).Width(leastLabel) {
			lines[0] = rules.Figure(i - len(t.columns) + 1)
		}
		box.Y, box.H = frame.H-1, captionHeight
		for _, line := range lines {
			if line != "" {
				box.Y -= captionHeight
				frame.Label(clipped(caption, line, leastLabel, box.W), box, smallSize, layout.Centre)
			}
		}
	}
	frame.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{Y: frame.H - 0.6, W: frame.W, H: 0.6}, 0), Fill: p.Faint})
	return frame
}
