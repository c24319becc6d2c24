package tree

import (
	"slices"

	"overcrit/rules/internal/names"
)

// A Key is what readers have asked of one key, or of every entry of one collection.
// A reader that is given one fills it in as it goes, so the description of the files cannot drift from what is accepted.
type Key struct {
	Name   string
	Needed bool
	// Type is what it holds as a single value, or NoType if it cannot be one.
	Type Type
	// Low and High bound a number, and Unit is what a plain one is in.
	Low, High, Unit string
	// Default is what it counts as when left out, unless that varies.
	Default string
	// Choices are what it may name, and Names what its entries' keys may.
	Choices, Names []names.Entry
	// Keys are its own, if it may be a table with fixed keys.
	Keys []*Key
	// Each describes its entries if it HasEntries, and its items if it HasItems.
	Each                 *Key
	HasEntries, HasItems bool

	defaultVaries bool
}

// A Type is how a single value is read. A reader reads text on its way to the later types, so the latest asked for counts.
type Type uint8

// The types.
const (
	NoType Type = iota
	TypeText
	TypeLine
	TypeNumber
	TypeBool
	TypeDice
	TypeRange
	TypeChoice
)

// Child returns the fixed key of that name, or nil.
func (k *Key) Child(name string) *Key {
	if k == nil {
		return nil
	}
	if i := slices.IndexFunc(k.Keys, func(child *Key) bool { return child.Name == name }); i >= 0 {
		return k.Keys[i]
	}
	return nil
}

// note lets add describe the value's key, if the reader is describing.
func (v Value) note(add func(*Key)) {
	if v.reader != nil && v.reader.Keys != nil {
		if key := v.key(); key != nil {
			add(key)
		}
	}
}

// key returns nil for a value that was only looked up, by Child.
func (v Value) key() *Key {
	key := v.reader.Keys
	if v.parent != nil {
		key = v.parent.key()
	}
	switch {
	case key == nil || v.parent == nil:
	case v.step == "" || v.step == "*":
		key = key.Each
	default:
		if key.Child(v.step) == nil {
			key.Keys = append(key.Keys, &Key{Name: v.step})
		}
		key = key.Child(v.step)
	}
	if key != nil && v.loneItem {
		return key.Each
	}
	return key
}

func (v Value) noteType(as Type) { v.note(func(k *Key) { k.Type = max(k.Type, as) }) }

// noteAbsent is told what the value counts as if it is absent.
func (v Value) noteAbsent(text func() string) {
	v.note(func(k *Key) {
		if v.Exists() || k.defaultVaries {
			return
		}
		if k.Default != "" && k.Default != text() {
			k.Default, k.defaultVaries = "", true
		} else {
			k.Default = text()
		}
	})
}

func (v Value) noteCollection(kind Kind) {
	v.note(func(k *Key) {
		if k.Each == nil {
			k.Each = &Key{Name: "*"}
		}
		k.HasEntries, k.HasItems = k.HasEntries || kind == KindTable, k.HasItems || kind == KindList
	})
}

// noteChoices is told what typed had to be one of. That is the value, or else its key.
func (v Value) noteChoices(typed string, choices func() []names.Entry) {
	if v.step == "*" && v.parent != nil && typed == v.name {
		v.parent.note(func(k *Key) { k.Names = choices() })
		return
	}
	v.note(func(k *Key) { k.Type, k.Choices = TypeChoice, choices() })
}

func unnamed(ids []string) (entries []names.Entry) {
	for _, id := range ids {
		entries = append(entries, names.Entry{ID: id})
	}
	return entries
}
