package d100form_test

import (
	"maps"
	"slices"
	"testing"

	"overcrit/rules"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/sheet/sheettest"
)

// A sheet comes from someone else, so any box may hold anything, the hidden ones too.
func FuzzRead(f *testing.F) {
	c := sheettest.Rules(f, "")
	form, character := d100form.New(c.D100), *c.Characters[0]
	character.Gear = c.D100.Gear[:1]
	filled := form.Fill(&character)
	names := slices.Sorted(maps.Keys(filled))
	for i, name := range names {
		f.Add(uint(i), filled[name])
	}
	f.Add(uint(slices.Index(names, "overcrit")), `{"Format":1,"Locations":[{"Key":"head","ID":"head"}],"Gear":[{"ID":"x"}]}`)
	f.Fuzz(func(t *testing.T, box uint, text string) {
		values := maps.Clone(filled)
		values[names[box%uint(len(names))]] = text
		if reading, err := form.Read(values); err == nil && len(reading.Character.D100.Unmatched) < len(reading.Notes)-2 {
			t.Errorf("%q are not kept", reading.Notes)
		}
	})
}

func TestSheetIsReadAfterTheUnitOfWeightChanges(t *testing.T) {
	pounds, kilograms := sheettest.Rules(t, ""), sheettest.Rules(t, "weight_unit = 'kg'\nlanguage = 'de'")
	values := d100form.New(pounds.D100).Fill(pounds.Characters[0])
	maps.Copy(values, map[string]string{"gear_1": "Idol", "gear_1_weight": "3 lb", "gear_2": "Torch"})
	reading, err := d100form.New(kilograms.D100).Read(values)
	if err != nil {
		t.Fatal(err)
	}
	if got := reading.Character.D100; got.Gear[0].Weight != 3*rules.One/2 || got.Gear[1].ID != "torch" ||
		got.Armour["torso"].ID != "light-plate" || got.Unmatched != nil {
		t.Errorf("it reads as %+v", got)
	}
}
