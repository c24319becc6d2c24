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
	sheet.Values, sheet.Script, sheet.Person, sheet.Tiles = f.Fill(c), f.Script(), boxes.Person(w, f.lists.Classes.Labels), f.tiles()
	sheet.Person[1].Means.Catalog = "Classes"
	var weapons, gear int
	if c != nil {
		weapons, gear = len(c.Weapons), len(c.Gear)
	}
	sheet.Sections = slices.Concat(boxes.Wounds(w), f.hurt(), f.armour(), []*boxes.Section{
		f.weapons(weapons), f.confirm(), f.abilities(), boxes.HitDice(w, w.Say("d20sheet.class.your_die")), f.class(), f.saves(), f.gear(gear), boxes.NotesSection(w),
	})
	sheet.Guide = []boxes.Advice{
		{Lead: w.Say("d20sheet.guide.hit_lead"), Text: w.Say("d20sheet.guide.hit", "table", f.deathCrit)},
		{Lead: w.Say("d20sheet.guide.wear_lead"), Text: w.Say("d20sheet.guide.wear", "faces", w.Range(f.system.NotchedOn, rules.Dice{}))},
		{Lead: w.Say("sheet.guide.level_lead"), Text: w.Say("d20sheet.guide.level")},
	}
	f.own.Describe(sheet)
	return sheet
}

func (f *Form) tiles() []boxes.Tile {
	w, die := f.words, f.words.Dice(f.system.AttackDie)
	strength, dexterity := f.abilityName(d20.Strength), f.abilityName(d20.Dexterity)
	attack := func(name, title, formula, ability string) boxes.Tile {
		return boxes.WorkedTile(w, name, boxes.Tile{Title: title, Formula: formula, Share: 1.12, Leading: true},
			"+88", w.Say("d20sums.to_hit", "bonus", "88", "modifier", "+ 8", "ability", ability))
	}
	tiles := []boxes.Tile{
		boxes.WorkedTile(w, "hp", boxes.Tile{Title: w.Say("sheet.tile.hp"), Formula: w.Say("d20sheet.tile.hp", "constitution", f.abilityName(d20.Constitution)), Share: 1.4},
			"8888", "(8 + 8 → 8) + (8 + 8) + (8 + 8) + (8 + 8)"),
		boxes.WorkedTile(w, "ac", boxes.Tile{Title: w.Say("d20sheet.tile.ac"), Formula: w.Say("d20sheet.tile.ac_formula", "dexterity", dexterity), Share: 1.76, Leading: true},
			"888", w.Say("d20sums.ac", "armour", "88", "modifier", "+ 8", "ability", dexterity, "shield", "+ 8", "wear", "− 8")),
		attack("melee", w.Say("d20sheet.tile.melee"), w.Say("d20sheet.tile.melee_formula", "die", die, "ability", strength), strength),
		attack("missile", w.Say("d20sheet.tile.missile"), w.Say("d20sheet.tile.missile_formula", "die", die, "ability", dexterity), dexterity),
		{
			Title: w.Say("d20sheet.tile.confirm"), Formula: w.Say("d20sheet.tile.confirm_formula", "top", rules.Figure(f.system.AttackDie.Sides)), Share: 0.84,
			Figure: f.result("confirm", w.Say("d20sheet.tile.confirm"), "+88"), Working: boxes.Box{Name: "confirm_working", Role: boxes.Result, Tip: w.Say("sheet.tip.working", "what", w.Say("d20sheet.tile.confirm")), Widest: w.Say("d20form.by_level", "n", "88")},
		},
	}
	for i, figure := range []string{"hp", "ac", "melee", "missile", "confirm_bonus"} {
		tiles[i].Formula = f.own.Rule(figure, tiles[i].Formula)
	}
	return tiles
}

