// Package table reads roll tables, checks that they cover their dice, and draws decks from them.
package table

import (
	"fmt"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/emblem"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// MaxRows is the most rows in a table, and the most cards in a deck.
const MaxRows = tree.MaxEntries

// MaxSeverity is the worst that a row can be.
const MaxSeverity = 3

// A Table is results to roll for. Its Name is its title.
type Table struct {
	names.Entry
	// System is the id of the system that the table belongs to, if any.
	System string
	// GMOnly keeps it from the players.
	GMOnly bool
	// Die is the zero Dice for an open-ended table.
	Die dice.Dice
	// Art is a motif, an emblem or "none", and Picture the path of a file. They are for the cards of rows that have neither.
	Art, Picture string
	Rows         []Row
	At           diag.Place
}

// A Row is one result. Severity runs from 1 to 3, or is 0 if the row is unrated.
type Row struct {
	Faces    dice.Range
	Title    string
	Severity int
	Text     prose.Text
	At       diag.Place
	// Art is an emblem or "none", and Picture the path of a file, which comes first. Either may be "".
	Art, Picture string
}

// Read reads one entry of [tables], all but its system.
func Read(t *tree.Table, citer *prose.Citer) *Table {
	die := t.Get("die")
	table := &Table{
		Entry:   t.Entry("title"),
		Die:     die.Dice(),
		Art:     emblem.ReadForTable(t.Get("art")),
		Picture: t.Get("picture").Text(),
		At:      t.At(),
	}
	rows := t.Need("rows")
	if die.Exists() && table.Die.Count == 0 || t.Mistyped("die") {
		return table // its ranges cannot be judged without the dice
	}
	read := map[tree.Value]Row{} // a tweak may have cut one row into many
	for _, claim := range ReadClaims(rows, table.Die) {
		row, ok := read[claim.Row]
		if !ok {
			row = readRow(claim, citer)
			read[claim.Row] = row
		}
		row.Faces = claim.Faces
		table.Rows = append(table.Rows, row)
	}
	return table
}

func readRow(claim Claim, citer *prose.Citer) Row {
	row := Row{At: claim.Row.At()}
	if claim.Row.IsTable() {
		t := claim.Row.Table()
		title, text := t.Get("title"), t.Get("text")
		row.Title, row.Severity, row.Text = title.NameOr(""), t.Get("severity").IntOr(0, 1, MaxSeverity), citer.Read(text)
		row.Art, row.Picture = emblem.Read(t.Get("art")), t.Get("picture").Text()
		if title.Text() != "" || title.IsList() || text.IsList() || t.Mistyped("title") || t.Mistyped("text") {
			return row
		}
	} else {
		row.Text = citer.Read(claim.Row)
	}
	if len(row.Text) == 0 {
		claim.Row.Fail(fmt.Sprintf("%s has no title and no text", claim.Label), `write it as { title = "…", severity = 1, text = "…" }`)
	}
	return row
}

// Find returns the table that a deck or section, the user, names at v, or logs that there is none.
func Find(v tree.Value, typed string, tables names.Index[*Table], user string) (*Table, bool) {
	found, ok := tables.Find(typed)
	if !ok {
		v.FailFunc(fmt.Sprintf("unknown table %q", typed), func() string {
			hint := names.Suggest(typed, tables.IDs())
			if names.Closest(typed, tables.IDs()) == "" {
				hint += "; if the table is gone, delete this " + user + " too"
			}
			return hint
		})
	}
	return found, ok
}
