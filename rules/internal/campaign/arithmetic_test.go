package campaign

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"overcrit/rules/internal/d100"
)

// nearest finds by search the whole number nearest to a ÷ b, with halves going up.
func nearest(a, b int) int {
	n := -2000
	for (2*n+1)*b <= 2*a {
		n++
	}
	return n
}

// bonusOf steps away from the average score, two points at a time.
func bonusOf(score int) (bonus int) {
	for ; score >= 12; score -= 2 {
		bonus++
	}
	for ; score < 10; score += 2 {
		bonus--
	}
	return bonus
}

type figures struct{ hp, cp, cpWithoutGear, attack, defendedCP, damageBonus int }

// randomCharacter returns a character's file, and its figures worked out by hand in tenths of a pound.
func randomCharacter(random *rand.Rand) (string, figures) {
	strength, dexterity, constitution := 1+random.IntN(30), 1+random.IntN(30), 1+random.IntN(30)
	want := figures{hp: nearest(constitution, 2), damageBonus: bonusOf(strength)}
	var rolls []string
	for range 1 + random.IntN(8) {
		roll := 1 + random.IntN(10)
		rolls, want.hp = append(rolls, fmt.Sprint(roll)), want.hp+max(1, roll+bonusOf(constitution))
	}
	armour, weapon, item, count := random.IntN(400), random.IntN(200), random.IntN(50), 1+random.IntN(9)
	over := armour + weapon - 10*(20+5*bonusOf(strength))
	want.cp, want.cpWithoutGear = max(0, nearest(over+item*count, 10)), max(0, nearest(over, 10))
	steps, twoHanded := max(0, bonusOf(dexterity)), random.IntN(2) == 0
	offence := random.IntN(steps + 1)
	defence := random.IntN(steps - offence + 1)
	want.attack, want.defendedCP = want.hp+5*offence, want.cp-5*defence-5*min(0, bonusOf(dexterity))
	if twoHanded && want.damageBonus > 0 {
		want.damageBonus = nearest(3*want.damageBonus, 2)
	}
	return fmt.Sprintf(`name = "A"
hit_dice = [%s]
abilities = { str = %d, dex = %d, con = %d }
armour.torso = { name = "B", ac = 5, weight = %de-1 }
weapons = [{ name = "C", weight = %de-1, two_handed = %t }]
gear.D = { weight = %de-1, count = %d }
stance = { offence = %d, defence = %d }`,
		strings.Join(rolls, ","), strength, dexterity, constitution, armour, weapon, twoHanded, item, count, 5*offence, 5*defence), want
}

func TestACharactersFiguresEqualThoseWorkedByHand(t *testing.T) {
	c, random := mustCompile(t), rand.New(rand.NewPCG(1, 2))
	var foe d100.Fighter
	var foeCP int
	for range 500 {
		text, want := randomCharacter(random)
		character, err := c.ParseCharacter("a.toml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		s, fighter := c.D100.Stats(character), c.D100.Fighter(character)
		if got := (figures{s.HP, s.CP, s.CPWithoutGear, s.Attack, s.DefendedCP, s.Weapons[0].DamageBonus}); got != want {
			t.Fatalf("%s\ngives %+v\nwant  %+v", text, got, want)
		}
		if target, working := (d100.Attack{Attacker: fighter, Defender: foe}).Target(); target != want.attack+foeCP {
			t.Fatalf("%s = %d; want %d", working, target, want.attack+foeCP)
		}
		foe, foeCP = fighter, want.defendedCP
	}
}

func TestDamageFollowsTheFormulaButForTheCellsOverridden(t *testing.T) {
	for _, divisor := range []int{3, 10} {
		s := mustCompile(t, fmt.Sprintf("[d100.damage_chart]\ndivisor = %d\ncells.ac4 = { 10-12 = 77 }", divisor), "d100.damage_chart.cells.4.11 = 88").D100
		overridden := map[[2]int]int{{10, 4}: 77, {11, 4}: 88, {12, 4}: 77}
		for ac := d100.BestAC; ac <= d100.WorstAC; ac++ {
			for roll := -30; roll <= 60; roll++ {
				want, ok := overridden[[2]int{roll, ac}]
				if !ok {
					want = max(0, nearest((roll+ac)*ac, divisor))
				}
				if got := s.Chart.Damage(roll, ac); got != want {
					t.Errorf("÷ %d: roll %d against AC %d does %d; want %d", divisor, roll, ac, got, want)
				}
			}
		}
	}
}
