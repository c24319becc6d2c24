package art

func boot(p pen) {
	p = p.turn(-10).at(0, -1)
	p.part(p.Soft, path("M-24 -24 L7 -24 C4 -10 4 0 8 6 C16 14 26 14 33 16 C39 18 39 25 38 29 L-25 29 C-29 18 -22 10 -22 0 Z"))
	p.part(p.Accent, path("M-26 28 L39 28 Q39 34 34 34 L6 34 -8 32 -9 38 -25 38 Z"))
	p.part(p.Accent, path("M-26 -37 Q-8 -34 10 -39 L14 -18 -4 -20 -8 -27 -11 -20 -29 -19 Z"))
	p.part(p.Accent, path("M-24 10 L7 3 11 9 -26 17 Z"))
	p.at(-6, 9.5).turn(-12).part(p.Paper, mirrored("M4.5 -5.5 L4.5 5.5"))
	p.hair("M-6 9.5 L-1 8.5 M24 15 Q19 20 19 28 M5 -8 L-3 -6 M5 -3 L-6 0")
}

func coin(p pen, radius float64) {
	p.part(p.Soft, circle(0, 0, radius))
	p.draw(star(4, radius*0.62, radius*0.24), p.Paper, p.Ink, 0.45)
}

func purse(p pen) {
	bag := p.at(-5, -1).turn(-8)
	bag.part(p.Accent, path("M-8 -19 L-18 -35 Q-11 -40 -6 -34 Q0 -42 6 -34 Q12 -40 18 -35 L8 -19 Z"))
	bag.part(p.Accent, mirrored("M8 -20 C20 -10 31 4 30 19 C29 33 14 35 0 35"))
	bag.gleam(0.7, path("M-7 -10 Q-15 -2 -17 8 M1 -10 L1 0 M-23 16 Q-23 24 -17 27"))
	bag.tube(p.Paper, 2.2, "M7 -19 Q20 -20 24 -11 M7 -19 Q14 -12 13 -3")
	bag.tube(p.Paper, 4, "M-9 -19 L9 -19")
	coin(p.at(33, 11), 8.5)
	coin(p.at(19, 28), 11)
}

func coins(p pen) {
	for _, pile := range [][3]float64{{14, 16, 7}, {-18, 22, 4}} {
		for i := range int(pile[2]) {
			disc := p.at(pile[0]+float64(i%3-1), pile[1]-7.5*float64(i))
			disc.part(p.Accent, mirrored("M18 0 L18 6 C16 14 4 13.5 0 13.5"))
			disc.part(p.Paper, ellipse(0, 0, 18, 7))
			disc.stroke(p.Ink, 0.45, ellipse(0, 0, 11.5, 3.8))
		}
	}
	coin(p.at(11, 24), 16)
}

func belt(p pen) {
	p = p.turn(-18)
	p.part(p.Soft, path("M-39 -8 C-39 -32 39 -32 39 -8 L39 4 C30 -14 -30 -14 -39 4 Z"))
	p.part(p.Accent, path("M-39 -8 C-34 8 34 8 39 -8 L39 8 C34 25 -34 25 -39 8 Z"))
	p.part(p.Accent, path("M-6 4 Q18 4 30 22 L31 35 19 31 Q10 20 -6 20 Z"))
	p.wash(p.Paper, append(circle(10, 14.5, 1.7), append(circle(17, 18.5, 1.7), circle(23, 25, 1.7)...)...))
	p.tube(p.Paper, 3.4, "M-19 0 L1 0 1 24 -19 24 Z")
	p.tube(p.Paper, 2, "M-18 12 L-3 12")
}

func chest(p pen) {
	p.part(p.Soft, mirrored("M35 -2 L32 30"))
	p.part(p.Soft, mirrored("M24 -30 Q37 -26 36 -2"))
	p.hair("M-35 -13 L35 -13 M-31 -22 L31 -22 M-34 10 L34 10 M-33 20 L33 20")
	for _, side := range p.sides() {
		side.part(p.Accent, path("M16 -31 L23 -31 Q28 -20 27 -2 L25 31 18 31 19 -2 Q20 -20 16 -31 Z"))
	}
	p.part(p.Accent, mirrored("M37 -5 L37 2"))
	p.part(p.Paper, mirrored("M8 -8 L8 9 0 15"))
	p.spot(p.Ink, append(circle(0, 0, 2.8), mirrored("M1 0 L2 8")...))
}

