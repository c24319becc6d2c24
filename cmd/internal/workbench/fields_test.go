package workbench

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/cmd/internal/workbench/pagetest"
	"overcrit/rules"
)

// isSaved waits until all that was typed is saved, and prints.
func isSaved(p pagetest.Tab) {
	p.Helper()
	p.Until(`!(await import("/typing.js")).unsaved().length && text("#status") == "Saved"`)
}

func addField(p pagetest.Tab, name, kind string) {
	p.Helper()
	p.Type("New field", name+"\n")
	p.Choose("Kind of "+name, kind)
	p.Settle()
}

// TestThreeWeeksOfAGameOfOnesOwnInChromium never opens Files.
func TestThreeWeeksOfAGameOfOnesOwnInChromium(t *testing.T) {
	const game, ada, fields = "rules/game.toml", "characters/ada.toml", "rules/salt-rats.fields"
	s := &served{TB: t, dir: t.TempDir()}
	p := s.open()
	p.Type("Title", "Salt Rats")
	p.Choose("System", "A game of my own, with a sheet that I design")
	p.Click("Start")
	p.Shows(".heading", "Fields, Salt Rats")
	s.dir = filepath.Join(s.dir, "salt-rats")

	t.Log("week 1: the sheet is designed, and someone is made to fill it")
	p.Prints("Salt Rats")
	addField(p, "Luck", "Number")
	addField(p, "Swagger", "Worked out")
	p.Type("Formula of Swagger", "2 * lu")
	p.Shows(".names", "Luck")
	p.Do(chromedp.KeyEvent("\r + gr" + kb.Escape))
	p.Shows(".problem", `"gr"`)
	p.Until(`named("Formula of Swagger").ariaInvalid == "true" && !/column \d/.test(text(".problem")) && text("#status") != "Saved"`)
	p.Do(chromedp.KeyEvent("ace + 1"))
	p.Shows("output", "A new character: 1")
	addField(p, "Grog", "Track")
	addField(p, "Marooned", "Tick box")
	addField(p, "Home port", "Line of text")
	addField(p, "Rumours", "Notes")
	addField(p, "Old calling", "Choice")
	p.Choose("From the table of Old calling", "Callings")
	addField(p, "Crew", "List")
	p.Type("New column of Crew", "Share\n")
	p.Prints("Share")
	isSaved(p)

	p.Go("party", "Party")
	p.Click("New character")
	p.Type("Name", "Ada")
	p.Choose("System", "Salt Rats")
	p.Click("Add")
	p.Prints("Ada")
	p.Type("Luck", "3")
	p.Type("Grace", "2")
	p.Type("Grog", "2")
	p.Choose("Calling", "Pedlar")
	p.Click("Marooned")
	p.Type("Home port", "Brinemouth")
	p.Type("New row of Crew", "One-eyed Tom\n")
	p.Type("Share of One-eyed Tom", "4")
	p.Type("New row of Pack", "Mail shirt\n")
	p.Until(`named("Slots of Mail shirt")?.placeholder == "3" && !named("Level up")`)
	p.Prints("Brinemouth")
	s.saves(p, ada, "share = 4")
	isSaved(p)
	p.Click("Roll some")
	p.Type("How many", "2")
	p.Click("Roll")
	p.Until(`all(".subjects a").length == 3`)
	p.Go("print", "Print")
	p.Click("Print everything")
	p.Downloaded("print.pdf")
	p.Click("Close")

	t.Log("week 2: a field is renamed and moved, a formula changed, and a set taken twice")
	p.Go(fields, "Fields, Salt Rats")
	p.Shows("output", "Ada: 9")
	p.Type("Name of Luck", "Fortune's favour")
	p.Prints("Fortune")
	s.holds(ada, "luck = 3")
	p.Type("Formula of Swagger", "sum(crew.share) + fortu\n")
	p.Shows("output", "Ada: 7")
	p.Click("Move Swagger up")
	p.Until(`all(".form .row").map(r => r.ariaLabel).join().includes("Swagger,Fortune")`)
	p.Click("Supplies")
	p.Prints("Rations")
	p.Click("Undo this")
	p.Until(`!named("Name of Rations")`)
	p.Click("Experience and money")
	p.Prints("Worth in gold")
	before := s.read(game)
	p.Click("Experience and money")
	if p.Shows("#notice", "already"); s.read(game) != before {
		t.Error("a set that was taken again changed the game")
	}
	p.Click("More of Swagger")
	p.Click("Headline of Swagger")
	isSaved(p)

	t.Log("week 3: fields go, one changes its kind, and the game gets a new name")
	p.Click("Remove Fortune's favour")
	p.Shows("dialog", "of Ada")
	p.Shows("dialog", "Formula of Swagger")
	p.Click("Remove")
	p.Shows(".problem", "luck")
	p.Type("Formula of Swagger", "sum(crew.share) + 1")
	p.Shows("output", "Ada: 5")
	p.Choose("Kind of Home port", "Number")
	p.Shows("dialog", "Home port of Ada")
	p.Click("Cancel")
	p.Until(`named("Kind of Home port")?.value == "text"`)
	s.holds(ada, "Brinemouth")
	p.Choose("Kind of Grog", "Number")
	p.Until(`!named("Squares of Grog")`)
	s.holds(ada, "grog = 2")
	p.Go("tables/callings", "Callings")
	p.Type("tables.callings.rows.2.cells.0", "Smuggler")
	s.saves(p, ada, `"Smuggler"`)
	p.Click("Remove row 2")
	p.Shows("dialog", "Ada")
	p.Click("Cancel")
	p.Go("tables/kit", "Kit")
	p.Type("tables.kit.rows.4.cells.0", "Breastplate")
	s.saves(p, ada, `"Breastplate"`)
	isSaved(p)
	p.Go("rules/salt-rats", "Name and foes, Salt Rats")
	p.Type("Name", "Bilge Kings")
	p.Prints("Bilge Kings")
	p.Go("encounters/ambush", "Ambush at the ford")
	p.Choose("New foe", "Wolf")
	p.Click("Add foe")
	p.Prints("Wolf")
	p.Go("party/"+ada, "Ada")
	p.Shows(".subjects", "Bilge Kings")
	p.Type("Gold", "12")
	s.saves(p, ada, "gold = 12")
	p.Go("print", "Print")
	p.Shows("main", "Changed since you last printed")
	p.Click("Only what changed")
	p.Downloaded("print.pdf")
	isSaved(p)
	c, err := rules.LoadFS(rules.Disk(), s.dir)
	if must(t, err); len(c.Warnings) > 0 {
		t.Errorf("it ends with %v", c.Warnings)
	}
}

