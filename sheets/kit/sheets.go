package kit

import (
	"overcrit/layout"
	"overcrit/rules"
)

const blankFile = "sheet-blank.pdf"

func (k *Kit) hasSheets() bool { return k.Campaign.D100 != nil && k.Campaign.Uses("d100") }

func (k *Kit) sheets() (docs []Document) {
	if !k.hasSheets() {
		return nil
	}
	for _, character := range k.Campaign.Characters {
		docs = append(docs, k.sheet(character))
	}
	return append(docs, k.blankSheet())
}

// Sheets returns a sheet for each of who, which are characters' files or names, or creatures; and if blank, an empty one.
func (k *Kit) Sheets(who []string, blank bool) ([]Document, error) {
	var docs []Document
	var errs []error
	for _, typed := range who {
		switch character, creature, err := k.Campaign.Who(typed); {
		case err != nil:
			errs = append(errs, err)
		case character != nil:
			docs = append(docs, k.sheet(character))
		default:
			docs = append(docs, k.creatureSheet(creature))
		}
	}
	if blank {
		docs = append(docs, k.blankSheet())
	}
	return distinct(docs), rules.Join(errs...)
}

func (k *Kit) sheet(c *rules.Character) Document {
	return Document{
		File: sheetFile(c.Name), reader: onePlayer,
		layOut:        func() (*layout.Document, error) { return k.press.Sheet(c) },
		safeToReplace: func(saved []byte) bool { return k.addsNothing(saved, c) },
	}
}

func (k *Kit) blankSheet() Document {
	return Document{File: blankFile, reader: sparePlayer, layOut: k.press.BlankSheet, safeToReplace: func(saved []byte) bool { return k.addsNothing(saved) }}
}

func (k *Kit) creatureSheet(c *rules.Creature) Document {
	return Document{
		File:          sheetFile(c.ID),
		layOut:        func() (*layout.Document, error) { return k.press.CreatureSheet(c) },
		safeToReplace: func(saved []byte) bool { return k.addsNothing(saved) || unusedCreature(saved, c.Notes) },
	}
}

func sheetFile(name string) string {
	if file := fileName("sheet", name); file != blankFile {
		return file
	}
	return fileName("sheet", name+" character")
}

// roster returns the GM's roster, if there is anyone to put on it.
func (k *Kit) roster() []Document {
	c := k.Campaign
	if !k.hasSheets() || len(c.Characters) == 0 {
		return nil
	}
	return []Document{{File: "party.pdf", layOut: func() (*layout.Document, error) { return k.press.Roster(c.Characters) }}}
}
