package workbench

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/cmd/internal/english"
	"overcrit/layout/svg"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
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

// printAs gives the table on screen a deck, or a page of its own.
func (b *Bench) printAs(req *request) error {
	table := b.editor.Get(ruleAt("tables", req.place.Subject))
	if table == nil {
		return errors.New("that table is no longer there")
	}
	return b.change("print "+table.Name()+" as a "+req.Name, false, func(batch *editor.Batch) error {
		if req.Name == "deck" {
			return addDeck(batch, table.Key)
		}
		added, err := batch.Add(ruleAt("handouts"), table.Name(), edit.Table(edit.Table(edit.Text(table.Key).As("table")).As("table")).As("sections"))
		if err == nil {
			req.place = place{Area: "handouts", Subject: added.Path[1]}
		}
		return err
	})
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
	err := b.change("paste into "+b.editor.Call(table), false, func(batch *editor.Batch) (err error) {
		rows, err = batch.Paste(table, req.Fields["text"])
		return err
	})
	if err == nil {
		req.done("Pasted %s.", english.Count(rows, "row"))
	}
	return err
}

// addFile links a spreadsheet or a page into the campaign.
func (b *Bench) addFile(req *request) error {
	k, err := b.ready(false)
	if err != nil {
		return err
	}
	var all []kit.Added
	file := rules.File{Name: safeName(req.File.Name), Data: append([]byte{}, req.File.Data...)}
	if err := b.write("add "+file.Name, false, func(out kit.Output) (err error) {
		all, err = k.Add([]rules.File{file}, out)
		return err
	}); err != nil {
		return err
	}
	added := all[0]
	if req.place = (place{Area: "handouts", Subject: added.Handout}); len(added.Tables) > 0 && endingOf(file.Name) != ".md" {
		req.place = place{Area: "tables", Subject: added.Tables[0].ID}
	}
	notice := "Copied to " + added.File + "."
	for _, table := range added.Tables[:min(len(added.Tables), 3)] {
		notice += fmt.Sprintf(" %s: %s%s.", table.Title, english.Count(table.Rows, "row"), strings.TrimSuffix(" on "+table.Die, " on "))
		for _, remark := range table.Remarks {
			notice += " (" + remark + ")"
		}
	}
	req.done("%s", notice)
	return nil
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
