package character

import (
	"fmt"

	"overcrit/rules/edit"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// A Person is what a character has in every game.
type Person struct {
	// System is the id of their game.
	System string
	// ID is the same through every change of name and file. It is "" in a file that was written by hand.
	ID                  string
	Name, Player, Notes string
	// Portrait is the path of a picture, as typed, or "".
	Portrait string
	// Level and HitPoints are 0 unless stated, and CurrentHP is nil. A game of fields alone has none of the four.
	Level, HitPoints int
	HitDice          []int
	CurrentHP        *int
	// Fields are the values of the GM's own fields: a table by their ids.
	Fields edit.Value
	// Unmatched is what came back on a sheet but no longer matches the rules.
	Unmatched []Leftover
	// At is the character's file.
	At diag.Place
}

// A Leftover is a value kept for the GM to place.
type Leftover struct{ Key, Value string }

// Read reads all of a Person but their fields, and their health, for which there is [AskHealth].
func Read(t *tree.Table, system string) Person {
	t.Get("system") // which is how the file came here
	return Person{
		System:    system,
		ID:        t.Get("id").NameOr(""),
		Name:      readName(t),
		Player:    t.Get("player").NameOr(""),
		Notes:     t.Get("notes").Text(),
		Portrait:  t.Get("picture").Text(),
		Unmatched: readUnmatched(t.Get("unmatched")),
		At:        diag.Place{File: t.At().File},
	}
}

func readName(t *tree.Table) string {
	name := t.Need("name")
	if name.Exists() && name.Text() == "" {
		name.Fail("the name is blank", `write name = "…" with the character's name`)
	}
	return name.NameOr("")
}

// readUnmatched reads what import could not place, and warns of each.
func readUnmatched(value tree.Value) (kept []Leftover) {
	for _, entry := range value.Entries(tree.MaxEntries) {
		kept = append(kept, Leftover{entry.Key(), entry.Text()})
		entry.Log().Warn(entry.At(),
			fmt.Sprintf("%q came back on a sheet but matches nothing in the rules, so it does not count", entry.Key()),
			"put it where it belongs, as the rules now name or allow it, and delete this line")
	}
	return kept
}
