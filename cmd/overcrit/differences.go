package main

import (
	"fmt"

	"overcrit/rules/edit"
)

// printDifferences lists what a merge took and what it did not. other names where the changes came from.
func printDifferences(changes, conflicts []edit.Difference, other string) {
	for _, d := range changes {
		fmt.Fprintf(stdout, "  %s: %s\n", d.Key, describeChange(d))
	}
	for _, d := range conflicts {
		fmt.Fprintf(stdout, "  %s: kept yours, because %s\n      yours: %s\n      %s: %s\n", d.Key, d.Why, orNothing(d.Ours), other, orNothing(d.Theirs))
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

// longestShown is the most characters listed of a value that was taken. One that was not is in no file, so it is listed whole.
const longestShown = 60

func shortened(value string) string {
	if letters := []rune(value); len(letters) > longestShown {
		return string(letters[:longestShown]) + "…"
	}
	return value
}

func orNothing(value string) string {
	if value == "" {
		return "nothing"
	}
	return value
}
