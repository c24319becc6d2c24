package kit

import (
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/layout/pdf"
	"overcrit/rules"
)

// sides prepares a job of the built-in kit, and returns the text of each page.
func sides(t *testing.T, order Order, adjust func(*rules.Campaign)) (*pile, []string) {
	t.Helper()
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	adjust(c)
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	job, err := k.gatherPile(t.Context(), order, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := pdf.Write(job.doc); err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, page := range job.doc.Pages {
		texts = append(texts, layouttest.Text(page))
	}
	return job, texts
}

func TestNoSheetOfPaperJoinsTwoDocuments(t *testing.T) {
	_, texts := sides(t, Order{Players: 2}, func(*rules.Campaign) {})
	handouts := []string{"Who goes first", "", "Make a character", "Arms and Armour"}
	want := slices.Concat(handouts, []string{"Light two-handed sword", ""}, handouts, []string{"Where you are hit", "", "Rung Like Brass", "Meant That", "Haircut", ""},
		[]string{"Notches", "Weapon", "Running foes", "", "Damage chart", "", "The party", ""})
	if len(texts) != len(want) {
		t.Fatalf("the job has %d pages, not %d", len(texts), len(want))
	}
	for i, text := range texts {
		if !strings.Contains(text, want[i]) || (text == "") != (want[i] == "") {
			t.Errorf("page %d should hold %q, and holds %.60q", i+1, want[i], text)
		}
	}
}

func TestCardsWithoutBacksGetASheetEach(t *testing.T) {
	_, texts := sides(t, Order{Players: 1, Decks: true, NoGM: true}, func(c *rules.Campaign) { c.Decks[1].Backs = "none" })
	for i, text := range texts[len(texts)-12:] {
		if (text == "") != (i%2 == 1) {
			t.Errorf("side %d of the last deck holds %.40q", i+1, text)
		}
	}
}

func TestShortEdgePrinterGetsEveryBackTurned(t *testing.T) {
	job, texts := sides(t, Order{Players: 1, Decks: true, NoGM: true}, func(c *rules.Campaign) { c.Cards.Backs = "short-edge" })
	back := job.doc.Pages[slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, "Arms and Armour") })]
	if job.doc.Duplex != layout.FlipShortEdge || len(back.Children) != 1 || back.Children[0].Turns != 2 {
		t.Error("the back of the d100 handout is not turned for a short-edge flip")
	}
	if !strings.Contains(texts[len(texts)-2], "short edge") {
		t.Errorf("the deck is not set for that flip: %.300q", texts[len(texts)-2])
	}
}
