package rules

import "overcrit/rules/internal/campaign"

// An Encounter is the foes of one fight, all of one System. It is always the GM's.
// Its Name is its title; one made by ParseEncounter has no ID or Name.
type Encounter struct {
	Entry
	System string
	Bands  []Band
	Notes  Text
	At     Place
}

// A Band is some foes of one kind.
type Band struct {
	Foe   Foe
	Count int
}

// Encounters returns a campaign's [encounters], even those of a system that it does not use.
func Encounters(c *Campaign) []Encounter {
	var all []Encounter
	for _, e := range campaign.Encounters(c) {
		all = append(all, publicEncounter(e))
	}
	return all
}

// ParseEncounter returns the campaign's encounter with an id or title, or else makes one from words such as "goblin=6" and "troll".
// With no system, it takes the one that has all the creatures, and ChooseSystem settles a tie.
func ParseEncounter(c *Campaign, typed []string, system string) (Encounter, error) {
	e, err := campaign.ParseEncounter(c, typed, system)
	return publicEncounter(e), err
}

func publicEncounter(e campaign.Encounter) Encounter {
	public := Encounter{Entry: e.Entry, System: e.System, Notes: e.Notes, At: e.At}
	for _, band := range e.Bands {
		public.Bands = append(public.Bands, Band{Foe(band.Foe), band.Count})
	}
	return public
}
