package workbench

import (
	"strings"
	"testing"
	"time"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
)

// does posts an action that must not be refused.
func (s *served) does(action string, req request) reply {
	s.Helper()
	answer, _ := s.post(action, req)
	if len(answer.Problems) > 0 {
		s.Fatalf("%s: %v", action, answer.Problems)
	}
	return answer
}

func (s *served) drops(name, text string, answers ...string) reply {
	s.Helper()
	req := request{File: rules.File{Name: name, Data: []byte(text)}, Fields: map[string]string{}}
	for _, answer := range answers {
		req.Fields[firstChoice] = answer
	}
	return s.does("add-file", req)
}

func TestWhatIsSavedOverBetweenRunsCanBeHadBack(t *testing.T) {
	s := newCampaign(t).serve()
	older := s.read(wren)
	typeAndStop := func() {
		s.does("type", request{At: editor.Address{Character: s.bench.pathOf(wren), Path: []string{"class"}}, Text: "Pilot"})
		s.stop()
	}
	typeAndStop()
	s.write(wren, older)
	if got := s.serve().bench.overwrites(); len(got) != 1 || !strings.Contains(got[0].Yours[0], "Pilot") {
		t.Fatalf("got %v", got)
	}
	s.does("restore", request{Name: wren, Sure: true})
	s.holds(wren, "Pilot")

	t.Log("what a command takes back is meant")
	s.stop()
	time.Sleep(time.Second) // the history counts in whole seconds
	back := kit.File{Path: s.bench.pathOf(wren), Data: []byte(older), Was: []byte(s.read(wren))}
	_, err := store.Store{Dir: s.dir}.Do("import", store.Putting(back))
	if must(t, err); s.serve().bench.overwrites() != nil {
		t.Errorf("got %v", s.bench.overwrites())
	}
}

func TestANewCharacterIsNotTheOneWhoHadTheirFile(t *testing.T) {
	s := newCampaign(t).serve()
	older := s.read(wren)
	s.does("type", request{At: editor.Address{Character: s.bench.pathOf(wren), Path: []string{"class"}}, Text: "Pilot"})
	s.does("dismiss?area=party&subject="+wren, request{})
	s.stop()
	if s.write(wren, older); s.serve().bench.overwrites() != nil {
		t.Errorf("got %v", s.bench.overwrites())
	}
}

func TestAFileThatHoldsNoTableReplacesNothing(t *testing.T) {
	s := newCampaign(t)
	s.write("tables/plots.csv", "d2,Plot\n1,K\xe4se\n2,A murder\n")
	s.write("rules/plots.toml", `tables.plots = { file = "tables/plots.csv", encoding = "windows-1252" }`)
	empty := request{File: rules.File{Name: "plots.csv", Data: []byte("\n")}, Fields: map[string]string{firstChoice: "tables/plots.csv"}}
	if answer, _ := s.serve().post("add-file", empty); len(answer.Problems) == 0 {
		t.Errorf("it says %q", answer.Notice)
	}
	s.holds("tables/plots.csv", "A murder")

	t.Log("one with a gap does, in its own encoding")
	s.drops("plots.csv", "d4,Plot\n1-2,Käse\n4,A kidnap\n", "tables/plots.csv")
	if got := textOf(s.bench.editor.Get(ruleAt("tables", "plots", "rows", "1-2", "text"))); got != "Käse" {
		t.Errorf("got %q", got)
	}
}

func TestANewerFileWithAGapIsAskedAboutAndStaysSecret(t *testing.T) {
	s := newCampaign(t).serve()
	s.drops("plots.csv", "d4,Plot\n1-3,A theft\n4,A murder\n")
	s.does("type", request{At: ruleAt("handouts", "plots", "audience"), Text: "gm"})
	const newer = "d4,Plot\n1-2,A fraud\n4,A kidnap\n"
	if asked := s.drops("plots.csv", newer).Report; len(asked) != 1 || len(asked[0].Choices) != 2 {
		t.Fatalf("it asks %v", asked)
	}
	s.drops("plots.csv", newer, "")
	if got := textOf(s.bench.editor.Get(ruleAt("tables", "plots-2", "audience"))); got != "gm" {
		t.Errorf("the second is for %q", got)
	}

	t.Log("a table that waits to be mended holds up no other")
	s.drops("plots.csv", newer, "tables/plots.csv")
	s.holds("tables/plots.csv", "A kidnap")
	s.drops("omens.csv", "d2,Omen\n1,Crows\n2,Owls\n")
	s.holds("tables/omens.csv", "Owls")
}

