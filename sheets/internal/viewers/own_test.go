package viewers

import (
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/sheet/sheettest"
	"overcrit/sheets/kit"
)

const lantern = `
[games.lantern]
name = "Lantern and Lockpick"

[games.lantern.fields]
hp = { name = "Hit points", formula = "max(1, grit + trade.grit + floor(might / 5))", headline = true }
burden = { formula = "sum(pack.slots) + ceil(coins / 100)", headline = true, warn = { when = "burden > 5", text = "Overloaded: you go last." } }
might = { min = 3, max = 18, section = "Abilities" }
grace = { min = 3, max = 18 }
grit = { min = 1, max = 6 }
trade = { kind = "choice", from = "trades", section = "Life so far" }
wounds = { kind = "track", max = "hp" }
state = { formula = 'if(wounds * 2 >= hp, "Bloodied", "Well")' }
hungry = { kind = "tick" }
scars = { kind = "notes" }
coins = { min = 0, section = "Pack" }
pack = { kind = "list", from = "kit", rows = 8, columns = { slots = { default = 1 } } }

[tables.trades]
header = ["Trade", "Grit"]
rows = [["Chandler", 1], ["Drover", 3]]

[tables.kit]
header = ["Item", "Slots"]
rows = [["Mail shirt", 2], ["Ladder", 3]]
`

// fillWick gets from each box to the next by Tab, wherever the page has put them.
func fillWick(v viewer) []byte {
	v.click("name")
	v.keys("Wick\tSam\t15\t9\t4\tchandler\t5\t")
	v.click("field_scars")
	v.keys("Burnt\t250\tmail shirt\t\tBell\t")
	return v.save()
}

var wick = map[string]string{
	"field_hp": "8", "field_hp_working": "4 + 1 + (15 ÷ 5, rounded down), at least 1", "field_trade": "Chandler",
	"field_wounds_track": "■■■■■□□□", "field_state": "Bloodied", "field_pack_1_name": "Mail shirt", "field_pack_1_slots": "2",
	"field_burden": "6", "field_burden_working": "Overloaded: you go last.",
}

func (g game) expectWick(when string, sent []byte) {
	g.t.Helper()
	out := &kit.Draft{FS: fstest.MapFS{}}
	must(must(kit.New(g.Campaign)).Import([]rules.File{{Name: "sent", Data: sent}}, kit.Target{Dir: "characters"}, out))
	want := sheettest.Member(g.t, g.Campaign, `system = "lantern"
name = "Wick"
fields = { might = 15, grace = 9, grit = 4, trade = "Chandler", wounds = 5, scars = "Burnt", coins = 250, pack = ["Mail shirt", "Bell"] }`)
	got := "nothing"
	for _, file := range out.Files {
		if file.Role == kit.Source {
			got = sheettest.Member(g.t, g.Campaign, string(file.Data)).Person().Fields.String()
		}
	}
	if got != want.Person().Fields.String() {
		g.t.Errorf("%s, it imports as %s", when, got)
	}
}

func TestGameOfFieldsIsFilledInEitherBrowser(t *testing.T) {
	g := newGame(t, lantern)
	doc := must(g.press.SheetOf("lantern", rules.Member{}))
	blank := g.write("blank.pdf", must(pdf.Write(doc)))
	f, c := startFirefox(t), startChromium(t)
	c.page = doc.Pages[0]

	f.open(blank)
	g.expectWick("saved in Firefox", fillWick(f))
	keepShot(t, "firefox-own", f.screenshot())
	shown, cut := f.shown()
	if expect(t, "in Firefox", shown, wick); len(cut) > 0 {
		t.Errorf("these are cut: %q", cut)
	}

	c.open(blank)
	saved := fillWick(c)
	keepShot(t, "chromium-own", c.screenshot())
	expect(t, "saved in Chromium", must(pdf.ReadFields(saved)), wick)
	g.expectWick("saved in Chromium", saved)

	f.open(g.write("from-chromium.pdf", saved))
	f.click("field_grit")
	f.keys(selectAll + "60\t")
	shown, _ = f.shown()
	expect(t, "with too much grit", shown, map[string]string{"field_hp": "", "mark_field_grit": "▲ The most is 6."})
}

func TestGameOfFieldsOnTheWeb(t *testing.T) {
	p, g := startPhone(t), newGame(t, lantern)
	p.visit(g.write("blank.html", must(g.press.WebSheet("lantern", rules.Member{}))))
	p.expectFit("own-blank")
	p.enter("name", "Wick\rSam\r15\r9\r4\r250\rmail shirt\r\rBell")
	p.expectFit("own-character")
	p.tap("[data-pane=play]:is(button)")
	p.enter("field_trade", "chandler")
	p.enter("field_wounds", "4")
	p.tap(`[data-steps=field_wounds][data-by="1"]`)
	p.tap("#box-field_scars")
	p.keys("Burnt")
	p.expect("filled in", wick)
	p.expectFit("own-play")
	g.expectWick("sent from a phone", p.send())
}

// BenchmarkRecalculation changes the box on which every sum of a 150-field sheet rests. It reports the browser's own clock.
func BenchmarkRecalculation(b *testing.B) {
	fields, values := sheettest.Seeded(1).Fields(150)
	c := sheettest.Rules(b, "[games.own]\nname = 'Own'\n[games.own.fields]\n"+fields)
	g, m := game{Campaign: c, press: must(sheets.New(c)), dir: b.TempDir()}, sheettest.Member(b, c, "system = 'own'\nname = 'Wick'\n"+values)
	measure := func(b *testing.B, once func() float64) {
		once() // the first waits for the page's own layout
		var total float64
		for b.Loop() {
			total += once()
		}
		b.ReportMetric(total/float64(b.N), "ms/sum")
	}
	b.Run("web in Chromium", func(b *testing.B) {
		tab := chromiumTab(b)
		check(chromedp.Do(tab, chromedp.Navigate(g.write("own.html", must(g.press.WebSheet("own", m))))))
		measure(b, func() float64 {
			return evaluate[float64](tab, `(() => {
				const start = performance.now(), box = doc.getField("field_f0");
				box.value = 15 - box.value;
				doc.calculateNow();
				document.body.getBoundingClientRect();
				return performance.now() - start;
			})()`)
		})
	})
	b.Run("PDF in Firefox", func(b *testing.B) {
		f := startFirefox(b)
		f.open(g.write("own.pdf", must(pdf.Write(must(g.press.SheetOf("own", m))))))
		measure(b, func() float64 {
			return inFirefox[float64](f, `(async () => {
				const box = document.querySelector("[name=field_f0]"), twice = document.querySelector("[name=field_f1]");
				const start = performance.now(), value = String(15 - twice.value / 2);
				const detail = { id: box.dataset.elementId, name: "Keystroke", value, willCommit: true, commitKey: 2 };
				PDFViewerApplication.eventBus.dispatch("dispatcheventinsandbox", { source: window, detail });
				while (twice.value != 2 * value) await new Promise(done => setTimeout(done));
				return performance.now() - start;
			})()`)
		})
	})
}
