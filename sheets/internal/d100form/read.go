package d100form

import (
	"fmt"
	"slices"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// Read makes a character from the values of a sheet's boxes. The sheet may have been made under other rules.
// What cannot be read, or matches nothing in these rules, is kept in the character's Unmatched.
func (f *Form) Read(fields boxes.Values) (boxes.Reading, error) {
	was := new(record)
	if err := boxes.Open(fields, System, format, was); err != nil {
		return boxes.Reading{}, err
	}
	if was.Items == nil {
		was.Items = f.Items
	}
	game := decoder{form: f, system: f.system, was: was, shown: was.lists(f.words), now: entriesOf(f.system)}
	return boxes.Read(f.campaign, fields, was, game), nil
}

func (r decoder) Fresh(m rules.Member) boxes.Values {
	if !r.form.hasSums(m.D100) {
		return nil
	}
	return r.form.Fill(m.D100)
}

func (f *Form) hasSums(c *rules.Character) bool {
	s := f.system
	return c.Scores[s.Strength.ID] != 0 && c.Scores[s.Dexterity.ID] != 0 && c.Scores[s.Constitution.ID] != 0 &&
		(c.HitPoints != 0 || c.HitDice != nil || !f.rollsHitPoints())
}

// A decoder reads one sheet.
type decoder struct {
	*boxes.Reader
	form   *Form
	system *rules.D100
	// was and shown are the rules as the sheet has them, and now is today's.
	was   *record
	shown lists
	now   entries
	c     *rules.Character
}

func (r decoder) Decode(from *boxes.Reader) rules.Member {
	r.Reader = from
	person := r.Person(System)
	r.Health(&person, r.system.HitDie.Sides)
	member := rules.MemberOf(person)
	r.c = member.D100
	r.c.Class = r.Name("class")
	r.c.Fields = r.form.own.Read(r.Reader)
	r.readScores()
	r.readStance()
	r.readArmour()
	r.readWeapons()
	r.readGear()
	r.readWounds() // last, since a GM's formula for hit points may use any of the rest
	r.c.Unmatched = r.Kept
	return member
}

func (r decoder) readScores() {
	s := r.system
	for _, was := range r.was.Abilities {
		i := boxes.Present(r.now.abilities, was.ID, was.Name)
		if i < 0 && was.Role != "" {
			i = slices.IndexFunc(r.form.Abilities, func(now boxes.Listing) bool { return now.Role == was.Role })
		}
		if i < 0 || r.c.Scores[s.Abilities[i].ID] != 0 {
			r.KeepRow(boxes.GoneFromRules, was.Key)
		} else if score, ok := r.Whole(was.Key, s.MinScore, s.MaxScore); ok {
			r.c.Scores[s.Abilities[i].ID] = score
			r.Compare("d20_"+was.Key, "d20_"+r.form.Abilities[i].Key)
			r.Compare("d100_"+was.Key, "d100_"+r.form.Abilities[i].Key)
		}
	}
}

func (r decoder) readWounds() {
	c, s, most := r.c, r.system, rules.CharacterLimits().HitPoints
	full := c.HitPoints
	if full == 0 && c.HitDice != nil && c.Scores[s.Constitution.ID] != 0 {
		if stats := s.Stats(c); stats.Fields == nil || !slices.Contains(stats.Fields.Unknown, "hp") {
			full = stats.HP
		}
	}
	c.CurrentHP = r.CurrentHP(full, -most)
	c.Stunned = r.count("stunned", most)
}

// count reads a box, or else what the record has kept for one that the sheet lacks.
func (r decoder) count(box string, most int) int {
	n, idle := r.was.Idle[box]
	if !idle {
		n, _ = r.Whole(box, 0, most)
	}
	return min(max(0, n), most)
}

func (r decoder) readStance() {
	s, most := r.system, rules.CharacterLimits().Stance
	offence, defence := r.count("offence", most), r.count("defence", most)
	typed := "offence " + rules.Figure(offence) + ", defence " + rules.Figure(defence)
	switch dexterity, known := r.c.Scores[s.Dexterity.ID]; {
	case r.form.HasStance && known && offence+defence > max(0, s.Bonus(dexterity)*s.PercentPerBonus):
		r.Keep("stance", typed, "it spends more than the pool")
	case r.form.HasStance && (offence%s.DexterityStep != 0 || defence%s.DexterityStep != 0):
		r.Keep("stance", typed, fmt.Sprintf("the pool is split in steps of %d", s.DexterityStep))
	default:
		r.c.Stance = rules.Stance{Offence: offence, Defence: defence}
	}
}

// A stock finds the things in a sheet's list among today's.
type stock struct {
	was []boxes.Listing
	now []rules.Entry
}

func (s stock) present(listed int) int {
	return boxes.Present(s.now, s.was[listed].ID, s.was[listed].Key)
}

// listed returns a row's Listed, given the figures of each of today's things.
func (s stock) listed(figures func(now int) []int64) func(int) []int64 {
	return func(listed int) []int64 {
		if now := s.present(listed); now >= 0 {
			return figures(now)
		}
		return nil
	}
}

// entry names a thing. A listed one with a figure of its own has no ID, as it has none when it is read from a file.
func (s stock) entry(thing boxes.Thing) rules.Entry {
	if thing.Index < 0 {
		return rules.Entry{Name: thing.Name}
	}
	entry := s.now[s.present(thing.Index)]
	if thing.Changed {
		entry.ID = ""
	}
	return entry
}

func (r decoder) readArmour() {
	s, armour, placed := r.system, stock{r.was.Armour, r.now.armour}, map[int]bool{}
	bare := ""
	isBare := func(l boxes.Listing) bool { return boxes.Present([]rules.Entry{s.Bare.Entry}, l.ID, l.Key) == 0 }
	if i := slices.IndexFunc(r.was.Armour, isBare); i >= 0 {
		bare = r.was.Armour[i].Key
	}
	for _, was := range r.was.Locations {
		at := boxes.Present(r.now.locations, was.ID, was.Name)
		if name := r.Text("armour_" + was.Key); at < 0 || placed[at] {
			if name != "" && name != bare {
				r.KeepRow("its location is no longer in the rules", "armour_"+was.Key, "ac_"+was.Key, "weight_"+was.Key)
			}
			continue
		}
		placed[at] = true
		location := s.Locations[at].ID
		row := r.shown.armourRow(was.Key, armour.listed(func(i int) []int64 { return pieceFigures(s.Armour[i].On(location)) }))
		row.Implied = bare
		thing, ok := r.thing(row)
		if !ok {
			continue
		}
		piece := rules.Piece{Entry: armour.entry(thing), AC: int(thing.Figures[0]), Weight: rules.Decimal(thing.Figures[1])}
		if piece.Entry != s.Bare.Entry {
			r.c.Armour[location] = piece
		}
		r.Compare("ac_"+was.Key, "ac_"+r.form.Locations[at].Key)
		r.Compare("weight_"+was.Key, "weight_"+r.form.Locations[at].Key)
	}
}

func (r decoder) readWeapons() {
	weapons := stock{r.was.Weapons, r.now.weapons}
	for _, name := range r.Rows("weapon") {
		thing, ok := r.thing(r.shown.weaponRow(name, weapons.listed(func(i int) []int64 { return weaponFigures(r.system.Weapons[i]) })))
		if !ok {
			continue
		}
		n := thing.Figures
		r.c.Weapons = append(r.c.Weapons, rules.Weapon{
			Entry: weapons.entry(thing), TwoHanded: n[0] == 2, Weight: rules.Decimal(n[1]),
			ToHit: int(n[2]), Damage: int(n[3]), Count: thing.Count,
		})
		for _, figure := range []string{"_hands", "_weight", "_to_hit", "_modifier", "_damage"} {
			r.Compare(name+figure, boxes.Numbered("weapon", len(r.c.Weapons))+figure)
		}
	}
}

func (r decoder) readGear() {
	gear := stock{r.was.Items, r.now.gear}
	for n, name := range r.Rows("gear") {
		row := r.shown.gearRow(name, gear.listed(func(i int) []int64 { return itemFigures(r.system.Gear[i]) }))
		seen := r.Seen(row)
		if r.Made == nil {
			seen = r.firstGearSeen(row, n)
		}
		if thing, ok := r.Thing(row, seen); ok {
			r.c.Gear = append(r.c.Gear, rules.Item{Entry: gear.entry(thing), Weight: rules.Decimal(thing.Figures[0]), Count: thing.Count})
		}
	}
}

// thing reads a row of armour or a weapon.
func (r decoder) thing(row boxes.ThingRow) (boxes.Thing, bool) {
	if r.Made == nil {
		return r.firstThing(row)
	}
	return r.Thing(row, r.Seen(row))
}
