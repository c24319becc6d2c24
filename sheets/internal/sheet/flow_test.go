package sheet_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/games"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/sheet"
	"overcrit/sheets/internal/sheet/sheettest"
)

const ownGame = "[games.own]\nname = 'Lantern and Lockpick'\n[games.own.fields]\n"

// A flowed is one sheet, as it is described and as it is set.
type flowed struct {
	*testing.T
	*look.Look
	game      games.Game
	described *boxes.Sheet
	doc       *layout.Document
}

// flow uses the game's own placement where it is given none.
func flow(t *testing.T, c *rules.Campaign, system string, m rules.Member, placement sheet.Placement) flowed {
	t.Helper()
	l, err := look.New(c)
	if err != nil {
		t.Fatal(err)
	}
	game := games.New(l)[system]()
	if placement == nil {
		placement = game.Placement()
	}
	doc, err := sheet.Character(l, game.Describe(m), placement)
	if err != nil {
		t.Fatal(err)
	}
	return flowed{t, l, game, game.Describe(m), doc}
}

// expectEveryBox also checks that each typed row has its mark, and that Tab takes the GM's boxes in the order of the description.
func (f flowed) expectEveryBox() {
	f.Helper()
	var names []string
	for _, page := range f.doc.Pages {
		for _, field := range page.Fields {
			names = append(names, field.Name)
		}
	}
	places := map[string]int{}
	for i, name := range names {
		if places[name] != 0 {
			f.Errorf("%s is placed twice", name)
		}
		places[name] = i + 1
	}
	want, last := slices.Clone(f.described.Person), 0
	for _, tile := range f.described.Tiles {
		want = append(want, tile.Figure, tile.Working)
	}
	for _, s := range f.described.Sections {
		for n := 1; n <= max(s.Rows, s.Room) && !s.Extra; n++ {
			row := s.Row(n)
			if name := boxes.RowName(row); name != "" && s.Flows {
				if places[name] < last {
					f.Errorf("Tab comes to %s out of turn", name)
				}
				if last = places[name]; row[0].Kind != boxes.Notes {
					want = append(want, boxes.Box{Name: boxes.MarkName(name)})
				}
			}
			want = append(append(append(want, row...), s.Totals...), s.Note)
		}
	}
	for _, box := range want {
		if box.Name != "" && box.Kind != boxes.Button && places[box.Name] == 0 || box.Remembers && places[boxes.SeenName(box.Name)] == 0 {
			f.Errorf("%s, or its hidden box, is on no page", box.Name)
		}
	}
}

func (f flowed) expectReadable(pages []*layout.Page) {
	f.Helper()
	const leastSize = 6.5
	for n, page := range pages {
		for _, run := range layouttest.Runs(page.Flatten()) {
			if run.Size < leastSize {
				f.Errorf("page %d: %q is %.1f pt", n+1, run.Text, run.Size)
			}
		}
	}
}

// expectFull looks down each third of each page for a long stretch with no words and no box.
func (f flowed) expectFull(pages []*layout.Page) {
	f.Helper()
	area := f.Area()
	for n, page := range pages {
		var used []layout.Rect
		for _, run := range layouttest.Runs(page.Flatten()) {
			used = append(used, run.Box)
		}
		for _, field := range page.Fields {
			used = append(used, field.Rect)
		}
		used = append(used, layout.Rect{Y: area.Y + area.H, W: page.W})
		slices.SortFunc(used, func(a, b layout.Rect) int { return cmp.Compare(a.Y, b.Y) })
		for third := range 3 {
			left, reached := area.X+float64(third)*area.W/3, area.Y
			for _, box := range used {
				if box.X > left+area.W/3 || box.X+box.W < left {
					continue
				}
				if box.Y-reached > area.H/6 {
					f.Errorf("page %d is empty from %.0f to %.0f, at x = %.0f", n+1, reached, box.Y, left)
				}
				reached = max(reached, box.Y+box.H)
			}
		}
	}
}

func (f flowed) expectToComeBack(want rules.Member) {
	f.Helper()
	data, err := pdf.Write(f.doc)
	if err != nil {
		f.Fatal(err)
	}
	values, err := pdf.ReadFields(data)
	if err != nil {
		f.Fatal(err)
	}
	reading, err := f.game.Read(values)
	if err != nil || !reading.Untouched || reading.Notes != nil {
		f.Fatalf("it is not as it was made: %v, %q", err, reading.Notes)
	}
	if got, want := reading.Character.Person(), want.Person(); got.Fields.String() != want.Fields.String() || got.Notes != want.Notes {
		f.Errorf("it comes back with %.300s, not %.300s", got.Fields, want.Fields)
	}
}

