// Package emblem names the built-in drawings that a row, a table or a section may ask for.
package emblem

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// None turns the art off.
const None = "none"

// all is in the order of the manual's contact sheet, with like things together.
const all = `
	sword dagger crossed-swords axe hammer flail scythe arrow arrows target
	dropped-sword stuck-sword notched-sword broken-sword loose-axe broken-arrow
	shield broken-shield armour broken-armour helm anvil
	eye ear nose tongue tooth hand fist foot footprints heart broken-heart brain lungs ribs bone broken-bone blood
	rage daze scar blindfold eyepatch fallen sleep hook crutch
	skull crossbones crowned-skull pierced-skull gravestone coffin hourglass candle
	boot belt purse coins chest key ring gift flask broken-flask book scroll lens needle scissors chain
	bell drum lute mask white-flag signpost skittles meat bowl bucket
	flame lightning cloud whirlwind rock pillar snail clover evil-eye
	d6 d20 dice`

// Names returns the name of every emblem.
func Names() []string { return strings.Fields(all) }

// motifs are a table's sets of emblems, each with a card back of its own.
var motifs = []string{"rune", "strike", "fumble", "skull", "dice"}

// Find returns the emblem, or None, that typed names.
func Find(typed string) (name string, ok bool) {
	name, ok = byFold()[names.Fold(typed)]
	return name, ok
}

var byFold = sync.OnceValue(func() map[string]string {
	index := map[string]string{None: None}
	for _, name := range Names() {
		index[names.Fold(name)] = name
	}
	return index
})

// Unknown returns the message and the hint for a name that Find does not know.
func Unknown(typed string) (message, hint string) {
	message, hint = fmt.Sprintf("unknown art %q", typed), `docs/pictures.md shows every emblem with its name, and "none" turns the art off`
	if strings.ContainsAny(typed, `./\`) {
		return message, fmt.Sprintf("art names a built-in emblem; a file of your own is picture = %q", typed)
	}
	if closest := names.Closest(typed, slices.Concat(Names(), []string{None})); closest != "" {
		hint = fmt.Sprintf("did you mean %q? %s", closest, hint)
	}
	return message, hint
}

// Read returns the emblem that a row or a section names, None, or "" if it names nothing.
func Read(v tree.Value) string {
	typed := v.Text()
	name, ok := Find(typed)
	if !ok && typed != "" {
		v.Fail(Unknown(typed))
	}
	return name
}

// ReadForTable is Read for a table, which may also name a motif.
func ReadForTable(v tree.Value) string {
	typed := v.Text()
	if slices.Contains(motifs, names.Fold(typed)) {
		return names.Fold(typed)
	}
	if _, ok := Find(typed); !ok && typed != "" && names.Closest(typed, motifs) != "" {
		v.Unknown("art", typed, func() []string { return motifs })
		return ""
	}
	return Read(v)
}
