package edit

import (
	"errors"
	"slices"
	"strings"

	"overcrit/rules/internal/tree"
)

var errNoPath = errors.New("no key was given")

// Remove deletes a key, a whole entry or an item, with the comments on its own lines. One that is not there is no error.
// A table that is left empty goes too, unless it has a heading or brackets of its own.
func (d *Document) Remove(path Path) error {
	return d.change(path, func() error {
		if len(path) == 0 {
			return errNoPath
		}
		return d.remove(path, false)
	})
}

// remove deletes what is at a path, and the comments above it if told to.
func (d *Document) remove(path Path, withComments bool) error {
	n := d.find(path)
	if n == nil {
		return nil
	}
	all := d.statements(n)
	if !all[0].Bracketed() {
		return d.apply(d.cutAll(all, withComments)...)
	}
	// Statements in brackets share commas, so they go one at a time. Whose each comment is must be settled before any goes.
	var alone []bool
	for _, s := range all {
		alone = append(alone, d.alone(s))
	}
	for i := len(all) - 1; i >= 0; i-- {
		if err := d.apply(d.cutBracketed(d.statements(d.find(path))[i], alone[i], withComments)...); err != nil {
			return err
		}
	}
	return nil
}

func (d *Document) cutAll(all []*tree.Statement, withComments bool) (cuts []splice) {
	for len(all) > 0 {
		run := 1 // of statements with no line between them
		for run < len(all) && d.bottom(all[run-1]) == d.startOfLine(all[run].Start) {
			run++
		}
		cuts, all = append(cuts, d.cutLines(all[0], all[run-1], withComments)), all[run:]
	}
	return cuts
}

// cutLines deletes statements that have their lines to themselves. A section takes the blank lines on one side of it.
func (d *Document) cutLines(s, last *tree.Statement, withComments bool) splice {
	start, end := d.startOfLine(s.Start), d.bottom(last)
	if withComments {
		start = d.top(s)
	}
	if s.Heading && strings.Trim(d.text(end, d.endOfText(end)), " \t") == "" {
		if above := d.blankAbove(start); above < start {
			start = above
		} else if start == 0 {
			end = d.endOfLine(end)
		}
	}
	if d.startOfLine(end) != end && start > 0 { // the file has no last line end, and still has none
		above, _ := d.lineAbove(start)
		start = d.endOfText(above)
	}
	return deletion(start, end)
}

func (d *Document) cutBracketed(s *tree.Statement, alone, withComments bool) []splice {
	siblings, value := s.Within.Inner, s.Within.Value
	var cuts []splice
	start := s.Start
	if i := slices.Index(siblings, s); s.Comma == 0 && i > 0 {
		comma := siblings[i-1].Comma
		if cuts = append(cuts, deletion(comma, comma+1)); strings.Trim(d.text(comma+1, start), " \t") == "" {
			start = comma
		}
	}
	switch {
	case alone:
		return append(cuts, d.cutLines(s, s, withComments))
	case s.Comma > 0:
		rest := d.source.Text[s.Comma+1:]
		cuts = append(cuts, deletion(s.Comma, len(d.source.Text)-len(strings.TrimLeft(rest, " \t"))))
	case len(siblings) == 1 && strings.Trim(d.text(value.Start+1, s.Start)+d.text(s.End, value.End-1), " \t") == "":
		return []splice{deletion(value.Start+1, value.End-1)}
	}
	return append(cuts, deletion(start, s.End))
}
