package workbench

import (
	"context"
	"fmt"
	"slices"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// An aside is what takes too long to work out at every keystroke. The page asks for it in a pause.
type aside struct {
	Report []paragraph `json:"report"`
	// Full is the share of its room that a handout takes.
	Full *float64 `json:"full,omitempty"`
	// Order is for the next print job, and Printed whether there has been one.
	Order   *order `json:"order,omitempty"`
	Printed bool   `json:"printed,omitempty"`
	// Problems are those of the whole kit.
	Problems []problem `json:"problems,omitempty"`
	// Foes are what a new encounter can start with.
	Foes []foe `json:"foes,omitempty"`
}

type order struct {
	Players int  `json:"players"`
	Decks   bool `json:"decks"`
	Gear    bool `json:"gear"`
}

type foe struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (c *campaign) aside(ctx context.Context, at place) aside {
	result := aside{Report: []paragraph{}}
	k, err := c.ready(false)
	switch {
	case err != nil:
	case at.Area == "rules":
		result.Report = c.effects(k)
	case at.Area == "handouts":
		result.measure(k, at.Subject)
	case at.Area == "encounters":
		for _, game := range c.games() {
			for _, one := range rules.Foes(k.Campaign, game.ID) {
				result.Foes = append(result.Foes, foe{game.ID + "." + one.Entry().ID, one.Entry().Name + " (" + game.Name + ")"})
			}
		}
	case at.Area == "print" && c.job != nil:
		return *c.job
	case at.Area == "print":
		c.prepareJob(context.WithoutCancel(ctx), k, &result)
		c.job = &result
	}
	return result
}

func describeChanges(changes []rules.Change) (lines []string) {
	const most = 40
	for _, change := range changes[:min(len(changes), most)] {
		lines = append(lines, change.String())
	}
	if len(changes) > most {
		lines = append(lines, fmt.Sprintf("and %d more", len(changes)-most))
	}
	return lines
}

func (c *campaign) effects(k *kit.Kit) []paragraph {
	changes, err := k.Effects(*c.first)
	switch {
	case err != nil || len(changes.Rules)+len(changes.Characters)+len(changes.Odds) == 0:
		return []paragraph{{Text: "Change a figure to see what it does to the party and the odds."}}
	case len(changes.Characters)+len(changes.Odds) == 0:
		return []paragraph{{Text: "Your changes so far alter nobody's figures, and no odds."}}
	}
	return slices.DeleteFunc([]paragraph{
		{Heading: "The party, since you opened the campaign", Items: describeChanges(changes.Characters)}, {Heading: "The odds", Items: describeChanges(changes.Odds)},
	}, func(p paragraph) bool { return p.Items == nil })
}

func (a *aside) measure(k *kit.Kit, id string) {
	h, err := k.Campaign.Handout(id)
	if err != nil {
		return
	}
	pages, share, err := k.Fullness(h)
	if err != nil {
		return
	}
	text := fmt.Sprintf("%s, the last %.0f%% full. It runs on as it grows.", english.Count(pages, "page"), 100*share)
	if h.Pages > 0 {
		text = fmt.Sprintf("%.0f%% of what %s can hold. The type shrinks to fit, down to %g pt.", 100*share, english.Count(h.Pages, "page"), h.MinSize)
	}
	a.Full, a.Report = &share, []paragraph{{Text: text}}
}

func (c *campaign) prepareJob(ctx context.Context, k *kit.Kit, a *aside) {
	record, err := c.record()
	if err != nil {
		a.Report = []paragraph{{Text: err.Error()}}
		return
	}
	_, hasGear := c.shelf.find("gear-cards.pdf")
	a.Order = &order{record.NextOrder(k.Campaign, false).Players, k.HasDecks(), hasGear}
	whole := newView("", "")
	whole.list(slices.DeleteFunc(kit.Check(k.Campaign), func(p rules.Problem) bool { return p.Warning }))
	for _, p := range whole.Problems {
		c.locate(&p)
		a.Problems = append(a.Problems, p)
	}
	if a.Printed = !record.Empty(); !a.Printed || a.Problems != nil {
		return
	}
	base, err := k.LastPrinted(record)
	if err != nil {
		return
	}
	compared, _ := k.Compare(ctx, base) // the check has found any problem
	due := paragraph{Heading: "Changed since you last printed"}
	for _, reprint := range compared.Reprint {
		if what := english.Numbers("page", reprint.Pages); !reprint.NotInJob || record.Has(reprint.File) {
			if reprint.Cards != nil {
				what = english.Count(len(reprint.Cards), "card")
			} else if len(reprint.Pages) == 0 {
				what = english.Count(len(reprint.TakeOut), "card") + " to take out"
			}
			due.Items = append(due.Items, c.titleOf(reprint.File)+": "+what)
		}
	}
	if due.Items == nil {
		due = paragraph{Text: "What is on paper is up to date."}
	}
	a.Report = []paragraph{due}
}
