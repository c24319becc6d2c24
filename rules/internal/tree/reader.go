package tree

import (
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// A Reader hands out a tree's values, and remembers which keys were asked for.
type Reader struct {
	Log    *diag.Log
	opened []*Table
	// waiting are reports that a mistyped key, once found, may explain.
	waiting []func()
	ids     map[childKey]*Node
}

// NewReader returns a reader that logs to log.
func NewReader(log *diag.Log) *Reader { return &Reader{Log: log, ids: map[childKey]*Node{}} }

// Root returns a node as a value.
func (r *Reader) Root(n *Node) Value { return Value{node: n, reader: r, name: n.Key} }

// Finish logs every key that nothing asked for, and every needed key that is missing.
func (r *Reader) Finish() {
	for _, table := range r.opened {
		table.reportUnknown()
	}
	for _, table := range r.opened {
		table.reportMissing()
	}
	for _, report := range r.waiting {
		report()
	}
}

// Unless calls report when reading has finished, unless the table has by then been reported as misshapen,
// or one of its keys as mistyped, misplaced or missing: one slip should give one message.
func (v Value) Unless(table *Node, keys []string, report func()) {
	v.reader.Log.Pending()
	v.reader.waiting = append(v.reader.waiting, func() {
		if !table.misshapen && !slices.ContainsFunc(keys, table.excuses) {
			report()
		}
	})
}

func (n *Node) excuses(key string) bool {
	return slices.Contains(n.excused, names.Fold(key))
}

func (n *Node) excuse(key string) {
	if !n.excuses(key) {
		n.excused = append(n.excused, names.Fold(key))
	}
}

// Accepted returns the path of every key asked for, with * for an entry's id.
func (r *Reader) Accepted() []string {
	var paths []string
	for _, table := range r.opened {
		for _, key := range table.asked {
			paths = append(paths, strings.TrimPrefix(table.path()+"."+key, "."))
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
