package markdown

import (
	"slices"
	"strings"
)

// Other programs wrap lines in marks of their own: Homebrewery's {{note … }}, pandoc's ::: note … :::, and Obsidian's
// ```ad-note. Those that are boxes are written again as callouts, so that the parser has one kind of box to know.

// statBlockKind is the kind of callout that holds a stat block.
const statBlockKind = "statblock"

var (
	statBlockKinds = strings.Fields("statblock monster infobox creature npc spell")
	boxKinds       = strings.Fields("note descriptive quote frame box sidebar callout tip info warning important example")
	// furnitureKinds number and decorate another program's pages.
	furnitureKinds = strings.Fields("pagenumber footnote toc index artist watermark logo banner")

	fencePattern = lazily("^(```+|~~~+) *([^`]*)$")
	// settingPattern finds what an admonition's first lines say of it.
	settingPattern = lazily(`^(title|collapse|icon|color): *(.*)$`)
)

func hasKind(kinds []string, typed string) bool {
	words := strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return strings.ContainsRune(" ,.{}|-'\"", r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(kinds, word) })
}

// A wrapper is a block of lines that has been opened.
type wrapper struct {
	closer string
	// callout is the line that starts it as a box, or "".
	callout string
	// verbatim lines are for the parser as they are, and furniture is dropped.
	verbatim, furniture bool
	// fenced is set if its own marks are for the parser too.
	fenced bool
}

func (w wrapper) isClosedBy(words string) bool {
	return len(words) >= len(w.closer) && strings.Trim(words, w.closer[:1]) == ""
}

// cutMargin parts a line's indent and quotation marks from its words.
func cutMargin(line string) (margin, words string) {
	words = strings.TrimLeft(line, " \t>")
	return line[:len(line)-len(words)], strings.TrimRight(words, " \t")
}

// unwrap rewrites a file's lines as plain Markdown. It returns the quotation marks to put before each.
func (p *Page) unwrap(lines []string, first int) (quotes []string) {
	quotes = make([]string, len(lines))
	var open []wrapper
	for i := range lines {
		margin, words := cutMargin(lines[i])
		top := wrapper{closer: "\n"}
		if len(open) > 0 {
			top = open[len(open)-1]
		}
		closes := top.isClosedBy(words)
		if closes {
			if open = open[:len(open)-1]; !top.fenced {
				lines[i] = margin
			}
		} else if top.verbatim {
		} else if w, ok := p.opened(words, lines[i+1:], first+i); ok && len(open) < deepest {
			if open = append(open, w); !w.fenced {
				lines[i] = margin + w.callout
			}
		} else if slices.ContainsFunc(open, func(w wrapper) bool { return w.furniture }) {
			lines[i] = margin
		} else {
			lines[i] = p.translated(lines, i, first+i)
		}
		for _, w := range open {
			if w.callout != "" {
				quotes[i] += "> "
			}
		}
		// Homebrewery lets a block end on its last line of words.
		if !closes && top.closer == "}}" && strings.HasSuffix(words, "}}") && strings.Count(words, "}}") > strings.Count(words, "{{") {
			open, lines[i] = open[:len(open)-1], strings.TrimSuffix(strings.TrimRight(lines[i], " \t"), "}}")
		}
	}
	return quotes
}

// opened returns the wrapper that a line opens, if any. It takes an admonition's settings out of the lines below.
func (p *Page) opened(words string, below []string, line int) (w wrapper, ok bool) {
	var kind, title string
	switch {
	case strings.HasPrefix(words, "{{") && !strings.Contains(words, "}}") && !referencePattern().MatchString(words[2:]+"}}"):
		w.closer = "}}"
		kind, title = cutStyle(words[2:])
	case strings.HasPrefix(words, "{{") && !strings.ContainsAny(words, ".}"):
		w.closer, kind = "}}", words[2:]
	case strings.HasPrefix(words, ":::") && strings.Trim(words, ": ") != "":
		w.closer, kind = ":::", strings.Trim(words, ": ")
		if !strings.HasPrefix(kind, "{") {
			kind, title, _ = strings.Cut(kind, " ")
		}
	case (strings.HasPrefix(words, "```") || strings.HasPrefix(words, "~~~")) && fencePattern().MatchString(words):
		fence := fencePattern().FindStringSubmatch(words)
		var admonition bool
		w.closer = fence[1]
		if kind, admonition = strings.CutPrefix(strings.ToLower(fence[2]), "ad-"); !admonition && !isSecretKind(kind) {
			w.fenced, w.verbatim = true, kind != "markdown" && kind != "md"
			return w, true
		}
		w.callout = "[!" + kind + "] " + cutSettings(below)
		return w, true
	default:
		return w, false
	}
	switch {
	case isSecretKind(kind) && w.closer == ":::":
		w.callout = "[!secret] " + title
	case hasKind(statBlockKinds, kind):
		w.callout = "[!" + statBlockKind + "] " + title
	case hasKind(furnitureKinds, kind):
		w.furniture = true
		p.dropped(line, furniture)
	case hasKind(boxKinds, kind), title != "":
		w.callout = "[!] " + title
	default:
		p.dropped(line, styling)
	}
	return w, true
}

// cutSettings blanks the settings that lines start with, and returns the title among them.
func cutSettings(lines []string) (title string) {
	for i, line := range lines {
		margin, words := cutMargin(line)
		setting := settingPattern().FindStringSubmatch(words)
		if setting == nil {
			break
		}
		if lines[i] = margin; setting[1] == "title" {
			title = setting[2]
		}
	}
	return title
}

// cutStyle parts the inside of Homebrewery's braces at the first space that is not in quotes.
func cutStyle(inside string) (style, words string) {
	quoted := false
	for i, r := range inside {
		if quoted = quoted != (r == '"'); r == ' ' && !quoted {
			return inside[:i], inside[i+1:]
		}
	}
	return inside, ""
}
