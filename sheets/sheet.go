package sheets

import (
	"errors"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/sheet"
)

func sheetPress(l *look.Look) func() (*sheet.Press, error) {
	return sync.OnceValues(func() (*sheet.Press, error) {
		switch {
		case l.Campaign.D100 == nil:
			return nil, errors.New("character sheets belong to the d100 rules, and this campaign has none")
		case l.Phone:
			return nil, errors.New("character sheets need a4 or letter paper")
		}
		return sheet.New(l), nil
	})
}

// Sheet lays out a character's sheet, on as many pages as it needs. Unless the campaign
// is Flat it is a form that does its own sums, and that package sheets/form can read back.
func (p *Press) Sheet(c *rules.Character) (*layout.Document, error) {
	press, err := p.sheets()
	if err != nil {
		return nil, err
	}
	return press.Character(c)
}

// BlankSheet is Sheet with every box empty.
func (p *Press) BlankSheet() (*layout.Document, error) { return p.Sheet(nil) }

// CreatureSheet lays out a creature's figures, with boxes for the hit points of a band of them.
func (p *Press) CreatureSheet(c *rules.Creature) (*layout.Document, error) {
	press, err := p.sheets()
	if err != nil {
		return nil, err
	}
	return press.Creature(c)
}

// MemberSheet is Sheet for a character of either system.
func (p *Press) MemberSheet(m rules.Member) (*layout.Document, error) {
	if m.D20 != nil {
		return nil, errors.New("the d20 sheet is not drawn yet") // SEAM
	}
	return p.Sheet(m.D100)
}

// BlankSheetOf is BlankSheet for a system, "d20" or "d100".
func (p *Press) BlankSheetOf(system string) (*layout.Document, error) {
	if system == "d20" {
		return nil, errors.New("the d20 sheet is not drawn yet") // SEAM
	}
	return p.BlankSheet()
}
