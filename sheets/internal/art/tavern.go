package art

func bell(p pen) {
	p.stroke(p.Ink, 1, path("M-30 -8 Q-31 -19 -24 -27 M-38 -9 Q-39 -23 -31 -33 M34 -3 Q38 -12 34 -22 M41 0 Q47 -13 41 -26"))
	p = p.turn(12)
	p.tube(p.Paper, 3, "M-5 -30 C-10 -44 10 -44 5 -30")
	p.part(p.Accent, circle(6, 31, 7))
	p.part(p.Paper, mirrored("M0 -32 C14 -32 18 -22 19 -8 C20 6 23 14 30 20"), "M6 -31.5 C16 -29 18 -20 19 -8 C20 6 23 14 30 20 L15 20 C9 6 14 -18 6 -31.5 Z")
	p.part(p.Accent, mirrored("M0 17 L28 18 Q34 22 31 26 Q16 29 0 29"))
	p.hair("M-18 -14 Q0 -11 18 -14 M-19 -9 Q0 -6 19 -9")
}

func drum(p pen) {
	p = p.at(0, 7)
	p.part(p.Accent, mirrored("M30 -10 L30 22 C26 32 8 32 0 32"))
	p.gleam(0.9, path("M-29 0 L-22 23 -14 5 -7 26 0 7 7 26 14 5 22 23 29 0"))
	p.part(p.Soft, mirrored("M0 26 C8 26 26 26 31 17 L31 23 C26 33 8 33 0 33"))
	p.part(p.Soft, mirrored("M31 -10 L31 -4 C26 6 8 6 0 6"))
	p.part(p.Paper, ellipse(0, -10, 31, 10))
	for _, side := range p.sides() {
		side.tube(p.Tint, 3, "M33 -42 L10 -18")
		side.part(p.Accent, circle(9, -17, 4.8))
	}
}

func lute(p pen) {
	p.spot(p.Ink, append(ellipse(-29, -15, 4.6, 3.5), ellipse(-15, -20, 4.6, 3.5)...))
	p.stroke(p.Ink, 1, path("M-25 -16 L-25 -33 -11 -38 -11 -21 M-25 -30 L-11 -35"))
	p = p.turn(42)
	p.tube(p.Paper, 2.4, "M-9 -50 L9 -50 M-9 -43 L9 -43")
	p.part(p.Accent, mirrored("M0 -12 C10 -12 24 10 24 27 C24 42 12 48 0 48"))
	p.part(p.Paper, mirrored("M0 -8 C8 -8 19.5 11 19.5 27 C19.5 39 10 43.5 0 43.5"))
	p.part(p.Soft, mirrored("M4 -39 L5 2"))
	p.part(p.Accent, mirrored("M4 -55 L5.5 -38"))
	p.part(p.Accent, circle(0, 15, 7))
	p.part(p.Accent, mirrored("M9 31 L9 35"))
	p.stroke(p.Ink, 0.35, path("M-1.8 -38 L-2.6 31 M1.8 -38 L2.6 31"))
}

// mask is the laughing one of the theatre.
func mask(p pen) {
	p = p.turn(-10)
	for _, side := range p.sides() {
		side.part(p.Accent, path("M27 -22 C44 -20 34 2 43 14 L37 13 35 19 C27 6 36 -12 27 -15 Z"))
	}
	p.part(p.Paper, mirrored("M0 -29 Q16 -29 29 -36 C34 0 24 38 0 39"), "M22 -32.5 L29 -36 C34 0 24 38 0 39 C18 28 26 0 22 -32.5 Z")
	for _, side := range p.sides() {
		side.spot(p.Ink, path("M5 -7 C7 -18 19 -18 22 -7 Q13 -12 5 -7 Z"))
		side.hair("M5 -19 Q14 -26 22 -19 M16 4 Q21 4 22 9")
	}
	p.hair("M-5 3 Q0 8 5 3")
	p.part(p.Accent, mirrored("M0 14 Q10 14 18 8 C16 22 8 29 0 29"))
}