// result returns a figure that is worked out.
func (f *Form) result(name, what, widest string) boxes.Box {
	return boxes.Box{Name: name, Role: boxes.Result, Strong: true, Widest: widest, Tip: f.words.Say("sheet.tip.worked", "what", what)}
}

// counted returns a count that changes in play, and its track.
func (f *Form) counted(name, what string, length int) []boxes.Box {
	widest := strings.Repeat("m", length+1+length/8) // in Firefox a square is an eighth wider than an m
	return []boxes.Box{
		{Name: name, Strong: true, Step: 1, Widest: "88", Means: boxes.Meaning{Empty: "0"},
			Tip: f.words.Say("d20sheet.count_tip", "what", what)},
		{Name: name + "_track", Kind: boxes.Text, Role: boxes.Result, Track: true, Usual: track(0, length), Widest: widest, Tip: f.words.Say("d20sheet.track_tip", "what", what)},
	}
}

// countWidth is that of a count's column, and squareWidth what each square adds to its track's.
const countWidth, squareWidth = 16, 10.6

func trackColumn(caption string, length int) boxes.Column {
	return boxes.Column{Caption: caption, Width: squareWidth*float64(length) + 4}
}

// hurt returns the sections pain and hurt_rolls.
func (f *Form) hurt() []*boxes.Section {
	w := f.words
	names, labels := []string{"pain", "bleed"}, []string{w.Say("d20sheet.hurt.pain"), w.Say("d20sheet.hurt.bleed")}
	tracks := &boxes.Section{
		ID: "pain", Rows: len(names), Play: true, Columns: []boxes.Column{{}, {Width: countWidth}, trackColumn(w.Say("d20sheet.hurt.points"), woundTrack)},
		Row: func(n int) []boxes.Box {
			return append([]boxes.Box{boxes.Fixed(labels[n-1])}, f.counted(names[n-1], labels[n-1], woundTrack)...)
		},
	}
	awake, death := w.Say("d20sheet.hurt.awake"), w.Say("d20sheet.hurt.death", "table", f.deathCrit)
	deathRoll := f.result("death_roll", death, f.deathRoll(2))
	deathRoll.Label = f.deathCrit
	rolls := boxes.Line("hurt_rolls", []boxes.Column{{Caption: awake}, {Caption: death}},
		f.result("pain_roll", awake, w.Dice(rules.Dice{Count: 1, Sides: 88, Plus: 8})), deathRoll)
	rolls.Play, rolls.Hint = true, w.Say("d20sheet.hurt.advice", "table", f.deathCrit, "dice", w.Dice(f.system.DeathDicePerPoint))
	return []*boxes.Section{tracks, rolls}
}

// armour returns the sections armour, shield and wear.
func (f *Form) armour() []*boxes.Section {
	w, s := f.words, f.system
	acs := boxes.Map(s.Armour, func(a d20.Armour) string { return a.Name + "\u00a0" + rules.Figure(a.AC) })
	worn := boxes.Line("armour", []boxes.Column{{Caption: w.Say("d20sheet.armour.weight"), Width: 62}, {Caption: w.Say("d20sheet.armour.look")}},
		boxes.Box{Name: "armour", Kind: boxes.Text, Choices: f.lists.Armour.Labels, Means: boxes.Meaning{Catalog: "Armour"},
			Tip: w.Say("d20sheet.armour.weight_tip")},
		boxes.Box{Name: "armour_look", Kind: boxes.Text, Tip: w.Say("d20sheet.armour.look_tip")})
	worn.Title, worn.Advice = w.Say("d20sheet.armour.title"), w.Say("d20sheet.armour.advice", "armours", w.Series(acs))

	missiles, without := w.Say("d20sheet.armour.ac_missiles"), w.Say("d20sheet.armour.ac_no_shield")
	bonus := w.Say("d20sheet.armour.shield", "melee", rules.Signed(s.ShieldMelee), "missiles", rules.Signed(s.ShieldMissiles))
	shield := boxes.Line("shield", []boxes.Column{{Caption: bonus}, {Caption: missiles, Width: 70}, {Caption: without, Width: 70}},
		boxes.Box{Name: "shield", Kind: boxes.Tick, Tip: w.Say("d20sheet.armour.shield_tip")}, f.result("ac_missiles", missiles, "888"), f.result("ac_no_shield", without, "888"))

	notches, spares := w.Say("d20sheet.armour.notches", "ac", rules.Signed(s.ACPerNotch)), w.Say("d20sheet.armour.spares")
	wear := boxes.Line("wear", []boxes.Column{{Width: countWidth}, {Caption: notches}, {Width: countWidth}, {Caption: spares, Width: max(78, trackColumn("", f.spareTrack()).Width)}},
		slices.Concat(f.counted("armour_notches", notches, armourTrack), f.counted("spare_notches", spares, f.spareTrack()))...)
	shield.Title, shield.Play, wear.Play = worn.Title, true, true
	return []*boxes.Section{worn, shield, wear}
}

