package form_test

import (
	"maps"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/sheets/form"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/sheet/sheettest"
)

// typeBothWays types on a sheet in a viewer, and again with no script. Both must import to a character with the sheet's load,
// and import must have a note just when the sheet has a mark.
func typeBothWays(t *testing.T, c *rules.Campaign, viewer *sheettest.Viewer, start map[string]string, pairs ...string) form.Reading {
	t.Helper()
	unscripted := maps.Clone(start)
	for i := 0; i < len(pairs); i += 2 {
		unscripted[pairs[i]] = pairs[i+1]
	}
	viewer.Values = maps.Clone(start)
	viewer.Type(pairs...)
	marked := false
	for name, value := range viewer.Values {
		marked = marked || strings.HasPrefix(name, "mark_") && value != ""
	}
	for _, values := range []map[string]string{unscripted, viewer.Values} {
		reading := read(t, c, values)
		if load := c.D100.Stats(reading.Character).Load.String(); load != viewer.Values["load"] || marked != (reading.Notes != nil) {
			t.Errorf("%q: the sheet's load is %s, marked %v; import's is %s, with %q", pairs, viewer.Values["load"], marked, load, reading.Notes)
		}
	}
	return read(t, c, viewer.Values)
}

func TestGearIsFoundAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	c := sheettest.Rules(t, "")
	viewer := open(t, c, c.Characters[0])
	start := viewer.Values
	for typed, want := range map[string][2]string{
		"Torches": {"Torch", "1"}, "3 torches": {"Torch", "3"}, "torch x3": {"Torch", "3"}, "3x TORCH": {"Torch", "3"}, "Torches (3)": {"Torch", "3"},
		"rope": {"Rope, 50 ft", "5"}, "50 ft of rope": {"Rope, 50 ft", "5"}, "50' rope": {"Rope, 50 ft", "5"}, "2 ropes": {"Rope, 50 ft", "10"},
		"Rations": {"Rations, a day", "2"}, "a ration": {"Rations, a day", "2"}, "3 days of rations": {"Rations, a day", "6"},
		"20 arrows": {"Arrows, 20", "3"}, "40 arrows": {"Arrows, 20", "6"},
		"2 flasks of oil": {"Oil, a flask", "2"}, "10ft pole": {"Pole, 10 ft", "6"},
		"back pack": {"Backpack", "2"}, "lock-picks": {"Lockpicks", "0.5"}, "steel mirror": {"Mirror, steel", "0.5"},
	} {
		typeBothWays(t, c, viewer, start, "gear_1", typed)
		expect(t, viewer, "gear_1", want[0], "load_gear", want[1], "warning", "", "mark_gear_1", "")
	}
	for typed, mark := range map[string]string{
		"Idol": "type its weight", "lanturn": "“Lantern”", "12 arrows": "“Arrows, 20”", "100 ft rope": "“Rope, 50 ft”", "6 ft pole": "“Pole, 10 ft”",
		"silk rope": "“Rope, 50 ft”", "two torches": "“Torch”", "constructor": "type its weight", "3": "type its weight",
	} {
		reading := typeBothWays(t, c, viewer, start, "gear_1", typed)
		expect(t, viewer, "gear_1", typed, "gear_1_weight", "")
		if !strings.Contains(viewer.Values["mark_gear_1"], mark) ||
			!strings.Contains(viewer.Values["warning"], "CP may be too low") || !strings.Contains(reading.Notes[0], typed) {
			t.Errorf("%q is marked %q, under %q; import says %q", typed, viewer.Values["mark_gear_1"], viewer.Values["warning"], reading.Notes)
		}
	}
}

