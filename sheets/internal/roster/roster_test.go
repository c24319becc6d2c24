package roster_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/internal/sheet/sheettest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// campaign is the built-in d100 rules, tweaked, with a rolled party.
func campaign(t testing.TB, tweak string, members int) *rules.Campaign {
	c := sheettest.Rules(t, "handouts.remove = true\n[d100]\n"+tweak)
	c.Characters = must(rules.Pregenerate(c.D100, members, 3, 7))
	return c
}

// set lays out the roster and checks its geometry.
func set(t *testing.T, c *rules.Campaign) []*layout.Page {
	t.Helper()
	doc := must(must(sheets.New(c)).Roster(c.Characters))
	for i, page := range doc.Pages {
		if err := layouttest.Check(page, c.Margin.Float()*layout.MM); err != nil {
			t.Errorf("page %d: %v", i+1, err)
		}
		if text := layouttest.Text(page); !strings.Contains(text, c.D100.Name) || !strings.Contains(text, page.Code) {
			t.Errorf("page %d lacks its system or its code", i+1)
		}
	}
	return doc.Pages
}

func TestAUsualPartyFillsOnePage(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		for _, tweak := range []string{"", "creatures.remove = true"} {
			for members := 1; members <= 6; members++ {
				c := campaign(t, tweak, members)
				c.Paper, c.InkSaver = paper, members%2 == 1
				for _, character := range c.Characters {
					character.Weapons = c.D100.Weapons[:4]
				}
				pages := set(t, c)
				last := pages[0].Children[len(pages[0].Children)-1]
				if foot := last.Y + last.Frame.H; len(pages) != 1 || foot < 0.84*pages[0].H {
					t.Errorf("%d on %s with %q: %d pages, the first filled to %.0f", members, paper, tweak, len(pages), foot)
				}
				for _, run := range layouttest.Runs(&pages[0].Frame) {
					if run.Size < 6.4 {
						t.Errorf("%d on %s: %q is %.1f points", members, paper, run.Text, run.Size)
					}
				}
			}
		}
	}
}

func TestACardHasTheWorkedExamplesFigures(t *testing.T) {
	c := campaign(t, "", 1)
	c.Characters = sheettest.Rules(t, "").Characters
	c.Characters[0].CurrentHP = new(12)
	text := layouttest.Text(set(t, c)...)
	say, character := c.Words.Say, c.Characters[0]
	torso := c.D100.Locations[slices.IndexFunc(c.D100.Locations, func(l rules.Location) bool { return l.ID == "torso" })]
	for _, parts := range [][]string{
		{say("roster.hp"), say("roster.full"), "27"},
		{say("roster.last_hp", "n", "12")},
		{say("roster.cr"), say("roster.attack", "n", "37"), "27"},
		{say("roster.cp"), say("roster.defended", "n", "−2"), "3"},
		{"10 / 5"},
		{torso.Name, "56–95", character.Armour["torso"].Name, say("roster.ac"), "4"},
		{character.Weapons[0].Name, "+0 +6"},
	} {
		if want := strings.Join(parts, " "); !strings.Contains(strings.ReplaceAll(text, "\u00a0", " "), want) {
			t.Errorf("no %q in: %s", want, text)
		}
	}
}

// lineOf returns the runs that are level with the last one to say name, from left to right.
func lineOf(page *layout.Page, name string) (line []string) {
	runs := layouttest.Runs(&page.Frame)
	var y float64
	for _, run := range runs {
		if run.Text == name {
			y = run.Box.Y
		}
	}
	slices.SortStableFunc(runs, func(a, b layouttest.Placed) int { return int(a.Box.X - b.Box.X) })
	for _, run := range runs {
		if math.Abs(run.Box.Y-y) < 4 {
			line = append(line, run.Text)
		}
	}
	return line
}

func TestTheGridAgreesWithTheAttackRules(t *testing.T) {
	c := campaign(t, "", 6)
	page := set(t, c)[0]
	for _, creature := range c.D100.Creatures {
		var want []string
		for _, character := range c.Characters {
			hits, _ := rules.Attack{Attacker: c.D100.Fighter(character), Defender: creature.Fighter()}.Target()
			isHit, _ := rules.Attack{Attacker: creature.Fighter(), Defender: c.D100.Fighter(character)}.Target()
			want = append(want, rules.Figure(hits), rules.Figure(isHit))
		}
		if line := lineOf(page, creature.Name); len(line) < len(want) || !slices.Equal(line[len(line)-len(want):], want) {
			t.Errorf("got %v, want it to end %v", line, want)
		}
	}
}

