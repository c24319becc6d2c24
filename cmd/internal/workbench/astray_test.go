package workbench

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/cmd/internal/workbench/pagetest"
	"overcrit/rules/editor"
)

// These tests are of a GM who strays from the straight path.

func TestWhatIsSavedOverCanBeHadBackInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()

	t.Log("an editor saves an older copy, with a change of its own")
	opened := s.read(wren)
	p.Type("Class", "Smuggler")
	p.Type("New weapon", "Mace\n")
	s.saves(p, wren, `"mace"`)
	p.Until(`named("Name of Mace")?.value == "Mace"`)
	s.write(wren, strings.Replace(opened, "wisdom = 14", "wisdom = 8", 1))
	p.Shows(".overwrites", `class = "Smuggler"`)
	p.Shows("#status", "Saved over")
	p.Click("Put mine back")
	for _, text := range []string{`class = "Smuggler"`, `"mace"`, "wisdom = 8"} {
		s.saves(p, wren, text)
	}
	p.Until(`text("#status") == "Saved"`)

	t.Log("typing waits for a file that is broken, or moved away, in mid-word")
	p.Type("Player", "Al")
	s.saves(p, wren, `player = "Al"`)
	p.Until(settled)
	s.edit(wren, "[stance]", "[stance")
	p.Shows(".elsewhere", "Mend characters/wren.toml")
	p.Do(chromedp.KeyEvent("i"))
	p.Shows(".conflicts", "kept until that is mended")
	s.edit(wren, "[stance", "[stance]")
	s.saves(p, wren, `player = "Ali"`)
	p.Until(settled)
	away := filepath.Join(s.dir, "wren.toml")
	must(t, os.Rename(filepath.Join(s.dir, wren), away))
	p.Until(`(await import("/state.js")).state.view.held`)
	p.Do(chromedp.KeyEvent("ce"))
	p.Shows(".conflicts", "its file has gone")
	must(t, os.Rename(away, filepath.Join(s.dir, wren)))
	s.saves(p, wren, `player = "Alice"`)

	t.Log("a notice's Undo takes back its own step, and not what another tab has typed since")
	p.Click("Remove Short sword")
	p.Shows("#notice", "Removed Short sword")
	p.Do(chromedp.KeyEvent(kb.Enter))
	notes := editor.Address{Character: filepath.Join(s.dir, wren), Path: []string{"notes"}}
	s.post("type", request{At: notes, Text: "From the other tab"})
	p.Until(`named("Notes").value == "From the other tab"`)
	p.Click("Undo this")
	s.saves(p, wren, `"Short sword"`)
	s.holds(wren, "From the other tab")
	s.holds(wren, "Dagger")
}

func TestAMistakeIsMendedWhereItShowsInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()

	t.Log("names are read as on a player's sheet")
	p.Type("Armour of Torso", "chain mail")
	p.Click("Remove Torch")
	p.Shows("#notice", "Removed Torch")
	p.Type("New item", "3 torches\n")
	s.saves(p, wren, `torso = "chain"`)
	s.saves(p, wren, "torch = { count = 3 }")
	p.Until(`named("Armour of Torso").value == "Chain" && text("#status") == "Saved"`)

	t.Log("removing what is worn asks, and takes it off")
	p.Go("rules/d100.armour", "Armour, d100")
	p.Click("Remove Padded")
	p.Shows("dialog", "Padded of Wren")
	p.Click("Remove")
	p.Shows("#notice", "Removed Padded")
	isSaved(p)

	t.Log("a typo from an editor is mended on the form")
	s.edit("rules/d100.toml", `hit_die = "d10"`, "hit_die = d8")
	p.Go("rules/d100", "Figures, d100")
	p.Shows(".field .problem", "Type it again here")
	p.Type("Hit die", "d12")
	s.saves(p, "rules/d100.toml", `hit_die = "d12"`)
	isSaved(p)

	t.Log("an overfull page says so in sight, in the form's words, and on every tab")
	s.write("rules/long.toml", "[handouts.long]\npages = 1\nsections.a.text = \""+strings.Repeat("Many words here. ", 1500)+"\"\n")
	p.Shows("#status", "1 mistake")
	p.Click("1 mistake")
	p.Shows(".desk > .elsewhere", "set “Most pages” to ")
	p.Type("Most pages", "0")
	isSaved(p)

	t.Log("a list has no rolls, and a new row or column has its boxes")
	p.Go("tables", "Overcrit")
	p.Click("New table")
	p.Type("Title", "Shop\n")
	p.Click("Paste rows")
	p.Read(`$("dialog textarea").value = %s`, "Item\tPrice\nRope\t5\nOil\t1\n")
	p.Click("Replace the rows")
	p.Until(`named("Price, row 2") && !$(".line > .range")`)
	p.Type("New row", "Tent\n")
	p.Type("New column", "Weight\n")
	p.Type("Weight, row 3", "Heavy")
	p.Prints("Heavy")
	p.Click("Make a page")
	p.Until(`location.hash == "#handouts/shop"`)
	p.Go("tables/shop", "Shop")
	p.Until(`named("Paste rows")`)
	p.Click("Make a page")
	p.Shows("#notice", "It has this page already")

	t.Log("weights are asked in the campaign's unit, and its words have a form")
	p.Go("settings", "Settings")
	p.Choose("Unit of weight", "Kilograms")
	p.Click("Update the rules")
	p.Until(`text("#notice").includes("nothing to take")`)
	p.Go("rules/d100", "Figures, d100")
	p.Until(`named("Base allowance, kg")?.value == 10`)
	p.Type("Base allowance", "12")
	s.saves(p, "rules/d100.toml", `base_allowance = "12 kg"`)
	p.Go("settings/words.sheet", "Character sheets")
	p.Type("words.sheet.notes.title", "Hero’s page")
	p.Prints("Hero’s page")
}

func TestADroppedFileIsKnownByWhatItIsInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 400, 400))))

	t.Log("a player's sheet, under any name and on any tab")
	p.Click("PDF")
	sheet := filledIn(t, p.Downloaded("sheet-wren.pdf"), map[string]string{"dexterity": "18"})
	p.Go("rules/d100", "Figures, d100")
	p.Drop("main", "wren.txt", sheet)
	p.Click("Accept")
	s.saves(p, wren, "dexterity = 18")

	t.Log("a page with one picture, and its other picture later")
	p.DropAll("main", map[string][]byte{
		"Harbour Map.png": picture.Bytes(), "town.md": []byte("# Town\n\n![](img/Harbour%20Map.png)\n\nQuiet.\n\n![](inn.png)\n"),
	})
	p.Shows("#notice", `The players get "Town"`)
	p.Until(`$(".sheet")?.shadowRoot?.querySelector("image") && named("Choose inn.png…")`)
	p.Click("Only for me")
	p.Until(`named("Who may see it").value == "gm"`)
	p.Drop("main", "inn.png", picture.Bytes())
	p.Until(`!named("Choose inn.png…") && !text(".desk").includes("left out")`)

	t.Log("a spreadsheet for a deck, and one with a gap")
	p.Drop("main", "loot.csv", []byte("Item,Price\nRope,5 gp\nLmap,2 gp\nOil,1 gp\n"))
	p.Click("A deck instead")
	p.Until(`named("Reshuffle")`)
	if strings.Contains(s.read("overcrit.toml"), "handouts.loot") {
		t.Error("the players still get its handout")
	}
	p.Type("Item, row 2", "Lamp")
	p.Click("Move row 2 up")
	s.saves(p, "tables/loot.csv", "Item,Price\nLamp,2 gp\nRope,5 gp\nOil,1 gp\n")
	p.Drop("main", "omens.csv", []byte("d4,Omen\n1-2,Crows\n4,Owls\n"))
	p.Shows(".row.failed", "Nothing covers 3")
	p.Type("New row", "3\n")
	p.Until(`document.activeElement.ariaLabel == "Text of row 3"`)
	p.Do(chromedp.KeyEvent("A hare"))
	s.saves(p, "tables/omens.csv", "1-2,Crows\n3,A hare\n4,Owls\n")

	t.Log("a change that an earlier release laid over a row is marked, and can be moved into the file")
	s.write("house-rules.toml", "tables.omens.rows.4 = \"Barn owls\"\n")
	s.edit("overcrit.toml", "tweaks = []", `tweaks = ["house-rules.toml"]`)
	p.Shows(".override", "which has: Owls")
	p.Click("Put this in the file: row 4")
	s.saves(p, "tables/omens.csv", "4,Barn owls\n")

	t.Log("a file that is not UTF-8 is asked about")
	p.Drop("main", "food.csv", []byte("d2,Food\n1,K\xe4se\n2,Brot\n"))
	p.Click("Add it")
	p.Prints("Käse")

	t.Log("typing in a file that cannot be edited waits until it has become a CSV")
	wide := []byte{0xff, 0xfe}
	for _, letter := range "d2\tGem\n1\tJet\n2\tOpal\n" {
		wide = append(wide, byte(letter), 0)
	}
	p.Drop("main", "gems.txt", wide)
	p.Shows(".linked", "gems.txt")
	p.Type("Text of row 2", "Ruby")
	p.Shows(".conflicts", "You typed “Ruby”")
	const left = `(document.activeElement.dispatchEvent(new Event("change")), await 0, text(".conflicts"))`
	if !strings.Contains(p.Read(left), "Ruby") {
		t.Error("leaving the box takes the banner from under the mouse")
	}
	p.Click("Turn it into a CSV")
	p.Shows("dialog", "is no longer read")
	p.Click("Turn it into a CSV")
	s.saves(p, "tables/gems.csv", "2,Ruby\n")
}

