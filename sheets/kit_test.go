package sheets_test

import (
	"maps"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/sheet/sheettest"
)

// everyPage lays out each kind of document but the character sheet, under a tweak.
func everyPage(t *testing.T, tweak string) (pages []*layout.Page) {
	t.Helper()
	c := sheettest.Rules(t, tweak)
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	add := func(doc *layout.Document, err error) {
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, doc.Pages...)
	}
	for _, h := range c.Handouts {
		add(press.Handout(h))
	}
	for _, d := range c.Decks {
		add(press.Deck(d))
	}
	add(press.GearCards())
	add(press.Calibration())
	add(press.BalanceReport())
	add(press.Roster(c.Characters))
	add(press.Slip(rules.Changes{}))
	return pages
}

func TestRenamedTablesAreRenamedOnEveryPage(t *testing.T) {
	pages := everyPage(t, "[tables]\novercrit.title = 'Mighty Blow'\ncritical-fail.title = 'Blunder'\ndeath-crit.title = 'Doom'")
	text := layouttest.Text(pages...)
	for phrase, want := range map[string]bool{
		"Overcrit": false, "Critical Fail": false, "Death Crit": false, "{{": false, "an Mighty": false,
		"2 Mighty Blows": true, "1 Blunder": true,
	} {
		if strings.Contains(text, phrase) != want {
			t.Errorf("%q printed is %v", phrase, !want)
		}
	}
}

// lines returns the letters at each height on a page, but for its code.
func lines(page *layout.Page) map[int]string {
	byHeight := map[int]string{}
	for _, run := range layouttest.Runs(&page.Frame) {
		if run.Text != page.Code {
			byHeight[int(run.Box.Y)] += strings.ReplaceAll(run.Text, " ", "")
		}
	}
	return byHeight
}

func TestEveryDocumentSavesInkWithTheSameLines(t *testing.T) {
	saving := everyPage(t, "theme.ink_saver = true")
	for i, page := range everyPage(t, "") {
		if !maps.Equal(lines(page), lines(saving[i])) {
			t.Errorf("page %d is set differently: %.60s", i+1, layouttest.Text(page))
		}
		for _, run := range layouttest.Runs(&saving[i].Frame) {
			if run.Colour != layout.RGB(0) {
				t.Errorf("page %d: %q is not black", i+1, run.Text)
			}
		}
	}
}
