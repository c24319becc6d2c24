package sheets_test

import (
	"slices"
	"strings"
	"testing"

	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
)

func TestAProgramCanReprintOneCardAndAskForABlankSheet(t *testing.T) {
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	deck := c.Decks[0]
	dealt, _ := deck.Deal()
	row := &deck.Table.Rows[dealt[2]]
	before, err := press.CardCodes(deck)
	if err != nil || len(before) != len(dealt) {
		t.Fatalf("%d cards have %d codes, with %v", len(dealt), len(before), err)
	}
	row.Title = "Retitled"
	after, _ := press.CardCodes(deck)
	for i := range dealt {
		if changed := before[i] != after[i]; changed != (dealt[i] == dealt[2]) {
			t.Errorf("card %d went from %s to %s", i+1, before[i], after[i])
		}
	}
	one, err := press.SomeCards(deck, []int{2})
	if err != nil || len(one.Pages) != 2 || !strings.Contains(layouttest.Text(one.Pages[0]), row.Title) {
		t.Errorf("the third card is not alone on a sheet, with %v", err)
	}
	blank, err := press.BlankSheet()
	if err != nil || slices.ContainsFunc(c.Characters, func(one *rules.Character) bool { return strings.Contains(layouttest.Text(blank.Pages...), one.Name) }) {
		t.Errorf("the blank sheet names a character, or fails with %v", err)
	}
}
