package art

func gravestone(p pen) {
	p.part(p.Soft, path("M-2 -39 L4 -39 C18 -39 29 -30 29 -12 L29 30 0 30 Z"))
	p.part(p.Paper, path("M-26 30 L-26 -12 C-26 -48 22 -48 22 -12 L22 30 Z"))
	skull(p.at(-2, -12).scale(0.4).finer(0.55))
	p.hair("M-16 11 L12 11 M-12 17 L8 17 M12 -34 L9 -29 13 -26")
	p.part(p.Accent, path("M-38 37 L-35 25 -31 30 -27 20 -23 29 Q0 23 20 29 L26 21 29 30 35 24 38 37 Z"))
}

func coffin(p pen) {
	p = p.turn(18).at(-2, 0)
	p.part(p.Soft, path("M12 -44 L19 -41 30 -18 19 45 -5 45 -12 42 Z"))
	p.hair("M23 -21 L30 -18 M12 42 L19 45")
	p.part(p.Accent, mirrored("M12 -44 L23 -21 12 42"))
	p.gleam(0.5, mirrored("M9.5 -39.5 L18.3 -20.5 8.5 37.5"))
	p.wash(p.Paper, mirrored("M2.5 -30 L2.5 -21 10 -21 10 -16 2.5 -16 2.5 10"))
}

func hourglass(p pen) {
	p = p.turn(10)
	p.part(p.Paper, mirrored("M18 -33 C21 -12 3.5 -8 3.5 0 C3.5 8 21 12 18 33"))
	p.wash(p.Accent, mirrored("M11 -16 Q7 -10 1 -5 L0.8 14 Q10 20 15 31"))
	p.hair("M-13 -28 Q-13 -23 -11 -20")
	for _, side := range p.sides() {
		side.tube(p.Soft, 3.2, "M24 -33 L24 33")
	}
	for _, end := range []pen{p, p.turn(180)} {
		end.part(p.Accent, mirrored("M26 -40 Q31 -36 26 -32"))
	}
}

func candle(p pen) {
	p.tube(p.Accent, 3, "M22 29 C40 34 42 12 30 14 Q25 16 26 23")
	p.part(p.Paper, path("M-11 27 L-11 -8 Q-4 -3 11 -11 L11 27 Z"), "M4 -7.5 L11 -11 11 27 4 27 Z")
	p.draw(path("M-12 -8 Q-4 -4 12 -11.5 L12 -1 Q9 3 7 -2 Q4 -3 3 8 Q0 12 -2.5 7 Q-3 -1 -7 2 Q-12 7 -12 0 Z"), p.Paper, p.Ink, 0.8)
	p.part(p.Accent, mirrored("M29 24 Q25 36 12 36 L14 40"))
	p.part(p.Accent, path("M2 -46 C2 -36 10 -32 9 -22 C8 -11 -9 -11 -9 -23 C-9 -32 -2 -36 2 -46 Z"))
	p.wash(p.Paper, mirrored("M0 -30 Q6 -19 0 -17"))
	p.stroke(p.Ink, 1, path("M0 -6 L0 -18 M-16 -25 L-24 -25 M16 -25 L24 -25 M-13 -36 L-19 -41 M13 -36 L19 -41"))
}