func key(p pen) {
	p = p.turn(-45)
	p.part(p.Soft, path("M-3 24 L-20 24 -20 30 -13 30 -13 35 -20 35 -20 42 -3 42 Z"))
	p.part(p.Paper, mirrored("M4 -14 L4 45 Q4 49 0 49"), "M0 -14 L4 -14 4 45 Q4 49 0 49 Z")
	p.part(p.Accent, mirrored("M0 -50 C9 -50 13 -44 12 -39 C25 -37 24 -16 10 -17 Q7 -11 0 -11"))
	p.part(p.Paper, circle(0, -30, 7.5))
	p.tube(p.Accent, 4, "M-6 -7 L6 -7")
}

func ring(p pen) {
	p = p.turn(16)
	p.part(p.Soft, circle(0, 13, 27))
	p.part(p.Tint, circle(0, 14, 19))
	p.part(p.Paper, mirrored("M14 -19 L9 -7"))
	p.part(p.Accent, mirrored("M11 -41 L20 -30 6 -14"))
	p.gleam(0.55, path("M-18 -30 L18 -30 M-10 -39.5 L-7 -30 0 -39.5 7 -30 10 -39.5 M-7 -30 L-2 -16 M7 -30 L2 -16"))
	p.at(-29, -29).part(p.Paper, star(4, 8, 2.5))
}

func gift(p pen) {
	p = p.turn(-7).at(0, 2)
	p.part(p.Paper, mirrored("M27 -4 L27 33"), "M18 -4 L27 -4 27 33 18 33 Z")
	p.part(p.Paper, mirrored("M32 -16 L32 -2"), "M22 -16 L32 -16 32 -2 22 -2 Z")
	p.part(p.Accent, mirrored("M6 -16 L6 33"))
	for _, side := range p.sides() {
		side.part(p.Accent, path("M0 -18 C6 -44 32 -42 26 -25 C22 -17 10 -17 0 -18 Z"))
		side.draw(path("M7 -22 C12 -34 23 -34 19 -26 Q15 -22 7 -22 Z"), p.Paper, p.Ink, 0.55)
	}
	p.part(p.Soft, circle(0, -19, 5))
}

func brokenFlask(p pen) {
	p.part(p.Accent, path("M-30 30 C-44 34 -30 42 -12 40 C4 44 14 40 26 40 C44 38 40 29 24 29 Z"))
	p.part(p.Paper, path("M-25 3 L-16 12 -10 1 -2 14 7 3 13 13 25 4 C28 22 16 35 0 35 C-16 35 -28 22 -25 3 Z"))
	p.wash(p.Accent, path("M-20 19 Q0 24 20 19 C14 35 -14 35 -20 19 Z"))
	neck := p.at(6, -3).turn(24)
	neck.part(p.Soft, mirrored("M7 -42 L5 -30"))
	neck.part(p.Paper, path("M-7 -31 L7 -31 7 -19 Q18 -16 22 -7 L13 -3 7 -10 0 -1 -8 -9 -14 -2 -22 -7 Q-18 -16 -7 -19 Z"))
	neck.tube(p.Paper, 3.5, "M-8 -31 L8 -31")
	p.part(p.Soft, path("M-28 -6 L-38 -14 -27 -19 Z M32 8 L42 3 39 15 Z"))
}

func scroll(p pen) {
	p = p.turn(-8)
	p.part(p.Soft, path("M-26 -35 C-38 -35 -38 -20 -30 -20 L-16 -20 -16 -35 Z"))
	p.part(p.Paper, path("M-27 -35 L17 -35 Q25 -35 25 -24 L25 24 -12 35 Q-21 35 -21 24 L-21 -26 Q-21 -34 -27 -35 Z"))
	p.part(p.Soft, path("M-13 35 Q-6 34 -6 22 L35 22 Q36 35 27 35 Z"))
	p.stroke(p.Ink, 0.7, path("M-4 -24 L17 -24 M-4 -17 L17 -17 M-13 -9 L17 -9 M-13 -2 L17 -2 M-13 5 L2 5"))
	p.spot(p.Accent, path("M-14 -26 L-7 -26 -7 -15 -14 -15 Z"))
	p.part(p.Accent, path("M10 14 L5 31 11 28 14 32 16 20 20 31 22 26 27 27 19 13 Z"))
	p.at(14, 13).part(p.Accent, star(10, 8, 6.8))
}

