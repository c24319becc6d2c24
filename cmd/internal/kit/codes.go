package kit

import "overcrit/layout"

// PageCodes returns the code of each of a document's pages.
func PageCodes(doc *layout.Document) (codes []string) {
	for _, page := range doc.Pages {
		codes = append(codes, page.Code)
	}
	return codes
}

// Differing returns the indexes at which now has a code that before does not.
func Differing(before, now []string) (indexes []int) {
	for i, code := range now {
		if i >= len(before) || before[i] != code {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
