package sheets

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/slip"
)

// Slip sets what changed, for the players. A short one is repeated down the page, to be cut apart.
func (p *Press) Slip(changes rules.Changes) (*layout.Document, error) {
	return slip.Set(p.look, changes)
}
