package kit

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"overcrit/layout"
	"overcrit/layout/pdf"
)

// MaxPlayers is the most that one print job is for.
const MaxPlayers = 500

// An Order is what a print job is for.
type Order struct {
	// Players is from 1 to [MaxPlayers].
	Players int
	Decks   bool
	// NoGM leaves out all that is the GM's, and NoGearCards the blank weapon and armour cards.
	NoGM, NoGearCards bool
	// OnlyChanged leaves out the sheets and cards that are right on paper already, and so may leave nothing.
	OnlyChanged bool
}

func (o Order) leavesOut(doc Document) bool {
	return doc.recipient == nobody || doc.recipient == cardPile && !o.Decks || doc.recipient == gearPile && o.NoGearCards || doc.GMOnly && o.NoGM
}

// A PrintJob is a night's paper as one two-sided PDF. Every sheet of it belongs to one person.
type PrintJob struct {
	// Path is "" if there is nothing to print.
	Path    string     `json:"path"`
	Sheets  int        `json:"sheets"`
	Parts   []Part     `json:"parts"`
	TakeOut []OldCards `json:"take_out,omitempty"`
	// Flip is the edge that the printer is to flip on: "long" or "short".
	Flip string `json:"flip"`
	// Earlier is where the job that was at Path has gone, if it may hold pages that this one lacks.
	Earlier string `json:"earlier,omitempty"`
	// Stale are the files of documents that the order leaves out, though what is on paper of them is out of date.
	Stale []string `json:"stale,omitempty"`
}

// A Part is how much of one document is in a print job.
type Part struct {
	File   string `json:"file"`
	Sheets int    `json:"sheets"`
	Copies int    `json:"copies"`
	Cards  int    `json:"cards,omitempty"`
	// Tables marks the part of a deck that is not its cards, but the tables that they point to.
	Tables bool `json:"tables,omitempty"`
}

// OldCards are those to take out of a deck on paper, to make way for a job's.
type OldCards struct {
	File string `json:"file"`
	// Whole is set if that is all of them.
	Whole bool   `json:"whole"`
	Cards []Card `json:"cards"`
}

// Print puts the job for an order, and the record as it will be once that is on paper.
func (k *Kit) Print(ctx context.Context, order Order, record *Record, to Target, out Output) (PrintJob, error) {
	if order.Players < 1 || order.Players > MaxPlayers {
		return PrintJob{}, fmt.Errorf("a job is for 1 to %d players", MaxPlayers)
	}
	onPaper := k.withCards(record)
	p, err := k.gatherPile(ctx, order, onPaper, to.Progress)
	if err != nil {
		return PrintJob{}, err
	}
	job := PrintJob{Sheets: len(p.doc.Pages) / 2, Parts: p.parts, TakeOut: p.takeOut, Flip: "long"}
	if job.Stale, err = k.staleApart(ctx, order, onPaper); err != nil {
		return PrintJob{}, err
	}
	if p.doc.Duplex == layout.FlipShortEdge {
		job.Flip = "short"
	}
	if job.Sheets > 0 {
		const file = "print.pdf"
		data, err := pdf.WriteLazily(p.doc, p.frames())
		if err != nil {
			return PrintJob{}, fmt.Errorf("%s: %w", file, err)
		}
		result, err := k.put(Document{File: file}, data, pageCodes(p.doc.Pages), to, out)
		if err != nil {
			return PrintJob{}, err
		} else if result.State == Kept {
			return PrintJob{}, fmt.Errorf("%s is a sheet that someone has filled in: move it, and print again", result.Path)
		}
		job.Path = result.Path
		if result.State == Changed && record.hasMoreThan(order) {
			if job.Earlier, err = setAside(job.Path, out); err != nil {
				return PrintJob{}, err
			}
		}
	}
	return job, record.put(k.Campaign, order, p.papers, out)
}

// setAside copies the job at path to the next free number. The record counts a job as printed once
// it is made, so nothing else would bring back its pages if they never reached the printer.
func setAside(path string, out Output) (string, error) {
	old, ending := existing(out, path), filepath.Ext(path)
	if !Untouched(old) {
		return "", nil // it is no job of ours, and the history keeps it
	}
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s-earlier-%d%s", strings.TrimSuffix(path, ending), n, ending)
		if there := existing(out, aside); there == nil {
			return aside, out.Put(File{Path: aside, Role: Made, Data: old})
		} else if bytes.Equal(there, old) {
			return aside, nil
		}
	}
}
