package viewers

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"overcrit/layout"
	"overcrit/rules"
)

// A phone is Chromium with a small touch screen.
type phone struct{ *chromium }

func startPhone(t *testing.T) phone {
	p := phone{startChromium(t)}
	p.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	return p
}

func (p phone) visit(address string) { p.do(chromedp.Navigate(address)) }

func (p phone) run(statements string) {
	evaluate[bool](p.tab, "(async () => {"+statements+"; return true })()")
}

// tap fails if something else is in the way.
func (p phone) tap(selector string) {
	p.t.Helper()
	at := evaluate[*layout.Point](p.tab, fmt.Sprintf(`(() => {
		const element = document.querySelector(%q);
		element.scrollIntoView({ block: "center" });
		const box = element.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		return document.elementFromPoint(X, Y) === element ? { X, Y } : null;
	})()`, selector))
	if at == nil {
		p.t.Fatalf("%s cannot be tapped", selector)
	}
	p.do(chromedp.MouseClickXY(at.X, at.Y))
}

func (p phone) enter(box, keys string) {
	p.t.Helper()
	p.tap("#box-" + box)
	p.keys(selectAll + keys + "\r")
}

const boxesOnPage = `Object.fromEntries([...document.querySelectorAll("[data-box]")].map(box => [box.dataset.box, box.value || box.textContent]))`

func (p phone) expect(when string, want map[string]string) {
	p.t.Helper()
	expect(p.t, when, evaluate[map[string]string](p.tab, boxesOnPage), want)
}

func (p phone) sees(text string) bool {
	return strings.Contains(evaluate[string](p.tab, "document.body.innerText"), text)
}

// catchDownloads has the page keep each file that it would save, in place of saving it.
const catchDownloads = `HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = file => { window.saved = file; return "" }`

func (p phone) send() []byte {
	p.run(catchDownloads)
	p.tap("#send")
	return []byte(evaluate[string](p.tab, "saved.text()"))
}

// expectFit checks all that is in sight: nothing is cut or off the screen, and whatever is tapped is large and has a name.
func (p phone) expectFit(name string) {
	p.t.Helper()
	faults := evaluate[[]string](p.tab, `document.fonts.ready.then(() => [
		...[...document.fonts].filter(font => font.status !== "loaded").map(font => font.family + " is not loaded"),
		...(document.documentElement.scrollWidth > 360 ? ["the page scrolls sideways"] : []),
		...[...document.querySelectorAll("input, textarea, button, select, output")].filter(e => e.checkVisibility()).flatMap(e => {
			const box = e.getBoundingClientRect(), what = e.outerHTML.slice(0, 90), tapped = e.tagName !== "OUTPUT";
			return [
				e.scrollWidth > e.clientWidth + 1 && e.tagName !== "SELECT" && what + " is cut",
				tapped && (box.height < 43.5 || box.width < 33) && what + " is small",
				!(e.labels.length || e.ariaLabel || e.textContent && e.tagName === "BUTTON") && what + " has no label",
			].filter(Boolean);
		})])`)
	if len(faults) > 0 {
		p.t.Errorf("%s:\n%s", name, strings.Join(faults, "\n"))
	}
	p.run("scrollTo(0, 0)")
	keepShot(p.t, name, must(chromedp.Run(p.tab, chromedp.FullScreenshot(100))))
}

func TestWebSheetOnAPhone(t *testing.T) {
	p, g := startPhone(t), newGame(t, "")
	for _, test := range []struct {
		name string
		run  func(*testing.T, phone, game)
	}{
		{"blank", fillBlankOnPhone}, {"play", playOnPhone}, {"newer", takeNewerSheet}, {"names", keepNamesAsText},
		{"week", playOnFromTheBlank}, {"d20", playD20OnPhone}, {"engine", agreeWithEngine}, {"hindered", workWithoutStorageOrScripts},
	} {
		t.Run(test.name, func(t *testing.T) {
			p.t, g.t = t, t
			p.run(`try { localStorage.clear() } catch {}`)
			test.run(t, p, g)
		})
	}
}