func TestAllThatIsOfferedWorksInChromium(t *testing.T) {
	s := newCampaign(t)
	s.write("overcrit.toml", "systems = [\"d100\"]\n")
	s.write("characters/bram.toml", "system = \"d20\"\nname = \"Bram\"\nclass = \"fighter\"\nhit_points = 8\n"+
		"abilities = { str = 12, dex = 10, con = 10 }\n")
	p := s.open()
	p.Shows(".desk", "Bram is a d20 character, and so is left out")

	t.Log("the page beside a new character is their own")
	p.Choose("Document shown", "Wren")
	p.Click("New character")
	p.Type("Name", "Odile\n")
	p.Prints("Odile")
	p.Click("Phone")
	p.Downloaded("sheet-odile.html")

	s.triesEveryDocument(p)

	t.Log("a game of the GM's own has other documents")
	s = newOwnGame(t)
	s.triesEveryDocument(p.Another(s.serve().url))
}

func (s *served) triesEveryDocument(p pagetest.Tab) {
	p.Until(`text("h1")`)
	p.Go("print", "Print")
	s.bench.mutex.Lock()
	documents := s.bench.shelf.documents
	s.bench.mutex.Unlock()
	for _, doc := range documents {
		p.Read(`location.hash = %s`, "print/"+doc.ID)
		p.Shows(".viewer h2", doc.Name)
		p.Click("PDF")
		p.Downloaded(doc.File)
		for _, format := range []string{"Pictures", "Foundry VTT tables", "Tabletop Simulator decks"} {
			if p.Click(format); p.Read(`named("Of").options.length`) == "1" {
				p.Click("Cancel")
				continue
			}
			p.Choose("Of", doc.Name)
			if format == "Pictures" {
				p.Type("Dots to the inch", "30")
			} else if format != "Foundry VTT tables" {
				p.Type("Web address of the pictures", "https://example.com/cards")
			}
			p.Click("Download")
			p.Shows("dialog", "is in your downloads")
			p.Click("Close")
		}
	}
}
