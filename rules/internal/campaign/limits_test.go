package campaign

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatIsPastALimitIsRefused(t *testing.T) {
	section := "handouts.h.sections.s.text = "
	var abilities strings.Builder
	for i := range 15 {
		fmt.Fprintf(&abilities, "d100.abilities.a%d = {}\n", i)
	}
	for want, tweak := range map[string]string{
		"tweak.toml:2: references add more than 2 MiB of text":           fmt.Sprintf("values.a = '%s'\n%s'%s'", strings.Repeat("x", 100_000), section, strings.Repeat("{{values.a}}", 9000)),
		`tweak.toml:15: "abilities" has 21 entries; the most allowed is`: abilities.String(),
		`tweak.toml:1: "title" is longer than 200 characters`:            "title = '" + strings.Repeat("é", 201) + "'",
	} {
		if _, err := Compile(Disk{}, tweaked(tweak)); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Count(err.Error(), "hint:") != 1 {
			t.Errorf("got %.900v; want only %s", err, want)
		}
	}
}

func TestRolledHitPointsHaveTheSameLimitAsStatedOnes(t *testing.T) {
	text := "name = 'A'\nhit_dice = [" + strings.Repeat("1000,", 10) + "]\nabilities = { str = 10, dex = 10, con = 10 }"
	_, err := mustCompile(t, "d100.hit_die = 'd1000'").ParseCharacter("a.toml", []byte(text))
	if want := "a.toml:2: these rolls give 10005 hit points; the most allowed is 10000"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v; want %s", err, want)
	}
}

func TestReferencesCannotLoop(t *testing.T) {
	c := mustCompile(t, "values = { a = '{{values.b}}', b = '{{values.a}}' }\nhandouts.h.sections.s.text = '{{values.a}}'")
	h, err := c.Handout("h")
	if err != nil || h.Sections[0].Text.String() != "{{values.b}}" {
		t.Errorf("got %+v, %v; want the value as it is typed", h, err)
	}
}
