package kit

import (
	"cmp"

	"overcrit/layout"
	"overcrit/rules"
)

// rosters returns the GM's roster for each system that has anyone to put on it.
func (k *Kit) rosters() (docs []Document) {
	for _, system := range k.systems() {
		if party := partyOf(k.Campaign, system); len(party) > 0 {
			docs = append(docs, Document{
				File: systemFile("party", system), Title: k.Campaign.SystemName(system) + " party roster",
				GMOnly: true, recipient: gameMaster,
				layOut: func() (*layout.Document, error) { return k.press.Roster(party) },
			})
		}
	}
	return docs
}

func (k *Kit) encounters() (docs []Document) {
	for _, e := range rules.Encounters(k.Campaign) {
		if k.Campaign.Uses(e.System) {
			docs = append(docs, k.Encounter(e))
		}
	}
	return docs
}

// Encounter returns the page to run a fight from, against those of the party who are of its system.
func (k *Kit) Encounter(e rules.Encounter) Document {
	id, entry := e.ID, "encounters."+e.ID
	if id == "" {
		entry = ""
		for _, band := range e.Bands {
			id += " " + band.Foe.Entry().ID
		}
	}
	return Document{
		File: fileName("encounter", id), Title: cmp.Or(e.Name, "Encounter"), Entry: entry, GMOnly: true, recipient: gameMaster,
		layOut: func() (*layout.Document, error) { return k.press.Encounter(e, rules.Party(k.Campaign)) },
	}
}