func whiteFlag(p pen) {
	p = p.turn(-12).at(0, 1)
	p.part(p.Paper, path("M-22 -33 C-6 -44 10 -22 39 -30 L33 -18 39 -12 34 -5 38 6 C10 14 -4 -8 -22 3 Z"))
	p.hair("M-19 -27 Q-9 -29 0 -23 M-19 -4 Q-11 -10 -2 -8 M12 -21 Q20 -18 27 -20 M10 -2 Q18 2 27 0")
	p.tube(p.Accent, 4.5, "M-24 -36 L-24 42")
	p.part(p.Paper, circle(-24, -40, 4.6))
	p.tube(p.Paper, 2, "M-27 -28 L-21 -28 M-27 -3 L-21 -3")
}

func signpost(p pen) {
	p.part(p.Tint, mirrored("M0 -44 L4.5 -39 4.5 38"), "M1 -43 L4.5 -39 4.5 38 1 38 Z")
	upper, lower := p.at(0, -22).turn(-7), p.at(0, 3).turn(-5).flip()
	const board = "M-22 -9 L27 -9 39 0 27 9 -22 9 -18 0 Z"
	upper.part(p.Accent, path(board))
	upper.gleam(1.1, path("M-10 0 L25 0 M19 -4.5 L25 0 19 4.5"))
	lower.part(p.Paper, path(board))
	lower.hair("M-10 -2.5 L24 -2.5 M-10 2.5 L16 2.5")
	p.part(p.Soft, path("M-20 40 L-15 30 -11 35 -7 28 -2 35 4 29 8 35 14 29 19 40 Z"))
}

func skittles(p pen) {
	for _, pin := range []pen{p.at(-21, -8).turn(-26).scale(0.85), p.at(25, -3).turn(34).scale(0.85), p.at(2, -9).turn(5)} {
		pin.part(p.Paper, mirrored("M0 -34 C10 -34 8 -23 5 -16 C4 -8 13 0 13 13 Q12 24 8 32"), "M6 -9 Q13 1 13 13 Q12 24 8 32 L3 32 Q10 12 6 -9 Z")
		pin.part(p.Accent, mirrored("M5.5 -18 L5.5 -11"))
	}
	p.part(p.Accent, circle(-10, 25, 15))
	p.gleam(1.2, path("M-20 24 Q-19 16 -12 15"))
}

func meat(p pen) {
	p = p.turn(-135).at(0, 2)
	p.part(p.Paper, mirrored("M0 -44 C5 -54 17 -46 11 -38 Q5 -34 4.5 -28 L4.5 -10"))
	p.part(p.Accent, path("M-10 -19 L-5 -14 0 -20 5 -14 10 -19 C13 -6 26 2 26 20 C26 48 -26 48 -26 20 C-26 2 -13 -6 -10 -19 Z"))
	p.gleam(1.2, path("M18 17 Q19 31 6 35 M-12 10 L-4 14 M-14 19 L-6 23"))
}

func bowl(p pen) {
	p.tube(p.Soft, 2.4, "M-18 -14 C-26 -22 -12 -26 -18 -35 M-3 -16 C-11 -26 3 -30 -3 -41")
	p.part(p.Paper, mirrored("M14 28 L17 37"))
	p.part(p.Paper, mirrored("M37 0 C36 22 18 32 0 32"), "M28 0 L37 0 C36 22 18 32 0 32 Q26 24 28 0 Z")
	p.part(p.Paper, ellipse(0, 0, 37, 10))
	p.part(p.Accent, ellipse(0, 1, 30, 6))
	p.part(p.Tint, path("M6 3 Q8 -4 14 -7 L29 -32 C33 -38 40 -33 36 -28 L19 -4 Q20 1 17 4 Z"))
	p.stroke(p.Accent, 0.9, path("M-26 16 L-20 22 -14 18 -7 25 0 20 7 25 14 18"))
}
