package merge

import (
	"path/filepath"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/names"
)

// A file is one of a rule set's. Its Data stays as it was read, while doc is edited.
type file struct {
	campaign.File
	doc *edit.Document
}

// files are a rule set, which may be divided among them in any way.
type files []*file

func parseFiles(read []campaign.File) (all files, err error) {
	for _, one := range read {
		doc, err := edit.Parse(one.Name, one.Data)
		if err != nil {
			return nil, err
		}
		all = append(all, &file{one, doc})
	}
	return all, nil
}

// named returns the file with a name, in whatever folder, or nil.
func (all files) named(name string) *file {
	if i := slices.IndexFunc(all, func(f *file) bool { return filepath.Base(f.Name) == filepath.Base(name) }); i >= 0 {
		return all[i]
	}
	return nil
}

// holding returns the files that define a path, or anything under it.
func (all files) holding(path edit.Path) files {
	return slices.DeleteFunc(slices.Clone(all), func(f *file) bool { return f.doc.Line(path) == 0 })
}

// value returns all that the files hold, as one table.
func (all files) value() edit.Value {
	whole := edit.Table()
	for _, f := range all {
		whole = joined(whole, f.doc.Get(nil))
	}
	return whole
}

func joined(a, b edit.Value) edit.Value {
	if !isTable(a) || !isTable(b) {
		return b
	}
	a.Items = slices.Clone(a.Items)
	earlier := len(a.Items)
	for _, entry := range b.Items {
		if i := slices.IndexFunc(a.Items[:earlier], func(v edit.Value) bool { return names.Same(v.Key, entry.Key) }); i >= 0 {
			a.Items[i] = joined(a.Items[i], entry)
		} else {
			a.Items = append(a.Items, entry)
		}
	}
	return a
}
