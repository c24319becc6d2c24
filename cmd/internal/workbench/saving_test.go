package workbench

import (
	"fmt"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/cmd/internal/workbench/pagetest"
)

func TestNothingTypedAnywhereIsLostInChromium(t *testing.T) {
	s := newCampaign(t)
	p := s.open()

	t.Log("typing is one step of the history, and leaves the rest of the file alone")
	before := s.read(wren)
	p.Type("Class", "Smuggler")
	s.saves(p, wren, strings.Replace(before, `"Scout"`, `"Smuggler"`, 1))
	p.Click("Undo")
	p.Shows("#notice", "Undone: change Class of Wren.")
	s.holds(wren, before)

	t.Log("a value that is typed and rubbed out again is blank")
	p.Type("Weight of Short sword", "7")
	s.saves(p, wren, `"Short sword", weight = 7`)
	p.Do(chromedp.KeyEvent(kb.Backspace + kb.Tab))
	s.saves(p, wren, `{ name = "Short sword" }`)
	s.write(wren, before)

	t.Log("a change made elsewhere shows, even in the field that has the focus")
	p.Type("Player", "Al")
	s.saves(p, wren, `player = "Al"`)
	s.edit(wren, `player = "Al"`, `player = "Jo"`)
	p.Until(`named("Player").value == "Jo"`)

	t.Log("what is typed while the server is away waits, and is not laid over what has changed")
	s.stop()
	p.Shows("#trouble", "has stopped")
	p.Type("Wisdom", "3")
	p.Type("Class", "Pilot")
	p.Type("Count of Dagger", "9")
	p.Shows("#status", "Not saved")
	s.edit(wren, `class = "Scout"`, `class = "Cook"`)
	s.edit(wren, "  \"Short sword\",\n", "")
	s.serve()
	p.Shows("#trouble", "needs the whole address")
	other := p.Another(s.url)
	other.Until(`named("Class")`)
	s.saves(p, wren, "wisdom = 3")
	p.Shows(".conflicts", "It is now “Cook”, and you typed “Pilot”")
	p.Shows(".conflicts", "Count of Dagger was changed elsewhere")
	s.holds(wren, `class = "Cook"`)
	p.Click("Keep mine")
	s.saves(p, wren, `class = "Pilot"`)
	p.Until(`all(".conflicts .problem").length == 1`)
	p.Click("Use theirs")
	isSaved(p)
	if strings.Contains(s.read(wren), "count = 9") {
		t.Error("a count went to the weapon that took the dagger's place")
	}
	other.Until(`named("Class").value == "Pilot"`)

	t.Log("a file that is not TOML is mended as text, and keeps its line ends")
	s.write(wren, strings.ReplaceAll(strings.Replace(s.read(wren), "[stance]", "[stance", 1), "\n", "\r\n"))
	p.Until(`text(".elsewhere a").startsWith("Mend characters/wren.toml, line") && text(".stale")`)
	p.Prints("Wren")
	p.Read(`$(".elsewhere a").click()`)
	p.Until(`document.activeElement.matches(".source") && $(".source").value.slice($(".source").selectionStart).startsWith("[stance")`)
	p.Do(chromedp.KeyEvent("[stance]"))
	s.saves(p, wren, "[stance]\r\noffence")
	isSaved(p)
}

func TestThePageSuitsKeysSmallWindowsAndPrintersInChromium(t *testing.T) {
	p := newCampaign(t).open()
	p.Prints("Wren")
	p.Do(chromedp.KeyEvent(kb.Tab + kb.Tab + kb.Enter))
	p.Until(`document.activeElement.id == "pages"`)
	p.Read(`named("Party").focus()`)
	p.Do(chromedp.KeyEvent(kb.ArrowRight))
	p.Until(`location.hash.startsWith("#rules/") && document.activeElement.innerText == "Rules"`)

	p.Do(chromedp.EmulateViewport(683, 700))
	for place, heading := range map[string]string{"party": "Wren", "rules/d20.creatures": "Creatures, d20", "tables": "Overcrit", "handouts": "Combat", "settings": "Settings"} {
		p.Go(place, heading)
		p.Until(`$(".sheet")?.clientWidth > 600 && document.documentElement.scrollWidth <= 683 && $("#desk").scrollWidth <= $("#desk").clientWidth`)
		if unnamed := p.Read(`all("a, button, input, select, textarea").filter(e => e.checkVisibility() && !(e.ariaLabel || e.labels?.length || e.innerText)).map(e => e.outerHTML)`); unnamed != "" {
			t.Errorf("%s has controls with no name: %s", place, unnamed)
		}
	}

	p.Go("party", "Wren")
	p.Until(`named("List") && paper().includes("Wren")`)
	printed, err := chromedp.Call(p.Context, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PreferCSSPageSize: new(true)})
	must(t, err)
	if pages := strings.Count(string(printed.Data), "/Type /Page\n"); fmt.Sprint(pages) != p.Read(`all(".sheet").length`) {
		t.Errorf("the browser prints %d pages", pages)
	}
}

