package viewers

import (
	"bytes"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"overcrit/layout"
	"overcrit/layout/pdf"
)

// selectAll stands, among keys, for selecting what is in the box.
const selectAll = "\x01"

type viewer interface {
	open(address string)
	click(box string)
	keys(text string)
	save() []byte
}

// fillBlank types as a new player would, and saves while still in the last box.
func fillBlank(v viewer) []byte {
	v.click("name")
	v.keys("Odile\tThief\t\tSam\t18\t18\t17\t\t\t\t7,10\t")
	v.click("armour_torso")
	v.keys("chain mail\t")
	v.click("weapon_1")
	v.keys("maul\t")
	v.click("weapon_1")
	v.keys(selectAll + "Knife\t")
	v.click("weapon_1_weight")
	v.keys("1,5\t")
	v.click("gear_1")
	v.keys("3 torches\t\t\trope\t\t\tIdol\t")
	v.click("current_hp")
	v.keys("-14\t")
	v.click("current_hp")
	v.keys(selectAll + "+5\t")
	v.click("weapon_2")
	v.keys("long sword")
	return v.save()
}

// filled is some of what the sheet must then show, in whichever viewer it is opened.
var filled = map[string]string{
	"player": "Sam", "dexterity": "18", "level": "2", "hp": "32", "current_hp": "23", "armour_torso": "Chain", "figure_1_torso": "5",
	"weapon_1": "Knife", "weapon_1_to_hit": "", "weapon_2": "Longsword", "weapon_2_to_hit": "+5", "gear_1": "Torch", "gear_1_count": "3",
	"load": "29.5", "cp": "0", "split_5_cp": "−20", "mark_gear_3": "▲ Not in the list: type its weight.", "code_1": "edited",
}

func differences(got, want map[string]string) (none bool, list string) {
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if got[name] != want[name] {
			list += fmt.Sprintf("%s is %q, not %q\n", name, got[name], want[name])
		}
	}
	return list == "", list
}

func expect(t *testing.T, when string, got, want map[string]string) {
	t.Helper()
	if none, list := differences(got, want); !none {
		t.Errorf("%s:\n%s", when, list)
	}
}

func (g game) expectOdile(when string, sent []byte) {
	g.t.Helper()
	c, result := g.imported(sent)
	stats := g.D100.Stats(c)
	got := fmt.Sprint(c.Name, stats.HP, *c.CurrentHP, stats.Load, len(c.Weapons), c.Weapons[1].ID, c.Armour["torso"].ID, c.Unmatched)
	if want := "Odile32 23 29.5 2longswordchain[{gear_3 Idol}]"; got != want || !strings.Contains(result.Problems.Error(), "Idol") {
		g.t.Errorf("%s, it imports as %s, not %s, saying %v", when, got, want, result.Problems)
	}
}

