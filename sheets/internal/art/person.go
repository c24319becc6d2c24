package art

import "overcrit/layout"

// The person is drawn in units from the top of its centre line.
const personWidth, personHeight = 110, 200

// Person draws a standing person, seen from the front and divided into hit locations.
// The anchors are centres for badges 0.095 × height across: "head", "torso", "chest", "abdomen",
// and "left-" or "right-" (the person's own) with "upper-arm", "forearm", "arm", "hand", "leg" or "foot".
func Person(height float64, palette Palette) (frame *layout.Frame, anchors map[string]layout.Point) {
	unit := height / personHeight
	p := newPen(personWidth*unit, height, unit, 0.85, palette).at(0, -personHeight/2)
	for _, side := range p.sides() {
		leg(side)
		forearm(side)
	}
	torso(p)
	for _, side := range p.sides() {
		upperArm(side)
	}
	head(p)

	anchors = map[string]layout.Point{}
	for name, y := range map[string]float64{"head": 15.5, "chest": 54, "torso": 60, "abdomen": 90} {
		anchors[name] = p.place.apply(layout.Point{Y: y})
	}
	for name, at := range map[string]layout.Point{
		"upper-arm": {X: 27, Y: 57}, "arm": {X: 31, Y: 72}, "forearm": {X: 36.5, Y: 87},
		"hand": {X: 45, Y: 109}, "leg": {X: 12.5, Y: 126}, "foot": {X: 16, Y: 190},
	} {
		anchors["left-"+name] = p.place.apply(at)
		anchors["right-"+name] = p.flip().place.apply(at)
	}
	return p.frame, anchors
}

// light is the person's second tone: half-way from Soft to the paper, so that ink reads on it.
func (p pen) light() layout.Colour {
	return layout.RGB(uint32((p.Soft&0xFEFEFE)>>1 + (p.Paper&0xFEFEFE)>>1))
}

func head(p pen) {
	p.part(p.Paper, mirrored("M5.8 24 Q5.6 30 7 33 Q5 37 0 37.5"))
	p.part(p.Paper, mirrored("M9 13.5 C13.4 12 13 20 9 21"))
	p.part(p.Paper, mirrored("M0 1.5 C7 1.5 11 6 11 13 C11 23 6 29.5 0 29.5"))
}

// torso wears a plain quilted coat, which says nothing of the armour over it.
func torso(p pen) {
	p.part(p.light(), mirrored("M0 37 Q5 36.5 7 32 C10 35.5 16 36.5 22 38.5 L20 56 C19 65 16 71 16 80 C19 88 22 97 23.3 107 Q13 112 0 112"))
	for _, side := range p.sides() {
		side.stroke(p.Soft, 0.6, path("M5.5 41 Q6.5 60 4.5 78 L6.5 107 M11 39.5 Q12.5 58 8.7 78 Q11 92 12.5 106 M15.5 40 Q17.5 56 12.6 78 Q16.5 92 18 105"))
		side.hair("M10.3 34.6 Q7.5 41 0 41.3 M0 108.6 Q13 108.6 22.7 103.8")
	}
	p.hair("M0 41.3 L0 112")
	p.part(p.Paper, mirrored("M0 78.5 Q9 78.5 16.2 76.5 L16.8 81.5 Q9 83.5 0 83.5"))
	p.draw(mirrored("M3 77.5 L3 84.5"), p.Paper, p.Ink, 0.8)
	p.hair("M0 81 L4.5 81")
}

func upperArm(p pen) {
	p.part(p.Paper, path("M20.5 38 C28 38.5 31.5 43 32.3 51 C35 58 36 65 38 72 Q33 77 26 76.5 C23.5 70 20.5 63 19.5 56 C17.5 50 18 43 20.5 38 Z"))
	p.hair("M19.2 53 Q26 53.5 32 49 M25 73.3 Q31.5 73.5 37 68.8")
}

func forearm(p pen) {
	p.part(p.light(), path("M37.5 71 C42.5 78 43 89 45.2 99 C48 100.5 51.5 103.5 53.5 108 C54.2 110 52 110.6 51 109.2 L48.8 106.5 "+
		"L51.3 116.5 C51.7 118.8 49.6 119.2 49 117.6 C49.6 121 47 121.2 46.4 119 C46.4 121.3 44 121.2 43.6 118.8 C43.2 120 41.5 119.5 41.2 117.5 "+
		"C40 112 38 107 38.3 102 C35 94 28 86 26 75 Z"))
	p.hair("M38.3 102 Q42 101.5 45.2 99 M37 99 Q41 98.5 44.5 96 M49 117.6 L47.2 111 M46.4 119 L44.9 112 M43.6 118.8 L42.5 112.5")
}

func leg(p pen) {
	p.part(p.Paper, path("M19 100 C22.5 108 22.5 124 20.3 138 Q19.6 143 20.5 148 C23.5 158 20.5 172 18.6 185 C18.8 189 22 192 25.5 195 "+
		"C27 197 25.5 198.5 23.5 198.5 L12.5 198.5 C9.5 198.5 9.5 195 10.3 191 Q11 187 10.5 183 C10 174 6 164 7.3 154 C8 149 7 146 6.5 141 C5 131 1.5 120 1.2 105 Z"))
	p.hair("M6.4 140 Q13 134 20.3 139 M7.5 150 Q14 156 21.1 150 M14.2 153 Q15 168 14.5 184 M10.7 186 Q14.5 183 18.7 186 M10.3 191.5 Q16 187.5 21 190.5")
	p.stroke(p.Ink, 0.55, identity().at(13.7, 145).extend(nil, mirrored("M0 -5 C6 -5 5.5 2 0 5")))
}
