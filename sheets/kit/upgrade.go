package kit

import (
	"maps"
	"slices"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// Upgrade brings this release's changes to the built-in rules into the campaign's own copy of them. It takes none that the GM has
// changed too, and none that would stop a build. To see what it would do, run it on a [Draft].
func (k *Kit) Upgrade(out Output) (edit.Merged, error) {
	merged, err := rules.Upgrade(k.Campaign, func(upgraded *rules.Campaign) error {
		if problems := Check(upgraded); problems.Failed() {
			return problems
		}
		return nil
	})
	was := map[string][]byte{}
	for _, file := range append(slices.Clip(k.Campaign.Files.Rules), k.Campaign.Files.Settings) {
		was[file.Name] = append([]byte{}, file.Data...)
	}
	for _, path := range slices.Sorted(maps.Keys(merged.Files)) {
		if err == nil {
			err = out.Put(File{Path: path, Data: merged.Files[path], Was: was[path]})
		}
	}
	return merged, err
}
