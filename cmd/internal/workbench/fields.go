package workbench

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
)

// rekind makes a field another kind, and asks first if a character would lose a value or a formula would break.
func (b *Bench) rekind(req *request) error {
	field := editor.Address{Path: req.At.Path[:max(0, len(req.At.Path)-1)]}
	name := b.editor.Call(field)
	return b.changeIfSure(req, "change the kind of "+name, func(batch *editor.Batch) ([]paragraph, error) {
		if err := batch.Type(req.At, req.Text); err != nil {
			return nil, err
		}
		writes := batch.Writes()
		lost := slices.DeleteFunc(b.editor.Users(field), func(value editor.Address) bool {
			return !slices.ContainsFunc(writes, func(w editor.Write) bool { return w.Path == value.Character })
		})
		return b.consequences("These will be emptied", lost, batch), nil
	})
}

// take adds a ready-made set of fields.
func (b *Bench) take(req *request) error {
	var added []string
	err := b.change("add ready-made fields", false, func(batch *editor.Batch) (err error) {
		if added, err = batch.Take(req.At, req.Text); err != nil {
			return err
		}
		if broken := batch.Breaks(); len(broken) > 0 {
			return fmt.Errorf("nothing was added, because one of your fields has a name that the set needs: %s",
				b.inFormWords(broken[0], nil).Message)
		}
		return nil
	})
	if err == nil && added == nil {
		req.reply.Notice = "The sheet has all of those already."
	} else if err == nil {
		req.done("Added %s.", strings.Join(added, ", "))
	}
	return err
}

// newGame adds a game of the GM's own beside those that the campaign has, and lists it with them.
func (b *Bench) newGame(req *request) error {
	name := req.Fields["name"]
	return b.change("add the game "+name, false, func(batch *editor.Batch) error {
		added, err := batch.Add(ruleAt("games"), name)
		if err == nil && b.editor.Get(ruleAt("systems")) != nil {
			err = batch.Set(ruleAt("systems", strconv.Itoa(len(b.entries("systems")))), edit.Text(added.Path[1]))
		}
		if err != nil {
			return err
		} else if broken := batch.Breaks(); len(broken) > 0 {
			return fmt.Errorf("choose another name: %s", b.inFormWords(broken[0], nil).Message)
		}
		req.place = place{Area: "rules", Subject: added.Path[1] + ".fields"}
		return nil
	})
}

// nameGame gives a new campaign's own game, if it has one, the campaign's title, an id to match, and a handout of that name.
func nameGame(files []rules.File, title string) error {
	for i, file := range files {
		doc, err := edit.Parse(file.Name, file.Data)
		if err != nil || len(doc.Get(edit.Path{"games"}).Items) == 0 {
			continue
		}
		game := doc.Get(edit.Path{"games"}).Items[0]
		for _, handout := range doc.Get(edit.Path{"handouts"}).Items {
			if err == nil && handout.Get("title").Text == game.Get("name").Text {
				err = doc.Set(edit.Path{"handouts", handout.Key, "title"}, edit.Text(title))
			}
		}
		if err == nil {
			err = doc.Set(edit.Path{"games", game.Key, "name"}, edit.Text(title))
		}
		if err != nil {
			return err
		}
		files[i].Data = doc.Bytes()
		id := stemOf(title, game.Key)
		if ours, err := rules.LoadFS(nil, ""); err != nil || slices.ContainsFunc(rules.Systems(ours), func(system string) bool {
			return rules.Fold(system) == rules.Fold(id)
		}) {
			return err // it keeps the starter's id
		}
		if err := doc.Rename(edit.Path{"games", game.Key}, id); err != nil {
			return err
		}
		files[i].Data = doc.Bytes()
		for i, other := range files { // the sample character, and the notes that speak of it
			files[i].Data = bytes.ReplaceAll(other.Data, []byte(`"`+game.Key+`"`), []byte(`"`+id+`"`))
		}
		break
	}
	return nil
}

// sheetOf returns the document that shows a game's fields: its first character's sheet, or else its blank one.
func (c *campaign) sheetOf(game string) string {
	if k := c.shelf.kit; k != nil {
		for _, member := range rules.Party(k.Campaign) {
			if member.System() == game {
				return relative(c.dir, member.File())
			}
		}
	}
	blank := "sheet-blank-" + game + ".pdf"
	if _, listed := c.shelf.find(blank); !listed {
		return "sheet-blank.pdf" // the first system's has the plain name
	}
	return blank
}
