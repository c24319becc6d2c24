package odds

import (
	"fmt"
	"slices"
	"strings"
)

// A Figure is one headline result. Its Key is made of ids, so it names the same thing in any version of the rules.
type Figure struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Value string `json:"value"`
}

// Figures lists the headline d20 results.
func Figures(d *D20) (figures []Figure) {
	add := func(value fmt.Stringer, label string, key ...string) {
		figures = append(figures, Figure{"d20." + strings.Join(key, "."), label, value.String()})
	}
	for _, r := range d.Natural20 {
		add(r.ByLevel[0], "After a natural 20: "+r.Name, "natural_20", r.ID)
	}
	for _, r := range d.Natural1 {
		add(r.ByLevel[0], "After a natural 1: "+r.Name, "natural_1", r.ID)
	}
	for _, a := range d.Armour {
		add(a.Hit, fmt.Sprintf("Chance to hit %s armour at %+d", a.Name, d.Assumed.AttackBonus), "armour", a.ID, "hit")
		if a.Backswing != nil {
			add(a.Backswing, fmt.Sprintf("Chance that a miss swings back on a wielder in %s armour", a.Name), "armour", a.ID, "backswing")
		}
	}
	for _, size := range d.Sizes {
		add(size.MeanDamage, fmt.Sprintf("Mean damage of a %s weapon’s hit", size.Name), "sizes", size.ID)
	}
	for _, t := range d.Types {
		for _, against := range t.Against {
			if t.ID != "" && !t.Joints {
				armour := d.Armour[slices.IndexFunc(d.Armour, func(a Armour) bool { return a.ID == against.Armour })]
				add(against.MeanDamage, fmt.Sprintf("Mean damage of a %s attack on %s armour", t.Name, armour.Name), "types", t.ID, armour.ID)
			}
		}
	}
	for _, p := range d.Pairs {
		add(p.MeanDamage, fmt.Sprintf("Mean damage of a hit with two weapons, %s and %s", p.Sizes[0].Name, p.Sizes[1].Name),
			"pairs", min(p.Sizes[0].ID, p.Sizes[1].ID), max(p.Sizes[0].ID, p.Sizes[1].ID))
	}
	even := d.CalledShots[len(d.CalledShots)/2]
	add(even.Works, fmt.Sprintf("Chance that a called shot works, at %s to hit", even.Hit), "called_shot", "works")
	add(even.Backfires, fmt.Sprintf("Chance that a called shot backfires, at %s to hit", even.Hit), "called_shot", "backfires")
	for _, q := range d.Qualities {
		add(q.Notch, fmt.Sprintf("Chance that an attack notches a weapon (%s)", q.Name), "quality", q.ID, "notch")
		add(q.AttacksToBreak, fmt.Sprintf("Mean attacks until a weapon breaks (%s)", q.Name), "quality", q.ID, "breaks")
	}
	return figures
}
