package rules

import (
	"overcrit/rules/edit"
	"overcrit/rules/internal/merge"
)

// A Returned is a character that has come back on a sheet.
type Returned = merge.Sheet

// MergeCharacter takes a player's changes into a character's file, by edits in place. Where the GM has changed the
// same thing, the GM's stays. It is an error for the file not to be TOML.
func MergeCharacter(c *Campaign, file File, sheet Returned) (edit.Merged, error) {
	return merge.Character(c, file, sheet)
}

// Upgrade takes this release's changes to the built-in rules into a campaign's own copy of them, by edits in place. It writes nothing:
// the result holds each file that is changed or new. Where the GM has changed or removed the same thing, the GM's stays. No change is
// taken that stops the campaign from loading, or that makes it fail check, which may be nil.
func Upgrade(c *Campaign, check func(*Campaign) error) (edit.Merged, error) {
	return merge.Upgrade(c, check)
}

// Upgradable counts the changes that [Upgrade] would try to take.
func Upgradable(c *Campaign) int { return merge.Upgradable(c) }

// TweakBetween returns one tweak that makes the rules and settings of before into those of after, or nil if they are alike.
// It leaves out the settings that belong to a printer: paper, margin and back_offset.
func TweakBetween(before, after *Campaign) ([]byte, error) { return merge.Tweak(before, after) }
