package viewers

import (
	"testing"

	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/internal/d20form"
	"overcrit/sheets/internal/web"
)

func (g game) hedda() rules.Member {
	member, problems := rules.ParseMember(g.Campaign, rules.File{Name: "hedda.toml", Data: []byte(`
system = "d20"
name = "Hedda"
class = "Fighter"
hit_dice = [5, 6, 1]
abilities = { strength = 16, dexterity = 13, constitution = 6 }
armour = "medium"
armour_notches = 1
shield = true
weapons = [{ name = "Hatchet", size = "small", type = "choppy", quality = 4, notches = 2 }]
`)})
	if member.D20 == nil {
		g.t.Fatal(problems)
	}
	return member
}

func playD20OnPhone(t *testing.T, p phone, g game) {
	p.visit(g.write("hedda.html", must(g.press.WebSheet("d20", g.hedda()))))
	p.expect("as made", map[string]string{"ac": "17", "melee": "+6"})
	if !must(d20form.New(g.Campaign).Read(must(web.Fields(p.send())))).Untouched {
		t.Error("opening the sheet changed it")
	}
	p.tap("#box-shield")
	p.tap(`[data-steps=armour_notches][data-by="1"]`)
	p.tap(`[data-steps=pain][data-by="1"]`)
	p.enter("weapon_2", "Pike\rpolearm\rstabby")
	p.expect("the worse for wear", map[string]string{"ac": "15", "weapon_2_damage": "d8"})
	p.expectFit("d20-play")
	p.tap("[data-pane=character]:is(button)")
	p.expectFit("d20-character")
	if c := must(d20form.New(g.Campaign).Read(must(web.Fields(p.send())))).Character.D20; c.Shield || c.ArmourNotches != 2 || c.Pain != 1 || len(c.Weapons) != 2 {
		t.Errorf("it comes back as %+v", c)
	}
}

// tickShield checks the one kind of box that the d100 sheet lacks.
func tickShield(t *testing.T, g game, f *firefox, c *chromium) {
	doc := must(g.press.SheetOf("d20", g.hedda()))
	f.open(g.write("hedda.pdf", must(pdf.Write(doc))))
	f.click("shield")
	f.click("pain")
	f.keys("2\t")
	shown, cut := f.shown()
	expect(t, "with no shield in Firefox", shown, map[string]string{"ac": "16", "pain": "2"})
	if len(cut) > 0 {
		t.Errorf("these are cut: %q", cut)
	}
	keepShot(t, "firefox-d20", f.screenshot())

	c.page = doc.Pages[0]
	c.open(g.write("unshielded.pdf", f.save()))
	c.click("name")
	c.press("shield")
	c.click("name")
	expect(t, "with it again in Chromium", must(pdf.ReadFields(c.save())), map[string]string{"ac": "17", "shield": "Yes", "pain": "2"})
	keepShot(t, "chromium-d20", c.screenshot())
}
