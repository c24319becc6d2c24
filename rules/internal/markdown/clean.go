package markdown

import (
	"fmt"
	"strings"
)

// comments run over any number of lines. The d%% that some write for d100 opens none.
const comments = `(?is)(\bd%%)|(<!--.*?-->|%%.*?%%)`

var (
	commentPattern = lazily(comments)
	// hiddenPattern finds all that is no part of the page's words.
	hiddenPattern = lazily(comments + `|<style\b.*?</style>|<script\b.*?</script>|<table\b.*?</table>|<svg\b.*?</svg>` +
		`|\{%.*?%\}|\{\{[<%].*?[>%]\}\}|<%.*?%>`)
	unclosedPattern = lazily(`<!--|(?:^|\s)%%`)
	// framePattern finds a line that only wraps or styles the lines round it, in HTML, kramdown, Obsidian or Homebrewery.
	framePattern = lazily(`(?i)^(?:(?:</?(?:div|p|center|details|section|article|aside|figure|br|hr|span|a)\b[^<>]*>\s*)+` +
		`|\{:[^}]*\}|\^[\w-]+|:+|:::.*|\\column|\}\}|\{\{[\w,:#%.-]*|\[toc\])$`)
	// stylePattern finds a style or an anchor at the end of a line.
	stylePattern = lazily(` ?\{(?:: ?[.#a-z]|#|\.)[^{}]*\} *$| \^[a-z0-9]{6} *$`)
	// targetPattern finds the line that gives a [named link] its target.
	targetPattern    = lazily(`^\[([^\]^][^\]]*)\]: *(?:<.*>|[^ ]*[/#.][^ ]*)(?: +["'(].*)?$`)
	namedLinkPattern = lazily(`\[([^\[\]]+)\](?:\[([^\[\]]*)\]|\()?`)
)

// clean blanks the lines that are not for the page, and reports whether the rest can be parsed.
func (p *Page) clean(lines []string, first int) bool {
	targets := map[string]bool{}
	for i, line := range lines {
		words := strings.TrimSpace(line)
		switch {
		case words == "":
			lines[i] = ""
		case strings.HasPrefix(words, "- ") && isRule(words):
			lines[i] = strings.Replace(line, "- ", "-- ", 1) // or it would start a list
		case isTooDeep(line):
			p.log.Error(p.at(first+i), fmt.Sprintf("this line is nested more than %d deep", deepest),
				"take away some of the marks or spaces at its start")
			return false
		case strings.ContainsAny(words[:1], `<{^:\}[`) && framePattern().MatchString(words):
			if lines[i] = ""; words[0] == '^' {
				p.anchors = append(p.anchors, Value{words[1:], first + i})
			} else if len(words) > 2 && strings.HasPrefix(words, "{{") {
				p.log.Warn(p.at(first+i), "this block's style cannot be printed, so its words are set plainly",
					"for a box, start each of its lines with >")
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
	return true
}

// withoutHidden takes out comments and code. Each line keeps its number.
func (p *Page) withoutHidden(text string, first int) string {
	if !strings.Contains(text, "<") && !strings.Contains(text, "%%") && !strings.Contains(text, "{%") {
		return text
	}
	var out strings.Builder
	done, line := 0, first
	for _, match := range hiddenPattern().FindAllStringSubmatchIndex(text, -1) {
		hidden, isDie, isComment := text[match[0]:match[1]], match[2] >= 0, match[4] >= 0
		if isDie {
			continue
		}
		line += strings.Count(text[done:match[0]], "\n")
		switch {
		case strings.EqualFold(hidden[:min(6, len(hidden))], "<table"):
			p.log.Warn(p.at(line), "a table in HTML cannot be printed, and is left out",
				"write it with | between its cells, or paste it into a spreadsheet and add that")
		case !isComment:
			p.log.Warn(p.at(line), "this is code for a web page, and is left out", "delete it to be rid of this warning")
		}
		out.WriteString(text[done:match[0]] + blanked(hidden))
		done, line = match[1], line+strings.Count(hidden, "\n")
	}
	text = out.String() + text[done:]
	if open := unclosedPattern().FindStringIndex(text); open != nil && p.isFile {
		p.log.Warn(p.at(first+strings.Count(text[:open[1]], "\n")), "this comment is never closed, so all after it is left out",
			"end it with %% or -->, as it began")
		return text[:open[0]]
	}
	return text
}

// withoutComments is withoutHidden for a cell or a list, where there is no code to look for.
func withoutComments(text string) string {
	if !strings.Contains(text, "<!--") && !strings.Contains(text, "%%") {
		return text
	}
	text = commentPattern().ReplaceAllStringFunc(text, func(found string) string {
		if strings.EqualFold(found, "d%%") {
			return found
		}
		return blanked(found)
	})
	if open := unclosedPattern().FindStringIndex(text); open != nil {
		return text[:open[0]]
	}
	return text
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

var (
	colourCodePattern = lazily("\x1b\\[[0-9;]*m")
	markSpacePattern  = lazily("(?m)^([ \t>]*(?:#+|[-*+>]|\\d+[.)]|\\w+:))\u00a0")
)

// unpasted mends what comes with pasted text: a terminal's colours, and a no-break space where a mark needs a plain one.
func unpasted(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCodePattern().ReplaceAllString(text, "")
	}
	if strings.Contains(text, "\u00a0") {
		text = markSpacePattern().ReplaceAllString(text, "$1 ")
	}
	return text
}
