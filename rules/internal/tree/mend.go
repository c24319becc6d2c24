package tree

import (
	"strings"

	"overcrit/rules/internal/diag"
)

// Mend returns a file in UTF-8 with each typo fixed that Parse reads as if it were. Every other line stays as it is.
func (s Schema) Mend(data []byte) []byte {
	var log diag.Log
	s.Parse("", data, &log)
	text, marked := strings.CutPrefix(string(data), "\ufeff")
	lines := strings.SplitAfter(text, "\n")
	for _, problem := range log.Problems() {
		if i := problem.Line - 1; i >= 0 && i < len(lines) {
			line := strings.TrimRight(lines[i], "\r\n")
			if cause, fixed := fixLine(line); cause == problem.Message {
				lines[i] = fixed + lines[i][len(line):]
			}
		}
	}
	if marked {
		lines[0] = "\ufeff" + lines[0]
	}
	return []byte(strings.Join(lines, ""))
}
