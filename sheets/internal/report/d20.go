package report

import (
	"fmt"
	"slices"

	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const mostAcross = 7

func d20Sheet(l *look.Look, d *rules.D20Odds) sheet {
	plots := slices.Concat([]exhibit{confirm("20", d.Natural20), confirm("1", d.Natural1), types(d), calledShots(d)}, breaking(d), []exhibit{conscious(d)})
	s := sheet{
		masthead: masthead(l, l.Campaign.D20.Name+": what the dice will do", art.Weapon(look.IconSize, l.Palette)),
		intro: fmt.Sprintf("Attacks are at %s with a %s weapon (%s). In damage and wear, a natural 20 counts as an ordinary hit and a natural 1 as a miss.",
			rules.Signed(d.Assumed.AttackBonus), d.Assumed.Size, d.Assumed.Die),
	}
	for pair := range slices.Chunk(plots, 2) {
		s.rows = append(s.rows, row{pair, 1})
	}
	s.rows = append(s.rows, row{exhibits: append([]exhibit{sizes(l, d)}, pairs(l, d)...)})
	return s
}

func floats(chances []rules.Chance) (values []float64) {
	for _, chance := range chances {
		values = append(values, chance.Float())
	}
	return values
}

// thin keeps as many lines as can be told apart, and returns a sentence if that is not all.
func (p *plot) thin() (apology string) {
	distinct := merged(p.lines)
	p.lines = nil
	for _, i := range spread(len(distinct), mostLines) {
		p.lines = append(p.lines, distinct[i])
	}
	return partly(len(distinct), mostLines, "lines")
}

func confirm(natural string, results []rules.ConfirmOdds) exhibit {
	p := &plot{xTitle: "Fighter level (0 for other classes)", yTitle: "chance", percent: true}
	for level := range results[0].ByLevel {
		p.ticks = append(p.ticks, rules.Figure(level))
	}
	for _, result := range results {
		p.lines = append(p.lines, line{result.Name, floats(result.ByLevel)})
	}
	apology := p.thin()
	best, top := results[len(results)-1], len(p.ticks)-1
	return exhibit{
		title: "After a natural " + natural, plot: p,
		sentence: fmt.Sprintf("“%s” comes up %s of the time for other classes, and %s for a Fighter of level %d.%s", best.Name, best.ByLevel[0], best.ByLevel[top], top, apology),
	}
}

func types(d *rules.D20Odds) exhibit {
	p, shown := &plot{xTitle: "the foe’s armour", yTitle: "damage per attack"}, spread(len(d.Armour), mostAcross)
	for _, i := range shown {
		p.ticks = append(p.ticks, d.Armour[i].Name)
	}
	for _, t := range d.Types {
		if t.Joints {
			continue
		}
		l := line{name: t.Name}
		for _, i := range shown {
			l.values = append(l.values, t.Against[i].MeanDamage.Float())
		}
		p.lines = append(p.lines, l)
	}
	apology := p.thin()
	sentence := bestAgainst(d, 0)
	if last := len(d.Armour) - 1; last > 0 {
		sentence += " " + bestAgainst(d, last)
	}
	return exhibit{title: "Weapon types", plot: p, sentence: sentence + apology + partly(len(d.Armour), mostAcross, "armours")}
}

func bestAgainst(d *rules.D20Odds, armour int) string {
	var names []string
	var best rules.Mean
	for _, t := range d.Types {
		if t.Joints {
			continue
		}
		if mean := t.Against[armour].MeanDamage; mean.Float() > best.Float() {
			names, best = []string{t.Name}, mean
		} else if mean.Float() == best.Float() {
			names = append(names, t.Name)
		}
	}
	return fmt.Sprintf("Best against %s: %s, with %s to a plain weapon’s %s.", d.Armour[armour].Name, listed(names), best, d.Types[0].Against[armour].MeanDamage)
}

func calledShots(d *rules.D20Odds) exhibit {
	p := &plot{xTitle: "chance to hit with one roll", yTitle: "chance", percent: true, lines: []line{{name: "Works"}, {name: "Just fails"}, {name: "Backfires"}}}
	const labelEvery = 3
	for i, shot := range d.CalledShots {
		p.ticks = append(p.ticks, "")
		if i%labelEvery == 0 {
			p.ticks[i] = shot.Hit.String()
		}
		for j, value := range floats([]rules.Chance{shot.Works, shot.Fails, shot.Backfires}) {
			p.lines[j].values = append(p.lines[j].values, value)
		}
	}
	even, good := d.CalledShots[len(d.CalledShots)/2], d.CalledShots[len(d.CalledShots)*3/4]
	return exhibit{title: "Called shots", plot: p, sentence: fmt.Sprintf("At %s to hit, a called shot works %s of the time and backfires %s. At %s it works %s and backfires %s.",
		even.Hit, even.Works, even.Backfires, good.Hit, good.Works, good.Backfires)}
}

// breaking gives nothing if the rules have no Quality.
func breaking(d *rules.D20Odds) []exhibit {
	if len(d.Qualities) == 0 {
		return nil
	}
	p := &plot{xTitle: "Quality", yTitle: "mean attacks"}
	for _, i := range spread(len(d.Qualities), mostAcross) {
		q := d.Qualities[i]
		p.ticks, p.bars = append(p.ticks, fmt.Sprintf("%d %s", q.Rating, q.Name)), append(p.bars, bar{q.AttacksToBreak.String(), q.AttacksToBreak.Float()})
	}
	lasts := func(i int) string {
		q := d.Qualities[i]
		if q.AttacksToBreak.Never() {
			return fmt.Sprintf("Quality %d never breaks", q.Rating)
		}
		return fmt.Sprintf("Quality %d lasts %.0f attacks", q.Rating, q.AttacksToBreak.Float())
	}
	ends := slices.Compact([]string{lasts(0), lasts(len(d.Qualities) - 1)})
	return []exhibit{{title: "Until a weapon breaks", plot: p, sentence: fmt.Sprintf("For a new %s weapon that hits %s of the time and is never mended, %s.%s",
		d.Assumed.Die, d.Assumed.Hit, listed(ends), partly(len(d.Qualities), mostAcross, "Qualities"))}}
}

func conscious(d *rules.D20Odds) exhibit {
	const painStep, told = 2, 3
	p := &plot{xTitle: "hit die", yTitle: "chance each round", percent: true}
	for _, die := range d.Conscious {
		p.ticks = append(p.ticks, die.Die)
	}
	for pain := 1; len(p.lines) < mostLines-1; pain += painStep {
		l := line{name: fmt.Sprintf("Pain %d", pain)}
		for _, die := range d.Conscious {
			l.values = append(l.values, die.ByPain[pain].Float())
		}
		p.lines = append(p.lines, l)
	}
	frail, hardy := d.Conscious[0], d.Conscious[len(d.Conscious)-1]
	return exhibit{title: "Staying conscious", plot: p, sentence: fmt.Sprintf("At Pain %d, a %s keeps you awake in %s of rounds and a %s in %s. Take the Constitution modifier off the Pain first.",
		told, frail.Die, frail.ByPain[told], hardy.Die, hardy.ByPain[told])}
}

func sizes(l *look.Look, d *rules.D20Odds) exhibit {
	header, rows := []string{"size"}, [][]string{{"die"}, {"mean damage"}}
	for _, i := range spread(len(d.Sizes), mostAcross) {
		size := d.Sizes[i]
		header, rows[0], rows[1] = append(header, size.Name), append(rows[0], size.Die), append(rows[1], size.MeanDamage.String())
	}
	return exhibit{title: "A hit with one weapon", table: table(l, header, rows, means), sentence: partly(len(d.Sizes), mostAcross, "sizes")}
}

// pairs gives nothing if every size takes two hands.
func pairs(l *look.Look, d *rules.D20Odds) []exhibit {
	if len(d.Pairs) == 0 {
		return nil
	}
	header, rows := []string{"one hand"}, [][]string{{"the other"}, {"mean damage"}}
	for _, i := range spread(len(d.Pairs), mostAcross) {
		pair := d.Pairs[i]
		header, rows[0], rows[1] = append(header, pair.Dice[0]), append(rows[0], pair.Dice[1]), append(rows[1], pair.MeanDamage.String())
	}
	return []exhibit{{title: "A hit with two weapons", table: table(l, header, rows, means), sentence: partly(len(d.Pairs), mostAcross, "pairs")}}
}

func means(row, column int) bool { return row > 0 && column > 0 }
