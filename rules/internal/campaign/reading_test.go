package campaign

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestAReferencePrintsTheSameInAnyOrder(t *testing.T) {
	const citing = "tables.a = { die = 'd2', rows.1-2 = '{{tables.b.die}}, {{cards.bleed}}, {{decks.b.title}}' }\n"
	const cited = "tables.b = { die = '1D6+1', title = 'Bees', rows.2-7 = 'x' }\ncards.bleed = '3 mm'\ndecks.b = {}\n"
	for _, tweak := range []string{citing + cited, cited + citing} {
		deck, _ := mustCompile(t, tweak).Deck("a")
		if got := deck.Table.Rows[0].Text.String(); strings.ReplaceAll(got, "\u00a0", " ") != "d6 + 1, 3, Bees" {
			t.Errorf("%s prints %q", tweak, got)
		}
	}
}

func TestDirectivesAreOrdinaryKeysAmongValues(t *testing.T) {
	c := mustCompile(t, "[values]\nafter = 3\nremove = 2\ngone = 1\n[tables.a]\ndie = 'd2'\nrows.1-2 = '{{values.after}} {{values.remove}}'", "values.gone.remove = true")
	deck, _ := c.Deck("a")
	if got := deck.Table.Rows[0].Text.String(); got != "3 2" || Tree(c).Child("values").Child("gone") != nil {
		t.Errorf("got %q, and the values %v", got, Tree(c).Child("values").Keys())
	}
}

func TestEntriesThatDifferByASignAreBothKept(t *testing.T) {
	c := mustCompile(t, `[d100.weapons]
"Sword +1" = { weight = 4, damage = 1 }
"Sword -1" = { weight = 4, damage = -1 }
"Sword 1" = { weight = 4 }
"Axe -1" = { weight = 4 }`, "d100.weapons.axe-1.damage = -2")
	al, err := c.ParseCharacter("al.toml", []byte(`name = "Al"
hit_points = 9
abilities = { str = 12, dex = 12, con = 12 }
weapons = ["Sword +1", "Sword -1", "Sword 1", "axe-1"]`))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, w := range al.Weapons {
		got = append(got, fmt.Sprint(w.ID, " ", w.Damage))
	}
	if want := "[sword-1 1 sword-minus-1 -1 sword-1-unsigned 0 axe-1 -2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v; want %s", got, want)
	}
}

func TestAKeyGivenTwiceIsAnErrorAtTheSecond(t *testing.T) {
	for _, lines := range []string{"a.b = 3\na = false", "a = []\na = [2]", "a = [1]\na = [2]", "a = [1]\na = 2", "a.b.c = 1\na.b = 2"} {
		if _, err := Compile(os.DirFS("../../data"), tweaked("[values]\n"+lines)); err == nil || !strings.HasPrefix(err.Error(), "tweak.toml:3") || !strings.Contains(err.Error(), "given twice") {
			t.Errorf("%q gives %v", lines, err)
		}
	}
}

func TestANumberOfCardsIsNeverAPercentage(t *testing.T) {
	deck := mustCompile(t).Cards
	if err := deck.Set("cards", "50%"); err == nil || deck.Cards != defaultCards {
		t.Errorf("got %d cards, %v", deck.Cards, err)
	}
}
