package sheet_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/form"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/sheet/sheettest"
)

func pressFor(t testing.TB, c *rules.Campaign) *sheets.Press {
	t.Helper()
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return press
}

func sheetOf(t testing.TB, press *sheets.Press, c *rules.Character) *layout.Document {
	t.Helper()
	doc, err := press.Sheet(c)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// eachCampaign runs a test under random rules, papers, margins and fonts.
func eachCampaign(t *testing.T, count int, test func(*testing.T, sheettest.Source, *rules.Campaign, *sheets.Press)) {
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := sheettest.Seeded(seed)
			c := sheettest.Rules(t, r.Tweak())
			c.Paper, c.InkSaver = []string{"a4", "letter"}[seed%2], seed%5 == 0
			c.Margin = []rules.Decimal{0, 14 * rules.One, 25 * rules.One}[seed%3]
			if seed%4 == 3 { // a wider face than the sheet was drawn for
				wide := rules.FontFile{Path: "../../../fonts/data/SourceSerif4-Bold.ttf"}
				c.Fonts = rules.Fonts{Regular: wide, Bold: wide}
			}
			test(t, r, c, pressFor(t, c))
		})
	}
}

func checkGeometry(t *testing.T, doc *layout.Document, c *rules.Campaign) {
	t.Helper()
	margin := max(6.35, c.Margin.Float()) * layout.MM
	for n, page := range doc.Pages {
		if err := layouttest.Check(page, margin); err != nil {
			t.Errorf("%s, page %d: %v", doc.Title, n+1, err)
		}
		for i, f := range page.Fields {
			if f.Tooltip == "" {
				t.Errorf("%s has no tooltip", f.Name)
			}
			if f.ScreenOnly && f.Y < 6.35*layout.MM {
				t.Errorf("%s at %.1f is at the paper's edge", f.Name, f.Rect)
			}
			if f.Kind == layout.HiddenField || f.ScreenOnly {
				continue
			}
			if f.W < 8 || f.H < 8 || min(f.X, f.Y, page.W-f.X-f.W, page.H-f.Y-f.H) < margin-0.01 {
				t.Errorf("%s at %.1f is too small, or in the margin", f.Name, f.Rect)
			}
			for _, g := range page.Fields[:i] {
				// A narrow worked-out field is wider than its cell by what Firefox keeps for borders.
				slack := 0.01
				if f.Validate == "" {
					slack = 6.41
				}
				if !g.Concealed && min(f.X+f.W, g.X+g.W)-max(f.X, g.X) > slack && min(f.Y+f.H, g.Y+g.H)-max(f.Y, g.Y) > 0.01 {
					t.Errorf("%s overlaps %s", f.Name, g.Name)
				}
			}
		}
	}
}

func TestNothingOverlapsOrLeavesItsBox(t *testing.T) {
	eachCampaign(t, 30, func(t *testing.T, r sheettest.Source, c *rules.Campaign, press *sheets.Press) {
		checkGeometry(t, sheetOf(t, press, nil), c)
		for range 4 {
			checkGeometry(t, sheetOf(t, press, r.Character(c.D100)), c)
		}
		doc, err := press.CreatureSheet(&c.D100.Creatures[r.IntN(len(c.D100.Creatures))])
		if err != nil {
			t.Fatal(err)
		}
		checkGeometry(t, doc, c)
	})
}

func TestEveryValueHasABoxAndIsPrintedInIt(t *testing.T) {
	solid := func(text string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(text, "\u200b", "")), "")
	}
	eachCampaign(t, 12, func(t *testing.T, r sheettest.Source, c *rules.Campaign, press *sheets.Press) {
		for range 4 {
			character := r.Character(c.D100)
			doc := sheetOf(t, press, character)
			boxes := sheettest.Values(doc)
			for name, value := range form.New(c.D100).Fill(character) {
				if box, there := boxes[name]; !there || box != value && name != "notes" {
					t.Errorf("%s is %q, not %q", name, box, value)
				}
			}
			for _, spare := range []string{fmt.Sprint("weapon_", len(character.Weapons)+1), fmt.Sprint("gear_", len(character.Gear)+1)} {
				if _, there := boxes[spare]; !there {
					t.Errorf("there is no spare row %s", spare)
				}
			}
			for _, page := range doc.Pages {
				for _, f := range page.Fields {
					if f.Value != "" && f.Kind != layout.HiddenField && solid(layouttest.Text(&layout.Page{Frame: *f.Appearance})) != solid(f.Value) {
						t.Errorf("%s does not show %q", f.Name, f.Value)
					}
				}
			}
		}
	})
}

