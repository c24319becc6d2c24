package campaign

import (
	"testing"

	"overcrit/rules/internal/diag"
)

// tweaked returns the built-in files with tweaks laid over them.
func tweaked(tweaks ...string) Files {
	files, _ := Source{}.gather(new(diag.Log))
	for _, text := range tweaks {
		files.Tweaks = append(files.Tweaks, File{"tweak.toml", []byte(text)})
	}
	return files
}

func mustCompile(t testing.TB, tweaks ...string) *Campaign {
	t.Helper()
	c, err := Compile(Disk{}, tweaked(tweaks...))
	if err != nil {
		t.Fatalf("%.2000q: %v", tweaks, err)
	}
	return c
}

// fullTweak and fullCharacter use every shape of entry that the built-in files do not.
const (
	fullTweak = `values.crew = 12
d100.locations.head = { range = "96-00", after = "legs" }
d100.weapons.club.remove = true
d100.armour.plate = { replace = true, ac = 3, weights = 27 }
d100.damage_chart.cells.ac4 = { 10-12 = 7 }
d100.creatures.newt = { hp = 1, cr = 5, ac = { head = 9, others = 10 } }
d20.modifiers."19+" = 4
decks.omens = { cards = 9, size = "63x88", back_offset = [1, -0.5] }
encounters.ford.foes.wolf = 2
[tables.omens]
die = "2d6"
rows = { 2-6 = "*Crows*", "7+" = { title = "Owls", severity = 2, text = "{{+values.crew}}" } }
[handouts.omens.sections]
a = { table = "omens", steps = ["One", "Two"], header = ["x"], cells = [[1]] }
b = { chart = "d100.example", steps.first = { title = "One", text = "{{d20.trained}}" } }
`
	fullCharacter = `name = "Wren"
hit_dice = [8, 4]
level = 2
weapons = ["dagger", { name = "Oar", weight = "4 lb", to_hit = -5, two_handed = true, count = 2 }]
abilities = { str = 12, dex = 17, con = 13 }
armour = { torso = "leather", head = { name = "Pot", ac = 6, weight = 3 } }
stance = { offence = 5, defence = 10 }
gear = { "Rope, 50 ft" = 5, Torch = { count = 3 } }
unmatched.tail = "plate"
`
)
