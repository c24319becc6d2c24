package art

import (
	"slices"

	"overcrit/layout"
)

// A style is everything that sets one motif's cards apart.
type style struct {
	subjects []func(pen)
	// ray points straight up from under the roundel; fleck is a small mark about the origin.
	ray, fleck string
	// device and pattern are the back's picture and what lies round it.
	device  func(pen)
	pattern func(pen, field)
}

func styleOf(motif string) style {
	switch motif {
	case "strike":
		return style{
			subjects: []func(pen){tilted(sword), tilted(axe), arrows, tilted(hammer), flail, crossedSwords},
			ray:      "M-6.5 -30 L0 -49 6.5 -30 Z",
			fleck:    "M0 -3.6 L1.7 0 0 3.6 -1.7 0 Z",
			device:   crossedSwords, pattern: sunbeams,
		}
	case "fumble":
		return style{
			subjects: []func(pen){snappedSword, splitShield, flyingAxe, dentedHelm, snappedArrow},
			ray:      "M-6.5 -30 L-3 -42 -1 -38.5 3.5 -49 4.5 -30 Z",
			fleck:    "M-2 -2.4 L2 -2.4 0 2.6 Z",
			device:   snappedSword, pattern: zigzags,
		}
	case "skull":
		return style{
			subjects: []func(pen){crossbones, crownedSkull, piercedSkull},
			ray:      "M-6.5 -30 C-8 -39 1 -41 -1 -49 C7 -43 2 -38 6.5 -30 Z",
			fleck:    "M0 3.6 C1 1 2.2 0 2.2 -1.4 C2.2 -4.2 -2.2 -4.2 -2.2 -1.4 C-2.2 0 -1 1 0 3.6 Z",
			device:   crossbones, pattern: tears,
		}
	case "dice":
		return style{
			subjects: []func(pen){twentySided, percentileDice, sixSided},
			ray:      "M-2 -30 L-5 -41 0 -49 5 -41 2 -30 Z",
			fleck:    "M0 -2.4 L2.4 0 0 2.4 -2.4 0 Z",
			device:   twentySided, pattern: lattice,
		}
	}
	return style{
		subjects: []func(pen){watchingEye, flask, spellBook},
		ray:      "M-8 -30 Q-1 -36 0 -49 Q1 -36 8 -30 Z",
		fleck:    "M0 -3.8 L0.9 -0.9 3.2 0 0.9 0.9 0 3.8 -0.9 0.9 -3.2 0 -0.9 -0.9 Z",
		device:   watchingEye, pattern: night,
	}
}

// IsMotif reports whether a table's art is a set of emblems with a back of its own.
func IsMotif(name string) bool {
	return slices.Contains([]string{"strike", "fumble", "skull", "dice", "rune"}, name)
}

// Variants returns how many subjects a motif has.
func Variants(motif string) int { return len(styleOf(motif).subjects) }

// Emblem draws the square picture on a card's face. The motif is "strike", "fumble", "skull",
// "dice" or, for any other, "rune". The variant picks the subject, and the severity its
// ground: a bare disc when unrated, then a ring, rays and at 3 a full burst.
func Emblem(motif string, severity, variant int, size float64, palette Palette) *layout.Frame {
	s := styleOf(motif)
	p := s.ground(severity, size, palette)
	if severity >= 3 {
		p.wash(p.Soft, wheel(24, path("M0 -8 L-1.8 -29.5 1.8 -29.5 Z")))
	}
	p.scale(0.9).relief(s.subjects[uint(variant)%uint(len(s.subjects))])
	return p.frame
}

func emblemPen(size float64, palette Palette) pen { return newPen(size, size, size/102, 1.35, palette) }

// ground starts an emblem, and returns the pen for its subject.
func (s style) ground(severity int, size float64, palette Palette) pen {
	p := emblemPen(size, palette)
	switch {
	case severity <= 0:
		p.disc(p.Soft, 0.55, 38)
	case severity == 1:
		p.disc(p.Accent, 1.1, 38)
		p.stroke(p.Accent, 0.45, circle(0, 0, 35))
	case severity == 2:
		p.wash(p.Soft, wheel(12, path(s.ray)))
		p.turn(15).stroke(p.Accent, 0.8, wheel(12, path("M0 -37.5 L0 -43")))
		p.disc(p.Accent, 1.1, 34)
	default:
		p.turn(15).scale(0.85).wash(p.Soft, wheel(12, path(s.ray)))
		p.wash(p.Accent, wheel(12, path(s.ray)))
		p.turn(15).spot(p.Accent, wheel(12, identity().at(0, -46.3).extend(nil, path(s.fleck))))
		p.disc(p.Accent, 2.4, 32.5)
	}
	return p
}

// disc draws a tinted roundel with a rim.
func (p pen) disc(rim layout.Colour, weight, radius float64) {
	p.draw(circle(0, 0, radius), p.Tint, rim, weight)
}
