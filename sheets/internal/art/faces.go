package art

// face draws a head from the front, with a nose but no eyes or mouth.
func face(p pen) {
	for _, side := range p.sides() {
		side.part(p.Paper, path("M24 -3 C35 -10 35 11 23 13"))
	}
	p.part(p.Paper, mirrored("M0 -33 C16 -33 26 -24 26 -8 L25 12 C23 27 11 38 0 38"), "M20 -20 L26 -8 25 12 C23 27 11 38 0 38 C14 30 20 18 20 6 Z")
	p.part(p.Accent, path("M-26.5 -4 C-33 -24 -22 -38 -8 -38 L-9 -43 1 -39 C20 -42 34 -26 26.5 -4 L22 -17 Q14 -19 9 -25 Q-4 -17 -21 -18 Z"))
	p.stroke(p.Ink, 0.75, path("M1 2 L4.5 13 -1 14.5"))
}

// openEye is the eye and brow on the right of a face.
func openEye(p pen) {
	p.draw(path("M5 0 Q11 -6 18 -0.5 Q11 4.5 5 0 Z"), p.Paper, p.Ink, 0.7)
	p.spot(p.Ink, circle(11.3, -0.7, 2.5))
	p.stroke(p.Ink, 1.4, path("M5 -7 Q12 -11 19 -7.5"))
}

func rage(p pen) {
	p = p.at(0, 3).scale(0.95)
	face(p)
	for _, side := range p.sides() {
		side.draw(path("M5 0 L18 -5 Q17 5 5 0 Z"), p.Paper, p.Ink, 0.7)
		side.spot(p.Ink, append(circle(11, -0.6, 2), path("M2.5 0.5 L3.5 -5 20 -13 21 -7 Z")...))
		side.spot(p.Accent, path("M31 -22 L43 -32 45 -25 Z M27 -30 L32 -44 38 -39 Z"))
	}
	p.part(p.Paper, mirrored("M0 19 Q13 17 14 26 Q13 30 8 29 Q4 28 0 28"))
	p.hair("M-13 24 Q0 22.5 13 24 M-7 19 L-7 28.5 M0 19 L0 28 M7 19 L7 28.5")
}

func daze(p pen) {
	head := p.at(0, 9).turn(-10).scale(0.86)
	face(head)
	for _, side := range head.sides() {
		side.stroke(p.Ink, 1.3, path("M7 -7 L17 3 M17 -7 L7 3"))
	}
	head.stroke(p.Ink, 1, path("M-11 25 Q-7 20 -3.5 24 Q0 28 3.5 24 Q7 20 11 24"))
	p.stroke(p.Ink, 0.7, path("M-29 -15 C-50 -22 -24 -40 4 -41 C34 -42 44 -32 27 -23"))
	for _, at := range [][3]float64{{-33, -25, 10}, {-3, -39, 10}, {30, -33, 11}} {
		p.at(at[0], at[1]).turn(at[0]).part(p.Soft, star(5, at[2], at[2]*0.48))
	}
}

func scar(p pen) {
	face(p)
	for _, side := range p.sides() {
		openEye(side)
	}
	p.stroke(p.Ink, 1, path("M-7 24 Q3 27 11 21"))
	p.spot(p.Accent, path("M-6 -17 Q-9 4 -19 23 Q-17 2 -6 -17 Z"))
	p.stroke(p.Accent, 1, path("M-6 -17 Q-13 3 -19 23"))
	p.stroke(p.Ink, 0.7, path("M-18 5 L-10 8 M-20 10.5 L-12 13.5 M-21 16 L-14 18.5 M-11.5 -14 L-4 -11.5"))
}

func blindfold(p pen) {
	p = p.at(-3, 0)
	p.part(p.Soft, path("M27 -3 Q38 -16 46 -13 L42 -8 45 -2 Q36 -5 27 -1 Z"))
	face(p)
	p.part(p.Soft, path("M27 -1 Q40 4 43 20 L37 17 33 22 Q33 8 26 2 Z"))
	p.part(p.Soft, path("M-27 -10 Q0 -14 27 -9 L27 4 Q12 8 2 4 Q-12 9 -27 5 Z"))
	p.hair("M-21 -4 Q-8 -7 6 -5 M4 -1 Q14 1 23 -2")
	p.part(p.Soft, circle(28, -2, 4))
	p.part(p.Ink, ellipse(0, 25, 4, 4.5))
}

