package sheettest

import (
	"fmt"
	"slices"
	"strings"
)

// OwnFigures returns a line of a system's heading that replaces some of its figures, among them the nth.
// A formula may use names, and the figures before its own. It may come to nothing, or divide by zero.
func (r Source) OwnFigures(n int, names []string, figures ...string) string {
	var lines []string
	for i, figure := range figures {
		if i == n%len(figures) || r.IntN(3) == 0 {
			usable := slices.Concat(names, figures[:i], []string{"usual", "usual"})
			lines = append(lines, fmt.Sprintf("formulas.%s = '%s'\n", figure, r.Sum(2, usable)))
		}
	}
	return strings.Join(lines, "")
}

// Sum returns a formula for a number, nested so deep at most.
func (r Source) Sum(depth int, names []string) string {
	if depth == 0 {
		return pick(r, pick(r, names...), pick(r, names...), pick(r, "2", "7", "0.5", "-3"))
	}
	shape := pick(r, "(A + B)", "(A + B)", "(A - B)", "A * 1.5", "A / 3", "floor(A / 4)", "max(A, B)", "min(A, B)", "if(A > 9, B, 1)", "A")
	return strings.NewReplacer("A", r.Sum(depth-1, names), "B", r.Sum(depth-1, names)).Replace(shape)
}
