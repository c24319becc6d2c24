package d100

import (
	"fmt"

	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/tomltext"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// A scale reads one file's weights into the campaign's unit. A plain number is pounds unless the file says otherwise,
// so that stored rules, tweaks and characters keep their meaning in a campaign that weighs in kilograms.
type scale struct {
	campaign, file string
	// doubt is set if the file does not state its unit. It is told of each plain number that is then converted.
	doubt func(v tree.Value, converted exact.Decimal)
}

// scaleOf returns the scale of the rules. Their own files say at the top that they are in pounds, but a tweak does not.
func scaleOf(w *words.Words, rulesUnit tree.Value) scale {
	s := scale{campaign: w.English().Unit(), file: rulesUnit.Unit()}
	if !rulesUnit.Exists() {
		s.doubt = func(v tree.Value, converted exact.Decimal) {
			if v.Layer() > 0 {
				warnOfPounds(v, converted, fmt.Sprintf(`say which you mean: "%s kg" or "%[1]s lb", with the quotes`, v.Text()))
			}
		}
	}
	return s
}

// weighingIn returns the system with a scale for one character's file, which may state its unit.
func (s *System) weighingIn(unit tree.Value) *System {
	local, warned := *s, false
	local.scale = scale{campaign: s.scale.campaign, file: unit.Unit()}
	if !unit.Exists() {
		local.scale.doubt = func(v tree.Value, converted exact.Decimal) {
			if !warned {
				warnOfPounds(v, converted, `say which this file's weights are: put weight_unit = "kg" or weight_unit = "lb" at its top`)
			}
			warned = true
		}
	}
	return &local
}

func warnOfPounds(v tree.Value, converted exact.Decimal, hint string) {
	v.Log().Warn(v.At(), fmt.Sprintf("a weight with no unit is in pounds, so this %s counts as %s kg", v.Text(), converted), hint)
}

func (s scale) read(v tree.Value) exact.Decimal {
	weight := v.Weight(s.file, s.campaign)
	if weight > 0 && s.doubt != nil && s.file != s.campaign && v.StatedUnit() == "" {
		s.doubt(v, weight)
	}
	return weight
}

// encode writes a weight for a character's file.
func (s scale) encode(weight exact.Decimal) string {
	if s.campaign == tree.Kilograms {
		return tomltext.Quoted(weight.String() + " " + s.campaign)
	}
	return weight.String()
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
	weight := v.Weight(s.campaign, s.campaign)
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
