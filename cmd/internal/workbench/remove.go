package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
)

// remove asks first if more would go than was asked for, or if anything would be left with a mistake.
func (b *Bench) remove(req *request) error {
	name := b.nameOf(req.At)
	err := b.changeIfSure(req, "remove "+name, func(batch *editor.Batch) ([]paragraph, error) {
		// A gap in a table shows where it is, and is how a table is changed. A character who chose that row does not.
		isRow := len(req.At.Path) == 4 && req.At.Path[0] == "tables" && req.At.Path[2] == "rows"
		if err := batch.Remove(req.At); err != nil {
			return nil, err
		}
		if isRow && !slices.ContainsFunc(batch.Breaks(), b.isCharacters) {
			return nil, nil
		}
		return b.consequences("These go with it", b.editor.Users(req.At), batch), nil
	})
	if err == nil && req.reply.Report == nil {
		req.done("Removed %s.", name)
	}
	return err
}

func (c *campaign) isCharacters(p rules.Problem) bool {
	return c.editor.GameOf(editor.Address{Character: p.File}).ID != ""
}

// changeIfSure is change for edits that may have something to report. Those are written only once the GM is sure.
func (c *campaign) changeIfSure(req *request, what string, edits func(*editor.Batch) ([]paragraph, error)) error {
	err := c.change(what, false, func(batch *editor.Batch) error {
		report, err := edits(batch)
		if err == nil && report != nil && !req.Sure {
			req.reply.Report, err = report, errAsked
		}
		return err
	})
	if err == errAsked {
		return nil
	}
	return err
}

// errAsked ends a change that the GM is to be asked about.
var errAsked = errors.New("the GM has not yet agreed")

// nameOf tells a deck from its table, and a handout from the table that it prints.
func (c *campaign) nameOf(at editor.Address) string {
	if text := textOf(c.editor.Get(at)); text != "" && len(at.Path) > 1 {
		list := editor.Address{Character: at.Character, Path: at.Path[:len(at.Path)-1]}
		if c.editor.Get(list).Kind == edit.KindList {
			return fmt.Sprintf("“%s” in %s", text, c.editor.Call(list))
		}
	}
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

// consequences returns nil if a batch has none. It loses some values, which are listed under a heading.
func (c *campaign) consequences(heading string, lost []editor.Address, batch *editor.Batch) (report []paragraph) {
	var users, mistakes []string
	for _, user := range lost {
		users = append(users, c.nameOf(user))
	}
	broken := batch.Breaks()
	for i, value := range batch.About(broken) {
		p := broken[i]
		where := cmp.Or(c.editor.Call(editor.Address{Character: p.File}), value)
		mistakes = append(mistakes, strings.TrimPrefix(where+": "+c.inFormWords(p, nil).Message, ": "))
	}
	for _, list := range []paragraph{
		{Heading: heading, Items: users},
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
