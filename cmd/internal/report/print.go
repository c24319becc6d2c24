package report

import (
	"fmt"

	"overcrit/cmd/internal/english"
	"overcrit/sheets/kit"
)

// Print says what is in a print job, how to print it, and which cards it replaces.
func Print(job kit.PrintJob, order kit.Order, names Names) (r Report) {
	if job.Sheets == 0 {
		r = Report{say("nothing to print: what is on paper is up to date, so no file was written")}
	} else {
		players, sheets := english.Count(order.Players, "player"), english.Count(job.Sheets, "sheet")
		wrote := say("wrote %s for %s: %s of paper", names.path(job.Path), players, sheets)
		for _, part := range job.Parts {
			wrote = wrote.with(partOfJob(part, names.document(part.File)))
		}
		r = Report{wrote, say("Print it at actual size, two-sided, flipping on the %s edge.", job.Flip)}
	}
	for _, old := range job.TakeOut {
		r = append(r, oldCards(old, names.document(old.File)))
	}
	if job.Earlier != "" {
		const moved = "The earlier job is now %s. This one leaves out its pages, " +
			"so print that first if it never reached the printer."
		r = append(r, say(moved, names.path(job.Earlier)).as(Warning))
	}
	return r
}

func partOfJob(part kit.Part, document string) Line {
	switch {
	case part.Cards > 0:
		return say("%s of %s", english.Count(part.Cards, "card"), document)
	case part.Tables:
		return say("the tables that go with %s", document)
	}
	return say("%d × %s", part.Copies, document)
}

func oldCards(old kit.OldCards, deck string) Line {
	if old.Whole {
		return say("These cards take the place of the whole of %s.", deck)
	}
	line := say("Take out of %s:", deck)
	for _, card := range old.Cards {
		text := fmt.Sprintf("card %d", card.Number)
		if card.Title != "" {
			text += ", " + card.Title
		}
		line = line.with(Line{Text: text})
	}
	return line
}
