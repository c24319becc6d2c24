package merge

import (
	"bytes"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
)

// A target is a character's file that is to be changed. A GM may have typed it in many ways that read the same.
type target struct {
	campaign *campaign.Campaign
	file     campaign.File
	// encoded is the file as the program would write it, and value what that holds. A file that is not sound is taken as typed.
	encoded []byte
	value   edit.Value
	sound   bool
}

func newTarget(c *campaign.Campaign, file campaign.File) (*target, error) {
	if _, err := edit.Parse(file.Name, file.Data); err != nil {
		return nil, err
	}
	t := &target{campaign: c, file: file}
	if t.encoded = t.encode(file.Data); t.encoded == nil {
		t.encoded = file.Data
	} else {
		t.sound = true
	}
	t.value = valueOf(t.encoded)
	return t, nil
}

func (t *target) encode(data []byte) []byte { return campaign.Encoded(t.campaign, data) }

// write returns the file, changed to hold wanted. It keeps the GM's way of typing each thing that stays,
// unless the result would then read differently.
func (t *target) write(wanted edit.Value) ([]byte, error) {
	plainly := func(_ *edit.Document, _, wanted edit.Value) edit.Value { return wanted }
	model, err := t.change(t.encoded, wanted, plainly)
	if err != nil {
		return nil, err
	}
	data, err := t.change(t.file.Data, wanted, func(doc *edit.Document, old, wanted edit.Value) edit.Value {
		typed := doc.Get(edit.Path{wanted.Key})
		return patched(typed, old, wanted, func(key string) int { return t.typedAs(typed, key) })
	})
	if err == nil && bytes.Equal(t.encode(data), t.encode(model)) {
		return data, nil
	}
	return t.change(t.file.Data, wanted, plainly)
}

// change sets each key at the top of a file that differs. spell gives the value to write.
func (t *target) change(data []byte, wanted edit.Value, spell func(doc *edit.Document, old, wanted edit.Value) edit.Value) ([]byte, error) {
	doc, err := edit.Parse(t.file.Name, data)
	for _, v := range wanted.Items {
		if old := t.value.Get(v.Key); err == nil && !identical(old, v) && (old.Exists() || v.Text != "" || len(v.Items) > 0) {
			err = doc.Set(edit.Path{v.Key}, spell(doc, old, v))
		}
	}
	for _, old := range t.value.Items {
		if err == nil && !wanted.Get(old.Key).Exists() {
			err = doc.Remove(edit.Path{old.Key})
		}
	}
	if err != nil {
		return nil, err
	}
	return doc.Bytes(), nil
}

// typedAs finds which entry of one of the file's tables stands for key, as "str" does for "strength":
// the one that can be given that key with no effect. It returns -1 if none does.
func (t *target) typedAs(table edit.Value, key string) int {
	return slices.IndexFunc(table.Items, func(entry edit.Value) bool {
		doc, _ := edit.Parse(t.file.Name, t.file.Data) // it has been parsed before
		return t.sound && doc.Rename(edit.Path{table.Key, entry.Key}, key) == nil && bytes.Equal(t.encode(doc.Bytes()), t.encoded)
	})
}

// identical is Equal with the spelling and order of keys.
func identical(a, b edit.Value) bool {
	return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, func(a, b edit.Value) bool { return a.Key == b.Key && identical(a, b) })
}

// patched makes to typed the changes that turn old, its plain form, into wanted. find, if not nil, places a key that typed spells another way.
func patched(typed, old, wanted edit.Value, find func(key string) int) edit.Value {
	if typed.Exists() && typed.Kind != edit.KindList && old.Kind == edit.KindList && !identical(old, wanted) {
		typed = edit.List(typed.As("")) // a list of one needs no brackets
	}
	switch {
	case identical(old, wanted):
		return typed
	case isTable(typed) && isTable(wanted) && (isTable(old) || !old.Exists()):
		return patchedTable(typed, old, wanted, find)
	case typed.Kind != edit.KindList || wanted.Kind != edit.KindList || len(typed.Items) != len(old.Items):
		return wanted
	}
	result, olds := edit.List(), withKeys(old.Items)
	for _, item := range withKeys(wanted.Items) {
		if i := slices.IndexFunc(olds, func(v edit.Value) bool { return v.Key == item.Key }); i >= 0 {
			item = patched(typed.Items[i], olds[i], item, nil)
		}
		result.Items = append(result.Items, item.As(""))
	}
	return result
}

func patchedTable(typed, old, wanted edit.Value, find func(key string) int) edit.Value {
	exactly := func(table edit.Value, key string) int {
		return slices.IndexFunc(table.Items, func(v edit.Value) bool { return v.Key == key })
	}
	locate := func(key string) int {
		if i := exactly(typed, key); i >= 0 {
			return i
		} else if find != nil {
			return find(key)
		}
		return exactly(typed, typed.Get(key).Key)
	}
	items := slices.Clone(typed.Items)
	for _, entry := range wanted.Items {
		was, at := exactly(old, entry.Key), exactly(typed, entry.Key)
		if was >= 0 && identical(old.Items[was], entry) {
			continue
		}
		if was >= 0 || find == nil {
			at = locate(entry.Key)
		}
		switch {
		case at < 0:
			items = append(items, entry)
		case was < 0:
			items[at] = entry.As(items[at].Key)
		default:
			items[at] = patched(items[at], old.Items[was], entry, nil).As(items[at].Key)
		}
	}
	for _, entry := range old.Items {
		if exactly(wanted, entry.Key) >= 0 {
			continue
		}
		if at := locate(entry.Key); at >= 0 {
			items[at] = edit.Value{}
		}
	}
	return edit.Table(slices.DeleteFunc(items, func(v edit.Value) bool { return !v.Exists() })...)
}
