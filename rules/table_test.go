package rules_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"overcrit/rules"
)

func TestTablesAreKeyedAsGamesKeyThem(t *testing.T) {
	for keys, want := range map[string]string{
		"die = 'd66'\nrows = { 11-36 = 'a', 41-66 = 'b' }":                     "T d66 [] 11–36=a 41–66=b",
		"die = 'd66'\nrows = { 11-35 = 'a', 42-66 = 'b' }":                     "overcrit.toml:3: nothing covers 36-41…",
		"die = 'd66'\nrows = { 11-16 = 'a', 17 = 'b', 21-66 = 'c' }":           "overcrit.toml:3: row 17 cannot be rolled: d66 rolls 11 to 66, in digits of 1 to 6",
		"die = 'd66'\nrows = { 1-30 = 'a', 31-66 = 'b' }":                      "T d66 [] 1–30=a 31–66=b\novercrit.toml:2: d66 is taken as one die of 66 sides…",
		"die = 'd66+0'\nrows = { 1-30 = 'a', 31-66 = 'b' }":                    "T d66 [] 1–30=a 31–66=b",
		"die = 'd666'\nrows = { 111-366 = 'a', '411+' = 'b' }":                 "T d666 [] 111–366=a 411+=b",
		"die = '4dF'\nrows = { '-4 to -1' = 'a', 0-4 = 'b' }":                  "T 4dF [] −4 to −1=a 0–4=b",
		"die = 'd4+d6'\nrows = { 2-5 = 'a', 6-10 = 'b' }":                      "T d4 + d6 [] 2–5=a 6–10=b",
		"die = 'd100'\nrows = { 01-99 = 'a', 00 = 'b' }":                       "T d100 [] 01–99=a 00=b",
		"die = 'd100'\nmodifier = true\nrows = { 01-100 = 'a', '101+' = 'b' }": "T d100 [] 1–100=a 101+=b",
		"die = 'd6'\nmodifier = 'rank'\nrows = { 0-6 = 'a', 8 = 'b' }":         "overcrit.toml:4: nothing covers 7…",
		"rows = { 3 = 'a', 8 = 'b' }":                                          "T - [] 3=a 8=b",
		"rows = { 3 = 'a', '8+' = 'b' }":                                       "overcrit.toml:2: nothing covers 4-7…",
		"rows = { Knave = 'a', 2 = 'b', Ace = 'c' }":                           "T - [] Knave=a 2=b Ace=c",
		"rows = ['a', 'b']":                                                    "T - [] =a =b",
		"die = '2d2'\nrows = ['a', 'b', 'c']":                                  "T 2d2 [] 2=a 3=b 4=c",
		"die = 'd4'\nrows = ['a', 'b']":                                        "overcrit.toml:2: d4 has 4 totals…",
		"header = ['A', 'B']\nrows = [['a', 'b', 'c']]":                        "overcrit.toml:3: every row of this table needs 2 cells…",
		"title = '*Odd* [ends](#x)'\nrows = [{ title = '**a**', text = 'b' }]": "Odd ends - [] =a: b",
		"rows = [{ table = 'u' }]":                                             `overcrit.toml:2: unknown table "u"`,
		"rows = [{ table = 'u' }]\n[tables.u]\nrows = [{ table = 't' }]":       "overcrit.toml:4: these tables point to each other in a loop: t, u, and back to t",
	} {
		if got := tell(load("[tables.t]\n" + keys)); !matches(got, want) {
			t.Errorf("%s\ngot  %s\nwant %s", keys, got, want)
		}
	}
}

func TestAD66DeckHasTheOddsOfTwoDice(t *testing.T) {
	for rows, want := range map[string]int{"11-26 = 'a', 31-66 = 'b'": 22, "1-26 = 'a', 27-66 = 'b'": 26} {
		c, err := load("decks.t.cards = 66\ntables.t = { die = 'd66', rows = { " + rows + " } }")
		if err != nil {
			t.Fatal(err)
		}
		if cards, _ := c.Decks[0].Deal(); len(slices.DeleteFunc(cards, func(row int) bool { return row > 0 })) != want {
			t.Errorf("%s does not give the first row %d cards of 66", rows, want)
		}
	}
}

