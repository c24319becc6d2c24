package handout

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/odds"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/words"
)

var d20Charts = map[string]func(*d20.System, *words.Words) computed{
	"d20.modifiers":  modifiers,
	"d20.armour":     d20Armour,
	"d20.sizes":      sizes,
	"d20.missiles":   missiles,
	"d20.classes":    classes,
	"d20.types":      weaponTypes,
	"d20.moves":      moves,
	"d20.quality":    quality,
	"d20.natural_20": func(s *d20.System, w *words.Words) computed { return confirm(s, w, s.Natural20) },
	"d20.natural_1":  func(s *d20.System, w *words.Words) computed { return confirm(s, w, s.Natural1) },
}

// across returns a two-line chart, with an entry to a column.
func across[T any](top, bottom string, entries []T, column func(T) (title, figure string)) computed {
	chart := &Chart{Columns: []Column{labels(top)}, Rows: [][]Cell{{plain(bottom)}}}
	for _, entry := range entries {
		title, figure := column(entry)
		chart.Columns, chart.Rows[0] = append(chart.Columns, rolls(title)), append(chart.Rows[0], bold(figure))
	}
	const mostAcross = 8
	chart.Grid = len(entries) > mostAcross
	return computed{chart: chart}
}

func modifiers(s *d20.System, w *words.Words) computed {
	return across(w.Say("chart.score"), w.Say("chart.adds"), s.Modifiers, func(m d20.Modifier) (string, string) {
		if m.Value == 0 {
			return w.Range(m.Scores, dice.Dice{}), "0"
		}
		return w.Range(m.Scores, dice.Dice{}), exact.Signed(m.Value)
	})
}

func d20Armour(s *d20.System, w *words.Words) computed {
	if r, replaced := field.ReplacementOf(s.Fields, "ac"); replaced && r.Outright() {
		return computed{needless: true}
	}
	return across(w.Say("chart.armour"), w.Say("chart.ac"), s.Armour, func(a d20.Armour) (string, string) { return a.Name, exact.Figure(a.AC) })
}

func sizes(s *d20.System, w *words.Words) computed {
	result := across(w.Say("chart.size"), w.Say("chart.die"), s.Sizes, func(size d20.Size) (string, string) { return size.Name, w.Dice(size.Die) })
	hands := []Cell{plain(w.Say("chart.hands"))}
	for _, size := range s.Sizes {
		hands = append(hands, plain(handsFor(size.TwoHanded)))
	}
	result.chart.Rows = append(result.chart.Rows, hands)
	return result
}

func missiles(s *d20.System, w *words.Words) computed {
	columns := []Column{labels(w.Say("chart.missile")), rolls(w.Say("chart.die")), rolls(w.Say("chart.hands"))}
	return computed{chart: chartOf(columns, s.Missiles, func(m d20.Size) []Cell {
		return []Cell{plain(m.Name), bold(w.Dice(m.Die)), plain(handsFor(m.TwoHanded))}
	})}
}

// ClassChart is the chart of classes with all their figures, for a page that has the width.
func ClassChart(s *d20.System, w *words.Words) *Chart { return classChart(s, w, true) }

// classes puts the GM's formulas over the chart whose figures they build on.
func classes(s *d20.System, w *words.Words) computed {
	result := computed{chart: classChart(s, w, false)}
	for _, r := range d20.Replacements(s) {
		result.text = append(result.text, leadIn(r.Title()+":", "", prose.Text{{Spans: plain(r.Words + ".")}})...)
	}
	return result
}

// classChart has no column for a figure that a formula replaces outright. If one builds on it, the column is the class's part.
func classChart(s *d20.System, w *words.Words, wide bool) *Chart {
	chart := chartOf([]Column{labels(w.Say("chart.class")), rolls(w.Say("chart.hit_die"))}, s.Classes, func(c d20.Class) []Cell {
		die := w.Dice(c.HitDie)
		if c.FirstHitDie != c.HitDie {
			die = w.Say("chart.first_hit_die", "first", w.Dice(c.FirstHitDie), "later", die)
		}
		return []Cell{plain(c.Name), bold(die)}
	})
	column := func(figure, title, partTitle string, cell func(d20.Class) string) {
		r, replaced := field.ReplacementOf(s.Fields, figure)
		if replaced && r.Outright() {
			return
		} else if replaced {
			title = partTitle
		}
		chart.Columns = append(chart.Columns, rolls(w.Say(title)))
		for i, class := range s.Classes {
			chart.Rows[i] = append(chart.Rows[i], plain(cell(class)))
		}
	}
	column("hp", "chart.least_hp", "chart.least_rolled", func(c d20.Class) string { return exact.Figure(c.LeastHP) })
	column("attack_bonus", "chart.attack_bonus", "chart.class_attack", func(c d20.Class) string {
		bonus := d20.ByLevel(w, c.AttackPerLevel, min(c.AttackBonus, c.MaxAttackBonus))
		if c.AttackPerLevel > 0 && c.MaxAttackBonus < d20.Unlimited {
			bonus = w.Say("chart.up_to", "bonus", bonus, "most", exact.Signed(c.MaxAttackBonus))
		}
		if wide {
			return bonus
		}
		return strings.Replace(bonus, ", ", ",\n", 1) // or the other columns would wrap too
	})
	if wide {
		column("confirm_bonus", "chart.confirm", "chart.class_confirm", func(c d20.Class) string {
			return d20.ByLevel(w, c.ConfirmPerLevel, 0)
		})
	}
	return chart
}

