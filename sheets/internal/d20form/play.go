package d20form

import (
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/boxes"
)

// This file describes the boxes that are used during a fight. Their longer hints are for the web sheet: a page leaves
// those to the handout.

// counted returns a count that changes in play, and its track.
func (f *Form) counted(name, what string, length int) []boxes.Box {
	widest := strings.Repeat("m", length+1+length/8) // in Firefox a square is an eighth wider than an m
	return []boxes.Box{
		{Name: name, Strong: true, Step: 1, Widest: "88", Means: boxes.Meaning{Empty: "0"},
			Tip: f.words.Say("d20sheet.count_tip", "what", what)},
		{Name: name + "_track", Kind: boxes.Text, Role: boxes.Result, Track: true, Usual: track(0, length), Widest: widest,
			Tip: f.words.Say("d20sheet.track_tip", "what", what)},
	}
}

// countWidth is that of a count's column, and squareWidth what each square adds to its track's.
const countWidth, squareWidth = 16, 10.6

func trackColumn(caption string, length int) boxes.Column {
	return boxes.Column{Caption: caption, Width: squareWidth*float64(length) + 4}
}

func (f *Form) wounds() []*boxes.Section {
	w, sections := f.words, boxes.Wounds(f.words)
	hit := w.Say("d20sheet.guide.hit", "table", f.deathCrit)
	if !f.hasDeathCrits {
		hit = w.Say("d20sheet.guide.hit_no_death_crits")
	}
	sections[len(sections)-1].Hint = w.Say("d20sheet.guide.hit_lead") + " " + hit
	return sections
}

// hurt returns the sections pain and hurt_rolls, or none.
func (f *Form) hurt() []*boxes.Section {
	if !f.hasDeathCrits {
		return nil
	}
	w := f.words
	names, labels := []string{"pain", "bleed"}, []string{w.Say("d20sheet.hurt.pain"), w.Say("d20sheet.hurt.bleed")}
	tracks := &boxes.Section{
		ID: "pain", Rows: len(names), Play: true, Columns: []boxes.Column{{}, {Width: countWidth}, trackColumn("", woundTrack)},
		Row: func(n int) []boxes.Box {
			return append([]boxes.Box{boxes.Fixed(labels[n-1])}, f.counted(names[n-1], labels[n-1], woundTrack)...)
		},
	}
	awake, death := w.Say("d20sheet.hurt.awake"), w.Say("d20sheet.hurt.death", "table", f.deathCrit)
	rolls := boxes.Line("hurt_rolls", []boxes.Column{{Caption: awake, Width: 84}, {Caption: death}},
		f.result("pain_roll", awake, w.Dice(rules.Dice{Count: 1, Sides: 88, Plus: 8})), f.result("death_roll", death, f.deathRoll(2)))
	rolls.Play, rolls.Hint = true, w.Say("d20sheet.hurt.advice", "table", f.deathCrit, "dice", w.Dice(f.system.DeathDicePerPoint))
	return []*boxes.Section{tracks, rolls}
}

