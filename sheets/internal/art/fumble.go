package art

// snap is the flash where something has just given way.
func snap(p pen) {
	p.spot(p.Ink, path("M-1.5 -9 L-4 -20 1.5 -20 Z M5 -8 L11 -17 14 -13.5 Z M-7 -6 L-17 -11.5 -13.5 -15 Z"))
}

func snappedSword(p pen) {
	stump := p.at(-6, 3).turn(32).scale(0.88)
	stump.part(p.Paper, path("M-8 22 L-7.6 -12 -3.5 -7 0 -15 3 -9 7.6 -18 8 22 Z"), "M0 22 L0 -15 3 -9 7.6 -18 8 22 Z")
	stump.hair("M0 -13 L0 20 M-7.6 3 L-4 1 -2.5 4")
	hilt(stump)
	tip := p.at(13, -21).turn(142).scale(0.92)
	tip.part(p.Paper, mirrored("M0 -50 Q5 -44 7 -35 L7.5 -3")[:3].Line(3, 4).Line(0, -3).Line(-3.5, 5).Line(-7.5, -1).
		Line(-7, -35).Curve(-5.7, -41, -3.3, -46, 0, -50).Close(), "M0 -50 Q5 -44 7 -35 L7.5 -3 3 4 0 -3 Z")
	tip.hair("M0 -48 L0 -4")
	snap(p.at(2, -19).turn(-25))
}

func splitShield(p pen) {
	left, right := p.at(-4, 1).turn(-9), p.at(4, 3).turn(10)
	left.part(p.Paper, path("M0 -34 Q-14 -28 -28 -31 C-30 0 -24 24 0 38 L-4 22 4 11 -5 -2 4 -14 -3 -23 Z"))
	left.part(p.Accent, path("M-25.5 2 L2.5 -16 4 -14 -5 -2 -3.5 0 -20.5 15.5 Q-24 9 -25.5 2 Z"))
	left.hair("M-7 -27 Q-15 -24.5 -23.5 -26 L-23.5 -6 M-16 18 Q-12 24 -7 28")
	right.part(p.Soft, path("M0 -34 Q14 -28 28 -31 C30 0 24 24 0 38 L-4 22 4 11 -5 -2 4 -14 -3 -23 Z"))
	right.part(p.Accent, path("M4 -14 L25.5 2 Q24 9 20.5 15.5 L-3 0.5 -5 -2 Z"))
	right.hair("M4 -27.5 Q14 -24.5 23.5 -26 L23.5 -6 M15.5 18 Q10 26 3 30.5")
	snap(p.at(1, -27))
}

func flyingAxe(p pen) {
	handle := p.at(-20, 3).turn(14).scale(0.78)
	handle.place = handle.place.scale(1.3, 1)
	haft(handle, -12)
	handle.part(p.Tint, path("M-3.2 -4 L-4.5 -28 -1.5 -21 0.5 -32 2 -21 4.5 -26 3.2 -4"))
	head := p.at(14, -22).turn(62).scale(1.1)
	head.part(p.Paper, path("M-4 -6 L-19 2 -4 6 Z"))
	axeBlade(head)
	axeSocket(head)
	p.stroke(p.Ink, 1, path("M-15 -26 Q-12 -31 -6 -33 M-8 -20 Q-6 -23 -2 -24 M8 21 Q20 23 29 15 M11 27 Q18 28 24 25"))
}

func dentedHelm(p pen) {
	p = p.at(0, 3).turn(-14).scale(0.95)
	arrow(p.at(-1, -20).turn(-94).scale(0.8))
	p.part(p.Paper, path("M0 -35 L8 -33 11 -25 19 -24 24 -17 C27 0 27 14 26 27 Q13 28 0 36 Q-13 28 -26 27 C-27 14 -27 0 -24 -20 Q-16 -33 0 -35 Z"),
		"M0 -35 L8 -33 11 -25 19 -24 24 -17 C27 0 27 14 26 27 Q13 28 0 36 Z")
	p.part(p.Accent, mirrored("M0 -34 L3.5 -33.5 3.5 -11 25.3 -12 26.3 3 3.5 5 3.5 33.5 0 36"))
	for _, side := range p.sides() {
		side.draw(path("M4 -5 L21 -6.5 21 -2.5 4 -0.5 Z"), p.Ink, p.Paper, 0.5)
		for _, hole := range [][2]float64{{10, 13}, {15, 12}, {20, 11}, {10, 20}, {15, 19}, {20, 18}} {
			side.spot(p.Ink, circle(hole[0], hole[1], 1.3))
		}
	}
	p.hair("M11 -25 L9 -20 13 -17 M-19 -18 Q-15 -26 -9 -28")
}

func snappedArrow(p pen) {
	tail, tip := p.at(-4, -17).turn(30).scale(1.25), p.at(6, -16).turn(150).scale(1.25)
	tail.part(p.Tint, path("M-2.4 48 L-3 -3 -0.8 1.5 0.6 -4 1.6 1 3.2 -1 2.4 48 0 46 Z"))
	fletching(tail.at(0, -7))
	tip.part(p.Tint, path("M-2.4 -26 L-3 3 -0.8 -1.5 0.6 4 1.6 -1 3.2 1 2.4 -26 Z"))
	arrowhead(tip.at(0, 12))
	snap(p.at(1, -17))
}