func TestCharacterComesBackFromItsPDF(t *testing.T) {
	eachCampaign(t, 12, func(t *testing.T, r sheettest.Source, c *rules.Campaign, press *sheets.Press) {
		for range 3 {
			want := r.Character(c.D100)
			data, err := pdf.Write(sheetOf(t, press, want))
			fields, readErr := pdf.ReadFields(data)
			reading, formErr := form.New(c.D100).Read(fields)
			whole, wholeErr := d100form.New(c.D100).Read(fields)
			if err := errors.Join(err, readErr, formErr, wholeErr); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(whole.Made.D100, reading.Character) {
				t.Errorf("it was made from %+v, but reads as %+v", whole.Made.D100, reading.Character)
			}
			if !reflect.DeepEqual(reading.Character, want) || reading.Notes != nil || !reading.Untouched || reading.Disagreements != nil {
				t.Errorf("got  %+v\nwant %+v\nuntouched %v, %v", reading.Character, want, reading.Untouched, reading.Disagreements)
			}
		}
	})
}

// Typing a character over another's sheet must leave every box as a new sheet would have it.
func TestNoBoxGoesStale(t *testing.T) {
	c := sheettest.Rules(t, "")
	press, before := pressFor(t, c), *c.Characters[0]
	before.Gear = slices.Repeat(c.D100.Gear[:1], 40)
	after := before
	after.Name, after.HitDice, after.Stance = "Bastian", []int{1, 2, 3}, rules.Stance{}
	after.Scores, after.Armour = maps.Clone(before.Scores), maps.Clone(before.Armour)
	after.Scores["strength"], after.Scores["dexterity"], after.Scores["constitution"] = 7, 6, 3
	after.Armour["legs"], after.Weapons = c.D100.Armour[5].On("legs"), c.D100.Weapons[:1]

	doc := sheetOf(t, press, &before)
	viewer := sheettest.NewViewer(t, doc.Script)
	viewer.Open(sheettest.Values(doc))
	viewer.Type("name", "Bastian", "hit_dice", "1, 2, 3", "offence", "0", "defence", "0", "strength", "7", "dexterity", "6", "constitution", "3",
		"armour_legs", c.D100.Armour[5].Name, "weapon_1", c.D100.Weapons[0].Name)
	want := sheettest.Values(sheetOf(t, press, &after))
	want["code_1"], want["code_2"], want["overcrit"] = "edited", "edited", viewer.Values["overcrit"]
	for name, value := range want {
		if viewer.Values[name] != value {
			t.Errorf("%s is %q, not %q", name, viewer.Values[name], value)
		}
	}
}

func TestBlankIsOneEmptyPageWithRoomForAPencil(t *testing.T) {
	for _, settings := range []string{"", "paper = 'letter'", "margin = 25", "paper = 'letter'\nmargin = 25"} {
		c := sheettest.Rules(t, settings)
		doc := sheetOf(t, pressFor(t, c), nil)
		if len(doc.Pages) != 1 || len(sheetOf(t, pressFor(t, c), c.Characters[0]).Pages) != 1 {
			t.Fatalf("%q needs more than one page", settings)
		}
		middles := map[string]float64{}
		for _, f := range doc.Pages[0].Fields {
			if middles[f.Name] = f.Y + f.H/2; f.Value != "" && !slices.Contains([]string{"notice", "overcrit", "code_1"}, f.Name) {
				t.Errorf("%s holds %q", f.Name, f.Value)
			}
		}
		for _, pair := range [][2]string{{"strength", "dexterity"}, {"armour_torso", "armour_head"}, {"weapon_1", "weapon_2"}, {"gear_1", "gear_2"}, {"offence", "defence"}} {
			if height := (middles[pair[1]] - middles[pair[0]]) / layout.MM; height < 6.499 {
				t.Errorf("%q: the row of %s is %.2f mm", settings, pair[0], height)
			}
		}
	}
}

