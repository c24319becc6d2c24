// Package editor presents a campaign as forms, and turns a change to a form into edits of its files.
//
// A form's keys, types, ranges and choices are whatever the readers ask for as they read, so a new key is on
// the forms as soon as it is read. Its label and explanation are in labels.toml. Start with [Open].
package editor

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// An Editor is a campaign as it was typed, mistakes and all. It is not safe for concurrent use.
type Editor struct {
	// Campaign is nil if the rules have mistakes, and lacks the characters that have.
	Campaign *rules.Campaign
	// Problems are its mistakes and warnings.
	Problems rules.Problems
	// Files are those that could be read.
	Files rules.Files

	typed campaign.Typed
	roots map[string]*Field // by character, as they are asked for
}

// An Address names a value.
type Address struct {
	// Character is a character's file, or "" for the settings and rules.
	Character string    `json:"character"`
	Path      edit.Path `json:"path"`
}

// Open reads the campaign in dir.
func Open(fsys fs.FS, dir string) *Editor {
	c, typed, err := campaign.LoadTyped(campaign.Source{FS: fsys, Dir: dir})
	e := &Editor{Campaign: c, Problems: rules.ProblemsOf(err), Files: typed.Files, typed: typed, roots: map[string]*Field{}}
	if err == nil {
		e.Problems = c.Warnings
	}
	return e
}

// builtin is the rules as they come, with the description that gives every campaign's values their shapes.
var builtin = sync.OnceValues(func() (*Editor, Description) {
	e := Open(nil, "")
	return e, e.describe(Description{})
})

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
		i := slices.IndexFunc(e.typed.Party, func(n *tree.Node) bool { return n.At.File == character })
		if i < 0 || !e.MayWrite(character) {
			return nil
		}
		node = e.typed.Party[i]
	} else if len(node.Children) == 0 && e.Campaign == nil {
		return nil
	}
	ours, usual := builtin()
	root := newField(node, usual.root(character, node), nil)
	if character == "" {
		root.at = diag.Place{File: e.Files.Settings.Name}
		if e.Files.Dir != "" {
			root.compare(ours.worded(root))
		}
	}
	e.roots[character] = root
	return root
}

// worded returns the built-in rules in a campaign's language and unit, which choose their words. Each is worked out once.
func (e *Editor) worded(like *Field) *Field {
	var settings []byte
	for _, key := range []string{"language", "weight_unit"} {
		if f := like.Get(key); f != nil && f.Text != "en" && f.Text != tree.Pounds {
			settings = fmt.Appendf(settings, "%s = %s\n", key, edit.Text(f.Text))
		}
	}
	wordings.Lock()
	defer wordings.Unlock()
	if settings == nil {
		return e.root("")
	}
	if wordings.settings != string(settings) {
		files := e.Files
		files.Tweaks = []rules.File{{Name: rules.SettingsFile, Data: settings}}
		typed, _ := campaign.CompileTyped(nil, files) // a mistyped language is English
		wordings.settings, wordings.root = string(settings), (&Editor{typed: typed, roots: map[string]*Field{}}).root("")
	}
	return wordings.root
}

var wordings struct {
	sync.Mutex
	settings string
	root     *Field
}

// Call returns what a person would call the value at an address, such as "Weight of Dagger".
func (e *Editor) Call(at Address) string {
	var parts []string
	trail := e.trail(at)
	for depth := len(at.Path); depth >= 0 && len(parts) < 2 && len(trail) > 0; depth-- {
		here, f := Address{at.Character, at.Path[:depth]}, trail[min(depth, len(trail)-1)]
		switch key := e.keyAt(here); {
		case depth == 0 && at.Character == "":
		case depth > 0 && key.Name != "*":
			if depth == len(at.Path) {
				parts = append(parts, cmp.Or(key.Label, here.last()))
			}
		case depth >= len(trail):
			parts = append(parts, names.Title(here.last()))
		case depth > 0 && trail[depth-1].byRange:
			parts = append(parts, "row "+f.Key)
		case depth > 0 && trail[depth-1].Kind == edit.KindList && !f.holdsOthers():
			parts = append(parts, strings.ToLower(key.Label))
		default:
			parts = append(parts, f.Name())
		}
	}
	return strings.Join(parts, " of ")
}

// Locate returns the value that a problem is about. It fails for one that is about no value, such as a line that is not TOML.
func (e *Editor) Locate(problem rules.Problem) (at Address, ok bool) {
	if slices.ContainsFunc(e.Files.Characters, func(file rules.File) bool { return file.Name == problem.File }) {
		at.Character = problem.File
	}
	root := e.root(at.Character)
	if root == nil || problem.Line == 0 {
		return at, root != nil && at.Character != ""
	}
	// A long text starts above the line. Of the values on one line, the message quotes the key or the text of its own.
	line, score := 0, 0
	root.walk(nil, func(f *Field, path edit.Path) {
		if f.at.File != problem.File || f.at.Line > problem.Line || f.at.Line < max(line, 1) {
			return
		}
		if quoted := f.quotedIn(problem.Message); f.at.Line > line || quoted > score || quoted == score && holdsOnly(root, at.Path, path) {
			line, score, at.Path = f.at.Line, quoted, slices.Clone(path)
		}
	})
	return at, line > 0
}

// holdsOnly reports whether the table at outer is only the start of the heading that inner continues.
func holdsOnly(root *Field, outer, inner edit.Path) bool {
	if len(inner) != len(outer)+1 || !slices.Equal(outer, inner[:len(outer)]) {
		return false
	}
	for _, key := range outer {
		root = root.Get(key)
	}
	return !slices.ContainsFunc(root.Items, func(f *Field) bool { return f.Kind != edit.KindTable })
}
