package merge

import (
	"fmt"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/tree"
)

// Rewording returns a tweak that gives before the language, unit and words of after, or nil if it has them.
func Rewording(before, after *campaign.Campaign) (tweak []byte) {
	old := wordingOf(campaign.Tree(before))
	for _, now := range wordingOf(campaign.Tree(after)).Items {
		if !now.Equal(old.Get(now.Key)) {
			tweak = fmt.Appendf(tweak, "%s = %s\n", now.Key, now)
		}
	}
	return tweak
}

// wordingOf states even what the rules leave to a default, since a tweak cannot take a setting away.
func wordingOf(root *tree.Node) edit.Value {
	words := edit.Table(edit.Bool(true).As("replace"))
	for _, area := range root.Child("words").Entries() {
		words.Items = append(words.Items, valueIn(area))
	}
	language, unit := campaign.Wording(root)
	return edit.Table(edit.Text(language).As("language"), edit.Text(unit).As("weight_unit"), words.As("words"))
}
