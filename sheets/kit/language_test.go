package kit

import (
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
)

// everyKindOfChange gives the slip one of each thing that it can report.
const everyKindOfChange = `
d100.base_allowance = "11 lb"
d100.armour.plate.weights.torso = "30 lb"
d100.damage_chart.cells.ac4 = { 10 = 7 }
d100.weapons.club.remove = true
d100.weapons.mace = { two_handed = true, after = "dagger" }
d100.weapons."ж" = { weight = "2.5 lb", damage = 1, to_hit = -5, two_handed = true }
d20.shield.melee = 2
d20.under_includes_equal = true
d20.sizes.great.die = "d12"
d20.modifiers."19+" = 4
d20.moves.hold.text = "ж"
d20.moves."ж".text = "ж"
tables.overcrit.rows.01-02 = { title = "ж", text = "ж" }
handouts.combat.sections.hurt.text = "ж"
`

// everyDocument lays out all that a kit can print, for a party of both systems, by file name.
func everyDocument(t *testing.T, tweak string) (*Kit, map[string]*layout.Document) {
	t.Helper()
	disk := fstest.MapFS{
		"game/overcrit.toml": {Data: []byte(`tweaks = ["words.toml"]`)},
		"game/words.toml":    {Data: []byte(tweak)},
		"changes.toml":       {Data: []byte(everyKindOfChange)},
	}
	c := must(rules.LoadFS(disk, "game"))(t)
	for _, system := range []string{"d20", "d100"} {
		for i, member := range must(rules.PregenerateMembers(c, system, 2, 3, int64(len(system))))(t) {
			disk[fmt.Sprintf("game/characters/%s-%d.toml", system, i)] = &fstest.MapFile{Data: member.Encode(c)}
		}
	}
	k := must(New(must(rules.LoadFS(disk, "game"))(t)))(t)
	changed := must(New(must(rules.LoadFS(disk, "game", "changes.toml"))(t)))(t)
	docs := append(k.Everything(), k.Calibration(), k.BalanceReport(), changed.Slip(Baseline{Campaign: k.Campaign}))
	for _, system := range []string{"d20", "d100"} {
		fight := must(rules.ParseEncounter(k.Campaign, []string{"goblin=6", "dragon"}, system))(t)
		for _, doc := range append(must(k.Sheets([]string{"dragon"}, false, system))(t), k.Encounter(fight)) {
			doc.File = system + "-" + doc.File
			docs = append(docs, doc)
		}
	}
	laidOut := map[string]*layout.Document{"print.pdf": must(k.gatherPile(t.Context(), Order{Players: 5}, nil, nil))(t).doc}
	for _, doc := range docs {
		if doc.layOut != nil {
			laidOut[doc.File] = must(doc.Pages())(t)
		}
	}
	return k, laidOut
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// shownText returns all that a reader of the document may see: its pages without their codes, its bookmarks, and its fields' tips and choices.
func shownText(doc *layout.Document) []string {
	shown := []string{doc.Title}
	var addFields func(f *layout.Frame)
	addFields = func(f *layout.Frame) {
		for _, field := range f.Fields {
			shown = append(append(shown, field.Tooltip), field.Options...)
		}
		for _, child := range f.Children {
			addFields(child.Frame)
		}
	}
	for _, page := range doc.Pages {
		for _, run := range layouttest.Runs(&page.Frame) {
			if run.Text != page.Code {
				shown = append(shown, run.Text)
			}
		}
		for _, mark := range page.Bookmarks {
			shown = append(shown, mark.Title)
		}
		addFields(&page.Frame)
	}
	return shown
}

// allShownText is shownText for each document, and for each web sheet its text and its labels, by file name.
func allShownText(t *testing.T, k *Kit, docs map[string]*layout.Document) map[string][]string {
	shown := map[string][]string{}
	for file, doc := range docs {
		shown[file] = shownText(doc)
	}
	unseen := regexp.MustCompile(`(?s)<script.*?</script>|<style.*?</style>`)
	seen := regexp.MustCompile(`>([^<]+)| (?:title|placeholder|aria-label|alt|data-title)="([^"]+)"`)
	for _, sheet := range WebSheets(k.Everything()) {
		for _, match := range seen.FindAllStringSubmatch(unseen.ReplaceAllString(string(must(sheet.webSheet())(t)), ""), -1) {
			shown[sheet.File] = append(shown[sheet.File], html.UnescapeString(match[1]+match[2]))
		}
	}
	if len(shown["sheet-blank.html"]) == 0 {
		t.Error("there is no web sheet to read")
	}
	return shown
}

// inCyrillic swaps the letters of all the text in a TOML file, but for places, references, escapes and the ids of choices.
func inCyrillic(file string) string {
	quoted := regexp.MustCompile(`(?s)(\bart = |name_case = )?(""".*?"""|"(\\.|[^"\\])*")`)
	letter := regexp.MustCompile(`\{+[^{}]*\}+|\\u....|\\.|[A-Za-z]`)
	alphabet := []rune("авсбегдніїкјмпорчяѕтиухзэь")
	return quoted.ReplaceAllStringFunc(file, func(text string) string {
		if text[0] != '"' {
			return text
		}
		return letter.ReplaceAllStringFunc(text, func(match string) string {
			switch {
			case len(match) > 1:
				return match
			case match[0] < 'a':
				return strings.ToUpper(string(alphabet[match[0]-'A']))
			}
			return string(alphabet[match[0]-'a'])
		})
	})
}

func TestNoPageHasAWordThatACampaignCannotReplace(t *testing.T) {
	builtin := builtinKit(t).Campaign
	all := slices.Concat(rules.TextFile(builtin), must(rules.WordsFile(builtin))(t))
	k, docs := everyDocument(t, inCyrillic(string(all)))
	// The calibration page names a file, and marks its two axes.
	latin, allowed := regexp.MustCompile(`[A-Za-z][A-Za-z.]*`), []string{rules.SettingsFile, "X", "Y"}
	for file, shown := range allShownText(t, k, docs) {
		found := map[string]bool{}
		for _, text := range shown {
			for _, word := range latin.FindAllString(text, -1) {
				if !slices.Contains(allowed, word) {
					found[word] = true
				}
			}
		}
		if len(found) > 0 {
			t.Errorf("%s has %.400s", file, strings.Join(slices.Sorted(maps.Keys(found)), " "))
		}
	}
}

func TestTheGermanKitIsWhole(t *testing.T) {
	// An English die, a decimal point, a weight in pounds, a place left unfilled, or a label cut short.
	wrong := regexp.MustCompile(`\b\d*d\d|\d\.\d|\blb\b|Pfd|Pfund|[{}]|\pL…`)
	for _, paper := range []string{"a4", "letter"} {
		k, docs := everyDocument(t, fmt.Sprintf("language = 'de'\nweight_unit = 'kg'\npaper = %q", paper))
		if warnings := k.Warnings(); len(warnings) > 0 {
			t.Errorf("on %s: %v", paper, warnings)
		}
		for file, doc := range docs {
			if doc.Language != "de" {
				t.Errorf("%s declares the language %q", file, doc.Language)
			}
		}
		for file, shown := range allShownText(t, k, docs) {
			for _, text := range shown {
				// The calibration page shows what to type in a file.
				if wrong.MatchString(text) && file != "calibrate.pdf" {
					t.Errorf("%s on %s has %q", file, paper, text)
				}
			}
		}
		for _, file := range []string{"handout-combat.pdf", "handout-gm-d20.pdf", "handout-gm-d100.pdf", "sheet-blank.pdf"} {
			if pages := len(docs[file].Pages); pages != 1 {
				t.Errorf("%s takes %d pages of %s", file, pages, paper)
			}
		}
	}
}