func fillBlankOnPhone(t *testing.T, p phone, g game) {
	address := g.webSheet("blank.html", nil)
	p.visit(address)
	p.expectFit("blank")
	p.enter("name", "Odile\rThief\r\rSam\r18\r18\r17\r\r\r\r7,10")
	p.run(`const picker = document.querySelector("[data-picks=armour_torso]"); picker.value = "Chain"; picker.dispatchEvent(new Event("change", { bubbles: true }))`)
	p.enter("weapon_1", "maul")
	p.enter("weapon_1", "Knife")
	p.enter("weapon_1_weight", "1,5")
	p.enter("gear_1", "3 torches\r\r\rrope\r\r\rIdol")
	p.tap("[data-pane=play]:is(button)")
	p.enter("current_hp", "-9")
	p.tap("#to-fault")
	p.tap("#box-weapon_2")
	p.keys("long sword")

	p.visit(address) // while still in the box
	want := map[string]string{"mark_gear_3": "Not in the list: type its weight.", "code_1": ""}
	for name, value := range filled {
		if _, differs := want[name]; !differs && !strings.HasPrefix(name, "figure_") {
			want[name] = value
		}
	}
	p.expect("after a reload", want)
	p.expectFit("filled")
	g.expectOdile("sent from a phone", p.send())
	if !p.sees("sheet-odile.txt") || !p.sees("Load and CP may be too low") {
		t.Error("the page does not name the file, or warn of the idol")
	}
}

func playOnPhone(t *testing.T, p phone, g game) {
	p.visit(g.webSheet("sebastiano.html", g.Characters[0]))
	p.expect("beside another character", map[string]string{"name": "Sebastiano", "gear_1": "", "weapon_1_target": "37"})
	if _, result := g.imported(p.send()); len(result.Problems)+len(result.Disagreements) > 0 {
		t.Errorf("an untouched sheet gives %v and %v", result.Problems, result.Disagreements)
	}
	p.enter("blow_ac", "10")
	p.enter("blow_roll", "4+6")
	p.expect("looking up", map[string]string{"blow_on_torso_damage": "6", "blow_on_torso_stun": "", "blow_on_legs_damage": "14", "blow_on_legs_stun": "1", "blow_damage": "20"})
	p.expectFit("play")
	p.tap("[name=blow_on_legs]")
	p.expect("hit in the legs", map[string]string{"current_hp": "13", "stunned": "1"})
	p.enter("wound", "3+1")
	p.tap("[name=damage]")
	p.expect("hurt", map[string]string{"current_hp": "9", "wound": ""})
	p.enter("wound", "50")
	p.tap("[name=heal]")
	p.tap(`[data-steps=stunned][data-by="-1"]`)
	p.tap("[name=split_4]")
	p.expect("healed, and on guard", map[string]string{"current_hp": "27", "stunned": "0", "defence": "15", "defended_cp": "−12", "weapon_1_target": "27"})
	p.tap(`[data-steps=offence][data-by="5"]`)
	if !p.sees("spends 20 of a pool of 15") {
		t.Error("the stance is not refused")
	}
	p.run(`window.confirm = () => true`)
	p.tap("#reset")
	p.expect("started again", map[string]string{"current_hp": "", "offence": "10"})
}

func takeNewerSheet(t *testing.T, p phone, g game) {
	c := *g.Characters[0]
	c.Name, c.At.File = "Newer", "newer.toml"
	p.visit(g.webSheet("newer.html", &c))
	p.enter("current_hp", "20")
	p.tap("[data-pane=character]:is(button)")
	p.enter("gear_1", "tent")
	p.enter("weapon_2", "dagger")
	sent := p.send()

	c.HitDice, c.CurrentHP, c.Weapons = []int{7, 5, 9}, new(11), append(slices.Clip(c.Weapons), g.D100.Weapons[7])
	c.Name = "Renamed"
	address := g.webSheet("newer.html", &c)
	p.visit(address)
	p.visit(address)
	p.expect("with the GM's level and weapon", map[string]string{
		"hp": "39", "level": "3", "current_hp": "11", "gear_1": "Tent", "weapon_2": "Dagger", "weapon_3": "Mace", "weapon_3_weight": "5",
	})
	if !p.sees("The GM has “11”, and you have “20”.") {
		t.Error("the page does not show both sides of the conflict")
	}
	p.expectFit("conflict")
	p.tap("#conflicts [data-side=mine]")
	p.visit(address)
	p.expect("with the player's side", map[string]string{"current_hp": "20", "gear_1": "Tent"})
	p.tap("#conflicts button:not([data-side])")
	p.expect("taken back", map[string]string{"current_hp": "11"})
	p.tap("#conflicts [data-side=gm]")
	p.tap("#conflicts-done")
	if p.sees("both changed") {
		t.Error("a settled conflict is still shown")
	}

	p.run(`localStorage.clear()`)
	p.visit(address)
	p.run(fmt.Sprintf(`window.confirm = () => true; await openFile(new File([%s], "sent.txt")); update()`, must(json.Marshal(string(sent)))))
	p.expect("in another browser", map[string]string{"hp": "39", "gear_1": "Tent"})
}