func handsFor(twoHanded bool) string {
	if twoHanded {
		return "2"
	}
	return "1"
}

func weaponTypes(s *d20.System, _ *words.Words) computed {
	var text prose.Text
	for _, t := range s.Types {
		name, examples := t.Name+".", ""
		if t.Examples != "" {
			name, examples = t.Name, t.Examples+"."
		}
		text = append(text, leadIn(name, examples, t.Text)...)
	}
	return computed{text: text}
}

func moves(s *d20.System, _ *words.Words) computed {
	var text prose.Text
	for _, move := range s.Moves {
		text = append(text, leadIn(move.Name+".", "", move.Text)...)
	}
	return computed{text: text}
}

func confirm(s *d20.System, w *words.Words, outcomes []table.Outcome) computed {
	return computed{chart: chartOf([]Column{rolls(w.Dice(s.AttackDie)), labels(w.Say("chart.result")), numbers(w.Say("chart.odds"))}, outcomes, func(o table.Outcome) []Cell {
		shown := o.Faces
		if shown.High == s.AttackDie.Sides {
			shown.High = dice.Endless // a bonus can take the roll past the die
		}
		rolled := shown.Printed(dice.Dice{})
		if _, replaced := field.ReplacementOf(s.Fields, "confirm_bonus"); replaced && shown.Low == 1 && shown.High != dice.Endless {
			rolled = "≤" + exact.Figure(shown.High) // a formula can take it below the die
		}
		return []Cell{bold(rolled), plain(o.Name), plain(w.Numeral(odds.Confirm(s, o, 0).String()))}
	})}
}

func quality(s *d20.System, w *words.Words) computed {
	if !d20.HasNotches(s) {
		return computed{}
	}
	columns := []Column{labels(w.Say("chart.quality")), rolls(w.Say("chart.notch_on")), numbers(w.Say("chart.odds")), numbers(w.Say("chart.price"))}
	return computed{chart: chartOf(columns, s.Qualities, func(q d20.Quality) []Cell {
		notching, faces := s.Under(q.Rating), w.Say("chart.never")
		if !notching.Empty() {
			faces = notching.Printed(dice.Dice{})
		}
		name := Cell{{Text: exact.Figure(q.Rating), Bold: true}, {Text: " " + q.Name}}
		return []Cell{name, plain(faces), plain(w.Numeral(odds.Notch(s, q).String())), plain(w.Numeral(fmt.Sprintf("%d%%", q.PricePercent)))}
	})}
}

func d20CreatureChart(w *words.Words, creatures []d20.Creature) *Chart {
	columns := []Column{
		labels(w.Say("chart.creature")), rolls(w.Say("chart.hit_dice")), rolls(w.Say("chart.hp")), rolls(w.Say("chart.ac")), labels(w.Say("chart.armour")),
		rolls(w.Say("chart.morale")), rolls(w.Say("chart.move")), labels(w.Say("chart.attacks")), labels(w.Say("chart.notes")),
	}
	return chartOf(columns, creatures, func(c d20.Creature) []Cell {
		return []Cell{
			bold(c.Name), plain(c.DescribeHitDice()), bold(exact.Figure(c.HP)), bold(exact.Figure(c.AC)), plain(c.Armour.Name),
			plain(exact.Figure(c.Morale)), plain(exact.Figure(c.Move)), plain(c.DescribeAttacks(w)), {{Text: c.Notes, Italic: true}},
		}
	})
}

// D20Charts returns those of the d20 rules.
func D20Charts(s *d20.System) *Charts {
	return &Charts{
		named: func(name string, w *words.Words) computed { return d20Charts[name](s, w) },
		creatures: func(w *words.Words, all bool) *Chart {
			return d20CreatureChart(w, slices.DeleteFunc(slices.Clone(s.Creatures), func(c d20.Creature) bool { return c.GMOnly && !all }))
		},
	}
}
