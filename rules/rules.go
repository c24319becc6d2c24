// Package rules turns a campaign's files into checked rules, and computes with them. Start with [Load], or [LoadFS].
//
//   - A [Campaign] finds its handouts and decks by name. [Deck] draws the cards, and [WithTable] and [WithHandout] read a spreadsheet or a page.
//   - A [Member] is a character of either system, and a [Foe] a creature. [Party] lists the characters, and [Who] finds one of either.
//   - [D100] works out a character's figures and plays out an [Attack]. Package overcrit/rules/d20 does the sums of the other system.
//   - [OddsOfAttack] and [BalanceOf] give exact odds, and [Compare] says what differs between two campaigns.
//   - [Starter], [Upgrade], [MergeCharacter] and [TweakBetween] return files to save. Only [Init] writes any.
//
// Package overcrit/rules/words says a campaign's printed words, and overcrit/rules/edit changes a file in place.
//
// Many types here are aliases of one in a package under overcrit/rules/internal, which describes its
// fields and methods. For Campaign = campaign.Campaign, run
//
//	go doc overcrit/rules/internal/campaign.Campaign
package rules

import (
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

// Slug returns a name in lower case, with a hyphen for each run of anything but letters and digits.
func Slug(name string) string { return names.Slug(name) }

// Fold returns the form in which two ids or names are the same: without case, spaces, _ or -, in British spelling.
func Fold(id string) string { return names.Fold(id) }

// Closest returns the choice that typed is most likely a typo for, or "" if none is near.
func Closest(typed string, choices []string) string { return names.Closest(typed, choices) }
