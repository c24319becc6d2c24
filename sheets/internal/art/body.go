package art

func eye(p pen) {
	p.part(p.Accent, path("M-38 -17 C-20 -38 16 -40 40 -20 C16 -30 -16 -28 -38 -17 Z"))
	p = p.at(0, 6)
	p.part(p.Paper, mirrored("M0 -21 Q24 -21 42 1 Q24 22 0 22"), "M-42 1 Q-24 -21 0 -21 Q24 -21 42 1 Q22 -14 0 -14 Q-22 -14 -42 1 Z")
	p.part(p.Accent, circle(0, -1, 18))
	p.gleam(0.45, identity().at(0, -1).extend(nil, wheel(16, path("M0 -11 L0 -15"))))
	p.spot(p.Ink, circle(0, -1, 8))
	p.spot(p.Paper, circle(-5.5, -6.5, 3.6))
	p.stroke(p.Ink, 1.9, path("M-42 1 Q-24 -21 0 -21 Q24 -21 42 1"))
	p.hair("M-26 22 Q0 35 26 22")
}

func ear(p pen) {
	p = p.turn(8)
	p.part(p.Paper, path("M-22 -12 C-22 -46 26 -48 27 -12 C27 8 14 12 10 26 C6 44 -19 42 -19 22 Q-25 6 -22 -12 Z"))
	p.part(p.Soft, path("M-14 -8 C-18 -36 18 -38 19 -12 C19 0 12 6 6 13 C1 20 -9 20 -10 13 C-4 10 -7 2 -13 2 Z"))
	p.part(p.Paper, path("M-6 -19 C2 -28 14 -20 12 -9 C11 0 7 3 3 10 C4 2 5 -2 3 -8 C1 -15 -7 -12 -13 -8 Q-12 -14 -6 -19 Z"))
	p.spot(p.Ink, path("M-12 -1 C-4 -7 1 3 -5 10 C-5 5 -8 2 -12 2 Z"))
	p.tube(p.Accent, 2.6, "M-4 30 C8 30 8 46 -3 46 C-9 46 -12 42 -11 38")
}

func nose(p pen) {
	for _, side := range p.sides() {
		side.part(p.Accent, path("M9 -33 Q22 -39 34 -26 Q22 -30 10 -27 Z"))
		side.stroke(p.Ink, 1.2, path("M30 -20 L16 -16 29 -12"))
	}
	const outline = "M-8 -26 C-5 -14 -9 -4 -14 5 C-29 7 -29 26 -16 25 C-10 25 -8 31 0 31 C8 31 10 25 16 25 C29 26 29 7 14 5 C9 -4 5 -14 8 -26"
	p.spot(p.Paper, path(outline+" Q0 -31 -8 -26 Z"))
	if !p.Outline {
		p.spot(p.Soft, path("M8 -26 C5 -14 9 -4 14 5 C29 7 29 26 16 25 C10 25 8 31 0 31 C14 18 8 8 4 -6 Q2 -18 8 -26 Z"))
	}
	p.stroke(p.Ink, 1, path(outline))
	for _, side := range p.sides() {
		side.spot(p.Ink, path("M7 24 C9 17 18 17 19 22 C15 25 11 24 7 26 Z"))
		side.hair("M14 5 Q11 7 10 11")
	}
	drop(p.at(-13, 37).scale(0.28))
}

func tongue(p pen) {
	p = p.at(0, -9)
	p.part(p.Accent, mirrored("M0 -20 C10 -31 22 -18 40 -8 C30 14 16 23 0 23"))
	p.part(p.Ink, mirrored("M0 -12 C12 -16 22 -9 33 -7 C22 9 12 14 0 14"))
	p.part(p.Soft, mirrored("M16 -4 C19 12 21 44 0 46"))
	p.stroke(p.Ink, 0.7, path("M0 6 L0 30"))
	for _, side := range p.sides() {
		side.draw(path("M0 -12 L9 -13 9 0 Q4.5 2.5 0 0.5 Z M9 -13 L17 -11.5 17 -2 Q13 1.5 9 0 Z M17 -11.5 L24 -9.5 23 -3.5 Q20 -1 17 -2 Z"), p.Paper, p.Ink, 0.7)
	}
	p.gleam(0.8, path("M-20 -17 Q-14 -21 -8 -20"))
}

func tooth(p pen) {
	p = p.turn(-10)
	p.part(p.Paper, mirrored("M0 -29 C10 -40 31 -36 30 -14 C29 -2 23 2 23 12 C23 26 19 39 13 39 C7 39 9 14 0 14"),
		"M20 -33.5 Q31 -29 30 -14 C29 -2 23 2 23 12 C23 26 19 39 13 39 C18 24 15 10 19 -2 Q27 -20 20 -33.5 Z")
	p.hair("M0 -29 Q5 -24 12 -24 M-22 -14 Q-24 -25 -15 -27")
	p.at(-32, -30).part(p.Accent, star(4, 10, 3))
	drop(p.at(0, 34).scale(0.26))
}

