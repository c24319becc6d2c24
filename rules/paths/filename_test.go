package paths

import (
	"strings"
	"testing"
)

func TestNamesAreAsCampaignsHaveThem(t *testing.T) {
	for _, c := range []struct{ text, made, given string }{
		{`..\Old Tom/x`, "old-tom-x", "old-tom-x"},
		{"?!", "file", "file"},
		{"LPT1", "lpt1-file", "lpt1-file"},
		{"Con", "con-file", "con-file"},
		{"Conan", "conan", "conan"},
		{strings.Repeat("ж", 70), strings.Repeat("ж", 40), strings.Repeat("ж", 60)},
		{strings.Repeat("abc ", 30), strings.Repeat("abc-", 19) + "abc", strings.Repeat("abc-", 14) + "abc"},
	} {
		made, given := NoDevice(Part(c.text, "file", Made), "file"), NoDevice(Part(c.text, "file", Given), "file")
		if made != c.made || given != c.given {
			t.Errorf("%q gives %q and %q", c.text, made, given)
		}
	}
}
