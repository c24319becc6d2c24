package rules

import (
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/odds"
)

// Exact odds. A Chance prints as a percentage, and a Mean to two decimal places or as "never".
type (
	Chance = odds.Chance
	Mean   = odds.Mean
)

// The odds of one d100 attack, and their parts.
type (
	MatchOdds    = odds.Match
	AttackOdds   = odds.Summary
	DamageOdds   = odds.Amount
	LocationOdds = odds.Spot
	StanceOdds   = odds.InStance
)

// What a campaign's rules imply, and what is assumed in working that out.
type (
	Balance     = odds.Balance
	Assumptions = odds.Assumptions
)

// What d100 armour costs against what it saves.
type (
	ArmourTrade = odds.Trade
	TradeBuild  = odds.Build
	TradeSuit   = odds.Suit
	TradeFoe    = odds.Foe
)

// The odds of the d20 rules, and their parts.
type (
	D20Odds        = odds.D20
	D20Assumed     = odds.Assumed
	OddsSubject    = odds.Subject
	ConfirmOdds    = odds.Result
	ArmourOdds     = odds.Armour
	SizeOdds       = odds.Size
	TypeOdds       = odds.Type
	AgainstOdds    = odds.Against
	PairOdds       = odds.Pair
	CalledShotOdds = odds.CalledShot
	QualityOdds    = odds.Quality
	HitDieOdds     = odds.HitDie
)

// OddsOfAttack works out one d100 attack, in the fighters' own stances and in each of the others.
func OddsOfAttack(s *D100, a Attack) MatchOdds { return odds.OfAttack(s, a) }

// UsualAssumptions returns the assumptions behind the balance report, and behind the odds that Compare reports.
func UsualAssumptions() Assumptions { return odds.Usual() }

// BalanceOf works out what the systems that a campaign uses imply.
// It fails if it uses neither, or if the assumptions name what its rules lack.
func BalanceOf(c *Campaign, assume Assumptions) (Balance, error) {
	house, percentile := campaign.D20(c), c.D100
	if !c.Uses("d20") {
		house = nil
	}
	if !c.Uses("d100") {
		percentile = nil
	}
	return odds.Of(house, percentile, assume)
}
