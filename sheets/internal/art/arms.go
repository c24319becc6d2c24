package art

func dagger(p pen) {
	p = p.turn(212).scale(0.98)
	blade := mirrored("M0 -50 Q8 -30 10 8")
	p.part(p.Paper, blade, "M0 -50 Q8 -30 10 8 L0 8 Z")
	p.wash(p.Accent, path("M0 -50 Q4.5 -39 7 -21 Q3 -16 1 -23 Q-3 -27 -6.5 -24 Q-4.5 -39 0 -50 Z"))
	p.stroke(p.Ink, 1, blade)
	p.hair("M0 -20 L0 6")
	p.part(p.Tint, mirrored("M4.5 14 Q7 26 4 38"))
	p.hair("M-5.3 22 L5.3 19 M-5.6 27 L5.6 24 M-5.3 32 L5.3 29")
	p.part(p.Accent, mirrored("M0 6 L16 7 Q23 10.5 16 14 L0 16"))
	p.part(p.Accent, mirrored("M4 36 L9 42 0 49"))
	drop(p.turn(-212).at(-17, 41).scale(0.26))
}

func scythe(p pen) {
	p.tube(p.Tint, 5.5, "M13 4 L1 -1")
	p.tube(p.Tint, 6, "M29 -36 C26 -14 12 4 2 46")
	p.tube(p.Accent, 6.5, "M6.5 29 L2 46")
	p.part(p.Paper, path("M28 -38 C0 -48 -34 -34 -44 2 C-28 -18 -4 -24 25 -20 Z"), "M28 -38 C0 -48 -34 -34 -44 2 C-30 -26 -2 -33 26.5 -28 Z")
	p.hair("M-42 -2 C-28 -26 -2 -33 26.5 -28")
	p.at(27, -29).turn(12).part(p.Accent, mirrored("M5 -11 L5 11"))
}

func target(p pen) {
	p = p.at(-2, 2)
	for i, radius := range []float64{35, 28, 20, 13, 6} {
		p.part(either(i%2 == 0, p.Accent, p.Paper), circle(0, 0, radius))
	}
	shaft := p.turn(228).scale(1.05)
	shaft.part(p.Paper, mirrored("M2.2 0 L2.2 53 0 51"))
	p.relief(func(pen) { fletching(shaft.at(0, -2)) })
}

func droppedSword(p pen) {
	sword(p.at(0, 19).turn(116).scale(0.72))
	palm(p.at(11, -29).turn(-108).scale(0.52))
	p.stroke(p.Ink, 1, path("M-28 -6 L-28 -17 M-20 -12 L-20 -19 M2 1 L2 8 M12 0 L12 13 M22 8 L22 18"))
}

func stuckSword(p pen) {
	sword(p.at(1, -4).turn(190).scale(0.78))
	p.part(p.Soft, path("M-24 16 L-25 31 -35 41 -17 40 -10 44 -1 40 13 43 19 39 35 41 25 31 24 16 Z"))
	p.hair("M-17 24 L-18 35 M-8 27 L-8 37 M4 27 L5 35 M15 25 L17 34")
	p.part(p.Tint, ellipse(0, 16, 24, 8))
	p.stroke(p.Ink, 0.5, ellipse(0, 16, 15.5, 4.6))
	blade := p.at(1, -4).turn(190).scale(0.78)
	blade.part(p.Paper, path("M-8 14 L-7.3 -27 7.3 -24.5 8 14"), "M0 14 L0 -25.7 7.3 -24.5 8 14 Z")
	blade.hair("M0 -25 L0 16")
	p.stroke(p.Ink, 1, path("M24 -36 Q29 -30 28 -22 M-17 -38 Q-21 -33 -20 -27"))
}

