package workbench

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/editor"
)

// remove asks first if more would go than was asked for, or if anything would be left with a mistake.
func (b *Bench) remove(req *request) error {
	name := b.nameOf(req.At)
	err := b.change("remove "+name, false, func(batch *editor.Batch) error {
		if err := batch.Remove(req.At); err != nil || req.Sure {
			return err
		}
		if req.reply.Report = b.consequences(req.At, batch); req.reply.Report != nil {
			return errAsked
		}
		return nil
	})
	if err == errAsked {
		return nil
	} else if err == nil {
		req.done("Removed %s.", name)
	}
	return err
}

// errAsked ends a change that the GM is to be asked about.
var errAsked = errors.New("the GM has not yet agreed")

// nameOf tells a deck from its table, and a handout from the table that it prints.
func (c *campaign) nameOf(at editor.Address) string {
	name := c.editor.Call(at)
	if kind := map[string]string{"decks": "deck", "handouts": "handout"}[append(at.Path, "")[0]]; kind != "" && at.Character == "" {
		if len(at.Path) == 2 {
			return "the " + kind + " " + name
		} else if len(at.Path) == 4 && at.Path[2] == "sections" {
			return "the section " + name
		}
	}
	return name
}

// consequences returns nil if a removal has none.
func (c *campaign) consequences(at editor.Address, batch *editor.Batch) (report []paragraph) {
	if len(at.Path) == 4 && at.Path[0] == "tables" && at.Path[2] == "rows" {
		return nil // the gap shows where it is, and is how a table is changed
	}
	var users, mistakes []string
	for _, user := range c.editor.Users(at) {
		users = append(users, c.nameOf(user))
	}
	for _, p := range batch.Breaks() {
		where := c.editor.Call(editor.Address{Character: p.File})
		mistakes = append(mistakes, strings.TrimPrefix(where+": "+c.inFormWords(p, nil).Message, ": "))
	}
	for _, list := range []paragraph{
		{Heading: "These go with it", Items: users},
		{Heading: "This will be left to mend", Items: mistakes},
	} {
		if list.Items = firstFew(slices.Compact(list.Items)); list.Items != nil {
			report = append(report, list)
		}
	}
	return report
}

// firstFew cuts a long list short.
func firstFew(lines []string) []string {
	const most = 12
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most:most], fmt.Sprintf("and %d more", len(lines)-most))
}
