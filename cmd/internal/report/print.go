package report

import (
	"fmt"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// The advice after printing.
const (
	// SetPrinter is about the campaign's paper.
	SetPrinter Advice = "set the printer"
	PrintStale Advice = "print what was left out"
)

// Print says what is in a print job, how to print it, which cards it replaces, and what it leaves wanting.
func Print(c *rules.Campaign, order kit.Order, job kit.PrintJob, names Names) (r Report) {
	switch {
	case job.Sheets > 0:
		players, sheets := english.Count(order.Players, "player"), english.Count(job.Sheets, "sheet")
		wrote := say("wrote %s for %s: %s of paper", names.path(job.Path), players, sheets)
		for _, part := range job.Parts {
			wrote = wrote.with(partOfJob(part, names.document(part.File)))
		}
		how := say("Print it at actual size, two-sided, flipping on the %s edge.", job.Flip)
		r = Report{wrote, how.advise(SetPrinter, c.Paper)}
	case len(job.Stale) > 0:
		r = Report{say("nothing to print of what was asked for, so no file was written")}
	default:
		r = Report{say("nothing to print: what is on paper is up to date, so no file was written")}
	}
	for _, old := range job.TakeOut {
		r = append(r, oldCards(old, names.document(old.File)))
	}
	if len(job.Stale) > 0 {
		stale := say("Out of date on paper, and not in this job:").as(Warning)
		for _, file := range job.Stale {
			stale = stale.with(Line{Text: names.document(file)})
		}
		r = append(r, stale, Line{Kind: Warning, Advice: PrintStale})
	}
	if party := playing(c); party > order.Players && job.Sheets > 0 {
		const few = "the party has %d characters and the job is for %s, so each has a sheet, but not each has handouts"
		r = append(r, say(few, party, english.Count(order.Players, "player")).as(Warning))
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
