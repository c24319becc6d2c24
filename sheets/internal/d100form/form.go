// Package d100form is the d100 character sheet: its boxes, their values for a character, the
// character that those values make, and its sums for a viewer. The boxes are listed in docs/forms.md.
package d100form

import (
	"slices"
	"sync"

	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/fieldform"
)

// System is this system's id.
const System = "d100"

// A Form is the boxes of one campaign's sheets. It is safe for concurrent use.
type Form struct {
	// Script does the sums in a viewer.
	Script func() string

	// campaign has only the system and its words, which are all that the promised form.New is given.
	campaign *rules.Campaign
	system   *rules.D100
	words    *words.Words
	Catalog
	lists lists
	own   *fieldform.Part
	// HasStance and HasStun are false where the GM has dropped those rules.
	HasStance, HasStun bool
}

// A Catalog is the rules as a sheet shows them. The Key of an ability is its box, and that
// of a location ends the names of its boxes, as in armour_torso. Any other Key is a label.
type Catalog struct {
	Abilities, Locations, Armour, Weapons []boxes.Listing
	// Items is nil on the first sheets.
	Items []boxes.Listing
}

type lists struct{ Armour, Weapons, Gear *boxes.List }

func (c Catalog) lists(w *words.Words) lists {
	armour := boxes.NewList(w, c.Armour, w.Choices("match.armour_suffixes")...)
	return lists{armour, boxes.NewList(w, c.Weapons), boxes.NewList(w, c.Items)}
}

// A record is what a d100 sheet knows that has no box.
type record struct {
	boxes.Record
	Catalog
	firstRecord
	// Idle has the values of the boxes that the sheet lacks because the GM has dropped their rule.
	Idle map[string]int `json:",omitempty"`
}

const format = 1

// New returns the form for a rule set.
func New(s *rules.D100) *Form {
	f := &Form{campaign: &rules.Campaign{D100: s, Words: s.Words()}, system: s, words: s.Words()}
	f.HasStance, f.HasStun = !slices.Contains(s.Without, "stance"), !slices.Contains(s.Without, "stun")
	taken, reserved := map[string]bool{}, append(boxes.StatBoxes(f.campaign, System), "attack", "offence", "defence", "stunned")
	for _, ability := range s.Abilities {
		name := boxes.ScoreName(ability.ID, reserved...)
		f.Abilities = append(f.Abilities,
			boxes.Listing{Key: boxes.Unique(taken, name), ID: ability.ID, Name: ability.Name, Role: roleOf(s, ability)})
	}
	clear(taken)
	for _, location := range s.Locations {
		key := boxes.Unique(taken, boxes.PartOfName(location.ID))
		f.Locations = append(f.Locations, boxes.Listing{Key: key, ID: location.ID, Name: location.Name})
	}
	f.own = fieldform.New(f.campaign, System)
	all := entriesOf(s)
	f.Armour, f.Weapons, f.Items = boxes.Listings(all.armour), boxes.Listings(all.weapons), boxes.Listings(all.gear)
	f.lists, f.Script = f.Catalog.lists(f.words), sync.OnceValue(f.script)
	return f
}

// entries are the ids and names of what the rules list, in their order.
type entries struct{ abilities, locations, armour, weapons, gear []rules.Entry }

func entriesOf(s *rules.D100) entries {
	return entries{
		boxes.Map(s.Abilities, func(a rules.Ability) rules.Entry { return a.Entry }),
		boxes.Map(s.Locations, func(l rules.Location) rules.Entry { return l.Entry }),
		boxes.Map(s.Armour, func(a rules.Armour) rules.Entry { return a.Entry }),
		boxes.Map(s.Weapons, func(w rules.Weapon) rules.Entry { return w.Entry }),
		boxes.Map(s.Gear, func(i rules.Item) rules.Entry { return i.Entry }),
	}
}

func roleOf(s *rules.D100, ability rules.Ability) string {
	switch ability {
	case s.Strength:
		return "strength"
	case s.Dexterity:
		return "dexterity"
	case s.Constitution:
		return "constitution"
	}
	return ""
}

// The rows of armour, weapons and gear, and each thing's figures in their order. sums.js has the same three rows.

func (l lists) armourRow(location string, listed func(int) []int64) boxes.ThingRow {
	limits := rules.CharacterLimits()
	return boxes.ThingRow{Name: "armour_" + location, List: l.Armour, Listed: listed, Figures: []boxes.Figure{
		{Box: "ac_" + location, Low: limits.BestAC, High: limits.WorstAC, Needed: true},
		{Box: "weight_" + location, Weight: true, Needed: true},
	}}
}

func pieceFigures(p rules.Piece) []int64 { return []int64{int64(p.AC), int64(p.Weight)} }

func (l lists) weaponRow(row string, listed func(int) []int64) boxes.ThingRow {
	most := rules.CharacterLimits().Modifier
	return boxes.ThingRow{Name: row, Count: row + "_count", List: l.Weapons, Listed: listed, Figures: []boxes.Figure{
		{Box: row + "_hands", Low: 1, High: 2, Usual: 1}, {Box: row + "_weight", Weight: true, Needed: true},
		{Box: row + "_to_hit", Signed: true, Low: -most, High: most}, {Box: row + "_modifier", Signed: true, Low: -most, High: most},
	}}
}

func weaponFigures(w rules.Weapon) []int64 {
	hands := int64(1)
	if w.TwoHanded {
		hands = 2
	}
	return []int64{hands, int64(w.Weight), int64(w.ToHit), int64(w.Damage)}
}

func (l lists) gearRow(row string, listed func(int) []int64) boxes.ThingRow {
	return boxes.ThingRow{
		Name: row, Count: row + "_count", List: l.Gear, Listed: listed, Outlives: true,
		Figures: []boxes.Figure{{Box: row + "_weight", Weight: true, Needed: true}},
	}
}

func itemFigures(i rules.Item) []int64 { return []int64{int64(i.Weight)} }
