package tree

import "overcrit/rules/internal/names"

// EachListed is Each for entries that may also be typed as a list, in which each needs a name.
func EachListed[T any](collection Value, most int, read func(*Table, names.Entry) T) (all []T) {
	if !collection.IsList() {
		return Each(collection, most, func(t *Table) T { return read(t, t.Entry("name")) })
	}
	for _, item := range collection.Items(most) {
		t := item.Table()
		name := t.Need("name").NameOr("")
		all = append(all, read(t, names.Entry{ID: names.Slug(name), Name: name}))
	}
	return all
}
