package d20form

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/d20"
	"overcrit/sheets/internal/boxes"
)

// Read makes a character from the values of a sheet's boxes. The sheet may have been made under other rules.
// What cannot be read, or matches nothing in these rules, is kept in the character's Unmatched.
func (f *Form) Read(fields boxes.Values) (boxes.Reading, error) {
	was := new(record)
	if err := boxes.Open(fields, System, format, was); err != nil {
		return boxes.Reading{}, err
	}
	return boxes.Read(f.campaign, fields, was, decoder{form: f, was: was, shown: was.lists(f.words), now: f.entries()}), nil
}

func (r decoder) Fresh(m rules.Member) boxes.Values {
	c := m.D20
	if c.Scores[d20.Strength] == 0 || c.Scores[d20.Dexterity] == 0 || !r.form.hasHitPoints(c) {
		return nil
	}
	return r.form.Fill(c)
}

func (f *Form) hasHitPoints(c *d20.Character) bool {
	hasRolls := c.HitPoints != 0 || c.HitDice != nil || !f.system.Fields.KeepsUsual("hp")
	return c.Class.ID != "" && c.Scores[d20.Constitution] != 0 && hasRolls
}

// A decoder reads one sheet.
type decoder struct {
	*boxes.Reader
	form *Form
	// was and shown are the rules as the sheet showed them.
	was   *record
	shown lists
	now   entries
}

func (r decoder) Decode(from *boxes.Reader) rules.Member {
	r.Reader = from
	s, person := r.form.system, r.Person(System)
	var class d20.Class
	if i := r.choose("class", r.shown.Classes, r.now.classes); i >= 0 {
		class = s.Classes[i]
	}
	r.Health(&person, largestDie(s.Classes, class))
	member := rules.MemberOf(person)
	c := member.D20
	c.Class, c.ArmourLook, c.Shield = class, r.Name("armour_look"), r.Text("shield") == boxes.Ticked
	c.Fields = r.form.own.Read(r.Reader)
	c.Scores = r.numbers(r.was.Abilities, s.Abilities, s.Scores())
	c.Saves = r.numbers(r.was.Saves, s.Saves, rules.Range{Low: 1, High: mostPoints})
	if i := r.choose("armour", r.shown.Armour, r.now.armour); i >= 0 {
		c.Armour = s.Armour[i]
	}
	mostSpares := s.MaxSpareNotches
	if !r.form.hasNotches {
		mostSpares = mostPoints
	}
	c.Pain, c.Bleed = r.count("pain", mostPoints), r.count("bleed", mostPoints)
	c.ArmourNotches, c.SpareNotches = r.count("armour_notches", mostPoints), r.count("spare_notches", mostSpares)
	for _, row := range r.Rows("weapon") {
		if weapon, ok := r.weapon(row); ok {
			c.Weapons = append(c.Weapons, weapon)
		}
	}
	for _, row := range r.Rows("gear") {
		if item := r.Name(row); item != "" {
			c.Gear = append(c.Gear, item)
		}
	}
	r.readHealth(c) // last, since a GM's formula for hit points may use any of the rest
	for _, kept := range r.Kept {
		c.Unmatched = append(c.Unmatched, [2]string{kept.Key, kept.Value})
	}
	return member
}

// count reads a box, or else what the record has kept for one that the sheet lacks.
func (r decoder) count(box string, most int) int {
	n, idle := r.was.Idle[box]
	if !idle {
		n, _ = r.Whole(box, 0, most)
	}
	return min(max(0, n), most)
}

// numbers reads the box of each ability or save that the sheet had.
func (r decoder) numbers(was []boxes.Listing, now []rules.Entry, allowed rules.Range) map[string]int {
	numbers := map[string]int{}
	for _, listing := range was {
		if i := boxes.Present(now, listing.ID, listing.Name); i < 0 || numbers[now[i].ID] != 0 {
			r.KeepRow(boxes.GoneFromRules, listing.Key)
		} else if n, ok := r.Whole(listing.Key, allowed.Low, allowed.High); ok {
			numbers[now[i].ID] = n
		}
	}
	return numbers
}

// present returns the place in today's rules of the thing in a sheet's list that some words name, or -1.
func present(typed string, shown *boxes.List, now []rules.Entry) int {
	if i := shown.Find(typed); i >= 0 {
		return boxes.Present(now, shown.Listings[i].ID, shown.Listings[i].Key)
	}
	return -1
}

// choose is present for a box, which is kept if it names nothing.
func (r decoder) choose(box string, shown *boxes.List, now []rules.Entry) int {
	i := present(r.Text(box), shown, now)
	if i < 0 {
		r.KeepRow("it is not in the rules", box)
	}
	return i
}

