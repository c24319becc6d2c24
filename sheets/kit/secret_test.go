package kit

import (
	"archive/zip"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
)

// secrets has a word that starts with Zz in every part of every kind of entry that is the GM's.
const secrets = `
values.culprit = "Zzvalue"
d100.creatures.zzlich = { name = "Zzlich", hp = 60, cr = 70, ac = 6, notes = "Zzwell", attacks.a.name = "Zztouch", attacks.b.name = "Zzgaze" }
d100.creatures.orc.notes = "Zzorc"
d100.creatures.wolf = { audience = "players", notes = "Everyone knows wolves." }
d20.creatures.zzwight = { name = "Zzwight", hp = 9, ac = 14, notes = "Zzbarrow", attacks.a = { name = "Zzchill", damage = "d6" } }
d20.creatures.goblin.notes = "Zzgoblin"
encounters.zzford = { title = "Zzford", foes = { zzwight = 2 }, notes = "Zzambush by {{values.culprit}}" }
tables.traps = { title = "Zztraps", audience = "gm", die = "d2", rows = { 1 = { title = "Zzpit", text = "Zzspikes" }, 2 = "Zzdarts" } }
tables.omens = { die = "d2", rows = { 1-2 = "Crows" } }
tables.death-crit = { audience = "gm", rows.3.text = "Zzflask" }
decks.traps.cards = 2
decks.omens = { title = "Zzomens", audience = "gm", cards = 2 }
decks.overcrit.remove = true
decks.critical-fail.cards = 2
handouts.plot = { title = "Zzplot", audience = "gm", sections.a = { title = "Zztwist", text = "Zzbutler" } }
handouts.tavern.sections = { menu.text = "Ale", back = { title = "Zzcellar", table = "traps" } }
handouts.gm-d20.sections.foes.text = "Zzruling"
handouts.inn.file = "inn.md"
handouts.lair.file = "lair.md"
handouts.talk.file = "talk.csv"
handouts.news.file = "news.txt"
handouts.heirs.file = "heirs.tsv"
handouts.book.file = "book.xlsx"
tables.killer.audience = "gm"
tables.heirs.audience = "gm"
decks.fare.cards = 2
decks.talk.cards = 2
decks.news.cards = 2
`

// secretFiles has such a word in every way of hiding one, in every kind of linked file.
// Those that start with Zzx are comments or in a row, and print for nobody.
var secretFiles = map[string]string{
	"inn.md": `# Inn
Warm beds. ||Zzfleas|| %%Zzxnote%% <!-- Zzxdraft --> <span class="secret">Zzdamp</span>

> [!secret] Zzhost
> Zzspy[^a]

## Fare
|d2|Dish|
|-|-|
|1|Eel ||Zzrotten|| |
|2|Bun|

## Killer
Zzbefore

|d2|Zzwho|
|-|-|
|1|Zzduke|
|2|Zzcook|

Zzafter

## Zzattic (GM only)
**HP** Zzmany, **AC** 3, **XP** 9

[^a]: Zzfootnote
`,
	"lair.md":   "---\naudience:\n  - gm\n---\n# Zzlair\n|d2|Zzhoard|\n|-|-|\n|1|Zzgold|\n|2|Zzgems|\n",
	"talk.csv":  "d2,Rumour\n1,Wolves ||Zzxtrue||\n2,Gold <span hidden>Zzxfalse</span>\n",
	"news.txt":  "1. Rain %%Zzxflood%%\n2. Fog >!Zzxghosts!<\n",
	"heirs.tsv": "Zzwill\nZzforged in May\nZzheirs\nd2\tWho\n1\tZzanna\n2\tZzboris\n",
	"book.xlsx": workbookWith(`<cols><col min="2" max="2" hidden="1"/></cols><sheetData>` +
		sheetRow(1, false, "Rumour", "Zzxtruth") + sheetRow(2, false, "Bells at sea", "Zzxlie") +
		sheetRow(3, true, "Zzxwreckers", "Zzxyes") + sheetRow(4, false, "Lights ||Zzxlure||", "Zzxno") + "</sheetData>"),
}

func sheetRow(number int, hidden bool, a, b string) string {
	const cell = `<c r="%s%d" t="inlineStr"><is><t>%s</t></is></c>`
	return fmt.Sprintf(`<row r="%d" hidden="%t">`+cell+cell+"</row>", number, hidden, "A", number, a, "B", number, b)
}

