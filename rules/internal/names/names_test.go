package names

import "testing"

func TestIdsFoldTogetherOnlyWhenTheyAreTheSame(t *testing.T) {
	groups := [][]string{
		{"light plate", "Light-Plate", "light_plate", " LIGHT\u00a0PLATE", "ｌｉｇｈｔ–plate"},
		{"armour", "Armor"}, {"offence", "OFFENSE"}, {"defence", "defense"},
		{"épée", "E\u0301pe\u0301e"}, {"epee"}, {"o'neil", "O’Neil"},
		{"1-5", "1 - 5", "1–5"}, {"15"}, {"-15", "−15"},
		{"sword 1", "sword-1", "Sword - 1"}, {"Sword -1", "sword −1", "Sword−1", "Sword –1"}, {"Sword +1", "sword+1"},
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

func TestANameNeverFindsOneWithTheOtherSign(t *testing.T) {
	plus, cursed, plain := Entry{"sword-1", "Sword +1"}, Entry{"cursed", "Sword -1"}, Entry{"sword-1", "Sword 1"}
	for _, test := range []struct {
		among []Entry
		typed string
		want  Entry
	}{
		{[]Entry{plus, cursed}, "Sword -1", cursed}, {[]Entry{plus, cursed}, "Sword-1", cursed},
		{[]Entry{plus, cursed}, "sword+1", plus}, {[]Entry{plus, cursed}, "sword-1", plus},
		{[]Entry{plain, cursed}, "Sword -1", cursed}, {[]Entry{cursed}, "sword-1", cursed}, {[]Entry{plain}, "Sword -1", plain},
		{[]Entry{plus}, "Sword -1", Entry{}}, {[]Entry{cursed}, "Sword +1", Entry{}},
	} {
		if got, _ := IndexOf(test.among).Find(test.typed); got != test.want {
			t.Errorf("among %v, %q finds %v; want %v", test.among, test.typed, got, test.want)
		}
	}
}
