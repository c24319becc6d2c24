package workbench

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"overcrit/cmd/internal/store"
	"overcrit/cmd/internal/workbench/pagetest"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// takePlayers answers the conflict whose heading has some words.
func takePlayers(p pagetest.Tab, about string) {
	p.Helper()
	p.Shows("dialog .choice", about)
	p.Read(`all("dialog .choice").find(c => c.ariaLabel.includes(%s)).querySelectorAll("input")[1].click()`, about)
}

func TestConflictsAreSettledOneByOneInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	p.Click("PDF")
	sheet := filledIn(t, p.Downloaded("sheet-wren.pdf"), map[string]string{
		"wisdom": "9", "class": "Pilot", "notes": "Owes Bram\nten crowns", "strength": "900", "dexterity": "18",
		"weapon_3": "Laser\npistol",
	})
	p.Type("Wisdom", "17")
	p.Type("Class", "Smuggler")
	s.saves(p, wren, `class = "Smuggler"`)
	p.Until(settled)

	p.Drop("main", "wren.pdf", sheet)
	p.Shows("dialog", "Wisdom: yours stays, because both of you changed it")
	p.Shows("dialog", "Owes Bram\nten crowns")
	p.Shows("dialog", "Strength: yours stays, because Strength has no score")
	p.Until(`all("dialog .choice").length == 2 && !/[_\\]/.test(text("dialog"))`)
	takePlayers(p, "Wisdom")
	p.Click("Accept")
	s.saves(p, wren, "wisdom = 9")
	s.holds(wren, `class = "Smuggler"`)

	t.Log("one that was left is reached again, without the file")
	p.Click("Conflicts")
	takePlayers(p, "Class")
	p.Click("Accept")
	s.saves(p, wren, `class = "Pilot"`)
	p.Click("Undo this")
	s.saves(p, wren, `class = "Smuggler"`)
}

func TestSeveralSheetsAreTakenAtOnceInChromium(t *testing.T) {
	other := newCampaign(t)
	other.write("characters/other.toml", other.read("sample-character-d20.toml"))
	other.serve()
	sheets := map[string][]byte{}
	for _, doc := range other.bench.shelf.documents {
		if doc.Character != "" {
			answer, _ := other.post("download", request{Name: doc.File})
			typed := map[string]string{"player": "Al", "cp": "99"}
			sheets[filepath.Base(doc.Character)+".pdf"] = filledIn(t, answer.Download.Data, typed)
		}
	}
	s := newCampaign(t)
	s.write("overcrit.toml", "systems = [\"d100\"]\n")
	p := s.open()
	p.DropAll("main", sheets)
	p.Shows("dialog", "is new, and will join the party")
	p.Click("Accept")
	p.Shows("dialog", "This sheet will change Wren")
	p.Shows("dialog", `CP: the sheet says "99"`)
	p.Click("Accept")
	s.saves(p, wren, `player = "Al"`)
	p.Shows("#notice", "is a d20 character, and gets no sheet")
	p.Shows("#notice", "Took Wren's sheet")
}

func TestRedoInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	p.Click("Redo")
	p.Shows("#notice", "There is nothing to redo")
	p.Type("Class", "Smuggler")
	s.saves(p, wren, "Smuggler")
	for _, redo := range []func(){
		func() { p.Click("Redo") },
		func() { p.Do(chromedp.KeyEvent("y", chromedp.KeyModifiers(chromedp.ModifierCtrl))) },
		func() { p.Do(chromedp.KeyEvent("Z", chromedp.KeyModifiers(chromedp.ModifierCtrl))) },
	} {
		p.Until(`named("Class").value == "Smuggler" && ` + settled)
		p.Click("Undo")
		p.Shows("#notice", "Undone")
		redo()
		p.Shows("#notice", "Redone: change Class of Wren.")
		s.holds(wren, "Smuggler")
	}
}

