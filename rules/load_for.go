package rules

import (
	"io/fs"

	"overcrit/rules/internal/campaign"
)

// LoadForFS is [LoadRulesFS] for printing one document. It works out the charts of only the handout with that
// id or title, or of none if there is no such handout, so the campaign's other handouts are not fit to print.
func LoadForFS(fsys fs.FS, dir, handout string, tweaks ...string) (*Campaign, error) {
	return campaign.Load(campaign.Source{Builtin: builtin(), FS: fsys, Dir: dir, Tweaks: tweaks, Charted: &handout}, false)
}
