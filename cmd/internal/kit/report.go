package kit

import (
	"fmt"
	"strconv"
	"strings"

	"overcrit/rules"
)

func (r Result) String() string {
	switch {
	case r.State == Unchanged:
		return r.Path + " is unchanged"
	case r.State == Kept:
		return r.Path + " was kept"
	case r.State == Created:
		return fmt.Sprintf("wrote %s (%s)", r.Path, Count(r.Pages, "page"))
	case len(r.ChangedPages) == 0:
		return fmt.Sprintf("changed %s (nothing to print again)", r.Path)
	}
	return fmt.Sprintf("changed %s (%s)", r.Path, PageList(r.ChangedPages))
}

// KeptProblems returns a problem for each sheet that a build did not replace, or nil.
func KeptProblems(results []Result) error {
	var errs []error
	for _, result := range results {
		if result.State == Kept {
			errs = append(errs, rules.Problems{{
				File: result.Path, Message: "someone has saved over this sheet, so it was not replaced",
				Hint: fmt.Sprintf("keep what they typed with \"overcrit import %s\", or throw it away with --force", result.Path),
			}})
		}
	}
	return Gather(errs...)
}

// Count writes "1 page" or "2 pages".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// PageList writes rising page numbers as a print dialogue takes them: "pages 1-3, 5".
func PageList(pages []int) string {
	var runs []string
	for start, end := 0, 0; start < len(pages); start = end {
		for end < len(pages) && pages[end]-pages[start] == end-start {
			end++
		}
		run := strconv.Itoa(pages[start])
		if end-start > 1 {
			run += "-" + strconv.Itoa(pages[end-1])
		}
		runs = append(runs, run)
	}
	if len(pages) == 1 {
		return "page " + runs[0]
	}
	return "pages " + strings.Join(runs, ", ")
}
