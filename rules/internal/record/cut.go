package record

import (
	"regexp"
	"strings"
	"sync"
)

// Records returns each way to read the record that starts on a line, and ends before the line next.
// isPage leaves out those that Markdown does not have, and isCSV those that only lists have.
func (f File) Records(line, next int, isPage, isCSV bool) (all []Record) {
	if line < 1 || line > len(f.lines) {
		return nil
	}
	if !isCSV && strings.Contains(f.Line(line), "|") {
		all = append(all, f.barred(line))
	}
	if !isCSV {
		all = append(all, f.items(line, next)...)
	}
	if isPage {
		return all
	}
	for _, separator := range []string{",", ";", "\t", "|"} {
		if separator == "," || strings.Contains(f.Line(line), separator) {
			all = append(all, f.parted(line, separator, -1))
		}
	}
	// Text with commas may have been typed without quotes, in the only column or the only one after the rolls.
	return append(all, f.parted(line, ",", 2), f.parted(line, ";", 2), f.parted(line, ",", 1))
}

// add appends a cell. The space round it goes to the gaps, and so stays when the cell changes.
func (r *Record) add(typed, after string) {
	cell := strings.Trim(typed, " ")
	lead := strings.Index(typed, cell)
	if cell == "" {
		lead = min(1, len(typed))
	}
	r.gaps[len(r.cells)] += typed[:lead]
	r.cells, r.gaps = append(r.cells, cell), append(r.gaps, typed[lead+len(cell):]+after)
}

// parted cuts a record at its separators, into at most so many cells unless that is -1. A quoted cell may span lines.
func (f File) parted(line int, separator string, most int) Record {
	r := Record{first: line, last: line, separator: separator, gaps: []string{""}}
	for rest, more := f.Line(line), true; more; {
		closed := 0
		if strings.HasPrefix(strings.TrimLeft(rest, " "), `"`) {
			for closed = endOfQuotes(rest); closed < 0 && r.last < len(f.lines); closed = endOfQuotes(rest) {
				rest += f.endOf(r.last) + f.Line(r.last+1)
				r.last++
			}
		}
		closed = max(closed, 0)
		tail, after, parted := strings.Cut(rest[closed:], separator)
		if more = parted && len(r.cells)+1 != most; more {
			r.add(rest[:closed]+tail, separator)
			rest = after
		} else {
			r.add(rest, "")
		}
	}
	return r
}

// endOfQuotes returns the offset after the quotation mark that closes the first, or -1.
func endOfQuotes(text string) int {
	for i := strings.Index(text, `"`) + 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return i + 1
		}
	}
	return -1
}

var barredCell = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("^(?:\\\\\\||\\[\\[.*?\\]\\]|`dice[^`]*`|\\{@[^}]*\\}|[^|])*")
})

// barred cuts a row of a Markdown table at each bar that is not escaped, or inside a link or dice.
func (f File) barred(line int) Record {
	text := f.Line(line)
	rest := strings.TrimPrefix(strings.TrimLeft(text, "> \t"), "|")
	r := Record{first: line, last: line, separator: "|", barred: true, gaps: []string{text[:len(text)-len(rest)]}}
	for strings.TrimSpace(rest) != "" || len(r.cells) == 0 {
		cell := barredCell().FindString(rest)
		bar := rest[len(cell):min(len(cell)+1, len(rest))]
		r.add(cell, bar)
		rest = rest[len(cell)+len(bar):]
	}
	r.gaps[len(r.cells)] += rest
	return r
}

var itemStart = sync.OnceValue(func() *regexp.Regexp {
	const (
		bullet = `^([>\s]*(?:[-*+•]\s+)?)`
		rolls  = `([<>≤≥+−]?\d+(?:\s*(?:[-–—−]|to)\s*\d+\b|\+| or \w+)?)`
		mark   = `(\**(?:[.):\]]+\**\s*|\s*[-–—−]\s+|\s+))`
	)
	return regexp.MustCompile(bullet + `(?:([*(\[]*)` + rolls + mark + `)?`)
})

// items reads an item of a list, with the lines that it wraps on to: as its rolls and its text, and as text alone.
func (f File) items(line, next int) (all []Record) {
	r, text := Record{first: line, last: line}, f.Line(line)
	for ; r.last+1 != next && strings.Trim(f.Line(r.last+1), "> \t-=_*") != ""; r.last++ {
		if strings.HasPrefix(f.Line(r.last+1), "#") {
			break
		}
		text += f.endOf(r.last) + f.Line(r.last+1)
	}
	m := itemStart().FindStringSubmatch(text)
	if m[3] != "" {
		r.gaps, r.cells = []string{m[1] + m[2], m[4]}, []string{m[3]}
		r.add(text[len(m[0]):], "")
		all = append(all, r)
	}
	r.gaps, r.cells = []string{m[1]}, nil
	r.add(text[len(m[1]):], "")
	return append(all, r)
}
