package sheets

import (
	"overcrit/layout"
	"overcrit/sheets/internal/report"
)

// BalanceReport plots what the rules imply: a page for the d100 system and a page for the d20 rules,
// as far as the campaign uses them. It fails if it uses neither.
func (p *Press) BalanceReport() (*layout.Document, error) { return report.Set(p.look) }
