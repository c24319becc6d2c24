package pregen

// A role is a way of fighting, with the people who might take it up. Its ids are only wishes:
// those that a campaign lacks are passed over.
type role struct {
	// id finds the role's classes and hooks among the words.
	id string
	// abilities go from best to worst.
	abilities     []string
	weapons, gear []string
	// hardy roles get better hit dice, and value damage over accuracy.
	hardy bool
	// burden is the most CP that the role will put up with.
	burden int
	// armoured is how far up the campaign's armour it will go, and caution how much of its pool is defence, in per cent.
	armoured, caution int
}

const (
	strength, dexterity, constitution = "strength", "dexterity", "constitution"
	intelligence, wisdom, charisma    = "intelligence", "wisdom", "charisma"
	arrows, bolts                     = "arrows", "bolts"
)

var sidearms = []string{"dagger", "hand-axe", "short-sword"}

// needs returns the gear without which a weapon is no use.
func needs(weapon string) []string {
	switch weapon {
	case "short-bow", "longbow":
		return []string{arrows}
	case "crossbow":
		return []string{bolts}
	}
	return nil
}

// places are the four that a party needs filled: in front, on the flank, at range and in support.
var places = [][]role{{guardian, breaker}, {duellist, sneak}, {hunter, marksman}, {healer, scholar}}

var guardian = role{
	id:        "guardian",
	abilities: []string{strength, constitution, charisma, wisdom, dexterity, intelligence},
	weapons:   []string{"longsword", "battle-axe", "war-hammer", "flail"}, gear: []string{"cloak", "rations", "torch", "tinderbox"},
	hardy: true, burden: 15, armoured: 100, caution: 100,
}

var breaker = role{
	id:        "breaker",
	abilities: []string{strength, constitution, dexterity, charisma, wisdom, intelligence},
	weapons:   []string{"great-axe", "maul", "heavy-two-handed-sword", "halberd"}, gear: []string{"rations", "sack", "crowbar", "torch"},
	hardy: true, burden: 8, armoured: 60,
}

var duellist = role{
	id:        "duellist",
	abilities: []string{dexterity, constitution, charisma, strength, intelligence, wisdom},
	weapons:   []string{"rapier", "short-sword"}, gear: []string{"cloak", "mirror", "coins", "bandages"},
	burden: 2, armoured: 35, caution: 30,
}

var sneak = role{
	id:        "sneak",
	abilities: []string{dexterity, intelligence, constitution, charisma, strength, wisdom},
	weapons:   []string{"short-sword", "dagger"}, gear: []string{"lockpicks", "sack", "rope", "candles"},
	armoured: 25, caution: 70,
}

var hunter = role{
	id:        "hunter",
	abilities: []string{dexterity, wisdom, strength, constitution, intelligence, charisma},
	weapons:   []string{"longbow", "short-bow"}, gear: []string{"tinderbox", "rations", "blanket"},
	burden: 2, armoured: 35, caution: 25,
}

var marksman = role{
	id:        "marksman",
	abilities: []string{dexterity, strength, constitution, intelligence, wisdom, charisma},
	weapons:   []string{"crossbow"}, gear: []string{"caltrops", "rations", "lantern", "oil"},
	burden: 6, armoured: 50, caution: 40,
}

var healer = role{
	id:        "healer",
	abilities: []string{wisdom, constitution, strength, charisma, dexterity, intelligence},
	weapons:   []string{"mace", "spear"}, gear: []string{"bandages", "candles", "waterskin", "book"},
	burden: 8, armoured: 60, caution: 100,
}

var scholar = role{
	id:        "scholar",
	abilities: []string{intelligence, dexterity, wisdom, constitution, strength, charisma},
	weapons:   []string{"quarterstaff"}, gear: []string{"book", "lantern", "oil", "mirror"},
	armoured: 10, caution: 100,
}
