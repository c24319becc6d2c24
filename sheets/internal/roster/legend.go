package roster

import (
	"strings"

	"overcrit/layout"
	"overcrit/rules"
)

// legend says how to read the grid, and what the first few situations add to it.
func (g *grid) legend() layout.Text {
	plain, bold := g.Body.Scaled(0.85), g.Bold.Scaled(0.85)
	text := " is what the row needs in return: CR + offence + first weapon + the defender’s CP after Dexterity. "
	const mostSituations = 6
	var bonuses []string
	situations := g.Campaign.D100.Situations
	for _, situation := range situations[:min(len(situations), mostSituations)] {
		bonus := strings.ToLower(situation.Name) + "\u00a0" + rules.Signed(situation.Bonus)
		if situation.NoDefence {
			bonus += " (no defence)"
		}
		bonuses = append(bonuses, bonus)
	}
	if len(situations) > mostSituations {
		bonuses = append(bonuses, "and others")
	}
	if len(bonuses) > 0 {
		text += "For a defender who is " + strings.Join(bonuses, ", ") + "."
	}
	return layout.NewText(
		layout.Span{Text: "Roll d100 at or below. ", Style: plain}, layout.Span{Text: "Hits", Style: bold.In(g.Accent)},
		layout.Span{Text: " is what the character needs against that row, and ", Style: plain},
		layout.Span{Text: "is\u00a0hit", Style: bold}, layout.Span{Text: text, Style: plain},
	)
}