func TestSmallPrintIsLargeEnoughToRead(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		c := sheettest.Rules(t, "paper = '"+paper+"'")
		creature, err := pressFor(t, c).CreatureSheet(&c.D100.Creatures[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, doc := range []*layout.Document{sheetOf(t, pressFor(t, c), nil), creature} {
			for _, run := range layouttest.Runs(&doc.Pages[0].Frame) {
				if run.Size < 7.499 {
					t.Errorf("%s on %s: %q is %.1f pt", doc.Title, paper, run.Text, run.Size)
				}
			}
		}
	}
}

func TestRowsLineUpAcrossTheColumns(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		middles := map[string]float64{}
		for _, f := range sheetOf(t, pressFor(t, sheettest.Rules(t, "paper = '"+paper+"'")), nil).Pages[0].Fields {
			middles[f.Name] = f.Y + f.H/2
		}
		for left, right := range map[string]string{"armour_legs": "strength", "load_armour": "charisma", "weapon_1": "offence", "weapon_3": "attack"} {
			if math.Abs(middles[left]-middles[right]) > 0.01 || middles[left] == 0 {
				t.Errorf("%s: %s is at %.2f, and %s at %.2f", paper, left, middles[left], right, middles[right])
			}
		}
	}
}

func TestCreatureChartCountsItsModifier(t *testing.T) {
	c := sheettest.Rules(t, "")
	doc, err := pressFor(t, c).CreatureSheet(&c.D100.Creatures[0])
	if err != nil {
		t.Fatal(err)
	}
	text := layouttest.Text(doc.Pages...)
	for _, want := range []string{"Housecat", "d10 1 2 3 4 5 6 7 8 9 10 AC 1", "AC 9 0 0 0 0 0 0 0 0 0 0 AC 10 0 0 0 0 0 0 0 0 0 1"} {
		if !strings.Contains(text, want) {
			t.Errorf("the sheet lacks %q", want)
		}
	}
}

func TestFlatSheetPrintsTheSameWithNoForm(t *testing.T) {
	c, flat := sheettest.Rules(t, ""), sheettest.Rules(t, "flat = true")
	asForm, asFlat := sheetOf(t, pressFor(t, c), c.Characters[0]), sheetOf(t, pressFor(t, flat), c.Characters[0])
	a, b := asForm.Pages[0], asFlat.Pages[0]
	if a.Code != b.Code || a.Fingerprint() != b.Fingerprint() || b.Fields != nil || asFlat.Script != "" {
		t.Errorf("codes %s and %s, with %d fields left", a.Code, b.Code, len(b.Fields))
	}
	text := layouttest.Text(b)
	for _, want := range []string{"9 + (7 + 3) + (5 + 3)", "43 lb − 40 lb", "d10 + 6", "d100 combat", b.Code} {
		if !strings.Contains(text, want) {
			t.Errorf("the sheet lacks %q", want)
		}
	}
	if strings.Contains(text, "The sums update") {
		t.Error("the notice is printed")
	}
}

func TestBadgesGoByFigureOrElseByID(t *testing.T) {
	c := sheettest.Rules(t, "[d100.locations]\nlegs.figure = 'left-foot'\nhead.figure = 'none'\nforearms.figure = 'upper-arms'")
	var got []string
	for name, ac := range sheettest.Values(sheetOf(t, pressFor(t, c), c.Characters[0])) {
		if strings.HasPrefix(name, "figure_") {
			got = append(got, name+"="+ac)
		}
	}
	slices.Sort(got)
	if want := "figure_1_legs=8 figure_1_torso=4 figure_1_upper_arms=8 figure_2_upper_arms=8"; strings.Join(got, " ") != want {
		t.Errorf("the badges are %v", got)
	}
}

func TestTabFollowsTheOrderOfMakingACharacter(t *testing.T) {
	fields := sheetOf(t, pressFor(t, sheettest.Rules(t, "")), nil).Pages[0].Fields
	order := strings.Fields("name class player strength charisma hit_dice offence defence armour_legs armour_head current_hp weapon_1 weapon_2 gear_1 gear_1_weight gear_2 notes cp")
	last := -1
	for _, name := range order {
		at := slices.IndexFunc(fields, func(f layout.Field) bool { return f.Name == name })
		if at <= last {
			t.Errorf("%s is out of order", name)
		}
		last = at
	}
}

func BenchmarkSheet(b *testing.B) {
	c := sheettest.Rules(b, "")
	press := pressFor(b, c)
	b.Run("layout", func(b *testing.B) {
		for b.Loop() {
			sheetOf(b, press, c.Characters[0])
		}
	})
	b.Run("pdf", func(b *testing.B) {
		for b.Loop() {
			if _, err := pdf.Write(sheetOf(b, press, c.Characters[0])); err != nil {
				b.Fatal(err)
			}
		}
	})
}
