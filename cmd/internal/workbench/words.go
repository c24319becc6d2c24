package workbench

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/editor"
	"overcrit/rules/words"
)

// wordPlaces says where each area of words is printed: in a few words, and by a part of the name of a file that shows it.
var wordPlaces = map[string]struct{ name, file string }{
	"calibrate": {"Printer test page", "calibrat"},
	"cards":     {"Cards", "deck-"},
	"change":    {"Slip of changes", ""},
	"chart":     {"Charts", ""},
	"cited":     {"Cited figures", ""},
	"d20form":   {"d20 sheets: notes", "blank-d20"},
	"d20sheet":  {"d20 sheets", "blank-d20"},
	"d20sums":   {"d20 sheets: sums", "blank-d20"},
	"encounter": {"Encounters", "encounter-"},
	"export":    {"Exports", ""},
	"form":      {"Character sheets: notes", "blank."},
	"format":    {"Numbers and lists", ""},
	"formula":   {"Fields and formulas", ""},
	"gear":      {"Gear cards", "gear"},
	"keys":      {"Names of figures", ""},
	"match":     {"What players type", "blank."},
	"page":      {"Every page", ""},
	"pregen":    {"Rolled characters", ""},
	"report":    {"Odds", "odds"},
	"roster":    {"Roster", "party"},
	"sheet":     {"Character sheets", "blank."},
	"table":     {"Tables", "tables"},
	"web":       {"Web sheets", "blank."},
	"working":   {"Character sheets: sums", "blank."},
}

// wordAreas gives each area of the GM's own words a subject.
func (c *campaign) wordAreas() (all []subject) {
	for _, area := range words.Areas() {
		where := wordPlaces[area]
		one := subject{
			ID: "words." + area, Name: cmp.Or(where.name, area), Group: "Your own words",
			forms: []editor.Address{ruleAt("words", area)},
		}
		if i := slices.IndexFunc(c.shelf.documents, func(d listed) bool { return strings.Contains(d.File, where.file) }); i >= 0 {
			one.document = c.shelf.documents[i].ID
		}
		all = append(all, one)
	}
	slices.SortFunc(all, func(a, b subject) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return all
}
