package look

import (
	"overcrit/layout"
	"overcrit/rules"
)

// IconSize is the size of a masthead's icon.
const IconSize = 28

const (
	titleSize, leastTitleSize        = 27, 20
	subtitleSize, leastSubtitleWidth = 10, 190
	iconGap                          = 8
	// titleDescent lifts a subtitle to the title's baseline.
	titleDescent = 3.5
)

// Masthead returns a page's title, with its subtitle alongside where there is room, and else below.
// Its size does not follow the body type, so that all the kit's pages open alike. The campaign's logo takes the icon's place.
func (l *Look) Masthead(title string, subtitle rules.Text, icon *layout.Frame) layout.Picture {
	if l.Campaign.Logo != "" {
		icon = l.Logo(IconSize)
	}
	m, drawn := masthead{l.Display.Text(title), l.subtitle(subtitle), icon}, map[float64]*layout.Frame{}
	return layout.Picture{Draw: func(width, _ float64) *layout.Frame {
		if drawn[width] == nil {
			drawn[width] = m.draw(width)
		}
		return drawn[width]
	}}
}

// subtitle runs prose together, in italics where it is not bold.
func (l *Look) subtitle(text rules.Text) layout.Text {
	var spans []layout.Span
	for _, paragraph := range text {
		for _, span := range paragraph.Spans {
			span.Italic = !span.Bold
			spans = append(spans, l.Spans(span)...)
		}
		spans = append(spans, layout.Span{Text: " ", Style: l.Italic})
	}
	return layout.NewText(spans...)
}

type masthead struct {
	title, subtitle layout.Text
	icon            *layout.Frame
}

func (m masthead) draw(width float64) *layout.Frame {
	frame, x := layout.NewFrame(width, titleSize*1.1), 0.0
	if m.icon != nil {
		frame.Place(m.icon, 0, (frame.H-m.icon.H)/2)
		x = m.icon.W + iconGap
	}
	m.drawTitle(frame, x)
	if x += m.title.Width(titleSize) + 2*iconGap; width-x >= min(leastSubtitleWidth, m.subtitle.Width(subtitleSize)) {
		beside := layout.Stack(width-x, subtitleSize, layout.Paragraph{Text: m.subtitle, Align: layout.Right, Even: true, Leading: 1.15})
		if beside.H <= frame.H {
			frame.Place(beside, x, max(0, frame.H-beside.H-titleDescent))
			return frame
		}
	}
	below := layout.Stack(width, subtitleSize, layout.Paragraph{Text: m.subtitle})
	frame.Place(below, 0, frame.H)
	frame.H += below.H
	return frame
}

// drawTitle lets a long title shrink, but it takes more lines rather than become as small as a heading.
func (m masthead) drawTitle(frame *layout.Frame, x float64) {
	box := layout.Rect{X: x, W: frame.W - x, H: frame.H}
	if m.title.Width(leastTitleSize) <= box.W {
		frame.Label(m.title, box, min(titleSize, box.W/m.title.Width(1)), layout.Left)
		return
	}
	lines := layout.Stack(box.W, leastTitleSize, layout.Paragraph{Text: m.title, Even: true, Leading: 1.1})
	frame.Place(lines, x, 0)
	frame.H = max(frame.H, lines.H+titleDescent)
}
