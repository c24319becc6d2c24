package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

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
	job, texts := sides(t, Order{Players: 2}, func(*rules.Campaign) {})
	codes := map[string][]string{}
	for _, doc := range builtinKit(t).Everything() {
		codes[doc.File] = pageCodes(pagesOf(t, doc))
	}
	var want []string
	for file := range strings.FieldsSeq(`handout-combat handout-d100 sheet-sebastiano handout-combat handout-d100 sheet-blank
		handout-tables gear-cards handout-gm-d20 handout-gm-d100 party`) {
		if want = append(want, codes[file+".pdf"]...); len(want)%2 == 1 {
			want = append(want, "blank")
		}
	}
	if got := pageCodes(job.doc.Pages); !slices.Equal(got, want) {
		t.Fatalf("the job has the pages\n%v, not\n%v", got, want)
	}
	for i, text := range texts {
		if blank := want[i] == "blank"; blank != (text == "") || !blank && !strings.Contains(text, want[i]) {
			t.Errorf("page %d has the code %s, and holds %.60q", i+1, want[i], text)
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
	back := job.doc.Pages[slices.Index(pageCodes(job.doc.Pages), job.papers["handout-d100.pdf"].Pages[1])]
	if job.doc.Duplex != layout.FlipShortEdge || len(back.Children) != 1 || back.Children[0].Turns != 2 {
		t.Error("the back of the d100 handout is not turned for a short-edge flip")
	}
	if advice := builtinKit(t).Campaign.Words.Say("cards.print_short_edge"); !strings.Contains(texts[len(texts)-2], advice) {
		t.Errorf("the deck is not set for that flip: %.300q", texts[len(texts)-2])
	}
}

func TestATableThatCardsPointToIsPrintedAgainOnlyWhenItChanges(t *testing.T) {
	disk := fstest.MapFS{}
	printWith := func(gem string, order Order) (Comparison, PrintJob) {
		disk[rules.SettingsFile] = &fstest.MapFile{Data: fmt.Appendf(nil, `format = 1
tables.loot = { die = "d2", rows = { 1 = "A bell.", 2 = { text = "A gem.", table = "gems" } } }
tables.gems = { die = "d2", rows = { 1 = "Jet.", 2 = %q } }
decks.loot.draw = "each"`, gem)}
		k, draft := kitFrom(t, disk, "."), &Draft{FS: disk}
		record, compared := must(ReadRecord(disk, "record"))(t), Comparison{}
		if !record.Empty() {
			compared = must(k.Compare(t.Context(), must(k.LastPrinted(record))(t)))(t)
		}
		job := must(k.Print(t.Context(), order, record, Target{}, draft))(t)
		for _, file := range draft.Files {
			disk[file.Path] = &fstest.MapFile{Data: file.Data}
		}
		return compared, job
	}
	tables := Part{File: "deck-loot.pdf", Sheets: 1, Copies: 1, Tables: true}
	if _, job := printWith("Opal.", Order{Players: 1, Decks: true}); !slices.Contains(job.Parts, tables) {
		t.Errorf("the first job has %+v", job.Parts)
	}
	again := Order{Players: 1, Decks: true, OnlyChanged: true}
	compared, job := printWith("Pearl.", again)
	if len(compared.Reprint) != 1 || !slices.Equal(compared.Reprint[0].Pages, []int{3}) || !slices.Equal(job.Parts, []Part{tables}) {
		t.Errorf("after a change, %+v is out of date, and the job has %+v", compared.Reprint, job.Parts)
	}
	if compared, job = printWith("Pearl.", again); len(compared.Reprint)+len(job.Parts) > 0 {
		t.Errorf("with no change, %+v is out of date, and the job has %+v", compared.Reprint, job.Parts)
	}
}

func TestAJobForTooFewOrTooManyPlayersIsRefused(t *testing.T) {
	for _, players := range []int{-1, 0, MaxPlayers + 1} {
		draft := &Draft{FS: fstest.MapFS{}}
		if _, err := builtinKit(t).Print(t.Context(), Order{Players: players}, new(Record), Target{}, draft); err == nil || draft.Files != nil {
			t.Errorf("a job for %d players put %d files", players, len(draft.Files))
		}
	}
}
