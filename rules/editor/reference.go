package editor

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
)

// A reference is a value, or an entry's key, that names an entry of the rules. What is written here names it by its id,
// which no new name and no other language changes. What a person typed may use its name, and so must follow it.
type reference struct {
	at, entry Address
	isKey     bool
	// printed is set where the text is also printed, and so has to be a name.
	printed bool
	// owner is what has no meaning without the entry.
	owner Address
}

// references returns all that name entries, in the order of their files.
func (e *Editor) references() (all []reference) {
	characters := []string{""}
	for _, file := range e.Files.Characters {
		characters = append(characters, file.Name)
	}
	var visit func(at Address, parent *Field, system string)
	visit = func(at Address, parent *Field, system string) {
		system = cmp.Or(parent.Get("system").text(), system)
		for _, f := range parent.Items {
			if f.key == nil || f.isLinked() {
				continue
			}
			here := at.with(f.Key)
			if r, ok := e.referenceAt(here, f, parent, system); ok {
				all = append(all, r)
			}
			visit(here, f, system)
		}
	}
	for _, character := range slices.Compact(characters) {
		if root := e.root(character); root != nil {
			visit(Address{Character: character}, root, "")
		}
	}
	return all
}

func (e *Editor) referenceAt(at Address, f, parent *Field, system string) (r reference, ok bool) {
	r = reference{at: at, owner: at, printed: f.key.label.Printed}
	text, collections := f.Text, f.key.refersTo()
	switch {
	case parent.key == nil:
		return r, false
	case parent.Kind == edit.KindTable && parent.key.label.Names != "":
		// The key of a piece of gear names it only if nothing else does.
		if f.key.label.Like == parent.key.label.Names && (f.Get("name") != nil || f.key.isOneOff(f.value(true))) {
			return r, false
		}
		r.isKey, text, collections = true, f.Key, []string{strings.Replace(parent.key.label.Names, "SYSTEM", system, 1)}
	case f.Key == "name" && parent.key.label.OneOff != nil:
		if parent.key.isOneOff(parent.value(true)) {
			return r, false
		}
		r.owner, r.printed = at.parent(), !parent.key.isPlain(parent.value(false))
	}
	r.entry, ok = e.find(collections, text)
	if ours, _ := builtin(); !ok { // as gear is found in any language
		r.entry, ok = ours.find(collections, text)
		ok = ok && e.Get(r.entry) != nil
	}
	return r, ok
}

func (e *Editor) referencesTo(entry Address) []reference {
	return slices.DeleteFunc(e.references(), func(r reference) bool { return !slices.Equal(r.entry.Path, entry.Path) })
}

// refersTo returns the collections whose entries a key's value may name.
func (k *Key) refersTo() []string {
	switch {
	case k == nil:
		return nil
	case k.label.Offer != "":
		return []string{k.label.Offer}
	}
	return k.label.Refers
}

// find returns the entry that some text names, as the readers do: by its id, or failing that by what it is called.
func (e *Editor) find(collections []string, text string) (Address, bool) {
	hasID := func(entry *Field) bool { return names.Same(entry.Key, text) || names.Slug(entry.Key) == text }
	for _, fits := range []func(*Field) bool{hasID, func(entry *Field) bool { return entry.isCalled(text) }} {
		for _, collection := range collections {
			at := Address{Path: strings.Split(collection, ".")}
			if entries := e.Get(at).items(); text != "" {
				if i := slices.IndexFunc(entries, fits); i >= 0 {
					return at.with(entries[i].Key), true
				}
			}
		}
	}
	return Address{}, false
}

func (f *Field) isCalled(text string) bool {
	return names.Same(f.Name(), text) || f.key.child("plural") != nil && names.Same(f.plural(), text)
}

func (f *Field) plural() string { return cmp.Or(f.Get("plural").text(), f.Name()+"s") }

// isOneOff reports whether a belonging has all its own figures, so that its name is only a name.
func (k *Key) isOneOff(belonging edit.Value) bool {
	lacks := func(key string) bool { return !belonging.Get(key).Exists() }
	return k.label.OneOff != nil && lacks("listed") && !slices.ContainsFunc(k.label.OneOff, lacks)
}

