package campaign

import (
	"errors"
	"testing"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/diag"
)

// checkExplained requires a refusal to say where each mistake is, and what to do.
func checkExplained(t *testing.T, err error) {
	t.Helper()
	problems, _ := errors.AsType[diag.Problems](err)
	if !problems.Failed() {
		t.Fatalf("refused without a mistake: %v", err)
	}
	for _, p := range problems[:min(len(problems), diag.MostShown)] {
		if p.File == "" || p.Message == "" || p.Hint == "" {
			t.Fatalf("unexplained: %#v", p)
		}
	}
}

// fight requires a character that passed the checks to be usable.
func fight(t *testing.T, s *d100.System, c *d100.Character) {
	t.Helper()
	fighter := s.Fighter(c)
	outcome, err := s.Resolve(d100.Attack{Attacker: fighter, Defender: fighter}, d100.Rolls{Attack: []int{1}})
	if err != nil || fighter.HP < 0 || fighter.CP < 0 || outcome.Hit && (outcome.AC < d100.BestAC || outcome.AC > d100.WorstAC) {
		t.Fatalf("%+v gives %+v, %v", fighter, outcome, err)
	}
}

func FuzzTweak(f *testing.F) {
	f.Add(fullTweak)
	f.Add("d20.remove = true\n[d100]\nhit_die = 'd4'\nabilities.strength.name = 'Might'\nexample.character.name = 3")
	files := tweaked()
	f.Fuzz(func(t *testing.T, text string) {
		files.Tweaks = []File{{"tweak.toml", []byte(text)}}
		c, err := Compile(Disk{}, files)
		if err != nil {
			checkExplained(t, err)
			return
		}
		for _, deck := range c.Decks {
			if cards, err := deck.Deal(); err != nil || len(cards) == 0 {
				t.Fatalf("the deck %s deals %v, %v", deck.ID, cards, err)
			}
		}
		for _, character := range c.Characters {
			fight(t, c.D100, character)
		}
	})
}

func FuzzCharacter(f *testing.F) {
	f.Add(fullCharacter)
	f.Add("name = 'Odile'\nhit_points = 12\ngear = ['rope']\n[abilities]\nstr = 8\ndex = 3\ncon = 11")
	rules := mustCompile(f)
	f.Fuzz(func(t *testing.T, text string) {
		c := *rules // reading a character adds to its campaign
		character, err := c.ParseCharacter("wren.toml", []byte(text))
		if err != nil {
			checkExplained(t, err)
			return
		}
		fight(t, c.D100, character)
	})
}
