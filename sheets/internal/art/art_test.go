package art

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"overcrit/layout"
	"overcrit/rules"
)

var (
	black, white = layout.RGB(0), layout.RGB(0xffffff)
	colour       = Palette{layout.RGB(0x1d1a17), layout.RGB(0x8a1c1c), layout.RGB(0xd0a4a4), layout.RGB(0xf3eee6), white, false}
	inkSaver     = Palette{black, black, layout.RGB(0x999999), white, white, true}
	motifs       = []string{"strike", "fumble", "skull", "rune", "dice"}
	cardSizes    = []layout.Size{{W: 30, H: 42}, {W: 38, H: 50}, {W: 50, H: 38}, {W: 63, H: 88}, {W: 70, H: 70}, {W: 120, H: 70}, {W: 38, H: 200}}
)

// gallery returns every drawing by name, at scale times its usual size.
func gallery(scale float64, p Palette) map[string]*layout.Frame {
	mm := scale * layout.MM
	all := map[string]*layout.Frame{"weapon": Weapon(12*mm, p), "armour": Armour(12*mm, p), "ornament": Ornament(25*mm, p)}
	all["figure"], _ = Person(60*mm, p)
	for _, name := range rules.Emblems() {
		all[name] = Named(name, 26*mm, p) // not at 25, where those of the motifs would have twins
	}
	all["plain back"], _ = Back("", 55*mm, 80*mm, p)
	all["key back"], _ = Back("key", 55*mm, 80*mm, p)
	for _, motif := range motifs {
		all[motif+" back"], _ = Back(motif, 55*mm, 80*mm, p)
		for variant := range Variants(motif) {
			for severity := range 4 {
				all[fmt.Sprintf("%s %d at severity %d", motif, variant, severity)] = Emblem(motif, severity, variant, 25*mm, p)
			}
		}
	}
	return all
}

// flatten returns each part of a path as a polygon.
func flatten(p layout.Path) (parts [][]layout.Point) {
	var from layout.Point
	for _, s := range p {
		if s.Op == layout.CloseOp {
			continue
		}
		if s.Op == layout.MoveOp {
			parts = append(parts, nil)
		}
		part := &parts[len(parts)-1]
		for t := 0.125; s.Op == layout.CurveOp && t < 1; t += 0.125 {
			a, b, c := between(from, s.C1, t), between(s.C1, s.C2, t), between(s.C2, s.To, t)
			*part = append(*part, between(between(a, b, t), between(b, c, t), t))
		}
		*part, from = append(*part, s.To), s.To
	}
	return parts
}

func fits(at layout.Point, margin float64, s layout.Size) bool {
	margin -= 1e-6
	return at.X >= margin && at.Y >= margin && at.X <= s.W-margin && at.Y <= s.H-margin
}

func checkInside(t *testing.T, name string, f *layout.Frame) {
	t.Helper()
	for _, s := range f.Shapes {
		for _, part := range flatten(s.Path) {
			for _, at := range part {
				if !fits(at, s.Weight/2, f.Size) {
					t.Errorf("%s: %.1f is outside %.1f", name, at, f.Size)
					return
				}
			}
		}
	}
}

func TestEveryNameHasADrawingAndEveryDrawingAName(t *testing.T) {
	names, drawn := slices.Sorted(slices.Values(rules.Emblems())), slices.Sorted(maps.Keys(subjects()))
	if !slices.Equal(names, drawn) || len(names) < 40 {
		t.Errorf("the rules accept\n%v\nand there are drawings of\n%v", names, drawn)
	}
}

func TestDrawingsStayInsideTheirFrames(t *testing.T) {
	for _, p := range []Palette{colour, inkSaver} {
		for _, scale := range []float64{0.4, 1, 3} {
			for name, f := range gallery(scale, p) {
				checkInside(t, name, f)
			}
		}
	}
}

func TestBacksFitAnyCardAndLeaveRoomForATitle(t *testing.T) {
	for _, motif := range motifs {
		for _, card := range cardSizes {
			size := layout.Size{W: card.W * layout.MM, H: card.H * layout.MM}
			f, title := Back(motif, size.W, size.H, colour)
			checkInside(t, fmt.Sprint(motif, card), f)
			inside := fits(layout.Point{X: title.X, Y: title.Y}, 5, size) && fits(layout.Point{X: title.X + title.W, Y: title.Y + title.H}, 5, size)
			if f.Size != size || !inside || title.H < 12 || title.W < min(size.W, size.H)/2 {
				t.Errorf("%s on %v: frame %.1f, title %.1f", motif, card, f.Size, title)
			}
		}
	}
}

func TestDrawingsDifferEvenWithoutColour(t *testing.T) {
	seen := map[string]string{}
	for name, f := range gallery(1, inkSaver) {
		key := fmt.Sprint(f.Shapes)
		if twin, ok := seen[key]; ok {
			t.Errorf("%s looks like %s", name, twin)
		}
		seen[key] = name
	}
}

func TestAnyMotifSeverityAndVariantHasAnEmblem(t *testing.T) {
	want := Emblem("rune", 3, 1, 70, colour)
	if got := Emblem("spell mishaps", 9, 1+5*Variants("spell mishaps"), 70, colour); !reflect.DeepEqual(got, want) {
		t.Error("an unknown motif with high numbers is not the matching rune")
	}
}

func TestLineArtHasNoLargeFills(t *testing.T) {
	for name, f := range gallery(1, inkSaver) {
		for _, s := range f.Shapes {
			if s.Fill == 0 || s.Fill == white {
				continue
			}
			for _, part := range flatten(s.Path) {
				area := 0.0
				for i, a := range part {
					b := part[(i+1)%len(part)]
					area += (a.X*b.Y - b.X*a.Y) / 2 / layout.MM / layout.MM
				}
				if math.Abs(area) > 12 {
					t.Errorf("%s has a fill of %.0f mm²", name, math.Abs(area))
				}
			}
		}
	}
}

func TestBadgesLieInsideTheFigureAndApart(t *testing.T) {
	const height, badge = 170, 0.095 * 170
	f, anchors := Person(height, colour)
	together := []string{"head", "torso"}
	others := []string{"chest", "abdomen"}
	for _, side := range []string{"left-", "right-"} {
		together = append(together, side+"upper-arm", side+"forearm", side+"leg")
		others = append(others, side+"arm", side+"hand", side+"foot")
	}
	for _, name := range append(others, together...) {
		if !fits(anchors[name], badge/2, f.Size) {
			t.Errorf("%s at %.1f leaves the frame", name, anchors[name])
		}
	}
	for i, a := range together {
		for _, b := range together[:i] {
			if math.Hypot(anchors[a].X-anchors[b].X, anchors[a].Y-anchors[b].Y) < 1.2*badge {
				t.Errorf("%s crowds %s", a, b)
			}
		}
	}
	if anchors["left-hand"].X < anchors["right-hand"].X {
		t.Error("the figure faces us, so its left hand belongs on our right")
	}
}

func BenchmarkEmblem(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Emblem(motifs[i%len(motifs)], 3, i/len(motifs), 70, colour)
	}
}

func BenchmarkBack(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Back(motifs[i%len(motifs)], 156, 227, colour)
	}
}
