package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// The most foes in one encounter, and the most kinds of them.
const maxFoes, maxKinds = 200, 20

// An Encounter is the foes of one fight, all of one System. It is always the GM's.
// Its Name is its title; one made by ParseEncounter has no ID or Name.
type Encounter struct {
	names.Entry
	System string
	Bands  []Band
	Notes  prose.Text
	At     diag.Place
}

// A Band is some foes of one kind.
type Band struct {
	Foe   Foe
	Count int
}

// Encounters returns the campaign's [encounters].
func Encounters(c *Campaign) []Encounter { return c.encounters }

type namedFoe struct {
	names.Entry
	foe Foe
}

func (c *Campaign) foesOf(system string) names.Index[namedFoe] {
	var all []namedFoe
	for _, foe := range Foes(c) {
		if foe.System() == system {
			all = append(all, namedFoe{foe.Entry(), foe})
		}
	}
	return names.IndexOf(all)
}

// systemFor returns the stated system, or else whichever of those that the campaign uses knows most of the foes.
func (c *Campaign) systemFor(stated string, typed []string) (string, error) {
	chosen, err := ChooseSystem(c, stated)
	if err != nil || stated != "" {
		return chosen, err
	}
	known := func(system string) (count int) {
		index := c.foesOf(system)
		for _, name := range typed {
			if _, ok := index.Find(name); ok {
				count += 2
			} else if names.Closest(name, index.IDs()) != "" {
				count++
			}
		}
		return count
	}
	for _, game := range Games(c) {
		if id := game.Entry().ID; c.Uses(id) && known(id) > known(chosen) {
			chosen = id
		}
	}
	return chosen, nil
}

// addFoes adds count of the creature that typed names, or says why it cannot.
func (c *Campaign) addFoes(e *Encounter, typed string, count int) (message, hint string) {
	index := c.foesOf(e.System)
	found, ok := index.Find(typed)
	if !ok {
		hint = names.Suggest(typed, index.IDs())
		for _, other := range c.gameIDs() {
			if _, there := c.foesOf(other).Find(typed); there {
				hint = fmt.Sprintf("only the %s rules have it, and a fight is in one system; %s", other, hint)
			}
		}
		return fmt.Sprintf("unknown %s creature %q", e.System, typed), hint
	}
	i := slices.IndexFunc(e.Bands, func(band Band) bool { return band.Foe == found.foe })
	if i < 0 {
		i, e.Bands = len(e.Bands), append(e.Bands, Band{Foe: found.foe})
	}
	e.Bands[i].Count += count
	total := 0
	for _, band := range e.Bands {
		total += band.Count
	}
	if total > maxFoes || len(e.Bands) > maxKinds {
		return fmt.Sprintf("an encounter may have at most %d foes, of %d kinds", maxFoes, maxKinds), "split it into waves"
	}
	return "", ""
}

func (c *Campaign) readEncounters(collection tree.Value, citer *prose.Citer) {
	c.encounters = tree.Each(collection, table.MaxRows, func(t *tree.Table) Encounter {
		e := Encounter{Entry: t.Entry("title"), Notes: citer.Read(t.Get("notes")), At: t.At()}
		listed, stated := t.Need("foes"), t.Get("system")
		entries := listed.Entries(maxKinds)
		var typed []string
		for _, entry := range entries {
			typed = append(typed, entry.Key())
		}
		if listed.IsTable() && listed.Empty() {
			listed.Fail(fmt.Sprintf("the encounter %q has no foes", e.ID), "write foes = { goblin = 6 }")
		}
		var err error
		if e.System, err = c.systemFor(stated.Text(), typed); err != nil {
			stated.Fail(err.Error(), "an encounter needs the rules of its system: "+strings.Join(c.gameIDs(), " or "))
			return e
		}
		for _, entry := range entries {
			if message, hint := c.addFoes(&e, entry.Key(), entry.Count(1, maxFoes)); message != "" {
				entry.Fail(message, hint)
			}
		}
		return e
	})
}

// ParseEncounter is rules.ParseEncounter, which describes it.
func ParseEncounter(c *Campaign, typed []string, system string) (e Encounter, err error) {
	if len(typed) == 0 {
		return e, errors.New("an encounter needs foes, such as goblin=6")
	}
	stored := names.IndexOf(c.encounters)
	if found, ok := stored.Find(typed[0]); ok && len(typed) == 1 {
		if system != "" && names.Fold(system) != found.System {
			return e, fmt.Errorf("the encounter %q is for %s: to change that, give it system = %q in its file", found.ID, found.System, system)
		}
		return found, nil
	}
	kinds, counts := make([]string, len(typed)), make([]int, len(typed))
	for i, word := range typed {
		kind, count, counted := strings.Cut(word, "=")
		if kinds[i], counts[i] = strings.TrimSpace(kind), 1; counted {
			counts[i], _ = strconv.Atoi(strings.TrimSpace(count))
		}
		if _, err := strconv.Atoi(kinds[i]); err == nil || counts[i] < 1 || counts[i] > maxFoes {
			return e, fmt.Errorf("%q is not a creature with a count from 1 to %d: write it like goblin=6", word, maxFoes)
		}
	}
	if e.System, err = c.systemFor(system, kinds); err != nil {
		return e, err
	}
	for i, kind := range kinds {
		if message, hint := c.addFoes(&e, kind, counts[i]); message != "" {
			if meant := names.Closest(kind, stored.IDs()); meant != "" && len(typed) == 1 {
				hint = fmt.Sprintf("did you mean the encounter %q?", meant)
			}
			return Encounter{}, errors.New(message + ": " + hint)
		}
	}
	return e, nil
}
