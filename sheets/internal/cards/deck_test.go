package cards

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

func TestBuiltInTablesFitEveryNamedSize(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		l := tweaked(t, fmt.Sprintf("paper = %q", paper))
		for _, table := range l.Campaign.Tables {
			for _, size := range []string{"poker", "bridge", "tarot", "mini"} {
				for _, page := range must(Deck(l, deckOf(t, l, table.ID, "draw=each", "size="+size)))(t).Pages {
					if err := layouttest.Check(page, l.Margin); err != nil {
						t.Errorf("%s at %s on %s: %v", table.ID, size, paper, err)
					}
					if text := layouttest.Text(page); !strings.Contains(text, page.Code) || !strings.Contains(text, l.Imprint("d20")) {
						t.Errorf("a page of %s at %s on %s lacks its code or system", table.ID, size, paper)
					}
				}
			}
		}
	}
}

func TestEditingARowChangesOnlyThePagesAndCardsThatHoldIt(t *testing.T) {
	before, after := tweaked(t, oneRow("One thing.")), tweaked(t, oneRow(strings.Repeat("Quite another thing. ", 15)))
	old, edited := deckOf(t, before, "overcrit", "cards=100"), deckOf(t, after, "overcrit", "cards=100")
	oldPages := must(Deck(before, old))(t).Pages
	for i, page := range must(Deck(after, edited))(t).Pages {
		if changed := page.Code != oldPages[i].Code; changed != strings.Contains(layouttest.Text(page), "Edited") {
			t.Errorf("page %d: changed is %v", i+1, changed)
		}
	}
	oldCodes, codes := dealerOf(t, before, old).Codes(), dealerOf(t, after, edited).Codes()
	for i, row := range must(edited.Deal())(t) {
		if changed := codes[i] != oldCodes[i]; changed != (row == 0) {
			t.Errorf("card %d, of row %d: changed is %v", i+1, row, changed)
		}
	}
}

func TestEachCardShrinksOnItsOwnAndNeverBelowTheFloor(t *testing.T) {
	sizes := func(words int) (own, neighbour float64) {
		l := tweaked(t, oneRow(strings.Repeat("zzz ", words)))
		for _, run := range layouttest.Runs(&must(Deck(l, deckOf(t, l, "overcrit", "draw=each")))(t).Pages[0].Frame) {
			if strings.Contains(run.Text, "zzz") {
				own = run.Size
			} else if run.Text == l.Campaign.Tables[0].Rows[1].Title {
				neighbour = run.Size
			}
		}
		return own, neighbour
	}
	short, beside := sizes(5)
	long, stillBeside := sizes(170)
	if long >= short || long < 7.5 || beside == 0 || beside != stillBeside {
		t.Errorf("text went from %g to %g pt, and the next card's title from %g to %g", short, long, beside, stillBeside)
	}
}

func TestARowThatIsNotDrawnStillFailsAtItsLine(t *testing.T) {
	for text, want := range map[string]string{strings.Repeat("word ", 400): "cut about", "Boom ᚠ": "U+16A0"} {
		l := tweaked(t, oneRow(text))
		d := deckOf(t, l, "overcrit", "cards=1", "long=refuse")
		for must(d.Deal())(t)[0] == 0 {
			d.Seed++
		}
		_, err := Deck(l, d)
		problems, _ := errors.AsType[rules.Problems](err)
		if len(problems) != 1 || problems[0].File != "tweak.toml" || problems[0].Line != 2 || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q at tweak.toml:2, got %v", want, err)
		}
	}
}

func TestCuttingWhatTheHintSaysMakesACardFit(t *testing.T) {
	const words = 300
	l := tweaked(t, oneRow(strings.Repeat("word ", words)))
	_, err := Deck(l, deckOf(t, l, "overcrit", "long=refuse"))
	problems, _ := errors.AsType[rules.Problems](err)
	var cut int
	must(fmt.Sscanf(problems[0].Hint, "cut about %d words", &cut))(t)
	l = tweaked(t, oneRow(strings.Repeat("word ", words-cut)))
	must(Deck(l, deckOf(t, l, "overcrit", "long=refuse")))(t)
}

func TestTheSmallestCardHoldsAFewWords(t *testing.T) {
	l := tweaked(t, "[tables.t.rows]\n1 = { title = \"Fizzle\", text = \"Nothing at all happens.\" }")
	must(Deck(l, deckOf(t, l, "t", "size=25x25")))(t)
}

func TestTheNoteOfWhatIsLackingShortensToFitItsMargin(t *testing.T) {
	l := tweaked(t, `paper = "letter"`)
	for cards, want := range map[string]func([]rules.Row) string{
		"100": func([]rules.Row) string { return l.Words.Say("cards.lacks_nothing") },
		"75":  func(lacking []rules.Row) string { return lacking[0].Title },
		"30": func(lacking []rules.Row) string {
			die := rules.Dice{Count: 1, Sides: 100}
			return lacking[0].Faces.Printed(die) + ", " + lacking[1].Faces.Printed(die)
		},
		"1": func(lacking []rules.Row) string { return l.Words.Count("cards.lacks_count", len(lacking)) },
	} {
		d := deckOf(t, l, "overcrit", "cards="+cards)
		note := want(d.Lacks(must(d.Deal())(t)))
		if text := layouttest.Text(must(Deck(l, d))(t).Pages[0]); !strings.Contains(squeezed(text), squeezed(note)) {
			t.Errorf("with %s cards, the first page lacks %q", cards, note)
		}
	}
}

