package report

import (
	"cmp"

	"overcrit/rules/edit"
)

// Changes lists what a merge took.
func Changes(changes ...edit.Difference) (lines []Line) {
	for _, d := range changes {
		lines = append(lines, say("%s: %s", d.Key, describeChange(d)))
	}
	return lines
}

// Conflicts lists what a merge did not take, and why, with up to longest characters of each value.
// other names where it came from.
func Conflicts(conflicts []edit.Difference, other string, longest int) []Line {
	return conflictsThat("kept yours", conflicts, other, longest)
}

func conflictsThat(outcome string, conflicts []edit.Difference, other string, longest int) (lines []Line) {
	for _, d := range conflicts {
		lines = append(lines, say("%s: %s, because %s", d.Key, outcome, d.Why).with(
			say("yours: %s", cmp.Or(cutTo(d.Ours, longest), "nothing")),
			say("%s: %s", other, cmp.Or(cutTo(d.Theirs, longest), "nothing")),
		))
	}
	return lines
}

func describeChange(d edit.Difference) string {
	switch {
	case d.Reordered:
		return "now in the order " + shortened(d.Theirs)
	case d.Ours == "":
		return "added " + shortened(d.Theirs)
	case d.Theirs == "":
		return "removed " + shortened(d.Ours)
	}
	// Two long texts may start alike, so each is shown from a little before where they part.
	ours, theirs, alike := []rune(d.Ours), []rune(d.Theirs), 0
	for alike < min(len(ours), len(theirs)) && ours[alike] == theirs[alike] {
		alike++
	}
	if from := alike - longestShown/4; from > 0 && max(len(ours), len(theirs)) > longestShown {
		return shortened("…"+string(ours[from:])) + " → " + shortened("…"+string(theirs[from:]))
	}
	return shortened(d.Ours) + " → " + shortened(d.Theirs)
}

// longestShown is the most characters listed of a value that was taken.
const longestShown = 60

func shortened(value string) string { return cutTo(value, longestShown) }

func cutTo(value string, longest int) string {
	if letters := []rune(value); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return value
}
