package emblem

import (
	"os"
	"strings"
	"testing"
)

func TestNamesAreFoundAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{"Broken Sword": "broken-sword", "broken_armor": "broken-armour", "NONE": None, "D20": "d20", "eyes": ""} {
		if got, _ := Find(typed); got != want {
			t.Errorf("%q is %q, not %q", typed, got, want)
		}
	}
	for typed, want := range map[string]string{"toth": `did you mean "tooth"`, "art/eye.png": `picture = "art/eye.png"`, "xylophone": "docs/pictures.md"} {
		if _, hint := Unknown(typed); !strings.Contains(hint, want) {
			t.Errorf("the hint for %q is %q", typed, hint)
		}
	}
}

func TestTheManualListsEveryEmblem(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/pictures.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range Names() {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("add %s, and renew the contact sheet with .ci/pictures", name)
		}
	}
}
