package kit

import (
	"overcrit/layout"
	"overcrit/rules"
)

func (k Kit) decks() (jobs []Job) {
	for _, d := range k.Campaign.Decks {
		if k.Campaign.Uses(d.Table.System) {
			jobs = append(jobs, k.Deck(d))
		}
	}
	if k.Campaign.D20 != nil && k.Campaign.Uses("d20") {
		jobs = append(jobs, k.GearCards())
	}
	return jobs
}

// Deck returns the job for one deck.
func (k Kit) Deck(d rules.Deck) Job {
	return Job{File: FileName("deck", d.ID), For: Cards, Deck: &d, Set: func() (*layout.Document, error) { return k.Press.Deck(d) }}
}

// GearCards returns the job for the blank weapon and armour cards.
func (k Kit) GearCards() Job { return Job{File: "gear-cards.pdf", Set: k.Press.GearCards} }

// Calibration returns the job for the sheet that tests a printer.
func (k Kit) Calibration() Job { return Job{File: "calibrate.pdf", Set: k.Press.Calibration} }
