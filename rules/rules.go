// Package rules turns TOML into a validated rule set, and computes with it: character figures,
// attacks, decks and odds. Start with [Load].
//
// Each type here is an alias of one in a package under overcrit/rules/internal, which describes its
// fields and methods. For Campaign = campaign.Campaign, run
//
//	go doc overcrit/rules/internal/campaign.Campaign
//
// The methods to know are:
//
//   - [Campaign]: Handout, Deck, Who and Fighter find things by name, and ReadCharacter reads a file.
//   - [D100]: Stats works out a character's figures, Resolve plays out an [Attack], and EncodeCharacter writes a file.
//   - [Deck]: Set changes an option, and Deal draws the cards.
package rules

import (
	"io/fs"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// A campaign, and what it is made from.
type (
	Campaign = campaign.Campaign
	Settings = campaign.Settings
	Fonts    = campaign.Fonts
	FontFile = campaign.FontFile
	Files    = campaign.Files
	File     = campaign.File
	Entry    = names.Entry
)

// What is wrong, and where. Problems is the error for every mistake in a file.
type (
	Place    = diag.Place
	Problem  = diag.Problem
	Problems = diag.Problems
)

// MostShown is how many problems are printed from one run.
const MostShown = diag.MostShown

// SettingsFile is the file that makes a folder a campaign.
const SettingsFile = campaign.SettingsFile

// BuiltinPrefix starts the name of every file that is inside the program.
const BuiltinPrefix = campaign.BuiltinPrefix

// Load reads and checks the campaign in dir, or the built-in rules if dir is "", with the tweak files
// laid over it in order. The error is Problems, and holds every mistake and warning found.
func Load(dir string, tweaks ...string) (*Campaign, error) {
	return whole(LoadFS(Disk(), dir, tweaks...))
}

// LoadFS is Load from any file system, in which "." is the top. Fonts, pictures and linked files come from it too.
// If only characters have mistakes, it returns the campaign without them, as well as the error.
func LoadFS(fsys fs.FS, dir string, tweaks ...string) (*Campaign, error) {
	return campaign.Load(campaign.Source{Builtin: builtin(), FS: fsys, Dir: dir, Tweaks: tweaks}, true)
}

// LoadRules is Load without the campaign's characters, so that a mistake in one of them stops nothing.
func LoadRules(dir string, tweaks ...string) (*Campaign, error) {
	return LoadRulesFS(Disk(), dir, tweaks...)
}

// LoadRulesFS is LoadRules from any file system.
func LoadRulesFS(fsys fs.FS, dir string, tweaks ...string) (*Campaign, error) {
	return campaign.Load(campaign.Source{Builtin: builtin(), FS: fsys, Dir: dir, Tweaks: tweaks}, false)
}

// Compile is Load for the Files of a campaign that was loaded before.
func Compile(files Files) (*Campaign, error) { return whole(CompileFS(Disk(), files)) }

// CompileFS is LoadFS for the Files of a campaign that was loaded before. Only fonts and pictures come from fsys.
func CompileFS(fsys fs.FS, files Files) (*Campaign, error) { return campaign.Compile(fsys, files) }

// whole drops a campaign that has lost characters to their mistakes.
func whole(c *Campaign, err error) (*Campaign, error) {
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Disk returns the computer's own file system. It takes any path that os.Open does.
func Disk() fs.FS { return campaign.Disk{} }

// IsSource reports whether a file of this name in rules/ or characters/ is read. Editors' spare copies are not.
func IsSource(name string) bool { return campaign.IsSource(name) }

// CharacterName returns the name in a character's file, even one with mistakes, or "".
func CharacterName(data []byte) string { return campaign.CharacterName(data) }

// Starter returns the files of an editable campaign in dir. With a system, "d20" or "d100",
// the campaign prints only that one. Its paper is "a4", which "" also means, or "letter".
func Starter(dir, system, paper string) ([]File, error) {
	return campaign.Starter(builtin(), dir, system, paper)
}

// Init writes the files of a Starter, and returns their paths. If any is there already, it writes nothing.
func Init(dir, system, paper string) ([]string, error) {
	files, err := Starter(dir, system, paper)
	if err != nil {
		return nil, err
	}
	return campaign.Init(dir, files)
}

// Slug returns a name in lower case, with a hyphen for each run of anything but letters and digits.
func Slug(name string) string { return names.Slug(name) }

// Fold returns the form in which two ids or names are the same: without case, spaces, _ or -, in British spelling.
func Fold(id string) string { return names.Fold(id) }

// Closest returns the choice that typed is most likely a typo for, or "" if none is near.
func Closest(typed string, choices []string) string { return names.Closest(typed, choices) }
