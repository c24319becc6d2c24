package markdown

import (
	"slices"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/prose"
)

// An entry is a creature, a spell or the like: a heading, labelled figures, and then prose.
type entry struct {
	stats []stat
	text  []string
	// pictures stood among its figures, and length counts all its blocks after the heading.
	pictures []Block
	length   int
}

// A stat with no label is a line such as "Medium beast, unaligned".
type stat struct{ label, value string }

var (
	labelPattern = lazily(`(?:\*\*|__)([^*_.!?]{1,30}?) *:?(?:\*\*|__) *:?`)
	kindPattern  = lazily(`^(?:\*([^*]{1,80})\*|_([^_]{1,80})_)$`)
)

// statsIn reads a line such as "**HP** 5, **Guard** 1", or returns nil.
func statsIn(line string) (stats []stat) {
	if !strings.HasPrefix(line, "**") && !strings.HasPrefix(line, "__") {
		return nil
	}
	labels := labelPattern().FindAllStringSubmatchIndex(line, -1)
	for i, m := range labels {
		end := len(line)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		value := strings.Trim(strings.TrimSuffix(strings.TrimSpace(line[m[1]:end]), "<br>"), ` ,;·|\`)
		if value == "" || labels[0][0] > 0 {
			return nil
		}
		stats = append(stats, stat{line[m[2]:m[3]], value})
	}
	return stats
}

// isTerse tells a figure from a rule that starts with bold words.
func (s stat) isTerse() bool {
	const mostWords, longest = 6, 40
	words := strings.Fields(prose.Plain(s.value))
	sentence := len(words) > 2 && strings.HasSuffix(s.value, ".") && !strings.HasSuffix(s.value, "ft.")
	return s.label != "" && !sentence && len(words) <= mostWords && utf8.RuneCountInString(strings.Join(words, " ")) <= longest
}

func (e *entry) terse() (count int) {
	for _, s := range e.stats {
		if s.isTerse() {
			count++
		}
	}
	return count
}

// entryUnder reads the blocks that follow a heading as an entry, if they start as one does or are declared to be one.
func entryUnder(heading Block, blocks []Block, declared bool) (e entry, ok bool) {
	const leastStats = 3
	for _, b := range blocks {
		if b.box != heading.box || e.text != nil || !e.addStats(b, declared) {
			break
		}
		e.length++
	}
	if terse := e.terse(); len(e.stats) == 0 || !declared && (terse < leastStats || 2*terse < len(e.stats)) {
		return e, false
	}
	// Only a heading that has prose under it belongs to the entry, and not one that starts another.
	for rest := blocks[e.length:]; len(rest) > 0 && rest[0].box == heading.box; rest = rest[1:] {
		b := rest[0]
		if b.Kind == Heading && (declared || b.Level > heading.Level) && len(rest) > 1 && rest[1].Kind == Prose && !startsEntry(rest[1]) {
			b.Text = "**" + prose.Escape(prose.Plain(b.Text)) + "**"
		} else if b.Kind != Prose {
			break
		}
		e.text, e.length = append(e.text, b.Text), e.length+1
	}
	return e, true
}

func startsEntry(b Block) bool {
	var e entry
	return e.addStats(b, false) && (e.terse() > 1 || e.text == nil && e.stats[0].label == "")
}

// addStats reports whether a block starts with figures. Any lines after them start the text.
func (e *entry) addStats(b Block, declared bool) bool {
	switch {
	case b.Kind == Picture:
		e.pictures = append(e.pictures, b)
		return true
	case b.Kind == Table:
		return (declared || e.terse() > 1) && e.addTable(b)
	}
	for i, line := range b.lines {
		stats := statsIn(strings.TrimSpace(line.Text))
		if kind := kindPattern().FindStringSubmatch(strings.TrimSpace(line.Text)); kind != nil && e.stats == nil {
			stats = []stat{{"", kind[1] + kind[2]}}
		}
		if stats == nil {
			if i > 0 && b.listed {
				e.text = strings.Split(b.Text, "\n")[i:]
			} else if i > 0 {
				e.text = []string{joined(b.lines[i:])}
			}
			return i > 0
		}
		e.stats = append(e.stats, stats...)
	}
	return b.lines != nil
}

// addTable reads a row of figures under their names, or two columns of names and figures.
func (e *entry) addTable(b Block) bool {
	header, rows := b.Grid.Chart()
	switch {
	case len(rows) == 1 && header.Cells != nil:
		for i, label := range header.Cells {
			e.stats = append(e.stats, stat{label, rows[0].Cells[i]})
		}
	case len(rows) > 0 && len(rows[0].Cells) == 2:
		for _, row := range slices.Insert(rows, 0, header) {
			if row.Cells != nil {
				e.stats = append(e.stats, stat{row.Cells[0], row.Cells[1]})
			}
		}
	default:
		return false
	}
	return true
}
