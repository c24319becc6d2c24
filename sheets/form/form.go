// Package form turns a d100 character into the values of a sheet's fields, and those values back into a character.
// It also has the script that does a sheet's sums in a viewer. The fields are listed in docs/forms.md.
package form

import (
	"slices"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/d100form"
)

// A Form is the fields of one campaign's sheets. It is safe for concurrent use.
type Form struct {
	// Abilities names the field of each score, and Locations is what ends the names of
	// each location's fields, as in armour_torso. Both are in the order of the rules.
	Abilities, Locations []string
	// Armour and Weapons are choices to offer for those fields: a space for nothing, each thing in the rules, and last a one-off.
	Armour, Weapons []string
	// Script defines recalculate(document, event), which one field should call as its calculation,
	// spaceRolls(event), with which the hit dice may validate, and markEdited(document), for a sheet that has no sums.
	Script string

	form *d100form.Form
}

// spaceRolls is for a form that does not tell the script what is typed, so that pdf.js would take "7,10" for a number.
const spaceRolls = `function spaceRolls(event) { event.value = String(event.value).replace(/(\d)[,.](?=\d)/g, "$1, "); }` + "\n"

// New returns the form for a rule set.
func New(s *rules.D100) *Form {
	f := d100form.New(s)
	return &Form{
		Abilities: keys(f.Abilities), Locations: keys(f.Locations),
		Armour:  slices.Concat([]string{" "}, keys(f.Armour), []string{"Own armour"}),
		Weapons: slices.Concat([]string{" "}, keys(f.Weapons), []string{"Own weapon"}),
		Script:  f.Script() + spaceRolls, form: f,
	}
}

func keys(listings []boxes.Listing) (keys []string) {
	for _, listing := range listings {
		keys = append(keys, listing.Key)
	}
	return keys
}

// Fill returns the value of each field for a character, or for a blank sheet if c is nil. A field that is
// left out is empty, but all of split_1_offence and so on are there. The notes are whole, in the field notes.
func (f *Form) Fill(c *rules.Character) map[string]string { return f.form.Fill(c) }

// A Reading is a sheet that has come back.
type Reading struct {
	// Character is made from the sheet's inputs alone. Its name, scores or hit dice may be missing.
	Character *rules.Character
	// Untouched is set if every box still holds what the sheet was made with.
	Untouched     bool
	Disagreements []Disagreement
	// Notes say, for the GM, what was typed but is not counted, and why.
	Notes []string
}

// A Disagreement is a worked-out box whose figure is not the one that the rules give.
type Disagreement struct {
	Field string `json:"field"`
	Sheet string `json:"sheet"`
	Rules string `json:"rules"`
}

// Read makes a character from the values of a sheet's fields. The sheet may have been made under other rules.
// What cannot be read, or matches nothing in these rules, is kept in the character's Unmatched.
func (f *Form) Read(fields map[string]string) (Reading, error) {
	read, err := f.form.Read(fields)
	reading := Reading{Character: read.Character.D100, Untouched: read.Untouched, Notes: read.Notes}
	for _, d := range read.Disagreements {
		reading.Disagreements = append(reading.Disagreements, Disagreement(d))
	}
	return reading, err
}
