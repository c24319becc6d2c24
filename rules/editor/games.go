package editor

import (
	"cmp"
	"slices"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Game is a built-in system or one of the GM's own, and where its rules are.
type Game struct {
	Choice
	At Address `json:"-"`
}

// Games returns those that the campaign has rules for, even while they have mistakes.
func (e *Editor) Games() (all []Game) {
	for _, id := range campaign.Builtin() {
		if e.root("").Get(id) != nil {
			all = append(all, Game{Choice{id, id}, Address{Path: edit.Path{id}}})
		}
	}
	for _, own := range e.root("").Get("games").items() {
		all = append(all, Game{Choice{names.Slug(own.Key), own.Name()}, Address{Path: edit.Path{"games", own.Key}}})
	}
	return all
}

// GameOf returns the game whose rules, or whose character, an address is in. It is the zero Game if there is none.
func (e *Editor) GameOf(at Address) Game {
	for _, game := range e.Games() {
		if e.characterFile(at.Character) != nil && game.ID == e.systemOf(at.Character) {
			return game
		}
		if depth := len(game.At.Path); at.Character == "" && len(at.Path) >= depth && slices.Equal(at.Path[:depth], game.At.Path) {
			return game
		}
	}
	return Game{}
}

func (e *Editor) party() []rules.Member {
	if e.Campaign == nil {
		return nil
	}
	return rules.Party(e.Campaign)
}

func (e *Editor) characterFile(name string) *tree.Node {
	if i := slices.IndexFunc(e.typed.Party, func(n *tree.Node) bool { return n.At.File == name }); i >= 0 {
		return e.typed.Party[i]
	}
	return nil
}

// systemOf returns the id of a character's game. One who has mistakes, and names none that is known, is of the first.
func (e *Editor) systemOf(character string) string {
	for _, member := range e.party() {
		if member.File() == character {
			return member.System()
		}
	}
	stated := cmp.Or(e.characterFile(character).Child("system"), new(tree.Node)).Text
	var ids []string
	for _, game := range e.Games() {
		ids = append(ids, game.ID)
	}
	ids = append(ids, campaign.Builtin()...)
	return ids[max(0, slices.IndexFunc(ids, func(id string) bool { return names.Same(id, stated) }))]
}

// fieldsOf returns a game's fields, mistakes and all, or nil.
func (e *Editor) fieldsOf(id string) *field.Set {
	if e.Campaign != nil {
		return rules.FieldsOf(e.Campaign, id)
	}
	return fieldsAmong(e.reread(), id)
}

// termsOf is fieldsOf, but a built-in system that has none gives its figures, from the games of a second reading.
func (e *Editor) termsOf(id string, reread func() []campaign.Game) *field.Set {
	if set := e.fieldsOf(id); set != nil {
		return set
	}
	return fieldsAmong(reread(), id)
}

func fieldsAmong(games []campaign.Game, id string) *field.Set {
	for _, game := range games {
		if game.Entry().ID == id {
			return game.Fields()
		}
	}
	return nil
}

// rootKey describes the rules, or a character with the fields that their game has now.
func (e *Editor) rootKey(d Description, character string) *Key {
	if character == "" {
		return d.rules
	}
	system := e.systemOf(character)
	root := *cmp.Or(d.characters[system], d.characters[specimenID])
	root.Keys = slices.Clone(root.Keys)
	i := slices.IndexFunc(root.Keys, func(k *Key) bool { return k.Name == "fields" })
	own := *root.Keys[i]
	set := cmp.Or(e.fieldsOf(system), new(field.Set))
	own.Entry, own.Keys = nil, boxesFor(set, set.All, e.characterFile(character).Child("fields"))
	own.label.Hidden = own.Keys == nil
	root.Keys[i] = &own
	return &root
}

var boxTypes = map[field.Kind]Type{
	field.Number: "number", field.Track: "number", field.Text: "line", field.Notes: "text",
	field.Tick: "bool", field.Choice: "choice",
}

// boxesFor describes what a character may have for some fields. typed is what they do have.
func boxesFor(set *field.Set, fields []*field.Field, typed *tree.Node) (keys []*Key) {
	for _, f := range fields {
		k := &Key{
			Name: f.ID, Label: f.Name, Help: f.Help, Type: boxTypes[f.Kind],
			Default: field.TermsOf(set, f).Default.Typed, Choices: choicesOf(f.Choices, label{}),
		}
		if byName := typed.Child(f.Name); byName != nil && typed.Child(f.ID) == nil {
			k.Name = byName.Key
		}
		switch f.Kind {
		case field.Formula:
			continue
		case field.Track:
			k.Help = cmp.Or(k.Help, "How many are marked.")
		case field.List:
			name := &Key{Name: "name", Label: "Name", Type: "line", Needed: true, Choices: k.Choices}
			k.Item = &Key{Name: "*", Label: "Row", Keys: append([]*Key{name}, boxesFor(set, f.Columns, nil)...)}
			if f.Fixed {
				k.Help = cmp.Or(k.Help, "The sheet has every row. Add one here to fill it in.")
			}
			k.One, k.Choices, k.Item.label.Short = "row of "+f.Name, nil, []string{"name"}
		}
		keys = append(keys, k)
	}
	return keys
}

// showFilled gives the rows of a character's lists what their sheet fills in where they say nothing.
func (e *Editor) showFilled(form Form) {
	i := slices.IndexFunc(e.party(), func(m rules.Member) bool { return m.File() == form.Character })
	if i < 0 || form.Field.Get("fields") == nil {
		return
	}
	member := e.party()[i]
	worked := member.Profile(e.Campaign).Fields
	if worked == nil {
		return
	}
	for _, list := range e.fieldsOf(member.System()).All {
		for n, row := range form.Field.Get("fields").Get(list.ID).items() {
			if row.Usual = map[string]string{}; list.Fixed {
				n = slices.IndexFunc(list.Choices, func(c names.Entry) bool { return names.Same(c.Name, row.Name()) })
			}
			for _, column := range list.Columns {
				row.Usual[column.ID] = worked.Worked[column.Box(n+1)]
			}
		}
	}
}
