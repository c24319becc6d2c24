package layout

import (
	"slices"
	"strings"
)

// Unprintable returns the characters in the document that their faces cannot print, each once.
func (d *Document) Unprintable() []rune {
	var missing []rune
	d.eachFrame(func(f *Frame) {
		for _, run := range f.Runs {
			for _, r := range run.Text {
				if run.Face.For(r) == nil {
					missing = append(missing, r)
				}
			}
		}
	})
	slices.Sort(missing)
	return slices.Compact(missing)
}

// DropUnprintable takes those characters off the pages. They were measured as having no width, so nothing else moves.
func (d *Document) DropUnprintable() {
	d.eachFrame(func(f *Frame) {
		for i, run := range f.Runs {
			lacks := func(r rune) bool { return run.Face.For(r) == nil }
			if strings.ContainsFunc(run.Text, lacks) { // other frames may be shared, and in use
				f.Runs[i].Text = strings.Join(strings.FieldsFunc(run.Text, lacks), "")
			}
		}
	})
}

// BrokenWords returns the words and numbers in the document that were too long for their lines, each once.
func (d *Document) BrokenWords() []string {
	var broken []string
	d.eachFrame(func(f *Frame) { broken = append(broken, f.broken...) })
	slices.Sort(broken)
	return slices.Compact(broken)
}

// eachFrame visits a frame once, however often it is placed.
func (d *Document) eachFrame(visit func(*Frame)) {
	seen := map[*Frame]bool{}
	var search func(f *Frame)
	search = func(f *Frame) {
		if f == nil || seen[f] {
			return
		}
		seen[f] = true
		visit(f)
		for _, child := range f.Children {
			search(child.Frame)
		}
		for _, field := range f.Fields {
			search(field.Appearance)
		}
	}
	for _, page := range d.Pages {
		search(&page.Frame)
	}
}
