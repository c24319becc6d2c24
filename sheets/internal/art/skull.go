package art

func skull(p pen) {
	p.part(p.Paper, mirrored("M20 12 L19 28 C17 34 11 39 6 39.5 L0 39"), "M20 12 L19 28 C17 34 11 39 6 39.5 Q14 32 14 18 Z")
	p.wash(p.Ink, mirrored("M15 18 L14 28 Q8 33 0 33"))
	p.part(p.Paper, mirrored("M0 -35 C17 -35 28 -24 28 -9 C28 -3 26 0 25 4 C29 9 27 14 22 15.5 C17 16.5 15 18 14 22 Q7 24 0 24"),
		"M8 -34.2 C20 -31.5 28 -22 28 -9 C28 -3 26 0 25 4 C29 9 27 14 22 15.5 L17 17 Q24 10 21 4 C25 -10 22 -25 8 -34.2 Z")
	for _, side := range p.sides() {
		eye := path("M4 -0.5 C8 -2 14 -8 19.5 -7 C23 -3 22 5 17 7.5 C11 10 4 6 4 -0.5 Z")
		side.part(p.Ink, eye)
		if p.Outline {
			side.hair("M8 -2.5 L8 5.5 M11 -4.5 L11 7.5 M14 -6 L14 8 M17 -7 L17 7 M19.5 -6 L19.5 5")
		}
		side.hair("M3 -6 Q9 -8 13 -12 M24.5 3 Q22 -2 24 -11 M11 14 Q15 11.5 20 12")
		side.draw(path("M0 22 L4.6 22 4.6 27 Q2.3 30 0 27 Z M4.6 22 L9 21.5 9 26.5 Q6.8 29.3 4.6 27 Z M9 21.5 L13.2 20.5 13 25 Q11 28.5 9 26.5 Z"), p.Paper, p.Ink, 0.55)
	}
	p.spot(p.Ink, mirrored("M0 6.5 C2 8.5 5.2 13.5 4.5 17 C3 18.5 1 18 0 16"))
	p.hair("M-7 -34 L-9 -27 -5 -23 -8 -17 M-9 -27 L-14 -25")
}

func bone(p pen) {
	p.part(p.Paper, mirrored("M0 -53 C4 -60 13 -55 8.5 -48 Q4 -43 3.8 -34 L3.8 34 Q4 43 8.5 48 C13 55 4 60 0 53"))
	p.hair("M0 -53 L0 -48 M0 53 L0 48")
}

// longBone is stouter than those under a skull, since it stands alone.
func longBone(p pen) {
	p.part(p.Paper, mirrored("M0 -45 C6 -56 21 -48 14 -37 Q7 -31 6.5 -22 L6.5 22 Q7 31 14 37 C21 48 6 56 0 45"),
		"M15 -45 Q17 -41 14 -37 Q7 -31 6.5 -22 L6.5 22 Q7 31 14 37 C19 45 12 51 6 50 C14 44 3 36 2 22 L2 -22 C3 -34 14 -37 15 -45 Z")
	p.hair("M0 -45 L0 -38 M0 45 L0 38")
}

func crossbones(p pen) {
	p.scale(0.95).crossed(bone, bone)
	skull(p.at(0, -2).scale(0.84))
}

func crownedSkull(p pen) {
	skull(p.at(0, 7).scale(0.9))
	crown := p.at(1, -16).turn(7)
	crown.part(p.Accent, mirrored("M0 -26 Q3 -15 8 -12 Q13 -15 15 -23 Q16 -13 20 -10 Q25 -12 29 -18 L24 2 Q12 -2 0 -2"))
	crown.part(p.Paper, mirrored("M0 -6 Q13 -6 25.5 -2 L24 4 Q12 0 0 0"))
	crown.part(p.Paper, circle(0, -27, 2.6))
	for _, side := range crown.sides() {
		side.part(p.Paper, append(circle(15, -24, 2.3), circle(29.5, -19, 2.3)...))
	}
}

func piercedSkull(p pen) {
	sword(p.turn(225))
	skull(p.at(-3, 3).turn(8).scale(0.8))
}
