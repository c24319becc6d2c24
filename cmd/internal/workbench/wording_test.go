package workbench

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"overcrit/rules/editor"
)

// TestNoMistakeOnAFormSpeaksOfTOML types nonsense in one of each kind of field.
func TestNoMistakeOnAFormSpeaksOfTOML(t *testing.T) {
	s := newCampaign(t).serve()
	toml := regexp.MustCompile(`\w = |\[[a-z]|--[a-z]|overcrit [a-z]|\.toml|"[a-z]+_[a-z_]+"`)
	for _, typed := range []string{
		"wren:abilities.strength=", "wren:abilities.strength=lots", "wren:hit_dice.0=99", "wren:weapons.2.weight=", "wren:weapons.0.name=Spork",
		"wren:armour.head.ac=", "wren:stance.offence=7", "wren:gear.Torch.count=-1", "wren:level=9", "wren:picture=art/none.png",
		"d100.base_allowance=x", "d100.base_allowance=", "d100.hit_die=2d", "d100.locations.head.range=", "d100.armour.chain.weights.legs=",
		"d20.classes.fighter.hit_die=", "d20.creatures.troll.hp=", "tables.overcrit.die=d20", "tables.overcrit.die=",
		"handouts.combat.pages=x", "handouts.combat.min_size=40", "handouts.combat.title={{nothing}}", "theme.accent=red", "margin=99",
		"cards.size=huge", "words.sheet.title_continued={nothing}",
	} {
		dotted, text, _ := strings.Cut(typed, "=")
		at := ruleAt(strings.Split(dotted, ".")...)
		if path, ok := strings.CutPrefix(dotted, "wren:"); ok {
			at = editor.Address{Character: filepath.Join(s.dir, wren), Path: strings.Split(path, ".")}
		}
		answer, _ := s.post("type", request{At: at, Text: text})
		for _, p := range answer.View.Problems[:min(len(answer.View.Problems), 3)] {
			t.Logf("%s: %s; %s", typed, p.Message, p.Hint)
			if p.At == nil || toml.MatchString(p.Message+" "+p.Hint) {
				t.Errorf("%s says, at %v: %s; %s", typed, p.At, p.Message, p.Hint)
			}
		}
		s.post("undo", request{})
	}
}

func TestATitleThatCannotBePrintedStartsNoCampaign(t *testing.T) {
	s := (&served{TB: t, dir: t.TempDir()}).serve()
	req := &request{Fields: map[string]string{"title": "Salt 🐉 Road"}}
	if err := s.bench.start(req); err == nil && s.bench.view(place{}, "").Shown.Stale {
		t.Error("it starts broken")
	} else if err != nil && s.bench.campaign != nil {
		t.Error("it starts all the same")
	}
}

func TestAnEarlierEditionIsUpgraded(t *testing.T) {
	s := newCampaign(t)
	must(t, os.RemoveAll(s.dir))
	must(t, os.CopyFS(s.dir, os.DirFS("../../overcrit/testdata/format-1")))
	s.serve()
	before := s.read("rules/d100.toml")
	if answer, _ := s.post("upgrade", request{}); len(answer.Report) == 0 || s.read("rules/d100.toml") != before {
		t.Fatalf("asking gave %+v %v", answer.Report, answer.Problems)
	} else {
		t.Log(answer.Report)
	}
	if answer, _ := s.post("upgrade", request{Sure: true}); !strings.HasPrefix(answer.Notice, "Took") || s.read("rules/d100.toml") == before {
		t.Errorf("it says %q %v", answer.Notice, answer.Problems)
	}
}