func TestFormIsFilledInEitherBrowserAndPassedToTheOther(t *testing.T) {
	g := newGame(t, "")
	page, blank := g.form(nil)
	f, c := startFirefox(t), startChromium(t)
	c.page = page

	f.open(g.write("blank.pdf", blank))
	fromFirefox := fillBlank(f)
	keepShot(t, "firefox-filled", f.screenshot())
	g.expectOdile("saved in Firefox", fromFirefox)

	c.open(g.write("blank.pdf", blank))
	fromChromium := fillBlank(c)
	keepShot(t, "chromium-filled", c.screenshot())
	expect(t, "saved in Chromium", must(pdf.ReadFields(fromChromium)), filled)
	g.expectOdile("saved in Chromium", fromChromium)

	for name, saved := range map[string][]byte{"firefox": fromFirefox, "chromium": fromChromium} {
		address := g.write("from-"+name+".pdf", saved)
		f.open(address)
		tabThroughInFirefox(t, f, page)
		keepShot(t, "firefox-from-"+name, f.screenshot())
		g.expectOdile("from "+name+" through Firefox", f.save())

		c.open(address)
		c.click("name")
		c.keys(strings.Repeat("\t", 30))
		keepShot(t, "chromium-from-"+name, c.screenshot())
		expectInChromium(t, c, "from "+name)
		g.expectOdile("from "+name+" through Chromium", c.save())
	}

	// Firefox used to put a box's first figure back on screen when it was left.
	_, sheet := g.form(g.Characters[0])
	f.open(g.write("sebastiano.pdf", sheet))
	if modified := inFirefox[int](f, "PDFViewerApplication.pdfDocument.annotationStorage.size"); modified > 0 {
		t.Errorf("opening a sheet changed %d boxes", modified)
	}
	f.click("armour_torso")
	f.keys(selectAll + "heavy plate\t")
	f.click("ac_torso")
	f.keys("\t\t")
	f.click("strength")
	f.keys(selectAll + "14\t12\t\t9\t")
	f.click("weapon_1_to_hit")
	f.keys(selectAll + "1,000\t")
	shown, _ := f.shown()
	expect(t, "after new scores", shown, map[string]string{"strength": "14", "dexterity": "12", "constitution": "17", "intelligence": "9", "d20_dexterity": "+1"})
	expect(t, "after new armour", shown, map[string]string{"ac_torso": "2", "weight_torso": "28", "load": "43", "weapon_1_to_hit": "1,000"})

	// In Chromium, Tab goes from the last box that is typed in back to the first.
	c.open(g.write("blank.pdf", blank))
	// The script sends it on from a timer that nothing can wait for, so each try gives it longer.
	wait := 100 * time.Millisecond
	until(t, func() (bool, string) {
		c.click("weapon_4_weight")
		c.keys("\t")
		time.Sleep(wait)
		wait *= 2
		c.keys("A")
		return must(pdf.ReadFields(c.save()))["name"] != "", "Tab stays in the worked-out boxes"
	})

	tickShield(t, g, f, c)
}

// tabThroughInFirefox must stop in every box that is typed in, in the sheet's order, and in no other.
func tabThroughInFirefox(t *testing.T, f *firefox, page *layout.Page) {
	var want, got []string
	for _, field := range page.Fields[1:] {
		if want = append(want, field.Name); field.Name == "notes" {
			break
		}
	}
	for f.click("name"); len(got) < len(want); f.keys("\t") {
		got = append(got, f.focused())
	}
	if !slices.Equal(got, want) {
		t.Errorf("Tab goes through %v, not %v", got, want)
	}
	shown, cut := f.shown()
	expect(t, "on screen in Firefox", shown, filled)
	if len(cut) > 0 || !inFirefox[bool](f, `document.querySelector("[name=cp]").disabled`) {
		t.Errorf("CP can be typed in, or these are cut: %q", cut)
	}
}

// expectInChromium looks at the screen, and at the appearances that Chromium drew it from.
func expectInChromium(t *testing.T, c *chromium, when string) {
	need(t, "pdftotext")
	saved := c.save()
	expect(t, when+" in Chromium", must(pdf.ReadFields(saved)), filled)
	read := exec.Command("pdftotext", "-layout", "-", "-")
	read.Stdin = bytes.NewReader(saved)
	drawn := strings.Join(strings.Fields(string(must(read.Output()))), " ")
	for _, want := range []string{"Longsword", "16 armour + 5.5 weapons + 8 gear", "−20", "On a phone", "Load and CP may be too low"} {
		if !strings.Contains(drawn, want) {
			t.Errorf("%s, Chromium does not draw %q in: %s", when, want, drawn)
		}
	}
	until(t, func() (bool, string) {
		weapon, _ := c.paints("weapon_2_damage")
		_, marked := c.paints("mark_gear_3")
		_, wronglyMarked := c.paints("mark_gear_1")
		return weapon && marked && !wronglyMarked, fmt.Sprint(when, ", Chromium shows the damage, Idol's mark and the torch's mark: ", weapon, marked, wronglyMarked)
	})
}
