package editor

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// A Form is a value with the description of all that may be typed in it.
type Form struct {
	Address
	Key *Key `json:"key"`
	// Field is nil if nothing has been typed there.
	Field *Field `json:"field"`
	// Offered is what its formulas may use. Each goes by the longest of these dotted paths that starts its own.
	Offered map[string][]Choice `json:"offered,omitempty"`
}

// Form returns the form for an address. It fails if the file is not TOML, or there is no such key.
func (e *Editor) Form(d Description, at Address) (form Form, ok bool) {
	root := e.root(at.Character)
	if root == nil {
		return form, false
	}
	if at.Character == "" && len(at.Path) == 2 && at.Path[0] == "words" {
		return e.wordsForm(at)
	}
	key, folded := e.rootKey(d, at.Character), []string{}
	for _, step := range at.Path {
		key, folded = key.child(step), append(folded, names.Fold(step))
	}
	if key == nil {
		return form, false
	}
	form = Form{Address: Address{at.Character, append(edit.Path{}, at.Path...)}, Field: e.Get(at)}
	form.Key = e.offer(key, folded, cmp.Or(form.Field.Get("system"), new(Field)).Text)
	if unit := form.Field.Get("weight_unit"); unit != nil && at.Character != "" {
		form.Key.weighIn(unit.Text)
	}
	e.withoutUnkept(form)
	e.resolve(form.Field, form.Key)
	e.showFilled(form)
	e.showFormulas(d, &form)
	return form, true
}

// weighIn gives every weight the unit that a character states for their own.
func (k *Key) weighIn(unit string) {
	if k == nil {
		return
	}
	if k.Unit != "" {
		k.Unit = unit
	}
	for _, inner := range append([]*Key{k.Entry, k.Item}, k.Keys...) {
		inner.weighIn(unit)
	}
}

// Only returns the form with just some of its keys, and any that are unknown.
func (f Form) Only(keep func(*Key) bool) Form {
	key := *f.Key
	key.Keys = slices.DeleteFunc(slices.Clone(key.Keys), func(k *Key) bool { return !keep(k) })
	if f.Key = &key; f.Field != nil {
		field := *f.Field
		field.Items = slices.DeleteFunc(slices.Clone(field.Items), func(item *Field) bool { return !item.Unknown && key.child(item.Key) == nil })
		f.Field = &field
	}
	return f
}

// offer returns a copy of a key with the campaign's own lists where its label asks for them, and without what is hidden.
func (e *Editor) offer(key *Key, path []string, system string) *Key {
	if key == nil {
		return nil
	}
	k := *key
	k.Keys, k.ByRange = nil, schema.Files.IsByRange(path)
	k.Entry, k.Item = e.offer(key.Entry, append(path, "*"), system), e.offer(key.Item, append(path, "*"), system)
	for _, child := range key.Keys {
		if !child.label.Hidden {
			k.Keys = append(k.Keys, e.offer(child, append(path, names.Fold(child.Name)), system))
		}
	}
	if key.Kinds != nil {
		k.Kinds = map[string]*Key{}
		for kind, inner := range key.Kinds {
			k.Kinds[kind] = e.offer(inner, path, system)
		}
	}
	if k.label.Offer != "" {
		k.Choices = e.entriesOf(k.label.Offer, system)
	}
	if k.label.Names != "" {
		k.Choices, k.Names = nil, append(e.entriesOf(k.label.Names, system), choicesOf(nil, k.label)...)
	}
	return &k
}

// entriesOf lists a collection of the rules. SYSTEM in its path is the given game, or else each, and alone it lists them.
func (e *Editor) entriesOf(collection, system string) (all []Choice) {
	add := func(one Choice) {
		if !slices.ContainsFunc(all, func(c Choice) bool { return c.ID == one.ID }) {
			all = append(all, one)
		}
	}
	addFrom := func(path []string) {
		for _, entry := range e.Get(Address{Path: path}).items() {
			add(Choice{names.Slug(entry.Key), entry.Name()})
		}
	}
	rest, ofGame := strings.CutPrefix(collection, "SYSTEM")
	if !ofGame {
		addFrom(strings.Split(collection, "."))
		return all
	}
	for _, game := range e.Games() {
		switch {
		case rest == "":
			add(game.Choice)
		case system != "" && !names.Same(system, game.ID):
		case e.Get(game.At.with("foes")) != nil && e.Campaign != nil: // its creatures are the rows of a table
			for _, foe := range rules.Foes(e.Campaign, game.ID) {
				add(Choice(foe.Entry()))
			}
		default:
			addFrom(game.At.with(rest[1:]).Path)
		}
	}
	return all
}

// resolve works out what each text and key names, so that a form need not know how names are matched.
func (e *Editor) resolve(f *Field, key *Key) {
	if f == nil || key == nil {
		return
	}
	key = cmp.Or(key.Kinds[f.Means], key)
	switch {
	case key.Type == "bool":
		f.Means = truthOf(f.Text)
	case !f.holdsOthers():
		f.Means = chosen(key.Choices, f.Text)
	case key.label.Like != "":
		f.Usual = e.usualFor(f, key)
	}
	for _, item := range f.Items {
		if f.Kind == edit.KindList {
			e.resolve(item, key.Item)
			continue
		}
		e.resolve(item, key.child(item.Key))
		if item.Place = chosen(key.Names, item.Key); item.Place == "" && key.Every && len(item.Key) == 3 {
			if i := slices.IndexFunc(key.Names, func(c Choice) bool { return strings.HasPrefix(c.ID, names.Fold(item.Key)) }); i >= 0 {
				item.Place = key.Names[i].ID // an ability may go by three letters
			}
		}
	}
}

// usualFor returns the figures of the rules' entry that a belonging is named after. Weights that may need converting are left out.
func (e *Editor) usualFor(f *Field, key *Key) map[string]string {
	if key.child("listed") != nil && f.Get("weight") != nil && f.Get("listed") == nil {
		return nil // a weapon with a weight of its own is a one-off
	}
	id := chosen(e.entriesOf(key.label.Like, ""), f.Name())
	base, usual := e.Get(Address{Path: append(strings.Split(key.label.Like, "."), id)}), map[string]string{}
	for _, own := range key.Keys {
		figure := cmp.Or(base.Get(own.Name), base.Get(own.Name+"s").Get(f.Key))
		if figure != nil && (own.Name != "weight" || cmp.Or(e.root("").Get("weight_unit"), new(Field)).Text != tree.Kilograms) {
			usual[own.Name] = figure.Text
		}
	}
	return usual
}

func chosen(choices []Choice, typed string) string {
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.ID == typed })
	if i < 0 {
		i = slices.IndexFunc(choices, func(c Choice) bool { return names.Same(c.ID, typed) || names.Same(c.Name, typed) })
	}
	if i < 0 {
		return ""
	}
	return choices[i].ID
}
