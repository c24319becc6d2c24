package kit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"overcrit/rules"
)

// ownSecrets names the entries that are for the GM only, leaving out those that are so in the built-in rules.
func (k *Kit) ownSecrets() []string {
	builtin, _ := rules.LoadRules("") // they are known to be sound
	usualKit, _ := New(builtin)
	own, usual := k.gmEntries(), usualKit.gmEntries()
	names := []string{}
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if usual[key] == "" {
			names = append(names, own[key])
		}
	}
	return names
}

// gmEntries returns the name of each entry that is for the GM only, by its key.
func (k *Kit) gmEntries() map[string]string {
	c, found := k.Campaign, map[string]string{}
	note := func(kind, system string, entry rules.Entry, secret bool) {
		if secret {
			found[kind+" "+system+" "+entry.ID] = fmt.Sprintf("the %s %q", kind, cmp.Or(entry.Name, entry.ID))
		}
	}
	for _, t := range c.Tables {
		note("table", "", t.Entry, t.GMOnly)
	}
	for _, h := range c.Handouts {
		note("handout", "", h.Entry, h.GMOnly)
	}
	for _, d := range c.Decks {
		note("deck", "", d.Entry, d.GMOnly && !d.Table.GMOnly)
	}
	for _, e := range rules.Encounters(c) {
		note("encounter", "", e.Entry, true)
	}
	for _, system := range rules.Systems(c) {
		for _, foe := range rules.Foes(c, system) {
			sheet, err := k.creatureSheet(foe)
			note("creature", system, foe.Entry(), err != nil || sheet.GMOnly)
		}
	}
	return found
}
