package campaign

import (
	"strings"
	"testing"
)

func TestACampaignReplacesWords(t *testing.T) {
	for _, tweak := range []string{
		"[words.format]\nlist_and = '{first} & {last}'\nlist_comma = '; '",
		"[words]\nFormat.List-And = '{first} & {last}'\n'format.list_comma' = '; '",
	} {
		if got := mustCompile(t, tweak).Words.List([]string{"a", "b", "c"}); got != "a; b & c" {
			t.Errorf("%q gave %q", tweak, got)
		}
	}
}

func TestMistakesInWordsHaveHints(t *testing.T) {
	for tweak, want := range map[string]string{
		"words.fromat.pounds = 'x'":              `did you mean "format"?`,
		"words.format.decimal_mark = ''":         "cannot be empty",
		"words.format.name_case = 'upper'":       "choose from lower, kept",
		"words.format.pouns = 'x'":               `did you mean "format.pounds"?`,
		"words.die_letter = 'x'":                 `did you mean "format.die_letter"?`,
		"words.format.pounds = '{n}'":            "take the braces away",
		"words.format.pounds = { one = 'x' }":    "must be a single value",
		"words.format.list_or = '{frist}{last}'": "did you mean {first}?",
		"words.format.list_or = '{first}'":       "leaves out {last}",
	} {
		c, err := Compile(Disk{}, tweaked(tweak))
		if err == nil {
			err = c.Warnings
		}
		if !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "tweak.toml:1") {
			t.Errorf("%s: got %v, want %s", tweak, err, want)
		}
	}
}
