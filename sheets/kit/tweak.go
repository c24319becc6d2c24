package kit

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"

	"overcrit/rules"
	"overcrit/rules/edit"
)

// Builtin returns a campaign as "overcrit init" makes it, to compare with.
func (k *Kit) Builtin() (Baseline, error) {
	starter, err := rules.Starter(".", "", "", "")
	if err != nil {
		return Baseline{}, err
	}
	files := rules.Files{Dir: "."}
	for _, file := range starter {
		if file.Name == rules.SettingsFile {
			files.Settings = rules.File{Name: file.Name, Data: onlyStated(file, k.Campaign.Files.Settings)}
		} else if filepath.Dir(file.Name) == "rules" {
			files.Rules = append(files.Rules, file)
		}
	}
	builtin, err := rules.CompileFS(k.Campaign.FS(), files)
	return Baseline{Campaign: builtin, Name: "the built-in rules"}, err
}

// onlyStated returns the usual settings without the values that a campaign's own leave out, which are then no difference.
func onlyStated(usual, own rules.File) []byte {
	doc, _ := edit.Parse(usual.Name, usual.Data) // both have been loaded
	stated, _ := edit.Parse(own.Name, own.Data)
	var prune func(table edit.Path)
	prune = func(table edit.Path) {
		for _, entry := range doc.Get(table).Items {
			if path := append(slices.Clip(table), entry.Key); entry.Kind == edit.KindTable {
				prune(path)
			} else if !stated.Get(path).Exists() {
				_ = doc.Remove(path) // which cannot fail for a key that is there
			}
		}
	}
	prune(nil)
	return doc.Bytes()
}

// WriteTweak writes the campaign's differences from a baseline as one tweak, and reports whether there were any.
// It replaces only a tweak that it wrote before, and never one that the campaign is using.
func (k *Kit) WriteTweak(base Baseline, path string, out Output) (written bool, err error) {
	tweak, err := rules.TweakBetween(base.Campaign, k.Campaign)
	if tweak == nil {
		return false, err
	}
	was := existing(out, path)
	firstLine, _, _ := bytes.Cut(tweak, []byte("\n"))
	switch folder := filepath.Base(filepath.Dir(path)); {
	case folder == "rules" || folder == "characters":
		return false, refusal(path, fmt.Sprintf("a tweak does not belong in %s/, so nothing was written", folder), "give --out a file in another folder")
	case was != nil && slices.ContainsFunc(k.Campaign.Files.Tweaks, func(f rules.File) bool { return bytes.Equal(f.Data, was) }):
		return false, refusal(path, "the campaign is using this tweak, so it was not replaced", "give --out another name")
	case len(was) > 0 && !bytes.Contains(was, firstLine):
		return false, refusal(path, "this file is there already, and is not a tweak that diff wrote, so it was not replaced", "give --out another name")
	case bytes.Equal(was, tweak):
		return true, nil
	}
	return true, out.Put(File{Path: path, Data: tweak, Was: was})
}