func TestAPageWithSecretsIsOneHandoutAndSaysSoInChromium(t *testing.T) {
	p := newCampaign(t).open()
	p.Drop("main", "town.md", []byte("# Town\n\nQuiet.\n\n> [!secret]\n> The mayor lies.\n"))
	p.Shows(".problem", "left off the players' page")
	if listed := p.Read(`text(".subjects")`); strings.Count(listed, "Town") != 1 {
		t.Errorf("the list has %q", listed)
	}
	p.Choose("Document shown", "Town, the GM’s copy")
	p.Prints("The mayor lies")
}

func TestUndoingADropLeavesAFileThatWasThere(t *testing.T) {
	s := newCampaign(t)
	const table = "d2,Omen\n1,Crows\n2,Owls\n"
	s.write("tables/omens.csv", table)
	step := s.serve().drops("omens.csv", table).Step
	s.does("type", request{At: ruleAt("title"), Text: "Salt"})
	s.does("undo", request{Step: step})
	if s.holds("tables/omens.csv", table); strings.Contains(s.read("overcrit.toml"), "omens") {
		t.Error("it is still linked")
	}
}

func TestAGameCanBeAddedToACampaignInChromium(t *testing.T) {
	s := newCampaign(t)
	s.write("overcrit.toml", "systems = [\"d100\"]\n")
	p := s.open()
	p.Go("rules/d100", "Figures, d100")
	p.Click("New game")
	p.Type("Name", "d20\n")
	p.Shows("dialog", "Choose another name")
	p.Type("Name", "Salt Rats\n")
	p.Prints("Salt Rats")
	p.Click("Experience and money")
	p.Prints("Experience")
	p.Until(`$(".bar select").selectedOptions[0].text == "Blank Salt Rats sheet"`)
	s.holds("overcrit.toml", `systems = ["d100", "salt-rats"]`)

	t.Log("a name that has not been added yet outlasts a look elsewhere")
	p.Type("New field", "Luck")
	p.Go("party", "Wren")
	p.Go("rules/salt-rats.fields", "Fields, Salt Rats")
	p.Until(`named("New field").value == "Luck"`)

	p.Click("Remove the game")
	p.Shows("dialog", "“salt-rats” in Systems")
	p.Click("Remove")
	s.saves(p, "overcrit.toml", `systems = ["d100"]`)
	isSaved(p)
}

func TestANewTablesColumnsStandBesideItsWordsInChromium(t *testing.T) {
	p := newCampaign(t).open()
	p.Go("tables", "Overcrit")
	p.Click("New table")
	p.Type("Title", "Vermin\n")
	p.Shows(".heading", "Vermin")
	p.Type("Title of row 1-3", "Rat")
	p.Type("New column", "Bite\n")
	p.Type("Bite, row 1-3", "Nasty")
	p.Until(`named("Name, row 1-3").value == "Rat" && named("Text, row 1-3").value == "What happens."`)
	p.Until(`["Rat", "Nasty", "What happens."].every(words => paper().includes(words))`)
}

func TestAPasteThatBreaksAGameAsksFirstInChromium(t *testing.T) {
	s := newOwnGame(t)
	p := s.open()
	p.Go("tables/callings", "Callings")
	p.Click("Paste rows")
	p.Type("The cells, with any headings", "Tinker\nTailor\nSailor")
	p.Click("Replace the rows")
	p.Shows("dialog", "left to mend")
	s.holds("rules/game.toml", "Carter")
	p.Click("Replace the rows")
	s.saves(p, "rules/game.toml", "Tinker")
}