func (f *Form) weapons(carried int) *boxes.Section {
	w := f.words
	captions := []string{w.Say("sheet.weapons.to_hit"), w.Say("sheet.weapons.damage"), w.Say("d20sheet.weapons.notch_on"), w.Say("d20sheet.weapons.breaks_on")}
	return &boxes.Section{
		ID: "weapons", Title: w.Say("sheet.weapons.title"), Advice: f.wearRule(), Rows: carried, Add: w.Say("sheet.weapons.add"), Play: true,
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.weapons.weapon")}, {Caption: w.Say("d20sheet.weapons.size"), Width: 66}, {Caption: w.Say("d20sheet.weapons.type"), Width: 72},
			{Caption: captions[0], Width: 30}, {Caption: captions[1], Width: 32}, {Caption: w.Say("d20sheet.weapons.quality"), Width: 30}, {Caption: captions[2], Width: 36},
			{Width: countWidth}, trackColumn(w.Say("d20sheet.weapons.notches"), weaponTrack), {Caption: captions[3], Width: 38}, {Caption: w.Say("d20sheet.weapons.trick_caption"), Below: true},
		},
		Row: func(i int) []boxes.Box {
			row, n := boxes.Numbered("weapon", i), strconv.Itoa(i)
			of := func(what string) string { return w.Say("d20sheet.weapons.of", "n", n, "what", what) }
			faces := func(ending, caption string) boxes.Box {
				box := f.result(row+ending, of(caption), w.Say("d20sheet.weapons.not_yet"))
				box.Strong = false
				return box
			}
			return slices.Concat([]boxes.Box{
				{Name: row, Kind: boxes.Text, Remembers: true, Means: boxes.Meaning{Catalog: "Sizes"},
					Tip: w.Say("sheet.weapons.weapon_tip", "n", n)},
				{Name: row + "_size", Kind: boxes.Text, Choices: f.lists.Sizes.Labels, Means: boxes.Meaning{Catalog: "Sizes"},
					Tip: w.Say("d20sheet.weapons.size_tip", "n", n)},
				{Name: row + "_type", Kind: boxes.Text, Choices: f.lists.Types.Labels, Widest: "Choppy + Smashy", Means: boxes.Meaning{Catalog: "Types"},
					Tip: w.Say("d20sheet.weapons.type_tip", "n", n)},
				f.result(row+"_to_hit", of(captions[0]), "+88"), f.result(row+"_damage", of(captions[1]), "d88"),
				{Name: row + "_quality", Widest: "88", Means: boxes.Meaning{Empty: strconv.Itoa(f.system.UsualQuality())},
					Tip: w.Say("d20sheet.weapons.quality_tip", "n", n, "usual", rules.Figure(f.system.UsualQuality()))},
				faces("_notch_on", captions[2]),
			}, f.counted(row+"_notches", of(w.Say("d20sheet.weapons.notches")), weaponTrack), []boxes.Box{
				faces("_breaks_on", captions[3]),
				{Name: row + "_trick", Kind: boxes.Text, Role: boxes.Result, Tip: w.Say("d20sheet.weapons.trick_tip", "n", n)},
			})
		},
	}
}

