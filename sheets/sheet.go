package sheets

import (
	"errors"

	"overcrit/layout"
	"overcrit/rules"
)

var errSheetPaper = errors.New("character sheets need a4 or letter paper")

// SheetOf lays out a member's sheet, on as many pages as it needs, or a system's blank one for the zero Member.
// Unless the campaign is Flat it is a form that does its own sums.
func (p *Press) SheetOf(system string, m rules.Member) (*layout.Document, error) {
	if p.look.Phone {
		return nil, errSheetPaper
	}
	return p.sheets.Character(system, m)
}

// WebSheet returns the same sheet as one HTML file for a phone. It needs no network, does its
// own sums, keeps what is typed in the browser, and saves a file that a kit can import.
func (p *Press) WebSheet(system string, m rules.Member) ([]byte, error) { return p.web.Page(system, m) }

// Sheet is SheetOf for a d100 character. Package sheets/form can read it back.
func (p *Press) Sheet(c *rules.Character) (*layout.Document, error) {
	return p.SheetOf("d100", rules.Member{D100: c})
}

// BlankSheet is Sheet with every box empty.
func (p *Press) BlankSheet() (*layout.Document, error) { return p.Sheet(nil) }

// CreatureSheet lays out a creature's figures, with boxes for the hit points of a band of them.
func (p *Press) CreatureSheet(c *rules.Creature) (*layout.Document, error) {
	switch {
	case p.look.Campaign.D100 == nil:
		return nil, errors.New("character sheets belong to the d100 rules, and this campaign has none")
	case p.look.Phone:
		return nil, errSheetPaper
	}
	return p.sheets.Creature(c)
}
