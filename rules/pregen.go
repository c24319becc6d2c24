package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/pregen"
)

// Pregenerate rolls count legal characters of one level, in varied roles and equipped from the
// system's own lists. It fails only if count or level is out of range.
func Pregenerate(s *D100, count, level int, seed int64) ([]*Character, error) {
	return pregen.Party(s, pregen.Order{Count: count, Level: level, Seed: seed})
}

// PregenerateMembers is [Roll] for characters of any class.
func PregenerateMembers(c *Campaign, system string, count, level int, seed int64) ([]Member, error) {
	return Roll(c, system, "", count, level, seed)
}

// Roll is Pregenerate for any of a campaign's systems, which is settled as by [ChooseSystem]. A class, if it is not "", is
// that of every character. It also fails if the campaign lacks those rules or that class.
func Roll(c *Campaign, system, class string, count, level int, seed int64) ([]Member, error) {
	system, err := ChooseSystem(c, system)
	if err != nil {
		return nil, err
	}
	return campaign.GameOf(c, system).Roll(pregen.Order{Class: class, Count: count, Level: level, Seed: seed})
}
