// Package campaign turns a folder of TOML, or the built-in rules, into one validated whole.
package campaign

import (
	"io/fs"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/link"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// A Campaign is settings, rules and characters that have passed every check.
type Campaign struct {
	Settings
	// Words are all that the pages say, beyond the rules' own text.
	Words *words.Words
	// D20 and D100 are nil if the rules lack them.
	D20  *d20.Outline
	D100 *d100.System
	// Tables, Handouts and Decks include those of systems that the campaign does not use.
	Tables   []*table.Table
	Handouts []*handout.Handout
	Decks    []Deck
	// Cards holds the card settings that every deck starts from. It has no table.
	Cards Deck
	// Characters is the d100 party. Outside a campaign's folder it is the character of the worked example.
	Characters    []*d100.Character
	D20Characters []*d20.Character
	Warnings      diag.Problems
	// Hints are advice about files that are right as they are. Unlike warnings, they never fail a strict check.
	Hints diag.Problems
	Files Files

	fsys       fs.FS
	d20        *d20.System
	systems    []string // nil for all
	encounters []Encounter
	ownGames   []*ownGame
	others     []Member // of the games that have no field above
	root       *tree.Node
	partyTrees []*tree.Node
	sources    diag.Sources
	links      []link.Link
	chartsFor  []string // nil for all
	unamended  bool     // set only for a comparison
	loose      *looseFile
	keys       *tree.Key // set only while the keys are being described
}

// Uses reports whether the campaign prints what belongs to a system. It always prints what belongs to none,
// and the games that it defines itself.
func (c *Campaign) Uses(system string) bool {
	if isBuiltinSystem(system) && GameOf(c, system) == nil {
		return slices.Contains(c.systems, system)
	}
	isOwn := slices.ContainsFunc(c.ownGames, func(game *ownGame) bool { return game.entry.ID == system })
	return system == "" || isOwn || c.systems == nil || slices.Contains(c.systems, system)
}

// SystemName returns how pages name a system. Those of no system carry the campaign's title.
func (c *Campaign) SystemName(system string) string {
	if system == "" {
		return c.Title
	}
	if game := GameOf(c, system); game != nil {
		return game.Entry().Name
	}
	return system
}

// InEnglish returns a copy that gives its workings and comparisons in the built-in English, as a terminal or a
// program wants them. The text of its rules, tables and handouts stays as it is.
func (c *Campaign) InEnglish() *Campaign {
	english := *c
	if english.Words = c.Words.English(); c.D100 != nil {
		english.D100 = d100.WithWords(c.D100, english.Words)
	}
	return &english
}

// Handout finds a handout by its id or title.
func (c *Campaign) Handout(typed string) (*handout.Handout, error) {
	return names.IndexOf(c.Handouts).Get("handout", typed)
}

// Deck finds one of the campaign's decks by its id, or else makes one of any table with the campaign's card settings.
func (c *Campaign) Deck(typed string) (Deck, error) {
	decks := slices.Clone(c.Decks)
	for _, t := range c.Tables {
		if !slices.ContainsFunc(c.Decks, func(d Deck) bool { return d.ID == t.ID }) {
			decks = append(decks, c.Cards.of(t))
		}
	}
	return names.IndexOf(decks).Get("table", typed)
}

// ProblemAt returns a problem at a line of one of the campaign's files, with that line's text.
func (c *Campaign) ProblemAt(at diag.Place, message, hint string) diag.Problems {
	log := diag.NewLog(c.sources)
	log.Error(at, message, hint)
	return log.Problems()
}

// ProblemsWith returns a problem for each key or value in the campaign's files that holds text,
// or a single one with no place if none does.
func (c *Campaign) ProblemsWith(text, message, hint string) diag.Problems {
	log := diag.NewLog(c.sources)
	for _, root := range append([]*tree.Node{c.root}, c.partyTrees...) {
		for _, at := range root.Holding(text) {
			log.Error(log.Near(at, text), message, hint)
		}
	}
	if log.Errors() == 0 {
		log.Error(diag.Place{}, message, hint)
	}
	return log.Problems()
}
