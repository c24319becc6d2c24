package form_test

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/sheets/form"
	"overcrit/sheets/internal/sheet/sheettest"
)

func read(t *testing.T, c *rules.Campaign, values map[string]string) form.Reading {
	t.Helper()
	reading, err := form.New(c.D100).Read(values)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

const withoutExample = "handouts.d100.remove = true\n[d100]\nexample.remove = true\n"

// The file is a sheet's values in the first format. It is never made again: every later release must read it.
func TestFirstFormatIsStillRead(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	var values map[string]string
	if err := json.Unmarshal(data, &values); err != nil {
		t.Fatal(err)
	}
	c := sheettest.Rules(t, "")
	want, err := c.ReadCharacter("testdata/format-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	want.At = rules.Place{}
	same(t, read(t, c, values), form.Reading{Character: want, Untouched: true})
}

func TestSheetIsReadAfterThingsAreRenamed(t *testing.T) {
	c := sheettest.Rules(t, "")
	later := sheettest.Rules(t, withoutExample+`
abilities.strength.remove = true
abilities.might.role = "strength"
abilities.wisdom.name = "Sense"
armour.leather.name = "Hide"
armour.light-plate.weights.torso = 21
`)
	reading := read(t, later, open(t, c, c.Characters[0]).Values)
	got := reading.Character
	same(t, []int{got.Scores["might"], got.Scores["wisdom"], len(got.Unmatched)}, []int{18, 12, 0})
	same(t, got.Armour["legs"].Name, "Hide")
	same(t, reading.Disagreements, []form.Disagreement{{"load", "43", "46"}, {"cp", "3", "6"},
		{"defended_cp", "−2", "1"}, {"weight_torso", "18", "21"}})
}

func TestWhatWasRemovedIsKeptAsUnmatched(t *testing.T) {
	c := sheettest.Rules(t, "")
	later := sheettest.Rules(t, withoutExample+`
abilities.charisma.remove = true
locations.head.remove = true
locations.torso.range = "56-00"
armour.leather.remove = true
weapons.light-two-handed-sword.remove = true
`)
	same(t, read(t, later, open(t, c, c.Characters[0]).Values).Character.Unmatched, []rules.Leftover{
		{Key: "charisma", Value: "13"},
		{Key: "armour_legs", Value: "Leather, ac 8, weight 4"},
		{Key: "armour_upper_arms", Value: "Leather, ac 8, weight 1"},
		{Key: "armour_head", Value: "Light plate, ac 4, weight 2"},
		{Key: "weapon_1", Value: "Light two-handed sword, hands 2, weight 10, to hit +0, modifier +0"},
	})
}

func TestSheetFilledWithNoScriptIsReadFromItsInputs(t *testing.T) {
	c := sheettest.Rules(t, "")
	values := open(t, c, c.Characters[0]).Values
	maps.Copy(values, map[string]string{"hit_dice": "7 5 2", "cp": "0", "load": "44.5 lb", "gear_3": "lantern", "class": strings.Repeat("ж", 201)})
	reading := read(t, c, values)
	got := reading.Character
	same(t, []int{got.Level, len(got.HitDice), len([]rune(got.Class)), len(got.Unmatched)}, []int{0, 3, 200, 1})
	same(t, got.Gear[0].Entry, rules.Entry{ID: "lantern", Name: "Lantern"})
	same(t, reading.Untouched, false)
	same(t, reading.Disagreements, []form.Disagreement{{"hp", "27", "32"}, {"cr", "27", "32"},
		{"cp", "0", "5"}, {"attack", "37", "42"}, {"defended_cp", "−2", "0"}})
}

func TestOtherFormsAreRefused(t *testing.T) {
	f := form.New(sheettest.Rules(t, "").D100)
	for want, values := range map[string]map[string]string{
		"not an overcrit": {"name": "Odile"}, "damaged": {"overcrit": "{"}, "newer": {"overcrit": `{"Format": 2, "Abilities": 7}`},
		"creature": {"creature_1": ""},
	} {
		if _, err := f.Read(values); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v", values, err)
		}
	}
}

// The first script left the last thing's figures under a name that it did not know, and gave unknown gear no weight.
func TestCarelessTypingOnAFirstSheetIsMendedOrReported(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.json")
	var values map[string]string
	if err := errors.Join(err, json.Unmarshal(data, &values)); err != nil {
		t.Fatal(err)
	}
	maps.Copy(values, map[string]string{
		"armour_torso": "Chain mail", "armour_legs": "Scale mail", "ac_legs": "4", "weight_legs": "7",
		"gear_1": "Feather", "gear_3": "3 torches", "current_hp": "-3",
	})
	reading := read(t, sheettest.Rules(t, ""), values)
	got := reading.Character
	same(t, got.Armour["torso"].ID, "chain")
	same(t, got.Armour["legs"], rules.Piece{Entry: rules.Entry{Name: "Scale mail"}, AC: 4, Weight: 7 * rules.One})
	same(t, []int{got.Gear[1].Count, *got.CurrentHP, len(reading.Notes)}, []int{3, -3, 1})
	same(t, got.Unmatched[1], rules.Leftover{Key: "gear_1", Value: "Feather, count 2"})
}
