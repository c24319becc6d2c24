package change

import (
	"cmp"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// rules compares the systems, the GM's own games, and the GM's own values.
func (c comparison) rules() list {
	changes := list{}
	for _, s := range systems {
		old, now := c.before.root.Child(s.id), c.after.root.Child(s.id)
		if old != nil && now != nil {
			walker{c, s, &changes}.group(old, now)
		} else if old != now {
			changes.add(Change{System: s.id, Subject: c.Say("change.system", "system", s.id), Note: c.newOrRemoved(old == nil)})
		}
	}
	c.addGames(&changes)
	c.addValues(&changes)
	return changes
}

// addValues compares a GM's own figures, whose keys mean nothing to the program.
func (c comparison) addValues(l *list) {
	unset := c.Say("change.not_set")
	for old, now := range tree.Pairs(c.before.root.Child("values"), c.after.root.Child("values")) {
		change, key := Change{}, cmp.Or(now, old).Key
		change.compare("", cmp.Or(c.valueOf(c.before, old), unset), cmp.Or(c.valueOf(c.after, now), unset))
		if change.Figures != nil {
			change.Subject, change.GMOnly = names.Title(c.keyName(key)), !c.playersSee(key)
			l.add(change)
		}
	}
}

// notSettings are the folded keys at the top of the files that are compared elsewhere, or not at all.
var notSettings = append(campaign.Builtin(), "games", "values", "tables", "handouts", "tweaks", "language", "weightunit", "words")

func (c comparison) settings() list {
	changes := list{}
	w := walker{comparison: c, changes: &changes}
	add := func(key, old, now string) {
		change := Change{Subject: names.Title(c.keyName(key))}
		change.compare("", old, now)
		changes.add(change)
	}
	oldLanguage, oldUnit := campaign.Wording(c.original.root)
	language, unit := campaign.Wording(c.after.root)
	add("language", oldLanguage, language)
	add("weight_unit", oldUnit, unit)
	if old, now := c.original.root.Child("words"), c.after.root.Child("words"); old != nil || now != nil {
		w.member(old, now)
	}
	for old, now := range tree.Pairs(c.before.root, c.after.root) {
		if !slices.Contains(notSettings, keyOf(cmp.Or(now, old))) {
			w.member(old, now)
		}
	}
	return changes
}

// group compares all the keys of one game.
func (w walker) group(old, now *tree.Node) {
	for old, now := range tree.Pairs(old, now) {
		switch key := keyOf(cmp.Or(now, old)); {
		case w.whole[key] != nil:
			w.add(w.whole[key](w.comparison, old, now))
		case key == "fields":
			w.fields(old, now)
		case key == "formulas":
			w.formulas()
		case key == "without":
			w.without(old, now)
		default:
			w.member(old, now)
		}
	}
}

func (w walker) add(change Change) {
	change.System = w.id
	w.changes.add(change)
}

// member compares one key of a system: a figure, a rule with several, or a collection of entries.
func (w walker) member(old, now *tree.Node) {
	either := cmp.Or(now, old)
	change, path := Change{Subject: names.Title(w.keyName(either.Key))}, []string{either.Key}
	switch areTables := isTableOrNil(old) && isTableOrNil(now); {
	case areTables && w.entryNames[keyOf(either)] != "":
		for old, now := range tree.Pairs(old, now) {
			w.entry(keyOf(either), old, now)
		}
		if reordered(old.Entries(), tree.Pairs(old, now)) {
			change.Note, change.GMOnly = w.Say("change.reordered"), keyOf(either) == "creatures"
		}
	case areTables:
		w.addFigures(&change, old, now)
	case w.differs(path, old, now):
		change.compare("", w.figure(w.before, path, old), w.figure(w.after, path, now))
	}
	change.GMOnly = change.GMOnly || keyOf(either) == "foes"
	w.add(change)
}

// entry compares one entry of the collection with a folded key.
func (w walker) entry(collection string, old, now *tree.Node) {
	var change Change
	of, either := w.after, cmp.Or(now, old)
	switch oldText, text := old.Child("text"), now.Child("text"); {
	case now == nil:
		of, change.Note = w.before, w.Say("change.removed")
	case old == nil && textOf(text) != "":
		change.Note = w.newWith(w.quoted(w.after.prose(text).String()))
	case old == nil:
		change.Note = w.newWith(w.Series(w.details(now, "name")))
	default:
		w.addFigures(&change, old, now, "text")
		if textOf(oldText) != textOf(text) {
			change.Note = w.nowReads(w.before.prose(oldText).String(), w.after.prose(text).String())
		}
	}
	name := cmp.Or(w.valueOf(of, either.Child("name")), w.valueOf(of, either.Child("title")), either.Key)
	change.Subject = w.Say(w.entryNames[collection], "name", names.Title(name))
	change.GMOnly = collection == "encounters" || collection == "creatures" && (keptFromPlayers(old) || keptFromPlayers(now))
	w.add(change)
}

// details lists a new entry's figures. One that is simply true goes by its name alone.
func (w walker) details(entry *tree.Node, skipped ...string) (details []string) {
	for _, d := range w.differences(nil, nil, entry, skipped...) {
		detail := w.placeOf(d.path).name
		if textOf(d.now) != "true" {
			detail += " " + w.figure(w.after, d.path, d.now)
		}
		details = append(details, detail)
	}
	return details
}
