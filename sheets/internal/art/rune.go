package art

func watchingEye(p pen) {
	p.part(p.Accent, mirrored("M0 -45 Q4 -24 14 -12 L14 12 Q4 24 0 45"))
	p.part(p.Soft, mirrored("M0 -14 L8 -18 24 -29 19 -10 19 10 24 29 8 18 0 14"))
	p.part(p.Paper, mirrored("M0 -21.5 Q22 -21.5 41 0 Q22 21.5 0 21.5"))
	p.part(p.Paper, mirrored("M0 -16 Q17 -16 31 0 Q17 16 0 16"))
	p.part(p.Accent, circle(0, 0, 12.5))
	p.stroke(p.Paper, 0.4, wheel(12, path("M0 -7.5 L0 -10.5")))
	p.spot(p.Ink, circle(0, 0, 5.5))
	p.spot(p.Paper, circle(-3.5, -3.5, 2.6))
	p.stroke(p.Ink, 1.6, path("M-31 0 Q-17 -16 0 -16 Q17 -16 31 0"))
}

func flask(p pen) {
	p = p.turn(14)
	p.part(p.Soft, mirrored("M7.5 -43 L5.5 -29"))
	p.part(p.Paper, mirrored("M7.5 -31 L7.5 -14 C19 -10 27 -1 27 12 C27 28 15 38 0 38"))
	p.wash(p.Accent, path("M-23 11 C-12 16 -6 6 4 5 C12 4 16 6 21.5 3 C27 20 16 34 0 34 C-13 34 -23.5 25 -23 11 Z"))
	p.part(p.Paper, mirrored("M9.5 -34 Q12.5 -31.5 9.5 -28.5"))
	p.spot(p.Paper, append(circle(9, 15, 3.4), append(circle(1, 24, 2.2), circle(-9, 20, 1.5)...)...))
	p.stroke(p.Ink, 0.55, append(circle(3, -3, 2.6), circle(-1, -14, 1.8)...))
	p.hair("M-21 4 Q-18 -4 -11 -8 M-7.5 -22 L7.5 -22")
}

func spellBook(p pen) {
	p = p.at(0, 7)
	p.part(p.Accent, mirrored("M39 -14 L41 25 7 25 Q4 29 0 29"))
	for _, page := range p.sides() {
		page.part(p.Tint, path("M0 -10 L35 -16 37 21 Q14 17 0 24 Z"))
		page.part(p.Paper, path("M0 -14 C8 -23 22 -18 32 -21 L33 15 C22 18 9 13 0 23 Z"), "M0 -14 Q2 -16.5 5 -17.6 L5 19 0 23 Z")
	}
	p.hair("M-27 -12 Q-18 -10 -9 -12 M-27 -6 Q-18 -4 -9 -6 M-27 0 Q-18 2 -9 0 M-27 6 Q-21 7.5 -15 6.5")
	p.stroke(p.Accent, 0.9, path("M15 10 L15 -13 25 -7 15 -1 25 8"))
	p.at(0, -34).part(p.Accent, star(4, 14, 4.5, 7.5, 4.5))
}
