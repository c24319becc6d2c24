package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const mostSuits = 12

// A trade is the d100 page: what armour costs against what it saves.
type trade struct {
	*rules.ArmourTrade
	writer
	look  *look.Look
	shown []int // of the suits
}

func tradeSheet(l *look.Look, figures *rules.ArmourTrade) sheet {
	t := trade{figures, writer{l.Words}, l, spread(len(figures.Suits), mostSuits)}
	t.rename()
	main, others := len(t.Foes)/2, row{weight: 1}
	for foe := range t.Foes {
		if foe != main {
			others.exhibits = append(others.exhibits, t.small(foe))
		}
	}
	rows := []row{{[]exhibit{t.large(main)}, 1.5}, others, {exhibits: []exhibit{t.costs(main)}}}
	return sheet{
		masthead: masthead(l, t.Say("report.d100.subtitle", "system", l.Campaign.D100.Name), art.Armour(look.IconSize, l.Palette)),
		intro:    t.intro(),
		rows:     slices.DeleteFunc(rows, func(r row) bool { return len(r.exhibits) == 0 }),
	}
}

// rename gives the made-up characters, whom the odds name in English, the campaign's words.
func (t trade) rename() {
	for i, key := range []string{"report.d100.weak", "report.d100.average", "report.d100.strong"} {
		t.Builds[i].Name = t.Say(key)
	}
	if !slices.ContainsFunc(t.look.Campaign.D100.Creatures, func(c rules.Creature) bool { return c.Name == t.Foes[0].Name }) {
		t.Foes[0].Name = t.Say("report.d100.novice")
	}
}

func (t trade) intro() string {
	var builds []string
	for _, build := range t.Builds {
		builds = append(builds, fmt.Sprintf("%d (%s)", build.Strength, t.Inline(build.Name)))
	}
	system, key := t.look.Campaign.D100, "report.d100.intro"
	if len(t.Rules) > 0 || slices.Contains(system.Without, "stance") {
		key = "report.d100.own_intro"
	}
	intro := t.Say(key, "strength", system.Strength.Name, "scores", t.List(builds), "weight", t.Weight(t.Carried))
	return t.withRules(intro, t.Rules) + t.omitted("report.only.armours", len(t.Suits), mostSuits)
}

func (t trade) plot(foe int, xTitle string, tick func(suit int) string) *plot {
	p := &plot{xTitle: xTitle, yTitle: t.Say("report.d100.damage_taken")}
	for _, suit := range t.shown {
		p.ticks = append(p.ticks, tick(suit))
	}
	for b, build := range t.Builds {
		l := line{name: build.Name}
		for _, suit := range t.shown {
			l.values = append(l.values, t.Foes[foe].MeanDamage[b][suit].Float())
		}
		p.lines = append(p.lines, l)
	}
	p.lines = t.merged(p.lines)
	return p
}

func (t trade) large(foe int) exhibit {
	f := t.Foes[foe]
	sentences := []string{t.describe(foe)}
	for b, build := range t.Builds {
		taken := f.MeanDamage[b]
		least, most := extremes(taken)
		if least == most {
			sentences = append(sentences, t.Say("report.d100.always", "build", t.Inline(build.Name), "damage", t.mean(taken[0])))
			continue
		}
		sentences = append(sentences, t.Say("report.d100.extremes", "build", t.Inline(build.Name),
			"worst", t.wearing(most), "most", t.mean(taken[most]), "best", t.wearing(least), "least", t.mean(taken[least])))
	}
	return exhibit{
		title: t.Say("report.d100.attacks", "foe", f.Name), sentence: strings.Join(sentences, " "),
		plot: t.plot(foe, t.Say("report.d100.armour_worn"), func(i int) string {
			return t.Suits[i].Name + "\n" + t.Say("chart.ac_value", "ac", rules.Figure(t.Suits[i].AC))
		}),
	}
}

func (t trade) wearing(suit int) string {
	if t.Suits[suit].ID == t.look.Campaign.D100.Bare.ID {
		return t.Say("report.d100.unarmoured")
	}
	return t.Say("report.d100.wearing", "armour", t.Suits[suit].Name)
}

// extremes returns the first of the lowest and the first of the highest.
func extremes(means []rules.Mean) (least, most int) {
	order := func(a, b rules.Mean) int { return cmp.Compare(a.Float(), b.Float()) }
	return slices.Index(means, slices.MinFunc(means, order)), slices.Index(means, slices.MaxFunc(means, order))
}

func (t trade) small(foe int) exhibit {
	f, last := t.Foes[foe], len(t.Builds)-1
	weak, strong := f.MeanDamage[0], f.MeanDamage[last]
	gap := func(suit int) float64 { return weak[suit].Float() - strong[suit].Float() }
	widest := slices.MaxFunc(t.shown, func(a, b int) int { return cmp.Compare(gap(a), gap(b)) })
	strength := t.look.Campaign.D100.Strength.Name
	finding := t.Say("report.d100.strength_matters", "strength", strength, "wearing", t.wearing(widest), "weak", t.mean(weak[widest]), "strong", t.mean(strong[widest]))
	if gap(widest) == 0 {
		finding = t.Say("report.d100.strength_makes_no_difference", "strength", strength)
	}
	return exhibit{
		title: t.Say("report.d100.attacks", "foe", f.Name), sentence: t.describe(foe) + " " + finding,
		plot: t.plot(foe, t.Say("report.d100.ac_worn"), func(i int) string { return rules.Figure(t.Suits[i].AC) }),
	}
}

func (t trade) describe(foe int) string {
	return t.Say("report.d100.foe", "cr", rules.Figure(t.Foes[foe].CR), "dice", t.Dice(t.look.Campaign.D100.DamageDie.Add(t.Foes[foe].DamageBonus)))
}

func (t trade) costs(foe int) exhibit {
	header, taken := []string{t.Say("report.costs.suit"), t.Say("chart.ac"), t.Say("report.costs.weight")}, t.Foes[foe].MeanDamage
	for _, key := range []string{"report.costs.cp", "report.costs.damage"} {
		for _, build := range t.Builds {
			header = append(header, t.Say(key, "build", t.Inline(build.Name)))
		}
	}
	var rows [][]string
	for _, i := range t.shown {
		suit := t.Suits[i]
		cells := []string{suit.Name, rules.Figure(suit.AC), t.Weight(suit.Weight)}
		for _, cp := range suit.CP {
			cells = append(cells, rules.Figure(cp))
		}
		for _, bySuit := range taken {
			cells = append(cells, t.mean(bySuit[i]))
		}
		rows = append(rows, cells)
	}
	worseThanLightest := func(row, column int) bool {
		build := column - len(header) + len(t.Builds)
		return build >= 0 && taken[build][t.shown[row]].Float() > taken[build][0].Float()
	}
	return exhibit{
		title: t.Say("report.costs.title"), table: table(t.look, header, rows, worseThanLightest),
		sentence: t.Say("report.costs.note", "wearing", t.wearing(0)),
	}
}
