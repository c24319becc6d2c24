package kit

import (
	"overcrit/layout"
	"overcrit/rules"
)

// rosters returns the GM's roster for each system that has anyone to put on it.
func (k *Kit) rosters() (docs []Document) {
	for _, system := range k.systems() {
		if party := partyOf(k.Campaign, system); len(party) > 0 {
			docs = append(docs, gmPage(systemFile("party", system), func() (*layout.Document, error) { return k.press.PartyRoster(party) }))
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
	id := e.ID
	if id == "" {
		for _, band := range e.Bands {
			id += " " + band.Foe.Entry().ID
		}
	}
	return gmPage(fileName("encounter", id), func() (*layout.Document, error) { return k.press.Encounter(e, rules.Party(k.Campaign)) })
}

func gmPage(file string, layOut func() (*layout.Document, error)) Document {
	return Document{File: file, GMOnly: true, reader: gameMaster, layOut: layOut}
}
