package report

import (
	"cmp"
	"path/filepath"
	"slices"

	"overcrit/rules"
)

// LeftOut names each character whom the campaign's pages lack, and says why. files are all the party's.
// The terminal has no use for it: a mistake stops its jobs, and it prints the campaign's hints.
func LeftOut(c *rules.Campaign, files []rules.File) (r Report) {
	party := rules.Party(c)
	for _, file := range files {
		i := slices.IndexFunc(party, func(m rules.Member) bool { return m.File() == file.Name })
		if i < 0 {
			name := cmp.Or(rules.CharacterName(file.Data), filepath.Base(file.Name))
			r = append(r, say("%q has a mistake, and is left out until it is mended", name).as(Warning))
		} else if !c.Uses(party[i].System()) {
			for _, hint := range c.Hints {
				if hint.File == file.Name {
					r = append(r, Line{Kind: Warning, Text: hint.Message})
				}
			}
		}
	}
	return r
}

// playing counts the characters who get a sheet.
func playing(c *rules.Campaign) (count int) {
	for _, member := range rules.Party(c) {
		if c.Uses(member.System()) {
			count++
		}
	}
	return count
}