func TestSomeCardsKeepTheirFacesAndNumbers(t *testing.T) {
	l := tweaked(t, "")
	d, chosen := deckOf(t, l, "overcrit"), []int{3, 20, 53}
	dealer := dealerOf(t, l, d)
	doc, codes := must(dealer.Some(dealer.Rows, chosen))(t), dealerOf(t, l, d).Codes()
	faces, _ := printed(doc.Pages[0], d)
	if len(doc.Pages) != 2 || len(faces) != len(chosen) {
		t.Fatalf("%d faces on %d pages", len(faces), len(doc.Pages))
	}
	for i, face := range faces {
		if !strings.HasPrefix(codes[chosen[i]], new(digests).abridge(face.Frame).Fingerprint()[:16]) {
			t.Errorf("card %d reads %q", chosen[i]+1, textOf(face.Frame))
		}
	}
	for _, indexes := range [][]int{nil, {-1}, {54}} {
		if _, err := dealer.Some(dealer.Rows, indexes); err == nil {
			t.Errorf("%v is accepted", indexes)
		}
	}
}

func TestSingleCardsHaveATrimBoxAndBleed(t *testing.T) {
	l := tweaked(t, "")
	for bleed, want := range map[string]float64{"0": 9, "2": 2 * layout.MM} {
		doc := must(Deck(l, deckOf(t, l, "overcrit", "single=true", "cards=2", "bleed="+bleed)))(t)
		page := doc.Pages[3]
		if text := textOf(&page.Frame); !strings.Contains(text, l.Campaign.SystemName("d20")) {
			t.Errorf("a back says only %q", text)
		}
		if math.Abs(page.Trim.X-want)+math.Abs(page.Trim.W-180)+math.Abs(page.H-252-2*want) > 0.001 {
			t.Errorf("with a bleed of %s, a %.1f page is trimmed to %.1f", bleed, page.Size, page.Trim)
		}
	}
}

func gearPages(t *testing.T, l *look.Look) []*layout.Page {
	t.Helper()
	doc, _, err := Gear(l, l.Campaign.Cards)
	if err != nil {
		t.Fatal(err)
	}
	return doc.Pages
}

func TestGearCardsFollowTheRules(t *testing.T) {
	l := tweaked(t, "[d20.sizes.huge]\nname = \"Huge\"\ndie = \"d12\"")
	text, w, d20 := layouttest.Text(gearPages(t, l)[0]), l.Words, l.Campaign.D20
	wanted := []string{
		"Huge d12", w.Say("gear.quality"),
		w.Say("gear.shield") + " " + w.Say("gear.shield_bonus", "melee", rules.Signed(d20.ShieldMelee), "missiles", rules.Signed(d20.ShieldMissiles)),
	}
	for _, armour := range d20.Armour {
		wanted = append(wanted, armour.Name+" "+w.Say("gear.ac", "ac", rules.Figure(armour.AC)))
	}
	for _, want := range append(wanted, d20.TypeNames...) {
		if !strings.Contains(text, want) {
			t.Errorf("the gear cards lack %q", want)
		}
	}
	if strings.Contains(text, "Spare") {
		t.Error("spare Notches belong to the character, yet are on a gear card")
	}
}

func TestGearCardsPrintAtAnyCardSize(t *testing.T) {
	for _, size := range []string{"poker", "bridge", "tarot", "mini", "25x25", "120x70", "180x250"} {
		l := tweaked(t, fmt.Sprintf("[cards]\nsize = %q", size))
		pages := gearPages(t, l)
		for _, page := range pages {
			if err := layouttest.Check(page, l.Margin); err != nil {
				t.Errorf("%s: %v", size, err)
			}
		}
		if text := layouttest.Text(pages...); !strings.Contains(text, l.Words.Say("gear.weapon")) || !strings.Contains(text, l.Words.Say("gear.armour")) {
			t.Errorf("%s: a kind of card is missing", size)
		}
	}
}

func TestTheRulerHasAMarkAtEachOfFiftyMillimetres(t *testing.T) {
	marksAt := map[float64][]float64{} // by the height at which they start
	for _, line := range straightLines(must(Calibration(tweaked(t, "")))(t).Pages[0]) {
		if line[0].X == line[1].X {
			marksAt[line[0].Y] = append(marksAt[line[0].Y], line[0].X/72*25.4)
		}
	}
	marks := slices.MaxFunc(slices.Collect(maps.Values(marksAt)), func(a, b []float64) int { return len(a) - len(b) })
	if slices.Sort(marks); len(marks) != 51 {
		t.Fatalf("the ruler has %d marks", len(marks))
	}
	for mm, at := range marks {
		if math.Abs(at-marks[0]-float64(mm)) > 0.001 {
			t.Errorf("mark %d is at %g mm", mm, at-marks[0])
		}
	}
}

func BenchmarkDeck(b *testing.B) {
	l := tweaked(b, "")
	for _, cards := range []string{"54", "540", "5400"} {
		d := deckOf(b, l, "overcrit", "cards="+cards)
		b.Run(cards, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(Deck(l, d))(b)
			}
		})
	}
}
