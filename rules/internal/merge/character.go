package merge

import (
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
)

// A Sheet is rules.Returned, which describes it.
type Sheet struct {
	Now, Made, Taken []byte
	Force            bool
	Check            func(data []byte) error
}

// Characters are compared as the program writes them, so that "str" and "Strength" are one key.
// A list of things is compared as a table, keyed by their names.
var characters = comparer{
	key: func(_ edit.Path, key string) string { return key },
	whole: func(path edit.Path, base, theirs, ours edit.Value) bool {
		return len(path) > 1 && (!base.Exists() || nameOf(theirs) != nameOf(base) || nameOf(ours) != nameOf(base))
	},
	ordered: func(path edit.Path, _ edit.Value) bool { return len(path) == 1 && path[0] == "weapons" }, // the first is in hand
}

// notOnSheets are the keys of a character that no sheet has a box for.
var notOnSheets = []string{"picture"}

// Character takes a player's changes into the GM's file.
func Character(c *campaign.Campaign, file campaign.File, sheet Sheet) (edit.Merged, error) {
	t, err := newTarget(c, file)
	if err != nil {
		return edit.Merged{}, err
	}
	theirs, made := valueOf(sheet.Now), valueOf(sheet.Made)
	if sheet.Check == nil {
		sheet.Check = func([]byte) error { return nil }
	}
	if sheet.Made == nil {
		made = edit.Table(slices.DeleteFunc(slices.Clone(t.value.Items), func(v edit.Value) bool { return slices.Contains(notOnSheets, v.Key) })...)
	}
	base := made
	if sheet.Taken != nil {
		// The rules may name things otherwise by now.
		if base = valueOf(sheet.Taken); t.encode(sheet.Taken) != nil {
			base = valueOf(t.encode(sheet.Taken))
		}
	}
	shape := shapeOf(t.value, theirs, made, base)
	ours, theirs := shape.keyed(t.value), shape.keyed(theirs)
	changes := characters.compare(nil, shape.keyed(base), theirs, ours)
	// Of what the player has changed since the sheet was made, earlier is what the last import saw too.
	earlier := slices.DeleteFunc(characters.compare(nil, shape.keyed(made), theirs, ours), func(c change) bool { return slices.ContainsFunc(changes, c.overlaps) })
	if sheet.Force {
		changes, earlier = append(changes, earlier...), nil
	}

	write := func(taken []change) ([]byte, error) {
		if len(taken) == 0 {
			return file.Data, nil
		}
		return t.write(shape.listed(applied(ours, taken)))
	}
	working := t.sound && sheet.Check(file.Data) == nil
	wanted := changes
	if !sheet.Force {
		wanted = withoutConflicts(changes)
	}
	taken, refused := takeSound(wanted, func(some []change) error {
		data, err := write(some)
		if err == nil && working {
			err = sheet.Check(data)
		}
		return err
	})
	data, err := write(taken)
	merged := edit.Merged{Files: map[string][]byte{file.Name: data}}
	for _, c := range changes {
		switch {
		case refused[c.id()] != nil:
			merged.Conflicts = append(merged.Conflicts, c.difference(file.Name, wouldBreak(refused[c.id()])))
		case c.conflict && !sheet.Force:
			merged.Conflicts = append(merged.Conflicts, c.difference(file.Name, "both of you changed it"))
		default:
			merged.Changes = append(merged.Changes, c.difference(file.Name, ""))
		}
	}
	for _, c := range earlier {
		merged.Conflicts = append(merged.Conflicts, c.difference(file.Name, "an earlier import has dealt with it"))
	}
	return merged, err
}

// valueOf reads what the program wrote.
func valueOf(data []byte) edit.Value {
	doc, err := edit.Parse("", data)
	if err != nil {
		return edit.Table()
	}
	return doc.Get(nil)
}

// nameOf returns what a thing that a character has is called, if its value says.
func nameOf(thing edit.Value) string {
	if thing.Kind == edit.KindText {
		return thing.Text
	}
	return thing.Get("name").Text
}

// A shape is the keys of a character that hold things, each as an empty list or table.
type shape []edit.Value

func shapeOf(versions ...edit.Value) (s shape) {
	for _, version := range versions {
		for _, v := range version.Items {
			things := isTable(v) || v.Kind == edit.KindList && len(v.Items) > 0 && v.Items[0].Kind != edit.KindNumber
			if things && !edit.Table(s...).Get(v.Key).Exists() {
				s = append(s, edit.Value{Key: v.Key, Kind: v.Kind})
			}
		}
	}
	return s
}

// keyed returns a character with a table for each key of the shape, so that having no gear is the same as an empty [gear].
func (s shape) keyed(character edit.Value) edit.Value {
	result := edit.Table(slices.DeleteFunc(slices.Clone(character.Items), func(v edit.Value) bool { return edit.Table(s...).Get(v.Key).Exists() })...)
	for _, kind := range s {
		result.Items = append(result.Items, edit.Table(withKeys(character.Get(kind.Key).Items)...).As(kind.Key))
	}
	return result
}

const repeatMark = " #"

// withKeys gives each thing a key of its own: the one that it has or else its name, numbered if it repeats.
func withKeys(things []edit.Value) (keyed []edit.Value) {
	seen := map[string]int{}
	for _, thing := range things {
		key := cmp.Or(thing.Key, nameOf(thing), thing.Text)
		if seen[key]++; seen[key] > 1 {
			key = fmt.Sprint(key, repeatMark, seen[key])
		}
		keyed = append(keyed, thing.As(key))
	}
	return keyed
}

// listed undoes keyed.
func (s shape) listed(character edit.Value) edit.Value {
	result := edit.Table()
	for _, v := range character.Items {
		if edit.Table(s...).Get(v.Key).Kind == edit.KindList {
			v.Kind, v.Items = edit.KindList, slices.Clone(v.Items)
			for i := range v.Items {
				v.Items[i].Key = ""
			}
		}
		result.Items = append(result.Items, v)
	}
	return result
}

// applied returns a table with changes made to it.
func applied(table edit.Value, changes []change) edit.Value {
	for _, c := range changes {
		table = c.apply(table, c.path)
	}
	return table
}

// apply makes the change to a copy of the table from which path leads to it.
func (c change) apply(table edit.Value, path edit.Path) edit.Value {
	table.Items = slices.Clone(table.Items)
	at := func(key string) int {
		return slices.IndexFunc(table.Items, func(v edit.Value) bool { return v.Key == key })
	}
	if len(path) == 0 { // the keys that are in a new order change places, and the rest stay put
		var moved []edit.Value
		var places []int
		for _, key := range c.theirs.Items {
			if i := at(key.Text); i >= 0 {
				moved, places = append(moved, table.Items[i]), append(places, i)
			}
		}
		slices.Sort(places)
		for i, place := range places {
			table.Items[place] = moved[i]
		}
		return table
	}
	switch i := at(path[0]); {
	case len(path) > 1 || c.reorders:
		table.Items[i] = c.apply(table.Items[i], path[1:])
	case !c.theirs.Exists():
		table.Items = slices.Delete(table.Items, i, i+1)
	case i >= 0:
		table.Items[i] = c.theirs
	case c.follows == "" || at(c.follows) >= 0:
		table.Items = slices.Insert(table.Items, at(c.follows)+1, c.theirs)
	default:
		table.Items = append(table.Items, c.theirs)
	}
	return table
}
