package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
)

// A request is what the page asks for. Each action reads the parts that it needs.
type request struct {
	// Folder and Version are those of the view that it was made from.
	Folder  string `json:"folder"`
	Version string `json:"version"`

	At    editor.Address `json:"at"`
	Name  string         `json:"name"`
	Text  string         `json:"text"`
	Value edit.Value     `json:"value"`
	File  rules.File     `json:"file"`
	// Sure goes ahead with what was only tried before. Later is for a move down.
	Sure  bool `json:"sure"`
	Later bool `json:"later"`
	// Step is that of the reply whose notice is to be undone.
	Step int `json:"step"`
	// Fields are those of a dialogue.
	Fields map[string]string `json:"fields"`
	// InSight are the codes of the pictures on screen, by their pages' indexes.
	InSight map[int]string `json:"in_sight"`

	ctx context.Context
	// place is where the page is, and an action may move it.
	place place
	reply reply
}

// A reply is what came of a request.
type reply struct {
	View     view               `json:"view"`
	Pictures map[string]picture `json:"pictures,omitempty"`
	// Stale is set if nothing was done, because the files have changed since the request's view.
	Stale bool `json:"stale,omitempty"`
	// Problems say why it failed.
	Problems rules.Problems `json:"problems"`
	// Notice says what was done, and Step is its number in the history, if the notice offers to undo it.
	Notice   string `json:"notice,omitempty"`
	Step     int    `json:"step,omitempty"`
	Undoable bool   `json:"undoable,omitempty"`
	// Offers are what the GM may want next, or can do about a failure.
	Offers []offer `json:"offers,omitempty"`
	// Focus is what was added.
	Focus *editor.Address `json:"focus,omitempty"`
	// Report is for a dialogue, and Download for the browser to save.
	Report   []paragraph `json:"report,omitempty"`
	Download *rules.File `json:"download,omitempty"`
}

// A paragraph is part of a report.
type paragraph struct {
	Heading string   `json:"heading,omitempty"`
	Text    string   `json:"text,omitempty"`
	Items   []string `json:"items,omitempty"`
	// Choices make it a question. The id of the one chosen comes back as a field, and the first's is blank.
	Choices []editor.Choice `json:"choices,omitempty"`
}

func (r *request) done(format string, args ...any) {
	r.reply.Notice, r.reply.Undoable = fmt.Sprintf(format, args...), true
}

// An offer is a button for an action.
type offer struct {
	Label  string         `json:"label"`
	Action string         `json:"action"`
	At     editor.Address `json:"at"`
	Text   string         `json:"text"`
}

func (r *request) offer(label, action string, at editor.Address, text string) {
	r.reply.Offers = append(r.reply.Offers, offer{label, action, at, text})
}

type action struct {
	do    func(*Bench, *request) error
	needs need
}

// A need is what must be as the page saw it.
type need int

const (
	nothing need = iota
	theSameCampaign
	theSameFiles
)

func actionNamed(name string) (action, bool) {
	act, known := map[string]action{
		"start": {(*Bench).start, nothing}, "open": {(*Bench).reopen, nothing}, "stop": {(*Bench).quit, nothing},

		"type": {(*Bench).typeIn, theSameFiles}, "set": {(*Bench).set, theSameFiles}, "add": {(*Bench).add, theSameFiles},
		"remove": {(*Bench).remove, theSameFiles}, "move": {(*Bench).move, theSameFiles}, "rename": {(*Bench).rename, theSameFiles},
		"text": {(*Bench).replaceText, theSameFiles}, "attach": {(*Bench).attach, theSameFiles},
		"undo": {(*Bench).undo, theSameFiles}, "redo": {(*Bench).redo, theSameFiles},
		"pack": {(*Bench).pack, theSameCampaign}, "unpack": {(*Bench).unpack, nothing},

		"new-character": {(*Bench).newCharacter, theSameCampaign}, "roll": {(*Bench).roll, theSameCampaign},
		"level-up": {(*Bench).levelUp, theSameFiles}, "dismiss": {(*Bench).dismiss, theSameFiles}, "import": {(*Bench).importSheet, theSameFiles},

		"new": {(*Bench).newEntry, theSameCampaign}, "add-file": {(*Bench).addFile, theSameCampaign}, "paste": {(*Bench).paste, theSameFiles},
		"print-as": {(*Bench).printAs, theSameFiles}, "reshuffle": {(*Bench).reshuffle, theSameFiles},

		"rekind": {(*Bench).rekind, theSameFiles}, "take": {(*Bench).take, theSameFiles},
		"new-game": {(*Bench).newGame, theSameCampaign},

		"settle": {(*Bench).settle, theSameFiles}, "convert": {(*Bench).convert, theSameFiles},
		"restore": {(*Bench).restore, theSameFiles}, "upgrade": {(*Bench).upgrade, theSameFiles},
		"supply": {(*Bench).supply, theSameCampaign},

		"print": {(*Bench).print, theSameCampaign}, "download": {(*Bench).download, theSameCampaign},
		"export": {(*Bench).export, theSameCampaign},
		"slip":   {(*Bench).slip, theSameCampaign},
	}[name]
	return act, known
}

