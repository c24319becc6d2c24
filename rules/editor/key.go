package editor

import (
	"cmp"
	"embed"
	"math"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Key describes what may be typed in one place. It may allow several shapes, as a weight for each location or one for all.
type Key struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Help  string `json:"help,omitempty"`
	// Needed marks a key that may not be left out, and Rare one that few campaigns set.
	Needed bool `json:"needed,omitempty"`
	Rare   bool `json:"rare,omitempty"`

	// Type is that of its single value, or "" if it cannot be one. Low and High bound a number.
	Type    Type   `json:"type,omitempty"`
	Low     string `json:"low,omitempty"`
	High    string `json:"high,omitempty"`
	Unit    string `json:"unit,omitempty"`
	Default string `json:"default,omitempty"`
	// Choices are all that a "choice" or an "emblem" may be, and suggestions for any other type.
	Choices []Choice `json:"choices,omitempty"`

	// Keys are those of a table with fixed keys. Entry describes each of a collection's entries, and Item each of a list's items.
	Keys  []*Key `json:"keys,omitempty"`
	Entry *Key   `json:"entry,omitempty"`
	Item  *Key   `json:"item,omitempty"`
	// One is what an entry or item is called. Names suggest the entries' keys, and with Every there is a place for each.
	One   string   `json:"one,omitempty"`
	Names []Choice `json:"names,omitempty"`
	Every bool     `json:"every,omitempty"`
	// ByRange marks entries that are keyed by the rolls that they cover.
	ByRange bool `json:"by_range,omitempty"`
	// Heads is the key of the list, above the rows, that names the columns which this list fills.
	Heads string `json:"heads,omitempty"`
	// Kinds describe an entry in full, by what its [Field] Means. Keys are then those that every kind has.
	Kinds map[string]*Key `json:"kinds,omitempty"`
	// Sets are the ready-made entries that [Batch.Take] can add.
	Sets []Choice `json:"sets,omitempty"`

	label label
}

// A Type is the kind of a single value: "line", "text" (of several lines), "number", "bool", "dice", "range", "choice",
// "tick" (a choice that is in a list or is not), "kind" (one of its entry's Kinds), "formula", "colour", "emblem",
// or the path of a "picture" or a "font".
type Type string

// A Choice is something that a value may name.
type Choice struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// child returns the description of an entry or a fixed key, however it is spelt, or nil.
func (k *Key) child(key string) *Key {
	if k == nil {
		return nil
	}
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, names.Same} {
		if i := slices.IndexFunc(k.Keys, func(child *Key) bool { return same(child.Name, key) }); i >= 0 {
			return k.Keys[i]
		}
	}
	return k.Entry
}

// A Description is the keys that a campaign accepts. It changes little from one edit to the next, and costs a reading of the campaign.
type Description struct {
	rules      *Key
	characters map[string]*Key
	// figures gives the games with their built-in figures, which one that has no field or formula does not keep.
	figures func() []campaign.Game
}

// Keys returns those of the table at a path in the rules, in the order of its form.
func (d Description) Keys(path ...string) []*Key {
	key := d.rules
	for _, step := range path {
		key = key.child(step)
	}
	return slices.Clone(cmp.Or(key, new(Key)).Keys)
}

//go:embed specimens
var specimens embed.FS

func specimen(name string) rules.File {
	text, _ := specimens.ReadFile("specimens/" + name + ".toml") // embedded, so it cannot fail
	return rules.File{Name: rules.BuiltinPrefix + name, Data: text}
}

// specimenID is the id of every entry that a specimen adds.
const specimenID = "specimen"

// Describe returns the keys, with this campaign's own ranges and choices.
func (e *Editor) Describe() Description {
	_, usual := builtin()
	return e.describe(usual)
}

