package d20form

import (
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/boxes"
)

// Describe returns a character's sheet, or the blank one if c is nil.
func (f *Form) Describe(c *d20.Character) *boxes.Sheet {
	w := f.words
	sheet := boxes.NewSheet(w, System, rules.Member{D20: c})
	sheet.Values, sheet.Script, sheet.Tiles = f.Fill(c), f.Script(), f.tiles()
	sheet.Person = boxes.Person(w, f.lists.Classes.Labels)
	sheet.Person[1].Means.Catalog = "Classes"
	var weapons, gear int
	if c != nil {
		weapons, gear = len(c.Weapons), len(c.Gear)
	}
	sheet.Sections = slices.Concat(f.wounds(), f.hurt(), f.armour(), f.wear(),
		[]*boxes.Section{f.weapons(weapons), f.confirm()}, f.features(),
		[]*boxes.Section{f.abilities(), f.hitDice(), f.saves(), f.gear(gear), boxes.NotesSection(w)})
	if f.own.Replaces("attack_bonus") { // which has no tile to say so
		lead := w.Say("sheet.tile.footnote", "what", w.Say("d20sheet.tile.attack_bonus"))
		sheet.Guide = []boxes.Advice{{Lead: lead, Text: f.own.Rule("attack_bonus", "")}}
	}
	f.own.Describe(sheet)
	return sheet
}

func (f *Form) tiles() []boxes.Tile {
	w, dexterity := f.words, f.abilityName(d20.Dexterity)
	attack := func(name, title, ability string) boxes.Tile {
		tile := boxes.Tile{Title: title, Formula: w.Say("d20sheet.tile.to_hit_formula", "ability", ability), Share: 1.08, Leading: true}
		return boxes.WorkedTile(w, name, tile, "+88", w.Say("d20sums.to_hit", "bonus", "88", "modifier", "+ 8", "ability", ability))
	}
	hp := boxes.Tile{Title: w.Say("sheet.tile.hp"), Formula: w.Say("d20sheet.tile.hp", "constitution", f.abilityName(d20.Constitution)), Share: 1.4}
	ac := boxes.Tile{Title: w.Say("d20sheet.tile.ac"), Formula: w.Say("d20sheet.tile.ac_formula", "dexterity", dexterity), Share: 1.72, Leading: true}
	if !f.hasNotches {
		ac.Formula = w.Say("d20sheet.tile.ac_no_notches", "dexterity", dexterity)
	}
	confirm := boxes.Tile{Title: w.Say("d20sheet.tile.confirm"), Formula: f.confirmRule(), Share: 0.96}
	tiles := []boxes.Tile{
		boxes.WorkedTile(w, "hp", hp, "8888", "(8 + 8 → 8) + (8 + 8) + (8 + 8) + (8 + 8)"),
		boxes.WorkedTile(w, "ac", ac, "888",
			w.Say("d20sums.ac", "armour", "88", "modifier", "+ 8", "ability", dexterity, "shield", "+ 8", "wear", "− 8")),
		attack("melee", w.Say("d20sheet.tile.melee"), f.abilityName(d20.Strength)),
		attack("missile", w.Say("d20sheet.tile.missile"), dexterity),
		boxes.WorkedTile(w, "confirm", confirm, "+88", w.Say("d20form.by_level", "n", "88")),
	}
	for i, figure := range []string{"hp", "ac", "melee", "missile", "confirm_bonus"} {
		if f.own.Replaces(figure) {
			tiles[i] = tiles[i].WithRule(f.own.Rule(figure, ""))
		}
	}
	return tiles
}

func (f *Form) confirmRule() string {
	return f.words.Say("d20sheet.tile.confirm_formula", "top", rules.Figure(f.system.AttackDie.Sides))
}

// result returns a figure that is worked out.
func (f *Form) result(name, what, widest string) boxes.Box {
	return boxes.Box{Name: name, Role: boxes.Result, Strong: true, Widest: widest, Tip: f.words.Say("sheet.tip.worked", "what", what)}
}