func TestANoticeUndoesItsOwnStepAndNoOther(t *testing.T) {
	s := newCampaign(t).serve()
	loot := request{File: rules.File{Name: "loot.csv", Data: []byte("d2,Find\n1,A\n2,B\n")}}
	added, _ := s.post("add-file", loot)
	if again, _ := s.post("add-file", loot); added.Step == 0 || again.Step != 0 {
		t.Errorf("a file is step %d, and the same again, which changes nothing, is step %d", added.Step, again.Step)
	}
	later := kit.File{Path: filepath.Join(s.dir, "characters", "later.toml"), Data: []byte(s.read(wren))}
	_, err := store.Store{Dir: s.dir}.Do("a command", store.Putting(later))
	must(t, err)
	s.post("undo", request{Step: added.Step})
	if s.holds("characters/later.toml", "Wren"); s.read("tables/loot.csv") != "" {
		t.Error("the file is still there")
	}
}

func TestAGameIsSharedAsOneFileInChromium(t *testing.T) {
	s := newCampaign(t)
	s.write("overcrit.toml", "title = 'Salt Road'\n"+
		"[tables.plot]\ntitle = 'Plot'\naudience = 'gm'\ndie = 'd2'\nrows = { 1 = 'A', 2 = 'B' }\n")
	p := s.open()
	p.Go("print", "Print")
	p.Click("Save the game as one file")
	p.Shows("dialog", `The table "Plot"`)
	p.Click("Save it")
	pack := p.Downloaded("salt-road.zip")
	p.Shows("dialog", "Another GM drops it")
	p.Click("Close")

	t.Log("on an open campaign it asks first, under any name")
	p.Drop("main", "from-a-chat", pack)
	p.Shows("dialog", "This is a whole game, “Salt Road”")
	p.Click("Open it")
	p.Shows("dialog", "Unpacked")
	p.Click("Close")
	p.Shows(".empty", "Nobody is in the party yet")
	s.holds("../salt-road/overcrit.toml", "Plot")

	t.Log("on the first screen it opens, and nothing else does")
	p.Read(`location.hash = "start"`)
	p.Until(`named("Choose its file…")`)
	p.Drop("main", "loot.csv", []byte("a,b\n"))
	p.Shows("#notice", "Start or open a campaign")
	p.Drop("main", "cut.zip", pack[:100])
	p.Shows("#notice", "This is not a pack")
	p.Drop("main", "salt-road.zip", pack)
	p.Shows("dialog", "The GM's own entries are inside")
	s.holds("../salt-road-2/overcrit.toml", "Plot")
}

func TestANamesakeIsAskedAboutInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	const name, stem = "Untitled spreadsheet - Sheet1.csv", "tables/untitled-spreadsheet-sheet1"
	p.Drop("main", name, []byte("Item,Stock,Odds\nRope,2,1\nOil,1,3\n"))
	p.Shows("#notice", "The players get")
	p.Drop("main", name, []byte("d2,Omen\n1,Crows\n2,Owls\n"))
	p.Until(`named("Keep both")?.checked`)
	p.Click("Add it")
	s.saves(p, stem+"-2.csv", "Crows")
	p.Until(`!$("dialog[open]")`)

	t.Log("its letters are asked about first")
	p.Drop("main", name, []byte("d2,Omen\n1,Kr\xe4hen\n2,Owls\n"))
	p.Click("Add it")
	p.Click("Replace " + stem + "-2.csv")
	p.Click("Add it")
	s.saves(p, stem+"-2.csv", "Krähen")
	s.holds(stem+".csv", "Rope")
	p.Until(`!$("dialog[open]")`)

	t.Log("one with a gap is asked about too")
	p.Drop("main", name, []byte("d4,Omen\n1-2,Bats\n4,Owls\n"))
	p.Until(`named("Keep both")?.checked`)
	p.Click("Add it")
	p.Shows("#notice", "Mend what is marked")
	s.holds(stem+".csv", "Rope")
	p.Click("Undo this")
	p.Shows("#notice", "Undone")

	t.Log("how it is read and dealt is on its form")
	p.Read(`location.hash = %s`, stem)
	p.Until(`named("Item, row 1")`)
	p.Click("Make a deck")
	p.Click("Its deck: how many cards, their size and backs")
	p.Read(`all("button.fold[aria-expanded=false]").forEach(fold => fold.click())`)
	p.Type("Copies from", "Stock")
	s.saves(p, "overcrit.toml", `copies = "Stock"`)
	p.Choose("A row too long", "Goes on its back")
	s.saves(p, "overcrit.toml", `long = "back"`)
	p.Until(`named("Encoding") && named("Odds from")`)
	isSaved(p)
}
