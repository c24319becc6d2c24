package form

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"overcrit/rules"
)

const (
	// recordField is the hidden field that marks a sheet as ours.
	recordField = "overcrit"
	// format rises only when an older release would misread a sheet. A field's name never changes its meaning.
	format = 1
)

// A record is what a sheet knows that has no box. It lets the sheet be read after the rules have changed.
type record struct {
	Format int
	catalog
	// Level is the level that the character stated, and ShownLevel the one on the sheet.
	Level, ShownLevel int              `json:",omitempty"`
	Unmatched         []rules.Leftover `json:",omitempty"`
	// Own has the boxes of each one-off by its drop-down's name, so that choosing it again brings them back.
	Own map[string]map[string]string `json:",omitempty"`
	// Gear is the rows of gear as they were filled.
	Gear []gearRow `json:",omitempty"`
	// File is the name of the character's file, and Made the boxes as they were filled.
	File string `json:",omitempty"`
	Made map[string]string
	// Digest is of the values as they were filled.
	Digest string
}

// A catalog is the rules as a sheet showed them.
type catalog struct{ Abilities, Locations, Armour, Weapons []listing }

// A listing ties a field's name or a drop-down's label, the Key, to something in the rules.
type listing struct {
	Key, ID    string
	Name, Role string `json:",omitempty"`
}

// A gearRow has an ID if the item takes its weight from the rules.
type gearRow struct{ ID, Name, Weight string }

// labelOf returns how a drop-down shows something from the rules, or a one-off.
func labelOf(listings []listing, entry rules.Entry) string {
	if i := slices.IndexFunc(listings, func(l listing) bool { return l.ID == entry.ID }); i >= 0 {
		return listings[i].Key
	}
	if _, clash := listed(listings, entry.Name); clash || strings.HasSuffix(entry.Name, ownMark) {
		return entry.Name + ownMark
	}
	return entry.Name
}

// listed finds the listing whose label was typed or chosen.
func listed(listings []listing, typed string) (listing, bool) {
	typed = loosely(typed)
	return first(listings, func(l listing) bool { return loosely(l.Key) == typed })
}

// present finds what a listing stands for in today's rules: by its id, or failing that by its name.
func present[T any](things []T, entryOf func(T) rules.Entry, id, name string) (T, bool) {
	id, name = rules.Fold(id), rules.Fold(name)
	if thing, ok := first(things, func(t T) bool { return rules.Fold(entryOf(t).ID) == id }); ok {
		return thing, true
	}
	return first(things, func(t T) bool { return rules.Fold(entryOf(t).Name) == name })
}

func first[T any](things []T, is func(T) bool) (thing T, ok bool) {
	if i := slices.IndexFunc(things, is); i >= 0 {
		return things[i], true
	}
	return thing, false
}

// digest sums up what the boxes hold, leaving out those that only the script and the layout fill.
func digest(values map[string]string) string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := strings.TrimSpace(values[name])
		kind, _, several := strings.Cut(name, "_")
		copied := several && (kind == "code" || kind == "figure" || kind == "name")
		if value != "" && name != recordField && name != "notice" && !copied {
			fmt.Fprintf(sum, "%q%q", name, value)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}
