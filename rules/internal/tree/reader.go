package tree

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// A Reader hands out a tree's values, and remembers which keys were asked for.
type Reader struct {
	Log *diag.Log
	// Keys, if set, is filled in with what is asked of each key.
	Keys   *Key
	opened []*Table
	// waiting are reports that a mistyped key, once found, may explain.
	waiting []func()
	ids     map[childKey]*Node
	// wrongKind holds the values that were reported as of the wrong kind, and reported the folded keys
	// that a table was reported to have mistyped or lost. Nothing more is said of either.
	wrongKind map[*Node]bool
	reported  map[childKey]bool
	// printed holds how values print, if not as typed, and defaults the names that tables leave out.
	printed  map[*Node]string
	defaults map[*Node]*Node
	// removedRows holds the row that most recently deleted others, by their collection.
	removedRows map[*Node]*Node
}

// NewReader returns a reader that logs to log.
func NewReader(log *diag.Log) *Reader {
	return &Reader{
		Log: log, ids: map[childKey]*Node{}, wrongKind: map[*Node]bool{}, reported: map[childKey]bool{},
		printed: map[*Node]string{}, defaults: map[*Node]*Node{}, removedRows: map[*Node]*Node{},
	}
}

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

// Unless calls report when reading has finished, unless the table has by then been reported as of the wrong kind,
// or one of its keys as mistyped, misplaced or missing: one mistake should give one message.
func (v Value) Unless(table *Node, keys []string, report func()) {
	r, table := v.reader, cmp.Or(table.typed, table)
	r.Log.Pending()
	r.waiting = append(r.waiting, func() {
		if !r.wrongKind[table] && !slices.ContainsFunc(keys, func(key string) bool { return r.wasReported(table, key) }) {
			report()
		}
	})
}

func (r *Reader) wasReported(table *Node, key string) bool {
	return r.reported[childKey{table, names.Fold(key)}]
}

func (r *Reader) noteReported(table *Node, key string) {
	r.reported[childKey{table, names.Fold(key)}] = true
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
