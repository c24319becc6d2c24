package names

import "testing"

func TestIdsFoldTogetherOnlyWhenTheyAreTheSame(t *testing.T) {
	groups := [][]string{
		{"light plate", "Light-Plate", "light_plate", " LIGHT\u00a0PLATE", "ｌｉｇｈｔ–plate"},
		{"armour", "Armor"}, {"offence", "OFFENSE"}, {"defence", "defense"},
		{"épée", "E\u0301pe\u0301e"}, {"epee"}, {"o'neil", "O’Neil"},
		{"1-5", "1 - 5", "1–5"}, {"15"}, {"-15", "−15"},
	}
	groupOf := map[string]int{}
	for i, group := range groups {
		fold := Fold(group[0])
		if other, taken := groupOf[fold]; taken {
			t.Errorf("%q and %q fold together", group[0], groups[other][0])
		}
		groupOf[fold] = i
		for _, id := range group {
			if Fold(id) != fold {
				t.Errorf("%q folds to %q, and %q to %q", id, Fold(id), group[0], fold)
			}
		}
	}
}

func TestOnlyANearChoiceIsSuggested(t *testing.T) {
	choices := []string{"none", "long-edge", "head", "plate", "light-plate", "ac", "strength"}
	for typed, want := range map[string]string{
		"haed": "head", "long": "long-edge", "lite plate": "light-plate", "strenght": "strength", "full plate armour": "plate",
		"x": "", "banana": "", "": "",
	} {
		if got := Closest(typed, choices); got != want {
			t.Errorf("Closest(%q) = %q; want %q", typed, got, want)
		}
	}
}
