package write

import (
	"strconv"
	"strings"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/object"
)

// addBookmarks adds the outline, once all the pages are there, and returns the level of each entry.
func addBookmarks(pdf *fpdf.Fpdf, pages []*layout.Page) (levels []int) {
	// fpdf measures every bookmark down from the top of the last page, and takes -1 to mean "here".
	lastHeight := pages[len(pages)-1].H
	const offMinusOne = 1e-9
	level := -1
	for i, page := range pages {
		pdf.SetPage(i + 1)
		for _, mark := range page.Bookmarks {
			level = max(0, min(mark.Level, level+1)) // an entry needs a parent
			title := object.Encode(strings.Join(strings.Fields(mark.Title), " "))
			pdf.Bookmark(string(title), level, lastHeight-page.H+mark.Y+offMinusOne)
			levels = append(levels, level)
		}
	}
	return levels
}

// countBookmarks says how many entries are under each, where fpdf always says 0. They start closed, so the counts are negative.
func countBookmarks(file *object.File, levels []int) {
	if len(levels) == 0 {
		return
	}
	children, top := make([]int, len(levels)), 0
	var parents []int // the last entry at each level
	for i, level := range levels {
		if parents = append(parents[:level], i); level == 0 {
			top++
		} else {
			children[parents[level-1]]++
		}
	}
	root := file.Find("<</Type /Outlines")[0] // which fpdf writes straight after the entries
	file.Extend(root, "/Count "+strconv.Itoa(top))
	for i, count := range children {
		entry := root - object.Ref(len(levels)-i)
		file.Set(entry, strings.TrimSuffix(file.Value(entry), "\n/Count 0>>")+">>")
		if count > 0 {
			file.Extend(entry, "/Count "+strconv.Itoa(-count))
		}
	}
}
