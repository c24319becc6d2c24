package pregen

// A role is a way of fighting, with the people who might take it up. Its ids are only wishes:
// those that a campaign lacks are passed over.
type role struct {
	classes []string
	// abilities go from best to worst.
	abilities     []string
	weapons, gear []string
	// hardy roles get better hit dice, and value damage over accuracy.
	hardy bool
	// burden is the most CP that the role will put up with.
	burden int
	// armoured is how far up the campaign's armour it will go, and caution how much of its pool is defence, in per cent.
	armoured, caution int
	hooks             []string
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
	classes:   []string{"Knight", "Bodyguard", "Gate warden"},
	abilities: []string{strength, constitution, charisma, wisdom, dexterity, intelligence},
	weapons:   []string{"longsword", "battle-axe", "war-hammer", "flail"}, gear: []string{"cloak", "rations", "torch", "tinderbox"},
	hardy: true, burden: 15, armoured: 100, caution: 100,
	hooks: []string{
		"Swore to guard a child who has since grown up to be a tyrant.",
		"Wears a dead captain's armour, and still gets the captain's letters.",
		"Held a bridge for three days. It was the wrong bridge.",
		"Carries the key to a city that no map shows.",
	},
}

var breaker = role{
	classes:   []string{"Raider", "Pit fighter", "Sellsword"},
	abilities: []string{strength, constitution, dexterity, charisma, wisdom, intelligence},
	weapons:   []string{"great-axe", "maul", "heavy-two-handed-sword", "halberd"}, gear: []string{"rations", "sack", "crowbar", "torch"},
	hardy: true, burden: 8, armoured: 60,
	hooks: []string{
		"Was paid to lose one fight, and forgot.",
		"Has been promised a death by drowning, so fears nothing on land.",
		"Sends every coin home to a village that thinks it comes from baking.",
		"Is looking for the smith whose mark is on the blade that left the scar.",
	},
}

var duellist = role{
	classes:   []string{"Duellist", "Corsair", "Fencing tutor"},
	abilities: []string{dexterity, constitution, charisma, strength, intelligence, wisdom},
	weapons:   []string{"rapier", "short-sword"}, gear: []string{"cloak", "mirror", "coins", "bandages"},
	burden: 2, armoured: 35, caution: 30,
	hooks: []string{
		"Has a duel at dawn in each of three towns, on the same day.",
		"Lost a ship at cards, and means to win it back with the same deck.",
		"Taught the queen's assassin everything but one parry.",
		"Answers to a famous name that belongs to somebody else.",
	},
}

var sneak = role{
	classes:   []string{"Burglar", "Smuggler", "Spy"},
	abilities: []string{dexterity, intelligence, constitution, charisma, strength, wisdom},
	weapons:   []string{"short-sword", "dagger"}, gear: []string{"lockpicks", "sack", "rope", "candles"},
	armoured: 25, caution: 70,
	hooks: []string{
		"Stole a small box that hums, and cannot find anyone to take it back.",
		"Reports to two masters, and suspects that they are the same person.",
		"Knows a way into every gaol on the coast, and out of most.",
		"Was hanged last spring, according to the records.",
	},
}

var hunter = role{
	classes:   []string{"Ranger", "Poacher", "Outrider"},
	abilities: []string{dexterity, wisdom, strength, constitution, intelligence, charisma},
	weapons:   []string{"longbow", "short-bow"}, gear: []string{"tinderbox", "rations", "blanket"},
	burden: 2, armoured: 35, caution: 25,
	hooks: []string{
		"Has followed one white stag for six years. Lately it waits.",
		"Found tracks in the high snow that stop in the middle of a field.",
		"Is barred from the king's forest, and is the only one who knows what woke there.",
		"Carries a message for a fort that fell before it was written.",
	},
}

var marksman = role{
	classes:   []string{"Bounty hunter", "Caravan guard", "Deserter"},
	abilities: []string{dexterity, strength, constitution, intelligence, wisdom, charisma},
	weapons:   []string{"crossbow"}, gear: []string{"caltrops", "rations", "lantern", "oil"},
	burden: 6, armoured: 50, caution: 40,
	hooks: []string{
		"Holds a warrant with the name left blank.",
		"Was the only one to walk out of the salt road, and will not say from what.",
		"Missed one shot on purpose, and a war came of it.",
		"Still draws pay from an army that has not noticed.",
	},
}

var healer = role{
	classes:   []string{"Friar", "Field surgeon", "Pilgrim"},
	abilities: []string{wisdom, constitution, strength, charisma, dexterity, intelligence},
	weapons:   []string{"mace", "spear"}, gear: []string{"bandages", "candles", "waterskin", "book"},
	burden: 8, armoured: 60, caution: 100,
	hooks: []string{
		"Carries a saint's finger, which sometimes points.",
		"Once saved a stranger's life, and has been apologising ever since.",
		"Has vowed to sleep under no roof twice until a certain bell rings.",
		"Heard a dying man's confession, complete with directions.",
	},
}

var scholar = role{
	classes:   []string{"Alchemist", "Mapmaker", "Antiquary"},
	abilities: []string{intelligence, dexterity, wisdom, constitution, strength, charisma},
	weapons:   []string{"quarterstaff"}, gear: []string{"book", "lantern", "oil", "mirror"},
	armoured: 10, caution: 100,
	hooks: []string{
		"Was expelled for being right, and for the fire.",
		"Owns the second half of a very important book.",
		"Invented an island to fill a corner of a map. Ships now arrive from it.",
		"Keeps finding notes in a familiar hand, dated next year.",
	},
}

// The parts of names. Each opening has a letter of its own, so that a GM can track a party by initials.
var (
	openings = []string{"Ald", "Bren", "Cav", "Dorr", "Esk", "Fenn", "Garr", "Hask", "Ism", "Jor", "Kest", "Lys", "Marr", "Nev", "Osk", "Perr", "Quill", "Rov", "Sabr", "Tam", "Urv", "Vesp", "Wyl", "Yarr", "Zev"}
	endings  = []string{"a", "an", "eth", "ic", "ia", "o", "is", "en", "ard", "ara", "in", "une", "ek", "et"}
	roots    = []string{"Ash", "Bram", "Cinder", "Dusk", "Ember", "Flint", "Gorse", "Harrow", "Mire", "Nettle", "Pike", "Rook", "Sedge", "Tallow", "Umber", "Wick", "Yew"}
	tails    = []string{"bane", "brook", "cote", "fell", "gate", "hollow", "mantle", "moor", "reach", "shaw", "thorn", "vane", "well"}
)
