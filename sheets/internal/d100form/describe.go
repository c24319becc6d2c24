package d100form

import (
	"slices"
	"strconv"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// The weights and their totals make one column down the page.
const weightWidth, countWidth = 27, 22

// The widest values that boxes are likely to hold.
const widestWeight, widestTotal, widestCount, widestModifier = "8.8888", "88.8888", "888", "−88"

// Describe returns a character's sheet, or the blank one if c is nil.
func (f *Form) Describe(c *rules.Character) *boxes.Sheet {
	w, s := f.words, f.system
	sheet := boxes.NewSheet(w, System, rules.Member{D100: c})
	sheet.Values, sheet.Script, sheet.Person, sheet.Tiles = f.Fill(c), f.Script(), boxes.Person(w, nil), f.tiles()
	var weapons, gear, splits int
	if c != nil {
		weapons, gear, splits = len(c.Weapons), len(c.Gear), len(s.Stats(c).Splits)
	}
	hitDice := boxes.HitDice(w, w.Dice(s.HitDie))
	if f.rollsHitPoints() {
		hitDice.Hint = w.Say("sheet.guide.level_lead") + " " + w.Say("sheet.guide.level", "die", w.Dice(s.HitDie))
	}
	sheet.Sections = slices.Concat(boxes.Wounds(w), f.stun(), []*boxes.Section{f.attacks(weapons)}, f.blows(), f.stances(splits),
		[]*boxes.Section{f.abilities(), hitDice, f.body(), f.weapons(weapons), f.gear(gear), boxes.NotesSection(w)})
	f.own.Describe(sheet)
	return sheet
}

// rollsHitPoints is false where a GM's formula does without hit dice.
func (f *Form) rollsHitPoints() bool { return rules.FieldsOf(f.campaign, System).KeepsUsual("hp") }

// ChartNote says what the damage chart's bold figures mean, and how to go on beyond it.
func (f *Form) ChartNote() string {
	w, s := f.words, f.system
	note := w.Say("sheet.chart.beyond", "rule", w.Say("formula.usual.d100_damage", "divisor", rules.Figure(s.Chart.Divisor)))
	if f.own.Replaces("damage") {
		note = w.Say("sheet.chart.beyond_own", "rule", rules.FieldsOf(f.campaign, System).Replaces("damage"))
	}
	if f.HasStun {
		note = w.Say("sheet.chart.stuns", "damage", rules.Figure(s.DamagePerStunRound)) + " " + note
	}
	return note
}

func (f *Form) d20() string  { return boxes.Die(f.words, 20) }
func (f *Form) d100() string { return boxes.Die(f.words, 100) }

func (f *Form) tiles() []boxes.Tile {
	w, s, least := f.words, f.system, rules.Figure(f.system.MinHitPointsPerLevel)
	health := w.Say("sheet.tile.hp_share",
		"share", w.Decimal(s.ConstitutionShare), "constitution", s.Constitution.Name, "d20", f.d20(), "least", least)
	if s.ConstitutionShare == rules.One/2 {
		health = w.Say("sheet.tile.hp_half", "constitution", s.Constitution.Name, "d20", f.d20(), "least", least)
	}
	base, each := w.Decimal(s.BaseAllowance), w.Decimal(s.AllowancePerStrengthBonus)
	allowance := w.Say("sheet.tile.allowance_formula", "base", base, "each", each, "strength", s.Strength.Name, "d20", f.d20())
	penalty, over, equals := w.Say("sheet.tile.cp_formula"), w.Weight(1888800)+" − "+w.Weight(880000), "="
	if per := w.Weight(s.WeightPerCP); s.WeightPerCP != rules.One {
		penalty, over, equals = w.Say("sheet.tile.cp_formula_each", "weight", per), "("+over+") ÷ "+per, "→"
	}
	tiles := []boxes.Tile{
		boxes.WorkedTile(w, "hp", boxes.Tile{Title: w.Say("sheet.tile.hp"), Formula: health, Share: 1.66, Sign: "="},
			"88888", "88 + (88 + 8) + (88 + 8) + (8 + 8) + (8 + 8)"),
		boxes.WorkedTile(w, "cr",
			boxes.Tile{Title: w.Say("sheet.tile.cr"), Formula: w.Say("sheet.tile.cr_formula"), Share: 0.86, Leading: true},
			"8888", w.Say("working.full_hit_points")),
		boxes.WorkedTile(w, "load",
			boxes.Tile{Title: w.Say("sheet.tile.load", "unit", w.Unit()), Formula: w.Say("sheet.tile.load_formula"), Share: 1.36, Sign: "−"},
			"8888.88", w.Say("working.load", "armour", "88.8", "weapons", "88.8", "gear", "88.88")),
		boxes.WorkedTile(w, "allowance",
			boxes.Tile{Title: w.Say("sheet.tile.allowance", "unit", w.Unit()), Formula: allowance, Share: 0.88, Sign: equals},
			w.Decimal(s.Allowance(s.MaxScore))+"8", base+" + 88 × "+each),
		boxes.WorkedTile(w, "cp", boxes.Tile{Title: w.Say("sheet.tile.cp"), Formula: penalty, Share: 1.08, Leading: true},
			"8888", w.Say("working.rounded", "sum", over)),
	}
	for i, tile := range tiles {
		if id := tile.Figure.Name; f.own.Replaces(id) {
			tiles[i] = tile.WithRule(f.rule(id))
		}
	}
	if f.own.Replaces("cr") {
		tiles[0].Sign = ""
	}
	if f.own.Replaces("cp") {
		tiles[2].Sign, tiles[3].Sign = "", ""
	}
	return tiles
}

// rule gives a GM's formula in words. One for a weight says its unit, where that is not the sheet's.
func (f *Form) rule(figure string) string {
	rule := f.own.Rule(figure, "")
	if unit := rules.FieldsOf(f.campaign, System).OtherUnit(); unit != "" && (figure == "load" || figure == "allowance") {
		return f.words.Say("formula.in_unit", "sum", rule, "unit", unit)
	}
	return rule
}

func (f *Form) abilities() *boxes.Section {
	w, s := f.words, f.system
	return &boxes.Section{
		ID: "abilities", Title: w.Say("sheet.abilities.title"), Rows: len(s.Abilities), LeastWidth: 160,
		Hint: w.Say("sheet.abilities.bonuses", "d20", f.d20(), "average", rules.Figure(s.AverageScore),
			"points", rules.Figure(s.PointsPerBonus), "d100", f.d100(), "times", rules.Figure(s.PercentPerBonus)),
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.abilities.ability")}, {Caption: w.Say("sheet.abilities.score"), Width: 30},
			{Caption: w.Say("sheet.abilities.bonus", "die", f.d20()), Width: 39},
			{Caption: w.Say("sheet.abilities.bonus", "die", f.d100()), Width: 43},
		},
		Row: func(n int) []boxes.Box {
			name, box := f.Abilities[n-1].Name, f.Abilities[n-1].Key
			bonus := func(prefix, die, widest string) boxes.Box {
				tip := w.Say("sheet.abilities.bonus_tip", "ability", name, "die", die)
				return boxes.Box{Name: prefix + box, Role: boxes.Result, Widest: widest, Tip: tip}
			}
			return []boxes.Box{
				boxes.Fixed(name), boxes.Score(w, box, name, rules.Range{Low: s.MinScore, High: s.MaxScore}),
				bonus("d20_", f.d20(), "−88"), bonus("d100_", f.d100(), "−888"),
			}
		},
	}
}

