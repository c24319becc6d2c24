package kit

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/press"
)

// systems returns those whose characters the campaign prints.
func (k *Kit) systems() []string {
	return slices.DeleteFunc(rules.Systems(k.Campaign), func(system string) bool { return !k.Campaign.Uses(system) })
}

// playing returns those of the party whose system the campaign prints.
func playing(c *rules.Campaign) []rules.Member {
	return slices.DeleteFunc(rules.Party(c), func(m rules.Member) bool { return !c.Uses(m.System()) })
}

func partyOf(c *rules.Campaign, system string) []rules.Member {
	return press.OfSystem(rules.Party(c), system)
}

func (k *Kit) sheets() (docs []Document) {
	party := rules.Party(k.Campaign)
	all := make([]Document, len(party))
	for i, member := range party {
		all[i] = k.sheet(member)
	}
	// Namesakes are numbered first, so that nobody's file depends on which systems are printed.
	for i, doc := range distinct(all) {
		if k.Campaign.Uses(party[i].System()) {
			docs = append(docs, doc)
		}
	}
	usual, _ := rules.ChooseSystem(k.Campaign, "")
	for _, system := range k.systems() {
		blank := k.blankSheet(system)
		// A player with no character gets the blank of the game that the others play.
		if len(partyOf(k.Campaign, system)) > 0 || system == usual && len(playing(k.Campaign)) == 0 {
			blank.recipient = sparePlayer
		}
		docs = append(docs, blank)
	}
	return docs
}

// Sheets returns a sheet for each of who, which are characters' files or names, or creatures; and if blank, an empty one.
// The system, if not "", is where they are looked for.
func (k *Kit) Sheets(who []string, blank bool, system string) ([]Document, error) {
	var docs []Document
	var errs []error
	for _, typed := range who {
		switch member, foe, err := rules.Who(k.Campaign, typed, system); {
		case err != nil:
			errs = append(errs, err)
		case member != rules.Member{}:
			docs = append(docs, k.besideParty(k.sheet(member), member.File()))
		default:
			doc, err := k.creatureSheet(foe)
			docs, errs = append(docs, k.besideParty(doc, "")), append(errs, err)
		}
	}
	if blank {
		chosen, err := rules.ChooseSystem(k.Campaign, system)
		docs, errs = append(docs, k.blankSheet(chosen)), append(errs, err)
	}
	return distinct(docs), rules.Join(errs...)
}

// besideParty gives a sheet the name that it has in the whole kit, or else one that nobody in the party has.
// source is the character's file, if any. The party's are read here, because a command may not have loaded them.
func (k *Kit) besideParty(doc Document, source string) Document {
	c := k.Campaign
	if c.Files.Dir == "" {
		return doc
	}
	folder, own := filepath.Join(c.Files.Dir, "characters"), existing(c.FS(), source)
	entries, _ := fs.ReadDir(c.FS(), filepath.ToSlash(folder)) // with no folder there is no party
	var party []Document
	at := -1
	for _, entry := range entries {
		if !rules.IsSource(entry.Name()) {
			continue
		}
		data := existing(c.FS(), filepath.Join(folder, entry.Name()))
		if source != "" && bytes.Equal(data, own) && (at < 0 || entry.Name() == filepath.Base(source)) {
			at = len(party)
		}
		party = append(party, Document{File: sheetFile(rules.CharacterName(data))})
	}
	if at < 0 {
		at, party = len(party), append(party, doc)
	}
	doc.File = distinct(party)[at].File
	return doc
}

func (k *Kit) sheet(m rules.Member) Document {
	return Document{
		File: sheetFile(m.Name()), Title: m.Name(), Character: m.File(), recipient: onePlayer,
		layOut:        func() (*layout.Document, error) { return k.press.Sheet(m.System(), m, k.stamp(m)) },
		webSheet:      func() ([]byte, error) { return k.press.WebSheet(m.System(), m, k.stamp(m)) },
		safeToReplace: func(saved []byte) bool { return k.addsNothing(saved, m) },
	}
}

func (k *Kit) blankSheet(system string) Document {
	return Document{
		File: systemFile("sheet-blank", system), Title: "Blank " + k.Campaign.SystemName(system) + " sheet",
		layOut:        func() (*layout.Document, error) { return k.press.Sheet(system, rules.Member{}, boxes.Stamp{}) },
		webSheet:      func() ([]byte, error) { return k.press.WebSheet(system, rules.Member{}, boxes.Stamp{}) },
		safeToReplace: func(saved []byte) bool { return k.addsNothing(saved) },
	}
}

// creatureSheet has room for a band of them. In most games, that is what an encounter's page is.
func (k *Kit) creatureSheet(foe rules.Foe) (Document, error) {
	sheet, err := k.press.CreatureSheet(foe)
	if sheet == nil {
		const band = 6
		doc := k.Encounter(rules.Encounter{Entry: foe.Entry(), System: foe.System(), Bands: []rules.Band{{Foe: foe, Count: band}}})
		doc.File, doc.Entry = sheetFile(foe.Entry().ID+" "+foe.System()), ""
		return doc, err
	}
	return Document{
		File: sheetFile(foe.Entry().ID), Title: foe.Entry().Name, GMOnly: sheet.GMOnly, layOut: sheet.LayOut,
		safeToReplace: func(saved []byte) bool { return k.addsNothing(saved) || unusedCreature(saved, sheet.Notes) },
	}, nil
}

// WebSheets returns the web sheet of each character's sheet and blank sheet among docs, named like it but for ending in .html.
func WebSheets(docs []Document) (sheets []Document) {
	for _, doc := range docs {
		if doc.webSheet != nil && !doc.asWebSheet {
			doc.File, doc.asWebSheet, doc.safeToReplace = strings.TrimSuffix(doc.File, ".pdf")+".html", true, nil
			sheets = append(sheets, doc)
		}
	}
	return sheets
}

func (k *Kit) stamp(m rules.Member) boxes.Stamp { return (*k.imports)().stamp(m) }