func TestRowsKeepWhatWasTypedAndNothingOfTheLastThing(t *testing.T) {
	t.Parallel()
	c := sheettest.Rules(t, "")
	character := *c.Characters[0]
	character.Gear = []rules.Item{c.D100.Gear[22], {Entry: rules.Entry{Name: "Torches"}, Weight: 7 * rules.One, Count: 2}}
	viewer := open(t, c, &character)
	start := viewer.Values
	for _, test := range []struct{ typed, want string }{
		{"armour_torso=Chain mail", "armour_torso=Chain;ac_torso=5;weight_torso=16;figure_1_torso=5"},
		{"armour_torso=chainmail", "ac_torso=5"},
		{"armour_torso=studded leather", "ac_torso=7"},
		{"armour_torso=Mithril", "ac_torso=;weight_torso=;figure_1_torso=;mark_armour_torso=▲ Not in the list: type its AC and weight."},
		{"armour_torso=Mithril;ac_torso=2;weight_torso=9 lb", "weight_torso=9;load=53;warning="},
		{"armour_torso=", "ac_torso=10;weight_torso=0"},
		{"ac_torso=3", "ac_torso=3;weight_torso=18;figure_1_torso=3"},
		{"weapon_1=Knife", "weapon_1_weight=;weapon_1_hands=;weapon_1_damage=;load_weapons=0"},
		{"weapon_1=long sword", "weapon_1=Longsword;weapon_1_hands=1;weapon_1_to_hit=+5;weapon_1_damage=d10 + 4"},
		{"weapon_1=longsword +1", "weapon_1_weight=;mark_weapon_1=▲ Type its weight and other figures, or “Longsword”."},
		{"weapon_1=", "weapon_1_weight=;weapon_1_to_hit=;warning="},
		{"weapon_1_modifier=1;weapon_1_weight=8", "weapon_1_modifier=+1;weapon_1_damage=d10 + 7;load_weapons=8"},
		{"weapon_1_weight=", "weapon_1_weight=10"},
		{"weapon_2_weight=2;weapon_2=dagger", "weapon_2_weight=2;weapon_2_to_hit=+10"},
		{"weapon_2_weight=2", "mark_weapon_2=▲ Not counted until it has a name."},
		{"weapon_2=2 daggers", "weapon_2=Dagger;weapon_2_count=2;load_weapons=12"},
		{"gear_1=Feather", "gear_1_weight=;load_gear=14"},
		{"gear_1=ropes", "gear_1=Rope, 50 ft;gear_1_weight=5"},
		{"gear_1_count=0", "load_gear=14;warning="},
		{"gear_2_count=1", "gear_2=Torches;load_gear=12"},
		{"gear_2=tent", "gear_2_count=;gear_2_weight=15"},
		{"gear_3_count=3;gear_3=lanturn;gear_3=lantern", "gear_3_count=3;load_gear=23.5"},
		{"gear_3=arrow;gear_3_count=20", "mark_gear_3=▲ That is 400 in all. Count whole packs."},
		{"gear_3=3 idols;gear_3_weight=2", "load_gear=21;mark_gear_3=▲ Counted once. Put how many under count."},
	} {
		pairs := func(list string) (pairs []string) {
			for pair := range strings.SplitSeq(list, ";") {
				name, value, _ := strings.Cut(pair, "=")
				pairs = append(pairs, name, value)
			}
			return pairs
		}
		t.Run(test.typed, func(t *testing.T) {
			typeBothWays(t, c, viewer, start, pairs(test.typed)...)
			expect(t, viewer, pairs(test.want)...)
		})
	}
}

func TestChangedFigureKeepsItsThingAndTheRestFollowTheRules(t *testing.T) {
	c := sheettest.Rules(t, "")
	viewer := open(t, c, c.Characters[0])
	viewer.Type("weapon_1", "mace", "weapon_1_to_hit", "5")
	later := sheettest.Rules(t, "d100.weapons.mace.weight = 6")
	got := read(t, later, viewer.Values).Character
	same(t, got.Weapons, []rules.Weapon{{Entry: rules.Entry{Name: "Mace"}, Weight: 6 * rules.One, ToHit: 5, Damage: 1, Count: 1}})

	again := open(t, later, got)
	again.Type("weapon_1_to_hit", "")
	same(t, read(t, later, again.Values).Character.Weapons[0].ID, "mace")
}

func TestHitPointsNowTakeASumOrAChange(t *testing.T) {
	c := sheettest.Rules(t, "")
	viewer := open(t, c, c.Characters[0])
	for _, step := range [][2]string{{"-14", "13"}, {"−4", "9"}, {"+2", "11"}, {"+99", "27"}, {"27-14", "13"}, {"-15", "−2"}, {"20", "20"}} {
		unscripted := maps.Clone(viewer.Values)
		unscripted["current_hp"] = step[0]
		viewer.Type("current_hp", step[0], "name", "Again")
		expect(t, viewer, "current_hp", step[1], "warning", "")
		for _, values := range []map[string]string{unscripted, viewer.Values} {
			same(t, rules.Figure(*read(t, c, values).Character.CurrentHP), step[1])
		}
	}
}

func TestLevelAndFixedHitPointsSayWhatTheyLeaveOut(t *testing.T) {
	c := sheettest.Rules(t, "")
	viewer := open(t, c, c.Characters[0])
	viewer.Type("level", "3")
	expect(t, viewer, "level", "3", "mark_level", "▼ Level 3 needs 3 hit dice.")
	viewer.Type("hit_dice", "7,5,1")
	expect(t, viewer, "hp", "31", "mark_level", "")
	viewer.Type("hit_dice", "7.5.1.10", "hit_points", "30")
	expect(t, viewer, "level", "4", "hp", "30", "mark_hit_dice", "▲ Fixed HP is used. Empty it to get 44 from the dice.")
}

func TestOpeningMendsStaleSumsAndLeavesARightSheetAlone(t *testing.T) {
	c := sheettest.Rules(t, "")
	viewer := open(t, c, c.Characters[0])
	if !read(t, c, viewer.Values).Untouched || viewer.Values["code_1"] == "edited" {
		t.Error("opening a sheet changed it")
	}
	viewer.Values["gear_1"] = "2 tents"
	viewer.Open(viewer.Values)
	expect(t, viewer, "cp", "33", "code_1", "edited")
}

func TestSheetRecordsOnlyTheNameOfTheFile(t *testing.T) {
	c := sheettest.Rules(t, "")
	character := *c.Characters[0]
	character.At.File = "home/secret-plans/characters/seb.toml"
	values := form.New(c.D100).Fill(&character)
	values["strength"] = "9"
	reading, err := d100form.New(c.D100).Read(values)
	if err != nil {
		t.Fatal(err)
	}
	same(t, []any{reading.File, reading.Made.D100.Scores["strength"], strings.Contains(values["overcrit"], "secret")}, []any{"seb.toml", 18, false})
}
