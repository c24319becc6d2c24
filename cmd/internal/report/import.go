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
	line := say(outcome+" (%s, from %s)", names.path(one.Path), one.Name, filepath.Base(one.From))
	return Report{line.with(onSheet(one, "kept yours", names)...)}
}

// TriedImport is Import for an update that the GM has yet to accept.
func TriedImport(one kit.Imported, names Names) Report {
	outcome := map[kit.State]string{
		kit.Created: "%s is new, and will join the party", kit.Changed: "this sheet will change %s",
		kit.Unchanged: "this sheet changes nothing in %s",
	}[one.State]
	return Report{say(outcome, one.Name).with(onSheet(one, "yours stays", names)...)}
}

// onSheet lists all that was found on a sheet. kept says what becomes of a conflict.
func onSheet(one kit.Imported, kept string, names Names) []Line {
	lines := Changes(names.differences(one.Changes)...)
	// They are given whole, since the player's side is in no file.
	for i, conflict := range conflictsThat(kept, names.differences(one.Conflicts), "sheet", math.MaxInt) {
		if !strings.HasPrefix(one.Conflicts[i].Why, "it would break") {
			conflict = conflict.with(Line{Advice: TakeTheirs, About: []string{one.Conflicts[i].Key, one.From}})
		}
		lines = append(lines, conflict)
	}
	for _, item := range one.OneOffs {
		lines = append(lines, say("%s is not in the rules, so it is a one-off with the sheet's figures", item))
	}
	for _, d := range one.Disagreements {
		lines = append(lines, say("%s: the sheet says %q, but the rules give %s", d.Field, d.Sheet, d.Rules))
	}
	return lines
}
