package tree

import (
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
)

// A Schema names the tables whose keys are not read in the usual way. Each is a path of folded keys
// joined by full stops, in which * stands for any key.
type Schema struct {
	// Verbatim tables are keyed by text that is printed, so keys that fold together are still different.
	Verbatim []string
	// ByRange tables hold rows that overlap by their faces, which only their reader can judge.
	ByRange []string
	// Free tables, and those inside them, have keys of the user's choosing. There "after" is an ordinary key,
	// and so are "remove" and "replace" unless they are true or false.
	Free []string
	// Merging, if set, is given each entry with its folded path, before it is merged into base, which is nil for a new one.
	Merging func(path []string, base, entry *Node, log *diag.Log)
}

// IsVerbatim reports whether the table at a path of folded keys is Verbatim.
func (s Schema) IsVerbatim(path []string) bool { return matches(s.Verbatim, path) }

// IsByRange reports whether the table at a path of folded keys is ByRange.
func (s Schema) IsByRange(path []string) bool { return matches(s.ByRange, path) }

// IsFree reports whether the table at a path of folded keys is Free.
func (s Schema) IsFree(path []string) bool {
	return len(path) > 0 && (matches(s.Free, path) || s.IsFree(path[:len(path)-1]))
}

func matches(patterns, path []string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		for _, key := range path {
			step, rest, _ := strings.Cut(pattern, ".")
			if pattern == "" || step != "*" && step != key {
				return false
			}
			pattern = rest
		}
		return pattern == ""
	})
}
