// Package change compares two campaigns, and says what differs in a GM's words.
package change

import (
	"strings"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/words"
)

// Changes are all that differs. None of the lists is nil.
type Changes struct {
	Rules      []Change `json:"rules"`
	Settings   []Change `json:"settings"`
	Characters []Change `json:"characters"`
	// Odds has the d20 figures, and then a d100 attack on and by each character.
	Odds []Change `json:"odds"`
}

// A Change is all that differs in one thing, such as a weapon or a character.
type Change struct {
	// System is the id of the system that the thing belongs to, if any.
	System  string `json:"system"`
	Subject string `json:"subject"`
	// Note is what no figure can say: that the thing is new, gone or reworded.
	Note    string   `json:"note,omitempty"`
	Figures []Figure `json:"figures"`
	// GMOnly marks a change to what is, or was, kept from the players.
	GMOnly bool `json:"gm_only,omitempty"`
}

// A Figure is one value, as it was printed and as it is now.
type Figure struct {
	Name   string `json:"name"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// String writes "Sebastiano: CP 3 → 4; load 43 lb → 46 lb".
func (c Change) String() string {
	var parts []string
	for _, f := range c.Figures {
		parts = append(parts, strings.TrimSpace(f.Name+" "+f.Before+" → "+f.After))
	}
	if c.Note != "" {
		parts = append(parts, c.Note)
	}
	return c.Subject + ": " + strings.Join(parts, "; ")
}

// compare adds a figure if it differs.
func (c *Change) compare(name, before, after string) {
	if before != after {
		c.Figures = append(c.Figures, Figure{name, before, after})
	}
}

// A list gathers changes, leaving out those in which nothing differs.
type list []Change

func (l *list) add(c Change) {
	if c.Note != "" || len(c.Figures) > 0 {
		c.Figures = append([]Figure{}, c.Figures...)
		*l = append(*l, c)
	}
}

// Between compares two campaigns.
func Between(before, after *campaign.Campaign, w *words.Words) Changes {
	c := comparison{w, before, after, byKey(w, "keys.rules."), byKey(w, "change.entry.")}
	return Changes{c.rules(), c.settings(), c.characters(), c.odds()}
}

// A comparison is two campaigns, and the words to report in.
type comparison struct {
	*words.Words
	before, after *campaign.Campaign
	// keyNames are the phrases that name keys of the rules, and entryNames those for an entry of each collection.
	keyNames, entryNames map[string]string
}

// byKey finds the phrases under a heading by the folded keys of the rules that they are named after.
func byKey(w *words.Words, heading string) map[string]string {
	found := map[string]string{}
	area, _, _ := strings.Cut(heading, ".")
	for _, p := range (*phrase.Book)(w).Phrases(area) {
		if key, ok := strings.CutPrefix(p.Key, heading); ok {
			found[names.Fold(key)] = p.Key
		}
	}
	return found
}

// pair calls visit for each thing in after with its match in before, and then for each that only before has.
// What one side lacks is the zero T. Things with one key are matched in order.
func pair[T any](before, after []T, key func(T) string, visit func(before, after T)) {
	var none T
	unmatched := map[string][]int{}
	for i, old := range before {
		unmatched[key(old)] = append(unmatched[key(old)], i)
	}
	matched := make([]bool, len(before))
	for _, now := range after {
		if waiting := unmatched[key(now)]; len(waiting) > 0 {
			unmatched[key(now)], matched[waiting[0]] = waiting[1:], true
			visit(before[waiting[0]], now)
		} else {
			visit(none, now)
		}
	}
	for i, old := range before {
		if !matched[i] {
			visit(old, none)
		}
	}
}
