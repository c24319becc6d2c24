package roster

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

const (
	ownTileWidth, scoreWidth = 62, 46
	// A worked-out text of more than longestScore characters goes in a line with the choices.
	longestScore = 6
	// tilesAcross is the most headline figures in a row. With that many, they take half of a card.
	tilesAcross = 5
	// A card is a summary, so it has only the first of each kind of field. That also keeps it within a page.
	mostTiles, mostFigures, mostChoices, mostTracks, mostTicks = 4 * tilesAcross, 24, 6, 8, 12

	markRow, markLabel, detailsGap = 13, 70, 10
)

// ownCards are those of a game of fields. Each has a name over its headline figures, and to their right the
// other figures and choices, then the tracks and ticks, to mark in play.
type ownCards struct {
	*look.Look
	all []ownCard
}

type ownCard struct {
	headlines         []rules.Stat
	nameLine, details *layout.Frame
}

func (g ownGame) card(m rules.Member) ownCard {
	figures, kinds := m.Profile(g.Campaign), map[string]string{}
	if fields := rules.FieldsOf(g.Campaign, g.system); fields != nil {
		for _, f := range fields.All {
			kinds[f.Box(0)] = f.Kind
		}
	}
	var c ownCard
	var scores, choices, tracks, ticks []rules.Stat
	who := profile{name: m.Name(), player: m.Person().Player, class: figures.Class, level: figures.Level}
	for _, stat := range figures.Stats {
		switch kind := kinds[stat.ID]; {
		case stat.Headline:
			c.headlines = append(c.headlines, stat)
		case kind == "track":
			stat.Value = figures.Fields.Worked[stat.ID+"_track"]
			tracks = append(tracks, stat)
		case kind == "tick":
			ticks = append(ticks, stat)
		case stat.Value == "" || stat.Label == "":
		case kind == "choice" && who.class == "":
			who.class = stat.Value
		case kind == "choice" || stat.Box && utf8.RuneCountInString(stat.Value) > longestScore:
			choices = append(choices, stat)
		case kind == "number" || stat.Box:
			scores = append(scores, stat)
		}
	}
	c.headlines = c.headlines[:min(len(c.headlines), mostTiles)]
	c.nameLine = nameLine(g.Look, who, g.Area().W-2*pad-1)
	c.details = layout.NewFrame(g.Area().W-2*pad-c.detailsLeft(), 0)
	for some := range slices.Chunk(scores[:min(len(scores), mostFigures)], max(1, int(c.details.W/scoreWidth))) {
		addBelow(c.details, g.scoreLine(some, c.details.W))
	}
	addBelow(c.details, figuresLine(g.Look, choices[:min(len(choices), mostChoices)], c.details.W))
	tracks, labelWidth := tracks[:min(len(tracks), mostTracks)], 0.0
	for _, track := range tracks {
		labelWidth = min(markLabel, max(labelWidth, g.Body.Text(track.Label).Width(textSize)+2*pad))
	}
	for _, track := range tracks {
		addBelow(c.details, g.trackLine(track, labelWidth, c.details.W))
	}
	for some := range slices.Chunk(ticks[:min(len(ticks), mostTicks)], max(1, int(c.details.W/(markLabel+2*pip)))) {
		addBelow(c.details, g.tickLine(some, c.details.W))
	}
	return c
}

func addBelow(frame, part *layout.Frame) {
	frame.Place(part, 0, frame.H)
	frame.H += part.H
}

// scoreLine has each figure under its label.
func (g ownGame) scoreLine(scores []rules.Stat, width float64) *layout.Frame {
	const figureHeight, figureSize = 15, 12
	frame, pitch := layout.NewFrame(width, captionHeight+figureHeight+tileGap), width/math.Floor(width/scoreWidth)
	for i, score := range scores {
		box := layout.Rect{X: float64(i) * pitch, W: pitch - pad, H: captionHeight}
		frame.Label(clipped(g.Bold.In(g.Faint), score.Label, leastLabel, box.W), box, smallSize, layout.Left)
		box.Y, box.H = captionHeight, figureHeight
		frame.Label(g.Display.Text(score.Value), box, figureSize, layout.Left)
	}
	return frame
}

