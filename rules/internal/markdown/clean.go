package markdown

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

var (
	// hiddenPattern finds what is no part of the page's words, over any number of lines. The first group has none worth a warning.
	hiddenPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)(<!--.*?-->|%%.*?%%)|<style\b.*?</style>|<script\b.*?</script>|<table\b.*?</table>|<svg\b.*?</svg>|\{%.*?%\}|\{\{[<%].*?[>%]\}\}`)
	})
	// framePattern finds a line that only wraps or styles the lines round it, in HTML, kramdown, Obsidian or Homebrewery.
	framePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:(?:</?(?:div|p|center|details|section|article|aside|figure|br|hr|span|a)\b[^<>]*>\s*)+|\{:[^}]*\}|\^[\w-]+|:+|:::.*|\\column|\}\}|\{\{[\w,:#%.-]*|\[toc\])$`)
	})
	// stylePattern finds a style or an anchor at the end of a line.
	stylePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(` ?\{(?:: ?[.#a-z]|#|\.)[^{}]*\} *$| \^[a-z0-9]{6} *$`)
	})
	// targetPattern finds the line that gives a [named link] its target.
	targetPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\[([^\]^][^\]]*)\]: *(?:<.*>|[^ ]*[/#.][^ ]*)(?: +["'(].*)?$`)
	})
	namedLinkPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[([^\[\]]+)\](?:\[([^\[\]]*)\]|\()?`) })
)

// clean returns text's lines with all taken out that is not for the page. Each line keeps its number.
func (p *Page) clean(text string, first int) (lines []string, ok bool) {
	if strings.Contains(text, "<") || strings.Contains(text, "%%") || strings.Contains(text, "{%") || strings.Contains(text, "{{%") {
		text = p.withoutHidden(text, first)
	}
	lines = strings.Split(text, "\n")
	targets := map[string]bool{}
	for i, line := range lines {
		words := strings.TrimSpace(line)
		switch {
		case words == "":
			lines[i] = ""
		case strings.HasPrefix(words, "- ") && isRule(words):
			lines[i] = strings.Replace(line, "- ", "-- ", 1) // or it would start a list
		case isTooDeep(line):
			p.log.Error(p.at(first+i), fmt.Sprintf("this line is nested more than %d deep", deepest), "take away some of the marks or spaces at its start")
			return nil, false
		case strings.ContainsAny(words[:1], `<{^:\}[`) && framePattern().MatchString(words):
			if lines[i] = ""; words[0] == '^' {
				p.anchors = append(p.anchors, Value{words[1:], first + i})
			} else if len(words) > 2 && strings.HasPrefix(words, "{{") {
				p.log.Warn(p.at(first+i), "this block's style cannot be printed, so its words are set plainly", "for a box, start each of its lines with >")
			}
		case words[0] == '[' && targetPattern().MatchString(words):
			targets[strings.ToLower(targetPattern().FindStringSubmatch(words)[1])], lines[i] = true, ""
		case strings.HasSuffix(words, "}") || strings.Contains(words, " ^"):
			lines[i] = stylePattern().ReplaceAllString(line, "")
		}
	}
	for i := 0; i < len(lines) && len(targets) > 0; i++ {
		lines[i] = withoutNamedLinks(lines[i], targets)
	}
	p.footnotes.cut(lines, first)
	return lines, true
}

func (p *Page) withoutHidden(text string, line int) string {
	var out strings.Builder
	done := 0
	for _, match := range hiddenPattern().FindAllStringSubmatchIndex(text, -1) {
		hidden := text[match[0]:match[1]]
		line += strings.Count(text[done:match[0]], "\n")
		switch {
		case strings.EqualFold(hidden[:min(6, len(hidden))], "<table"):
			p.log.Warn(p.at(line), "a table in HTML cannot be printed, and is left out", "write it with | between its cells, or paste it into a spreadsheet and add that")
		case match[2] < 0:
			p.log.Warn(p.at(line), "this is code for a web page, and is left out", "delete it to be rid of this warning")
		}
		breaks := strings.Count(hidden, "\n")
		out.WriteString(text[done:match[0]] + strings.Repeat("\n", breaks))
		done, line = match[1], line+breaks
	}
	return out.String() + text[done:]
}

// deepest bounds lists and quotations inside each other, since each costs the parser another pass over the line.
const deepest = 16

func isTooDeep(line string) bool {
	const widestIndent = 8 * deepest
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*.)0123456789"))]
	if margin == line && strings.Trim(line, " -*") == "" && !strings.Contains(line, "- *") && !strings.Contains(line, "* -") {
		return false // a rule
	}
	marks := strings.Count(margin, ">")
	for word := range strings.FieldsSeq(margin) {
		if len(word) == 1 && strings.Contains("-+*", word) || strings.HasSuffix(word, ".") || strings.HasSuffix(word, ")") {
			marks++
		}
	}
	return marks > deepest || len(line)-len(strings.TrimLeft(line, " \t")) > widestIndent
}

// withoutNamedLinks leaves the words of [words][name] and [name].
func withoutNamedLinks(line string, targets map[string]bool) string {
	return namedLinkPattern().ReplaceAllStringFunc(line, func(link string) string {
		parts := namedLinkPattern().FindStringSubmatch(link)
		if !strings.HasSuffix(link, "(") && (targets[strings.ToLower(parts[2])] || parts[2] == "" && targets[strings.ToLower(parts[1])]) {
			return "[" + parts[1] + "]()"
		}
		return link
	})
}
