package change

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tomltext"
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
	tweak := wordingOf(after)
	if tweak == wordingOf(before) {
		return before
	}
	for _, s := range systems {
		if s.pin != nil {
			tweak += s.pin(before)
		}
	}
	files := before.Files
	files.Tweaks = append(slices.Clip(files.Tweaks), campaign.File{Name: "the later wording", Data: []byte(tweak)})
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

// wordingOf returns a tweak that gives any campaign the language, unit and words of this one.
func wordingOf(c *campaign.Campaign) string {
	language, unit := campaign.Wording(campaign.Tree(c))
	lines := []string{tomltext.Text("language", language), tomltext.Text("weight_unit", unit), "words.replace = true"}
	for _, area := range campaign.Tree(c).Child("words").Entries() {
		lines = append(lines, "words."+tomltext.Pair(area.Key, phrasesIn(area)))
	}
	return strings.Join(lines, "\n") + "\n"
}

// phrasesIn writes a phrase, a list of them or a table of them as TOML.
func phrasesIn(n *tree.Node) string {
	var parts []string
	for _, child := range n.Children {
		if n.Kind == tree.KindTable {
			parts = append(parts, tomltext.Pair(child.Key, phrasesIn(child)))
		} else {
			parts = append(parts, child.Text)
		}
	}
	switch n.Kind {
	case tree.KindTable:
		return tomltext.Inline(parts...)
	case tree.KindList:
		return tomltext.QuotedItems(parts)
	}
	return tomltext.Quoted(n.Text)
}

// asWritten returns the side without its worked-out charts and amended passages.
func (s side) asWritten() side {
	files := s.Files
	files.Characters = nil
	return sideOf(cmp.Or(campaign.AsWritten(s.Campaign, files), s.Campaign))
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
