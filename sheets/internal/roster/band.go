package roster

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	pip, pipGap, fiveGap = 8, 1.2, 3.5 // a hit point's box, and the spaces between them
	numberWidth          = 17
	foeRow               = 16
	// mostPips is the most hit points that are quicker to cross off than to subtract.
	mostPips, mostConditions = 150, 3
	// A band of more than mostInColumn, with no more than fewPips each, is set in two columns.
	mostInColumn, fewPips = 8, 10
	// On a tight page, so is any band with no more than pipsInHalf each.
	pipsInHalf = 20
	halvesGap  = 10
)

// placeBand adds a kind of foe: its figures, and a line for each one of them.
func placeBand(p *pager, g Game, band rules.Band, first, tight bool) {
	block := g.statBlock(band.Foe)
	blocks := []layout.Block{
		layout.Paragraph{Before: look.BeforeChart, Text: layout.NewText(
			layout.Span{Text: bandName(p.Look, band), Style: p.Display.Scaled(1.3)},
			layout.Span{Text: " · " + block.figures, Style: p.Body},
		)},
		layout.Paragraph{Text: layout.NewText(layout.Span{Text: block.attacks + " ", Style: p.Bold.In(p.Accent)}, layout.Span{Text: block.notes, Style: p.Italic})},
	}
	head := layout.Stack(p.area.W, textSize, blocks...)
	conditions := g.conditions()
	conditions = conditions[:min(len(conditions), mostConditions)]
	across := 1
	if band.Count > mostInColumn && block.hp <= fewPips || tight && band.Count > 1 && block.hp <= pipsInHalf {
		across = 2
	}
	line := func(first int) *layout.Frame {
		frame, width := layout.NewFrame(p.area.W, 0), (p.area.W+halvesGap)/float64(across)-halvesGap
		for i := range min(across, band.Count-first+1) {
			one := foeLine(p.Look, width, first+i, block.hp, conditions)
			frame.Place(one, float64(i)*(width+halvesGap), 0)
			frame.H = one.H
		}
		return frame
	}
	gap := float64(cardGap)
	if !first && !tight {
		gap = sectionGap
	}
	if first {
		heading := p.heading(p.Words.Say("encounter.foes"), layout.Text{})
		p.need(sectionGap + heading.H + cardGap + head.H + line(1).H)
		p.add(heading, sectionGap)
	}
	p.need(gap + head.H + line(1).H)
	p.add(head, gap)
	for n := 1; n <= band.Count; n += across {
		p.add(line(n), 0)
	}
}

// foeLine has a foe's number, its hit points to cross off, and its conditions to tick. The rest is for the pencil.
func foeLine(l *look.Look, width float64, number, hp int, conditions []string) *layout.Frame {
	const longestCondition, conditionSize, afterCircle, afterCondition = 42, smallSize + 0.5, 2, 6
	frame, labels, right := layout.NewFrame(width, foeRow), make([]layout.Text, len(conditions)), width
	labelWidth := func(i int) float64 { return min(longestCondition, labels[i].Width(conditionSize)) }
	for i, condition := range conditions {
		labels[i] = clipped(l.Body.In(l.Faint), condition, leastLabel, longestCondition)
		right -= pip + afterCircle + labelWidth(i) + afterCondition
	}
	frame.Label(l.Display.In(l.Accent).Text(rules.Figure(number)), layout.Rect{W: numberWidth - 4, H: foeRow}, textSize, layout.Right)
	var boxes layout.Path
	box := func(x, y float64) {
		boxes = append(boxes, layout.BoxPath(layout.Rect{X: x, Y: y, W: pip, H: pip}, 1)...)
	}
	const top, five = (foeRow - pip) / 2, 5*(pip+pipGap) + fiveGap
	if hp > mostPips {
		frame.Label(l.Bold.Text(rules.Figure(hp)), layout.Rect{X: numberWidth, W: five, H: foeRow}, textSize, layout.Left)
	} else {
		across := 5 * max(2, int((right-numberWidth)/five)/2*2)
		for i := range hp {
			at := i % across
			box(numberWidth+float64(at)*(pip+pipGap)+float64(at/5)*fiveGap, top+float64(i/across)*(pip+2*pipGap))
		}
		frame.H += float64((hp-1)/across) * (pip + 2*pipGap)
	}
	x := right + afterCondition
	for i, label := range labels {
		boxes = append(boxes, layout.CirclePath(x+pip/2, foeRow/2, pip*0.42)...)
		at := layout.Rect{X: x + pip + afterCircle, W: labelWidth(i), H: foeRow}
		frame.Label(label, at, conditionSize, layout.Left)
		x = at.X + at.W + afterCondition
	}
	frame.Draw(layout.Shape{Path: boxes, Stroke: l.Faint, Weight: 0.5}, hairline(l, 0, frame.H, frame.W, frame.H))
	return frame
}
