package campaign

import (
	"bytes"
	"strings"
	"testing"
)

// firstRelease returns the built-in files as they were before d20 characters and the GM's pages.
func firstRelease(tweaks ...string) Files {
	files := tweaked(tweaks...)
	for i, file := range files.Rules {
		if strings.HasSuffix(file.Name, "/d20.toml") {
			files.Rules[i].Data, _, _ = bytes.Cut(file.Data, []byte("[d20.field]"))
		}
	}
	return files
}

func TestStoredRulesGetTheBuiltInClassesAndCreatures(t *testing.T) {
	for tweak, want := range map[string][2]int{
		"":                                    {7, 12},
		"d20.classes.elf.remove = true":       {6, 12},
		"d20.creatures.remove = true":         {7, 0},
		"d20.armour.light.remove = true":      {7, 12},
		"d20.creatures.imp = {hp=1, ac = 15}": {7, 13},
	} {
		c, err := Compile(Disk{}, firstRelease(tweak))
		if err != nil {
			t.Fatalf("%s: %v", tweak, err)
		}
		if got := [2]int{len(c.D20.Classes), len(c.D20.Creatures)}; got != want {
			t.Errorf("%s: got %v classes and creatures, want %v", tweak, got, want)
		}
	}
}

func TestBuiltInCreaturesDoWithoutArmourThatStoredRulesLack(t *testing.T) {
	files := firstRelease()
	for i, file := range files.Rules {
		files.Rules[i].Data = bytes.ReplaceAll(bytes.ReplaceAll(file.Data, []byte(`light = { name = "Light"`), []byte(`hide = { name = "Hide"`)), []byte(`"none", "light"`), []byte(`"none"`))
	}
	c, err := Compile(Disk{}, files)
	if err != nil {
		t.Fatal(err)
	}
	if _, goblin, _ := Who(c, "goblin", "d20"); goblin.D20.Armour.Name != "Hide" {
		t.Errorf("the goblin counts as %q", goblin.D20.Armour.Name)
	}
}
