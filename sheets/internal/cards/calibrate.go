package cards

import (
	"cmp"
	"fmt"
	"strconv"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const (
	rulerLength = 50 // mm
	// scaleReach is the largest offset that can be set, in millimetres.
	scaleReach = 10
	// The cross's arms run through the scales, which stand scaleDistance from the centre.
	armLength     = 32 * layout.MM
	scaleDistance = 20 * layout.MM
	labelSize     = 7.5
)

// Calibration sets a sheet that shows whether a printer keeps to size, and how far its backs stray.
// The cross is on the front and the scales are on the back, so that a reading is the offset itself,
// with no sign to change for either flip.
func Calibration(l *look.Look) (*layout.Document, error) {
	if l.Phone {
		return nil, errPhone
	}
	d := l.Campaign.Cards
	duplex := cmp.Or(duplexOf(d.Backs), layout.FlipLongEdge)
	front, back := l.NewPage(), l.NewPage()
	x, y := l.Size.W/2, l.Size.H/2
	cross := layout.LinePath(x-armLength, y, x+armLength, y).Move(x, y-armLength).Line(x, y+armLength)
	front.Draw(layout.Shape{Path: cross, Stroke: layout.RGB(0), Weight: 0.9})
	ruler(l, front, x-rulerLength*layout.MM/2, y+armLength+14*layout.MM)
	target(l, back, layout.Point{X: x, Y: y}, d)

	w := l.Words
	err := instruct(l, front, w.Say("calibrate.front"), 1,
		w.Say("calibrate.print", "advice", flipAdvice(w, duplex)),
		w.Say("calibrate.measure", "length", rulerLabel(l)),
		w.Say("calibrate.turn"))
	if err == nil {
		err = instruct(l, back, w.Say("calibrate.back"), 4,
			w.Say("calibrate.read"),
			w.Say("calibrate.write", "file", rules.SettingsFile),
			w.Say("calibrate.ring", "x", d.OffsetX.String(), "y", d.OffsetY.String()))
	}
	if err != nil {
		return nil, err
	}
	pages := []*layout.Page{front, back}
	l.Footers(pages, "")
	return l.Finish(&layout.Document{Title: w.Say("calibrate.title"), Duplex: duplex, Pages: pages})
}

// instruct sets a title and numbered steps above the target.
func instruct(l *look.Look, page *layout.Page, title string, first int, steps ...string) error {
	blocks := []layout.Block{l.Masthead(title, nil, art.Emblem("dice", 1, 0, look.IconSize, l.Palette))}
	for i, step := range steps {
		marker := l.Bold.In(l.Accent).Text(strconv.Itoa(first+i) + ".")
		blocks = append(blocks, layout.Paragraph{Text: l.Body.Text(step), Marker: marker, Indent: 1.4, Before: 0.8})
	}
	area := l.Area()
	set, err := layout.Fit(layout.Size{W: area.W, H: l.Size.H/2 - armLength - area.Y}, floorSize, 13, blocks...)
	if err != nil {
		return fmt.Errorf("the margin leaves no room for the calibration page: it is %w", err)
	}
	page.Place(set, area.X, area.Y)
	page.Bookmarks = []layout.Bookmark{{Title: title}}
	return nil
}

// tick returns the length of a scale's mark at mm: every fifth is longer.
func tick(mm int) float64 {
	if mm%5 == 0 {
		return 4 * layout.MM
	}
	return 2.2 * layout.MM
}

// scaleLabel centres text on x, y.
func scaleLabel(style layout.Style, page *layout.Page, text string, x, y float64) {
	const w, h = 40, 10
	page.Label(style.Text(text), layout.Rect{X: x - w/2, Y: y - h/2, W: w, H: h}, labelSize, layout.Centre)
}

func rulerLabel(l *look.Look) string {
	return l.Words.Say("calibrate.length", "n", strconv.Itoa(rulerLength))
}

func ruler(l *look.Look, page *layout.Page, left, y float64) {
	path := layout.LinePath(left, y, left+rulerLength*layout.MM, y)
	for mm := range rulerLength + 1 {
		x := left + float64(mm)*layout.MM
		path = path.Move(x, y).Line(x, y+tick(mm))
		if mm%10 == 0 {
			scaleLabel(l.Body, page, strconv.Itoa(mm), x, y+6*layout.MM)
		}
	}
	page.Draw(layout.Shape{Path: path, Stroke: l.Ink, Weight: 0.4})
	scaleLabel(l.Bold, page, rulerLabel(l), left+rulerLength*layout.MM/2, y-3*layout.MM)
}

// target draws a grid with a millimetre scale for each direction, and a ring at the offset now in force.
func target(l *look.Look, page *layout.Page, centre layout.Point, d rules.Deck) {
	const half = scaleReach * layout.MM
	top, left := centre.Y-scaleDistance, centre.X-scaleDistance
	var grid, ticks layout.Path
	for mm := -scaleReach; mm <= scaleReach; mm++ {
		x, y := centre.X+float64(mm)*layout.MM, centre.Y+float64(mm)*layout.MM
		ticks = ticks.Move(x, top).Line(x, top-tick(mm)).Move(left, y).Line(left-tick(mm), y)
		if mm%5 == 0 {
			grid = grid.Move(x, top).Line(x, centre.Y+half).Move(left, y).Line(centre.X+half, y)
			scaleLabel(l.Body, page, rules.Figure(mm), x, top-6*layout.MM)
			scaleLabel(l.Body, page, rules.Figure(mm), left-7*layout.MM, y)
		}
	}
	scaleLabel(l.Bold.In(l.Accent), page, "X", centre.X+half+5*layout.MM, top-2*layout.MM)
	scaleLabel(l.Bold.In(l.Accent), page, "Y", left-2*layout.MM, centre.Y+half+5*layout.MM)
	page.Draw(layout.Shape{Path: grid, Stroke: l.Hairline, Weight: 0.3}, layout.Shape{Path: ticks, Stroke: l.Ink, Weight: 0.4},
		layout.Shape{Path: layout.CirclePath(centre.X+points(d.OffsetX), centre.Y+points(d.OffsetY), 1.5*layout.MM), Stroke: l.Accent, Weight: 0.7})
}
