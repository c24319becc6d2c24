package roster

import (
	"overcrit/layout"
	"overcrit/rules"
)

// legend says how to read the grid.
func (g *grid) legend() layout.Text {
	plain, bold := g.Body.Scaled(0.85), g.Bold.Scaled(0.85)
	return layout.NewText(g.Styled(plain, "roster.grid.legend", map[string]layout.Span{
		"die":        {Text: g.Words.Dice(percentile), Style: plain},
		"hits":       {Text: g.Words.Say("roster.grid.legend_hits"), Style: bold.In(g.Accent)},
		"is_hit":     {Text: g.Words.Say("roster.grid.is_hit"), Style: bold},
		"situations": {Text: g.situations(), Style: plain},
	})...)
}

// situations says what the first few of them add to the grid.
func (g *grid) situations() string {
	const mostListed = 6
	w, situations := g.Words, g.Campaign.D100.Situations
	if len(situations) == 0 {
		return ""
	}
	var bonuses []string
	for _, situation := range situations[:min(len(situations), mostListed)] {
		key := "roster.grid.situation"
		if situation.NoDefence {
			key = "roster.grid.situation_no_defence"
		}
		bonuses = append(bonuses, w.Say(key, "name", w.Inline(situation.Name), "bonus", rules.Signed(situation.Bonus)))
	}
	if len(situations) > mostListed {
		bonuses = append(bonuses, w.Say("roster.grid.more_situations"))
	}
	return w.Say("roster.grid.situations", "situations", w.Series(bonuses))
}
