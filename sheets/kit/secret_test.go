package kit

import (
	"fmt"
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
`

var secretWord = regexp.MustCompile(`(?i)\bzz[a-z]{3,9}\b`)

func withSecrets(t *testing.T, tweak string) (*Kit, fstest.MapFS) {
	t.Helper()
	files := fstest.MapFS{
		"overcrit.toml":         {Data: []byte("tweaks = ['gm.toml']")},
		"gm.toml":               {Data: []byte(tweak)},
		"characters/wren.toml":  {Data: []byte("name = 'Wren'\nhit_dice = [7]\nabilities = { str = 12, dex = 15, con = 13 }")},
		"characters/hedda.toml": {Data: []byte("system = 'd20'\nname = 'Hedda'\nclass = 'elf'\nhit_dice = [5]\nabilities = { str = 12, dex = 15, con = 13 }")},
	}
	c, err := rules.LoadFS(files, ".")
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return k, files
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
	for _, word := range secretWord.FindAllString(secrets, -1) {
		unseen[strings.ToLower(word)] = true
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
	if !strings.Contains(forPlayers, "Everyone knows wolves.") || !strings.Contains(forPlayers, "Ale") {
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
