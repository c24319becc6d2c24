package link

import (
	"fmt"
	"slices"

	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// A statement is all that is typed about one table: its entry, and then each later tweak of it.
type statement []*tree.Node

func (l *linker) statementOf(file int, entry *tree.Node) statement {
	return append(statement{entry}, l.entries(entry.Key, file+1, len(l.files))...)
}

// get returns the last word on the key at a path, or nil.
func (s statement) get(path ...string) *tree.Node {
	for _, node := range slices.Backward(s) {
		for _, key := range path {
			node = node.Child(key)
		}
		if node != nil {
			return node
		}
	}
	return nil
}

// forReading returns what it says about how the file is to be read. It takes out a header that is true or false,
// which leaves that key for the columns' names.
func (s statement) forReading() (stated grid.Stated) {
	if die := s.get("die"); die != nil {
		stated.Die = die.Text
	}
	if roll := s.get("roll"); roll != nil {
		stated.Roll, stated.RollAt = roll.Text, roll.At
	}
	for _, key := range []string{"weights", "copies"} {
		if column := s.get(key); column != nil {
			stated.Shares = column.Text
		}
	}
	for _, entry := range s {
		if header := entry.Child("header"); header != nil && header.Kind == tree.KindBool {
			stated.Header = entry.Take("header").Text == "true"
			stated.NoHeader = !stated.Header
		}
	}
	return stated
}

// unstatedCopies returns the column that seems to count a reading's cards, if nothing says how it is dealt.
func (s statement) unstatedCopies(r *grid.Reading) string {
	if s.get("copies") != nil || s.get("weights") != nil {
		return ""
	}
	return r.Copies
}

// remarks names the keys that would put a reading's columns to the use that their names suggest.
func (s statement) remarks(r *grid.Reading) (remarks []string) {
	if copies := s.get("copies"); s.unstatedCopies(r) != "" {
		const remark = "its column %s is not taken as numbers of cards; for that, its table needs copies = %[1]q"
		remarks = append(remarks, fmt.Sprintf(remark, r.Copies))
	} else if copies != nil && r.Copies != "" && copies.Text == r.Copies {
		const remark = `its column %s gives each row's number of cards; for one of each, its table needs copies = "none"`
		remarks = append(remarks, fmt.Sprintf(remark, r.Copies))
	}
	for _, header := range r.Header {
		name := prose.Plain(header)
		key := cardKeys[names.Fold(name)]
		if key != "" && len(r.Header) > 1 && s.get("card") == nil {
			const remark = "its column %s prints on each card's face; to make it the card's %s, its table needs card.%[2]s = %[1]q"
			remarks = append(remarks, fmt.Sprintf(remark, name, key))
		}
	}
	return remarks
}

// cardKeys gives the key of a card that a column may be meant for, by its folded name.
var cardKeys = map[string]string{
	"back": "back", "backtext": "back", "cardback": "back", "colour": "colour", "color": "colour", "farbe": "colour",
}
