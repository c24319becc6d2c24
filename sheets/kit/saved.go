package kit

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/form"
)

// This file decides what becomes of a file that someone has saved where a document is to go.

// mayReplace reports whether data may go over old, which is not as overcrit made it.
// A file that was chosen by name is never turned into another kind.
func (k *Kit) mayReplace(old, data []byte, doc Document, to Target) (bool, error) {
	otherKind := func(what string) error {
		return rules.Problems{{File: to.File, Message: "this is " + what + ", so it was not replaced", Hint: "give --out another name"}}
	}
	if to.File != "" && isPDF(old) != isPDF(data) {
		return false, otherKind("another kind of file")
	}
	if doc.safeToReplace == nil {
		if _, err := pdf.ReadForm(old); err != nil && !errors.Is(err, pdf.ErrMerged) {
			return true, nil
		} else if to.File != "" {
			return false, otherKind("a sheet that someone has filled in")
		}
	}
	return to.Force || k.wasImported(old) || doc.safeToReplace != nil && doc.safeToReplace(old), nil
}

// isPDF allows for the bytes that some programs put before the header.
func isPDF(data []byte) bool { return bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) }

// OwnFolder is where overcrit keeps its notes and its history, in a campaign's folder.
const OwnFolder = ".overcrit"

// importMark returns the path of the note that a sheet with exactly these bytes has been imported.
func (k *Kit) importMark(sheet []byte) string {
	return filepath.Join(k.Campaign.Files.Dir, OwnFolder, "imported", fmt.Sprintf("%.12x", sha256.Sum256(sheet)))
}

// wasImported lets a sheet be replaced once the GM has seen all that is on it, whatever has become of the character since.
func (k *Kit) wasImported(sheet []byte) bool {
	return existing(k.Campaign.FS(), k.importMark(sheet)) != nil
}

// addsNothing reports whether a saved sheet has had nothing typed in it, or says just what one of the party or of others does.
func (k *Kit) addsNothing(saved []byte, others ...*rules.Character) bool {
	system := k.Campaign.D100
	sheet, err := pdf.ReadForm(saved)
	if err != nil || len(sheet.Notes) > 0 {
		return false
	}
	reading, err := form.New(system).Read(sheet.Fields)
	if err != nil {
		return false
	}
	reading.Character.Name = nameOf(reading.Character)
	typed := system.EncodeCharacter(reading.Character)
	return reading.Untouched || len(reading.Disagreements) == 0 && slices.ContainsFunc(slices.Concat(others, k.Campaign.Characters), func(c *rules.Character) bool {
		return c.Name == reading.Character.Name && bytes.Equal(system.EncodeCharacter(c), typed)
	})
}

// unusedCreature reports whether a saved sheet is a creature's, with nothing typed in it.
func unusedCreature(saved []byte, notes string) bool {
	sheet, err := pdf.ReadForm(saved)
	fields := sheet.Fields
	if _, isCreature := fields["creature_1"]; err != nil || !isCreature || len(sheet.Notes) > 0 {
		return false
	}
	for name, value := range fields {
		if strings.HasPrefix(name, "creature_") && value != "" {
			return false
		}
	}
	return fields["notes"] == notes
}
