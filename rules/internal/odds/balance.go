package odds

import (
	"errors"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
)

// A Balance is what a campaign's rules imply. A system that it does not use is nil.
type Balance struct {
	D20  *D20   `json:"d20,omitempty"`
	D100 *Trade `json:"d100,omitempty"`
}

// Assumptions are what the d20 odds need to know and the rules leave open.
type Assumptions struct {
	AttackBonus int
	// Size is the weapon's, and Armour what the foe wears while it wears out. For "", they are medium
	// and light, or the middle of the list in rules that lack those.
	Size, Armour string
	// TopLevel is the highest Fighter level listed.
	TopLevel int
}

// Usual returns the assumptions that hold unless others are asked for.
func Usual() Assumptions { return Assumptions{AttackBonus: 3, TopLevel: 10} }

// Of works out the balance of the systems that are not nil.
func Of(house *d20.System, percentile *d100.System, assume Assumptions) (b Balance, err error) {
	if house == nil && percentile == nil {
		return b, errors.New("odds are worked out for the d20 and d100 rules, and this campaign uses neither")
	}
	if percentile != nil {
		b.D100 = tradeOf(percentile)
	}
	if house != nil {
		b.D20, err = d20Of(house, assume)
	}
	return b, err
}

// D20 is what the d20 rules imply.
type D20 struct {
	Assumed Assumed `json:"assumed"`
	// Natural20 and Natural1 give each result of the confirm roll.
	Natural20 []Result `json:"natural_20"`
	Natural1  []Result `json:"natural_1"`
	// Armour is what Sizes and Types are tried against, from the lowest AC up.
	Armour []Armour `json:"armour"`
	Sizes  []Size   `json:"sizes"`
	// Types starts with a weapon of no type.
	Types       []Type       `json:"types"`
	Pairs       []Pair       `json:"pairs"`
	CalledShots []CalledShot `json:"called_shots"`
	Qualities   []Quality    `json:"qualities"`
	Conscious   []HitDie     `json:"conscious"`
	// Rules state the campaign's own formulas. With ByBonus, a confirm roll's levels stand for its bonus, whatever gives that.
	Rules   []string `json:"rules,omitempty"`
	ByBonus bool     `json:"confirm_by_bonus,omitempty"`
}

// Assumed is the Assumptions as they turned out. Hit is the chance to hit that Armour.
type Assumed struct {
	AttackBonus int    `json:"attack_bonus"`
	Size        string `json:"size"`
	Die         string `json:"die"`
	Armour      string `json:"armour"`
	Hit         Chance `json:"hit"`
}

// A Subject is the entry of the rules that some figures are about.
type Subject struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// A bout is the d20 rules with the assumptions settled.
type bout struct {
	*d20.System
	bonus int
	size  d20.Size
	foe   d20.Armour
}

func d20Of(s *d20.System, assume Assumptions) (*D20, error) {
	size, sizeErr := chosen("size", assume.Size, "medium", s.Sizes)
	foe, armourErr := chosen("armour", assume.Armour, "light", s.Armour)
	if err := errors.Join(sizeErr, armourErr); err != nil {
		return nil, err
	}
	sorted := *s
	sorted.Armour = slices.SortedStableFunc(slices.Values(s.Armour), func(a, b d20.Armour) int { return a.AC - b.AC })
	b := bout{&sorted, assume.AttackBonus, size, foe}
	all := &D20{
		Rules:     d20.OwnRules(s),
		ByBonus:   slices.ContainsFunc(d20.Replacements(s), func(r field.Replacement) bool { return r.Figure == "confirm_bonus" }),
		Assumed:   Assumed{b.bonus, size.Name, size.Die.String(), foe.Name, Chance{b.hit(foe.AC)}},
		Natural20: results(s, s.Natural20, assume.TopLevel), Natural1: results(s, s.Natural1, assume.TopLevel),
		Armour: b.armour(), Sizes: b.sizes(), Types: b.types(), Pairs: pairs(s),
		CalledShots: calledShots(s), Qualities: []Quality{}, Conscious: []HitDie{},
	}
	if d20.HasNotches(s) {
		all.Qualities = b.qualities()
	}
	if !slices.Contains(s.Without, "death-crits") {
		all.Conscious = conscious()
	}
	return all, nil
}

// chosen prefers the usual id to a place in the list, so that a new entry does not move the odds of the others.
func chosen[T names.Named](kind, typed, usual string, entries []T) (none T, err error) {
	index := names.IndexOf(entries)
	entry, present := index.Find(usual)
	switch {
	case len(entries) == 0:
		return none, errors.New("the d20 rules list no " + kind + ", so there are no odds to work out")
	case typed != "":
		return index.Get(kind, typed)
	case present:
		return entry, nil
	}
	return entries[(len(entries)-1)/2], nil
}