// describe takes from usual whatever this campaign gives its readers no cause to ask for.
func (e *Editor) describe(usual Description) Description {
	asked, characters := e.typed.Describe(specimen("rules"), specimen)
	d := Description{newKey(asked, usual.rules, "campaign"), map[string]*Key{}, e.reread}
	for _, system := range append(campaign.Builtin(), specimenID) { // the specimen game stands for each of the GM's own
		d.characters[system] = newKey(characters[system], usual.characters[system], system+".character")
	}
	for _, game := range append(slices.Clip(d.rules.Keys), d.rules.child("games").Entry) {
		// One that has it already is shared with usual.
		if own := game.child("fields"); own != nil && own.Name == "fields" && own.Entry != fieldKey() {
			own.Entry = fieldKey()
		}
	}
	return d
}

func newKey(asked *tree.Key, usual *Key, path string) *Key {
	if asked == nil || asked.Type == tree.NoType && asked.Keys == nil && asked.Each == nil && usual != nil {
		return usual
	}
	usual = cmp.Or(usual, new(Key))
	l := *cmp.Or(labelFor(path), &label{order: math.MaxInt})
	k := &Key{
		Name: asked.Name, Label: cmp.Or(l.Label, names.Title(asked.Name)), Help: l.Help, Needed: asked.Needed, Rare: l.Rare,
		Type: cmp.Or(l.Type, [...]Type{"", "text", "line", "number", "bool", "dice", "range", "choice"}[asked.Type]),
		Low:  asked.Low, High: asked.High, Unit: asked.Unit, Default: cmp.Or(l.Default, asked.Default), Choices: choicesOf(asked.Choices, l),
		One: l.One, Names: choicesOf(asked.Names, label{}), Every: l.Every, Heads: l.Heads, label: l,
	}
	for _, child := range asked.Keys {
		k.Keys = append(k.Keys, newKey(child, usual.child(child.Name), path+"."+child.Name))
	}
	slices.SortStableFunc(k.Keys, func(a, b *Key) int { return cmp.Compare(a.label.order, b.label.order) })
	if asked.Each != nil {
		k.describeEach(asked, newKey(asked.Each, cmp.Or(usual.Entry, usual.Item), path+".*"))
	}
	if k.Type == "" && k.Keys == nil && asked.Each == nil {
		k.Type = "line" // its reader did not get as far as its type
	}
	switch k.Type {
	case "emblem":
		k.Choices = choicesOf(nil, l)
		for _, name := range rules.Emblems() {
			k.Choices = append(k.Choices, Choice{name, names.Title(name)})
		}
	case "chart":
		k.Type, k.Choices = "choice", nil
		for _, name := range handout.ChartNames() {
			k.Choices = append(k.Choices, Choice{name, strings.NewReplacer(".", ": ", "_", " ").Replace(name)})
		}
	}
	if name := k.child("name"); len(l.Short) > 0 && l.Short[0] == "name" && name != nil {
		name.Choices = k.Choices // what it may be by itself
	}
	return k
}

func (k *Key) describeEach(asked *tree.Key, each *Key) {
	if asked.HasEntries {
		k.Entry = each
	}
	if k.label.PlainItems && each.label.OneOff != nil { // in a list it has no key to be named by
		item := *each
		item.label.Short, item.label.New = []string{"name"}, ""
		k.Item = &item
	} else if k.label.PlainItems {
		k.Item = &Key{Name: "*", Label: each.Label, Type: "line"}
	} else if asked.HasItems {
		k.Item = each
	}
}

// choicesOf names what the readers offered by the label's options, which stand alone if they offered nothing.
func choicesOf(entries []names.Entry, l label) (choices []Choice) {
	for _, entry := range entries {
		if i := slices.IndexFunc(l.Options, func(option [2]string) bool { return option[0] == entry.ID }); i >= 0 {
			entry.Name = l.Options[i][1]
		}
		if entry.ID != specimenID {
			choices = append(choices, Choice{entry.ID, cmp.Or(entry.Name, names.Title(entry.ID))})
		}
	}
	for _, option := range l.Options {
		if len(entries) == 0 {
			choices = append(choices, Choice{option[0], option[1]})
		}
	}
	return choices
}
