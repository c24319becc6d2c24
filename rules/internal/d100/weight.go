package d100

import (
	"fmt"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// A scale reads weights into the campaign's unit. The rules have a unit of their own, so that stored rules
// and shared tweaks keep their meaning in a campaign that weighs in another.
type scale struct {
	campaign, rules string
	// assumed is set if the rules do not state their unit.
	assumed bool
}

func scaleOf(w *words.Words, rulesUnit tree.Value) scale {
	return scale{w.English().Unit(), rulesUnit.Unit(), !rulesUnit.Exists()}
}

// carried reads the weight of something that a character has.
func (s scale) carried(v tree.Value) exact.Decimal { return v.Weight(s.campaign, s.campaign) }

// listed reads a weight in the rules. A tweak is far from the note that says which unit they are in.
func (s scale) listed(v tree.Value) exact.Decimal {
	weight := v.Weight(s.rules, s.campaign)
	if weight > 0 && s.assumed && s.rules != s.campaign && v.Layer() > 0 && v.StatedUnit() == "" {
		v.Log().Warn(v.At(), fmt.Sprintf("the rules are written in pounds, so this %s prints as %s kg", v.Text(), weight),
			fmt.Sprintf(`say which you mean: "%s kg" or "%[1]s lb", with the quotes`, v.Text()))
	}
	return weight
}

// pound is what makes a point of CP unless the rules say otherwise.
func (s scale) pound() exact.Decimal {
	if s.campaign == tree.Kilograms {
		return exact.One / tree.PoundsPerKilogram
	}
	return exact.One
}

// readPerCP takes a plain number in the campaign's unit, since it is stated along with that.
func (s scale) readPerCP(v tree.Value) exact.Decimal {
	const least = exact.One / 100
	errorsBefore := v.Log().Errors()
	weight := s.carried(v)
	if weight >= least {
		return weight
	}
	if v.Exists() && v.Log().Errors() == errorsBefore {
		v.Fail(fmt.Sprintf("%q must be at least %s", v.Key(), least), fmt.Sprintf("%s keeps CP as it is in the built-in rules", s.pound()))
	}
	return s.pound()
}

// citableWeights returns the unit's sign and name, and "pound" or "0.5 kg" for what makes a point of CP.
func citableWeights(s *System) map[string]string {
	w := s.words
	name, one := w.Say("cited.pounds"), w.Say("cited.pound")
	if s.scale.campaign == tree.Kilograms {
		name, one = w.Say("cited.kilograms"), w.Say("cited.kilogram")
	}
	step := w.Say("cited.load_over_allowance")
	if s.WeightPerCP != exact.One {
		one = w.Weight(s.WeightPerCP)
		step = w.Say("cited.load_over_allowance_divided", "weight", one)
	}
	return map[string]string{"d100.unit.sign": w.Unit(), "d100.unit.name": name, "d100.unit.per_cp": one, "d100.unit.cp_sum": step}
}

// AddGearNames lets characters call gear by other names, which are given by the gear's ids. s may be nil.
func AddGearNames(s *System, names map[string]string) {
	for id, name := range names {
		if s != nil {
			s.index.gear.AddName(id, name)
		}
	}
}
