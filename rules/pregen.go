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

// PregenerateMembers is Pregenerate for any of a campaign's systems, which is settled as by [ChooseSystem].
// It also fails if the campaign lacks those rules, or has d20 rules with no classes.
func PregenerateMembers(c *Campaign, system string, count, level int, seed int64) (party []Member, err error) {
	if system, err = ChooseSystem(c, system); err != nil {
		return nil, err
	}
	return campaign.GameOf(c, system).Roll(pregen.Order{Count: count, Level: level, Seed: seed})
}