// trackLine is given a track whose value is its squares. Those that were marked when last heard of have a stroke.
func (g ownGame) trackLine(track rules.Stat, labelWidth, width float64) *layout.Frame {
	frame, label := layout.NewFrame(width, markRow), clipped(g.Body.In(g.Faint), track.Label, smallSize, labelWidth-pad)
	frame.Label(label, layout.Rect{W: labelWidth - pad, H: markRow}, textSize, layout.Left)
	marked := strings.Count(track.Value, "■")
	for i, box := range pips(marked+strings.Count(track.Value, "□"), layout.Rect{X: labelWidth, Y: (markRow - pip) / 2, W: width - labelWidth}) {
		g.drawMark(frame, layout.BoxPath(box, 1), box, i < marked)
		frame.H = box.Y + (markRow+pip)/2
	}
	return frame
}

func (g ownGame) tickLine(ticks []rules.Stat, width float64) *layout.Frame {
	frame, x := layout.NewFrame(width, markRow), 0.0
	for _, tick := range ticks {
		box := layout.Rect{X: x, Y: (markRow - pip) / 2, W: pip, H: pip}
		g.drawMark(frame, layout.CirclePath(x+pip/2, markRow/2.0, pip*0.45), box, tick.Value != "")
		label := clipped(g.Body.In(g.Faint), tick.Label, smallSize, markLabel)
		at := layout.Rect{X: x + pip + 2, W: min(markLabel, label.Width(textSize)+rounding), H: markRow}
		frame.Label(label, at, textSize, layout.Left)
		x = at.X + at.W + pip - 2
	}
	return frame
}

func (g ownGame) drawMark(frame *layout.Frame, outline layout.Path, box layout.Rect, marked bool) {
	frame.Draw(layout.Shape{Path: outline, Fill: g.Paper, Stroke: g.Faint, Weight: 0.5})
	if box = box.Inset(1.6); marked {
		frame.Draw(layout.Shape{Path: layout.LinePath(box.X, box.Y+box.H, box.X+box.W, box.Y), Stroke: g.Ink, Weight: 0.9})
	}
}

// tileRows and across share the tiles out evenly.
func (c ownCard) tileRows() int { return (len(c.headlines) + tilesAcross - 1) / tilesAcross }
func (c ownCard) across() int   { return (len(c.headlines) + c.tileRows() - 1) / max(1, c.tileRows()) }

func (c ownCard) detailsLeft() float64 {
	if len(c.headlines) == 0 {
		return 1
	}
	return float64(c.across())*ownTileWidth + detailsGap
}

// leastBody is the height of all but the name.
func (c ownCard) leastBody() float64 {
	return max(float64(c.tileRows())*(leastTile+tileGap)-tileGap, c.details.H)
}

func (d ownCards) leastHeight() (height float64) {
	for _, c := range d.all {
		height += cardGap + 1.5*pad + c.nameLine.H + c.leastBody()
	}
	return height
}

func (d ownCards) place(p *pager, spare float64) {
	air := min(pad, spare/4) // round the name
	for _, c := range d.all {
		rows := float64(c.tileRows())
		body := max(c.leastBody(), min(c.leastBody()+spare-air, rows*tallestTile))
		frame, top := cardFrame(d.Look, 1.5*pad+c.nameLine.H+air+body), pad/2+c.nameLine.H+air
		frame.Place(c.nameLine, pad+1, pad/2+air/2)
		frame.Place(c.details, pad+c.detailsLeft(), top+(body-c.details.H)/2)
		pitch := min((body+tileGap)/rows, tallestTile+tileGap)
		for i, stat := range c.headlines {
			column, row := float64(i%c.across()), float64(i/c.across())
			d.drawTile(frame, stat, layout.Rect{X: pad + column*ownTileWidth, Y: top + row*pitch, W: ownTileWidth - tileGap, H: pitch - tileGap})
		}
		p.add(frame, cardGap)
	}
}

func (d ownCards) drawTile(frame *layout.Frame, stat rules.Stat, box layout.Rect) {
	frame.Draw(layout.Shape{Path: layout.BoxPath(box, 2.5), Fill: d.Paper, Stroke: d.Hairline, Weight: 0.4})
	tile{
		caption: clipped(d.Bold.In(d.Faint), stat.Label, leastLabel, box.W-2*tilePad),
		figure:  clipped(d.Display.In(d.Accent), stat.Value, smallSize, box.W-2*tilePad),
	}.draw(frame, layout.Rect{X: box.X, Y: box.Y + 1, W: box.W, H: box.H + captionHeight/2}) // with nothing under the figure
}
