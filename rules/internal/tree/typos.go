package tree

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"
)

// A typo is a common way to mistype a line, and its fix.
type typo struct {
	cause string
	fix   func(line string) string
}

var typos = sync.OnceValue(func() []typo {
	return []typo{
		{"curly quotes cannot go round a value", straightenQuotes},
		{"this line has a no-break space or another invisible character outside its quotes", outsideQuotes(plainSpaces)},
		{"a key and its value are joined by =, not a colon", replacing(`^(\s*[^=:#"']+?)\s*:\s*`, "$1 = ")},
		{"this key needs quotes", quoteKeys},
		{"a number takes no thousands separator (for a fraction, use a decimal point)", outsideQuotes(replacing(`(=\s*[1-9]\d{0,2}),(\d{3}\s*([,}#]|$))`, "$1$2"))},
		{"a number takes a decimal point, not a comma", outsideQuotes(replacing(`(=\s*[-+]?\d+),(\d+\s*([,}#]|$))`, "$1.$2"))},
		{"a number takes the plain minus sign on the keyboard", outsideQuotes(replacing(`[−–—]\s*(\d)`, "-$1"))},
		{"a number cannot start with 0", outsideQuotes(replacing(`([=,\[]\s*)0+([1-9]\d*\s*([,}\]#]|$))`, "$1$2"))},
		{"a number cannot start with a point", outsideQuotes(replacing(`(=\s*)\.(\d)`, "${1}0.$2"))},
		{"true and false are written in small letters", outsideQuotes(lowerBooleans)},
		{"this value needs quotes", quoteValue},
		{"a comma is missing", replacing(`^(.*[{].*?=\s*(?:"[^"]*"|[-+]?[\d.]+|true|false))(\s+[\w-]+\s*=)`, "$1,$2")},
		{`a " inside the text ends it early`, curlInnerQuotes},
		{"a backslash in double quotes must be written twice", replacing(`\\+`, `\\`)},
	}
})

// fixLine applies fixes until the line can be read on its own, and names the causes. Failing that, cause is "".
func fixLine(line string) (cause, fixed string) {
	const longestMended = 4000
	if len(line) > longestMended || readsAlone(line) {
		return "", ""
	}
	var causes []string
	for _, typo := range typos() {
		if fixed := typo.fix(line); fixed != line {
			line, causes = fixed, append(causes, typo.cause)
			if readsAlone(line) {
				return strings.Join(causes, "; "), line
			}
		}
	}
	return "", ""
}

// readsAlone reports whether a line is TOML by itself, as the start of a longer value, or as items of a list.
func readsAlone(line string) bool {
	texts := []string{line, line + "\n]", line + "\n\"\"\""}
	if trimmed := strings.TrimSpace(line); strings.HasPrefix(trimmed, `"`) || strings.HasPrefix(trimmed, "{") {
		texts = append(texts, "list = [\n"+line+"\n]")
	}
	for _, text := range texts {
		if outline("", text, nil).refusal == "" && toml.Unmarshal([]byte(text), new(struct{})) == nil {
			return true
		}
	}
	return false
}

func replacing(pattern, with string) func(string) string {
	compiled := regexp.MustCompile(pattern)
	return func(line string) string { return compiled.ReplaceAllString(line, with) }
}

// outsideQuotes limits a fix to the parts of a line that are neither quoted nor a comment.
func outsideQuotes(fix func(string) string) func(string) string {
	parts := regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|#.*|[^"'#]+`)
	return func(line string) string {
		return parts.ReplaceAllStringFunc(line, func(part string) string {
			if strings.ContainsAny(part[:1], `"'#`) {
				return part
			}
			return fix(part)
		})
	}
}

// straightenQuotes changes the quotes that open and close a key or value, and leaves those inside text.
func straightenQuotes(line string) string {
	opening := replacing(`(^\s*|[=\[{,.]\s*)[“”„«‘]`, `$1"`)
	if opened := outsideQuotes(opening)(line); opened != line || strings.Count(line, `"`)%2 == 1 {
		return replacing(`[”“»’](\s*([=,\]}#]|$))`, `"$1`)(opened)
	}
	return line
}

func plainSpaces(part string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r) && r != '\t':
			return ' '
		}
		return r
	}, part)
}

func lowerBooleans(part string) string {
	return regexp.MustCompile(`(?i)=\s*(true|false)\b`).ReplaceAllStringFunc(part, strings.ToLower)
}

// quoteKeys quotes each part of a heading or key, inside { } too, that has more than letters, digits, _ and -.
func quoteKeys(line string) string {
	if heading := regexp.MustCompile(`^\s*\[([^\[\]"]+)\](.*)`).FindStringSubmatch(line); heading != nil {
		return "[" + quoteParts(heading[1]) + "]" + heading[2]
	}
	if key, value, isPair := strings.Cut(line, "="); isPair && !strings.ContainsAny(key, `{"`) && !readsAlone(key+"=0") {
		line = quoteParts(key) + " =" + value
	}
	inner := regexp.MustCompile(`([{,]\s*)([^\s=,{}][^=,{}]*?)(\s*=)`)
	return outsideQuotes(func(part string) string {
		return inner.ReplaceAllStringFunc(part, func(match string) string {
			parts := inner.FindStringSubmatch(match)
			return parts[1] + quoteParts(parts[2]) + parts[3]
		})
	})(line)
}

// quoteParts takes a full stop to part two keys, unless it ends a word, as in "St. Ives", or is in a number.
func quoteParts(key string) string {
	isDigit := func(r rune) bool { return r >= '0' && r <= '9' }
	var parts []string
	for _, piece := range strings.Split(strings.TrimSpace(key), ".") {
		last := len(parts) - 1
		if last >= 0 && (piece == "" || piece[0] == ' ' || isDigit(rune(piece[0])) && strings.TrimRightFunc(parts[last], isDigit) != parts[last]) {
			parts[last] += "." + piece
		} else {
			parts = append(parts, piece)
		}
	}
	for i, part := range parts {
		if part = strings.TrimSpace(part); strings.ContainsFunc(part, func(r rune) bool {
			return r > unicode.MaxASCII || !unicode.IsLetter(r) && !isDigit(r) && r != '_' && r != '-'
		}) {
			parts[i] = strconv.Quote(part)
		}
	}
	return strings.Join(parts, ".")
}

func quoteValue(line string) string {
	whole := regexp.MustCompile(`^([^=]+=\s*)([^"'\[{#\s][^"#]*?)(\s*(#.*)?)$`)
	if parts := whole.FindStringSubmatch(line); parts != nil && !readsAlone("k="+parts[2]) {
		return parts[1] + strconv.Quote(parts[2]) + parts[3]
	}
	inner := regexp.MustCompile(`([=\[,]\s*)([^\s=\[\]{},][^=\[\]{},]*?)(\s*[,}\]])`)
	quoteItems := outsideQuotes(func(part string) string {
		return inner.ReplaceAllStringFunc(part, func(match string) string {
			parts := inner.FindStringSubmatch(match)
			if readsAlone("k="+parts[2]) || strings.HasPrefix(strings.TrimSpace(line), "[") {
				return match
			}
			return parts[1] + strconv.Quote(parts[2]) + parts[3]
		})
	})
	return quoteItems(quoteItems(line)) // neighbours share a comma, so one pass takes every other
}

// curlInnerQuotes turns "he said "no" twice" into "he said “no” twice".
func curlInnerQuotes(line string) string {
	return replacing(`(=\s*"(?:[^"=]*[^"=\s]\s)?)"([^"=]+)"([^"=]*"\s*([,}#]|$))`, "${1}“${2}”${3}")(line)
}
