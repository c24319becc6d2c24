// Package forms is the one place that knows which systems have a character sheet. It describes a sheet, and reads one back, for any of them.
package forms

import (
	"fmt"
	"sync"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/d20form"
)

// A Set is one campaign's forms. Each is made on first use. It is safe for concurrent use.
type Set struct {
	campaign *rules.Campaign
	D100     func() *d100form.Form
	d20      func() *d20form.Form
}

// New returns a campaign's forms.
func New(c *rules.Campaign) *Set {
	return &Set{
		campaign: c, D100: sync.OnceValue(func() *d100form.Form { return d100form.New(c.D100) }),
		d20: sync.OnceValue(func() *d20form.Form { return d20form.New(c) }),
	}
}

// Describe returns a member's sheet, or a system's blank one for the zero Member.
func (s *Set) Describe(system string, m rules.Member) (*boxes.Sheet, error) {
	if system == d100form.System && s.campaign.D100 != nil {
		return s.D100().Describe(m.D100), nil
	}
	if system == d20form.System && s.campaign.D20 != nil {
		return s.d20().Describe(m.D20), nil
	}
	return nil, noRules(system)
}

func noRules(system string) error {
	return fmt.Errorf("character sheets belong to the %s rules, and this campaign has none", system)
}

// A Reading is a sheet of any system that has come back.
type Reading = boxes.Reading[rules.Member]

// Read makes a member from the fields of a PDF form, or of the file that a web sheet sends.
func (s *Set) Read(fields boxes.Values) (Reading, error) {
	switch system, err := boxes.SystemOf(fields); {
	case err != nil:
		return Reading{}, err
	case system == d100form.System && s.campaign.D100 != nil:
		read, err := s.D100().Read(fields)
		return Reading{Character: rules.Member{D100: read.Character}, Made: rules.Member{D100: read.Made}, Report: read.Report}, err
	case system == d20form.System && s.campaign.D20 != nil:
		read, err := s.d20().Read(fields)
		return Reading{Character: rules.Member{D20: read.Character}, Made: rules.Member{D20: read.Made}, Report: read.Report}, err
	case system == d100form.System || system == d20form.System:
		return Reading{}, noRules(system)
	}
	return Reading{}, boxes.ErrNewer
}
