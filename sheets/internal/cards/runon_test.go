package cards

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

func TestALongRowKeepsEveryWordInOrderInsideItsCards(t *testing.T) {
	builtin := *must(rules.LoadRules(""))(t)
	rapid.Check(t, func(t *rapid.T) {
		c := builtin
		d, row := c.Cards, rules.Row{Title: "Mire", Text: make(rules.Text, rapid.IntRange(1, 6).Draw(t, "paragraphs"))}
		d.Table = &rules.Table{}
		if err := d.Set("size", rapid.SampledFrom([]string{"poker", "mini", "tarot", "90x50"}).Draw(t, "size")); err != nil {
			t.Fatal(err)
		}
		var want string
		for i := range row.Text {
			for span := range rapid.IntRange(1, 3).Draw(t, "spans") {
				words := anyWords(t, 1, 60) + rapid.SampledFrom([]string{"", " ", ". ", "\n"}).Draw(t, "end")
				row.Text[i].Spans, want = append(row.Text[i].Spans, rules.Span{Text: words, Bold: span == 1}), want+words
			}
		}
		g := newDesigner(must(look.New(&c))(t), d)
		sides, got := g.runOn(row), ""
		for i, side := range sides {
			heading := "Mire"
			if len(sides) > 1 {
				heading += fmt.Sprintf("%dof%d", i+1, len(sides))
			}
			words, headed := strings.CutPrefix(squeezed(textOf(side.frame)), heading)
			if got += words; !headed || side.frame.H > g.body.H+0.01 {
				t.Fatalf("side %d is %.1f pt high in %.1f, and reads %q", i+1, side.frame.H, g.body.H, textOf(side.frame))
			}
		}
		if got != squeezed(want) {
			t.Fatalf("the cards read %q, not %q", got, squeezed(want))
		}
	})
}

func BenchmarkLongRows(b *testing.B) {
	row := fmt.Sprintf("{ title = 'Mire', text = '%s' },\n", strings.Repeat("The mud is very deep here. ", 75))
	l := tweaked(b, "tables.t.rows = [\n"+strings.Repeat(row, 100)+"]")
	d := deckOf(b, l, "t")
	for b.Loop() {
		must(Deck(l, d))(b)
	}
}

func TestWhereTheRestOfALongRowGoes(t *testing.T) {
	l := tweaked(t, fmt.Sprintf("[tables.t]\ndie = 'd2'\nrows = [{ title = 'Mire', text = '%s' }, { title = 'Hush' }]",
		strings.Repeat("The mud is deep. ", 70)))
	for options, want := range map[string][]string{
		"draw=each":           {"Mire1of2 1/3", "Mire2of2 2/3", "Hush 3/3"},
		"draw=each long=back": {"Mire1of2 1/2 behind it Mire2of2", "Hush 2/2"},
		"cards=4":             {"Mire1of2 /4", "Mire1of2 /4", "Hush /4", "Hush /4", "Mire2of2 keepaside"},
	} {
		dealer := dealerOf(t, l, deckOf(t, l, "t", strings.Fields(options)...))
		says := func(side *layout.Frame, words string) bool {
			text := squeezed(textOf(side))
			return !slices.ContainsFunc(strings.Fields(words), func(word string) bool { return !strings.Contains(text, word) })
		}
		for i, part := range dealer.Parts(dealer.Rows) {
			c := dealer.card(dealer.Rows, i, part)
			found := slices.IndexFunc(want, func(card string) bool {
				face, back, ownBack := strings.Cut(card, " behind it ")
				return says(c.face, face) && says(c.back, back) && ownBack == (c.back != dealer.back)
			})
			if found < 0 {
				t.Fatalf("%s: card %d reads %q", options, i+1, textOf(c.face))
			}
			want = slices.Delete(want, found, found+1)
		}
		if len(want) > 0 {
			t.Errorf("%s: no card is %q", options, want)
		}
	}
}

func TestACardHasItsOwnBackAndColour(t *testing.T) {
	const table = "[tables.t]\nheader = ['Name', 'Back', 'Colour']\ncard = { back = 2, colour = 3 }\n" +
		"rows = [['Hag', '%s', 'green'], ['Rat', '', '']]"
	l := tweaked(t, fmt.Sprintf(table, "Fears iron."))
	dealer := dealerOf(t, l, deckOf(t, l, "t"))
	hag, rat := dealer.cardsOf(0)[0], dealer.cardsOf(1)[0]
	if strings.Contains(textOf(hag.face), "iron") || !strings.Contains(textOf(hag.back), "iron") || rat.back != dealer.back {
		t.Errorf("the hag's face reads %q, and her back %q", textOf(hag.face), textOf(hag.back))
	}
	for i, want := range []layout.Colour{layout.RGB(0x008000), l.Accent} {
		frame := dealer.cardsOf(i)[0].face.Children[0].Frame
		if got := frame.Shapes[len(frame.Shapes)-1].Stroke; got != want {
			t.Errorf("card %d is framed in %x, not %x", i+1, got, want)
		}
	}
	l = tweaked(t, fmt.Sprintf(table, "Fears salt."))
	if before, now := dealer.Codes(), dealerOf(t, l, deckOf(t, l, "t")).Codes(); before[0] == now[0] || before[1] != now[1] {
		t.Errorf("a change to one back took the codes from %q to %q", before, now)
	}
}
