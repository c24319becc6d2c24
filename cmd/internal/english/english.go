// Package english words the counts that the terminal and the workbench show. Printed words are in rules/words.
package english

import (
	"fmt"
	"strconv"
	"strings"
)

// Count writes "1 page" or "2 numbers".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Numbers writes rising numbers as a print dialogue takes them: "pages 1-3, 5".
func Numbers(noun string, numbers []int) string {
	var runs []string
	for start, end := 0, 0; start < len(numbers); start = end {
		for end < len(numbers) && numbers[end]-numbers[start] == end-start {
			end++
		}
		run := strconv.Itoa(numbers[start])
		if end-start > 1 {
			run += "-" + strconv.Itoa(numbers[end-1])
		}
		runs = append(runs, run)
	}
	if len(numbers) == 1 {
		return noun + " " + runs[0]
	}
	return noun + "s " + strings.Join(runs, ", ")
}

// Argument writes a path as it is typed in a command. Double quotes are the ones that every shell knows.
func Argument(path string) string {
	if strings.ContainsAny(path, " '&();") {
		return `"` + path + `"`
	}
	return path
}
