package d100form

import (
	"strconv"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// This file describes the boxes that are used during a fight.

// stun returns the section stun, or none.
func (f *Form) stun() []*boxes.Section {
	if !f.HasStun {
		return nil
	}
	w := f.words
	stun := boxes.Line("stun", []boxes.Column{{Caption: w.Say("sheet.health.stunned")}},
		boxes.Box{Name: "stunned", Strong: true, Step: 1, Widest: "888", Means: boxes.Meaning{Empty: "0"},
			Tip: w.Say("sheet.health.stunned_tip")})
	stun.Play = true
	stun.Hint = w.Say("sheet.guide.stun_lead") + " " + w.Say("sheet.guide.stun", "damage", rules.Figure(f.system.DamagePerStunRound))
	return []*boxes.Section{stun}
}

// stances returns the sections stance and splits, or none.
func (f *Form) stances(splits int) []*boxes.Section {
	if !f.HasStance {
		return nil
	}
	return []*boxes.Section{f.stance(), f.splits(splits)}
}

// stanceLabels name the four figures of a split.
func (f *Form) stanceLabels() []string {
	w := f.words
	return []string{w.Say("sheet.stance.offence"), w.Say("sheet.stance.defence"), w.Say("sheet.stance.attack"), w.Say("sheet.stance.cp")}
}

func (f *Form) stance() *boxes.Section {
	w, labels := f.words, append(f.stanceLabels(), f.words.Say("sheet.stance.pool"))
	return &boxes.Section{
		ID: "stance", Title: w.Say("sheet.stance.title"), Advice: w.Say("sheet.stance.advice"), Rows: len(labels), Play: true,
		Hint:    w.Say("sheet.stance.hint", "dexterity", f.system.Dexterity.Name, "d100", f.d100()),
		Note:    boxes.Box{Name: "stance_note", Role: boxes.Result, Tip: w.Say("sheet.stance.note_tip")},
		Columns: []boxes.Column{{}, {Caption: w.Say("sheet.stance.yours")}},
		Row: func(n int) []boxes.Box {
			name := []string{"offence", "defence", "attack", "defended_cp", "dexterity_pool"}[n-1]
			label, box := labels[n-1], boxes.Box{Name: name, Strong: true, Widest: "−88"}
			if n <= 2 {
				box.Step, box.Tip = f.system.DexterityStep, w.Say("sheet.stance.share_tip", "what", label)
				box.Means.Empty = "0"
			} else {
				box.Role, box.Tip = boxes.Result, w.Say("sheet.tip.worked", "what", label)
			}
			return []boxes.Box{boxes.Fixed(label), box}
		},
	}
}

// splits has a row for each way to spend the pool, of which the character has count. A page prints the rows as columns.
func (f *Form) splits(count int) *boxes.Section {
	w, s, labels := f.words, f.system, f.stanceLabels()
	step, widest := rules.Figure(s.DexterityStep), rules.Figure(-max(88, s.Bonus(s.MaxScore)*s.PercentPerBonus))
	section := &boxes.Section{ID: "splits", Advice: w.Say("sheet.stance.splits", "step", step), Rows: slotsFor(count), Play: true}
	if count > section.Rows {
		section.Advice = w.Say("sheet.stance.some_splits", "step", step)
	}
	for _, label := range append(labels, "") {
		section.Columns = append(section.Columns, boxes.Column{Caption: label})
	}
	section.Row = func(i int) (row []boxes.Box) {
		split, n := boxes.Numbered("split", i), strconv.Itoa(i)
		for column, ending := range []string{"_offence", "_defence", "_attack", "_cp"} {
			tip := w.Say("sheet.stance.split_tip", "n", n, "what", labels[column])
			row = append(row, boxes.Box{Name: split + ending, Role: boxes.Result, Widest: widest, Tip: tip})
		}
		return append(row, boxes.Box{
			Name: split, Kind: boxes.Button, Action: "split", Label: w.Say("sheet.stance.use"), Tip: w.Say("sheet.stance.use_tip", "n", n),
		})
	}
	return section
}

// attacks repeats each weapon with only what is rolled for it.
func (f *Form) attacks(carried int) *boxes.Section {
	w, tip := f.words, "sheet.attacks.target_tip"
	if !f.HasStance {
		tip = "sheet.attacks.target_tip_no_stance"
	}
	return &boxes.Section{
		ID: "attacks", Title: w.Say("sheet.attacks.title"), Hint: w.Say("sheet.attacks.hint", "d100", f.d100()),
		Rows: carried, Follows: "weapons", Play: true, Extra: true,
		Columns: []boxes.Column{
			{Caption: w.Say("sheet.weapons.weapon")}, {Caption: w.Say("sheet.attacks.target"), Width: 48},
			{Caption: w.Say("sheet.weapons.roll"), Width: 48},
		},
		Row: func(i int) []boxes.Box {
			row, n := boxes.Numbered("weapon", i), strconv.Itoa(i)
			return []boxes.Box{
				{Name: row, Kind: boxes.Text, Role: boxes.Result, Tip: w.Say("sheet.weapons.weapon")},
				{Name: row + "_target", Role: boxes.Result, Strong: true, Tip: w.Say(tip, "n", n)},
				f.damageRoll(i),
			}
		},
	}
}

// blows looks a damage roll up against each of the character's locations, and against any other AC.
func (f *Form) blows() []*boxes.Section {
	w, locations := f.words, f.system.Locations
	roll := boxes.Line("blow", []boxes.Column{{Caption: w.Say("sheet.blows.roll")}},
		boxes.Box{Name: "blow_roll", Strong: true, Signed: true, Step: 1})
	roll.Title, roll.Advice, roll.Play, roll.Extra = w.Say("sheet.blows.title"), w.Say("sheet.blows.advice"), true, true
	columns, takeTip := []boxes.Column{
		{Caption: w.Say("sheet.body.location", "d100", f.d100())}, {Caption: w.Say("sheet.body.ac"), Width: 22},
		{Caption: w.Say("sheet.blows.damage"), Width: 30},
	}, "sheet.blows.take_tip_no_stun"
	if f.HasStun {
		columns, takeTip = append(columns, boxes.Column{Caption: w.Say("sheet.health.stunned"), Width: 30}), "sheet.blows.take_tip"
	}
	return []*boxes.Section{roll, {
		ID: "blows", Rows: len(locations) + 1, Play: true, Extra: true, Columns: append(columns, boxes.Column{Width: 30}),
		Row: func(n int) []boxes.Box {
			name, label := "blow", boxes.Fixed(w.Say("sheet.blows.foe"))
			tip := func(key string) string { return w.Say(key, "location", label.Label) }
			ac, take := boxes.Box{Name: "blow_ac", Tip: w.Say("sheet.blows.foe_ac")}, boxes.Fixed("")
			if n <= len(locations) {
				key := f.Locations[n-1].Key
				name, label = "blow_on_"+key, f.Place(locations[n-1])
				ac = boxes.Box{Name: "ac_" + key, Role: boxes.Result, Tip: tip("sheet.body.badge_tip")}
				take = boxes.Box{Name: name, Kind: boxes.Button, Action: "take", Label: w.Say("sheet.blows.take"), Tip: tip(takeTip)}
			}
			row := []boxes.Box{label, ac, {Name: name + "_damage", Role: boxes.Result, Strong: true, Tip: tip("sheet.blows.damage_tip")}}
			if f.HasStun {
				row = append(row, boxes.Box{Name: name + "_stun", Role: boxes.Result, Tip: tip("sheet.blows.stun_tip")})
			}
			return append(row, take)
		},
	}}
}