func workbookWith(sheet string) string {
	const (
		main      = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		kinds     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
		relations = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="a" Type="` + kinds + `/%s" Target="%s"/></Relationships>`
	)
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for name, text := range map[string]string{
		"_rels/.rels":                fmt.Sprintf(relations, "officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": fmt.Sprintf(relations, "worksheet", "worksheets/sheet1.xml"),
		"xl/worksheets/sheet1.xml":   "<worksheet" + main + ">" + sheet + "</worksheet>",
		"xl/workbook.xml": "<workbook" + main + ` xmlns:r="` + kinds + `">` +
			`<sheets><sheet name="Harbour" sheetId="1" r:id="a"/></sheets></workbook>`,
	} {
		part, _ := archive.Create(name)
		_, _ = part.Write([]byte(text))
	}
	_ = archive.Close()
	return packed.String()
}

var secretWord = regexp.MustCompile(`(?i)\bzz[a-z]{3,9}\b`)

func withSecrets(t *testing.T, tweak string) (*Kit, fstest.MapFS) {
	t.Helper()
	files := fstest.MapFS{
		"overcrit.toml":         {Data: []byte("tweaks = ['gm.toml']")},
		"gm.toml":               {Data: []byte(tweak)},
		"characters/wren.toml":  {Data: []byte("name = 'Wren'\nhit_dice = [7]\nabilities = { str = 12, dex = 15, con = 13 }")},
		"characters/hedda.toml": {Data: []byte("system = 'd20'\nname = 'Hedda'\nclass = 'elf'\nhit_dice = [5]\nabilities = { str = 12, dex = 15, con = 13 }")},
	}
	for name, text := range secretFiles {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return kitOf(t, files), files
}

func kitOf(t *testing.T, files fstest.MapFS) *Kit {
	t.Helper()
	c, err := rules.LoadFS(files, ".")
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// allOf returns all that is in some pages, whether or not it is shown.
func allOf(doc *layout.Document) string {
	all := []string{doc.Title, doc.Script, layouttest.Text(doc.Pages...)}
	for _, page := range doc.Pages {
		all = append(all, fmt.Sprint(page.Bookmarks))
		for _, field := range page.Fields {
			all = append(all, field.Name, field.Value, field.Tooltip, strings.Join(field.Options, " "))
		}
	}
	return strings.Join(all, "\n")
}

func contentsOf(t *testing.T, doc Document) string {
	t.Helper()
	if doc.asWebSheet {
		data, err := doc.webSheet()
		if err != nil {
			t.Fatal(err)
		}
		return doc.File + "\n" + regexp.MustCompile(`base64,[^"')]*`).ReplaceAllString(string(data), "")
	}
	pages, err := doc.layOut()
	if err != nil {
		t.Fatal(err)
	}
	return doc.File + "\n" + allOf(pages)
}

func checkNoSecret(t *testing.T, where, text string) {
	t.Helper()
	if found := secretWord.FindAllString(text, -1); found != nil {
		t.Errorf("%s gives away %v", where, found)
	}
}

func TestEverySecretReachesTheGMAndNoPlayer(t *testing.T) {
	k, _ := withSecrets(t, secrets)
	unseen, forPlayers := map[string]bool{}, ""
	for _, word := range secretWord.FindAllString(secrets+strings.Join(slices.Collect(maps.Values(secretFiles)), "\n"), -1) {
		if !strings.HasPrefix(word, "Zzx") {
			unseen[strings.ToLower(word)] = true
		}
	}
	web := WebSheets(k.Everything())
	if len(web) != 4 {
		t.Errorf("there are %d web sheets, not two characters' and two blanks", len(web))
	}
	for _, doc := range append(k.Everything(), web...) {
		text := contentsOf(t, doc)
		if !doc.GMOnly {
			checkNoSecret(t, doc.File, text)
			forPlayers += text
		}
		for _, word := range secretWord.FindAllString(text, -1) {
			delete(unseen, strings.ToLower(word))
		}
	}
	if len(unseen) > 0 {
		t.Errorf("the GM's pages lack %v", slices.Sorted(maps.Keys(unseen)))
	}
	if !strings.Contains(forPlayers, "Everyone knows wolves.") || !strings.Contains(forPlayers, "Ale") ||
		!strings.Contains(forPlayers, "Warm beds.") || !strings.Contains(forPlayers, "Bells at sea") {
		t.Error("what is meant for the players does not reach them")
	}
}

func TestTheSlipKeepsSecretsThatComeChangeOrGo(t *testing.T) {
	const open = "d20.shield.melee = 7\n"
	plain, _ := withSecrets(t, "")
	secret, _ := withSecrets(t, secrets+open)
	changed, _ := withSecrets(t, strings.NewReplacer(`"Zz`, `"Zzz`, "hp = ", "hp = 1").Replace(secrets))
	for name, pair := range map[string][2]*Kit{"adding": {plain, secret}, "changing": {changed, secret}, "removing": {secret, plain}} {
		text := contentsOf(t, pair[1].Slip(Baseline{Campaign: pair[0].Campaign}))
		checkNoSecret(t, "the slip for "+name, text)
		if !strings.Contains(text, "Shield") || strings.Contains(text, "%") {
			t.Errorf("the slip for %s should have the shield's rule and no odds: %s", name, text)
		}
	}
}

func TestTheSlipKeepsTheSecretsOfAPageThatIsEdited(t *testing.T) {
	before, files := withSecrets(t, secrets)
	files["inn.md"].Data = []byte(strings.NewReplacer("Zz", "Zzz", "Warm", "Cold").Replace(secretFiles["inn.md"]) + "\n||Zzmore||\n")
	text := contentsOf(t, kitOf(t, files).Slip(Baseline{Campaign: before.Campaign}))
	if checkNoSecret(t, "the slip", text); strings.Count(text, "Inn") == 0 || strings.Contains(text, "Secret") || strings.Contains(text, "Killer") {
		t.Errorf("the slip should have the inn's first section alone: %s", text)
	}
}

func TestAnExportRemovesWhatHasBecomeTheGMs(t *testing.T) {
	const table = "decks.overcrit.cards = 2\ntables.plot = { die = 'd2', rows = { 1 = 'Duke', 2 = 'Cook' }%s }"
	for _, e := range []ExportOptions{{Format: "foundry"}, {Format: "tts"}, {Format: "png"}, {Format: "png", Pages: true}} {
		open, _ := withSecrets(t, fmt.Sprintf(table, ""))
		secret, files := withSecrets(t, fmt.Sprintf(table, ", audience = 'gm'"))
		first := &Draft{FS: files}
		e.DPI, e.Names = 30, []string{"plot"}
		if _, err := open.Export(t.Context(), e, Target{}, first); err != nil {
			t.Fatal(err)
		}
		for _, file := range first.Files {
			files[filepath.ToSlash(file.Path)] = &fstest.MapFile{Data: file.Data}
		}
		e.Names, e.Pages = []string{"overcrit"}, false
		if done, err := secret.Export(t.Context(), e, Target{}, &Draft{FS: files}); err != nil || len(done.Removed) != len(first.Files) {
			t.Errorf("%s: of %d files, it removed %v (%v)", e.Format, len(first.Files), done.Removed, err)
		}
	}
}

func TestExportsKeepSecrets(t *testing.T) {
	k, files := withSecrets(t, secrets)
	for _, format := range []string{"foundry", "tts", "png"} {
		draft := &Draft{FS: files}
		done, err := k.Export(t.Context(), ExportOptions{Format: format, DPI: 30}, Target{}, draft)
		if err != nil || len(draft.Files) == 0 || len(done.Withheld) == 0 {
			t.Fatalf("%s: %d files, withheld %v: %v", format, len(draft.Files), done.Withheld, err)
		}
		for _, file := range draft.Files {
			if checkNoSecret(t, file.Path, file.Path); strings.HasSuffix(file.Path, ".json") {
				checkNoSecret(t, file.Path, string(file.Data))
			}
			for _, name := range []string{"traps", "death-crit", "plot", "party", "gm", "deck-omens"} {
				if strings.Contains(file.Path, name) {
					t.Errorf("%s is exported for the players", file.Path)
				}
			}
		}
	}
}

func TestAPrintJobHasTheGMsPagesOnceAndLast(t *testing.T) {
	k, _ := withSecrets(t, secrets)
	for _, noGM := range []bool{false, true} {
		p, err := k.gatherPile(t.Context(), Order{Players: 4, Decks: true, NoGM: noGM}, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		first := slices.IndexFunc(p.doc.Pages, func(page *layout.Page) bool {
			return len(page.Bookmarks) > 0 && page.Bookmarks[0].Title == "For the GM"
		})
		if (first < 0) != noGM {
			t.Fatalf("with NoGM %t, the GM's pages start at %d", noGM, first)
		} else if noGM {
			first = len(p.doc.Pages)
		}
		checkNoSecret(t, "the players' part of the job", allOf(&layout.Document{Pages: p.doc.Pages[:first]}))
		for _, part := range p.parts {
			if want, counted := map[string]int{"handout-plot.pdf": 1, "party-d20.pdf": 1, "gear-cards.pdf": 2}[part.File]; counted && part.Copies != want {
				t.Errorf("the job has %d of %s, not %d", part.Copies, part.File, want)
			}
		}
	}
}