// armour returns the sections armour and shield. They say what each adds to AC, unless a GM's formula has no use for that.
func (f *Form) armour() []*boxes.Section {
	w, s := f.words, f.system
	worn := boxes.Line("armour", []boxes.Column{{Caption: w.Say("d20sheet.armour.weight"), Width: 62}, {Caption: w.Say("d20sheet.armour.look")}},
		boxes.Box{Name: "armour", Kind: boxes.Text, Choices: f.lists.Armour.Labels, Means: boxes.Meaning{Catalog: "Armour"},
			Tip: w.Say("d20sheet.armour.weight_tip")},
		boxes.Box{Name: "armour_look", Kind: boxes.Text, Tip: w.Say("d20sheet.armour.look_tip")})
	worn.Title = w.Say("d20sheet.armour.title")
	carried := w.Say("d20sheet.armour.shield_label")
	if s.Fields.KeepsUsual("ac") {
		acs := boxes.Map(s.Armour, func(a d20.Armour) string { return a.Name + "\u00a0" + rules.Figure(a.AC) })
		worn.Advice = w.Say("d20sheet.armour.advice", "armours", w.Series(acs))
		carried = w.Say("d20sheet.armour.shield", "melee", rules.Signed(s.ShieldMelee), "missiles", rules.Signed(s.ShieldMissiles))
	}
	missiles, without := w.Say("d20sheet.armour.ac_missiles"), w.Say("d20sheet.armour.ac_no_shield")
	shield := boxes.Line("shield", []boxes.Column{{Caption: carried}, {Caption: missiles, Width: 58}, {Caption: without, Width: 58}},
		boxes.Box{Name: "shield", Kind: boxes.Tick, Tip: w.Say("d20sheet.armour.shield_tip")},
		f.result("ac_missiles", missiles, "888"), f.result("ac_no_shield", without, "888"))
	shield.Title, shield.Play = worn.Title, true
	return []*boxes.Section{worn, shield}
}

// wear returns the section wear, or none.
func (f *Form) wear() []*boxes.Section {
	if !f.hasNotches {
		return nil
	}
	w, s := f.words, f.system
	notches, spares := w.Say("d20sheet.weapons.notches"), w.Say("d20sheet.armour.spares")
	if s.Fields.KeepsUsual("ac") {
		notches = w.Say("d20sheet.armour.notches", "ac", rules.Signed(s.ACPerNotch))
	}
	const leastForSpares = 44
	columns := []boxes.Column{
		{Width: countWidth}, {Caption: notches},
		{Width: countWidth}, {Caption: spares, Width: max(leastForSpares, trackColumn("", f.spareTrack()).Width)},
	}
	wear := boxes.Line("wear", columns,
		slices.Concat(f.counted("armour_notches", notches, armourTrack), f.counted("spare_notches", spares, f.spareTrack()))...)
	wear.Play = true
	wear.Hint = w.Say("d20sheet.guide.wear_lead") + " " + w.Say("d20sheet.guide.wear", "faces", w.Range(s.NotchedOn, rules.Dice{}))
	return []*boxes.Section{wear}
}

func (f *Form) weapons(carried int) *boxes.Section {
	w := f.words
	toHit, damage := w.Say("sheet.weapons.to_hit"), w.Say("sheet.weapons.damage")
	section := &boxes.Section{
		ID: "weapons", Title: w.Say("sheet.weapons.title"), Rows: carried, Add: w.Say("sheet.weapons.add"), Play: true,
		Totals: f.training(), Hint: w.Say("d20sheet.weapons.hint"),
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.weapons.weapon")},
			{Caption: w.Say("d20sheet.weapons.size"), Width: 56}, {Caption: w.Say("d20sheet.weapons.type"), Width: 58},
			{Caption: w.Say("d20sheet.weapons.own_to_hit"), Width: 23}, {Caption: w.Say("d20sheet.weapons.own_damage"), Width: 24},
			{Caption: toHit, Width: 27}, {Caption: damage, Width: 38},
		},
		Row: func(i int) []boxes.Box {
			row, n := boxes.Numbered("weapon", i), strconv.Itoa(i)
			own := func(ending, tip string) boxes.Box {
				return boxes.Box{Name: row + ending, Signed: true, Widest: "+88", Means: boxes.Meaning{Empty: "0"}, Tip: tip}
			}
			return slices.Concat([]boxes.Box{
				{Name: row, Kind: boxes.Text, Remembers: true, Means: boxes.Meaning{Catalog: "Sizes"},
					Tip: w.Say("sheet.weapons.weapon_tip", "n", n)},
				{Name: row + "_size", Kind: boxes.Text, Choices: f.lists.Sizes.Labels, Means: boxes.Meaning{Catalog: "Sizes"},
					Tip: w.Say("d20sheet.weapons.size_tip", "n", n)},
				{Name: row + "_type", Kind: boxes.Text, Choices: f.lists.Types.Labels, Means: boxes.Meaning{Catalog: "Types"},
					Widest: "Choppy + Smashy", Tip: w.Say("d20sheet.weapons.type_tip", "n", n)},
				own("_to_hit_bonus", w.Say("d20sheet.weapons.own_to_hit_tip", "n", n)),
				own("_damage_bonus", w.Say("d20sheet.weapons.own_damage_tip", "n", n)),
				f.result(row+"_to_hit", f.ofWeapon(i, toHit), "+88"), f.result(row+"_damage", f.ofWeapon(i, damage), "d88 + 8"),
			}, f.weaponWear(i), []boxes.Box{
				{Name: row + "_trick", Kind: boxes.Text, Role: boxes.Result, Tip: w.Say("d20sheet.weapons.trick_tip", "n", n)},
			})
		},
	}
	if f.hasNotches {
		section.Advice = f.wearRule()
		section.Columns = append(section.Columns,
			boxes.Column{Caption: w.Say("d20sheet.weapons.quality"), Width: 28}, boxes.Column{Caption: w.Say("d20sheet.weapons.notch_on"), Width: 35},
			boxes.Column{Width: countWidth}, trackColumn(w.Say("d20sheet.weapons.notches"), weaponTrack),
			boxes.Column{Caption: w.Say("d20sheet.weapons.breaks_on"), Width: 38})
	}
	// A page sets the totals as wide as the last column.
	section.Columns = append(section.Columns, boxes.Column{Caption: w.Say("d20sheet.weapons.trick_caption"), Below: true, Width: 38})
	return section
}