// playOnFromTheBlank types what does not read back letter for letter, and plays on after sending it.
func playOnFromTheBlank(t *testing.T, p phone, g game) {
	p.visit(g.webSheet("blank.html", nil))
	p.enter("name", "Ida \r\r\r\r12\r12\r12\r\r\r\r7 5 9")
	p.enter("weapon_1", "Meat hoook")
	p.enter("weapon_1_weight", "3")
	p.enter("gear_1", "tent\r1")
	c, _ := g.imported(p.send())
	p.enter("gear_1", "\b")
	p.enter("gear_2", "lantern")
	p.enter("weapon_1", "Meat hook")

	c.Gear = append(c.Gear, rules.Item{Entry: rules.Entry{Name: "Ring"}, Count: 1})
	p.visit(g.webSheet("ida.html", c))
	p.expect("on the GM's sheet", map[string]string{
		"name": "Ida", "hit_dice": "7, 5, 9", "weapon_1": "Meat hook", "weapon_1_weight": "3", "gear_1": "Lantern", "gear_2": "Ring", "gear_3": "",
	})
	if p.sees("both changed") {
		t.Error("the page asks about what only the player changed")
	}
}

func keepNamesAsText(t *testing.T, p phone, g game) {
	const name = `</script><img src=x onerror="window.run=1">"'&amp;<!--`
	c := *g.Characters[0]
	c.Name, c.Class, c.Notes, c.At.File = name, name, "\n</textarea>"+name, "odd.toml"
	c.Weapons = []rules.Weapon{{Entry: rules.Entry{Name: name}, Weight: rules.One, Count: 1}}
	p.visit(g.webSheet("odd.html", &c))
	p.tap("[data-pane=character]:is(button)")
	p.enter("gear_1", "<img src=x>")
	p.expect("with markup for names", map[string]string{"name": name, "class": name, "notes": c.Notes, "weapon_1": name, "load": "34"})
	if evaluate[bool](p.tab, `Boolean(window.run || document.querySelector("img"))`) || !p.sees("“<img src=x>”") {
		t.Error("a name became markup")
	}
}

func workWithoutStorageOrScripts(t *testing.T, p phone, g game) {
	c := *g.Characters[0]
	c.At.File = "hindered.toml"
	address := g.webSheet("hindered.html", &c)
	p.visit(address)
	p.run(`Storage.prototype.setItem = () => { throw new Error("full") }`)
	p.enter("current_hp", "5")
	if !p.sees("This browser cannot keep") {
		t.Error("the page does not say that nothing is kept")
	}

	must(chromedp.Call(p.tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}))
	p.visit(address)
	p.expect("with no script", map[string]string{"name": "Sebastiano", "cp": "3", "weapon_1_damage": "d10 + 6", "ac_torso": "4"})
	if !p.sees("only a preview") || !p.sees("Abilities") || !p.sees("Stance") || p.sees("Send to the GM") {
		t.Errorf("with no script the page says: %s", evaluate[string](p.tab, "document.body.innerText"))
	}
	keepShot(t, "no-script", must(chromedp.Run(p.tab, chromedp.FullScreenshot(100))))
}

func TestWebSheetInFirefox(t *testing.T) {
	f, g := startFirefox(t), newGame(t, "")
	address := g.webSheet("sebastiano.html", g.Characters[0])
	f.visit(address)
	f.click("gear_1")
	f.keys("2 tents\t")
	f.visit(address)
	expect(t, "after a reload", inFirefox[map[string]string](f, boxesOnPage), map[string]string{"gear_1": "Tent", "cp": "33"})
	keepShot(t, "desktop", f.screenshot())
	sent := inFirefox[string](f, `(() => {`+catchDownloads+`; document.getElementById("send").click(); return saved.text() })()`)
	if c, _ := g.imported([]byte(sent)); g.D100.Stats(c).CP != 33 {
		t.Errorf("it imports as %+v", c)
	}
}
