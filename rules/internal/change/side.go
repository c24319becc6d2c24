package change

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/merge"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// A side is one of the campaigns that are compared.
type side struct {
	*campaign.Campaign
	root  *tree.Node
	citer func() *prose.Citer
}

func sideOf(c *campaign.Campaign) side {
	return side{c, campaign.Tree(c), sync.OnceValue(func() *prose.Citer { return campaign.Citer(c) })}
}

// restated returns before as it would be in the language, unit and words of after.
func restated(before, after *campaign.Campaign) *campaign.Campaign {
	tweak := merge.Rewording(before, after)
	if tweak == nil {
		return before
	}
	for _, s := range systems {
		if s.pin != nil {
			tweak = append(tweak, s.pin(before)...)
		}
	}
	files := before.Files
	files.Tweaks = append(slices.Clip(files.Tweaks), campaign.File{Name: "the later wording", Data: tweak})
	again := campaign.Again(before, files)
	if again == nil {
		return before
	}
	// A character who names a thing in the earlier language is lost, unless they are written out by its id.
	read, lost := sideOf(again), false
	files.Characters = slices.Clone(files.Characters)
	for _, m := range campaign.Party(before) {
		at := slices.IndexFunc(files.Characters, func(file campaign.File) bool { return file.Name == m.File() })
		if at >= 0 && read.cannotRead(m.File()) {
			files.Characters[at].Data, lost = m.Encode(before), true
		}
	}
	if lost {
		return campaign.Again(before, files)
	}
	return again
}

// asWritten returns the side without its worked-out charts.
func (s side) asWritten() side {
	files := s.Files
	files.Characters = nil
	return sideOf(cmp.Or(campaign.Again(s.Campaign, files), s.Campaign))
}

// prose reads a node's text as this side prints it.
func (s side) prose(n *tree.Node) prose.Text {
	if n == nil {
		return nil
	}
	return s.citer().Read(tree.NewReader(new(diag.Log)).Root(n))
}

// oneLine closes up every run of spaces and line ends.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
