package campaign

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/table"
)

const german = "language = 'de'\n"

// edited returns the built-in files with some text replaced in them, as a GM's copies would be.
func edited(t *testing.T, files Files, pairs ...string) *Campaign {
	t.Helper()
	for i, file := range files.Rules {
		files.Rules[i].Data = []byte(strings.NewReplacer(pairs...).Replace(string(file.Data)))
	}
	c, err := Compile(Disk{}, files)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func rowFor(c *Campaign, id string, roll int) table.Row {
	rows := c.Tables[slices.IndexFunc(c.Tables, func(t *table.Table) bool { return t.ID == id })].Rows
	return rows[slices.IndexFunc(rows, func(row table.Row) bool { return row.Faces.Holds(roll) })]
}

func TestWhatAGMWroteWinsOverATranslation(t *testing.T) {
	c := edited(t, tweaked(german+"d100.weapons.club.name = 'Club'"),
		"Their head tolls.", "Bong!", "\n81 = ", "\n82 = ", "\n82 = ", "\n81 = ", "\n", "\r\n")
	if row := rowFor(c, "overcrit", 1); row.Title != "Glockenschlag" || !strings.HasPrefix(row.Text.String(), "Bong!") {
		t.Errorf("a row with its text changed is %v", row)
	}
	if row := rowFor(c, "overcrit", 81); row.Title != "Sternstunde" {
		t.Errorf("a row that was moved is %v", row)
	}
	if dagger, club := c.D100.Weapons[0].Name, c.D100.Weapons[1].Name; dagger != "Dolch" || club != "Club" {
		t.Errorf("the weapons are %s and %s", dagger, club)
	}
}

func TestATranslationLeavesTheSameClassesTrained(t *testing.T) {
	trained := func(tweak string) (ids []string) {
		for _, class := range mustCompile(t, tweak).D20.Classes {
			if class.Trained {
				ids = append(ids, class.ID)
			}
		}
		return ids
	}
	for _, tweak := range []string{"", "d20.trained = ['clerics', 'Elf']"} {
		if got, want := trained(german+tweak), trained(tweak); !slices.Equal(got, want) || len(want) < 2 {
			t.Errorf("%q: got %v, want %v", tweak, got, want)
		}
	}
}

const someone = "name = 'A'\nhit_points = 9\nabilities = { str = 10, dex = 10, con = 10 }\n"

func statsOf(t *testing.T, c *Campaign, character string) d100.Stats {
	t.Helper()
	read, err := c.ParseCharacter("a.toml", []byte(someone+character))
	if err != nil {
		t.Fatal(err)
	}
	return c.D100.Stats(read)
}

func TestCharactersMayNameThingsInEitherLanguage(t *testing.T) {
	stats := statsOf(t, mustCompile(t, german), "weapons = ['Short sword', 'Kurzschwert']\ngear = ['Rope, 50 ft', 'Seil, 50 Fuß']")
	if stats.Working.Load != "0 Rüstung + 5 Waffen + 10 Ausrüstung" {
		t.Errorf("the load is %s", stats.Working.Load)
	}
}

func TestACharacterWrittenInGermanOpensInEnglish(t *testing.T) {
	c := mustCompile(t, german)
	read, _ := c.ParseCharacter("a.toml", []byte(someone+"weapons = ['Dolch']\narmour.torso = 'Kette'\ngear = ['Seil, 50 Fuß']"))
	again, err := mustCompile(t).ParseCharacter("a.toml", c.D100.EncodeCharacter(read))
	if err != nil || again.Weapons[0].Name != "Dagger" || again.Armour["torso"].Name != "Chain" || again.Gear[0].ID != "rope" {
		t.Errorf("got %v, %v", again, err)
	}
}

func TestKilograms(t *testing.T) {
	const kg, plate = "weight_unit = 'kg'\n", "armour.torso = 'plate'\n" // 23 lb, against an allowance of 20
	for _, c := range []struct {
		tweak, character, working string
		cp                        int
	}{
		{"", plate, "23 lb − 20 lb", 3},
		{kg, plate, "(11.5 kg − 10 kg) ÷ 0.5 kg", 3},
		{kg, plate + "gear = { a = 4 }", "(13.5 kg − 10 kg) ÷ 0.5 kg", 7},
		{german + kg, kg + plate + "gear = { a = 1, b = '1 lb' }", "(13 kg − 10 kg) ÷ 0,5 kg", 6},
		{kg + "d100.weight_per_cp = 1", plate, "11.5 kg − 10 kg, rounded", 2},
		{kg + "d100.base_allowance = '5 kg'", plate, "(11.5 kg − 5 kg) ÷ 0.5 kg", 13},
		{kg + "d100.rules_unit = 'kg'\nd100.weight_per_cp = 2", plate, "(23 kg − 20 kg) ÷ 2 kg, rounded", 2},
		{"", plate + "gear = { a = '1 kg' }", "25 lb − 20 lb", 5},
	} {
		if stats := statsOf(t, mustCompile(t, c.tweak), c.character); stats.CP != c.cp || stats.Working.CP != c.working {
			t.Errorf("%q: CP %d from %s, want %d from %s", c.tweak, stats.CP, stats.Working.CP, c.cp, c.working)
		}
	}
	metric := mustCompile(t, kg)
	stored, _ := metric.ParseCharacter("a.toml", []byte(fullCharacter))
	again, err := mustCompile(t).ParseCharacter("a.toml", metric.D100.EncodeCharacter(stored))
	if err != nil || again.Gear[0].Weight != exact.Whole(5) || !strings.Contains(metric.Warnings.Error(), "this 3 counts as 1.5 kg") {
		t.Errorf("5 lb came back from kilograms as %v, with %v and %v", again, err, metric.Warnings)
	}
	c := mustCompile(t, kg+"d100.base_allowance = 30\nhandouts.combat.subtitle = 'Carry {{d100.base_allowance}} lb'")
	if c.D100.BaseAllowance != exact.Whole(15) || len(c.Warnings) != 2 {
		t.Errorf("pounds in a tweak gave %s and the warnings %v", c.D100.BaseAllowance, c.Warnings)
	}
}

// storedRules returns the rules as the first release stored them.
func storedRules(t *testing.T, tweak string) Files {
	t.Helper()
	files := Files{Tweaks: []File{{"tweak.toml", []byte(tweak)}}}
	paths, _ := filepath.Glob("../../../cmd/overcrit/testdata/format-1/rules/*.toml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files.Rules = append(files.Rules, File{path, text})
	}
	return files
}

func TestStoredRulesFollowTheLanguageAndTheUnit(t *testing.T) {
	for tweak, stale := range map[string][]string{german: {" the ", " your ", " and ", " you "}, "weight_unit = 'kg'": {" lb", "pound"}} {
		c := edited(t, storedRules(t, tweak))
		for line := range strings.Lines(string(TextFile(c))) {
			if slices.ContainsFunc(stale, func(word string) bool { return strings.Contains(line, word) }) {
				t.Errorf("%s: %s", tweak, line)
			}
		}
	}
}

func TestMistakesInTheLanguageHaveHints(t *testing.T) {
	for tweak, want := range map[string]string{
		"language = 'German'":    `"de" for German`,
		"language = 'fr'":        "so the pages are in English",
		"weight_unit = 'stone'":  "choose from lb, kg",
		"d100.weight_per_cp = 0": "must be at least 0.01",
	} {
		c, err := Compile(Disk{}, tweaked(tweak))
		if err == nil {
			err = c.Warnings
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", tweak, err, want)
		}
	}
	if w := mustCompile(t, "language = 'DE_at'").Words; w.Language() != "de-AT" || w.Say("page.roll") != "Wurf" {
		t.Errorf("Austrian German is %s, and says %s", w.Language(), w.Say("page.roll"))
	}
}