// Place returns the label of a hit location, after its range.
func (f *Form) Place(location rules.Location) boxes.Box {
	return boxes.Box{Kind: boxes.Label, Lead: f.words.Range(location.Faces, rules.Dice{Count: 1, Sides: 100}), Label: location.Name}
}

func total(name, label, tip string) boxes.Box {
	return boxes.Box{Name: name, Role: boxes.Result, Label: label, Tip: tip, Strong: true, Widest: widestTotal}
}

func (f *Form) body() *boxes.Section {
	const armourWidth = 67
	w, s := f.words, f.system
	return &boxes.Section{
		ID: "body", Title: w.Say("sheet.body.title"), Advice: w.Say("sheet.body.advice", "ac", rules.Figure(s.Bare.AC)),
		Rows: len(s.Locations), LeastWidth: 220,
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.body.location", "d100", f.d100())}, {Caption: w.Say("sheet.body.armour"), Width: armourWidth},
			{Caption: w.Say("sheet.body.ac"), Width: countWidth}, {Caption: w.Unit(), Width: weightWidth},
		},
		Totals: []boxes.Box{total("load_armour", w.Say("sheet.body.total", "unit", w.Unit()), w.Say("sheet.body.total_tip"))},
		Row: func(n int) []boxes.Box {
			name, key := f.Locations[n-1].Name, f.Locations[n-1].Key
			return []boxes.Box{
				f.Place(s.Locations[n-1]),
				{Name: "armour_" + key, Kind: boxes.Text, Choices: f.lists.Armour.Labels, Remembers: true,
					Means: boxes.Meaning{Catalog: "Armour", Empty: f.bareLabel()}, Tip: w.Say("sheet.body.armour_tip", "location", name)},
				{Name: "ac_" + key, Role: boxes.Filled, Strong: true, Widest: "88", Means: boxes.Meaning{Figure: 1},
					Tip: w.Say("sheet.body.ac_tip", "location", name)},
				{Name: "weight_" + key, Role: boxes.Filled, Widest: widestWeight, Means: boxes.Meaning{Figure: 2, Weight: true},
					Tip: w.Say("sheet.body.weight_tip", "location", name)},
			}
		},
	}
}

