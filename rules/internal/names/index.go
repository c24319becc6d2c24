package names

import "fmt"

// An Entry is something in the rules that has an id for files and a name for pages.
type Entry struct {
	ID, Name string
}

func (e Entry) entry() Entry { return e }

// Named is any type that embeds an Entry.
type Named interface{ entry() Entry }

// An Index finds entries by id, or failing that by name.
type Index[T Named] struct {
	all          []T
	byID, byName map[string]int
}

// IndexOf indexes entries.
func IndexOf[T Named](entries []T) Index[T] {
	index := Index[T]{entries, make(map[string]int, len(entries)), make(map[string]int, len(entries))}
	for i := len(entries) - 1; i >= 0; i-- {
		index.byName[Fold(entries[i].entry().Name)] = i
	}
	for i, e := range entries {
		index.byID[Fold(e.entry().ID)] = i
	}
	return index
}

// Find returns the entry that typed names. The id of "Sword +1" is sword-1, but "Sword -1" never finds it,
// and "Sword-1" does so only if nothing else fits.
func (x Index[T]) Find(typed string) (entry T, ok bool) {
	for n, fold := range append([]string{Fold(typed)}, OtherFolds(typed)...) {
		if i, ok := x.byID[fold]; ok {
			if e := x.all[i].entry(); typed == e.ID || !otherSign(typed, e.Name) && (n == 0 || Same(typed, e.ID)) {
				return x.all[i], true
			}
		}
		if i, ok := x.byName[fold]; ok && (n == 0 || Same(typed, x.all[i].entry().Name)) {
			return x.all[i], true
		}
	}
	if i, ok := x.byID[Fold(typed)]; ok {
		return x.all[i], true
	}
	return entry, false
}

// Entries returns every id and name, in order.
func (x Index[T]) Entries() []Entry {
	entries := make([]Entry, len(x.all))
	for i, e := range x.all {
		entries[i] = e.entry()
	}
	return entries
}

// AddName lets another name find the entry that id does, unless it finds one already.
func (x Index[T]) AddName(id, name string) {
	i, known := x.byID[Fold(id)]
	if _, taken := x.byName[Fold(name)]; known && !taken {
		x.byName[Fold(name)] = i
	}
}

// IDs returns every id, in order.
func (x Index[T]) IDs() []string {
	ids := make([]string, len(x.all))
	for i, e := range x.all {
		ids[i] = e.entry().ID
	}
	return ids
}

// Get is Find with an error that says what kind of thing was wanted, and what may have been meant.
func (x Index[T]) Get(kind, typed string) (T, error) {
	entry, ok := x.Find(typed)
	if !ok {
		return entry, fmt.Errorf("unknown %s %q: %s", kind, typed, Suggest(typed, x.IDs()))
	}
	return entry, nil
}