func (f *Form) ofWeapon(i int, what string) string {
	return f.words.Say("d20sheet.weapons.of", "n", strconv.Itoa(i), "what", what)
}

// weaponWear returns the boxes for a weapon's Quality and Notches, or none.
func (f *Form) weaponWear(i int) []boxes.Box {
	if !f.hasNotches {
		return nil
	}
	w, row, usual := f.words, boxes.Numbered("weapon", i), f.system.UsualQuality()
	faces := func(ending, caption string) boxes.Box {
		box := f.result(row+ending, f.ofWeapon(i, caption), w.Say("d20sheet.weapons.not_yet"))
		box.Strong = false
		return box
	}
	quality := boxes.Box{Name: row + "_quality", Widest: "88", Means: boxes.Meaning{Empty: strconv.Itoa(usual)},
		Tip: w.Say("d20sheet.weapons.quality_tip", "n", strconv.Itoa(i), "usual", rules.Figure(usual))}
	return slices.Concat([]boxes.Box{quality, faces("_notch_on", w.Say("d20sheet.weapons.notch_on"))},
		f.counted(row+"_notches", f.ofWeapon(i, w.Say("d20sheet.weapons.notches")), weaponTrack),
		[]boxes.Box{faces("_breaks_on", w.Say("d20sheet.weapons.breaks_on"))})
}

// training returns what the class gives to every attack.
func (f *Form) training() []boxes.Box {
	w := f.words
	labelled := func(name, label, widest string) boxes.Box {
		box := f.result(name, label, widest)
		box.Label = label
		return box
	}
	return []boxes.Box{
		labelled("trained", w.Say("d20sheet.class.trained"), w.Say("d20sheet.class.yes")),
		labelled("attack_bonus", w.Say("d20sheet.class.attack_bonus"), "+88"),
	}
}

// confirm repeats that tile on the web sheet's page for play.
func (f *Form) confirm() *boxes.Section {
	title := f.words.Say("d20sheet.tile.confirm")
	section := boxes.Line("confirm", []boxes.Column{{}}, f.result("confirm", title, "+88"))
	section.Title, section.Advice, section.Play, section.Extra = title, boxes.Tidy(f.confirmRule()), true, true
	return section
}

func (f *Form) wearRule() string {
	if f.system.UnderIncludesEqual {
		return f.words.Say("d20sheet.weapons.advice_or_equal")
	}
	return f.words.Say("d20sheet.weapons.advice")
}