// features returns the section features, which shows the notes of the class that is typed, or none if no class has any.
func (f *Form) features() []*boxes.Section {
	title := f.words.Say("d20sheet.class.features")
	notes := boxes.Box{Name: "class_notes", Kind: boxes.Text, Role: boxes.Result, Tip: title}
	for _, class := range f.system.Classes {
		if len(class.Notes) > len(notes.Widest) {
			notes.Widest = class.Notes
		}
	}
	if notes.Widest == "" {
		return nil
	}
	section := boxes.Line("features", []boxes.Column{{Below: true}}, notes)
	section.Title, section.Play = title, true
	return []*boxes.Section{section}
}

func (f *Form) abilities() *boxes.Section {
	w, scores := f.words, f.system.Scores()
	var bands []string
	for _, m := range f.system.Modifiers {
		if m.Value != 0 {
			bands = append(bands, w.Range(m.Scores, rules.Dice{})+":\u00a0"+rules.Signed(m.Value))
		}
	}
	return &boxes.Section{
		ID: "abilities", Title: w.Say("sheet.abilities.title"), Rows: len(f.Abilities), LeastWidth: 160,
		Advice: w.Say("d20sheet.abilities.advice", "die", w.Dice(f.system.AttackDie)), Hint: strings.Join(bands, " · "),
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.abilities.ability")}, {Caption: w.Say("sheet.abilities.score"), Width: 30},
			{Caption: w.Say("d20sheet.abilities.modifier"), Width: 34},
		},
		Row: func(n int) []boxes.Box {
			name, box := f.Abilities[n-1].Name, f.Abilities[n-1].Key
			return []boxes.Box{
				boxes.Fixed(name), boxes.Score(w, box, name, scores),
				{Name: "modifier_" + box, Role: boxes.Result, Widest: "−88", Tip: w.Say("d20sheet.abilities.modifier_tip", "ability", name)},
			}
		},
	}
}

// hitDice puts the die that the class gives before the rolls.
func (f *Form) hitDice() *boxes.Section {
	w, die := f.words, f.words.Say("chart.hit_die")
	rolls := boxes.HitDice(w, w.Say("d20sheet.class.your_die"))
	rolls.Columns[0].Caption = w.Say("d20sheet.class.rolls")
	section := boxes.Line(rolls.ID, slices.Insert(rolls.Columns, 0, boxes.Column{Caption: die, Width: 44}),
		slices.Insert(rolls.Row(1), 0, f.result("hit_die", die, "d88"))...)
	if f.system.Fields.KeepsUsual("hp") {
		section.Hint = w.Say("sheet.guide.level_lead") + " " + w.Say("d20sheet.guide.level")
	}
	return section
}

func (f *Form) saves() *boxes.Section {
	w := f.words
	return &boxes.Section{
		ID: "saves", Title: w.Say("d20sheet.saves.title"), Advice: w.Say("d20sheet.saves.advice"), Rows: len(f.Saves),
		Columns: []boxes.Column{{}, {Width: 26}},
		Row: func(n int) []boxes.Box {
			save := f.Saves[n-1]
			return []boxes.Box{
				boxes.Fixed(save.Name), {Name: save.Key, Strong: true, Widest: "888", Tip: w.Say("d20sheet.saves.tip", "save", save.Name)},
			}
		},
	}
}

func (f *Form) gear(carried int) *boxes.Section {
	w := f.words
	return &boxes.Section{
		ID: "gear", Title: w.Say("sheet.gear.title"), Rows: carried, Add: w.Say("sheet.gear.add"), LeastWidth: 95,
		Columns: []boxes.Column{{Caption: w.Say("sheet.gear.item")}},
		Row: func(i int) []boxes.Box {
			return []boxes.Box{{Name: boxes.Numbered("gear", i), Kind: boxes.Text, Tip: w.Say("sheet.gear.item_tip", "n", strconv.Itoa(i))}}
		},
	}
}