// largestDie returns the most that any level's hit die shows, for a class or, with none, for any.
func largestDie(classes []d20.Class, class d20.Class) (sides int) {
	if class.ID != "" {
		classes = []d20.Class{class}
	}
	for _, class := range classes {
		sides = max(sides, class.FirstHitDie.Sides, class.HitDie.Sides)
	}
	return sides
}

func (r decoder) readHealth(c *d20.Character) {
	s := r.form.system
	for i, roll := range c.HitDice {
		if die := c.Class.DieAt(i + 1); c.Class.ID != "" && roll > die.Sides {
			r.KeepRow("level "+rules.Figure(i+1)+" rolls a "+die.String(), "hit_dice")
			c.Level, c.HitDice = cmp.Or(c.Level, len(c.HitDice)), nil
			break
		}
	}
	full := c.HitPoints
	if r.form.hasHitPoints(c) {
		if stats := s.Stats(c, nil); stats.Fields == nil || !slices.Contains(stats.Fields.Unknown, "hp") {
			full = stats.HP
		}
	}
	c.CurrentHP = r.CurrentHP(full, 0)
}

// weapon reads a row. A missile weapon's name may stand for its size, and any size for a name that was never typed.
func (r decoder) weapon(row string) (weapon d20.Weapon, ok bool) {
	s := r.form.system
	if r.Text(row) == "" && r.Text(boxes.SeenName(row)) != "" { // its name has been rubbed out
		return weapon, false
	}
	size := present(cmp.Or(r.Text(row+"_size"), r.Text(row)), r.shown.Sizes, r.now.sizes)
	if size < 0 {
		r.KeepRow("it has no size that is in the rules",
			row, row+"_size", row+"_type", row+"_to_hit_bonus", row+"_damage_bonus", row+"_quality", row+"_notches")
		return weapon, false
	}
	weapon = d20.Weapon{Size: r.form.sizes[size], Missile: size >= len(s.Sizes), Quality: s.UsualQuality()}
	if weapon.Name = r.Name(row); weapon.Name == "" || slices.Contains(r.was.Sizes, boxes.Listing{Key: weapon.Name, ID: weapon.Size.ID}) {
		weapon.Name = weapon.Size.Name // in today's language
	}
	weapon.ToHit, _ = r.Whole(row+"_to_hit_bonus", -mostPoints, mostPoints)
	weapon.Damage, _ = r.Whole(row+"_damage_bonus", -mostPoints, mostPoints)
	r.readWear(&weapon, row)
	var found []int
	for _, typed := range typesIn(r.Text(row+"_type"), r.shown.Types) {
		found = append(found, present(typed, r.shown.Types, r.now.types))
	}
	if slices.Contains(found, -1) {
		r.KeepRow("it is not a weapon type in the rules", row+"_type")
		return weapon, true
	}
	for at, i := range found {
		if slices.Index(found, i) == at {
			weapon.Tricks = append(weapon.Tricks, s.Tricks[i])
		}
	}
	return weapon, true
}

// readWear reads a weapon's Quality and Notches.
func (r decoder) readWear(weapon *d20.Weapon, row string) {
	exists := func(rating int) bool {
		return slices.ContainsFunc(r.form.system.Qualities, func(q d20.Quality) bool { return q.Rating == rating })
	}
	if was := r.madeAs(row); !r.Has(row+"_quality") && r.was.Idle != nil {
		weapon.Notches = min(max(0, r.was.Idle[was+"_notches"]), mostPoints)
		if rating := r.was.Idle[was+"_quality"]; exists(rating) {
			weapon.Quality = rating
		}
		return
	}
	weapon.Notches, _ = r.Whole(row+"_notches", 0, mostPoints)
	if rating, given := r.Whole(row+"_quality", 1, mostPoints); exists(rating) {
		weapon.Quality = rating
	} else if given {
		r.KeepRow("there is no such Quality", row+"_quality")
	}
}

// madeAs returns the row in which a weapon stood when the sheet was made, or "" for a new one.
// It goes by its name, so that it may have been moved; or else by its row and size, so that it may have been renamed.
func (r decoder) madeAs(row string) string {
	made := r.was.Made
	if boxes.Tidy(made[row]) == r.Text(row) {
		return row
	}
	for n := 1; made[boxes.Numbered("weapon", n)] != ""; n++ {
		if other := boxes.Numbered("weapon", n); boxes.Tidy(made[other]) == r.Text(row) {
			return other
		}
	}
	if made[row+"_size"] == r.Text(row+"_size") {
		return row
	}
	return ""
}

// typesIn splits what was typed into the names of types, unless all of it is one.
func typesIn(typed string, types *boxes.List) []string {
	if types.Find(typed) >= 0 {
		return []string{typed}
	}
	parts := boxes.Map(strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(typeSeparators, r) }), boxes.Tidy)
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
