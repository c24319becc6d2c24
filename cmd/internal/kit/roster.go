package kit

import "overcrit/layout"

// roster returns the job for the GM's roster, if there is anyone to put on it.
func (k Kit) roster() []Job {
	c := k.Campaign
	if !k.HasSheets() || len(c.Characters) == 0 {
		return nil
	}
	return []Job{{File: "party.pdf", Set: func() (*layout.Document, error) { return k.Press.Roster(c.Characters) }}}
}
