package d20_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/rules/d20"
)

func builtin(t *testing.T) *rules.Campaign {
	t.Helper()
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func parse(t *testing.T, c *rules.Campaign, text string) *d20.Character {
	t.Helper()
	member, problems := rules.ParseMember(c, rules.File{Name: "a.toml", Data: []byte(text)})
	if problems != nil {
		t.Fatalf("%v\n%s", problems, text)
	}
	return member.D20
}

// The figures here are typed from the rules as written, and counted up a level and a Notch at a time.
func TestSumsAgreeWithCountingThemOut(t *testing.T) {
	modifiers := []int{3: -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3}
	classes := []struct {
		name                string
		first, later, least int
	}{{"Cleric", 6, 6, 4}, {"Fighter", 8, 8, 8}, {"Magic-User", 6, 4, 3}, {"Specialist", 6, 6, 4},
		{"Dwarf", 10, 10, 6}, {"Elf", 6, 6, 4}, {"Halfling", 6, 6, 4}}
	armours := []string{"none", "light", "medium", "heavy"}
	c, random := builtin(t), rand.New(rand.NewPCG(20, 20))
	for range 1000 {
		class, level := classes[random.IntN(len(classes))], 1+random.IntN(14)
		str, dex, con := 3+random.IntN(16), 3+random.IntN(16), 3+random.IntN(16)
		armour, notches, shield := random.IntN(4), random.IntN(5), random.IntN(2) == 1

		var rolls []string
		hp, attack, confirm := 0, 1, 0
		for at := 1; at <= level; at++ {
			sides, least := class.later, 1
			if at == 1 {
				sides, least = class.first, class.least
			}
			roll := 1 + random.IntN(sides)
			rolls = append(rolls, fmt.Sprint(roll))
			gained := roll + modifiers[con]
			for gained < least {
				gained++
			}
			hp += gained
			if class.name == "Fighter" {
				if confirm++; attack < 10 {
					attack++
				}
			}
		}
		bare := 12 + 2*armour + modifiers[dex]
		for range notches {
			bare--
		}
		ac, missiles := bare, bare
		if shield {
			ac, missiles = ac+1, missiles+2
		}

		text := fmt.Sprintf("system='d20'\nname='A'\nclass=%q\nhit_dice=[%s]\nabilities={str=%d,dex=%d,con=%d}\n"+
			"armour=%q\narmour_notches=%d\nshield=%t\nweapons=['sling',{name='B',size='great'}]",
			class.name, strings.Join(rolls, ","), str, dex, con, armours[armour], notches, shield)
		s := c.D20.Stats(parse(t, c, text), nil)
		got := []int{s.HP, s.AttackBonus, s.Melee, s.Missile, s.AC, s.ACMissiles, s.ACNoShield,
			s.ConfirmBonus, s.Weapons[0].ToHit, s.Weapons[1].ToHit}
		want := []int{hp, attack, attack + modifiers[str], attack + modifiers[dex], ac, missiles,
			bare, confirm, attack + modifiers[dex], attack + modifiers[str]}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v for\n%s", got, want, text)
		}
	}
}

func TestWhatIsNeededToHitAgreesWithTryingEveryFace(t *testing.T) {
	o := builtin(t).D20
	for bonus := -5; bonus <= 25; bonus++ {
		for ac := range 30 {
			for face := 1; face <= 20; face++ {
				if hits := face == 20 || face != 1 && face+bonus >= ac; hits != (face >= o.Needs(bonus, ac)) {
					t.Fatalf("%+d against AC %d needs %d, but a %d hitting is %t", bonus, ac, o.Needs(bonus, ac), face, hits)
				}
			}
		}
	}
}

func TestWearIsGivenAsFaces(t *testing.T) {
	c := builtin(t)
	character := parse(t, c, `system = "d20"
name = "A"
class = "elf"
hit_points = 5
abilities = { str = 9, dex = 9, con = 9 }
weapons = [{ name = "B", size = "small", quality = "masterwork", notches = 1 }, { name = "C", size = "minor", quality = 4, notches = 9 }]`)
	for equal, want := range map[bool]string{false: "/ 1–3/1–4 ", true: "1/1 1–4/1–4 "} {
		c.D20.UnderIncludesEqual = equal
		got := ""
		for _, strike := range c.D20.Stats(character, nil).Weapons {
			got += strike.NotchOn + "/" + strike.BreaksOn + " "
		}
		if got != want {
			t.Errorf("with equal rolls counting %t: got %q, want %q", equal, got, want)
		}
	}
}

func TestACharacterReadsBackTheSame(t *testing.T) {
	sample, err := os.ReadFile("../data/sample-character-d20.toml")
	if err != nil {
		t.Fatal(err)
	}
	c := builtin(t)
	want := parse(t, c, string(sample))
	want.Notes, want.CurrentHP, want.Pain, want.Bleed, want.ArmourNotches = "Two \"lines\"\nof \\notes", new(0), 2, 1, 3
	want.Weapons[0].Tricks = c.D20.Tricks[:2]
	if got := parse(t, c, string((rules.Member{D20: want}).Encode(c))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
