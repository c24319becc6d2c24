package kit

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout/layouttest"
	"overcrit/rules"
	"overcrit/rules/edit"
)

// sourceFiles are a campaign's files by their paths.
type sourceFiles map[string]string

const ownRules = `
tables.loot = { file = "loot.csv", card = { title = "Item", stats = [], text = [] } }
tables.traps = { file = "traps.csv", audience = "gm" }
tables.rumours.file = "rumours.txt"
handouts.road.file = "road.md"
handouts.plot = { file = "plot.md", audience = "gm" }
`

const ownFields = `
d100.formulas.load = "usual + floor(coins / 50)"
d100.fields.coins = { name = "Coins", min = 0, default = 60 }
d20.fields.dread = { name = "Dread", kind = "track", max = 6, warn = { when = "dread > 4", text = "Shaken." } }
games.rust = { name = "Rust", fields.pack = { kind = "list", rows = 4, columns.slots = { name = "Slots", max = 3 } } }
`

var wordings = []string{"language = 'en'", "language = 'de'", "weight_unit = 'kg'", "language = 'de'\nweight_unit = 'kg'"}

// wholeCampaign has the built-in rules in files of its own, linked files, and a character of each system.
func wholeCampaign(t *testing.T) sourceFiles {
	files := sourceFiles{
		"overcrit.toml":     "tweaks = ['wording.toml']\ndecks = {}",
		"rules/own.toml":    ownRules,
		"rules/fields.toml": ownFields,
		"loot.csv":          "d4,Item,Worth,Found\n1,Ring,ten,under stones\n2,Cup,six,among ashes\n3-4,Rug,nine,over pits\n",
		"traps.csv":         "d2,Trap,Harm\n1,Spikes,bleeding\n2,Darts,poison\n",
		"rumours.txt":       "Wells are drying\nMillers tell lies\nWolves walk upright\n",
		"road.md":           "# Roads\n\nKeep left.\n\n## Camps\n\nPost guards.\n\n- Fire draws eyes.\n- Rain falls.\n",
		"plot.md":           "# Plot\n\nButlers scheme.\n\n## Later\n\nCooks confess.\n",
	}
	for _, file := range must(rules.Starter(".", "", "", ""))(t) {
		if strings.HasPrefix(file.Name, "rules") {
			files[strings.ReplaceAll(file.Name, `\`, "/")] = string(file.Data)
		} else if strings.HasPrefix(file.Name, "sample-") {
			files["characters/"+file.Name] = string(file.Data)
		}
	}
	return files
}

func (f sourceFiles) load(wording string) (*rules.Campaign, error) {
	disk := fstest.MapFS{"wording.toml": {Data: []byte(wording)}}
	for name, text := range f {
		disk[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return rules.LoadFS(disk, ".")
}

func TestAnotherWordingIsOneChangeAndTheSameIsNone(t *testing.T) {
	files := wholeCampaign(t)
	for i, then := range wordings {
		for j, now := range wordings {
			before, after := must(files.load(then))(t), must(files.load(now))(t)
			want := (i^j)&1 + (i^j)>>1
			for _, changes := range []rules.Changes{rules.Compare(before, after), rules.Compare(before, after.InEnglish())} {
				if len(changes.Rules)+len(changes.Characters)+len(changes.Odds) > 0 || len(changes.Settings) != want {
					t.Errorf("from %q to %q: %v", then, now, changes)
				}
			}
		}
	}
}

// An alteration is one change to one file, and the words by which a report of it is known.
type alteration struct {
	file, where, text, sign string
	secret                  bool
}

const newWord = "Zzyzx"

// editWord changes one word of a linked file, below its first line.
func editWord(random *rand.Rand, name, text string) alteration {
	var ends []int
	for i := strings.Index(text, "\n"); i < len(text)-1; i++ {
		if text[i] >= 'a' && text[i+1] < 'a' {
			ends = append(ends, i+1)
		}
	}
	at := ends[random.IntN(len(ends))]
	return alteration{name, text[:at], text[:at] + " " + newWord + text[at:], newWord, name == "traps.csv" || name == "plot.md"}
}

// editValue adds 1 to a number in a TOML file, or a word to a text.
func editValue(t *testing.T, random *rand.Rand, name, text string) alteration {
	doc := must(edit.Parse(name, []byte(text)))(t)
	var paths []edit.Path
	var walk func(edit.Path, edit.Value)
	walk = func(path edit.Path, table edit.Value) {
		for _, entry := range table.Items {
			at := append(slices.Clip(path), entry.Key)
			_, err := strconv.Atoi(entry.Text)
			isProse := slices.Contains([]string{"name", "title", "text", "note", "notes", "subtitle", "headline"}, entry.Key)
			// A handout's figures are only its layout, and the worked example is told of as a whole.
			if entry.Kind == edit.KindTable && entry.Key != "example" {
				walk(at, entry)
			} else if isProse || err == nil && at[0] != "handouts" && entry.Key != "format" {
				paths = append(paths, at)
			}
		}
	}
	walk(nil, doc.Get(nil))
	path := paths[random.IntN(len(paths))]
	e := alteration{file: name, where: path.String(), sign: newWord}
	e.secret = slices.Contains(path, "creatures") || strings.Contains(name, "-gm")
	value := edit.Text(doc.Get(path).Text + " " + newWord)
	if n, err := strconv.Atoi(doc.Get(path).Text); err == nil {
		value, e.sign = edit.Number(strconv.Itoa(n+1)), "→"
	}
	if strings.HasPrefix(name, "characters") && path[0] != "name" {
		e.sign = doc.Get(edit.Path{"name"}).Text // what is in their notes and gear is not for every player
	}
	if err := doc.Set(path, value); err != nil {
		t.Fatal(err)
	}
	e.text = string(doc.Bytes())
	return e
}

func TestEveryEditIsReportedAndOnlySecretsStayOffTheSlip(t *testing.T) {
	files, random := wholeCampaign(t), rand.New(rand.NewPCG(21, 1))
	editable := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return name == "overcrit.toml" || name == "rules/own.toml"
	})
	editable = append(editable, "rules/d20.toml", "rules/d100.toml", "rules/d20.toml", "rules/d100.toml")
	var earlier []*rules.Campaign
	for _, wording := range wordings {
		earlier = append(earlier, must(files.load(wording))(t))
	}
	const rounds = 80
	tried := 0
	for round := range rounds {
		var e alteration
		if name := editable[round%len(editable)]; strings.HasSuffix(name, ".toml") {
			e = editValue(t, random, name, files[name])
		} else {
			e = editWord(random, name, files[name])
		}
		edited := maps.Clone(files)
		edited[e.file] = e.text
		before := earlier[random.IntN(len(earlier))]
		after, err := edited.load(wordings[random.IntN(len(wordings))])
		if err != nil {
			continue // not every edit is allowed
		}
		tried++
		changes := rules.Compare(before, after.InEnglish())
		told := changes.Rules
		if strings.HasPrefix(e.file, "characters") {
			told = append(told, changes.Characters...)
		}
		if len(told) != 1 || !strings.Contains(told[0].String(), e.sign) {
			t.Errorf("%s at %s should be one change with %q: %v", e.file, e.where, e.sign, told)
			continue
		}
		slip := layouttest.Text(must(must(New(after))(t).Slip(Baseline{Campaign: before}).Pages())(t).Pages...)
		nothing := strings.Contains(slip, after.Words.Say("change.nothing"))
		if nothing != e.secret || strings.Contains(slip, e.sign) == e.secret {
			t.Errorf("%s at %s, secret %v, gives the slip: %s", e.file, e.where, e.secret, slip)
		}
	}
	if tried < rounds*3/4 {
		t.Errorf("only %d of %d edits could be tried", tried, rounds)
	}
}

func TestANewWeaponsEffectIsOnItsBearersFigures(t *testing.T) {
	const wren = "name = 'Wren'\nhit_points = 9\nabilities = { str = 10, dex = 10, con = 10 }\nweapons = [%s]\ngear.Anvil = 27"
	files := sourceFiles{"overcrit.toml": "tweaks = ['wording.toml']", "characters/wren.toml": fmt.Sprintf(wren, "")}
	before := must(files.load("language = 'de'"))(t)
	files["characters/wren.toml"] = fmt.Sprintf(wren, "'scythe'")
	k := must(New(must(files.load("language = 'de'\nd100.weapons.scythe.weight = 15"))(t)))(t)
	changes := must(k.Effects(before.Files))(t)
	if got := fmt.Sprint(changes.Characters); !strings.HasPrefix(got, "[Wren: CP 7 → 22; load 27 lb → 42 lb;") {
		t.Errorf("got %s", got)
	}
}

func TestASharedTweakPrintsAsItsSenderDoes(t *testing.T) {
	for _, wording := range wordings {
		files := wholeCampaign(t)
		plain := must(files.load(""))(t)
		edited := maps.Clone(files)
		const overcrit = "rules/table-1-overcrit.toml"
		edited[overcrit] = strings.Replace(files[overcrit], "\n01-02 = ", "\n01 = 'New.'\n02 = ", 1)
		sender := must(edited.load(wording))(t)
		tweak := must(rules.TweakBetween(plain, sender))(t)
		changes := rules.Compare(must(files.load(string(tweak)))(t), sender)
		if len(changes.Rules)+len(changes.Settings)+len(changes.Characters) > 0 {
			t.Errorf("with %q the receiver differs in %v, by:\n%s", wording, changes, tweak)
		}
	}
}