func TestFieldsAndFormulasOfABuiltInSystemInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	p.Go("rules/d100.fields", "Your own fields, d100")
	p.Click("Sanity")
	p.Prints("Shocks")
	p.Shows("output", "Wren: 50")
	p.Go("rules/d100.formulas", "Your own formulas, d100")
	p.Shows(".form", "Usually: full hit points.")
	p.Type("CR", "usu\n + nerve * 100")
	p.Until(`/: 10\d\d/.test(text("output"))`)
	s.saves(p, "rules/d100.toml", `cr = "usual + nerve * 100"`)
	p.Click("Rules left out: Stun")
	s.saves(p, "rules/d100.toml", `without = ["stun"]`)
	p.Settle()
	p.Click("Rules left out: Stun")
	s.saves(p, "rules/d100.toml", `without = []`)
	p.Go("party/"+wren, "Wren")
	p.Type("Nerve", "12")
	s.saves(p, wren, "nerve = 12")

	p.Go("rules/d20.formulas", "Your own formulas, d20")
	p.Type("AC", "usual + 100")
	p.Shows("output", "A new character: 1")
	p.Go("rules/d20.fields", "Your own fields, d20")
	addField(p, "Level", "Track")
	s.saves(p, "rules/d20.toml", "own-level")
	isSaved(p)
}

func TestMistakesInFieldsAreAtTheirBoxesAndInTheFormsWords(t *testing.T) {
	s := &served{TB: t, dir: t.TempDir()}
	files, err := rules.Starter(s.dir, "own", "", "")
	must(t, err)
	for _, file := range files {
		save(t, file.Name, string(file.Data))
	}
	s.serve()
	toml := regexp.MustCompile(`\w = |\[[a-z]|--[a-z]|overcrit [a-z]|\.toml|column \d|'single'|this line`)
	for _, typed := range []string{
		"hp.formula=", "hp.formula=mihgt", "hp.formula=hp", "hp.formula=2d6", "hp.formula='a'", "hp.formula=class.girt", "hp.formula=(1",
		"hp.formula=values.x", "hp.formula=lookup(foes, 1).hp", "hp.formula=zzzzzz", "hp.formula=1 / 0", "load.warn.when=lod > 1",
		"load.warn.text=", "might.min=9", "might.max=x", "might.roll=lots", "wounds.max=", "class.from=", "class.from=foes",
		"class.default=Nobody", "pack.rows=0", "pack.from=", "skills.from=", "skills.roll=2", "skills.columns.bonus.formula=usse",
	} {
		dotted, text, _ := strings.Cut(typed, "=")
		at := ruleAt(strings.Split("games.road.fields."+dotted, ".")...)
		answer, _ := s.post("type", request{At: at, Text: text})
		for _, p := range answer.View.Problems {
			t.Logf("%s: %v %s; %s", typed, p.At, p.Message, p.Hint)
			if p.At == nil || p.Place.Subject != "road.fields" || toml.MatchString(p.Message+" "+p.Hint) {
				t.Errorf("%s says, at %v: %s; %s", typed, p.At, p.Message, p.Hint)
			}
		}
		s.post("undo", request{})
	}
}
