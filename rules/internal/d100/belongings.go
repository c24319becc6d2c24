package d100

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

func (s *System) readWorn(value tree.Value) map[string]Piece {
	worn, seen := map[string]Piece{}, map[string]bool{}
	if len(s.Locations) == 0 || len(s.Armour) == 0 {
		return worn // which has been reported
	}
	for _, entry := range value.Entries(maxTyped) {
		if _, known := s.index.locations.Find(entry.Key()); !known && entry.Misplaced() {
			continue
		}
		location, placed := tree.Find(entry, "location", entry.Key(), s.index.locations)
		if placed && seen[location.ID] {
			entry.Fail(fmt.Sprintf("%s is given armour twice", location.Name), "keep one of the two lines")
		}
		seen[location.ID] = true
		if piece, ok := s.readPiece(entry, location.ID); ok && placed && piece != s.Bare.On(location.ID) {
			worn[location.ID] = piece
		}
	}
	return worn
}

// readPiece reads an armour's name, or a one-off's figures. A one-off that is named for
// armour in the rules takes from it the figures that it leaves out.
func (s *System) readPiece(value tree.Value, location string) (Piece, bool) {
	if !value.IsTable() {
		if value.Text() == "" {
			return Piece{}, false
		}
		armour, ok := tree.Find(value, "armour", value.Text(), s.index.armour)
		return armour.On(location), ok
	}
	t := value.Table()
	name := t.Need("name").NameOr("")
	base, known := s.index.armour.Find(name)
	ask := t.Need
	if known {
		ask = t.Get
	}
	piece, name := base.On(location), cmp.Or(base.Name, name)
	ac, weight := ask("ac"), ask("weight")
	if ac.Exists() {
		piece.AC, piece.Entry = readAC(ac), names.Entry{Name: name}
	}
	if weight.Exists() {
		piece.Weight, piece.Entry = s.scale.read(weight), names.Entry{Name: name}
	}
	return piece, piece.AC != 0
}

func (s *System) readWielded(value tree.Value) []Weapon {
	var weapons []Weapon
	for _, item := range value.Items(MaxCarried) {
		read := s.readNamedWeapon
		if item.IsTable() {
			read = s.readDescribedWeapon
		}
		if weapon, ok := read(item); ok {
			weapons = append(weapons, weapon)
		}
	}
	return weapons
}

func (s *System) readNamedWeapon(value tree.Value) (Weapon, bool) {
	if value.Text() == "" {
		return Weapon{}, false
	}
	return tree.Find(value, "weapon", value.Text(), s.index.weapons)
}

// readDescribedWeapon reads a weapon from the rules with a count or other figures, or a one-off: one that has a weight and is not marked as listed.
func (s *System) readDescribedWeapon(value tree.Value) (Weapon, bool) {
	t := value.Table()
	name, weight := t.Need("name").NameOr(""), t.Get("weight")
	base, ok := Weapon{Entry: names.Entry{Name: name}, Weight: s.scale.read(weight)}, name != ""
	switch listed := t.Get("listed"); {
	case listed.Bool() && ok:
		base, ok = tree.Find(listed, "weapon", name, s.index.weapons)
	case ok && !weight.Exists():
		if base, ok = s.index.weapons.Find(name); !ok {
			t.Lacks(fmt.Sprintf("unknown weapon %q", name), oneOffHint(name, s.index.weapons.IDs), "weight")
		}
	}
	weapon := s.readWeaponFigures(t, base)
	if weight.Exists() {
		weapon.Weight = s.scale.read(weight)
	}
	if weapon != base {
		weapon.Entry = names.Entry{Name: base.Name}
	}
	weapon.Count = t.Get("count").CountOr(1, 1, MaxCount)
	return weapon, ok
}

func oneOffHint(name string, known func() []string) func() string {
	const hint = "for a thing of your own, give its weight"
	return func() string {
		if meant := names.Closest(name, known()); meant != "" {
			return fmt.Sprintf("did you mean %q? Or, %s", meant, hint)
		}
		return hint
	}
}

// readCarried reads gear as name = weight or name = { weight, count }, or as a list: of names from the rules, or of { name, weight, count }.
func (s *System) readCarried(value tree.Value) []Item {
	var gear []Item
	if !value.IsTable() {
		for _, item := range value.Items(MaxCarried) {
			if item.IsTable() {
				t := item.Table()
				t.Need("name")
				gear = append(gear, s.readDescribedItem(t))
			} else {
				gear = append(gear, s.stockItem(item, item.NameOr(""), 1))
			}
		}
		return gear
	}
	for _, entry := range value.Entries(MaxCarried) {
		switch {
		case entry.IsTable():
			gear = append(gear, s.readDescribedItem(entry.Table()))
		case entry.IsNumber() && !stray(entry.Key()) || !entry.Misplaced():
			gear = append(gear, Item{names.Entry{Name: entry.Key()}, s.scale.read(entry), 1})
		}
	}
	return gear
}

// stray reports keys that are a character's own figures, which would pass for weights under [gear].
func stray(key string) bool {
	return slices.Contains([]string{"level", "hitdice", "hitpoints", "currenthp", "stunned"}, names.Fold(key))
}

func (s *System) readDescribedItem(t *tree.Table) Item {
	name, weight, count := t.Get("name").NameOr(t.Key()), t.Get("weight"), t.Get("count").CountOr(1, 1, MaxCount)
	listed := t.Get("listed").Bool()
	if !weight.Exists() && !t.Mistyped("weight") {
		return s.stockItem(t.Value, name, count)
	}
	if listed {
		name = s.stockItem(t.Value, name, count).Name
	}
	return Item{names.Entry{Name: name}, s.scale.read(weight), count}
}

func (s *System) stockItem(value tree.Value, name string, count int) Item {
	item, ok := s.index.gear.Find(name)
	if !ok {
		value.FailFunc(fmt.Sprintf("unknown gear %q", name), oneOffHint(name, s.index.gear.IDs))
	}
	item.Count = count
	return item
}
