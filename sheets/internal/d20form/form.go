// Package d20form is the d20 character sheet: its boxes, their values for a character, the
// character that those values make, and its sums for a viewer. The boxes are listed in docs/forms.md.
package d20form

import (
	"slices"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/rules/words"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/fieldform"
)

// System is this system's id.
const System = "d20"

// format starts at 2, so that the first release, which knew only d100 sheets, refuses these.
const format = 2

// A Form is the boxes of one campaign's sheets. It is safe for concurrent use.
type Form struct {
	// Script does the sums in a viewer.
	Script func() string

	campaign *rules.Campaign
	system   *d20.Outline
	words    *words.Words
	// deathCrit is the title of that table.
	deathCrit string
	// sizes are those of melee weapons, and then the missile weapons.
	sizes []d20.Size
	catalog
	lists lists
	own   *fieldform.Part
	// hasNotches and hasDeathCrits are false where the GM has dropped those rules.
	hasNotches, hasDeathCrits bool
}

// A catalog is the rules as a sheet shows them. The Key of an ability or a save is its box. Any other Key is a label.
type catalog struct{ Abilities, Saves, Classes, Armour, Sizes, Types []boxes.Listing }

type lists struct{ Classes, Armour, Sizes, Types *boxes.List }

func (c catalog) lists(w *words.Words) lists {
	armour := boxes.NewList(w, c.Armour, w.Choices("match.armour_suffixes")...)
	return lists{boxes.NewList(w, c.Classes), armour, boxes.NewList(w, c.Sizes), boxes.NewList(w, c.Types)}
}

// A record is what a d20 sheet knows that has no box.
type record struct {
	boxes.Record
	catalog
	// Idle has the values of the boxes that the sheet lacks because the GM has dropped their rule.
	Idle map[string]int `json:",omitempty"`
}

// New returns the form for a campaign that has the d20 rules.
func New(c *rules.Campaign) *Form {
	s := c.D20
	f := &Form{campaign: c, system: s, words: c.Words, deathCrit: c.Words.Say("cited.death_crit"), sizes: slices.Concat(s.Sizes, s.Missiles)}
	f.hasNotches, f.hasDeathCrits = !slices.Contains(s.Without, "notches"), !slices.Contains(s.Without, "death-crits")
	if i := slices.IndexFunc(c.Tables, func(t *rules.Table) bool { return t.ID == "death-crit" }); i >= 0 && !c.Tables[i].GMOnly {
		f.deathCrit = c.Tables[i].Name
	}
	taken, reserved := map[string]bool{}, append(boxes.StatBoxes(c, System), "armour", "shield", "pain", "bleed", "trained")
	for _, ability := range s.Abilities {
		name := boxes.ScoreName(ability.ID, reserved...)
		f.Abilities = append(f.Abilities, boxes.Listing{Key: boxes.Unique(taken, name), ID: ability.ID, Name: ability.Name})
	}
	for _, save := range s.Saves {
		f.Saves = append(f.Saves, boxes.Listing{Key: boxes.Unique(taken, "save_"+boxes.PartOfName(save.ID)), ID: save.ID, Name: save.Name})
	}
	f.own = fieldform.New(c, System)
	now := f.entries()
	f.Classes, f.Armour = boxes.Listings(now.classes), boxes.Listings(now.armour)
	f.Sizes, f.Types = boxes.Listings(now.sizes), boxes.Listings(now.types)
	f.lists, f.Script = f.catalog.lists(f.words), sync.OnceValue(f.script)
	return f
}

// entries are the ids and names of what the rules list, in their order.
type entries struct{ classes, armour, sizes, types []rules.Entry }

func (f *Form) entries() entries {
	return entries{
		boxes.Map(f.system.Classes, func(c d20.Class) rules.Entry { return c.Entry }),
		boxes.Map(f.system.Armour, func(a d20.Armour) rules.Entry { return a.Entry }),
		boxes.Map(f.sizes, func(s d20.Size) rules.Entry { return s.Entry }),
		boxes.Map(f.system.Tricks, func(t d20.Trick) rules.Entry { return t.Entry }),
	}
}

// abilityName returns what the campaign calls one of the abilities that the sums use.
func (f *Form) abilityName(id string) string {
	return f.Abilities[slices.IndexFunc(f.Abilities, func(l boxes.Listing) bool { return l.ID == id })].Name
}

// labelOf returns the label of the listing with an id, or "".
func labelOf(listings []boxes.Listing, id string) string {
	if i := slices.IndexFunc(listings, func(l boxes.Listing) bool { return l.ID == id }); i >= 0 {
		return listings[i].Key
	}
	return ""
}

// mostPoints is the most Pain, Bleed or Notches, the highest save and the largest bonus of a weapon, as in a character's file.
const mostPoints = 100

// The lengths of the tracks: rows of squares that show a count, and that a pencil can add to.
const woundTrack, weaponTrack, armourTrack = 10, 6, 7

func (f *Form) spareTrack() int { return min(f.system.MaxSpareNotches, armourTrack) }

func track(count, length int) string {
	return strings.Repeat("■", min(count, length)) + strings.Repeat("□", max(0, length-count))
}

// typeSeparators part the types of a weapon that has several. sums.js has the same.
const typeSeparators = ",+/&;"
