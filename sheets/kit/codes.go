package kit

import "overcrit/layout"

// pageCodes returns the code of each of a document's pages.
func pageCodes(doc *layout.Document) (codes []string) {
	for _, page := range doc.Pages {
		codes = append(codes, page.Code)
	}
	return codes
}

// differing returns the indexes at which now has a code that before does not.
func differing(before, now []string) (indexes []int) {
	for i, code := range now {
		if i >= len(before) || before[i] != code {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// fromOne renumbers indexes, in place, as people count.
func fromOne(indexes []int) []int {
	for i := range indexes {
		indexes[i]++
	}
	return indexes
}
