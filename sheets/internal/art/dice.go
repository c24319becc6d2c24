package art

func twentySided(p pen) {
	p = p.turn(-8).scale(0.94)
	p.part(p.Paper, star(6, 39), "M33.8 -19.5 L33.8 19.5 0 39 -21 12 21 12 Z")
	p.stroke(p.Ink, 0.8, wheel(3, path("M0 -39 L0 -24.2 33.8 -19.5 21 12")))
	p.part(p.Accent, star(3, 24.2))
	p.wash(p.Paper, star(4, 8.5, 2.8))
}

func tenSided(p pen) {
	p.part(p.Paper, mirrored("M0 -36 L33 -2 32 12 0 34"), "M0 -36 L33 -2 32 12 0 34 0 18 19 7 Z")
	p.stroke(p.Ink, 0.8, path("M19 7 L32 12 M-19 7 L-32 12 M0 18 L0 34"))
	p.part(p.Accent, mirrored("M0 -36 L19 7 0 18"))
	p.at(0, -1).wash(p.Paper, star(4, 8, 2.6))
}

func percentileDice(p pen) {
	tenSided(p.at(15, -13).turn(20).scale(0.76))
	tenSided(p.at(-13, 13).turn(-16).scale(0.82))
}

func sixSided(p pen) {
	p = p.turn(12)
	faces := [][][2]float64{
		{{0.5, 0.5}},
		{{0.27, 0.27}, {0.5, 0.5}, {0.73, 0.73}},
		{{0.27, 0.27}, {0.73, 0.27}, {0.5, 0.5}, {0.27, 0.73}, {0.73, 0.73}},
	}
	for i, pips := range faces {
		face, fill := p, p.Paper
		face.place = p.place.axes(polar(37, 120*float64(i)-60), polar(37, 120*float64(i)+60))
		if i == 1 {
			fill = p.Soft
		}
		face.part(fill, path("M0 0 L1 0 1 1 0 1 Z"))
		for _, pip := range pips {
			face.spot(p.Accent, circle(pip[0], pip[1], 0.07+0.1/float64(len(pips))))
		}
	}
}
