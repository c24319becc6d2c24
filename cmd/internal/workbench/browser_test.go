package workbench

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"overcrit/cmd/internal/workbench/pagetest"
	"overcrit/layout"
	"overcrit/layout/pdf"
)

// filledIn returns a sheet as a player would send it back.
func filledIn(t *testing.T, sheet []byte, typed map[string]string) []byte {
	fields, err := pdf.ReadFields(sheet)
	must(t, err)
	maps.Copy(fields, typed)
	page := &layout.Page{Frame: *layout.NewFrame(100, 100)}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		page.Fields = append(page.Fields, layout.Field{Kind: layout.HiddenField, Name: name, Value: fields[name]})
	}
	data, err := pdf.Write(&layout.Document{Pages: []*layout.Page{page}})
	must(t, err)
	return append(data, "% saved\n"...)
}

// TestAGameNightInChromium goes from no campaign to the paper, an area at a time.
func TestAGameNightInChromium(t *testing.T) {
	s := &served{TB: t, dir: t.TempDir()}
	p := s.open()
	p.Type("Title", "Salt Road")
	p.Choose("System", "Both")
	p.Choose("Paper", "A4")
	p.Click("Start")
	p.Shows(".empty", "Nobody is in the party yet")
	s.dir = filepath.Join(s.dir, "salt-road")
	s.holds("overcrit.toml", `title = "Salt Road"`)
	for _, area := range []struct {
		name string
		use  func(*testing.T, *served, pagetest.Tab)
	}{{"party", useParty}, {"rules", useRules}, {"tables", useTables}, {"handouts", useHandouts}, {"encounters", useEncounters}, {"print", usePrint}} {
		if !t.Run(area.name, func(t *testing.T) {
			s, p := *s, p
			s.TB, p.TB = t, t
			area.use(t, &s, p)
		}) {
			return
		}
	}
	p.Click("Salt Road")
	p.Shows(".recent", "Salt Road")
	p.Click("Salt Road")
	p.Shows(".subjects", "Odile")
}

func useParty(t *testing.T, s *served, p pagetest.Tab) {
	const odile = "characters/odile.toml"
	p.Click("New character")
	p.Type("Name", "Odile")
	p.Choose("System", "d100")
	p.Click("Add")
	p.Prints("Odile")
	p.Type("Strength", "17")
	p.Type("New weapon", "Halberd\n")
	p.Prints("Halberd")
	p.Until(`named("weapons.0.to_hit").placeholder == "-10" && named("weapons.0.two_handed").checked`)

	t.Log("a field that was folded away stays put as it is typed in")
	p.Read(`all(".fold").at(-1).click()`)
	p.Type("Hit points now", "1")
	s.saves(p, odile, "current_hp = 1")
	p.Until(`!(await import("/typing.js")).unsaved().length && document.activeElement.closest(".unfolded")`)

	t.Log("a new name keeps the sheet on screen, where it was")
	p.Click("Zoom in")
	p.Read(`$("#pages").scrollTop = 150`)
	p.Type("Name", "Odile Marsh")
	p.Prints("Odile Marsh")
	p.Until(`$("#pages").scrollTop == 150 && $("#pages").style.getPropertyValue("--zoom") > 1`)
	p.Click("Zoom out")

	t.Log("a sheet comes back after a level-up, and both count")
	p.Click("PDF")
	sheet := filledIn(t, p.Downloaded("sheet-odile-marsh.pdf"), map[string]string{"dexterity": "15"})
	p.Click("Level up")
	p.Shows("dialog", "rolls a d10")
	p.Type("The roll", "7\n")
	s.saves(p, odile, "hit_dice = [5, 7]")
	p.Shows("#notice", "level 2")
	p.Drop("main", "odile.pdf", sheet)
	p.Shows("dialog", "Dexterity: 10 → 15")
	s.holds(odile, "dexterity = 10")
	p.Click("Accept")
	p.Until(`named("Dexterity")?.value == 15 && named("Roll 2")?.value == 7 && named("Strength").value == 17`)

	t.Log("d20 characters are rolled, edited and removed, and undo brings one back")
	p.Click("Roll some")
	p.Type("How many", "2")
	p.Choose("System", "d20")
	p.Click("Roll")
	p.Until(`all(".subjects a").length == 3 && named("Armour looks like")`)
	p.Type("Armour looks like", "Old saucepans")
	p.Prints("Old saucepans")
	p.Click("Level up")
	p.Shows("dialog", "reaches level 2")
	p.Click("Level up")
	p.Until(`named("Roll 2")`)
	p.Click("Remove")
	p.Until(`all(".subjects a").length == 2`)
	p.Click("Undo")
	p.Until(`all(".subjects a").length == 3`)
}

func useRules(t *testing.T, s *served, p pagetest.Tab) {
	p.Go("rules/d100", "Figures, d100")
	p.Shows(".form", "The weight that anyone carries without penalty.")
	p.Type("Base allowance", "2")
	s.saves(p, "rules/d100.toml", "base_allowance = 2   ")
	p.Shows(".effects", "Odile Marsh: ")
	p.Type("Divisor", "8")
	p.Shows(".effects", "The odds")
	p.Click("ours: 20")
	s.saves(p, "rules/d100.toml", "base_allowance = 20  ")

	t.Log("a mistake shows at its field, as text, over the last good page")
	p.Go("rules/d100.weapons", "Weapons, d100")
	p.Prints("d100 Combat")
	p.Type("Weight of Club", "<img src=x>")
	p.Shows(`[aria-label="Club"] .problem`, `must be a number, not "<img src=x>"`)
	p.Until(`named("Weight of Club").ariaInvalid == "true" && !named("To hit of Club").ariaInvalid && text(".stale") && !$(".desk img")`)
	p.Prints("d100 Combat")
	p.Type("Weight of Club", "3")
	p.Type("New weapon", "Boat hook\n")
	p.Prints("Boat hook")

	p.Go("rules/d100.creatures", "Creatures, d100")
	p.Prints("Housecat")
	p.Go("rules/d20.creatures", "Creatures, d20")
	p.Type("New creature", "Salt wight\n")
	p.Type("HP of Salt wight", "31")
	s.saves(p, "rules/d20.toml", "hp = 31")
	p.Prints("Salt wight")
}

