package campaign

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/tomltext"
	"overcrit/rules/internal/tree"
)

// WordsFile writes the phrases of some areas, or else of all.
func WordsFile(c *Campaign, areas []string) ([]byte, error) {
	if len(areas) == 0 {
		areas = phrase.Areas()
	}
	var file sections
	for i, area := range areas {
		if slices.Index(areas, area) < i {
			continue
		}
		phrases := (*phrase.Book)(c.Words).Phrases(names.Fold(area))
		if phrases == nil {
			return nil, fmt.Errorf("unknown area %q: %s", area, names.Suggest(area, phrase.Areas()))
		}
		for _, p := range phrases {
			keys := strings.Split("words."+p.Key, ".")
			file.add(keys, phraseValue(p))
		}
	}
	return file.bytes(), nil
}

func phraseValue(p phrase.Phrase) string {
	switch {
	case p.Choices != nil:
		return tomltext.QuotedItems(p.Choices)
	case p.Plural["one"] != "":
		return tomltext.Inline(tomltext.Text("one", p.Plural["one"]), tomltext.Text("other", p.Text))
	}
	return tomltext.Quoted(p.Text)
}

// isText reports whether a key of the rules holds words to print, as opposed to a figure or an id.
func isText(n *tree.Node) bool {
	keys := []string{"name", "plural", "title", "subtitle", "headline", "text", "note", "notes", "examples", "trained", "class", "steps", "header", "cells"}
	return n.Kind != tree.KindTable && slices.Contains(keys, names.Fold(n.Key))
}

// TextFile writes all the text of the rules but what is in linked files. A tweak replaces a row whole, so rows are written whole.
func TextFile(c *Campaign) []byte {
	var file sections
	var visit func(keys []string, n *tree.Node)
	visit = func(keys []string, n *tree.Node) {
		isRow := len(keys) == 4 && names.Fold(keys[0]) == "tables" && names.Fold(keys[2]) == "rows"
		switch {
		case len(keys) == 1 && slices.Contains([]string{"words", "values"}, names.Fold(n.Key)):
		case isRow || isText(n):
			if strings.EqualFold(filepath.Ext(n.At.File), ".toml") {
				file.add(keys, inline(n))
			}
		case n.Kind == tree.KindTable:
			for _, child := range n.Children {
				visit(append(slices.Clip(keys), child.Key), child)
			}
		}
	}
	visit(nil, c.root)
	return file.bytes()
}

func inline(n *tree.Node) string {
	var parts []string
	for _, child := range n.Children {
		if n.Kind == tree.KindTable {
			parts = append(parts, tomltext.Pair(child.Key, inline(child)))
		} else {
			parts = append(parts, inline(child))
		}
	}
	switch {
	case n.Kind == tree.KindTable:
		return tomltext.Inline(parts...)
	case n.Kind == tree.KindList:
		return tomltext.Items(parts...)
	case n.Kind == tree.KindNumber || n.Kind == tree.KindBool:
		return strings.Replace(n.Text, "−", "-", 1)
	case strings.Contains(strings.TrimSpace(n.Text), "\n"):
		return tomltext.Multiline(strings.TrimSpace(n.Text) + "\n")
	}
	return tomltext.Quoted(n.Text)
}

// sections gather values under their headings, in the order in which those first come.
type sections struct {
	headings []string
	lines    map[string][]string
}

func (s *sections) add(keys []string, value string) {
	last := len(keys) - 1
	heading := toml.Key(keys[:last]).String()
	if s.lines == nil {
		s.lines = map[string][]string{}
	}
	line := tomltext.Pair(keys[last], value)
	if s.lines[heading] == nil && heading != "" {
		s.headings = append(s.headings, heading)
	}
	s.lines[heading] = append(s.lines[heading], line)
}

func (s *sections) bytes() []byte {
	all := []string{tomltext.Section("", s.lines[""])}
	for _, heading := range s.headings {
		all = append(all, tomltext.Section("["+heading+"]", s.lines[heading]))
	}
	return tomltext.File(all...)
}