func notchedSword(p pen) {
	blade := p.turn(45)
	blade.part(p.Paper, path("M0 -61 Q6 -55 9 -46 L9.2 -32 0 -26 9.3 -20 10 22 -10 22 -9.7 6 -3 1 -9.6 -4 -9.4 -12 -5 -15 -9.3 -18 -9 -46 Q-6 -55 0 -61 Z"),
		"M0 -61 Q6 -55 9 -46 L9.2 -32 0 -26 9.3 -20 10 22 0 22 Z")
	blade.hair("M0 -59 L0 20")
	hilt(blade)
	blade.part(p.Accent, path("M19 -25 L28 -32 29 -20 Z"))
	blade.part(p.Accent, path("M-18 -4 L-25 -10 -26 -1 Z"))
}

func shield(p pen) {
	p.part(p.Paper, mirrored("M0 -47 Q18 -37 38 -40 C41 0 33 30 0 47"))
	p.part(p.Tint, mirrored("M0 -39 Q15 -32 31 -32.5 C32.5 0 26 24 0 39"), "M0 -39 Q15 -32 31 -32.5 C32.5 0 26 24 0 39 Z")
	p.part(p.Accent, mirrored("M0 -20 L29.3 1 Q27.5 10 23 17 L0 0"))
}

func breastplate(p pen) {
	p.part(p.Accent, mirrored("M19 16 L28 35 Q14 41 0 41"))
	p.part(p.Paper, mirrored("M19 14 L24.5 27 Q12 32 0 32"), "M19 14 L24.5 27 Q12 32 0 32 L0 14 Z")
	p.part(p.Paper, mirrored("M0 -25 Q9 -26 11 -35 L25 -30 26 -8 Q24 6 19 17 Q9 19 0 24"), "M0 -25 Q9 -26 11 -35 L25 -30 26 -8 Q24 6 19 17 Q9 19 0 24 Z")
	p.hair("M0 -19 L0 23 M-15 -33 Q-13 -20 0 -19 Q13 -20 15 -33")
	for _, side := range p.sides() {
		side.part(p.Paper, path("M25 -18 L39 -19 41 -6 Q33 -3 26 -7 Z"))
		side.part(p.Accent, path("M20 -33 C32 -35 40 -27 41 -15 Q32 -11 23 -15 Q19 -24 20 -33 Z"))
		side.wash(p.Paper, circle(29, -23, 2))
		side.spot(p.Ink, append(circle(15, 11, 1.3), circle(7, 14.5, 1.3)...))
	}
}

func brokenArmour(p pen) {
	body := p.turn(-7)
	breastplate(body)
	body.spot(p.Ink, path("M4 -25 L-4 -14 4 -7 -7 3 -1 9 -7 22 2.5 9 -2.5 3.5 9.5 -8 1 -14.5 7 -26.5 Z"))
	body.stroke(p.Ink, 0.7, path("M-6 2 L-14 -1 -17 3 M8 -7 L15 -3 14 2"))
	p.part(p.Paper, path("M33 8 L42 5 40 16 Z"))
	p.part(p.Soft, path("M-33 13 L-41 17 -33 22 Z"))
}

func anvil(p pen) {
	p = p.at(0, 9)
	p.part(p.Accent, path("M-9 4 L19 4 Q14 15 28 21 L28 27 14 27 Q5 20 -4 27 L-18 27 -18 21 Q-4 15 -9 4 Z"))
	p.part(p.Paper, path("M-43 -9 L-15 -9 -15 -13 39 -13 39 -5 Q25 -2 20 8 L-10 8 Q-32 6 -43 -9 Z"), "M-39 -4.5 L37 -4.5 Q25 -2 20 8 L-10 8 Q-29 6.5 -39 -4.5 Z")
	mallet := p.at(2, -31).turn(-18)
	mallet.tube(p.Tint, 4.5, "M0 -2 L34 -2")
	mallet.part(p.Accent, mirrored("M5 -14 L7 -9 7 10"))
	p.stroke(p.Ink, 1, path("M-9 -18 L-21 -20 M-9 -24 L-18 -32 M18 -19 L28 -23"))
}
