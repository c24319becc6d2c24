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
	all    []T
	byFold map[string]int
}

// IndexOf indexes entries.
func IndexOf[T Named](entries []T) Index[T] {
	index := Index[T]{entries, make(map[string]int, 2*len(entries))}
	for i := len(entries) - 1; i >= 0; i-- {
		index.byFold[Fold(entries[i].entry().Name)] = i
	}
	for i, e := range entries {
		index.byFold[Fold(e.entry().ID)] = i
	}
	return index
}

// Find returns the entry that typed names.
func (x Index[T]) Find(typed string) (entry T, ok bool) {
	i, ok := x.byFold[Fold(typed)]
	if !ok {
		return entry, false
	}
	return x.all[i], true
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
