package change

import (
	"iter"
	"slices"
)

// pairs yields each thing in after with its match in before, and then each that only before has.
// The side that lacks a thing is nil. The keys are tried in turn, the surest first, each on the things that are still
// unmatched. Things with one key are matched in order, and a key of "" matches nothing.
func pairs[T any](before, after []*T, keys ...func(*T) string) iter.Seq2[*T, *T] {
	matches, left := make([]*T, len(after)), slices.Clone(before)
	for _, key := range keys {
		waiting := map[string][]int{}
		for i, old := range left {
			if old != nil {
				k := key(old)
				waiting[k] = append(waiting[k], i)
			}
		}
		delete(waiting, "")
		for i := 0; i < len(after) && len(waiting) > 0; i++ {
			if k := key(after[i]); matches[i] == nil && len(waiting[k]) > 0 {
				first := waiting[k][0]
				matches[i], left[first], waiting[k] = left[first], nil, waiting[k][1:]
			}
		}
	}
	return func(yield func(old, now *T) bool) {
		for i, now := range after {
			if !yield(matches[i], now) {
				return
			}
		}
		for _, old := range left {
			if old != nil && !yield(old, nil) {
				return
			}
		}
	}
}

// reordered reports whether the things that both sides have come in another order than before.
func reordered[T any](before []*T, matched iter.Seq2[*T, *T]) bool {
	for old, now := range matched {
		if old == nil || now == nil {
			continue
		}
		at := slices.Index(before, old)
		if at < 0 {
			return true
		}
		before = before[at+1:]
	}
	return false
}

func pointers[T any](things []T) []*T {
	all := make([]*T, len(things))
	for i := range things {
		all[i] = &things[i]
	}
	return all
}
