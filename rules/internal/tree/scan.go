package tree

import "strings"

func (o *outliner) more() bool { return o.text != "" && o.refusal == "" }

func (o *outliner) take(n int) string {
	taken := o.text[:min(n, len(o.text))]
	o.text = o.text[len(taken):]
	o.at.Line += strings.Count(taken, "\n")
	return taken
}

func (o *outliner) takeUntil(stops string) string {
	if end := strings.IndexAny(o.text, stops); end >= 0 {
		return o.take(end)
	}
	return o.take(len(o.text))
}

func (o *outliner) accept(prefix string) bool {
	for o.text != "" && (o.text[0] == ' ' || o.text[0] == '\t') {
		o.text = o.text[1:]
	}
	rest, found := strings.CutPrefix(o.text, prefix)
	o.text = rest
	return found
}

func (o *outliner) peek(prefix string) bool {
	return o.accept("") && strings.HasPrefix(o.text, prefix)
}

func (o *outliner) skipBlank() {
	for o.more() {
		switch {
		case o.accept("\n"):
			o.at.Line++
		case o.accept("#"):
			o.takeUntil("\n")
		default:
			return
		}
	}
}

// quoted takes a string with its quotes. One left open ends with its line, or with the file if it is multi-line.
func (o *outliner) quoted() string {
	quote := o.text[:1]
	if long := strings.Repeat(quote, 3); strings.HasPrefix(o.text, long) {
		quote = long
	}
	for i := len(quote); i < len(o.text); i++ {
		switch c := o.text[i]; {
		case c == '\\' && quote[0] == '"':
			i++
		case c == '\n' && len(quote) == 1:
			return o.take(i)
		case c == quote[0] && strings.HasPrefix(o.text[i:], quote):
			end := i + len(quote)
			for len(quote) == 3 && end < len(o.text) && o.text[end] == quote[0] {
				end++ // a multi-line string may end in quotes of its own
			}
			return o.take(end)
		}
	}
	return o.take(len(o.text))
}

// runsAway reports whether text in triple quotes ends with the file, or with the quotes that open the next such text.
func runsAway(quoted string) bool {
	if !strings.HasPrefix(quoted, `"""`) && !strings.HasPrefix(quoted, "'''") {
		return false
	}
	inside, closed := strings.CutSuffix(quoted[3:], quoted[:3])
	return !closed || strings.Contains(inside, "\n") && strings.HasSuffix(strings.TrimRight(inside, " "), "=")
}