func useTables(t *testing.T, s *served, p pagetest.Tab) {
	p.Go("tables", "Overcrit")
	p.Prints("Overcrit")
	before := p.Read(`$(".sheet").dataset.code`)
	p.Click("Reshuffle")
	p.Until(`$(".sheet").dataset.code != %s`, before)

	p.Click("New table")
	p.Type("Title", "Omens\n")
	p.Prints("First result")
	p.Type("Rolls of row 1-3", "1-2\n")
	p.Shows(".row.failed", "Nothing covers 3")
	p.Type("Rolls of row 1-2", "1-4\n")
	p.Shows(".row.failed", "overlap on 4")
	p.Type("Rolls of row 1-4", "1-3\n")
	p.Until(`!$(".row.failed")`)

	p.Click("Emblem of row 1-3: Usual")
	p.Until(`all("dialog img").length > 40`)
	p.Click("Tooth")
	s.saves(p, "rules/tables-omens.toml", `art = "tooth"`)
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 400, 400))))
	p.Click("More of row 4-6")
	p.Until(`$(".row .file")`)
	p.Drop(".row .file", "../My Crow.PNG", picture.Bytes())
	s.saves(p, "rules/tables-omens.toml", `picture = "art/my-crow.png"`)
	p.Until(`$(".sheet").shadowRoot?.querySelector("image")`)

	p.Read(`(clipboardData => (clipboardData.setData("text/plain", %s), document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }))))(new DataTransfer())`,
		"d4\tOmen\tMeaning\n1-2\tCrows\tRain\n3\tOwls\tDeath\n4\tA hare\tLuck\n")
	p.Click("Replace the rows")
	p.Type("Meaning, row 3", "Guests")
	p.Prints("Guests")
	p.Until(`named("Dice").value == "d4"`)

	p.Drop("main", "Sea Loot.csv", []byte("d4,Find\n1-3,A wet boot\n4,A pearl\n"))
	p.Shows("#notice", "d4, 2 rows")
	p.Prints("A wet boot")
	p.Type("Text of row 4", "Two pearls")
	p.Prints("Two pearls")
	s.holds("tables/sea-loot.csv", "1-3,A wet boot\n4,Two pearls\n")
}

func useHandouts(t *testing.T, s *served, p pagetest.Tab) {
	p.Go("handouts", "Combat")
	p.Shows(".effects", "of what 1 page can hold")
	p.Click("New handout")
	p.Type("Title", "Harbour law\n")
	p.Prints("Write here.")
	p.Type("New section", "Fines\n")
	p.Type("Text of Fines", "Ten **shillings**.")
	p.Until(`/First section.*Fines.*shillings/.test(paper())`)
	p.Click("Move Fines up")
	p.Until(`/Fines.*First section/.test(paper()) && document.activeElement.ariaLabel == "Move Fines up"`)
	p.Shows(".effects", "% full")

	p.Drop("main", "news.md", []byte("# News\n\nThe tide is late.\n"))
	p.Prints("The tide is late.")
	p.Type("The text of pages/news.md", "# News\n\nEarly.")
	p.Prints("Early.")
}

func useEncounters(t *testing.T, s *served, p pagetest.Tab) {
	p.Go("encounters", "Encounters")
	p.Click("New encounter")
	p.Type("Title", "The ford")
	p.Choose("First foe", "Salt wight (d20)")
	p.Click("Add")
	p.Prints("Salt wight")
	p.Choose("New foe", "Troll")
	p.Click("Add foe")
	p.Prints("Troll")
}

func usePrint(t *testing.T, s *served, p pagetest.Tab) {
	p.Go("print", "Print")
	p.Type("Players", "4")
	p.Click("Print everything")
	p.Shows("dialog", "two-sided, flipping on the long edge")
	p.Shows("dialog", "4 × Combat")
	if job := p.Downloaded("print.pdf"); !bytes.HasPrefix(job, []byte("%PDF")) || string(job) != s.read("out/print.pdf") {
		t.Error("the download is not the job")
	}
	p.Click("Close")
	p.Shows(".report", "up to date")
	s.edit("characters/odile.toml", "strength = 17", "strength = 9")
	p.Shows(".report", "Odile Marsh")
	p.Click("A slip of the changes")
	p.Downloaded("changes.pdf")
	p.Click("Only what changed")
	p.Shows("dialog", "1 × Odile Marsh")
	p.Until(`!text("dialog").includes("× Combat")`)
	p.Click("Close")

	p.Click("Odile Marsh")
	p.Click("Phone")
	if !bytes.Contains(p.Downloaded("sheet-odile-marsh.html"), []byte("Odile Marsh")) {
		t.Error("the web sheet is not hers")
	}
	p.Click("Foundry VTT tables")
	p.Click("Download")
	data := p.Downloaded("salt-road-foundry.zip")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.Contains(f.Name, "omens") }) {
		t.Error("the export lacks the GM's table")
	}
	p.Click("Close")
}
