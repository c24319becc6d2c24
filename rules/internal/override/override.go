// Package override watches over rows of TOML that lie over those of a linked file.
//
// Such a row names only a number, and the file is edited without it. Nothing records what it first lay over, so it is
// judged by its likeness to the row that is beneath it now.
package override

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/tree"
)

// HouseStem starts the name of the tweak in which the workbench writes.
const HouseStem = "house-rules"

// InHouse reports whether a file is that tweak.
func InHouse(file string) bool {
	matches, _ := filepath.Match(HouseStem+"*.toml", filepath.Base(file)) // the pattern is sound
	return matches
}

// IsLinked reports whether a node was read from a file that is not TOML.
func IsLinked(n *tree.Node) bool { return new(tree.Reader).Root(n).Linked() }

// Check is given each entry of a file, with its folded path, before it is merged into base, which may be nil.
func Check(path []string, base, entry *tree.Node, log *diag.Log) {
	if len(path) != 2 || path[0] != "tables" || entry.Child("rows") == nil {
		return
	}
	if base == nil && isOrphan(entry) {
		entry.Default(tree.NewText("audience", "gm", entry.At))
		log.Warn(entry.At, fmt.Sprintf("these rows change a table, %q, that no file has any more, so only the GM gets them", entry.Key),
			"remove them; to keep them as a table, say who may see it")
		return
	}
	var beneath []*tree.Node
	for _, rows := range []*tree.Node{base.Child("rows"), entry.Child("rows")} {
		if rows != nil {
			beneath = append(beneath, slices.DeleteFunc(slices.Clone(rows.Children), func(n *tree.Node) bool { return !IsLinked(n) })...)
		}
	}
	isList := base.Child("numbered") != nil || entry.Child("numbered") != nil
	for _, row := range entry.Child("rows").Children {
		// A tweak that was written by hand may well put something new on a roll.
		if beneath != nil && !IsLinked(row) && (isList || InHouse(row.At.File)) {
			warnIfAstray(row, beneath, log)
		}
	}
}

// isOrphan reports whether a tweak's table is only some numbered rows, and so cannot have been meant to stand alone.
// Its table may have been the GM's.
func isOrphan(entry *tree.Node) bool {
	has := func(key string) bool { return entry.Child(key) != nil }
	rows := entry.Child("rows")
	standsAlone := has("die") || has("file") || has("audience") || has("numbered") && has("title")
	if entry.Layer == 0 || rows.Kind != tree.KindTable || standsAlone {
		return false
	}
	whole, next := true, 1
	for _, row := range rows.Children {
		faces, err := dice.ParseRange(row.Key, dice.D100)
		if err != nil || IsLinked(row) || faces.High == dice.Endless || faces.Low == -dice.Endless {
			return false
		}
		whole, next = whole && faces.Low <= next, faces.High+1
	}
	if InHouse(entry.At.File) {
		// The workbench gives a title to every table that it makes.
		return !has("title") || !whole || len(rows.Children) == 1
	}
	return !has("title") && !has("header") && !whole
}

func warnIfAstray(row *tree.Node, beneath []*tree.Node, log *diag.Log) {
	i := slices.IndexFunc(beneath, func(n *tree.Node) bool { return n.Key == row.Key })
	typed := Cells(row)
	if i < 0 || typed == nil {
		return
	}
	under, differing := Cells(beneath[i]), 0
	for c := range max(len(typed), len(under)) {
		if c >= len(typed) || c >= len(under) || typed[c] != under[c] {
			differing++
		}
	}
	const (
		leastAlike = 0.3
		mostRows   = 200 // on each side, so that a long table with many changes is still read quickly
	)
	alike := likeness(typed, under)
	fitsBetter := func(other *tree.Node) bool { return likeness(typed, Cells(other)) > alike }
	hasMoved := differing > 0 && slices.ContainsFunc(beneath[max(0, i-mostRows):min(len(beneath), i+mostRows)], fitsBetter)
	if differing > 1 || alike < leastAlike || hasMoved {
		file, _, _ := strings.Cut(filepath.Base(beneath[i].At.File), "[")
		log.Warn(row.At, fmt.Sprintf("this hides row %s of %s, which seems to have changed: it now reads %s",
			row.Key, file, strconv.Quote(strings.Join(under, ", "))), "make the change in that file, and remove it here")
	}
}

// Cells returns the words of a row in any of its forms, or nil if it has none.
func Cells(row *tree.Node) (cells []string) {
	switch {
	case row == nil:
	case row.Kind == tree.KindTable:
		return append(Cells(row.Child("text")), Cells(row.Child("cells"))...)
	case row.Kind == tree.KindList:
		for _, cell := range row.Children {
			cells = append(cells, cell.Text)
		}
	default:
		return []string{row.Text}
	}
	return cells
}

// likeness is the share of their pairs of letters that two rows have in common.
func likeness(a, b []string) float64 {
	first, second := strings.ToLower(strings.Join(a, " ")), strings.ToLower(strings.Join(b, " "))
	if first == second {
		return 1
	}
	pairs, shared := map[string]int{}, 0
	for i := 1; i < len(first); i++ {
		pairs[first[i-1:i+1]]++
	}
	for i := 1; i < len(second); i++ {
		if pairs[second[i-1:i+1]]--; pairs[second[i-1:i+1]] >= 0 {
			shared++
		}
	}
	return float64(2*shared) / float64(max(1, len(first)+len(second)-2))
}
