package odds

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/exact"
	"overcrit/rules/words"
)

// A Headline is one of the main results. Its Key is made of ids, so it names the same thing in any version of the rules.
type Headline struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Value string `json:"value"`
}

// Printed writes a Chance or a Mean in a campaign's words.
func Printed(value fmt.Stringer, w *words.Words) string {
	if mean, ok := value.(Mean); ok && mean.Never() {
		return w.Say("chart.never")
	}
	return w.Numeral(value.String())
}

// Headlines lists the main d20 results.
func Headlines(d *D20, w *words.Words) (headlines []Headline) {
	add := func(value fmt.Stringer, label string, key ...string) {
		headlines = append(headlines, Headline{"d20." + strings.Join(key, "."), label, Printed(value, w)})
	}
	for _, r := range d.Natural20 {
		add(r.ByLevel[0], w.Say("change.odds.natural", "roll", "20", "result", r.Name), "natural_20", r.ID)
	}
	for _, r := range d.Natural1 {
		add(r.ByLevel[0], w.Say("change.odds.natural", "roll", "1", "result", r.Name), "natural_1", r.ID)
	}
	for _, a := range d.Armour {
		add(a.Hit, w.Say("change.odds.hit", "armour", a.Name, "bonus", exact.Signed(d.Assumed.AttackBonus)), "armour", a.ID, "hit")
		if a.Backswing != nil {
			add(a.Backswing, w.Say("change.odds.backswing", "armour", a.Name), "armour", a.ID, "backswing")
		}
	}
	for _, size := range d.Sizes {
		add(size.MeanDamage, w.Say("change.odds.size", "size", size.Name), "sizes", size.ID)
	}
	for _, t := range d.Types {
		for _, against := range t.Against {
			if t.ID != "" && !t.Joints {
				armour := d.Armour[slices.IndexFunc(d.Armour, func(a Armour) bool { return a.ID == against.Armour })]
				add(against.MeanDamage, w.Say("change.odds.type", "type", t.Name, "armour", armour.Name), "types", t.ID, armour.ID)
			}
		}
	}
	for _, p := range d.Pairs {
		add(p.MeanDamage, w.Say("change.odds.pair", "first", p.Sizes[0].Name, "second", p.Sizes[1].Name),
			"pairs", min(p.Sizes[0].ID, p.Sizes[1].ID), max(p.Sizes[0].ID, p.Sizes[1].ID))
	}
	even := d.CalledShots[len(d.CalledShots)/2]
	add(even.Works, w.Say("change.odds.called_works", "hit", Printed(even.Hit, w)), "called_shot", "works")
	add(even.Backfires, w.Say("change.odds.called_backfires", "hit", Printed(even.Hit, w)), "called_shot", "backfires")
	for _, q := range d.Qualities {
		add(q.Notch, w.Say("change.odds.notch", "quality", q.Name), "quality", q.ID, "notch")
		add(q.AttacksToBreak, w.Say("change.odds.breaks", "quality", q.Name), "quality", q.ID, "breaks")
	}
	return headlines
}
