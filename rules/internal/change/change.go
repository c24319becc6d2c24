// Package change compares two campaigns, and says what differs in a GM's words.
//
// It reports each real change once, and invents none. So like is compared with like: the earlier campaign is first
// compiled again in the language, unit and words of the later. Figures are then compared in the merged trees, so that
// a new key needs no code here. Tables and handouts are compared as they print, since a linked file's keys are only
// places, and since what is printed has already lost its secrets.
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

// note adds to what the figures cannot say.
func (c *Change) note(text string) {
	if c.Note != "" && text != "" {
		c.Note += "; "
	}
	c.Note += text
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
	c := comparison{
		Words:      w,
		original:   sideOf(before),
		before:     sideOf(restated(before, after)),
		after:      sideOf(after),
		keyNames:   byKey(w, "keys.rules."),
		entryNames: byKey(w, "change.entry."),
	}
	rules, looks, odds := c.rules(), list{}, list{}
	c.addTables(&rules, &looks)
	c.addHandouts(&rules, &looks)
	for _, s := range systems {
		odds = append(odds, s.odds(c)...)
	}
	return Changes{rules, append(append(c.settings(), looks...), c.pictures()...), c.characters(), odds}
}

// A comparison is two campaigns, and the words to report in.
type comparison struct {
	*words.Words
	// original is the earlier campaign, and before is the same in the wording of after.
	original, before, after side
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

// newOrRemoved returns the note for a thing that only one side has.
func (c comparison) newOrRemoved(isNew bool) string {
	if isNew {
		return c.Say("change.new")
	}
	return c.Say("change.removed")
}

// newWith returns the note for a new thing, of which something may be known.
func (c comparison) newWith(details string) string {
	if details == "" {
		return c.Say("change.new")
	}
	return c.Say("change.new_with", "details", details)
}
