package layout

import "slices"

// Unprintable returns the characters in the document that their faces cannot print, each once.
func (d *Document) Unprintable() []rune {
	var missing []rune
	seen := map[*Frame]bool{}
	var search func(f *Frame)
	search = func(f *Frame) {
		if f == nil || seen[f] {
			return
		}
		seen[f] = true
		for _, run := range f.Runs {
			for _, r := range run.Text {
				if run.Face.For(r) == nil {
					missing = append(missing, r)
				}
			}
		}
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
	slices.Sort(missing)
	return slices.Compact(missing)
}