func eyepatch(p pen) {
	face(p)
	openEye(p.flip())
	p.stroke(p.Ink, 1.6, path("M-12 -18 L26 4"))
	p.part(p.Ink, path("M3 -7 Q13 -8 21 -1 C21 14 2 13 3 -7 Z"))
	if p.Outline {
		p.hair("M7 -7 L7 7 M10.5 -6.5 L10.5 8.5 M14 -5.5 L14 8.5 M17.5 -3.5 L17.5 7")
	}
	p.stroke(p.Ink, 1, path("M-10 25 Q0 21 10 25"))
	p.hair("M-6 31 L-6 32 M0 32 L0 33 M6 31 L6 32")
}

// fallen is someone who has landed on their back: two legs in the air, and a cloud of dust.
func fallen(p pen) {
	for _, leg := range []pen{p.at(-3, 22).turn(-24), p.at(5, 24).turn(20)} {
		leg.part(p.Soft, path("M-9 0 L-6 -30 6 -30 9 0 Z"))
		leg.part(p.Accent, path("M-6.5 -32 L-6 -46 Q-8 -52 -7 -56 L18 -56 C20 -48 10 -49 6 -43 L6.5 -32 Z"))
		leg.part(p.Paper, path("M-7.5 -56 L-7 -62 1 -62 1.5 -59 18 -59.5 19 -56 Z"))
		leg.part(p.Paper, mirrored("M8 -34 L9 -25"))
	}
	p.part(p.Paper, path("M-26 37 C-42 37 -42 20 -29 20 C-29 8 -14 7 -10 15 C-5 7 8 8 10 16 C16 7 31 11 28 21 C42 20 42 37 27 37 Z"),
		"M-37 31 Q-22 35 -12 29 Q0 35 12 29 Q24 35 38 30 Q36 37 27 37 L-26 37 Q-35 37 -37 31 Z")
	p.hair("M-29 20 Q-24 20 -22 24 M10 16 Q11 20 9 23 M28 21 Q24 22 23 25")
	p.at(-34, 1).part(p.Soft, star(5, 8, 3.8))
	p.at(35, 4).turn(20).part(p.Soft, star(5, 7, 3.4))
}

func sleep(p pen) {
	p.part(p.Paper, path("M-2 -37 C-46 -32 -50 30 -4 37 C10 38 22 32 29 21 C14 26 2 23 -5 15 L-1 12 -7 8 -1 4 -11 -5 C-14 -16 -11 -29 -2 -37 Z"),
		"M-2 -37 C-46 -32 -50 30 -4 37 C10 38 22 32 29 21 C0 44 -52 6 -22 -28 Z")
	p.stroke(p.Ink, 0.9, path("M-25 -6 Q-21 0 -16 -5"))
	for _, z := range [][3]float64{{8, 2, 0.55}, {11, -22, 0.75}, {31, -12, 0.95}} {
		p.at(z[0], z[1]).turn(10).scale(z[2]).part(p.Accent, path("M-9 -11 L10 -11 10 -6 -1 5.5 10 5.5 10 11 -10 11 -10 6 1 -5.5 -9 -5.5 Z"))
	}
}

func hook(p pen) {
	p = p.turn(24)
	p.part(p.Paper, path("M-4 8 L-4 -6 C-4 -14 12 -14 12 -26 C12 -42 -14 -42 -17 -20 C-26 -50 20 -56 21 -26 C21 -10 4 -8 4 -2 L4 8 Z"))
	p.part(p.Accent, mirrored("M16 26 L19 44"))
	p.part(p.Paper, mirrored("M0 3 C10 3 16 12 16 24"), "M4 3.5 C12 6 16 14 16 24 L8 24 Q9 12 4 3.5 Z")
	p.part(p.Paper, mirrored("M19 23 L19 30"))
	p.spot(p.Ink, append(circle(-11, 26.5, 1.2), append(circle(0, 26.5, 1.2), circle(11, 26.5, 1.2)...)...))
}

func crutch(p pen) {
	p = p.turn(32)
	p.tube(p.Tint, 4.5, "M0 18 L0 44")
	p.tube(p.Accent, 6.5, "M-8 -8 L8 -8")
	for _, side := range p.sides() {
		side.tube(p.Tint, 4.2, "M12 -40 C12 -10 10 6 2.5 24")
	}
	p.part(p.Soft, mirrored("M6.5 19 L5.5 28"))
	p.part(p.Accent, mirrored("M4 42 L6 51"))
	p.part(p.Accent, mirrored("M0 -44 Q10 -44 18 -49 C25 -49 24 -40 19 -38 Q10 -34 0 -34"))
	p.gleam(0.6, path("M-9 -42.5 L-11 -38 M0 -41.5 L-1 -36.5 M10 -43 L9 -37.5"))
}
