package art

// Weapons stand upright, about 120 units long, and are tilted where they are used.

func tilted(weapon func(pen)) func(pen) { return func(p pen) { weapon(p.turn(45)) } }

func sword(p pen) {
	p.part(p.Paper, mirrored("M0 -61 Q5 -55 7 -46 L8 22"), "M0 -61 Q5 -55 7 -46 L8 22 0 22 Z")
	p.hair("M0 -59 L0 20 M-7.6 12 L-4 10 M-7.6 8 L-4 6 M-7.6 16 L-4 14")
	hilt(p)
}

func hilt(p pen) {
	p.part(p.Tint, mirrored("M3.6 27 Q4.8 37 3.2 48"))
	p.hair("M-4 33 L4 31 M-4 37 L4 35 M-4 41 L4 39 M-3.6 45 L3.8 43")
	p.part(p.Accent, mirrored("M0 16 L5 20.5 C12 22 17 20 20 14 C25 12 28 17 25 21 C20 28 12 28 5 28 L0 31"))
	p.wash(p.Paper, mirrored("M0 20.5 L2.6 24 0 27.5"))
	p.part(p.Accent, circle(0, 52.5, 6.2))
	p.wash(p.Paper, circle(0, 52.5, 2.1))
}

// haft is a wooden handle from top down to a bound grip.
func haft(p pen, top float64) {
	p.part(p.Tint, path("M3.2 52 L-3.2 52").Line(-3.2, top).Line(3.2, top).Close())
	p.hair("M0.6 0 L0.6 10 M-0.8 14 L-0.8 22")
	p.part(p.Accent, mirrored("M4 28 L4 51"))
	p.hair("M-4 34 L4 31 M-4 39 L4 36 M-4 44 L4 41 M-4 49 L4 46")
	p.part(p.Paper, mirrored("M5 50 L5.5 54 0 59"))
}

func axe(p pen) {
	p = p.at(0, 2)
	p.part(p.Paper, mirrored("M0 -60 L4.2 -46 2 -40"))
	haft(p, -42)
	for _, side := range p.at(0, -22).sides() {
		axeBlade(side)
	}
	axeSocket(p.at(0, -22))
}

func axeBlade(p pen) {
	p.part(p.Paper, path("M4 -7 C12 -7 18 -12 20 -22 C36 -11 36 13 20 24 C18 13 12 7 4 7 Z"),
		"M4 -7 C11 -7 16 -10.5 18.3 -16 C28 -7 28 9 18.3 18 C16 11 11 7 4 7 Z")
	p.hair("M18.3 -16 C28 -7 28 9 18.3 18")
	p.at(15, 0).spot(p.Ink, star(4, 3.6, 1.4))
}

func axeSocket(p pen) {
	p.part(p.Accent, mirrored("M5.2 -11 L5.2 11"))
	p.wash(p.Paper, append(circle(0, -5, 1.6), circle(0, 5, 1.6)...))
}

func hammer(p pen) {
	p.part(p.Paper, mirrored("M0 -60 L5 -44 3 -38"), "M0 -60 L5 -44 3 -38 0 -38 Z")
	haft(p, -30)
	p.part(p.Paper, mirrored("M3.6 -20 L3.6 -8 0 -2"))
	for _, side := range p.at(0, -27).sides() {
		side.part(side.Paper, path("M6 -9 Q14 -9 20 -13 L20 13 Q14 9 6 9 Z"), "M6 2 L20 3 20 13 Q14 9 6 9 Z")
		side.part(side.Paper, path("M20 -14 L25 -14 28 -10 28 10 25 14 20 14 Z"), "M20 3 L28 3 28 10 25 14 20 14 Z")
		side.hair("M12 -6 L12 6 M16 -7.5 L16 7.5")
	}
	p.part(p.Accent, mirrored("M8 -40 L8 -14"))
	p.at(0, -27).wash(p.Paper, star(4, 6, 2.2))
}

func arrow(p pen) {
	p.part(p.Tint, mirrored("M1.7 -40 L1.7 55 0 53"))
	arrowhead(p)
	fletching(p)
}

func arrowhead(p pen) {
	p.part(p.Paper, mirrored("M0 -58 Q7 -47 9.5 -32 L2.5 -37 2.5 -30"), "M0 -58 Q7 -47 9.5 -32 L2.5 -37 0 -37 Z")
	p.hair("M0 -56 L0 -37")
}

func fletching(p pen) {
	for _, side := range p.sides() {
		side.part(p.Accent, path("M1.7 25 Q8 28 8.5 36 L8.5 54 1.7 47 Z"))
		side.stroke(p.Paper, 0.5, path("M3.6 34.5 L6.6 37.5 M3.6 40.5 L6.6 43.5"))
	}
}

func arrows(p pen) {
	arrow(p.turn(13).scale(0.84))
	arrow(p.turn(77).scale(0.84))
	arrow(p.turn(45))
	p.turn(45).part(p.Accent, mirrored("M6 -4 Q4.5 0 6 4"))
}

func flail(p pen) {
	grip := p.at(-24, 5).turn(17).scale(0.78)
	haft(grip, -42)
	grip.part(p.Paper, mirrored("M0 -49 L4.8 -46 4.8 -36"))
	for _, link := range [][3]float64{{-9, -36, 50}, {7.5, -37.5, 112}, {19, -25, 160}} {
		p.at(link[0], link[1]).turn(link[2]).stroke(p.Ink, 1.3, mirrored("M0 -5.5 C4.5 -5.5 4.5 5.5 0 5.5"))
	}
	p.stroke(p.Ink, 1.7, path("M-6 -38 L4 -39 M10.5 -36 L18 -28 M20 -22 L19.5 -8"))
	ball := p.at(19, 10)
	ball.turn(22.5).part(p.Paper, wheel(8, mirrored("M0 -28 L4.6 -15")))
	ball.part(p.Accent, circle(0, 0, 17))
	ball.part(p.Paper, wheel(4, mirrored("M0 -15 L3 -8 0 -6.5")))
	ball.part(p.Paper, circle(0, 0, 2.6))
}

func crossedSwords(p pen) {
	// Slimmer and drawn back, so that the two guards do not meet.
	slim := func(p pen) {
		p.place = p.place.scale(0.72, 0.92).at(0, 8)
		sword(p)
	}
	p.at(0, -5).crossed(slim, slim)
}
