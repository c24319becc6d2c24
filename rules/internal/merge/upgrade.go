package merge

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/data"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
)

var ruleSets = comparer{
	key: func(_ edit.Path, key string) string { return names.Fold(key) },
	// A row that the GM has reworded should not get the emblem or the severity of the built-in one.
	whole: func(path edit.Path, base, _, ours edit.Value) bool {
		return schema.Files.IsByRange(names.FoldAll(path[:len(path)-1])) && !ours.Equal(base)
	},
	ordered: func(table edit.Path, entry edit.Value) bool {
		return len(table) > 1 && isTable(entry) && !schema.Files.IsByRange(names.FoldAll(table))
	},
}

// An upgrade is the built-in rules' changes since the edition that a campaign is based on.
type upgrade struct {
	campaign     *campaign.Campaign
	base, theirs files
	// ours are the campaign's rules files, and last its settings, which may hold rules too.
	ours    files
	changes []change
}

func planUpgrade(c *campaign.Campaign) (*upgrade, error) {
	u := &upgrade{campaign: c}
	if c.Files.Dir == "" || len(c.Files.Rules) == 0 || strings.HasPrefix(c.Files.Rules[0].Name, campaign.BuiltinPrefix) {
		return u, nil // it has no copy of the rules
	}
	settings, err := parseFiles([]campaign.File{c.Files.Settings})
	if err != nil {
		return nil, err
	}
	number, err := editionOf(settings[0])
	if err != nil || number == currentEdition {
		return u, err
	}
	var errs [3]error
	u.base, errs[0] = edition(number)
	u.theirs, errs[1] = edition(currentEdition)
	u.ours, errs[2] = parseFiles(append(slices.Clip(c.Files.Rules), c.Files.Settings))
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	base, ours := u.base.value(), u.ours.value()
	if !sharesAnEntry(base, ours) {
		return u, nil // it is for another game
	}
	u.changes = slices.DeleteFunc(ruleSets.compare(nil, base, u.theirs.value(), ours), func(c change) bool {
		system := c.theirs.Get("system")
		return !c.conflict && system.Exists() && !ours.Get(system.Text).Exists() // new, for rules that the GM has done away with
	})
	return u, nil
}

func sharesAnEntry(base, ours edit.Value) bool {
	return slices.ContainsFunc(base.Items, func(heading edit.Value) bool {
		return slices.ContainsFunc(heading.Items, func(entry edit.Value) bool { return ours.Get(heading.Key).Get(entry.Key).Exists() })
	})
}

// Upgradable counts the changes that Upgrade would try to take.
func Upgradable(c *campaign.Campaign) int {
	u, err := planUpgrade(c)
	if err != nil {
		return 0
	}
	return len(withoutConflicts(u.changes))
}

// Upgrade takes the built-in rules' changes into a campaign. check says why a version of it cannot be used.
func Upgrade(c *campaign.Campaign, check func(*campaign.Campaign) error) (edit.Merged, error) {
	merged := edit.Merged{Files: map[string][]byte{}, Changes: []edit.Difference{}, Conflicts: []edit.Difference{}}
	u, err := planUpgrade(c)
	if err != nil || len(u.changes) == 0 {
		return merged, err
	}
	if check == nil || check(c) != nil { // what is wrong already is no reason to refuse a change
		check = func(*campaign.Campaign) error { return nil }
	}
	if merged.Files, err = u.write(nil); err != nil {
		return merged, err
	}
	_, refused := takeSound(withoutConflicts(u.changes), func(some []change) error {
		written, err := u.write(some)
		if err != nil {
			return err
		}
		upgraded, err := campaign.Compile(c.FS(), u.filesWith(written))
		if err == nil {
			err = check(upgraded)
		}
		if err == nil {
			merged.Files = written
		}
		return err
	})
	for _, c := range u.changes {
		switch name := u.fileFor(u.ours, c); {
		case refused[c.id()] != nil:
			merged.Conflicts = append(merged.Conflicts, c.difference(name, wouldBreak(refused[c.id()])))
		case c.conflict && !c.ours.Exists():
			merged.Conflicts = append(merged.Conflicts, c.difference(name, "you removed it"))
		case c.conflict:
			merged.Conflicts = append(merged.Conflicts, c.difference(name, "you changed it too"))
		default:
			merged.Changes = append(merged.Changes, c.difference(name, ""))
		}
	}
	return merged, nil
}

