package diag

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Sources holds the text of files by name, for quoting their lines.
type Sources map[string]string

// A Log gathers problems. The zero Log is ready to use.
type Log struct {
	found   []finding
	errors  int
	sources Sources
	lines   map[string][]string
}

// A finding is a problem whose line has not been looked up, nor its hint worked out.
type finding struct {
	at      Place
	message string
	hint    func() string
	warning bool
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
	l.found, l.errors = append(l.found, other.found...), l.errors+other.errors
	for file, text := range other.sources {
		l.Remember(file, text)
	}
}

// Error records a mistake.
func (l *Log) Error(at Place, message, hint string) {
	l.ErrorFunc(at, message, func() string { return hint })
}

// ErrorFunc is Error with a costly hint, which is worked out only if the mistake is among those shown.
func (l *Log) ErrorFunc(at Place, message string, hint func() string) {
	l.errors++
	l.add(finding{at, message, hint, false})
}

// Warn records something allowed but doubtful.
func (l *Log) Warn(at Place, message, hint string) {
	l.add(finding{at, message, func() string { return hint }, true})
}

func (l *Log) add(f finding) {
	if row, cell := f.at.splitCell(); cell != "" {
		f.at, f.message = row, "cell "+cell+": "+f.message
	}
	l.found = append(l.found, f)
}

// Pending counts a mistake that will be described later, so that nothing is computed from it meanwhile.
func (l *Log) Pending() { l.errors++ }

// Errors counts the mistakes so far.
func (l *Log) Errors() int { return l.errors }

// Near returns the first line from at onwards that holds needle, or at if none does.
// It finds the true line inside a string that spans several.
func (l *Log) Near(at Place, needle string) Place {
	if len(l.found) > 3*MostShown || at.Line < 1 { // far more than will be shown are not worth the search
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
// Errors past those shown have no text or hint.
func (l *Log) Problems() Problems {
	slices.SortStableFunc(l.found, func(a, b finding) int {
		return cmp.Or(a.rank()-b.rank(), strings.Compare(a.at.File, b.at.File), a.at.Line-b.at.Line)
	})
	problems := slices.Grow(Problems(nil), len(l.found))
	var onLine map[string]bool
	for i, f := range l.found {
		if i == 0 || f.at != l.found[i-1].at {
			onLine = map[string]bool{}
		}
		if onLine[f.message] {
			continue
		}
		onLine[f.message] = true
		p := Problem{File: f.at.File, Line: f.at.Line, Message: printable(f.message), Warning: f.warning}
		if f.warning || len(problems) < MostShown {
			p.Text, p.Hint = l.quote(f.at), printable(f.hint())
		}
		problems = append(problems, p)
	}
	return problems
}

func (l *Log) quote(at Place) string {
	if lines := l.linesOf(at.File); at.Line > 0 && at.Line <= len(lines) {
		return printable(strings.TrimSpace(lines[at.Line-1]))
	}
	return ""
}

func (f finding) rank() int {
	if f.warning {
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
