package editor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
)

// An Address names a value.
type Address struct {
	// Character is a character's file, or "" for the settings and rules.
	Character string    `json:"character"`
	Path      edit.Path `json:"path"`
}

func (a Address) parent() Address { return Address{a.Character, a.Path[:len(a.Path)-1]} }

func (a Address) last() string { return a.Path[len(a.Path)-1] }

func (a Address) with(key string) Address {
	return Address{a.Character, append(slices.Clip(a.Path), key)}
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
		case depth > 0 && trail[depth-1].byRange && trail[depth-1].Kind == edit.KindList:
			parts = append(parts, "row "+strconv.Itoa(slices.Index(trail[depth-1].Items, f)+1))
		case depth > 0 && trail[depth-1].byRange:
			parts = append(parts, "row "+f.Key)
		case depth > 0 && trail[depth-1].Kind == edit.KindList && !f.holdsOthers():
			parts = append(parts, strings.ToLower(key.Label))
		case depth == len(at.Path)-1 && (at.last() == "name" || at.last() == "title"),
			depth > 0 && trail[depth-1].Kind == edit.KindList && f.Get("name") == nil && f.Get("title") == nil:
			parts = append(parts, e.callUnnamed(here))
		default:
			parts = append(parts, e.printedName(f, trail[max(0, depth-1)]))
		}
	}
	return strings.Join(parts, " of ")
}

// callUnnamed calls an entry by its place, which stays the same while its name is typed.
func (e *Editor) callUnnamed(at Address) string {
	if len(at.Path) == 0 {
		return names.Title(strings.TrimSuffix(filepath.Base(at.Character), ".toml"))
	}
	if index, err := strconv.Atoi(at.last()); err == nil && e.Get(at.parent()).Kind == edit.KindList {
		return strings.ToLower(e.keyAt(at).Label) + " " + strconv.Itoa(index+1)
	}
	return names.Title(at.last())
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
		typed := f.at
		if f.node.At.File == problem.File { // a row that lies over another is in two places
			typed = f.node.At
		}
		if typed.File != problem.File || typed.Line > problem.Line || typed.Line < max(line, 1) {
			return
		}
		quoted := f.quotedIn(problem.Message) + f.blamedBy(problem)
		if typed.Line > line || quoted > score || quoted == score && holdsOnly(root, at.Path, path) {
			line, score, at.Path = typed.Line, quoted, slices.Clone(path)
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

// quotedIn counts how much of the field a message quotes.
func (f *Field) quotedIn(message string) (parts int) {
	for _, part := range []string{f.Key, strings.TrimSpace(f.Text)} {
		if part != "" && strings.Contains(message, strconv.Quote(part)) {
			parts++
		}
	}
	return parts
}
