package kit

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/form"
)

const blankFile = "sheet-blank.pdf"

// HasSheets reports whether the campaign has the d100 rules and prints them.
func (k Kit) HasSheets() bool { return k.Campaign.D100 != nil && k.Campaign.Uses("d100") }

func (k Kit) sheets() (jobs []Job) {
	if !k.HasSheets() {
		return nil
	}
	for _, character := range k.Campaign.Characters {
		jobs = append(jobs, k.Sheet(character))
	}
	return append(jobs, k.BlankSheet())
}

// Sheet returns the job for a character's sheet.
func (k Kit) Sheet(c *rules.Character) Job {
	return Job{
		File:  sheetFile(c.Name),
		For:   OnePlayer,
		Set:   func() (*layout.Document, error) { return k.Press.Sheet(c) },
		Holds: func(saved []byte) bool { return k.holds(saved, c) },
	}
}

// BlankSheet returns the job for the empty sheet.
func (k Kit) BlankSheet() Job {
	return Job{File: blankFile, For: SparePlayer, Set: k.Press.BlankSheet, Holds: func(saved []byte) bool { return k.holds(saved) }}
}

// CreatureSheet returns the job for a creature's sheet.
func (k Kit) CreatureSheet(c *rules.Creature) Job {
	return Job{
		File:  sheetFile(c.ID),
		Set:   func() (*layout.Document, error) { return k.Press.CreatureSheet(c) },
		Holds: func(saved []byte) bool { return k.holds(saved) || unusedCreature(saved, c.Notes) },
	}
}

func sheetFile(name string) string {
	if file := FileName("sheet", name); file != blankFile {
		return file
	}
	return FileName("sheet", name+" character")
}

// holds reports whether a saved sheet has had nothing typed in it, or imports to one of the party or of others.
func (k Kit) holds(saved []byte, others ...*rules.Character) bool {
	system := k.Campaign.D100
	fields, err := pdf.ReadFields(saved)
	if err != nil {
		return false
	}
	reading, err := form.New(system).Read(fields)
	if err != nil {
		return false
	}
	reading.Character.Name = NameOf(reading.Character)
	typed := system.EncodeCharacter(reading.Character)
	return reading.Untouched || slices.ContainsFunc(slices.Concat(others, k.Campaign.Characters), func(c *rules.Character) bool {
		return c.Name == reading.Character.Name && bytes.Equal(system.EncodeCharacter(c), typed)
	})
}

// NameOf returns the name under which a character from a sheet is imported, even if the sheet gave none.
func NameOf(c *rules.Character) string { return cmp.Or(c.Name, c.Player, "Unnamed") }

// unusedCreature reports whether a saved sheet is a creature's, with nothing typed in it.
func unusedCreature(saved []byte, notes string) bool {
	fields, err := pdf.ReadFields(saved)
	if _, isCreature := fields["creature_1"]; err != nil || !isCreature {
		return false
	}
	for name, value := range fields {
		if strings.HasPrefix(name, "creature_") && value != "" {
			return false
		}
	}
	return fields["notes"] == notes
}
