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
	look  *look.Look
	shown []int // of the suits
}

func tradeSheet(l *look.Look, figures *rules.ArmourTrade) sheet {
	t := trade{figures, l, spread(len(figures.Suits), mostSuits)}
	main, others := len(t.Foes)/2, row{weight: 1}
	for foe := range t.Foes {
		if foe != main {
			others.exhibits = append(others.exhibits, t.small(foe))
		}
	}
	rows := []row{{[]exhibit{t.large(main)}, 1.5}, others, {exhibits: []exhibit{t.costs(main)}}}
	return sheet{
		masthead: masthead(l, l.Campaign.D100.Name+": is armour worth its weight?", art.Armour(look.IconSize, l.Palette)),
		intro:    t.intro(),
		rows:     slices.DeleteFunc(rows, func(r row) bool { return len(r.exhibits) == 0 }),
	}
}

func (t trade) intro() string {
	var builds []string
	for _, build := range t.Builds {
		builds = append(builds, fmt.Sprintf("%d (%s)", build.Strength, strings.ToLower(build.Name)))
	}
	return fmt.Sprintf("Armour softens each hit, but weight beyond your allowance makes you easier to hit. These plots give the mean damage from one attack, "+
		"misses included, so lower is better. The characters have %s %s. Each wears a full suit, carries %s lb besides, and spends nothing on defence.%s",
		t.look.Campaign.D100.Strength.Name, listed(builds), t.Carried, partly(len(t.Suits), mostSuits, "armours"))
}

func (t trade) plot(foe int, xTitle string, tick func(suit int) string) *plot {
	p := &plot{xTitle: xTitle, yTitle: "damage taken per attack"}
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
	p.lines = merged(p.lines)
	return p
}

func (t trade) large(foe int) exhibit {
	f := t.Foes[foe]
	sentences := []string{t.figures(foe)}
	for b, build := range t.Builds {
		taken := f.MeanDamage[b]
		least, most := extremes(taken)
		if least == most {
			sentences = append(sentences, fmt.Sprintf("The %s take %s whatever they wear.", strings.ToLower(build.Name), taken[0]))
			continue
		}
		sentences = append(sentences, fmt.Sprintf("The %s take most %s (%s) and least %s (%s).",
			strings.ToLower(build.Name), t.wearing(most), taken[most], t.wearing(least), taken[least]))
	}
	return exhibit{
		title: f.Name + " attacks", sentence: strings.Join(sentences, " "),
		plot: t.plot(foe, "armour worn, lightest first", func(i int) string { return fmt.Sprintf("%s\nAC %d", t.Suits[i].Name, t.Suits[i].AC) }),
	}
}

func (t trade) wearing(suit int) string {
	if t.Suits[suit].ID == t.look.Campaign.D100.Bare.ID {
		return "with no armour"
	}
	return "in " + t.Suits[suit].Name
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
	finding := fmt.Sprintf("%s matters most %s, where the weak take %s and the strong %s.", strength, t.wearing(widest), weak[widest], strong[widest])
	if gap(widest) == 0 {
		finding = strength + " makes no difference."
	}
	return exhibit{
		title: f.Name + " attacks", sentence: t.figures(foe) + " " + finding,
		plot: t.plot(foe, "AC of the armour worn", func(i int) string { return rules.Figure(t.Suits[i].AC) }),
	}
}

func (t trade) figures(foe int) string {
	return fmt.Sprintf("CR %d, damage %s.", t.Foes[foe].CR, t.look.Campaign.D100.DamageDie.Add(t.Foes[foe].DamageBonus))
}

func (t trade) costs(foe int) exhibit {
	header, taken := []string{"full suit", "AC", "weight"}, t.Foes[foe].MeanDamage
	for _, figure := range []string{"CP", "damage"} {
		for _, build := range t.Builds {
			header = append(header, figure+", "+strings.ToLower(build.Name))
		}
	}
	var rows [][]string
	for _, i := range t.shown {
		suit := t.Suits[i]
		cells := []string{suit.Name, rules.Figure(suit.AC), suit.Weight.String() + " lb"}
		for _, cp := range suit.CP {
			cells = append(cells, rules.Figure(cp))
		}
		for _, bySuit := range taken {
			cells = append(cells, bySuit[i].String())
		}
		rows = append(rows, cells)
	}
	worseThanLightest := func(row, column int) bool {
		build := column - len(header) + len(t.Builds)
		return build >= 0 && taken[build][t.shown[row]].Float() > taken[build][0].Float()
	}
	return exhibit{
		title: "What each suit costs", table: table(t.look, header, rows, worseThanLightest),
		sentence: fmt.Sprintf("CP is added to every attacker’s chance to hit. Damage is that of the large plot, in bold where it is more than %s.", t.wearing(0)),
	}
}
