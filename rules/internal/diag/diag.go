// Package diag collects what is wrong with a set of files.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// MostShown is how many problems are printed from one run.
const MostShown = 100

// A Place is a line of a file. Line 0 is the file as a whole.
type Place struct {
	File string
	Line int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// A Problem is one mistake, with the text of its line and what to do about it.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// Warning marks what is allowed but probably not meant.
	Warning bool `json:"warning"`
}

func (p Problem) String() string {
	var out strings.Builder
	if p.File != "" {
		out.WriteString(Place{p.File, p.Line}.String() + ": ")
	}
	if p.Warning {
		out.WriteString("warning: ")
	}
	out.WriteString(p.Message)
	if p.Text != "" {
		out.WriteString("\n    " + p.Text)
	}
	if p.Hint != "" {
		out.WriteString("\n    hint: " + p.Hint)
	}
	return out.String()
}

// Problems is an error made of every problem found.
type Problems []Problem

// Error prints the first hundred problems, and counts the rest.
func (ps Problems) Error() string {
	var lines []string
	for _, p := range ps[:min(len(ps), MostShown)] {
		lines = append(lines, p.String())
	}
	if len(ps) > MostShown {
		lines = append(lines, fmt.Sprintf("and %d more: mend these first", len(ps)-MostShown))
	}
	return strings.Join(lines, "\n")
}

// Failed reports whether any problem is more than a warning.
func (ps Problems) Failed() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}

// Sources holds the text of files by name, for quoting their lines.
type Sources map[string]string

// A Log gathers problems. The zero Log is ready to use.
type Log struct {
	problems Problems
	errors   int
	sources  Sources
	lines    map[string][]string
}

// NewLog returns a log that can quote sources.
func NewLog(sources Sources) *Log { return &Log{sources: sources} }

// Remember records a file's text.
func (l *Log) Remember(file, text string) {
	if l.sources == nil {
		l.sources = Sources{}
	}
	l.sources[file] = text
}

// Sources returns the texts remembered.
func (l *Log) Sources() Sources { return l.sources }

// Absorb adds another log's problems and files.
func (l *Log) Absorb(other *Log) {
	l.problems, l.errors = append(l.problems, other.problems...), l.errors+other.errors
	for file, text := range other.sources {
		l.Remember(file, text)
	}
}

// Error records a mistake.
func (l *Log) Error(at Place, message, hint string) {
	l.errors++
	l.problems = append(l.problems, Problem{File: at.File, Line: at.Line, Message: message, Hint: hint})
}

// Warn records something allowed but doubtful.
func (l *Log) Warn(at Place, message, hint string) {
	l.problems = append(l.problems, Problem{File: at.File, Line: at.Line, Message: message, Hint: hint, Warning: true})
}

// Pending counts a mistake that will be described later, so that nothing is computed from it meanwhile.
func (l *Log) Pending() { l.errors++ }

// Errors counts the mistakes so far.
func (l *Log) Errors() int { return l.errors }

// Crowded reports that there are far more problems than will be shown, so costly hints can be skipped.
func (l *Log) Crowded() bool { return len(l.problems) > 3*MostShown }

// Near returns the first line from at onwards that holds needle, or at if none does.
// It finds the true line inside a string that spans several.
func (l *Log) Near(at Place, needle string) Place {
	if l.Crowded() || at.Line < 1 {
		return at
	}
	lines := l.linesOf(at.File)
	for i := at.Line - 1; i < len(lines); i++ {
		if strings.Contains(lines[i], needle) {
			return Place{at.File, i + 1}
		}
	}
	return at
}

func (l *Log) linesOf(file string) []string {
	if l.lines == nil {
		l.lines = map[string][]string{}
	}
	if l.lines[file] == nil {
		l.lines[file] = strings.Split(l.sources[file], "\n")
	}
	return l.lines[file]
}

// Problems returns what was found, without repeats: errors first, each kind by file and line.
func (l *Log) Problems() Problems {
	seen := map[Problem]bool{}
	var problems Problems
	for _, p := range l.problems {
		if seen[p] {
			continue
		}
		seen[p] = true
		if lines := l.linesOf(p.File); p.Line > 0 && p.Line <= len(lines) {
			p.Text = printable(strings.TrimSpace(lines[p.Line-1]))
		}
		p.Message, p.Hint = printable(p.Message), printable(p.Hint)
		problems = append(problems, p)
	}
	slices.SortStableFunc(problems, func(a, b Problem) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(a.File, b.File), a.Line-b.Line)
	})
	return problems
}

func rank(p Problem) int {
	if p.Warning {
		return 1
	}
	return 0
}

// printable shortens text and replaces what could drive a terminal.
func printable(text string) string {
	const longest = 600
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
