package fieldform_test

import (
	"cmp"
	"maps"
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

// valuesOf gives a character their fields even if a formula has a fault for them, which a sheet must show too.
func valuesOf(t *testing.T, file string, plain *rules.Campaign) rules.Member {
	t.Helper()
	member, problems := rules.ParseMember(plain, rules.File{Name: "a.toml", Data: []byte(file)})
	if problems.Failed() {
		t.Fatalf("%v\nin\n%s", problems, file)
	}
	return member
}

func TestScriptAgreesWithGoOnRandomGamesAndSheetsReadBack(t *testing.T) {
	faults, figures := 0, 0
	for seed := range 40 {
		v := &inventor{Source: sheettest.Seeded(seed)}
		game := v.game()
		c := sheettest.Rules(t, v.pick("", "", "language = 'de'\n")+game)
		plain, form := sheettest.Rules(t, withoutSums(game)), fieldform.NewOwn(c, "g")
		viewer := sheettest.NewViewer(t, form.Describe(rules.Member{}).Script)
		for i := range 6 {
			var member rules.Member // first the blank
			file := v.character()
			if i > 0 {
				member = valuesOf(t, file, plain)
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
				got, want := must(form.Read(values)).Member.Encode(c), member.Encode(c)
				if !slices.Equal(withoutID(got), want) {
					t.Fatalf("read back as\n%s\nnot\n%s\nin\n%s", got, want, game)
				}
			}
		}
	}
	if faults < 50 || figures < 500 {
		t.Errorf("the games have become too tame: %d faults, and %d workings", faults, figures)
	}
}
