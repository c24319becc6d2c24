// Package sheets composes a campaign's handouts, character sheets and decks as laid-out pages.
// Package layout/pdf turns those into files.
package sheets

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/forms"
	"overcrit/sheets/internal/handout"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/sheet"
	"overcrit/sheets/internal/web"
)

// A Press lays out one campaign's documents. It is safe for concurrent use.
// Text that does not fit, or that no font can print, is reported as rules.Problems.
type Press struct {
	look *look.Look
	// sheets does nothing until it is used, so a handout or a deck does not pay for it.
	sheets *sheet.Press
	web    *web.Press
}

// New returns a press for the campaign's settings as they are now. Besides "a4" and "letter",
// the paper may be "phone", which is for handouts only. It fails if one of the campaign's own fonts cannot be used.
func New(c *rules.Campaign) (*Press, error) {
	l, err := look.New(c)
	if err != nil {
		return nil, err
	}
	set := forms.New(c)
	return &Press{l, sheet.New(l, set), web.New(l, set)}, nil
}

// Handout sets a handout in the largest type that fits its page count.
func (p *Press) Handout(h *rules.Handout) (*layout.Document, error) { return handout.Set(p.look, h) }

// Proofread reports the characters that no font can print in any roll table, even one that no handout or deck uses yet.
func (p *Press) Proofread() error { return handout.Proofread(p.look) }

// Warnings returns what was doubtful in the documents laid out so far. They print all the same.
func (p *Press) Warnings() rules.Problems { return p.look.Warnings() }
