package report

import (
	"strings"

	"overcrit/rules"
	"overcrit/rules/words"
)

// A writer puts odds into a campaign's words.
type writer struct{ *words.Words }

func (w writer) chance(c rules.Chance) string { return w.Numeral(c.String()) }

func (w writer) mean(m rules.Mean) string {
	if m.Never() {
		return w.Say("report.never")
	}
	return w.Numeral(m.String())
}

// die rewrites a die as the odds give it, "d8".
func (w writer) die(text string) string {
	return strings.Replace(text, "d", w.Say("format.die_letter"), 1)
}

// omitted returns a space and the sentence of key, if there was room for only most of n things.
func (w writer) omitted(key string, n, most int) string {
	if n <= most {
		return ""
	}
	return " " + w.Say(key, "shown", rules.Figure(most), "all", rules.Figure(n))
}

// listed joins a few names as prose, and counts the rest.
func (w writer) listed(names []string) string {
	const most = 3
	if len(names) > most {
		return w.Count("report.and_more", len(names)-most+1, "names", w.Series(names[:most-1]))
	}
	return w.List(names)
}

// withRules follows a page's opening with the GM's own formulas, if there are any.
func (w writer) withRules(intro string, own []string) string {
	if len(own) == 0 {
		return intro
	}
	return w.Say("report.own_rules", "intro", intro, "rules", strings.Join(own, " "))
}
