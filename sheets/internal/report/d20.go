package report

import (
	"fmt"
	"math"
	"slices"

	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

const mostAcross = 7

// A house is the page of the d20 house rules.
type house struct {
	*rules.D20Odds
	writer
	look *look.Look
}

func (h house) sheet() sheet {
	plots := slices.Concat([]exhibit{h.confirm("20", h.Natural20), h.confirm("1", h.Natural1), h.types(), h.calledShots()}, h.breaking(), h.conscious())
	s := sheet{
		masthead: masthead(h.look, h.Say("report.d20.subtitle", "system", h.look.Campaign.D20.Name), art.Weapon(look.IconSize, h.look.Palette)),
		intro:    h.Say("report.d20.intro", "bonus", rules.Signed(h.Assumed.AttackBonus), "size", h.Assumed.Size, "die", h.die(h.Assumed.Die)),
	}
	s.intro = h.withRules(s.intro, h.Rules)
	for pair := range slices.Chunk(plots, 2) {
		s.rows = append(s.rows, row{pair, 1})
	}
	s.rows = append(s.rows, row{exhibits: append([]exhibit{h.sizes()}, h.pairs()...)})
	return s
}

func floats(chances []rules.Chance) (values []float64) {
	for _, chance := range chances {
		values = append(values, chance.Float())
	}
	return values
}

// limitLines keeps as many of a plot's lines as can be told apart, and returns a note if that is not all.
func (h house) limitLines(p *plot) (note string) {
	distinct := h.merged(p.lines)
	p.lines = nil
	for _, i := range spread(len(distinct), mostLines) {
		p.lines = append(p.lines, distinct[i])
	}
	return h.omitted("report.only.lines", len(distinct), mostLines)
}

func (h house) confirm(natural string, results []rules.ConfirmOdds) exhibit {
	p := &plot{xTitle: h.Say("report.confirm.level"), yTitle: h.Say("report.chance"), percent: true}
	for level := range results[0].ByLevel {
		p.ticks = append(p.ticks, rules.Figure(level))
	}
	for _, result := range results {
		p.lines = append(p.lines, line{result.Name, floats(result.ByLevel)})
	}
	note := h.limitLines(p)
	best, top := results[len(results)-1], len(p.ticks)-1
	finding := h.Say("report.confirm.finding", "result", best.Name, "others", h.chance(best.ByLevel[0]), "fighter", h.chance(best.ByLevel[top]), "level", rules.Figure(top))
	if h.ByBonus {
		p.xTitle = h.Say("formula.given.confirm_bonus")
		finding = h.Say("report.confirm.by_bonus", "result", best.Name,
			"low", h.chance(best.ByLevel[0]), "high", h.chance(best.ByLevel[top]), "bonus", rules.Signed(top))
	}
	return exhibit{title: h.Say("report.confirm.title", "roll", natural), plot: p, sentence: finding + note}
}

func (h house) typeName(t rules.TypeOdds) string {
	if t.ID == "" {
		return h.Say("report.types.none")
	}
	return t.Name
}

func (h house) types() exhibit {
	p, shown := &plot{xTitle: h.Say("report.types.armour"), yTitle: h.Say("report.types.damage")}, spread(len(h.Armour), mostAcross)
	for _, i := range shown {
		p.ticks = append(p.ticks, h.Armour[i].Name)
	}
	for _, t := range h.Types {
		if t.Joints {
			continue
		}
		l := line{name: h.typeName(t)}
		for _, i := range shown {
			l.values = append(l.values, t.Against[i].MeanDamage.Float())
		}
		p.lines = append(p.lines, l)
	}
	note := h.limitLines(p)
	sentence := h.bestAgainst(0)
	if last := len(h.Armour) - 1; last > 0 {
		sentence += " " + h.bestAgainst(last)
	}
	return exhibit{title: h.Say("report.types.title"), plot: p, sentence: sentence + note + h.omitted("report.only.armours", len(h.Armour), mostAcross)}
}

func (h house) bestAgainst(armour int) string {
	var names []string
	var best rules.Mean
	for _, t := range h.Types {
		if t.Joints {
			continue
		}
		if mean := t.Against[armour].MeanDamage; mean.Float() > best.Float() {
			names, best = []string{h.typeName(t)}, mean
		} else if mean.Float() == best.Float() {
			names = append(names, h.typeName(t))
		}
	}
	return h.Say("report.types.finding", "armour", h.Armour[armour].Name, "types", h.listed(names), "best", h.mean(best), "plain", h.mean(h.Types[0].Against[armour].MeanDamage))
}

func (h house) calledShots() exhibit {
	p := &plot{xTitle: h.Say("report.called.to_hit"), yTitle: h.Say("report.chance"), percent: true,
		lines: []line{{name: h.Say("report.called.works")}, {name: h.Say("report.called.fails")}, {name: h.Say("report.called.backfires")}}}
	const labelEvery = 3
	for i, shot := range h.CalledShots {
		p.ticks = append(p.ticks, "")
		if i%labelEvery == 0 {
			p.ticks[i] = h.chance(shot.Hit)
		}
		for j, value := range floats([]rules.Chance{shot.Works, shot.Fails, shot.Backfires}) {
			p.lines[j].values = append(p.lines[j].values, value)
		}
	}
	finding := func(key string, shot rules.CalledShotOdds) string {
		return h.Say(key, "hit", h.chance(shot.Hit), "works", h.chance(shot.Works), "backfires", h.chance(shot.Backfires))
	}
	even, good := h.CalledShots[len(h.CalledShots)/2], h.CalledShots[len(h.CalledShots)*3/4]
	return exhibit{title: h.Say("report.called.title"), plot: p, sentence: finding("report.called.finding", even) + " " + finding("report.called.second_finding", good)}
}

// breaking gives nothing if the rules have no Quality.
func (h house) breaking() []exhibit {
	if len(h.Qualities) == 0 {
		return nil
	}
	p := &plot{xTitle: h.Say("report.breaking.quality"), yTitle: h.Say("report.breaking.attacks")}
	for _, i := range spread(len(h.Qualities), mostAcross) {
		q := h.Qualities[i]
		p.ticks, p.bars = append(p.ticks, fmt.Sprintf("%d %s", q.Rating, q.Name)), append(p.bars, bar{h.mean(q.AttacksToBreak), q.AttacksToBreak.Float()})
	}
	life := func(q rules.QualityOdds) string {
		if q.AttacksToBreak.Never() {
			return h.Say("report.breaking.never", "rating", rules.Figure(q.Rating))
		}
		return h.Count("report.breaking.lasts", int(math.RoundToEven(q.AttacksToBreak.Float())), "rating", rules.Figure(q.Rating))
	}
	ends := slices.Compact([]string{life(h.Qualities[0]), life(h.Qualities[len(h.Qualities)-1])})
	finding := h.Say("report.breaking.finding", "die", h.die(h.Assumed.Die), "hit", h.chance(h.Assumed.Hit), "lives", h.List(ends))
	return []exhibit{{title: h.Say("report.breaking.title"), plot: p, sentence: finding + h.omitted("report.only.qualities", len(h.Qualities), mostAcross)}}
}

// conscious gives nothing if the rules have no Pain.
func (h house) conscious() []exhibit {
	if len(h.Conscious) == 0 {
		return nil
	}
	const painStep, told = 2, 3
	p := &plot{xTitle: h.Say("report.conscious.hit_die"), yTitle: h.Say("report.conscious.chance"), percent: true}
	for _, die := range h.Conscious {
		p.ticks = append(p.ticks, h.die(die.Die))
	}
	for pain := 1; len(p.lines) < mostLines-1; pain += painStep {
		l := line{name: h.Say("report.conscious.pain", "pain", rules.Figure(pain))}
		for _, die := range h.Conscious {
			l.values = append(l.values, die.ByPain[pain].Float())
		}
		p.lines = append(p.lines, l)
	}
	frail, hardy := h.Conscious[0], h.Conscious[len(h.Conscious)-1]
	finding := h.Say("report.conscious.finding", "pain", rules.Figure(told),
		"frail_die", h.die(frail.Die), "frail", h.chance(frail.ByPain[told]), "hardy_die", h.die(hardy.Die), "hardy", h.chance(hardy.ByPain[told]))
	return []exhibit{{title: h.Say("report.conscious.title"), plot: p, sentence: finding}}
}

func (h house) sizes() exhibit {
	header, rows := []string{h.Say("report.hit.size")}, [][]string{{h.Say("report.hit.die")}, {h.Say("report.hit.mean_damage")}}
	for _, i := range spread(len(h.Sizes), mostAcross) {
		size := h.Sizes[i]
		header, rows[0], rows[1] = append(header, size.Name), append(rows[0], h.die(size.Die)), append(rows[1], h.mean(size.MeanDamage))
	}
	return exhibit{title: h.Say("report.hit.one_weapon"), table: table(h.look, header, rows, means), sentence: h.omitted("report.only.sizes", len(h.Sizes), mostAcross)}
}

// pairs gives nothing if every size takes two hands.
func (h house) pairs() []exhibit {
	if len(h.Pairs) == 0 {
		return nil
	}
	header, rows := []string{h.Say("report.hit.one_hand")}, [][]string{{h.Say("report.hit.other_hand")}, {h.Say("report.hit.mean_damage")}}
	for _, i := range spread(len(h.Pairs), mostAcross) {
		pair := h.Pairs[i]
		header, rows[0], rows[1] = append(header, h.die(pair.Dice[0])), append(rows[0], h.die(pair.Dice[1])), append(rows[1], h.mean(pair.MeanDamage))
	}
	return []exhibit{{title: h.Say("report.hit.two_weapons"), table: table(h.look, header, rows, means), sentence: h.omitted("report.only.pairs", len(h.Pairs), mostAcross)}}
}

func means(row, column int) bool { return row > 0 && column > 0 }