func (c *campaign) store() store.Store { return store.Store{Dir: c.dir, Confined: true} }

// write runs a job through the store, and reads the campaign again. What is typed in one place is one step of the history.
func (c *campaign) write(what string, typing bool, job func(kit.Output) error) error {
	s := c.store()
	s.JoinSteps = typing
	receipt, err := s.Do(stepPrefix+what, job)
	if err == nil && len(receipt.Skipped) > 0 {
		err = fmt.Errorf("%s was saved by something else meanwhile, so it was not replaced: try again", receipt.Skipped[0])
	}
	keysFor, saves := c.keysFor, c.journal.last
	if c.reload(); typing {
		c.keysFor = keysFor
	}
	if c.step = receipt.Step; c.journal.last != saves {
		c.saveOf[c.step] = c.journal.last
	}
	return err
}

// reload reads the campaign after a save of the workbench's own.
func (c *campaign) reload() {
	before := c.texts
	c.load()
	after := c.texts
	c.journal.note(before, after)
	c.journal.review(after, false)
}

// stepPrefix starts the workbench's steps in the history.
const stepPrefix = "edit: "

// change writes a batch of edits.
func (c *campaign) change(what string, typing bool, edits func(*editor.Batch) error, with ...kit.File) error {
	batch := c.editor.Batch()
	if err := edits(batch); err != nil {
		return err
	}
	for _, file := range batch.Writes() {
		with = append(with, kit.File{Path: file.Path, Data: file.Data, Was: file.Was})
	}
	if len(with) == 0 {
		return nil
	}
	return c.write(what, typing, store.Putting(with...))
}

func (b *Bench) typeIn(req *request) error {
	return b.change("change "+b.editor.Call(req.At), true, func(batch *editor.Batch) error { return batch.Type(req.At, req.Text) })
}

func (b *Bench) set(req *request) error {
	return b.change("change "+b.editor.Call(req.At), false, func(batch *editor.Batch) error { return batch.Set(req.At, req.Value) })
}

func (b *Bench) add(req *request) error {
	return b.change("add "+req.Text+" to "+b.editor.Call(req.At), false, func(batch *editor.Batch) error {
		added, err := batch.Add(req.At, req.Text)
		req.reply.Focus = &added
		return err
	})
}

func (b *Bench) move(req *request) error {
	return b.change("move "+b.editor.Call(req.At), false, func(batch *editor.Batch) error { return batch.Move(req.At, req.Later) })
}

func (b *Bench) rename(req *request) error {
	return b.change("change "+b.editor.Call(req.At)+" to "+req.Text, false, func(batch *editor.Batch) error { return batch.Rename(req.At, req.Text) })
}

// attach copies a picture or a font into the campaign, and has a key name it.
func (b *Bench) attach(req *request) error {
	folder := "art"
	switch ending := endingOf(req.File.Name); {
	case ending == ".ttf":
		folder = "fonts"
	case !slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, ending):
		return errors.New("a picture must be a PNG, JPEG or WebP file, and a font a TrueType (.ttf) one")
	}
	name, copied := b.copyIn(folder, req.File)
	err := b.change("choose "+name, false, func(batch *editor.Batch) error { return batch.Type(req.At, name) }, copied...)
	if err == nil {
		req.done("%s is now %s.", b.editor.Call(req.At), name)
	}
	return err
}
