// Package report words what each job did, and why, once. The terminal and the workbench only render it.
//
// A report is true for both, so it names no flag, command, button or key of a file. Where there is a way on,
// a line carries an [Advice], which each client puts in its own terms or leaves out.
package report

import (
	"fmt"

	"overcrit/rules/edit"
)

// A Report is read from the top.
type Report []Line

// A Line is one statement, with the details that go under it.
type Line struct {
	Kind Kind
	// Text is as the terminal shows it. The workbench adds the capital and the full stop of a sentence.
	// It is "" in a line that only gives advice.
	Text   string
	Items  []Line
	Advice Advice
	// About are the ids or the files that the advice is for.
	About []string
}

// A Kind says what part a line plays. An item has the kind of the line that it is under.
type Kind int

// The kinds.
const (
	// Result is what the job did.
	Result Kind = iota
	// Section is a result that starts a new part of a long report.
	Section
	// Warning is what the reader may not expect. The terminal gives it even beside JSON.
	Warning
)

// An Advice names a way on from a line. It is "" for none.
type Advice string

// Names are what a client calls the things that a report speaks of. The zero value leaves them as they are.
type Names struct {
	// Document takes a document's file name in the kit, and Path a path on the disk.
	Document, Path func(string) string
	// Difference rewords the key and the values of a change to a character.
	Difference func(edit.Difference) edit.Difference
}

func (n Names) differences(all []edit.Difference) (worded []edit.Difference) {
	if n.Difference == nil {
		return all
	}
	for _, d := range all {
		worded = append(worded, n.Difference(d))
	}
	return worded
}

func (n Names) document(file string) string {
	if n.Document == nil {
		return file
	}
	return n.Document(file)
}

func (n Names) path(path string) string {
	if n.Path == nil {
		return path
	}
	return n.Path(path)
}

// Warnings returns the lines that are warnings.
func (r Report) Warnings() (warnings Report) {
	for _, line := range r {
		if line.Kind == Warning {
			warnings = append(warnings, line)
		}
	}
	return warnings
}

func say(format string, args ...any) Line { return Line{Text: fmt.Sprintf(format, args...)} }

func (l Line) as(kind Kind) Line {
	l.Kind = kind
	return l
}

func (l Line) with(items ...Line) Line {
	l.Items = append(l.Items, items...)
	return l
}

func (l Line) advise(advice Advice, about ...string) Line {
	l.Advice, l.About = advice, about
	return l
}
