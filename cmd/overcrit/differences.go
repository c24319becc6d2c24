package main

import (
	"cmp"
	"fmt"

	"overcrit/rules/edit"
)

func printChanges(changes ...edit.Difference) {
	for _, d := range changes {
		fmt.Fprintf(stdout, "  %s: %s\n", d.Key, describeChange(d))
	}
}

// printConflicts lists what a merge did not take, with up to longest characters of each value. other names where it came from.
func printConflicts(conflicts []edit.Difference, other string, longest int) {
	for _, d := range conflicts {
		fmt.Fprintf(stdout, "  %s: kept yours, because %s\n      yours: %s\n      %s: %s\n",
			d.Key, d.Why, cmp.Or(cutTo(d.Ours, longest), "nothing"), other, cmp.Or(cutTo(d.Theirs, longest), "nothing"))
	}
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
