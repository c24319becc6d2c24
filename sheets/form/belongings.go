package form

import (
	"cmp"
	"iter"
	"strings"

	"overcrit/rules"
)

// keepRow keeps a box under its own name, along with the other boxes of its row.
func (r *reader) keepRow(field string, others ...string) {
	var parts []string
	if r.text(field) != "" {
		parts = append(parts, r.text(field))
	}
	for _, other := range others {
		if r.text(other) != "" {
			caption, ofRow := strings.CutPrefix(other, field+"_")
			if !ofRow {
				caption, _, _ = strings.Cut(other, "_")
			}
			parts = append(parts, strings.ReplaceAll(caption, "_", " ")+" "+r.text(other))
		}
	}
	if parts != nil {
		r.keep(field, strings.Join(parts, ", "))
	}
}

// rows yields the number and the name of each of the sheet's rows of a kind.
func (r *reader) rows(kind string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for n := 1; ; n++ {
			if _, there := r.values[numbered(kind, n)]; !there || !yield(n, numbered(kind, n)) {
				return
			}
		}
	}
}

// optional reads a whole number from a box that may be empty.
func (r *reader) optional(field string, usual, low, high int) (int, bool) {
	if r.text(field) == "" {
		return usual, true
	}
	return whole(r.text(field), low, high)
}

// oneOff names the thing in a drop-down that is not from the rules.
func (r *reader) oneOff(field string) rules.Entry {
	return rules.Entry{Name: r.name(field, strings.TrimSuffix(r.text(field), ownMark))}
}

func (r *reader) readArmour() {
	s, placed := r.system, map[string]bool{}
	for _, was := range r.record.Locations {
		field, ac, weight := "armour_"+was.Key, "ac_"+was.Key, "weight_"+was.Key
		location, found := present(s.Locations, locationEntry, was.ID, was.Name)
		piece, ok := r.piece(field, ac, weight, location.ID)
		switch bare := ok && piece.Entry == s.Bare.Entry; {
		case ok && found && !placed[location.ID]:
			if placed[location.ID] = true; !bare {
				r.c.Armour[location.ID] = piece
			}
			now := keyOf(r.Form.catalog.Locations, location.ID)
			r.compare(ac, "ac_"+now)
			r.compare(weight, "weight_"+now)
		case !bare:
			r.keepRow(field, ac, weight)
		}
	}
}

func (r *reader) piece(field, acField, weightField, location string) (rules.Piece, bool) {
	label := r.text(field)
	if label == "" {
		return r.system.Bare.On(location), true
	}
	if was, ok := listed(r.record.Armour, label); ok {
		armour, ok := present(r.system.Armour, armourEntry, was.ID, was.Key)
		return armour.On(location), ok
	}
	ac, acOK := whole(r.text(acField), bestAC, worstAC)
	weight, weightOK := pounds(r.text(weightField))
	if !acOK || !weightOK {
		return rules.Piece{}, false
	}
	return rules.Piece{Entry: r.oneOff(field), AC: ac, Weight: weight}, true
}

func (r *reader) readWeapons() {
	figures := []string{"_hands", "_weight", "_to_hit", "_modifier"}
	for _, row := range r.rows("weapon") {
		count, countOK := r.optional(row+"_count", 1, 1, mostCount)
		weapon, ok := r.weapon(row)
		if !ok || !countOK {
			boxes := []string{row + "_count"}
			for _, figure := range figures {
				boxes = append(boxes, row+figure)
			}
			r.keepRow(row, boxes...)
			continue
		}
		weapon.Count = count
		r.c.Weapons = append(r.c.Weapons, weapon)
		for _, figure := range append(figures, "_damage") {
			r.compare(row+figure, numbered("weapon", len(r.c.Weapons))+figure)
		}
	}
}

func (r *reader) weapon(row string) (rules.Weapon, bool) {
	if was, ok := listed(r.record.Weapons, r.text(row)); ok {
		return present(r.system.Weapons, weaponEntry, was.ID, was.Key)
	}
	weight, weightOK := pounds(r.text(row + "_weight"))
	hands, handsOK := r.optional(row+"_hands", 1, 1, 2)
	toHit, toHitOK := r.optional(row+"_to_hit", 0, -mostModifier, mostModifier)
	damage, damageOK := r.optional(row+"_modifier", 0, -mostModifier, mostModifier)
	if r.text(row) == "" || !weightOK || !handsOK || !toHitOK || !damageOK {
		return rules.Weapon{}, false
	}
	return rules.Weapon{Entry: r.oneOff(row), Weight: weight, ToHit: toHit, Damage: damage, TwoHanded: hands == 2}, true
}

func (r *reader) readGear() {
	for n, row := range r.rows("gear") {
		name, typedWeight := r.text(row), r.text(row+"_weight")
		count, countOK := r.optional(row+"_count", 1, 1, mostCount)
		weight, weightOK := pounds(cmp.Or(typedWeight, "0"))
		if !countOK || !weightOK || name == "" {
			r.keepRow(row, row+"_count", row+"_weight")
			continue
		}
		item, stocked := r.stock(n, name, typedWeight, weight)
		if !stocked {
			item = rules.Item{Entry: rules.Entry{Name: r.name(row, name)}, Weight: weight}
		}
		item.Count = count
		r.c.Gear = append(r.c.Gear, item)
	}
}

// stock finds the gear in the rules that row n stands for. A row that is as it was filled stays what it was.
func (r *reader) stock(n int, name, typedWeight string, weight rules.Decimal) (rules.Item, bool) {
	if n <= len(r.Gear) && r.Gear[n-1].Name == name && r.Gear[n-1].Weight == typedWeight {
		item, ok := present(r.system.Gear, itemEntry, r.Gear[n-1].ID, name)
		return item, ok && r.Gear[n-1].ID != ""
	}
	name = loosely(name)
	item, ok := first(r.system.Gear, func(i rules.Item) bool { return loosely(i.Name) == name })
	return item, ok && (typedWeight == "" || weight == item.Weight)
}
