package cards

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// The same cases every run, unless -rapid.seed asks for others.
func init() { flag.Set("rapid.seed", "1") }

// forAnyDeck checks a property of random decks. Those that are refused must say what does not fit.
func forAnyDeck(t *testing.T, check func(*rapid.T, *look.Look, rules.Deck, *layout.Document)) {
	builtin := *must(rules.LoadRules(""))(t)
	rapid.Check(t, func(t *rapid.T) {
		l, d := anyDeck(t, builtin)
		d.Long = "refuse"
		doc, err := Deck(l, d)
		if problems, ok := errors.AsType[rules.Problems](err); ok && strings.Contains(problems[0].Message, "does not fit") {
			t.Skip(err)
		}
		check(t, l, d, must(doc, err)(t))
	})
}

func TestCardsKeepEveryWordInsideTheCut(t *testing.T) {
	forAnyDeck(t, func(t *rapid.T, l *look.Look, d rules.Deck, doc *layout.Document) {
		dealt, seen := must(d.Deal())(t), 0
		for _, page := range doc.Pages {
			faces, backs := printed(page, d)
			margin := l.Margin
			if d.Single {
				margin = page.Trim.X + safeInset
			} else if len(faces) == 0 {
				margin -= math.Max(math.Abs(points(d.OffsetX)), math.Abs(points(d.OffsetY)))
			}
			faults := []error{layouttest.Check(page, margin)}
			for _, side := range append(backs, faces...) {
				faults = append(faults, layouttest.Check(&layout.Page{Frame: *side.Frame}, 3.175*layout.MM))
			}
			if err := errors.Join(faults...); err != nil {
				t.Fatalf("%v", err)
			}
			for _, face := range faces {
				row, text := d.Table.Rows[dealt[seen]], squeezed(textOf(face.Frame))
				seen++
				for _, want := range []string{row.Title + row.Text.String(), fmt.Sprintf("%d/%d", seen, len(dealt)), drawName(nil, d)} {
					if !strings.Contains(text, squeezed(want)) {
						t.Fatalf("card %d reads %q, without %q", seen, text, want)
					}
				}
			}
		}
		if seen != len(dealt) {
			t.Fatalf("%d cards of %d are printed", seen, len(dealt))
		}
	})
}

// corner returns where on its page a frame's top left corner lies, or its top right.
func corner(c layout.Child, right bool) layout.Point {
	w, h := c.Frame.W, c.Frame.H
	if c.Turns%2 == 1 {
		w, h = h, w
	}
	clockwise := []layout.Point{{X: c.X, Y: c.Y}, {X: c.X + w, Y: c.Y}, {X: c.X + w, Y: c.Y + h}, {X: c.X, Y: c.Y + h}}
	if right {
		return clockwise[(c.Turns+1)%4]
	}
	return clockwise[c.Turns%4]
}

// turned returns where a point goes when the paper is turned half a circle about the line from a to b.
func turned(p, a, b layout.Point) layout.Point {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := ((p.X-a.X)*dx + (p.Y-a.Y)*dy) / (dx*dx + dy*dy)
	return layout.Point{X: 2*(a.X+along*dx) - p.X, Y: 2*(a.Y+along*dy) - p.Y}
}

// hinge returns the line that a sheet turns about: its dashed fold, or a line along the edge that it flips on.
func hinge(front *layout.Page, duplex layout.Duplex) (a, b layout.Point) {
	for _, shape := range front.Shapes {
		if shape.Dash > 0 {
			return shape.Path[0].To, shape.Path[1].To
		}
	}
	centre := layout.Point{X: front.W / 2, Y: front.H / 2}
	if (duplex == layout.FlipLongEdge) == (front.H >= front.W) {
		return centre, layout.Point{X: centre.X}
	}
	return centre, layout.Point{Y: centre.Y}
}

// A card is right if, seen through the paper, its back's top left corner is behind its face's top right, and the reverse.
func TestEachBackLandsUprightOnItsOwnFront(t *testing.T) {
	forAnyDeck(t, func(t *rapid.T, _ *look.Look, d rules.Deck, doc *layout.Document) {
		sides, drift := 1, layout.Point{}
		if doc.Duplex != layout.OneSided {
			sides = 2
		}
		if sides == 2 && !d.Single {
			drift = layout.Point{X: -points(d.OffsetX), Y: -points(d.OffsetY)} // the printer's fault, which the offset corrects
		}
		for i := 0; i < len(doc.Pages); i += sides {
			faces, _ := printed(doc.Pages[i], d)
			_, backs := printed(doc.Pages[i+sides-1], d)
			if want := len(faces); d.Backs == "none" && len(backs) > 0 || d.Backs != "none" && len(backs) != want {
				t.Fatalf("page %d has %d faces and %d backs", i+1, want, len(backs))
			}
			a, b := hinge(doc.Pages[i], doc.Duplex)
			for j, back := range backs {
				for _, right := range []bool{false, true} {
					p := corner(back, right)
					got, want := turned(layout.Point{X: p.X + drift.X, Y: p.Y + drift.Y}, a, b), corner(faces[j], !right)
					if math.Hypot(got.X-want.X, got.Y-want.Y) > 0.01 {
						t.Fatalf("page %d, card %d: a corner of the back lands at %.2f, not %.2f", i+1, j+1, got, want)
					}
				}
			}
		}
	})
}

// reading returns the figure on the scale labelled name at a point, by where its labels 0 and 5 are printed.
func reading(page *layout.Page, name string, at layout.Point) float64 {
	along := func(p layout.Point) float64 { return map[string]float64{"X": p.X, "Y": p.Y}[name] }
	found := map[string][]float64{}
	for _, run := range page.Runs {
		const middleOfFigure = 0.3
		found[run.Text] = append(found[run.Text], along(layout.Point{X: run.X + run.Width()/2, Y: run.Y - middleOfFigure*run.Size}))
	}
	scale := map[string]int{"X": 0, "Y": 1}[name]
	zero, five := found["0"][scale], found["5"][scale]
	return 5 * (along(at) - zero) / (five - zero)
}

func TestTheCalibrationReadingIsTheOffsetThatCorrectsThePrinter(t *testing.T) {
	builtin := *must(rules.LoadRules(""))(t)
	rapid.Check(t, func(t *rapid.T) {
		l, d := anyDeck(t, builtin)
		l.Campaign.Cards = d
		doc := must(Calibration(l))(t)
		front, back := doc.Pages[0], doc.Pages[1]
		if err := errors.Join(layouttest.Check(front, l.Margin), layouttest.Check(back, l.Margin)); err != nil {
			t.Fatalf("%v", err)
		}
		driftX, driftY := rapid.Float64Range(-9, 9).Draw(t, "drift x"), rapid.Float64Range(-9, 9).Draw(t, "drift y")
		a, b := hinge(front, doc.Duplex)
		seen := turned(crossing(t, front), a, b)
		seen = layout.Point{X: seen.X - driftX*layout.MM, Y: seen.Y - driftY*layout.MM}
		if x, y := reading(back, "X", seen), reading(back, "Y", seen); math.Abs(x+driftX) > 0.25 || math.Abs(y+driftY) > 0.25 {
			t.Fatalf("a drift of %.2f,%.2f reads as %.2f,%.2f", driftX, driftY, x, y)
		}
	})
}
