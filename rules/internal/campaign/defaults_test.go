package campaign

import "testing"

func TestANameLeftToItsDefaultCanBeCited(t *testing.T) {
	const entries = `d100.weapons.war_scythe.weight = 6
d100.gear.tent = { weight = 9, name = " " }
tables.bad-omens = { die = "d2", rows = { 1-2 = "From {{tables.good-omens.title}}" } }
tables.good-omens = { title = "", die = "d2", rows = { 1-2 = "Owls" } }
decks.spare.table = "bad-omens"
handouts.last-words.sections.a.text = "Farewell"
`
	for path, want := range map[string]string{
		"d100.weapons.war-scythe.name": "War scythe", "d100.gear.tent.name": "Tent", "tables.bad_omens.title": "Bad omens",
		"tables.good-omens.title": "Good omens", "decks.spare.title": "Bad omens", "handouts.last-words.title": "Last words", "title": "Combat kit",
	} {
		c := mustCompile(t, `handouts.first.sections.a.text = "{{`+path+`}}"`, entries)
		if h, _ := c.Handout("first"); h.Sections[0].Text.String() != want {
			t.Errorf("{{%s}} prints %q, want %q", path, h.Sections[0].Text, want)
		}
	}
	if _, err := Compile(Disk{}, tweaked(entries+`handouts.first.sections.a.text = "{{d100.weapons.war_scythe.title}}"`)); err == nil {
		t.Error("a weapon's title can be cited, though it has only a name")
	}
}

func TestAnIDWithPunctuationKeepsItsCitedName(t *testing.T) {
	c := mustCompile(t, `d20.natural_20 = { replace = true, "fate's choice" = { range = "1-20", name = "Draw {{tables.overcrit.title}}" } }`)
	if got := D20(c).Natural20[0].Name; got != "Draw Overcrit" {
		t.Errorf("the result is named %q", got)
	}
}

func TestARefusedOptionLeavesTheDeckAsItWas(t *testing.T) {
	before := mustCompile(t).Decks[0]
	for _, option := range deckOptions {
		if deck := before; deck.Set(option, "nonsense") == nil || deck != before {
			t.Errorf("%s: the deck became %+v", option, deck)
		}
	}
}
