package markdown

import (
	"sort"
	"strings"

	"overcrit/rules/internal/grid"
)

// Obsidian marks a table with a line such as ^a1b2c3 under it, and rolls on it with [[The note#^a1b2c3]].
// That link's own words would only name the note, so it is given the table's heading.

func (p *Page) findAnchored() {
	p.anchored = map[string]string{}
	for _, anchor := range p.anchors {
		if above := sort.Search(len(p.Blocks), func(i int) bool { return p.Blocks[i].Line > anchor.Line }) - 1; above >= 0 {
			p.anchored[anchor.Text] = grid.WithoutDice(p.Blocks[above].Grid.Name)
		}
	}
}

func (p *Page) withTableNames(text string) string {
	if len(p.anchored) == 0 || !strings.Contains(text, "#^") {
		return text
	}
	parts := strings.Split(text, "#^")
	for i := 1; i < len(parts); i++ {
		if anchor, rest, closed := strings.Cut(parts[i], "]]"); closed && p.anchored[anchor] != "" && len(p.anchored[anchor]) <= 100 {
			parts[i] = "|" + p.anchored[anchor] + "]]" + rest
		} else {
			parts[i] = "#^" + parts[i]
		}
	}
	return strings.Join(parts, "")
}
