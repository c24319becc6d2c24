package odds_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"overcrit/rules"
	"overcrit/rules/internal/odds"
)

func tweaked(t testing.TB, tweak string) *rules.Campaign {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tweak.toml")
	if err := os.WriteFile(path, []byte(tweak), 0o666); err != nil {
		t.Fatal(err)
	}
	c, err := rules.Load("", path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func balanceOf(t testing.TB, c *rules.Campaign, assume rules.Assumptions) rules.Balance {
	t.Helper()
	balance, err := rules.BalanceOf(c, assume)
	if err != nil {
		t.Fatal(err)
	}
	return balance
}

func figures(t *testing.T, tweak string) []odds.Headline {
	t.Helper()
	return odds.Headlines(balanceOf(t, tweaked(t, tweak), rules.UsualAssumptions()).D20, nil)
}

// agree allows only for the rounding of the brute force's floats.
func agree(t *testing.T, what string, got interface{ Float() float64 }, want float64) {
	t.Helper()
	if !(math.Abs(got.Float()-want) <= 1e-9*math.Abs(want)+1e-12) {
		t.Errorf("%s is %v, but brute force gives %v", what, got.Float(), want)
	}
}

func TestUnderIncludesEqualMovesQualityBreakingAndTheFlailOnly(t *testing.T) {
	before, after := figures(t, ""), figures(t, "d20.under_includes_equal = true")
	moves := map[string]bool{".notch": true, ".breaks": true, ".backswing": true}
	seen := map[string]bool{}
	for i, figure := range before {
		if seen[figure.Key] || after[i].Key != figure.Key {
			t.Errorf("the key %q is repeated, or became %q", figure.Key, after[i].Key)
		}
		seen[figure.Key] = true
		if moved := figure.Value != after[i].Value; moved != moves[filepath.Ext(figure.Key)] {
			t.Errorf("%s went from %s to %s", figure.Key, figure.Value, after[i].Value)
		}
	}
	if !seen["d20.quality.masterwork.breaks"] || !seen["d20.armour.heavy.backswing"] {
		t.Errorf("figures are missing from %v", before)
	}
}

func TestNewEntriesMoveNoOtherFigure(t *testing.T) {
	after := figures(t, `[d20]
		sizes = { huge = { name = "Huge", die = "d12" }, vast = { name = "Vast", die = "d20" } }
		armour.hide = { name = "Hide", ac = 13 }`)
	for _, figure := range figures(t, "") {
		if !slices.Contains(after, figure) {
			t.Errorf("%v has moved", figure)
		}
	}
}

const largestDice = `
d20.attack_die = "d1000"
d20.natural_20.two-overcrits.range = "20-1000"
d20.natural_1.again.range = "20-1000"
d20.sizes.medium.die = "d1000"
d20.types.stabby.damage_rolls = 10
d100.damage_die = "d1000"
d100.creatures.guard.hp = 10000
d100.creatures.ogre.hp = 300
`

func BenchmarkAtTheLimits(b *testing.B) {
	c := tweaked(b, largestDice)
	b.Run("balance", func(b *testing.B) {
		for b.Loop() {
			balanceOf(b, c, rules.UsualAssumptions())
		}
	})
	for _, whom := range []string{"guard", "ogre"} {
		attacker, _ := c.Fighter("orc")
		defender, _ := c.Fighter(whom)
		b.Run(whom, func(b *testing.B) {
			for b.Loop() {
				rules.OddsOfAttack(c.D100, rules.Attack{Attacker: attacker, Defender: defender})
			}
		})
	}
}
