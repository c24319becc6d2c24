package fieldform_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/fieldform"
	"overcrit/sheets/internal/press"
	"overcrit/sheets/internal/sheet/sheettest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// boxesOf adds to a sheet's values an empty one for each box that it has, with spare rows in its lists.
func boxesOf(sheet *boxes.Sheet, values map[string]string) map[string]string {
	all := slices.Clone(sheet.Person)
	for _, section := range sheet.Sections {
		for n := 1; n <= max(section.Rows, section.Room); n++ {
			all = append(all, section.Row(n)...)
		}
	}
	for _, box := range all {
		if box.Name != "" {
			values[box.Name] += ""
		}
		if box.Remembers {
			values[boxes.SeenName(box.Name)] += ""
		}
		if box.Track && values[box.Name] == "" {
			values[box.Name] = box.Usual
		}
	}
	return values
}

func checkSame(t *testing.T, got, want map[string]string, about string) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if got[name] != want[name] {
			t.Fatalf("%s: the script has %q, and Go %q, for\n%s", name, got[name], want[name], about)
		}
	}
}

// withoutSums returns a game in which no character has a fault. A sheet must show faults too, but a file with one is refused.
func withoutSums(game string) string {
	return regexp.MustCompile(`(formula|default|min|max|when) = '[^']*'`).ReplaceAllString(game, "$1 = '0 + 0'")
}

func parse(t *testing.T, c *rules.Campaign, file string) rules.Member {
	t.Helper()
	member, problems := rules.ParseMember(c, rules.File{Name: "a.toml", Data: []byte(file)})
	if problems.Failed() {
		t.Fatalf("%v\nin\n%s", problems, file)
	}
	return member
}

func TestScriptAgreesWithGoOnRandomGamesAndSheetsReadBack(t *testing.T) {
	faults, figures := 0, 0
	for seed := range 16 {
		v := &inventor{Source: sheettest.Seeded(seed)}
		game := v.game()
		c := sheettest.Rules(t, v.pick("", "", "language = 'de'\n")+game)
		plain, form := sheettest.Rules(t, withoutSums(game)), fieldform.NewOwn(c, "g")
		viewer := sheettest.NewViewer(t, form.Describe(rules.Member{}).Script)
		for i := range 6 {
			var member rules.Member // first the blank
			file := v.character()
			if i > 0 {
				member = parse(t, plain, file)
			}
			sheet := form.Describe(member)
			right, spoilt := sheettest.Spoil(t, sheet)
			viewer.Recalculate(boxesOf(sheet, spoilt))
			checkSame(t, spoilt, right, game+file)
			for name, value := range right {
				if value == "?" {
					faults++
				} else if value != "" && strings.HasSuffix(name, "_working") {
					figures++
				}
			}
			if i == 0 {
				continue
			}
			for _, values := range []map[string]string{sheet.Values, spoilt} {
				got, want := must(form.Read(values)).Character.Encode(c), member.Encode(c)
				if !slices.Equal(got, want) {
					t.Fatalf("read back as\n%s\nnot\n%s\nin\n%s", got, want, game)
				}
			}
		}
	}
	if faults < 20 || figures < 200 {
		t.Errorf("the games have become too tame: %d faults, and %d workings", faults, figures)
	}
}

const lantern = `[tables.trades]
header = ["Trade", "Grit"]
rows = [["Chandler", 1], ["Peat cutter", 2]]
[tables.kit]
header = ["Item", "Slots"]
rows = [["Mail shirt", 2], ["Torch", 1]]
[games.g.fields]
hp = { formula = "grit + trade.grit", headline = true }
burden = { formula = "sum(pack.slots) + ceil(coins / 100)", warn = { when = "burden > 10", text = "Overloaded." } }
grit = { min = 1, max = 6 }
coins = { min = 0 }
luck = { default = "grit * 2" }
trade = { kind = "choice", from = "trades" }
wounds = { kind = "track", max = "hp" }
pack = { kind = "list", from = "kit", columns.slots.default = 1 }
`

func blank(t *testing.T, game string) (*fieldform.Own, *sheettest.Viewer) {
	form := fieldform.NewOwn(sheettest.Rules(t, game), "g")
	sheet := form.Describe(rules.Member{})
	viewer := sheettest.NewViewer(t, sheet.Script)
	right, _ := sheettest.Spoil(t, sheet)
	viewer.Recalculate(boxesOf(sheet, right))
	return form, viewer
}