func TestALargePartyFlowsOnAndLosesTheGridAboveTwelve(t *testing.T) {
	for _, members := range []int{7, 12, 13, 60} {
		c := campaign(t, "", members)
		text := layouttest.Text(set(t, c)...)
		if got := strings.Contains(text, c.Words.Say("roster.grid.title")); got != (members <= 12) {
			t.Errorf("%d characters: grid %v", members, got)
		}
		for _, character := range c.Characters {
			if !strings.Contains(text, character.Name) {
				t.Errorf("%d characters: %s is missing", members, character.Name)
			}
		}
	}
}

// crowded has twenty locations, a hundred creatures, long names and huge figures.
func crowded(t testing.TB, members int) *rules.Campaign {
	long := strings.Repeat("Wide Words ", 17)
	tweak := "example.remove = true\narmour = { replace = true, none = { ac = 10, weights = 0 }, hide = { name = '" + long + "', ac = 5, weights = 0.1 } }\n" +
		"locations.replace = true\ncreatures.replace = true\n"
	for i := range 20 {
		tweak += fmt.Sprintf("locations.p%d = { name = 'Part %d %s', range = '%d-%d' }\n", i, i, long[:i*9], 5*i+1, 5*i+5)
	}
	for i := range 100 {
		tweak += fmt.Sprintf("creatures.c%d = { name = 'Beast%d %s', hp = 10000, cr = %d, cp = -1000, ac = 3, damage = -1000, hits = %d, notes = '%[3]s' }\n", i, i, long[:i], 100*i, 1+i%20)
	}
	c := campaign(t, tweak, members)
	first := c.Characters[0]
	first.Name, first.Class, first.Player, first.HitPoints = strings.Repeat("W", 200), long, long, 10_000
	first.Weapons = slices.Repeat([]rules.Weapon{{Entry: rules.Entry{Name: long}, ToHit: -1000, Damage: 1000, Count: 10_000}}, 1000)
	c.Characters[members-1].Weapons = c.Characters[members-1].Weapons[:0:0]
	return c
}

func TestTheMostThatTheRulesAllowStillFits(t *testing.T) {
	for _, members := range []int{1, 2, 12} {
		c := crowded(t, members)
		c.Paper, c.Margin = "letter", rules.Decimal(min(25, 6*members))*rules.One
		pages := set(t, c)
		for _, want := range []string{"Beast0", "Beast40", "96–00", c.Words.Say("working.bare_hands")} {
			if !strings.Contains(layouttest.Text(pages...), want) {
				t.Errorf("%d characters: no %q", members, want)
			}
		}
		for i, page := range pages {
			if text := layouttest.Text(page); strings.Contains(text, "10000 ") && strings.Contains(text, "Beast") && !strings.Contains(text, c.Words.Say("roster.grid.against")) {
				t.Errorf("%d characters: page %d has rows without their header", members, i+1)
			}
		}
	}
}

func TestNobodyIsAnError(t *testing.T) {
	if _, err := must(sheets.New(campaign(t, "", 1))).Roster(nil); err == nil {
		t.Error("an empty roster was set")
	}
}

func BenchmarkRoster(b *testing.B) {
	for _, members := range []int{6, 50, 500} {
		c := campaign(b, "", members)
		press := must(sheets.New(c))
		b.Run(fmt.Sprint(members), func(b *testing.B) {
			for b.Loop() {
				must(press.Roster(c.Characters))
			}
		})
	}
}

func TestNoWeaponOrLabelIsLost(t *testing.T) {
	const long = "of the Seven Drowned Kings beneath the Salt Marshes"
	c := campaign(t, "creatures.wolf.name = 'Wolf "+long+"'\nlocations.legs.name = 'Legs "+long+"'\n", 6)
	want := []string{"Wolf " + long, "Legs " + long}
	c.Characters[0].Weapons = nil
	for i := range 50 {
		name := fmt.Sprintf("Blade%d %s", i, long)
		c.Characters[0].Weapons, want = append(c.Characters[0].Weapons, rules.Weapon{Entry: rules.Entry{Name: name}, Count: 1}), append(want, name)
	}
	text := strings.Join(strings.Fields(layouttest.Text(set(t, c)...)), " ")
	for _, name := range want {
		if !strings.Contains(text, name) {
			t.Errorf("no %q", name)
		}
	}
}
