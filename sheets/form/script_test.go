package form_test

import (
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/sheets"
	"overcrit/sheets/form"
	"overcrit/sheets/internal/d100form"
	"overcrit/sheets/internal/sheet/sheettest"
)

// open shows a character's sheet, or the blank one, in a viewer.
func open(t *testing.T, c *rules.Campaign, character *rules.Character) *sheettest.Viewer {
	t.Helper()
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := press.Sheet(character)
	if err != nil {
		t.Fatal(err)
	}
	viewer := sheettest.NewViewer(t, doc.Script)
	viewer.Open(sheettest.Values(doc))
	return viewer
}

// expect takes fields and their values in pairs.
func expect(t *testing.T, viewer *sheettest.Viewer, pairs ...string) {
	t.Helper()
	for ; len(pairs) > 0; pairs = pairs[2:] {
		if got := viewer.Values[pairs[0]]; got != pairs[1] {
			t.Errorf("%s is %q, not %q", pairs[0], got, pairs[1])
		}
	}
}

func TestScriptAgreesWithTheEngine(t *testing.T) {
	t.Parallel()
	const tweaks, characters = 25, 40
	for seed := range tweaks {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := sheettest.Seeded(seed)
			s := sheettest.Rules(t, r.Tweak()).D100
			f, described := form.New(s), d100form.New(s)
			viewer := sheettest.NewViewer(t, f.Script)
			for range characters {
				c := r.Character(s)
				want, spoilt := sheettest.Spoil(t, described.Describe(c))
				forgetListed(spoilt, f, s, c)
				viewer.Recalculate(spoilt)
				for name, value := range want {
					expect(t, viewer, name, value)
				}
			}
		})
	}
}

// forgetListed empties the figures of armour and weapons that come from the rules.
func forgetListed(values map[string]string, f *form.Form, s *rules.D100, c *rules.Character) {
	for i, location := range s.Locations {
		if piece, worn := c.Armour[location.ID]; !worn || piece.ID != "" {
			values["ac_"+f.Locations[i]], values["weight_"+f.Locations[i]] = "", ""
		}
	}
	for i, weapon := range c.Weapons {
		for _, figure := range []string{"weight", "hands", "to_hit", "modifier"} {
			if weapon.ID != "" {
				values[fmt.Sprintf("weapon_%d_%s", i+1, figure)] = ""
			}
		}
	}
}

func TestBlankSheetShowsOnlyWhatIsKnown(t *testing.T) {
	viewer := open(t, sheettest.Rules(t, ""), nil)
	before := maps.Clone(viewer.Values)
	viewer.Type("name", "")
	if before["code_1"] = "edited"; !maps.Equal(viewer.Values, before) {
		t.Errorf("an empty sheet holds %v", viewer.Values)
	}
	viewer.Type("armour_torso", "Chain", "dexterity", "14")
	expect(t, viewer, "ac_torso", "5", "figure_1_torso", "5", "ac_head", "", "load", "16", "cp", "", "hp", "", "dexterity_pool", "10", "attack", "")
	viewer.Type("strength", "4", "hit_points", "9")
	expect(t, viewer, "ac_head", "10", "cp", "11", "attack", "9", "split_3_cp", "1", "split_4_cp", "")
}

func TestIllegalStanceWarnsAndGivesNoFigures(t *testing.T) {
	c := sheettest.Rules(t, "")
	for typed, warning := range map[string]string{"15": "spends 20 of a pool of 15", "3": "steps of 5", "-5": "0 or more", "lots": "whole numbers"} {
		viewer := open(t, c, c.Characters[0])
		viewer.Type("offence", typed)
		if note := viewer.Values["stance_note"]; !strings.Contains(note, warning) {
			t.Errorf("offence %s gives %q", typed, note)
		}
		expect(t, viewer, "attack", "", "defended_cp", "")
		if back := read(t, c, viewer.Values).Character; len(back.Unmatched) != 1 || back.Stance.Offence != 0 {
			t.Errorf("offence %s comes back as %+v", typed, back)
		}
	}
}

// Whatever is typed, the sheet warns just when import keeps it as unmatched, and otherwise their sums agree.
func TestScriptAndImportReadTypingAlike(t *testing.T) {
	t.Parallel()
	c := sheettest.Rules(t, "")
	viewer := open(t, c, c.Characters[0])
	for _, row := range []string{"weapon_3", "gear_3", "split_3_offence"} { // the rows end here, which keeps the test quick
		delete(viewer.Values, row)
	}
	viewer.Open(viewer.Values)
	viewer.Type("gear_1", "Anvil", "gear_1_weight", "9", "armour_head", "Pot", "ac_head", "6",
		"weight_head", "3", "weapon_2", "Stick", "weapon_2_weight", "1")
	start, f := viewer.Values, form.New(c.D100)
	typings := []string{
		"2", "2 ", " 2", "+2", "+ 2", "02", "2.0", "2,0", "2.", "2%", "−2", "-2", "–2", "--2",
		"+-2", "-0", "0", "7, 5", "7,5", "7+5", "7 + 5;3", "7.5", ",", ".",
		"1,5", ",5", ".5", "1,000", "1.00001", "1.50000", "3 lb", "3LBS.", "3 pounds", "3 lb lb",
		"lb", "3 kg", "1/2", "½", "1e1", "0x2", "NaN", "Infinity", "٢",
		"2\u00a0", "99999999999999999999", "two", "__proto__", "LIGHT-plate", "dagger", "lantern", "3 torches", "40 arrows", "27-14", "1-", "",
	}
	for _, field := range strings.Fields("wisdom hit_dice level current_hp ac_head armour_head weapon_2_count weapon_2_to_hit gear_1 gear_1_weight") {
		for _, typed := range typings {
			viewer.Values = maps.Clone(start)
			viewer.Values[field] = typed
			unscripted, _ := f.Read(viewer.Values)
			viewer.Type(field, typed)
			reading, err := f.Read(viewer.Values)
			if err != nil {
				t.Fatal(err)
			}
			if a, b := *unscripted.Character, *reading.Character; len(a.Unmatched) != len(b.Unmatched) ||
				a.Unmatched == nil && !reflect.DeepEqual(a, b) {
				t.Errorf("%s = %q: with no script it reads as %+v, and with one as %+v", field, typed, a, b)
			}
			warning := viewer.Values["warning"]
			if kept := reading.Character.Unmatched; (kept != nil) != (warning != "") || reading.Disagreements != nil {
				t.Errorf("%s = %q: the sheet warns %q; import keeps %v and disagrees on %v", field, typed, warning, kept, reading.Disagreements)
			}
			if kept := reading.Character.Unmatched; kept != nil &&
				!strings.Contains(strings.ToLower(kept[0].Value), strings.ToLower(strings.TrimSpace(typed))) {
				t.Errorf("%s = %q is kept as %v", field, typed, kept)
			}
		}
	}
}
