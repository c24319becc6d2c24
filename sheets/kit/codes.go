package kit

import "overcrit/layout"

func pageCodes(pages []*layout.Page) (codes []string) {
	for _, page := range pages {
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
