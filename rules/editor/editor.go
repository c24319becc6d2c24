// Package editor presents a campaign as forms, and turns a change to a form into edits of its files.
//
// A form's keys, types, ranges and choices are whatever the readers ask for as they read, so a new key is on
// the forms as soon as it is read. Its label and explanation are in labels.toml. Start with [Open].
package editor

import (
	"io/fs"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
)

// An Editor is a campaign as it was typed, mistakes and all. It is not safe for concurrent use.
type Editor struct {
	// Campaign is nil if the rules have mistakes, and lacks the characters that have.
	Campaign *rules.Campaign
	// Problems are its mistakes and warnings.
	Problems rules.Problems
	// Files are those that could be read.
	Files rules.Files

	// Match, if set, finds which of some choices is meant by words that are not quite its name, and how many of it
	// they ask for, as in "3 torches". It returns "" and 0 where they do not say.
	Match func(choices []Choice, typed string) (id string, count int)

	typed campaign.Typed
	roots map[string]*Field // by character, as they are asked for
	// reread gives the games of a second reading, made only if Campaign cannot say what their fields are.
	reread func() []campaign.Game
}

// Open reads the campaign in dir.
func Open(fsys fs.FS, dir string) *Editor {
	c, typed, err := campaign.LoadTyped(campaign.Source{FS: fsys, Dir: dir})
	e := newEditor(typed)
	if e.Campaign, e.Files, e.Problems = c, typed.Files, rules.ProblemsOf(err); err == nil {
		e.Problems = c.Warnings
	}
	return e
}

func newEditor(typed campaign.Typed) *Editor {
	reread := sync.OnceValue(func() []campaign.Game { return typed.Games(specimen("formulas")) })
	return &Editor{typed: typed, roots: map[string]*Field{}, reread: reread}
}

// MayWrite reports whether a file is the campaign's own: not built in, and not outside its folder.
func (e *Editor) MayWrite(file string) bool {
	return !strings.HasPrefix(file, rules.BuiltinPrefix) && e.typed.IsInside(file)
}

// Get returns the value at an address, or nil if there is none or its file is not TOML.
func (e *Editor) Get(at Address) *Field {
	if trail := e.trail(at); len(trail) > len(at.Path) {
		return trail[len(at.Path)]
	}
	return nil
}

// trail returns the top of the file and each field on the way to an address, as far as they exist.
func (e *Editor) trail(at Address) (trail []*Field) {
	for field := e.root(at.Character); field != nil; field = field.Get(at.Path[len(trail)-1]) {
		if trail = append(trail, field); len(trail) > len(at.Path) {
			break
		}
	}
	return trail
}

func (e *Editor) root(character string) *Field {
	if root, known := e.roots[character]; known {
		return root
	}
	node := e.typed.Root
	if character != "" {
		if node = e.characterFile(character); node == nil || !e.MayWrite(character) {
			return nil
		}
	} else if len(node.Children) == 0 && e.Campaign == nil {
		return nil
	}
	ours, usual := builtin()
	root := newField(node, e.rootKey(usual, character), nil)
	if character == "" {
		root.at = diag.Place{File: e.Files.Settings.Name}
		if e.Files.Dir != "" {
			root.compare(ours.worded(root))
		}
	}
	e.roots[character] = root
	return root
}
