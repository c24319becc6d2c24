package rules

import "overcrit/rules/internal/odds"

// Exact odds. A Chance prints as a percentage, and a Mean to two decimal places or as "never".
type (
	Chance      = odds.Chance
	Mean        = odds.Mean
	MatchOdds   = odds.Match
	Balance     = odds.Balance
	D20Odds     = odds.D20
	ArmourTrade = odds.Trade
	Assumptions = odds.Assumptions
)

// OddsOfAttack works out one d100 attack, in the fighters' own stances and in each of the others.
func OddsOfAttack(s *D100, a Attack) MatchOdds { return odds.OfAttack(s, a) }

// UsualAssumptions returns the assumptions behind the balance report, and behind the odds that Compare reports.
func UsualAssumptions() Assumptions { return odds.Usual() }

// BalanceOf works out what the systems that a campaign uses imply.
// It fails if it uses neither, or if the assumptions name what its rules lack.
func BalanceOf(c *Campaign, assume Assumptions) (Balance, error) {
	house, percentile := c.D20, c.D100
	if !c.Uses("d20") {
		house = nil
	}
	if !c.Uses("d100") {
		percentile = nil
	}
	return odds.Of(house, percentile, assume)
}
