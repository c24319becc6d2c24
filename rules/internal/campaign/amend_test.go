package campaign

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/prose"
)

// ofEdition returns a campaign's files with an edition's rules, and a tweak.
func ofEdition(t *testing.T, number int, tweak string) Files {
	t.Helper()
	files := tweaked(tweak)
	if number == 3 {
		return files
	}
	kept, err := zip.OpenReader(fmt.Sprintf("../merge/editions/%d.zip", number))
	if err != nil {
		t.Fatal(err)
	}
	defer kept.Close()
	files.Rules = nil
	paths, _ := fs.Glob(kept, "rules/*.toml")
	for _, path := range paths {
		text, _ := fs.ReadFile(kept, path)
		files.Rules = append(files.Rules, File{path, text})
	}
	return files
}

// printedBy returns the handouts' words, but for the rows of their tables.
func printedBy(c *Campaign) string {
	var all []string
	for _, h := range c.Handouts {
		all = append(all, h.Subtitle.String())
		for _, s := range h.Sections {
			all = append(all, s.Headline, s.Subtitle.String(), s.Title, s.Text.String(), s.Note.String())
			for _, step := range s.Steps {
				all = append(all, step.Text.String())
			}
			if s.Chart != nil {
				all = append(all, printedChart(s.Chart))
			}
		}
	}
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

func printedChart(chart *handout.Chart) (text string) {
	for _, column := range chart.Columns {
		text += column.Title + " | "
	}
	for _, cell := range slices.Concat(chart.Rows...) {
		text += prose.Text{{Spans: cell}}.String() + " | "
	}
	return text
}

// changedRules gives, for a tweak, what the built-in pages say in either language and then no longer may.
var changedRules = map[string]string{
	"d100.formulas.hp = 'level * 731'":           `0.5 × (your )?[CK]onstitution`,
	"d100.formulas.cr = 'level * 731'":           `your full HP|never lower CR|deinen vollen TP|nie den KW`,
	"d100.formulas.load = 'level * 731'":         `total weight is|Ihr Gewicht ist`,
	"d100.formulas.allowance = 'level * 731'":    `20 \S+ \+ 5|\| (allowance|Tragkraft) \|`,
	"d100.formulas.cp = 'level * 731'":           `less your allowance|over your allowance|more blows land|minus Tragkraft|über deiner Tragkraft`,
	"d100.formulas.damage = 'roll * 731 / 1000'": `× (AC|RK|4) ÷`,
	"d20.formulas.hp = 'level * 731'":            `least HP|roll for HP|min\. TP|für die TP`,
	"d20.formulas.attack_bonus = 'level * 731'":  `level \+ 1|level give|Stufe \+ 1|Stufe geben`,
	"d20.formulas.melee = 'level * 731'":         `Strength (modifier|in melee)|für Stärke( im|,)|Stärke-Mod`,
	"d20.formulas.missile = 'level * 731'":       `your Dexterity’s|Dexterity with missiles|hit with Dexterity|der für Geschick|Geschick im Fern|mit Geschick an`,
	"d20.formulas.ac = 'level * 731'":            `adds to AC|shield adds|\| 18 \| Armour|zählt zur RK|Schild gibt`,
	"d20.formulas.confirm_bonus = 'level * 731'": `Fighter’s level|add their level|ihre Stufe`,

	"d20.classes.fighter = { hit_die = 'd8', name = '731', confirm_per_level = 2 }": `Fighter’s level|add their level|ihre Stufe`,

	"d20.without = 'Notches'":               `(?i)notch|quality|repair|maintenance|it breaks|kerbe|güte|reparatur|pflege|zerbricht`,
	"d20.without = ['death_crits']":         `Death Crit|Pain|Bleed|Todeswunde|Schmerz|Blutung`,
	"d100.without = ['stance']":             `(?i)offence|defence|pool|two bonuses|offensive|(seine|dessen|keine) defensive|vorrat`,
	"d100.without = ['stun']":               `(?i)\bstun(s|ned)?\b|betäub`,
	"systems = ['d100']\nd20.remove = true": `Overcrit|optional|Volltreffer mit|Optional`,
}

func TestNoHandoutStatesARuleThatIsGone(t *testing.T) {
	for _, language := range phrase.Languages() {
		speaks := fmt.Sprintf("language = %q\n", language)
		usual := printedBy(mustCompile(t, speaks))
		for tweak, pattern := range changedRules {
			stale := regexp.MustCompile(pattern)
			if !stale.MatchString(usual) {
				t.Errorf("the %s pages never say %s", language, stale)
			}
			for number := 1; number <= 3; number++ {
				if number == 1 && strings.HasPrefix(tweak, "d20.classes") {
					continue // it has none to tweak in its own files
				}
				c := edited(t, ofEdition(t, number, speaks+tweak))
				pages := printedBy(c)
				if found := stale.FindAllString(pages, -1); found != nil {
					t.Errorf("edition %d in %s with %s still says %q", number, language, tweak, found)
				}
				if strings.Contains(tweak, "731") && !strings.Contains(pages, "731") {
					t.Errorf("edition %d in %s does not state %s", number, language, tweak)
				}
				for _, hint := range c.Hints {
					if strings.Contains(hint.Message, "passage") {
						t.Errorf("edition %d in %s with %s: %s", number, language, tweak, hint.Message)
					}
				}
			}
		}
	}
}

func TestChangedRulesGoTogether(t *testing.T) {
	tweaks := slices.DeleteFunc(slices.Sorted(maps.Keys(changedRules)), func(tweak string) bool { return !strings.Contains(tweak, "formulas") })
	all := strings.Join(tweaks, "\n") + "\nd20.without = ['notches', 'death-crits']\nd100.without = ['stance', 'stun']"
	for _, language := range phrase.Languages() {
		for number := 1; number <= 3; number++ {
			pages := printedBy(edited(t, ofEdition(t, number, fmt.Sprintf("language = %q\n%s", language, all))))
			for tweak, pattern := range changedRules {
				if found := regexp.MustCompile(pattern).FindString(pages); found != "" && !strings.HasPrefix(tweak, "systems") {
					t.Errorf("edition %d in %s still says %q", number, language, found)
				}
			}
		}
	}
}

// An edit that finds nothing has been left behind by a rewording. Its words may also be those that an earlier edit wrote.
func TestEveryEditFindsItsWords(t *testing.T) {
	english := readAmendments("en")
	for _, language := range phrase.Languages() {
		var texts []string
		for _, p := range ourPassages(language) {
			texts = append(texts, p.english)
		}
		all := readAmendments(language)
		if len(all) == 0 || !slices.EqualFunc(all, english, func(a, b amendment) bool { return slices.Equal(a.When, b.When) }) {
			t.Fatalf("the amendments in %s are not the English ones, in their order", language)
		}
		for _, change := range all {
			for _, edit := range change.Edits {
				old, before := patternOf(edit[0]), len(texts)
				for _, text := range texts {
					if old.MatchString(text) {
						texts = append(texts, old.ReplaceAllLiteralString(text, edit[1]))
					}
				}
				if len(texts) == before {
					t.Errorf("no passage in %s has %q", language, edit[0])
				}
			}
		}
	}
}

func TestPagesGiveAFormulasResults(t *testing.T) {
	for tweak, want := range map[string]string{
		"d100.formulas.cr = 'usual + level'":                   "CR 29 (from 27 + 2)",
		"d100.formulas.hp = 'usual + 5'":                       "are rolled hit points + 5. Rolled hit points are 0.5 ×",
		"d100.formulas.damage = 'max(0, roll - (10 - ac))'":    "roll 32 against AC 4 does 26",
		"d100.formulas.allowance = 'strength * 3'":             "| 17 | +3 | +15 | 51 lb | 18 | +4 | +20 | 54 lb |",
		"weight_unit = 'kg'\nd100.formulas.load = 'usual + 2'": "+ 2, in lb",
		"d20.formulas.confirm_bonus = 'bonus(wisdom)'":         "| ≤1 | Normal damage",
		"d20.classes.fighter.confirm_per_level = 0":            "confirm bonus (+0 for every class)",
		"d20.classes.dwarf.confirm_per_level = 2":              "confirm bonus (Fighter: level; Dwarf: 2 × level)",
		"": "level + 1, up to +10",
	} {
		if pages := printedBy(mustCompile(t, tweak)); !strings.Contains(pages, want) {
			t.Errorf("with %s, no page says %q", tweak, want)
		}
	}
	if pages := printedBy(mustCompile(t, "d100.without = 'stance'")); !strings.Contains(pages, "= 30 or less. A roll of 30 hits.") {
		t.Error("without his offence, the example misses and shows no damage")
	}
	c := mustCompile(t, "d100.formulas.cr = 'rank'\nd100.fields.rank.min = 1")
	if strings.Contains(printedBy(c), "Sebastiano") {
		t.Error("the example is worked with a CR that nobody knows")
	}
}

func TestWhatAGMWroteIsKeptAndPointedOut(t *testing.T) {
	const rulings = "d100.formulas.cr = 'usual + 1'\nhandouts.gm-d100.sections.rulings.text = "
	for _, c := range []struct{ tweak, kept, hint string }{
		{rulings + "'Wounds never lower CR. Ever.'", "never lower CR. Ever.", "may still state the old rule for cr"},
		{rulings + "'Mine: {{d100.rule.cr}}.'", "Mine: full hit points + 1.", ""},
		{"d20.without = 'notches'\nhandouts.combat.sections.wear.text = 'Mind the notches.'", "Wear and tear Mind the notches.", `still says "notch"`},
		{"d20.without = 'notches'", "Smashy", `"Overcrit" still speak of that: 05–06 Loose Rivets, 27–28 Percussive Repair, 43–44 Bad Block`},
		{german + "d20.without = 'death-crits'", "Einstecken", `"Volltreffer" still speak of that: 00`},
		{"d100.without = 'stun'\ntables.x.rows = ['You are stunned.']", "Damage chart", `"X" still speak of that`},
	} {
		read := mustCompile(t, c.tweak)
		if !strings.Contains(printedBy(read), c.kept) {
			t.Errorf("%s: no page says %q", c.tweak, c.kept)
		}
		if c.hint == "" && len(read.Hints) > 0 || !strings.Contains(read.Hints.Error(), c.hint) {
			t.Errorf("%s: the hints are %v", c.tweak, read.Hints)
		}
	}
}

func TestDeathCritsTakeTheirTableDeckAndPage(t *testing.T) {
	c := mustCompile(t, "d20.without = 'death-crits'\ndecks.death-crit.draw = 'each'")
	tables, _ := c.Handout("tables")
	if _, err := c.Deck("death-crit"); err == nil || len(c.Decks) != 2 || len(tables.Sections) != 2 || tables.Pages != 2 {
		t.Errorf("there are %d decks, and %d tables on %d pages", len(c.Decks), len(tables.Sections), tables.Pages)
	}
}

func TestBackwardsRulesAreWarnedOf(t *testing.T) {
	for tweak, want := range map[string]string{
		"d20.armour.heavy.ac = 15":                        "Heavy armour (AC 15) is easier to hit than Medium (AC 16)",
		"d20.armour = { heavy.ac = 16, robe.ac = 13 }":    "",
		"d100.damage_chart.cells.ac2 = { 27 = 20 }":       "against AC 2, a roll of 27 does 20, but one of 28 does only 6",
		"d100.damage_chart.cells.ac4 = { 10 = 7 }":        "",
		"d100.formulas.damage = 'if(roll > 27, 1, roll)'": "a roll of 27 does 27, but one of 28 does only 1",

		"d100.damage_chart.cells.ac2.27 = 27\nd100.formulas.damage = 'roll'": "",
	} {
		warnings := mustCompile(t, tweak).Warnings
		if want == "" && len(warnings) > 0 || !strings.Contains(warnings.Error(), want) || len(warnings) > 1 {
			t.Errorf("%s: got %v, want %q", tweak, warnings, want)
		}
	}
}

func BenchmarkAmendedRules(b *testing.B) {
	for name, tweak := range map[string]string{
		"usual":   "",
		"d100":    "systems = ['d100']",
		"without": "d20.without = ['notches', 'death-crits']\nd100.without = ['stance', 'stun']",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				mustCompile(b, tweak)
			}
		})
	}
}
