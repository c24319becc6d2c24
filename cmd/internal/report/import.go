package report

import (
	"math"
	"path/filepath"
	"strings"

	"overcrit/sheets/kit"
)

// TakeTheirs is about the key of a conflict that can be settled in the player's favour, and then the sheet's file.
const TakeTheirs Advice = "take the player's side"

// Import says what a sheet did to its character's file. updated is set if it only took the player's changes.
// The sheet's problems are not in it, since each client has its own way to show those.
func Import(one kit.Imported, updated bool, names Names) Report {
	outcome := map[kit.State]string{kit.Created: "wrote %s", kit.Changed: "replaced %s", kit.Unchanged: "%s is unchanged"}[one.State]
	if one.State == kit.Changed && updated {
		outcome = "updated %s"
	}
	line := say(outcome+" (%s, from %s)", names.path(one.Path), one.Name, filepath.Base(one.From)).with(Changes(one.Changes...)...)
	// They are given whole, since the player's side is in no file.
	for i, conflict := range Conflicts(one.Conflicts, "sheet", math.MaxInt) {
		if !strings.HasPrefix(one.Conflicts[i].Why, "it would break") {
			conflict = conflict.with(Line{Advice: TakeTheirs, About: []string{one.Conflicts[i].Key, one.From}})
		}
		line = line.with(conflict)
	}
	for _, item := range one.OneOffs {
		line = line.with(say("%s is not in the rules, so it is a one-off with the sheet's figures", item))
	}
	for _, d := range one.Disagreements {
		line = line.with(say("%s: the sheet says %q, but the rules give %s", d.Field, d.Sheet, d.Rules))
	}
	return Report{line}
}
