package roster

import (
	"fmt"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	pip, pipGap, fiveGap = 8, 1.2, 3.5 // a hit point's box, and the spaces between them
	fivePips             = 5*(pip+pipGap) + fiveGap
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
func placeBand(p *pager, g Game, band rules.Band, first, tight bool) error {
	block := g.statBlock(band)
	head, err := layout.Fit(layout.Size{W: p.area.W, H: p.area.H - headingRoom}, textSize, textSize, block.blocks...)
	if err != nil {
		message := fmt.Sprintf("the stat block of %q is longer than a page", band.Foe.Entry().Name)
		return p.Campaign.ProblemAt(block.at, message, "put its story in a handout")
	}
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
	return nil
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
	if hp > mostPips {
		frame.Label(l.Bold.Text(rules.Figure(hp)), layout.Rect{X: numberWidth, W: fivePips, H: foeRow}, textSize, layout.Left)
	} else {
		for _, box := range pips(hp, layout.Rect{X: numberWidth, Y: (foeRow - pip) / 2, W: right - numberWidth}) {
			boxes, frame.H = append(boxes, layout.BoxPath(box, 1)...), box.Y+(foeRow+pip)/2
		}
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

// pips returns squares to cross off, in fives, and in as many lines as the width needs.
func pips(count int, in layout.Rect) []layout.Rect {
	all, across := make([]layout.Rect, count), 5*max(2, int(in.W/fivePips)/2*2)
	for i := range all {
		at := i % across
		all[i] = layout.Rect{
			X: in.X + float64(at)*(pip+pipGap) + float64(at/5)*fiveGap, Y: in.Y + float64(i/across)*(pip+2*pipGap), W: pip, H: pip,
		}
	}
	return all
}
