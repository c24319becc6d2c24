package report

import (
	"maps"
	"slices"
	"strings"

	"overcrit/cmd/internal/english"
	"overcrit/rules/edit"
)

// longestBuiltin cuts short only what is as long as a whole handout.
const longestBuiltin = 1000

// Upgrade says what an upgrade took, file by file, and why it left the rest. With tried, nothing was written.
func Upgrade(merged edit.Merged, tried bool, names Names) (r Report) {
	if len(merged.Changes)+len(merged.Conflicts) == 0 {
		return Report{say("there is nothing to take: the campaign is up to date")}
	}
	byFile := map[string][]edit.Difference{}
	for _, d := range merged.Changes {
		byFile[d.File] = append(byFile[d.File], d)
	}
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		r = append(r, Line{Text: names.path(file), Items: groupedChanges(byFile[file])})
	}
	if len(merged.Conflicts) > 0 {
		r = append(r, Line{Kind: Section, Text: "Not taken", Items: Conflicts(merged.Conflicts, "built-in", longestBuiltin)})
	}
	total := "took %s and left %s"
	if tried {
		total = "would take %s and leave %s; nothing was written"
	}
	taken, left := english.Count(len(merged.Changes), "change"), english.Count(len(merged.Conflicts), "other")
	return append(r, say(total, taken, left).as(Section))
}

// groupedChanges gives one line to a key that is added to many entries, such as an emblem to every row.
func groupedChanges(changes []edit.Difference) (lines []Line) {
	const mostListed = 4
	pattern := func(d edit.Difference) string {
		parts := strings.Split(d.Key, ".")
		if len(parts) < 4 || d.Ours != "" || strings.HasPrefix(d.Theirs, "{") {
			return d.Key
		}
		parts[len(parts)-2] = "*"
		return strings.Join(parts, ".")
	}
	counts := map[string]int{}
	for _, d := range changes {
		counts[pattern(d)]++
	}
	for _, d := range changes {
		if alike := pattern(d); counts[alike] > mostListed {
			lines = append(lines, say("%s: added to %d entries", alike, counts[alike]))
			counts[alike] = 0
		} else if counts[alike] > 0 {
			lines = append(lines, Changes(d)...)
		}
	}
	return lines
}
