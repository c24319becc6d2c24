package merge

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/rules/data"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	compare "overcrit/rules/internal/change"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// copyOf returns a campaign with an edition's rules, and no record of that.
func copyOf(number int) fstest.MapFS {
	folder := fstest.MapFS{"game/overcrit.toml": {Data: []byte("title = 'Ours'\n")}}
	for _, f := range must(edition(number)) {
		folder["game/rules/"+f.Name] = &fstest.MapFile{Data: f.Data}
	}
	return folder
}

func load(t *testing.T, folder fstest.MapFS, tweaks ...string) *campaign.Campaign {
	t.Helper()
	c, err := campaign.Load(campaign.Source{FS: folder, Dir: "game", Tweaks: tweaks})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func upgraded(t *testing.T, folder fstest.MapFS) edit.Merged {
	t.Helper()
	merged := must(Upgrade(load(t, folder), nil))
	for name, text := range merged.Files {
		folder[strings.ReplaceAll(name, `\`, "/")] = &fstest.MapFile{Data: text}
	}
	return merged
}

func TestTheCurrentEditionIsNumberedRightly(t *testing.T) {
	settings := must(parseFiles([]campaign.File{{Data: must(data.Files().ReadFile(campaign.SettingsFile))}}))
	if number := must(editionOf(settings[0])); number != currentEdition {
		t.Errorf("a new campaign is of edition %d, not %d", number, currentEdition)
	}
	if kept, err := unpack(currentEdition); err == nil && !reflect.DeepEqual(kept.value(), must(edition(currentEdition)).value()) {
		t.Errorf("the rules have changed since edition %d was released: raise currentEdition", currentEdition)
	}
}

func TestAnUntouchedCampaignGetsTheBuiltInFiles(t *testing.T) {
	for number := 1; number < currentEdition; number++ {
		folder := copyOf(number)
		folder["game/overcrit.toml"].Data = fmt.Appendf(nil, "edition = %d\n", number)
		if merged := upgraded(t, folder); len(merged.Conflicts) > 0 {
			t.Errorf("edition %d: %v", number, merged.Conflicts)
		}
		for _, f := range must(edition(currentEdition)) {
			if got := folder["game/rules/"+f.Name]; got == nil || string(got.Data) != string(f.Data) {
				t.Errorf("edition %d: %s differs from the built-in one", number, f.Name)
			}
		}
		if left := Upgradable(load(t, folder)); left > 0 {
			t.Errorf("edition %d: %d changes are left", number, left)
		}
	}
}

func TestRulesInOneFileAreUpgradedInPlace(t *testing.T) {
	folder, text := fstest.MapFS{"game/overcrit.toml": {}}, ""
	for _, f := range must(edition(1)) {
		text += fmt.Sprintf("# mine: %s\n\n%s\n", f.Name, f.Data)
	}
	folder["game/rules/all.toml"] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "\n", "\r\n"))}
	merged := upgraded(t, folder)
	got, want := must(parseFiles(load(t, folder).Files.Rules)).value(), must(edition(currentEdition)).value()
	if left := ruleSets.compare(nil, got, want, got); len(left) > 0 || len(merged.Conflicts) > 0 {
		t.Errorf("these still differ: %v\nconflicts: %v", left, merged.Conflicts)
	}
	now := string(folder["game/rules/all.toml"].Data)
	if strings.Count(now, "# mine") != strings.Count(text, "# mine") || strings.Count(now, "\n") != strings.Count(now, "\r\n") {
		t.Error("comments or line ends were lost")
	}
	classes := must(edition(currentEdition)).holding(edit.Path{"d20", "classes"})[0]
	above := strings.Split(string(classes.Data), "\n")[classes.doc.Line(edit.Path{"d20", "classes"})-2]
	if !strings.HasPrefix(above, "#") || !strings.Contains(now, above) {
		t.Errorf("the comment on the classes, %q, did not come with them", above)
	}
}

// houseRules are changes that may be made together in any number, each as a tweak of its own.
var houseRules = []string{
	"d100.base_allowance = 22", "d100.weapons.rapier.remove = true", "d100.weapons.dagger.to_hit.remove = true",
	"d100.weapons.sickle = { weight = 2, after = 'club' }", "d100.weapons.dagger.after = 'mace'", "d100.creatures.orc.ac = { head = 3, others = 9 }",
	"d100.creatures.bandit.ac = 4", "d100.armour.plate = { replace = true, ac = 3, weights = 27 }", "d20.modifiers.'19+' = 4",
	"tables.overcrit.rows.05 = { title = 'Hat', text = \"Two\\n\\nlines\" }", "tables.critical-fail.rows.01-50 = 'Oops'", "tables.overcrit.rows.01-02.severity = 3",
	"tables.death-crit.title = 'Wounds'", "[tables.winds]\ndie = '2d6'\nrows = { 2-6 = 'Calm', '7+' = 'Gale' }\n[decks.winds]", "decks.overcrit.remove = true",
	"handouts.combat.sections.round.after = 'moves'", "handouts.combat.sections.mine = { text = '{{values.after}}', after = 'round' }\nvalues.after = 3",
	"handouts.tables.remove = true", "title = 'Salt Road'\ncards.cards = 20",
}

func TestATweakReproducesTheDifferences(t *testing.T) {
	random, folder := rand.New(rand.NewPCG(1, 2)), copyOf(currentEdition)
	before := load(t, folder)
	if tweak := must(Tweak(before, before)); tweak != nil {
		t.Errorf("with no difference, got %s", tweak)
	}
	for range 5 {
		var tweaks []string
		for i, text := range houseRules {
			if name := fmt.Sprint(i, ".toml"); random.IntN(2) == 0 {
				folder[name], tweaks = &fstest.MapFile{Data: []byte(text)}, append(tweaks, name)
			}
		}
		after := load(t, folder, tweaks...)
		tweak := must(Tweak(before, after))
		folder["house.toml"] = &fstest.MapFile{Data: tweak}
		left := compare.Between(after, load(t, folder, "house.toml"), nil)
		if differing := slices.Concat(left.Rules, left.Settings); len(differing) > 0 {
			t.Fatalf("%v differ under\n%s", differing, tweak)
		}
	}
}

func BenchmarkUpgrade(b *testing.B) {
	c := must(campaign.Load(campaign.Source{FS: copyOf(1), Dir: "game"}))
	for b.Loop() {
		must(Upgrade(c, nil))
	}
}
