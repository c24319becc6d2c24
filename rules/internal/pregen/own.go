package pregen

import (
	"errors"
	"slices"
	"strconv"

	"overcrit/rules/edit"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/field"
	"overcrit/rules/words"
)

// Own rolls characters of a GM's own game. The order's level and class go to the fields with those ids.
func Own(fields *field.Set, w *words.Words, order Order) (party []character.Person, err error) {
	d, err := newDealer(w, order)
	if err != nil {
		return nil, err
	}
	has := func(id string, kind field.Kind) bool {
		return fields != nil && slices.ContainsFunc(fields.All, func(f *field.Field) bool { return f.ID == id && f.Kind == kind })
	}
	switch {
	case order.Class != "" && !has("class", field.Choice):
		return nil, errors.New(`this game has no classes: that takes a choice that is named "class" when it is made`)
	case order.Level > 1 && !has("level", field.Number):
		return nil, errors.New(`this game has no levels: that takes a number field that is named "level" when it is made`)
	}
	for range order.Count {
		person := character.Person{Name: d.name()}
		if person.Fields, err = field.Roll(fields, d.roller, map[string]string{"class": order.Class, "level": strconv.Itoa(order.Level)}); err != nil {
			return nil, err
		}
		party = append(party, person)
	}
	return party, nil
}

// fieldRoller rolls the fields that a GM has added to a built-in system. Its dice are its own, so that a seed's characters stay as they were.
func fieldRoller(fields *field.Set, order Order) func() edit.Value {
	roller := dice.NewRoller(^order.Seed)
	return func() edit.Value {
		values, _ := field.Roll(fields, roller, nil) // only what is stated can fail
		return values
	}
}
