package roster

import (
	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// legend says how to read the grid, with the names of its two columns in bold.
func legend(l *look.Look, key string, places map[string]string) layout.Text {
	plain, bold := l.Body.Scaled(0.85), l.Bold.Scaled(0.85)
	spans := map[string]layout.Span{
		"hits":   {Text: l.Words.Say("roster.grid.legend_hits"), Style: bold.In(l.Accent)},
		"is_hit": {Text: l.Words.Say("roster.grid.is_hit"), Style: bold},
	}
	for place, text := range places {
		spans[place] = layout.Span{Text: text, Style: plain}
	}
	return layout.NewText(l.Styled(plain, key, spans)...)
}