func lens(p pen) {
	p = p.turn(-42)
	p.part(p.Paper, mirrored("M4 10 L4 22"))
	p.part(p.Accent, mirrored("M5 20 L6.5 46 Q6 52 0 52"))
	p.part(p.Accent, circle(0, -15, 28))
	p.part(p.Paper, circle(0, -15, 22.5))
	glass := p.at(0, -15).turn(42)
	glass.wash(p.Soft, path("M15 -13 C27 4 8 27 -12 16 C4 17 16 4 15 -13 Z"))
	glass.stroke(p.Ink, 0.8, path("M-16 0 Q-15 -14 -2 -16"))
}

func needle(p pen) {
	p.tube(p.Accent, 2, "M25 -28 C44 -20 40 2 24 6 C4 10 8 30 22 26 C34 22 28 12 16 20 C8 26 2 40 -12 36")
	steel := p.turn(42)
	steel.part(p.Paper, mirrored("M0 -52 C9 -52 6 -34 4.5 -22 Q3.5 24 0 54"), "M1 -22 L4.5 -22 Q3.5 24 0 54 Z")
	steel.spot(p.Ink, ellipse(0, -39, 2, 8))
	p.tube(p.Accent, 2, "M26 -29 C12 -42 -4 -36 -10 -26 C-16 -16 -26 -16 -32 -22")
}

func scissors(p pen) {
	p = p.turn(30).at(0, 2)
	for _, side := range p.sides() {
		half := side.turn(20)
		half.tube(p.Accent, 4.5, "M0 6 L0 20 C-16 20 -18 42 -6 42 C4 42 3 28 0 20")
		half.part(p.Paper, path("M-4 10 L-4 -48 C4 -38 8 -16 5 2 L3 10 Z"), "M0 -42 C5 -32 7.5 -14 5 2 L3 10 0 10 Z")
	}
	p.part(p.Accent, circle(0, 0, 2.6))
}

// chain is a ball and chain.
func chain(p pen) {
	for _, link := range [][3]float64{{7, -9, 20}, {2, -28, -55}} {
		p.at(link[0], link[1]).turn(link[2]).tube(p.Paper, 2.2, "M0 -8 C7.5 -8 7.5 8 0 8 C-7.5 8 -7.5 -8 0 -8 Z")
	}
	p.tube(p.Soft, 5, "M-13 -24 C-13 -42 -39 -42 -39 -24 C-39 -6 -13 -6 -13 -24 Z")
	p.tube(p.Paper, 2.6, "M9 -13 L6.5 -25 M-2 -31 L-13 -30")
	p.at(6, 19).part(p.Paper, mirrored("M6 -26 L7 -18"))
	p.part(p.Accent, circle(7, 19, 23))
	p.gleam(1.5, path("M-9 17 Q-8 6 2 3"))
}

func bucket(p pen) {
	p = p.turn(14).at(0, 2)
	p.tube(p.Paper, 2.2, "M-27 -10 C-30 -50 30 -50 27 -10")
	p.part(p.Paper, mirrored("M28 -12 L21 30 C16 37 6 37 0 37"), "M16 -12 L28 -12 21 30 Q18 34 12 35.5 Z")
	p.hair("M-16 -4 L-12 35 M-5 -3 L-4 37 M6 -3 L4.5 37 M16 -4 L12 35")
	p.part(p.Accent, mirrored("M0 26 Q14 26 23.5 19 L22.5 25 Q14 32 0 32"))
	p.part(p.Accent, mirrored("M0 7 Q16 7 27 0 L26 6 Q16 13 0 13"))
	p.part(p.Paper, ellipse(0, -12, 28, 9))
	p.part(p.Soft, path("M-23 -12 C-20 -20 20 -20 24 -14 C34 -16 38 -4 36 6 C32 10 30 4 30 0 Q28 -7 22 -8 C8 -3 -20 -5 -23 -12 Z"))
	drop(p.at(37, 18).turn(-14).scale(0.22))
}