// confirm repeats that tile on the web sheet's page for play.
func (f *Form) confirm() *boxes.Section {
	w := f.words
	section := boxes.Line("confirm", []boxes.Column{{}}, f.result("confirm", w.Say("d20sheet.tile.confirm"), "+88"))
	section.Title, section.Advice = w.Say("d20sheet.tile.confirm"), boxes.Tidy(w.Say("d20sheet.tile.confirm_formula", "top", rules.Figure(f.system.AttackDie.Sides)))
	section.Play, section.Extra = true, true
	return section
}

func (f *Form) wearRule() string {
	if f.system.UnderIncludesEqual {
		return f.words.Say("d20sheet.weapons.advice_or_equal")
	}
	return f.words.Say("d20sheet.weapons.advice")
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
		Columns: []boxes.Column{{Caption: w.Say("sheet.abilities.ability")}, {Caption: w.Say("sheet.abilities.score"), Width: 36}, {Caption: w.Say("d20sheet.abilities.modifier"), Width: 43}},
		Row: func(n int) []boxes.Box {
			name, box := f.Abilities[n-1].Name, f.Abilities[n-1].Key
			return []boxes.Box{
				boxes.Fixed(name),
				{Name: box, Strong: true, Widest: "888", Tip: w.Say("sheet.abilities.score_tip", "ability", name, "low", rules.Figure(scores.Low), "high", rules.Figure(scores.High))},
				{Name: "modifier_" + box, Role: boxes.Result, Widest: "−88", Tip: w.Say("d20sheet.abilities.modifier_tip", "ability", name)},
			}
		},
	}
}

// class returns what the class and level give.
func (f *Form) class() *boxes.Section {
	w := f.words
	die, attack, trained := w.Say("chart.hit_die"), w.Say("d20sheet.class.attack_bonus"), w.Say("d20sheet.class.trained")
	may := f.result("trained", trained, w.Say("d20sheet.class.yes"))
	may.Strong = false
	return boxes.Line("class", []boxes.Column{{Caption: die, Width: 40}, {Caption: attack, Width: 54}, {Caption: trained}},
		f.result("hit_die", die, "d88"), f.result("attack_bonus", attack, "+88"), may)
}

func (f *Form) saves() *boxes.Section {
	w := f.words
	return &boxes.Section{
		ID: "saves", Title: w.Say("d20sheet.saves.title"), Advice: w.Say("d20sheet.saves.advice"), Rows: min(1, len(f.Saves)),
		Columns: boxes.Map(f.Saves, func(save boxes.Listing) boxes.Column { return boxes.Column{Caption: save.Name} }),
		Row: func(int) []boxes.Box {
			return boxes.Map(f.Saves, func(save boxes.Listing) boxes.Box {
				return boxes.Box{Name: save.Key, Strong: true, Widest: "888", Tip: w.Say("d20sheet.saves.tip", "save", save.Name)}
			})
		},
	}
}

func (f *Form) gear(carried int) *boxes.Section {
	w := f.words
	return &boxes.Section{
		ID: "gear", Title: w.Say("sheet.gear.title"), Advice: w.Say("d20sheet.gear_advice"), Rows: carried, Add: w.Say("sheet.gear.add"), LeastWidth: 95,
		Columns: []boxes.Column{{Caption: w.Say("sheet.gear.item")}},
		Row: func(i int) []boxes.Box {
			return []boxes.Box{{Name: boxes.Numbered("gear", i), Kind: boxes.Text, Tip: w.Say("sheet.gear.item_tip", "n", strconv.Itoa(i))}}
		},
	}
}
