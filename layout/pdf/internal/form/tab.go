package form

import "overcrit/layout/pdf/internal/object"

// pdf.js ignores the order of a page's fields, and sorts them as lines of text: a field comes first if it lies above the
// other's middle, and else if its centre is further left. That is no true order, and a sort leaves a list alone when
// every neighbouring pair already agrees with it. So wherever Tab has to go back up the page, or to the left, two hidden
// widgets go between: a dot at the foot of the page, which follows any field, and then a strip down its whole left edge,
// which follows the dot and is level with, and to the left of, any field. Their names are empty, so they hold no values.

// follows reports whether pdf.js puts b after a, by more than the rounding of their places.
func follows(a, b *widget) bool {
	const slack = 0.05
	middleA, middleB := a.Y+a.H/2, b.Y+b.H/2
	if middleA+slack < b.Y && middleB > a.Y+a.H+slack {
		return true
	}
	above := middleB < a.Y+slack && middleA+slack > b.Y+b.H
	return !above && a.X+a.W/2+slack < b.X+b.W/2
}

// addDetour adds the two widgets that lead back up a page.
func addDetour(file *object.File, page object.Ref, height float64) []object.Ref {
	start := "<</Type/Annot/Subtype/Widget/FT/Tx/T()/Ff 1/F 2/DA(0 g)/P " + page.String() + "/Rect"
	return []object.Ref{
		file.Add(start + object.Box(0, 0, 0.2, 0.2) + ">>"),
		file.Add(start + object.Box(0.2, 0, 0.4, height) + ">>"),
	}
}