func TestColumnsMakeACard(t *testing.T) {
	const blades = "header = ['Name', 'Kind', 'Harm', 'Text']\nrows = [['Briar', 'Knife', 'd4', 'It never dries.']]\n"
	for keys, want := range map[string]string{
		blades: "Briar|Kind: Knife · Harm: d4|It never dries.",
		blades + "card = { title = 'kind', stats = [3], text = ['Name'] }": "Knife|Harm: d4|Name: Briar",
		blades + "card.stats = []": "Briar||Kind: Knife\nHarm: d4\nText: It never dries.",
		"die = 'd1'\nheader = ['Fen', 'Moor']\nrows.1 = ['Eels', 'Grouse']":                                            "||Fen: Eels\nMoor: Grouse",
		"die = 'd1'\nheader = ['Fen', 'Moor', 'Wood']\nrows.1 = ['Eels', 'Mist', 'A hut on long legs, walking north']": "||Fen: Eels\nMoor: Mist\nWood: A hut on long legs, walking north",
		"die = 'd1'\nheader = ['Notes', 'Worth', 'Stone']\nrows.1 = ['Warm.', 10, 'Jet']":                              "Jet|Worth: 10|Warm.",
		"die = 'd1'\nrows.1 = ['**Gel**', 'It burns in air.']":                                                         "Gel||It burns in air.",
		"rows = ['**Black Eye** No winking.']":                                                                         "Black Eye||No winking.",
		"rows = ['**Black eye:** no winking.']":                                                                        "Black eye||no winking.",
		"rows = ['**Reef** the sails.']":                                                                               "||Reef the sails.",
	} {
		c, err := load("[tables.t]\n" + keys)
		if err != nil {
			t.Fatal(err)
		}
		row := c.Tables[0].Rows[0]
		if got := strings.ReplaceAll(fmt.Sprintf("%s|%s|%s", row.Title, row.Stats, row.Text), "\u00a0", " "); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", keys, got, want)
		}
	}
}

func sectionTitles(h *rules.Handout) (titles []string) {
	for _, section := range h.Sections {
		titles = append(titles, section.Title)
	}
	return titles
}

func TestATableIsHeadedByItsTitleAndFollowedByThoseItPointsTo(t *testing.T) {
	c, err := load(`tables.loot = { die = 'd2', rows = { 1 = 'Dust.', 2 = { text = 'A purse.', table = 'coins' } } }
tables.coins = { title = 'Old coins', die = 'd1', rows.1 = 'A groat.' }
tables.sky.rows = ['Grey.']
handouts.h.sections = { a.table = 'loot', b = { table = 'sky', title = '' } }`)
	if err != nil {
		t.Fatal(err)
	}
	if got := sectionTitles(c.Handouts[0]); !slices.Equal(got, []string{"Loot", "Old coins", ""}) {
		t.Errorf("the sections are %q", got)
	}
	if got := c.Tables[0].Rows[1].Text.String(); got != "A purse. Roll d1 on Old coins." {
		t.Errorf("the row reads %q", got)
	}
}

func TestASectionsTextMayBeAPage(t *testing.T) {
	c, err := load(`[handouts.h.sections.a]
text = '''
  ## Baths

  | d4 | Water |
  |----|-------|
  | 1-4 | Cold |

  > Bring soap.
'''
note = 'Towels extra.'
[handouts.h.sections.b]
text = '''
# of foes: 3
> 5 hits'''`)
	if err != nil {
		t.Fatal(err)
	}
	s := c.Handouts[0].Sections
	if len(s) != 4 || s[0].Title != "Baths" || len(s[0].Chart.Rows) != 1 || !s[1].Box || s[2].Note.String() != "Towels extra." || s[3].Text.String() != "# of foes: 3 > 5 hits" {
		t.Errorf("the sections are %+v", s)
	}
}

func TestAnEmptiedListPrintsNoHeading(t *testing.T) {
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, emptied := range []bool{false, true} {
		if emptied {
			c.Files.Tweaks = []rules.File{{Name: "t.toml", Data: []byte("d100.gear.replace = true")}}
		}
		if c, err = rules.Compile(c.Files); err != nil {
			t.Fatal(err)
		}
		if h, _ := c.Handout("d100"); slices.Contains(sectionTitles(h), "Gear") == emptied {
			t.Errorf("emptied is %v, and the sections are %q", emptied, sectionTitles(h))
		}
	}
}

func TestChartsAreWorkedOutOnlyForTheHandoutAskedFor(t *testing.T) {
	whole, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	want, _ := whole.Handout("d100")
	for _, name := range []string{"D100", want.Name} {
		c, err := rules.Loader{ChartsFor: []string{name}}.Load(rules.Disk(), "")
		if err != nil {
			t.Fatal(err)
		}
		asked, _ := c.Handout(name)
		other, _ := c.Handout("combat")
		if !reflect.DeepEqual(asked, want) || slices.ContainsFunc(other.Sections, func(s rules.Section) bool { return s.Chart != nil }) {
			t.Errorf("asked for %q, it differs or another handout has charts", name)
		}
	}
}