func (f *Form) weapons(carried int) *boxes.Section {
	w, s := f.words, f.system
	advice := w.Say("sheet.weapons.advice", "d100", f.d100())
	if !f.HasStance {
		advice = w.Say("sheet.weapons.advice_no_stance", "d100", f.d100())
	}
	return &boxes.Section{
		ID: "weapons", Title: w.Say("sheet.weapons.title"), Advice: advice,
		Hint: w.Say("sheet.weapons.hint",
			"die", w.Dice(s.DamageDie), "strength", s.Strength.Name, "d20", f.d20(), "times", w.Decimal(s.TwoHandedMultiplier)),
		Rows: carried, Add: w.Say("sheet.weapons.add"), LeastWidth: 280,
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.weapons.weapon")}, {Caption: w.Say("sheet.weapons.hands"), Width: 24},
			{Caption: w.Say("sheet.weapons.to_hit"), Width: 24},
			{Caption: w.Say("sheet.weapons.damage"), Width: 30}, {Caption: w.Say("sheet.weapons.roll"), Width: 44},
			{Caption: w.Say("sheet.gear.count"), Width: countWidth}, {Caption: w.Say("sheet.gear.weight", "unit", w.Unit()), Width: weightWidth},
		},
		Totals: []boxes.Box{total("load_weapons", w.Say("sheet.weapons.total", "unit", w.Unit()), w.Say("sheet.weapons.total_tip"))},
		Row: func(i int) []boxes.Box {
			row, n := boxes.Numbered("weapon", i), strconv.Itoa(i)
			return []boxes.Box{
				{Name: row, Kind: boxes.Text, Choices: f.lists.Weapons.Labels, Remembers: true, Means: boxes.Meaning{Catalog: "Weapons"},
					Tip: w.Say("sheet.weapons.weapon_tip", "n", n)},
				{Name: row + "_hands", Role: boxes.Filled, Means: boxes.Meaning{Figure: 1, Empty: "1"},
					Tip: w.Say("sheet.weapons.hands_tip", "n", n)},
				{Name: row + "_to_hit", Role: boxes.Filled, Signed: true, Widest: widestModifier, Means: boxes.Meaning{Figure: 3, Empty: "0"},
					Tip: w.Say("sheet.weapons.to_hit_tip", "n", n)},
				{Name: row + "_modifier", Role: boxes.Filled, Signed: true, Widest: widestModifier, Means: boxes.Meaning{Figure: 4, Empty: "0"},
					Tip: w.Say("sheet.weapons.damage_tip", "n", n)},
				f.damageRoll(i),
				{Name: row + "_count", Widest: widestCount, Means: boxes.Meaning{Empty: "1"},
					Tip: w.Say("sheet.weapons.count_tip", "n", n)},
				{Name: row + "_weight", Role: boxes.Filled, Widest: widestWeight, Means: boxes.Meaning{Figure: 2, Weight: true},
					Tip: w.Say("sheet.weapons.weight_tip", "n", n)},
			}
		},
	}
}

func (f *Form) damageRoll(weapon int) boxes.Box {
	return boxes.Box{
		Name: boxes.Numbered("weapon", weapon) + "_damage", Role: boxes.Result, Strong: true,
		Widest: f.words.Dice(f.system.DamageDie) + " + 88", Tip: f.words.Say("sheet.weapons.roll_tip", "n", strconv.Itoa(weapon)),
	}
}

func (f *Form) gear(carried int) *boxes.Section {
	w := f.words
	return &boxes.Section{
		ID: "gear", Title: w.Say("sheet.gear.title"), Rows: carried, Add: w.Say("sheet.gear.add"), LeastWidth: 125,
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.gear.item")}, {Caption: w.Say("sheet.gear.count"), Width: countWidth},
			{Caption: w.Say("sheet.gear.weight", "unit", w.Unit()), Width: weightWidth},
		},
		Totals: []boxes.Box{
			total("load_gear", w.Say("sheet.gear.total", "unit", w.Unit()), w.Say("sheet.gear.total_tip")),
			{Name: "cp_without_gear", Role: boxes.Result, Strong: true, Widest: "888",
				Label: w.Say("sheet.gear.dropped"), Tip: w.Say("sheet.gear.dropped_tip")},
		},
		Row: func(i int) []boxes.Box {
			row, n := boxes.Numbered("gear", i), strconv.Itoa(i)
			return []boxes.Box{
				{Name: row, Kind: boxes.Text, Choices: f.lists.Gear.Labels, Remembers: true, Means: boxes.Meaning{Catalog: "Items"},
					Tip: w.Say("sheet.gear.item_tip", "n", n)},
				{Name: row + "_count", Widest: widestCount, Means: boxes.Meaning{Empty: "1"},
					Tip: w.Say("sheet.gear.count_tip", "n", n)},
				{Name: row + "_weight", Widest: widestWeight, Means: boxes.Meaning{Figure: 1, Weight: true},
					Tip: w.Say("sheet.gear.weight_tip", "n", n)},
			}
		},
	}
}
