package workbench

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"overcrit/cmd/internal/english"
	"overcrit/layout/svg"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
)

// newEntry starts a table, a handout or an encounter, by the area on screen.
func (b *Bench) newEntry(req *request) error {
	collection, title := req.place.Area, req.Fields["title"]
	if !slices.Contains([]string{"tables", "handouts", "encounters"}, collection) {
		return errors.New("nothing can be added here")
	}
	var given []edit.Value
	if system, foe, chosen := strings.Cut(req.Fields["foe"], "."); chosen {
		given = []edit.Value{edit.Text(system).As("system"), edit.Table(edit.Number(req.Fields["count"]).As(foe)).As("foes")}
	}
	return b.change("add "+title, false, func(batch *editor.Batch) error {
		added, err := batch.Add(ruleAt(collection), title, given...)
		if err != nil {
			return err
		}
		if req.place.Subject = added.Path[1]; collection == "tables" {
			return addDeck(batch, added.Path[1])
		}
		return nil
	})
}

// addDeck leaves every option to the settings, as the deck command does.
func addDeck(batch *editor.Batch, table string) error {
	return batch.Set(ruleAt("decks", table), edit.Table())
}

// printAs gives the table on screen a deck, or a page of its own. A deck may take the place of the handout that is named.
func (b *Bench) printAs(req *request) error {
	table, kind := b.editor.Get(ruleAt("tables", req.place.Subject)), cmp.Or(req.Name, req.Text)
	if table == nil {
		return errors.New("that table is no longer there")
	}
	if page := b.pageOf(table.Key); kind == "page" && page != "" {
		req.place, req.reply.Notice = place{Area: "handouts", Subject: page}, "It has this page already."
		return nil
	}
	return b.change("print "+table.Name()+" as a "+kind, false, func(batch *editor.Batch) error {
		if kind == "deck" && req.At.Path != nil {
			return cmp.Or(batch.Remove(req.At), addDeck(batch, table.Key))
		} else if kind == "deck" {
			return addDeck(batch, table.Key)
		}
		section := edit.Table(edit.Text(table.Key).As("table")).As("table")
		added, err := batch.Add(ruleAt("handouts"), table.Name(), edit.Table(section).As("sections"))
		if err == nil {
			req.place = place{Area: "handouts", Subject: added.Path[1]}
		}
		return err
	})
}

// pageOf returns the handout that prints a table and nothing else, or "".
func (c *campaign) pageOf(table string) string {
	for _, handout := range c.entries("handouts") {
		if sections := handout.Get("sections"); sections != nil && len(sections.Items) == 1 {
			if rules.Fold(textOf(sections.Items[0].Get("table"))) == rules.Fold(table) {
				return handout.Key
			}
		}
	}
	return ""
}

func (b *Bench) reshuffle(req *request) error {
	if k, err := b.ready(false); err == nil && len(req.At.Path) == 2 {
		if deck, err := k.Campaign.Deck(req.At.Path[1]); err == nil && deck.Draw == rules.Each {
			req.reply.Notice = "This deck has each row once, so there are no other cards to draw."
			return nil
		}
	}
	req.At.Path, req.Text = append(req.At.Path, "seed"), strconv.FormatInt(freshSeed(), 10)
	err := b.change("reshuffle", false, func(batch *editor.Batch) error { return batch.Set(req.At, edit.Number(req.Text)) })
	if err == nil {
		req.done("Reshuffled.")
	}
	return err
}

func (b *Bench) paste(req *request) error {
	var rows int
	table := ruleAt("tables", req.place.Subject)
	err := b.changeIfSure(req, "paste into "+b.editor.Call(table), func(batch *editor.Batch) (_ []paragraph, err error) {
		if rows, err = batch.Paste(table, req.Fields["text"]); err != nil {
			return nil, err
		}
		// The table's own mistakes show where they are. Those of a game that it feeds do not.
		broken := batch.Breaks()
		if !slices.ContainsFunc(broken, b.isCharacters) && cmp.Or(batch.About(broken)...) == "" {
			return nil, nil
		}
		return b.consequences("", nil, batch), nil
	})
	if err == nil && req.reply.Report == nil {
		req.done("Pasted %s.", english.Count(rows, "row"))
	}
	return err
}

// settle ends a stored change to a linked row. If the GM is sure of it, it goes into the table's file.
func (b *Bench) settle(req *request) error {
	return b.change("settle "+b.editor.Call(req.At), false, func(batch *editor.Batch) error { return batch.Settle(req.At, req.Sure) })
}

// convert says what turning a table's file into CSV means, and once the GM is sure, does it.
func (b *Bench) convert(req *request) error {
	source := b.editor.Source(req.At)
	if source == nil {
		return errors.New("that table is no longer read from a file")
	}
	if !req.Sure {
		req.reply.Report = []paragraph{{Items: []string{
			"Each table in " + source.File + " gets a CSV file of its own, which can be edited here and in any spreadsheet.",
			"A handout that prints it keeps its words, and is edited on its form from then on. Its secrets get a handout of yours.",
			source.File + " stays as it is, but is no longer read.",
		}}}
		return nil
	}
	err := b.change("turn "+source.File+" into CSV", false, func(batch *editor.Batch) error { return batch.Convert(req.At) })
	if now := b.editor.Source(req.At); err == nil && now != nil {
		req.done("%s is now read from %s.", b.editor.Call(req.At), now.File)
	}
	return err
}

// emblems returns each emblem as SVG, by its name.
func (c *campaign) emblems() map[string][]byte {
	const size = 64
	pictures := map[string][]byte{}
	for _, name := range rules.Emblems() {
		if k := c.shelf.kit; k != nil {
			pictures[name], _ = svg.Write(k.Emblem(name, size)) // only text can fail, and it has none
		}
	}
	return pictures
}
