package workbench

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// settled is a condition that holds once the page has had every answer.
const settled = `await (await import("/state.js")).enqueue(async () => true)`

func TestSlipsOfTheHandDoNoHarmInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	before := s.read(wren)
	undo := func() {
		t.Helper()
		p.Click("Undo")
		s.saves(p, wren, before)
		p.Shows("#notice", "Undone")
	}

	t.Log("Enter pressed twice gives one level")
	p.Click("Level up")
	p.Type("The roll", "1")
	p.Read(`$("dialog form").requestSubmit(), $("dialog form").requestSubmit()`)
	p.Shows("#notice", "rolled 1")
	p.Until(settled)
	undo()

	t.Log("a double click removes one weapon, however quick the answer")
	p.Click("Remove Short sword")
	p.Shows("#notice", "Removed Short sword")
	p.Read(`named("Remove Dagger").dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true }))`)
	p.Until(settled + ` && named("Remove Dagger")`)

	t.Log("typing takes away the notice, whose Undo would now mean something else")
	p.Type("Player", "Al")
	s.saves(p, wren, `player = "Al"`)
	if notice := p.Read(settled + ` && text("#notice")`); notice != "" {
		t.Errorf("the notice still says %q", notice)
	}
	s.write(wren, before)
	p.Until(`named("Remove Short sword")`)

	t.Log("a name typed slowly is one step of the history")
	p.Type("Name", "K")
	for _, name := range []string{"Ki", "Kit"} {
		s.saves(p, wren, `name = "`+name[:len(name)-1]+`"`)
		p.Do(chromedp.KeyEvent(name[len(name)-1:]))
	}
	s.saves(p, wren, `name = "Kit"`)
	undo()

	t.Log("a blank field is not explained in TOML")
	p.Type("Name", kb.Backspace+kb.Tab)
	p.Until(`text(".field .problem") == "The name is blank."`)
	undo()

	t.Log("a box that goes while it has the focus does not bring its value back")
	p.Type("Count of Dagger", "7")
	s.saves(p, wren, "count = 7")
	p.Until(settled)
	unarmed := "name = \"Wren\"\nhp = 9\n" + before[strings.Index(before, "[abilities]"):]
	s.write(wren, unarmed)
	p.Until(`!named("Count of Dagger") && ` + settled)
	if got := s.read(wren); got != unarmed || p.Read(`text(".conflicts")`) != "" {
		t.Errorf("the page wrote its old text again:\n%s", got)
	}
	s.write(wren, before)
	p.Until(`named("Count of Dagger")`)

	t.Log("going back shuts a dialogue, which was about the subject that was left")
	p.Click("Level up")
	p.Shows("dialog", "reaches level")
	p.Go("tables", "Overcrit")
	p.Until(`!$("dialog[open]")`)

	t.Log("a file goes where its kind belongs")
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 400, 400))))
	p.Drop(".row", "crow.png", picture.Bytes())
	s.saves(p, "rules/table-1-overcrit.toml", `picture = "art/crow.png"`)
	p.Click("Remove")
	p.Shows("dialog", "the deck Overcrit")
	p.Click("Remove")
	p.Shows("#notice", "Removed Overcrit.")
	p.Go("party", "Wren")
	p.Drop("main", "crow.png", picture.Bytes())
	p.Shows("#notice", "Portrait of Wren is now art/crow.png")
	p.Drop("main", "loot.csv", []byte("d4,Find\n1-3,A boot\n4,A pearl\n"))
	p.Prints("A pearl")
}

func TestTypingOutlastsABrokenFileAndTheLauncherInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()
	p.Until(`named("Wisdom")`)
	s.stop()
	p.Shows("#trouble", "has stopped")
	p.Type("Wisdom", "3")
	s.edit(wren, "[stance]", "[stance")

	t.Log("the launcher starts with no campaign, and the tab opens its own")
	campaign := s.dir
	s.dir = filepath.Dir(campaign)
	s.serve().dir = campaign
	_, secret, _ := strings.Cut(s.url, "#")
	p.Read(`location.hash = %s`, secret)
	p.Shows(".conflicts", "it is kept until that is mended")

	s.edit(wren, "[stance", "[stance]")
	s.saves(p, wren, "wisdom = 3")
	isSaved(p)
}

func TestTypingAheadOfTheAnswerLandsWhereItWasMeantInChromium(t *testing.T) {
	s := newCampaign(t)
	s.write("rules/omens.toml", "[tables.omens]\ndie = \"d4\"\nrows = { 1-2 = \"Crows\", 3 = \"Owls\" }\n")
	p := s.open()
	typeAhead := func(name, keys string) {
		p.Until(`named(%s) && `+settled, name)
		p.Type(name, "")
		s.bench.mutex.Lock()
		defer s.bench.mutex.Unlock()
		p.Do(chromedp.KeyEvent(strings.ReplaceAll(keys, "\n", kb.Enter)))
	}

	typeAhead("New weapon", "Club\nMa")
	p.Until(`named("Remove Club") && ` + settled)
	p.Do(chromedp.KeyEvent("ce" + kb.Enter))
	p.Until(`named("Remove Mace") && named("Remove Club")`)

	p.Go("tables/omens", "Omens")
	typeAhead("Rolls of row 3", "3-4"+kb.Tab+"Ho")
	p.Until(`document.activeElement.ariaLabel == "Title of row 3-4"`)
	p.Do(chromedp.KeyEvent("ot"))
	s.saves(p, "rules/omens.toml", `3-4 = { text = "Owls", title = "Hoot" }`)
	isSaved(p)
}