// filesWith returns the campaign's files with some replaced or added.
func (u *upgrade) filesWith(written map[string][]byte) campaign.Files {
	all := u.campaign.Files
	all.Rules = slices.DeleteFunc(slices.Clone(all.Rules), func(f campaign.File) bool { return written[f.Name] != nil })
	for name, text := range written {
		if name == all.Settings.Name {
			all.Settings.Data = text
		} else {
			all.Rules = append(all.Rules, campaign.File{Name: name, Data: text})
		}
	}
	slices.SortFunc(all.Rules, func(a, b campaign.File) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// fileFor returns the name of the file that a change belongs in. The GM may have renamed, split or joined the files.
func (u *upgrade) fileFor(ours files, c change) string {
	var builtin string
	if sources := u.theirs.holding(c.path); len(sources) > 0 {
		builtin = sources[0].Name
	}
	isNew := builtin != "" && u.base.named(builtin) == nil
	for path := c.path; ; path = path[:len(path)-1] {
		holders := ours.holding(path)
		switch same := holders.named(builtin); {
		case same != nil:
			return same.Name
		case len(holders) == 0:
		case builtin != "" && len(path) < len(c.path) && (len(path) == 0 || len(path) == 1 && isNew):
			return filepath.Join(u.campaign.Files.Dir, "rules", builtin)
		default:
			return holders[0].Name
		}
	}
}

// write returns the files that some of the changes alter or add, and the settings with the current edition.
func (u *upgrade) write(changes []change) (map[string][]byte, error) {
	var ours files
	for _, f := range u.ours {
		ours = append(ours, &file{f.File, new(*f.doc)})
	}
	settings, written := ours[len(ours)-1], map[string][]byte{}
	for _, c := range changes {
		name := u.fileFor(ours, c)
		if ours.named(name) == nil {
			added, _ := parseFiles([]campaign.File{{Name: name}}) // an empty file is sound
			ours = append(ours, added...)
		}
		if err := u.apply(c, ours, ours.named(name).doc); err != nil {
			return nil, err
		}
	}
	builtin, _ := data.Files().ReadFile(campaign.SettingsFile) // embedded, so it cannot fail
	usual, err := edit.Parse(campaign.SettingsFile, builtin)
	if err == nil {
		err = settings.doc.Copy(edit.Path{editionKey}, usual)
	}
	for _, f := range ours {
		if text := u.final(f); !bytes.Equal(text, f.Data) {
			written[f.Name] = text
		}
	}
	return written, err
}

func (u *upgrade) apply(c change, ours files, doc *edit.Document) (err error) {
	switch {
	case c.reorders:
		return reorder(doc, c.path, c.theirs.Items)
	case !c.theirs.Exists():
		for _, f := range ours.holding(c.path) {
			err = errors.Join(err, f.doc.Remove(c.path))
		}
		return err
	}
	if sources := u.theirs.holding(c.path); len(sources) == 1 {
		return doc.Copy(c.path, sources[0].doc)
	}
	return doc.Set(c.path, c.theirs)
}

// reorder puts those of a table's keys that a file has in an order.
func reorder(doc *edit.Document, table edit.Path, keys []edit.Value) (err error) {
	previous := ""
	for _, key := range keys {
		at := within(table, key.Text)
		if doc.Line(at) == 0 {
			continue
		}
		if previous != "" && doc.Line(at) <= doc.Line(within(table, previous)) {
			err = errors.Join(err, doc.MoveAfter(at, previous))
		}
		previous = key.Text
	}
	return err
}

// final returns a file's new text. One that holds nothing of the GM's becomes the built-in one, so that it gets the new comments too.
func (u *upgrade) final(f *file) []byte {
	old, now := u.base.named(f.Name), u.theirs.named(f.Name)
	untouched := len(f.Data) == 0 || old != nil && bytes.Equal(old.Data, f.Data)
	if untouched && now != nil && now.doc.Get(nil).Equal(f.doc.Get(nil)) {
		return now.Data
	}
	return f.doc.Bytes()
}
