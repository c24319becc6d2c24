// Package kit decides which documents a campaign has, and writes them safely.
package kit

import (
	"slices"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets"
)

// A Job is one PDF to make.
type Job struct {
	// File is a name with no folder, legal on every system.
	File string
	Set  func() (*layout.Document, error)
	// Holds, if set, marks a form. It reports whether a copy that someone has saved
	// holds nothing that the campaign lacks, and so can be replaced without loss.
	Holds func(saved []byte) bool
	For   Audience
	// Deck is set if the job is for Cards.
	Deck *rules.Deck
}

// An Audience is who gets a document in a game night's print job.
type Audience int

// The audiences.
const (
	Nobody      Audience = iota // it is printed from its own file, when wanted
	EveryPlayer                 // a handout
	OnePlayer                   // a character's sheet
	SparePlayer                 // the blank sheet
	Table                       // a handout of nothing but roll tables, of which one will do
	Cards
)

// A Kit is a campaign, ready to print.
type Kit struct {
	Campaign *rules.Campaign
	Press    *sheets.Press
}

// New readies a campaign.
func New(c *rules.Campaign) (Kit, error) {
	press, err := sheets.New(c)
	return Kit{c, press}, err
}

// Everything returns the jobs of the whole kit.
func (k Kit) Everything() []Job {
	return Distinct(slices.Concat(k.handouts(), k.sheets(), k.roster(), k.decks()))
}

func (k Kit) handouts() (jobs []Job) {
	for _, h := range k.Campaign.Handouts {
		if k.Campaign.Uses(h.System) {
			jobs = append(jobs, k.Handout(h))
		}
	}
	return jobs
}

// Handout returns the job for one handout.
func (k Kit) Handout(h *rules.Handout) Job {
	id := h.ID
	if k.Campaign.Paper == "phone" {
		id += "-phone"
	}
	audience := Table
	if slices.ContainsFunc(h.Sections, saysMoreThanATable) {
		audience = EveryPlayer
	}
	return Job{File: FileName("handout", id), For: audience, Set: func() (*layout.Document, error) { return k.Press.Handout(h) }}
}

func saysMoreThanATable(s rules.Section) bool {
	return s.Table == nil || len(s.Text) > 0 || len(s.Steps) > 0 || s.Chart != nil
}