// isPlain reports whether a belonging takes its name from the rules. Any other prints its name as that is typed.
func (k *Key) isPlain(belonging edit.Value) bool {
	return belonging.Kind != edit.KindTable || k.label.Like != "" && !k.isOneOff(belonging)
}

// identify returns the id of the entry that someone means by what they typed, or "", and how many of it if they said.
func (e *Editor) identify(collections []string, typed string) (id string, count int) {
	var choices []Choice
	for _, collection := range collections {
		choices = append(choices, e.entriesOf(collection, "")...)
	}
	if i := slices.IndexFunc(choices, func(c Choice) bool { return names.Same(c.Name, typed) }); i >= 0 {
		return choices[i].ID, 0
	}
	if id = chosen(choices, typed); id != "" || e.Match == nil || choices == nil {
		return id, 0
	}
	return e.Match(choices, typed)
}

// asID returns what is to be written for a text typed at an address: an id, if it names an entry and is not printed.
func (e *Editor) asID(at Address, typed string) string {
	key, owner := e.keyAt(at), e.Get(at.parent())
	if key.label.Printed || at.last() == "name" && owner != nil && owner.key != nil && !owner.key.isPlain(owner.value(false)) {
		return typed
	}
	if id, count := e.identify(key.refersTo(), typed); id != "" && count == 0 {
		return id
	}
	return typed
}

// renameBelonging follows a change to one of a belonging's figures, which may have made its name one to print, or an id again.
func (b *Batch) renameBelonging(at Address) error {
	key, was := b.editor.keyAt(at), b.editor.Get(at)
	if was == nil || key.label.OneOff == nil {
		return nil
	}
	text := cmp.Or(was.Get("name").text(), was.Key)
	entry, ok := b.editor.find(key.child("name").refersTo(), text)
	doc, err := b.home(at)
	if !ok || err != nil || doc.Get(at.Path).Kind != edit.KindTable {
		return err
	}
	name, id := b.editor.Get(entry).Name(), names.Slug(entry.last())
	switch plain := key.isPlain(doc.Get(at.Path)); {
	case plain && !names.Same(text, id):
		return doc.Set(at.with("name").Path, edit.Text(id))
	case !plain && text == id:
		return doc.Set(at.with("name").Path, edit.Text(name))
	}
	return nil
}

// follow keeps every reference true after a change at an address, if that is an entry's name or the language.
func (b *Batch) follow(changed Address) error {
	var all []reference
	switch {
	case changed.Character != "":
	case slices.Equal(changed.Path, edit.Path{"language"}):
		all = b.editor.references()
	case len(changed.Path) <= 4 && slices.Contains([]string{"name", "title", "plural"}, changed.last()):
		all = b.editor.referencesTo(changed.parent())
	}
	all = slices.DeleteFunc(all, func(r reference) bool {
		if r.printed {
			return !b.editor.Get(r.entry).isCalled(r.text(b.editor))
		}
		return names.Same(r.text(b.editor), r.entry.last())
	})
	if len(all) == 0 {
		return nil
	}
	after := b.previewWithParty()
	for _, r := range slices.Backward(all) { // so that a key is changed after all that is within it
		entry, err := after.Get(r.entry), error(nil)
		switch id := names.Slug(r.entry.last()); {
		case entry == nil || entry.isCalled(r.text(after)):
		case r.isKey && b.editor.Get(r.at.parent().with(id)) != nil:
			err = b.Set(r.at.with("name"), edit.Text(id))
		case r.isKey:
			err = b.Rename(r.at, id)
		case b.editor.keyAt(r.at).label.Printed:
			err = b.retype(r.at, entry.plural())
		case r.printed:
			err = b.retype(r.at, entry.Name())
		default:
			err = b.retype(r.at, id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r reference) text(e *Editor) string {
	if r.isKey {
		return r.at.last()
	}
	return e.Get(r.at).text()
}

// printedName returns what a belonging, or anything else that may go by an id, is called on a page.
func (e *Editor) printedName(f, parent *Field) string {
	text, collections := f.Get("name").text(), f.key.child("name").refersTo()
	if text == "" && parent != nil && parent.key != nil && parent.key.label.Names != "" {
		text, collections = f.Key, []string{parent.key.label.Names}
	}
	if entry, ok := e.find(collections, text); ok && names.Slug(entry.last()) == text {
		return e.Get(entry).Name()
	}
	return f.Name()
}
