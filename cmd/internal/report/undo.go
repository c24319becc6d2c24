package report

import "overcrit/cmd/internal/store"

// Undo says which step was taken back, and what became of each of its files.
func Undo(step store.Step, names Names) Report {
	return reversal(say("took back %q, from %s", step.Command, When(step)), step, names)
}

// Redo is Undo for the step that a redo returns.
func Redo(step store.Step, names Names) Report {
	return reversal(say("took back the undo of %q", step.Command), step, names)
}

func reversal(did Line, step store.Step, names Names) Report {
	for _, change := range step.Changes {
		verb := "put back"
		if change.Copy == "" {
			verb = "removed"
		}
		did = did.with(say("%s %s", verb, names.path(change.Path)))
	}
	r := Report{did}
	for _, path := range step.Outside {
		const left = "%s is outside this campaign's folder, so it was left as it is"
		r = append(r, say(left, names.path(path)).as(Warning))
	}
	return r
}

// When returns the time of a step, as a clock here showed it.
func When(step store.Step) string { return step.Time.Local().Format("2 Jan 2006 15:04") }
