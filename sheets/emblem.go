package sheets

import (
	"overcrit/layout"
	"overcrit/sheets/internal/art"
)

// Emblem draws one of rules.Emblems in the campaign's colours, size points square. It returns nil for any other name.
func (p *Press) Emblem(name string, size float64) *layout.Frame {
	return art.Named(name, size, p.look.Palette)
}

// OnProgress has report called after each of the campaign's pictures that has to be decoded, which is the slow part
// of a deck of photographs. The total grows as documents ask for more. Calls come one at a time, and must not use the press.
func (p *Press) OnProgress(report func(done, total int)) { p.look.OnProgress(report) }