func TestRandomGamesFillTheirPages(t *testing.T) {
	for seed := range 30 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			fields, values := sheettest.Seeded(seed).Fields([]int{5, 12, 25, 40, 70, 150}[seed%6])
			settings := []string{
				"", "paper = 'letter'\n", "language = 'de'\n", "theme.ink_saver = true\nmargin = 14\n", "paper = 'letter'\nmargin = 25\n",
			}
			c := sheettest.Rules(t, settings[seed%5]+ownGame+fields)
			for _, m := range []rules.Member{{}, sheettest.Member(t, c, "system = 'own'\nname = 'Wick'\n"+values)} {
				f := flow(t, c, "own", m, nil)
				checkGeometry(t, f.doc, c)
				f.expectEveryBox()
				f.expectReadable(f.doc.Pages)
				if f.expectFull(f.doc.Pages); m != (rules.Member{}) && seed < 12 {
					f.expectToComeBack(m)
				}
			}
		})
	}
}

func TestFieldsFlowOnToTheBackOfABuiltInSheet(t *testing.T) {
	for seed := range 8 {
		system := []string{"d100", "d20"}[seed%2]
		fields, _ := sheettest.Seeded(seed).Fields(4 + 6*seed)
		c := sheettest.Rules(t, "["+system+".fields]\n"+fields)
		f, plain := flow(t, c, system, rules.Member{}, nil), flow(t, sheettest.Rules(t, ""), system, rules.Member{}, nil)
		checkGeometry(t, f.doc, c)
		f.described.Sections = slices.DeleteFunc(f.described.Sections, func(s *boxes.Section) bool { return !s.Flows })
		f.expectEveryBox()
		f.expectReadable(f.doc.Pages[1:])
		if f.expectFull(f.doc.Pages[1:]); len(f.doc.Pages) < 2 || len(plain.doc.Pages) != 1 {
			t.Errorf("%s has %d pages with fields, and %d with none", system, len(f.doc.Pages), len(plain.doc.Pages))
		}
	}
}

func TestFlowSetsTheBuiltInDescriptionsToo(t *testing.T) {
	c := sheettest.Rules(t, "")
	for system, m := range map[string]rules.Member{"d100": {D100: c.Characters[0]}, "d20": {}} {
		f := flow(t, c, system, m, sheet.Flow{})
		checkGeometry(t, f.doc, c)
		f.expectEveryBox()
		f.expectFull(f.doc.Pages)
	}
}

func TestNothingThatACharacterHoldsIsCutOff(t *testing.T) {
	c := sheettest.Rules(t, ownGame+"motto = { kind = 'text' }\nscars = { kind = 'notes' }\npack = { kind = 'list', columns = { slots = {} } }\n")
	var rows, story strings.Builder
	for n := 1; n <= 200; n++ {
		fmt.Fprintf(&rows, "'Candle %d', ", n)
		fmt.Fprintf(&story, "On day %d the lamp went out, and something in the peat said our names, one after another.\n", n)
	}
	m := sheettest.Member(t, c, fmt.Sprintf("system = 'own'\nname = 'Wick'\nnotes = %q\n[fields]\nmotto = %q\nscars = %q\npack = [%s]",
		story.String()+"The end.", strings.Repeat("Never again. ", 14)+"Truly.", story.String()+"So far.", &rows))
	f := flow(t, c, "own", m, nil)
	checkGeometry(t, f.doc, c)
	f.expectEveryBox()
	f.expectReadable(f.doc.Pages)
	f.expectFull(f.doc.Pages)
	f.expectToComeBack(m)
	text := layouttest.Text(f.doc.Pages...)
	if strings.Count(text, "the lamp went out") != 400 || strings.Count(text, "Candle") != 200 || !strings.Contains(text, "Truly.") {
		t.Error("some of it is not printed")
	}
}

// BenchmarkGameSheet goes from the rules to the bytes of a PDF, for a character with 150 fields.
func BenchmarkGameSheet(b *testing.B) {
	fields, values := sheettest.Seeded(1).Fields(150)
	c := sheettest.Rules(b, ownGame+fields)
	m := sheettest.Member(b, c, "system = 'own'\nname = 'Wick'\n"+values)
	for b.Loop() {
		doc, err := pressFor(b, c).SheetOf("own", m)
		if err == nil {
			_, err = pdf.Write(doc)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
