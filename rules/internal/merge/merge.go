// Package merge brings someone else's changes into a person's files. It compares three versions: a base,
// theirs, which was made from that base, and ours. What only they changed is taken, by edits in place.
// Where both changed one thing, ours stays. Their changes are a player's on a sheet, or a release's to the built-in rules.
//
// A merge has four steps:
//
//  1. Each version becomes plain values, so that spelling, units and language make no difference. A character's lists
//     become tables, in which the same thing has the same key in every version (things.go).
//  2. compare walks the three together. A value that they changed, and that we do not have, is a change. It is a conflict
//     if we changed it too.
//  3. takeSound leaves out the changes that would break the campaign.
//  4. Each change that is left is one edit to the file as it was typed (write.go, for a character).
//
// The web sheet does the first two steps again, by the same rules, in sheets/internal/web/merge.js.
package merge

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/diag"
)

// A change is one thing that they changed, and that we do not have yet. A value that is absent is the zero Value.
type change struct {
	path         edit.Path
	theirs, ours edit.Value
	// follows is the key before this one in their table, or "".
	follows string
	// reorders marks a change to the order of a table's keys, which theirs and ours then list.
	reorders bool
	// thing is theirs, whole, if the change is to one figure of a character's thing.
	thing    edit.Value
	conflict bool
}

// A comparer holds what differs between one kind of file and another.
type comparer struct {
	// key returns the form in which two keys of a table are the same.
	key func(table edit.Path, key string) string
	// whole reports whether tables at a path are one thing, whose keys should not be mixed.
	whole func(path edit.Path, base, theirs, ours edit.Value) bool
	// ordered reports whether an entry's place in its table matters.
	ordered func(table edit.Path, entry edit.Value) bool
}

func isTable(v edit.Value) bool { return v.Kind == edit.KindTable }

func within(path edit.Path, key string) edit.Path { return append(slices.Clip(path), key) }

// compare lists their changes to a table, in their order.
func (c comparer) compare(path edit.Path, base, theirs, ours edit.Value) (changes []change) {
	baseOf, theirsOf, oursOf := c.index(path, base), c.index(path, theirs), c.index(path, ours)
	visit := func(key, follows string) {
		at, same := within(path, key), c.key(path, key)
		b, t, o := baseOf[same], theirsOf[same], oursOf[same]
		switch {
		case isTable(t) && isTable(o) && (isTable(b) || !b.Exists()) && !c.whole(at, b, t, o):
			changes = append(changes, c.compare(at, b, t, o)...)
		case !t.Equal(b) && !t.Equal(o):
			changes = append(changes, change{path: at, theirs: t, ours: o, follows: follows, conflict: !o.Equal(b)})
		}
	}
	follows := ""
	for _, entry := range theirs.Items {
		visit(entry.Key, follows)
		follows = entry.Key
	}
	for _, entry := range base.Items {
		if !theirsOf[c.key(path, entry.Key)].Exists() {
			visit(entry.Key, "")
		}
	}
	order := func(table edit.Value) edit.Value { // of the keys that all three have
		keys := edit.List()
		for _, entry := range table.Items {
			if same := c.key(path, entry.Key); baseOf[same].Exists() && theirsOf[same].Exists() && oursOf[same].Exists() && c.ordered(path, theirsOf[same]) {
				keys.Items = append(keys.Items, edit.Text(theirsOf[same].Key))
			}
		}
		return keys
	}
	if b, t, o := order(base), order(theirs), order(ours); !t.Equal(b) && !t.Equal(o) {
		changes = slices.Insert(changes, 0, change{path: path, theirs: t, ours: o, reorders: true, conflict: !o.Equal(b)})
	}
	return changes
}

func (c comparer) index(path edit.Path, table edit.Value) map[string]edit.Value {
	entries := make(map[string]edit.Value, len(table.Items))
	for _, entry := range table.Items {
		entries[c.key(path, entry.Key)] = entry
	}
	return entries
}

// difference describes a change. why is "" for one that is taken.
func (c change) difference(file, why string) edit.Difference {
	d := edit.Difference{File: file, Key: c.path.String(), Reordered: c.reorders, Why: why}
	if c.ours.Exists() {
		d.Ours = c.ours.String()
	}
	if c.theirs.Exists() {
		d.Theirs = c.theirs.String()
	}
	return d
}

// id is the same for two changes to one thing.
func (c change) id() string { return fmt.Sprint(c.path, c.reorders) }

// overlaps reports whether two changes are to one thing, or one is to a part of the other's.
func (c change) overlaps(other change) bool {
	if c.reorders || other.reorders {
		return c.id() == other.id()
	}
	shared := min(len(c.path), len(other.path))
	return slices.Equal(c.path[:shared], other.path[:shared])
}

func withoutConflicts(changes []change) []change {
	return slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return c.conflict })
}

// wouldBreak gives the reason for leaving a change that takeSound refused.
func wouldBreak(err error) string {
	message, _, _ := strings.Cut(err.Error(), "\n")
	if problems, ok := errors.AsType[diag.Problems](err); ok && len(problems) > 0 {
		message = problems[0].Message
	}
	return "it would break the build: " + message
}

// takeSound finds the changes that can be taken together without breaking anything, and gives why each other cannot.
// try is given some of the changes, in order, and the last set that it passes is the one taken.
// It halves a set that fails, so one bad change among many costs few tries.
func takeSound(changes []change, try func([]change) error) (taken []change, refused map[string]error) {
	refused = map[string]error{}
	isTaken := map[string]bool{}
	with := func(more []change) []change {
		wanted := maps.Clone(isTaken)
		for _, c := range more {
			wanted[c.id()] = true
		}
		return slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return !wanted[c.id()] })
	}
	var take func(batch []change)
	take = func(batch []change) {
		switch err := try(with(batch)); {
		case err == nil:
			for _, c := range batch {
				isTaken[c.id()] = true
				delete(refused, c.id())
			}
		case len(batch) == 1:
			refused[batch[0].id()] = err
		default:
			take(batch[:len(batch)/2])
			take(batch[len(batch)/2:])
		}
	}
	// A change may need a later one, so those that are left are tried again until none more is taken.
	for left := changes; len(left) > 0; {
		before := len(left)
		take(left)
		if left = slices.DeleteFunc(slices.Clone(left), func(c change) bool { return isTaken[c.id()] }); len(left) == before {
			break
		}
	}
	return with(nil), refused
}
