package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/pregen"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// A Game is one system's rules, as the rest of the program sees them. Shared code asks a game, and never asks which it is.
// Only the files that are named for a system know its characters and creatures.
type Game interface {
	// Entry is its id, and its name on pages.
	Entry() names.Entry
	// Fields are the GM's own boxes and formulas, or nil.
	Fields() *field.Set
	// Citable returns what prose may cite that no file states, by its path.
	Citable() map[string]string
	// ReadProse finishes the reading, once there are figures to cite.
	ReadProse(*prose.Citer)
	// Charts are what a handout may print of it, or nil.
	Charts() *handout.Charts

	ReadCharacter(tree.Value) Member
	// Encode writes a file that reads back the same.
	Encode(Member) []byte
	// Profile lists a character's figures, in some words.
	Profile(Member, *words.Words) character.Profile
	// Beginner returns a plain new character, and Roll some that are ready to play.
	Beginner(character.Person) (Member, error)
	Roll(pregen.Order) ([]Member, error)
	// Example is who the rules' worked example is about, or the zero Member.
	Example() Member

	Foes() []Foe
	FoeProfile(Foe, *words.Words) character.Profile
}

// A system is a game that is written in Go. Its rules are under its id, at the top of the files.
type system struct {
	id string
	// read gives the campaign its rules, and of returns them as a Game, or nil if the campaign has none.
	read func(*Campaign, tree.Value)
	of   func(*Campaign) Game

	// The rest may be nil.

	// complete adds to the merged files what those of an earlier release lack.
	complete func(root *tree.Node)
	// prepare sees the merged files before a translation, which may be empty, is laid over them.
	// It returns what is to be done once they are read.
	prepare func(*Campaign, translation) (finish func(*diag.Log))
	// claims reports whether a character's file that states no system has keys that only this one knows.
	claims func(c *Campaign, file *tree.Node) bool
}

// registry has every system. The first is that of a character who states none.
var registry = []system{percentileSystem, houseSystem}

// Builtin returns the ids of the systems that are written in Go.
func Builtin() (ids []string) {
	for _, s := range registry {
		ids = append(ids, s.id)
	}
	return ids
}

func isBuiltinSystem(id string) bool { return slices.Contains(Builtin(), id) }

// Games returns those that the campaign has rules for, whether or not it prints them.
func Games(c *Campaign) (games []Game) {
	for _, s := range registry {
		if game := s.of(c); game != nil {
			games = append(games, game)
		}
	}
	for _, game := range c.ownGames {
		games = append(games, game)
	}
	return games
}

// GameOf returns the game with an id, however that is spelt, or nil.
func GameOf(c *Campaign, id string) Game {
	for _, game := range Games(c) {
		if names.Same(game.Entry().ID, id) {
			return game
		}
	}
	return nil
}

// gameIDs returns what a system may be: the built-in ones, and the campaign's own.
func (c *Campaign) gameIDs() []string {
	ids := Builtin()
	for _, game := range Games(c) {
		if id := game.Entry().ID; !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// ChooseSystem checks a system as it was typed. For "" it returns the first that the campaign prints, or else has.
func ChooseSystem(c *Campaign, typed string) (string, error) {
	if games := Games(c); names.Fold(typed) == "" && len(games) > 0 {
		first := slices.IndexFunc(games, func(game Game) bool { return c.Uses(game.Entry().ID) })
		return games[max(0, first)].Entry().ID, nil
	}
	if game := GameOf(c, typed); game != nil {
		return game.Entry().ID, nil
	}
	switch id := cmp.Or(names.Fold(typed), registry[0].id); {
	case id == registry[0].id:
		return "", ErrNoD100
	case isBuiltinSystem(id):
		return "", fmt.Errorf("this campaign has no %s rules", id)
	}
	return "", fmt.Errorf("unknown system %q: %s", typed, names.Suggest(typed, c.gameIDs()))
}
