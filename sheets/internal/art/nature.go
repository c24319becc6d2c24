package art

func flame(p pen) {
	p.part(p.Accent, path("M2 -45 C2 -28 18 -24 18 -8 Q24 -12 25 -21 C42 6 30 39 0 39 C-30 39 -38 12 -26 -12 Q-24 -3 -18 0 C-22 -20 -8 -28 2 -45 Z"))
	p.part(p.Soft, path("M0 -15 C2 -2 11 2 10 12 Q15 10 17 5 C22 22 14 35 0 35 C-14 35 -21 24 -16 11 Q-13 15 -9 15 C-12 2 -4 -4 0 -15 Z"))
	p.part(p.Paper, mirrored("M0 13 C3 20 8 23 7 29 Q6 35 0 35"))
}

func lightning(p pen) {
	p.part(p.Accent, path("M-3 -43 L24 -43 8 -13 28 -13 -15 47 -4 6 -25 6 Z"))
	p.gleam(0.9, path("M1 -37 L-15 0"))
	p.at(-28, -22).part(p.Paper, star(4, 8, 2.5))
	p.at(25, 20).part(p.Paper, star(4, 9, 2.8))
}

func cloud(p pen) {
	p = p.at(0, -6)
	p.part(p.Paper, path("M-27 14 C-46 14 -46 -10 -28 -11 C-30 -32 2 -40 10 -20 C20 -28 33 -20 31 -9 C46 -6 44 14 28 14 Z"),
		"M-40 4 Q-20 12 -8 4 Q8 12 20 3 Q32 8 41 1 Q40 14 28 14 L-27 14 Q-38 13 -40 4 Z")
	p.hair("M-28 -11 Q-21 -11 -18 -6 M10 -20 Q12 -16 11 -11 M31 -9 Q26 -9 23 -6")
	for _, at := range [][2]float64{{-22, 28}, {-7, 37}, {7, 27}, {21, 35}} {
		drop(p.at(at[0], at[1]).turn(12).scale(0.26))
	}
}

func whirlwind(p pen) {
	p.part(p.Soft, path("M-2 28 Q2 36 -8 44 Q10 40 13 28 Z"))
	for i, coil := range [][4]float64{{6, 25, 11, 5}, {6, 15, 16, 6}, {2, 4, 22, 7}, {-2, -9, 29, 8.5}, {0, -24, 37, 11}} {
		p.at(coil[0], coil[1]).turn(-5).part(either(i%2 == 0, p.Paper, p.Soft), ellipse(0, 0, coil[2], coil[3]))
	}
	p.at(0, -25).turn(-5).part(p.Accent, ellipse(0, 0, 25, 5.5))
	p.stroke(p.Ink, 1, path("M-33 4 Q-30 12 -20 15 M-22 23 Q-18 28 -11 29 M33 -2 Q35 5 29 11 M28 20 Q27 25 23 28"))
}

func rock(p pen) {
	p.part(p.Paper, path("M-37 26 L-33 -2 -17 -26 8 -32 27 -16 37 10 32 28 0 32 Z"), "M8 -32 L27 -16 37 10 32 28 0 32 -37 26 -14 18 9 12 14 -10 Z")
	p.hair("M-33 -2 L-12 -7 14 -10 8 -32 M14 -10 L9 12 32 28 M9 12 L-14 18 -37 26 M-12 -7 L-14 18 M14 -10 L27 -16")
	p.spot(p.Ink, path("M-8 -28 L-3 -21 -7 -16 0 -9 -3 -16 1 -21 -3 -29.5 Z"))
	p.part(p.Accent, path("M-42 35 L-40 26 -31 23 -24 29 -25 36 Z"))
	p.part(p.Accent, path("M21 37 L24 30 32 29 36 36 Z"))
}

// pillar is a column at the moment that it gives way.
func pillar(p pen) {
	p.part(p.Paper, path("M-15 30 L-14 3 -7 9 -1 1 6 10 14 5 15 30 Z"), "M6 10 L14 5 15 30 6 30 Z")
	p.hair("M-7 13 L-7 28 M0 8 L0 28 M7 14 L7 28")
	p.part(p.Paper, mirrored("M18 29 Q22 31.5 18 34"))
	p.part(p.Accent, mirrored("M24 34 L24 41"))
	top := p.at(3, -3).turn(17)
	top.part(p.Paper, path("M-13 -27 L-14 -3 -7 3 -1 -5 6 3 14 -2 13 -27 Z"), "M6 3 L14 -2 13 -27 6 -27 Z")
	top.hair("M-7 -25 L-7 -2 M0 -25 L0 -9 M7 -25 L7 -2")
	top.part(p.Accent, mirrored("M23 -41 L23 -35"))
	top.part(p.Paper, mirrored("M18 -35 L18 -27"))
	for _, side := range top.sides() {
		side.part(p.Paper, circle(18, -29, 6))
		side.spot(p.Ink, circle(18, -29, 1.8))
	}
	p.part(p.Soft, path("M-24 -6 L-32 -9 -31 1 Z M25 12 L33 9 32 19 Z M-27 12 L-33 16 -26 19 Z"))
}

func snail(p pen) {
	p.stroke(p.Ink, 1.1, path("M27 -6 L23 -22 M33 -6 L39 -20"))
	p.part(p.Accent, append(circle(22.5, -24, 3), circle(39.5, -22, 3)...))
	p.part(p.Paper, path("M-44 29 Q-32 18 -16 16 L16 12 C22 6 19 -9 30 -9 C41 -9 39 4 36 12 C33 24 26 29 16 29 Z"), "M-44 29 L-38 24 16 24 Q30 22 36 12 C33 24 26 29 16 29 Z")
	p.spot(p.Ink, circle(32, -1, 1.5))
	p.part(p.Accent, circle(-8, -5, 26))
	p.gleam(1.1, path("M12 9 C22 -12 2 -28 -12 -24 C-30 -18 -30 6 -13 11 C0 14 9 2 4 -8 C0 -17 -14 -16 -16 -6 C-17 2 -7 5 -5 -3"))
}

func clover(p pen) {
	p = p.at(0, -3).turn(40)
	p.tube(p.Soft, 3.4, "M0 0 Q22 18 30 38")
	for i := range 4 {
		leaf := p.turn(90 * float64(i))
		leaf.part(p.Accent, mirrored("M0 -30 C5 -42 23 -37 19 -22 C16 -14 6 -8 0 0"))
		leaf.gleam(0.6, path("M0 -7 L0 -23"))
	}
}
