package boxes

import (
	"slices"
	"unicode/utf8"

	"overcrit/rules"
	"overcrit/rules/words"
)

// This file describes the boxes that the sheets of every system have.

// Person returns the boxes for the name, class, level and player. classes is nil where a class may be anything.
func Person(w *words.Words, classes []string) []Box {
	return []Box{
		{Name: "name", Kind: Text, Label: w.Say("sheet.person.name"), Tip: w.Say("sheet.person.name_tip"), Strong: true},
		{Name: "class", Kind: Text, Label: w.Say("sheet.person.class"), Tip: w.Say("sheet.person.class_tip"), Choices: classes},
		{Name: "level", Label: w.Say("sheet.person.level"), Tip: w.Say("sheet.person.level_tip"),
			Widest: "188", Remembers: true, Means: Meaning{Follows: true}},
		{Name: "player", Kind: Text, Label: w.Say("sheet.person.player"), Tip: w.Say("sheet.person.player_tip")},
	}
}

// Line returns a section of one row.
func Line(id string, columns []Column, row ...Box) *Section {
	return &Section{ID: id, Columns: columns, Rows: 1, Row: func(int) []Box { return slices.Clone(row) }}
}

// HitDice returns the section hit_dice, for the rolls and for fixed hit points. die is what is rolled, in words.
func HitDice(w *words.Words, die string) *Section {
	columns := []Column{{Caption: w.Say("sheet.health.hit_dice", "die", die)}, {Caption: w.Say("sheet.health.fixed"), Width: 43}}
	return Line("hit_dice", columns,
		Box{Name: "hit_dice", Kind: Text, Tip: w.Say("sheet.health.hit_dice_tip", "die", die), Widest: "8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8",
			Means: Meaning{Rolls: true}},
		Box{Name: "hit_points", Tip: w.Say("sheet.health.fixed_tip"), Widest: "88888"})
}

// Wounds returns the section wounds, which has hit points now and in full, and the web sheet's buttons for damage and healing.
// The script's actions damage and heal should be woundAction(-1) and woundAction(1).
func Wounds(w *words.Words) []*Section {
	wounds := Line("wounds", []Column{{Caption: w.Say("sheet.health.now")}, {Caption: w.Say("sheet.health.out_of")}},
		Box{Name: "current_hp", Tip: w.Say("sheet.health.now_tip"), Strong: true, Widest: "888-88", Remembers: true},
		Box{Name: "hp_full", Role: Result, Tip: w.Say("sheet.health.full_tip"), Strong: true, Widest: "8888"})
	buttons := Line("wound", []Column{{Caption: w.Say("sheet.health.amount")}, {}, {}},
		Box{Name: "wound", Tip: w.Say("sheet.health.amount_tip"), Strong: true},
		Box{Name: "damage", Kind: Button, Label: w.Say("sheet.health.damage"), Action: "damage", Strong: true},
		Box{Name: "heal", Kind: Button, Label: w.Say("sheet.health.heal"), Action: "heal"})
	wounds.Title, wounds.Play, buttons.Play, buttons.Extra = w.Say("sheet.health.title"), true, true, true
	return []*Section{wounds, buttons}
}

// NotesSection returns the section notes.
func NotesSection(w *words.Words) *Section {
	notes := Line("notes", []Column{{}}, Box{Name: "notes", Kind: Notes, Tip: w.Say("sheet.notes.tip")})
	notes.Title = w.Say("sheet.notes.title")
	return notes
}

// WorkedTile returns a tile for the box name, with its working in name_working. The two widest values are as in [Box].
func WorkedTile(w *words.Words, name string, tile Tile, widest, widestWorking string) Tile {
	tile.Figure = Box{Name: name, Role: Result, Strong: true, Tip: w.Say("sheet.tip.worked", "what", tile.Title), Widest: widest}
	tile.Working = Box{Name: name + "_working", Role: Result, Tip: w.Say("sheet.tip.working", "what", tile.Title), Widest: widestWorking}
	return tile
}

// WithRule returns the tile with a GM's formula for its own, and with a width to suit it and its working.
func (t Tile) WithRule(rule string) Tile {
	const least, most, lettersInShare = 0.9, 1.9, 70.0
	t.Formula, t.Share = rule, min(least+float64(utf8.RuneCountInString(rule))/lettersInShare, most)
	return t
}

// Score returns the box for an ability's score.
func Score(w *words.Words, name, ability string, allowed rules.Range) Box {
	tip := w.Say("sheet.abilities.score_tip", "ability", ability, "low", rules.Figure(allowed.Low), "high", rules.Figure(allowed.High))
	return Box{Name: name, Strong: true, Widest: "888", Tip: tip}
}

// Fixed returns a box of fixed words.
func Fixed(label string) Box { return Box{Kind: Label, Label: label} }

// Die writes a die with so many sides: d20.
func Die(w *words.Words, sides int) string { return w.Dice(rules.Dice{Count: 1, Sides: sides}) }