func TestCarelessTypingReadsTheSameWithAndWithoutTheScript(t *testing.T) {
	for _, c := range []struct {
		typed, shown []string // boxes and their values
		fields       string
		kept         int
	}{
		{nil, []string{"hp", "", "burden", "", "luck", ""}, "{}", 0},
		{
			[]string{"grit", " 4 ", "trade", "peat-cutters", "wounds", "2"},
			[]string{"hp", "6", "hp_working", "4 + 2", "trade", "Peat cutter", "luck", "8", "wounds_track", "■■□□□□"},
			`{ grit = 4, trade = "Peat cutter", wounds = 2 }`, 0,
		},
		{[]string{"grit", "4", "luck", "3", "grit", "5"}, []string{"luck", "3", "hp", ""}, "{ grit = 5, luck = 3 }", 0},
		{[]string{"grit", "4", "luck", "3", "luck", "", "grit", "5"}, []string{"luck", "10"}, "{ grit = 5 }", 0},
		{[]string{"grit", "7", "coins", "lots", "wounds", "1.5", "trade", "Wizard"}, []string{"hp", "", "luck", ""}, "{}", 4},
		{[]string{"coins", "1001"}, []string{"burden", "11", "burden_working", "Overloaded."}, "{ coins = 1001 }", 0},
		{[]string{"coins", "1,001"}, []string{"burden", ""}, "{}", 1}, // which may be a thousand, or one
		{[]string{"coins", "50%"}, []string{"burden", "1"}, "{ coins = 50 }", 0},
		{
			[]string{"pack_1_name", "mail shirts", "pack_3_name", "Bell", "pack_4_name", "torch", "pack_4_slots", "0.5"},
			[]string{"pack_1_name", "Mail shirt", "pack_1_slots", "2", "pack_2_slots", "", "pack_3_slots", "1", "burden", "3.5"},
			`{ pack = [{ name = "Mail shirt" }, { name = "Bell" }, { name = "Torch", slots = 0.5 }] }`, 0,
		},
		{
			[]string{"pack_1_name", "Mail shirt", "pack_1_name", "Torch"}, []string{"pack_1_slots", "1"},
			`{ pack = [{ name = "Torch" }] }`, 0,
		},
		{[]string{"grit", "1", "pack_1_name", "Torch", "pack_1_name", ""}, []string{"pack_1_slots", "", "burden", "0"}, "{ grit = 1 }", 0},
		{[]string{"grit", "1", "pack_2_slots", "3"}, []string{"burden", "0"}, "{ grit = 1 }", 1},
	} {
		form, viewer := blank(t, lantern)
		unscripted := maps.Clone(viewer.Values)
		for pair := range slices.Chunk(c.typed, 2) {
			viewer.Type("field_"+pair[0], pair[1])
			unscripted["field_"+pair[0]] = pair[1]
		}
		for pair := range slices.Chunk(c.shown, 2) {
			if got := viewer.Values["field_"+pair[0]]; got != pair[1] {
				t.Errorf("after %q, %s shows %q, not %q", c.typed, pair[0], got, pair[1])
			}
		}
		if warning := viewer.Values[boxes.WarningName]; (warning != "") != (c.kept > 0) {
			t.Errorf("after %q, the sheet warns %q", c.typed, warning)
		}
		for _, values := range []map[string]string{viewer.Values, unscripted} {
			person := must(form.Read(values)).Character.Person()
			if got := edit.Table(person.Fields.Items...).String(); got != c.fields || len(person.Unmatched) != c.kept {
				t.Errorf("%q reads as %s, and keeps %q", c.typed, got, person.Unmatched)
			}
		}
	}
}

func TestWhatWasTypedInAFieldThatIsGoneIsKept(t *testing.T) {
	_, viewer := blank(t, lantern)
	viewer.Type("field_grit", "4", "field_coins", "30", "field_pack_1_name", "Mail shirt", "field_pack_2_name", "Bell", "field_pack_2_slots", "3")
	later := fieldform.NewOwn(sheettest.Rules(t, "games.g.fields.grit = {}"), "g")
	var kept []string
	for _, leftover := range must(later.Read(viewer.Values)).Character.Person().Unmatched {
		kept = append(kept, leftover.Value)
	}
	if want := []string{"30", "Mail shirt", "Bell", "3"}; !slices.Equal(kept, want) {
		t.Errorf("kept %q, not %q", kept, want)
	}
}

func TestAGMsTextStaysText(t *testing.T) {
	const text = `'); throw 1; /* \ </script><img src=x> ${a} \u2028`
	c := sheettest.Rules(t, strings.ReplaceAll(`values.motto = '''TEXT'''
tables.constructor = { header = ["toString", "valueOf"], rows = [["hasOwnProperty", '''TEXT''']] }
[games.g]
name = '''TEXT'''
[games.g.fields]
__proto__ = { name = '''TEXT''', help = '''TEXT''', section = '''TEXT''', warn = { when = "1", text = '''TEXT''' } }
prototype = { kind = "choice", from = "constructor", default = "hasOwnProperty" }
quoted.formula = '''"TEXT"'''
constructor.formula = "values.motto & prototype.valueOf"
`, "TEXT", text))
	sheet := fieldform.NewOwn(c, "g").Describe(parse(t, c, "system = 'g'\nname = 'Wren'"))
	right, spoilt := sheettest.Spoil(t, sheet)
	sheettest.NewViewer(t, sheet.Script).Recalculate(boxesOf(sheet, spoilt))
	checkSame(t, spoilt, right, text)
	if spoilt["field_quoted"] != text || spoilt["field_proto_working"] != text {
		t.Errorf("the sheet shows %q and %q", spoilt["field_quoted"], spoilt["field_proto_working"])
	}
	if page := must(must(press.New(c)).WebSheet("g", rules.Member{}, boxes.Stamp{})); strings.Contains(string(page), "<img src=x") {
		t.Error("the web sheet has the GM's text as markup")
	}
}

func TestASheetCarriesOnlyTheColumnsThatItUses(t *testing.T) {
	c := sheettest.Rules(t, `tables.relics = { header = ["Relic", "Weight", "Curse"], rows = [["Bell", 3, "Wakes the drowned"]] }
games.g.fields.pack = { kind = "list", from = "relics", columns.weight = {} }`)
	if script := fieldform.NewOwn(c, "g").Describe(rules.Member{}).Script; strings.Contains(script, "drowned") || !strings.Contains(script, "Bell") {
		t.Error("the script has a column that no box shows, or lacks the table")
	}
}