// longTable is a table with a deck.
func longTable(rows int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "[decks.long]\n[tables.long]\ndie = \"d%d\"\n[tables.long.rows]\n", rows)
	for i := range rows {
		fmt.Fprintf(&text, "%d = { title = \"Result %[1]d\", text = \"Something happens to them, and it is not good.\" }\n", i+1)
	}
	return text.String()
}

func TestALongTableIsDrawnAPageAtATimeInChromium(t *testing.T) {
	s := newCampaign(t)
	s.write("rules/long.toml", strings.Replace(longTable(1000), "\n777 = ", "\n#", 1))
	p := s.open()
	p.Read(`location.hash = "tables/long"`)
	p.Until(`text(".problem").includes("Nothing covers 777") && all(".row").length < 100`)
	p.Choose("Which of the 999 are shown", "61 to 120")
	p.Until(`named("Title of row 61") && text(".pager").includes("721 to 781 (has a mistake)")`)
	p.Click("1 mistake")
	p.Shows(".row.failed", "Nothing covers 777")
	p.Type("New row", "777\n")
	p.Until(`document.activeElement.closest(".row")?.ariaLabel == "row 777" && text("#status") == "Saved"`)
}

// linkFinds gives the campaign a d100 table that is read from a CSV file.
func (s *served) linkFinds() {
	text := "d100,Find\n"
	for i := range 100 {
		text += fmt.Sprintf("%d,Something that was lost here %[1]d years ago\n", i+1)
	}
	s.write("tables/finds.csv", text)
	s.write("rules/finds.toml", "tables.finds.file = \"tables/finds.csv\"\ndecks.finds.draw = \"each\"\n")
}

// BenchmarkEditToScreen times a change of one field: to the frame that shows the new page, or for the long table,
// whose deck may not have that row, to the frame that shows the answer. It includes the save.
func BenchmarkEditToScreen(b *testing.B) {
	s := newCampaign(b)
	s.linkFinds()
	p := s.open()
	// It waits on the page's own events, since polling would compete with what it times.
	const drawn = `new MutationObserver(done).observe($("#pages"), { subtree: true, attributeFilter: ["data-drawn"] })`
	for _, c := range [][]string{
		{"sheet", "party", "Wren", "Class", drawn},
		{"handout", "handouts", "Combat", "Title", drawn},
		{"rule", "rules/d100", "Figures, d100", "Base allowance", drawn},
		{"deck", "tables/overcrit", "Overcrit", "Title of row 09-10", drawn},
		{"linked", "tables/finds", "Finds", "Text of row 1", drawn},
		{"1000 rows", "tables/long", "Long", "Title of row 5", `events.addEventListener("view", done, { once: true })`},
	} {
		b.Run(c[0], func(b *testing.B) {
			if c[0] == "1000 rows" {
				s.write("rules/long.toml", longTable(1000))
				p.Read(`location.hash = "tables"`)
				p.Shows(".subjects", "Long")
			}
			p := pagetest.Tab{TB: b, Context: p.Context}
			p.Go(c[1], c[2])
			p.Until(`all(".sheet").length && all(".sheet").every(s => s.dataset.drawn == s.dataset.code)`)
			n, total := 0, 0.0
			for b.Loop() {
				n++
				var elapsed float64
				_, err := fmt.Sscan(p.Read(`(async () => {
					const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done))), box = named(%s);
					const { events } = await import("/state.js");
					box.focus();
					const start = performance.now();
					box.value = %s; box.dispatchEvent(new Event("input"));
					await new Promise(done => `+c[4]+`);
					await frame();
					return performance.now() - start;
				})()`, c[3], fmt.Sprint(21+n%9)), &elapsed)
				must(b, err)
				total += elapsed
			}
			b.ReportMetric(total/float64(n), "ms-to-screen")
		})
	}
}

// BenchmarkEdit times the server's share: the save, the reading, the layout of the document on screen, and its first page.
func BenchmarkEdit(b *testing.B) {
	s := newCampaign(b).serve()
	for _, c := range [][]string{
		{"rule", "area=rules&subject=d100", "d100.base_allowance"},
		{"linked", "area=tables&subject=finds", "tables.finds.rows.1.text"},
		{"1000 rows", "area=tables&subject=long", "tables.long.rows.5.title"},
	} {
		if c[0] == "linked" {
			s.linkFinds()
		} else if c[0] == "1000 rows" {
			s.write("rules/finds.toml", "")
			s.write("rules/long.toml", longTable(1000))
		}
		b.Run(c[0], func(b *testing.B) {
			n, since := 0, ""
			for b.Loop() {
				n++
				answer, _ := s.post("type?"+c[1], request{At: ruleAt(strings.Split(c[2], ".")...), Text: fmt.Sprint(21 + n%9)})
				page := s.bench.shelf.laidOut[answer.View.Shown.ID].pages[0]
				_, err := s.bench.shelf.sent.draw(page, since)
				since = codeOf(page)
				must(b, err)
			}
		})
	}
}