// palm is an open hand, fingers up, in a cuff.
func palm(p pen) {
	p.part(p.Paper, path("M-13 32 C-18 24 -26 16 -34 2 C-38 -6 -30 -9 -26 -4 L-17 6 -21 -30 C-21.5 -37 -13 -38 -12 -31 L-8 -10 -7 -39 C-7 -46 2 -46 2 -39 L3 -10 9 -35 "+
		"C10.5 -42 19 -40 18 -33 L13.5 -7 23 -22 C26 -28 33 -24 30 -18 L21 4 C21 18 17 25 14 32 Z"), "M30 -18 L21 4 C21 18 17 25 14 32 L6 32 Q16 18 16 2 Z")
	p.hair("M-17 6 Q-5 10 -4 23 M-9 1 Q3 6 13 2")
	p.part(p.Accent, mirrored("M16 30 L18 43"))
	p.wash(p.Paper, circle(9, 36.5, 1.8))
}

func fist(p pen) {
	p = p.turn(10)
	p.part(p.Paper, path("M-26 -14 L28 -14 C30 6 24 16 16 22 L16 30 -15 30 -15 22 C-26 14 -32 2 -26 -14 Z"), "M20 -14 L28 -14 C30 6 24 16 16 22 L16 30 7 30 8 20 Q22 8 20 -14 Z")
	for i, top := range []float64{-34, -37, -35, -30} {
		p.at(-20+13.5*float64(i), top).part(p.Paper, mirrored("M0 0 Q6.8 0 6.8 7 L6.8 23 Q6.8 30 0 30"))
	}
	p.part(p.Paper, path("M-20 17 C-32 8 -34 -6 -28 -14 L0 -13 C9 -12 8 0 -1 0 L-14 1 Q-7 5 -6 13"))
	p.hair("M-6 -10 L-6 -3 M4 7 Q10 9 17 6")
	p.part(p.Accent, mirrored("M18 27 L20 42"))
	p.wash(p.Paper, append(circle(-10, 34.5, 2), append(circle(0, 34.5, 2), circle(10, 34.5, 2)...)...))
}

func foot(p pen) {
	p = p.at(-1, 2)
	p.part(p.Paper, path("M-29 -30 L-6 -30 C-8 -14 -6 -4 6 3 C14 8 22 12 30 14 L34 28 8 28 C0 28 -4 24 -12 26 C-22 30 -34 30 -34 19 C-34 12 -28 6 -28 -6 Z"),
		"M-29 -30 L-22 -30 -22 -4 C-22 8 -30 14 -26 22 Q-18 22 -12 26 C-22 30 -34 30 -34 19 C-34 12 -28 6 -28 -6 Z")
	p.part(p.Accent, path("M-33 -40 L-2 -40 -3 -26 Q-18 -22 -32 -26 Z"))
	p.part(p.Soft, path("M22 13 C26 2 43 4 43 17 C43 24 38 27 30 26"))
	for _, x := range []float64{24, 17, 10} {
		p.at(x, 23.5).draw(path("M-4 -4 C6 -6 10 4 3 4.7 L-4 4.7"), p.Paper, p.Ink, 0.8)
	}
	p.hair("M-18 5 Q-13 10 -18 13 M33 9 Q39 9 39 15 L33 15 Z")
	snap(p.at(31, 7).turn(-8))
}

func footprints(p pen) {
	for _, step := range []pen{p.at(-16, 11).turn(-6).flip(), p.at(17, -9).turn(14)} {
		step.part(p.Accent, path("M-10 -15 C0 -22 14 -14 13 -2 C12 8 9 12 9 21 C9 32 -7 32 -7 21 C-7 14 0 10 -3 3 C-6 -2 -15 -7 -10 -15 Z"))
		for _, toe := range [][3]float64{{-8, -26, 5}, {1.5, -26.5, 3.4}, {8.5, -23.5, 3}, {13.7, -18.6, 2.6}, {17, -12.5, 2.2}} {
			step.part(p.Accent, circle(toe[0], toe[1], toe[2]))
		}
	}
}

func heart(p pen) {
	p.part(p.Accent, mirrored("M0 -17 C6 -38 38 -36 37 -9 C36 10 14 22 0 38"))
	p.gleam(1.5, path("M-29 -9 Q-29 -22 -18 -23"))
	p.at(12, -3).wash(p.Paper, star(4, 12, 3.4))
}

