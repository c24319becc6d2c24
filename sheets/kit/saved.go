package kit

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"overcrit/layout/pdf"
	"overcrit/rules"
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

// addsNothing reports whether a saved sheet has had nothing typed in it, or says just what one of the party or of others does.
func (k *Kit) addsNothing(saved []byte, others ...rules.Member) bool {
	sheet, err := k.readReturned(rules.File{Data: saved})
	if err != nil || len(sheet.notes) > 0 {
		return false
	}
	k.identify(sheet, "", "")
	typed := sheet.member.Encode(k.Campaign)
	return sheet.untouched || len(sheet.disagreements) == 0 && slices.ContainsFunc(append(rules.Party(k.Campaign), others...), func(m rules.Member) bool {
		return m.Name() == sheet.member.Name() && bytes.Equal(m.Encode(k.Campaign), typed)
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