func brokenHeart(p pen) {
	const tear = " L-3 22 5 11 -6 0 5 -9 Z"
	left := p.at(-4, 0).turn(-8)
	left.part(p.Accent, path("M0 -17 C-6 -38 -38 -36 -37 -9 C-36 10 -14 22 0 38"+tear))
	left.gleam(1.5, path("M-29 -9 Q-29 -22 -18 -23"))
	p.at(4, 1).turn(9).part(p.Soft, path("M0 -17 C6 -38 38 -36 37 -9 C36 10 14 22 0 38"+tear))
}

func brain(p pen) {
	p.part(p.Paper, path("M4 14 L16 14 Q14 28 19 37 L11 39 Q8 26 4 14 Z"))
	p.part(p.Accent, path("M10 12 L36 8 C38 24 18 31 10 20 Z"))
	p.gleam(0.5, path("M17 20 Q26 21 32 16"))
	p.part(p.Soft, path("M-30 10 C-43 8 -43 -8 -36 -12 C-37 -22 -28 -28 -22 -26 C-18 -35 -6 -36 -2 -32 C6 -38 18 -34 20 -28 C30 -30 37 -21 35 -14 C44 -8 43 6 36 9 "+
		"C32 17 22 17 17 14 C12 20 2 21 -3 18 C-10 25 -26 22 -25 11 Z"))
	p.stroke(p.Ink, 0.8, path("M-25 11 C-22 0 -10 4 -6 -1 C0 -6 8 0 14 -5 M-2 -32 C-8 -24 2 -20 -4 -12 M-36 -12 Q-28 -14 -26 -6 M-22 -26 C-16 -22 -22 -14 -14 -10 "+
		"M20 -28 C14 -24 20 -16 11 -14 M35 -14 Q26 -16 25 -7 Q26 -1 32 0 M17 14 Q14 6 21 3 M-13 13 C-8 7 0 12 6 7 M6 -26 Q9 -22 6 -19"))
}

func lungs(p pen) {
	for _, side := range p.sides() {
		side.part(p.Soft, path("M8 -14 C10 -32 22 -28 30 -12 C37 2 41 22 36 33 C30 36 22 28 13 26 C4 22 8 4 8 -14 Z"))
		side.stroke(p.Accent, 1.1, path("M14 -2 Q24 6 28 22 M17 0 L22 -10 M22 7 L31 6 M20 4 L17 17"))
	}
	p.part(p.Paper, mirrored("M4.5 -41 L4.5 -16 17 -5 12 0 0 -9"))
	p.hair("M-4.5 -35 L4.5 -35 M-4.5 -29.5 L4.5 -29.5 M-4.5 -24 L4.5 -24 M-4.5 -18.5 L4.5 -18.5")
}

func ribs(p pen) {
	p.tube(p.Soft, 6.5, "M0 -38 L0 39")
	p.hair("M-3.5 19 L3.5 19 M-3.5 26 L3.5 26 M-3.5 33 L3.5 33 M-3.5 -33 L3.5 -33")
	for _, side := range p.sides() {
		for _, rib := range []string{"M3 7 C12 22 26 32 31 20", "M3 -1 C14 12 34 20 35 5", "M3 -9 C14 -1 35 6 34 -9", "M3 -17 C12 -13 32 -8 29 -20", "M3 -25 C10 -24 24 -21 20 -30"} {
			side.tube(p.Paper, 4, rib)
		}
	}
	p.part(p.Accent, mirrored("M0 -28 L7 -29 4.5 -18 5.5 4 0 14"))
}

func brokenBone(p pen) {
	for _, half := range []pen{p.at(-3, 2).turn(-122), p.at(5, -1).turn(32)} {
		half.part(p.Paper, path("M-6 -3 L-6 -26 Q-7 -31 -12 -35 C-19 -45 -5 -52 0 -43 C5 -52 19 -45 12 -35 Q7 -31 6 -26 L6 -1 2.5 -7 -1 1 -3 -6 Z"),
			"M12 -35 Q7 -31 6 -26 L6 -1 2.5 -7 2.5 -27 Q4 -34 10 -38 L13 -44 Q15 -40 12 -35 Z")
		half.hair("M0 -43 L0 -37")
	}
	p.at(9, 11).turn(140).spot(p.Accent, path("M-1.5 -4 L-5 -22 2.5 -22 Z M5 -2 L14 -15 18 -10 Z M-7 -1 L-20 -9 -15.5 -14 Z"))
	snap(p.at(-3, -3).turn(-42))
}

func drop(p pen) {
	p.part(p.Accent, mirrored("M0 -30 C5 -16 19 -4 19 10 C19 22 10 28 0 28"))
}

func blood(p pen) {
	big := p.at(-6, -3).scale(1.25)
	drop(big)
	big.gleam(1.5, path("M-12 8 Q-13 18 -4 21"))
	drop(p.at(26, -19).scale(0.42))
	drop(p.at(29, 20).scale(0.5))
}
