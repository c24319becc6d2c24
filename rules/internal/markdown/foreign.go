package markdown

import (
	"regexp"
	"strings"
)

// This file takes other programs' markup out of a line of a file: Homebrewery's, GM Binder's, Obsidian's and pandoc's.
// The words inside it stay. A section's text in TOML is left alone, since it must print as it always has.

// A loss is a kind of markup that is left out, as a warning says it.
type loss struct{ message, hint string }

const ignoreHint = "the rest prints as it is; delete these to be rid of this warning"

var (
	styling   = loss{"styles from another program cannot be printed, so the words that have them are set plainly", ignoreHint}
	furniture = loss{"another program's page numbers, footers and contents are left out", ignoreHint}
	latex     = loss{"LaTeX commands cannot be printed, and are left out", ignoreHint}
	tags      = loss{"#tags are left out", `to print one, write \# for its #`}
	queries   = loss{"code for another program cannot be run, and is left out", "type what it gives in its place"}
)

// dropped warns of the first loss of each kind, since a page may have hundreds.
func (p *Page) dropped(line int, what loss) {
	if p.warned == nil {
		p.warned = map[loss]bool{}
	}
	if !p.warned[what] {
		p.warned[what] = true
		p.log.Warn(p.at(line), what.message, what.hint)
	}
}

// A rewriting changes one kind of markup. clue is a text that it has, which saves trying the pattern on most lines.
type rewriting struct {
	clue    string
	pattern func() *regexp.Regexp
	with    string
	loss    loss
}

// attributes are what pandoc and Homebrewery put in braces after a thing: {.wide}, {#id}, {width=50%} or {color:red}.
const attributes = `\{(?:-|wide|(?::? ?[.#][a-zA-Z]|(?:[a-zA-Z]+,)*[a-z-]+[:=][^\s{}])[^{}]*)\}`

var (
	// referencePattern finds what may be the rest of one of our own {{references}}.
	referencePattern = lazily(`^\s*\+?[\pL\d_-]+(?:\.[^{}:,]+)?\s*\}\}`)
	// marksPattern finds the classes and tags that may mark a line's block as secret.
	marksPattern = lazily(`\{:? ?[.#][^{}]*\}|(?:^|\s)#[a-zA-Z][\w/-]*`)

	lineRewritings = []rewriting{
		{`\`, lazily(`(?i)^\\(?:page|newpage|clearpage|pagebreak(?:num)?) *(?:\{.*\})?$`), `\page`, loss{}},
		{`\`, lazily(`^\\column(?:break)?$`), "", loss{}},
		{`\`, lazily(`^\\(?:chapter|section)\*?\{(.*)\}$`), "# $1", loss{}},
		{`\`, lazily(`^\\(?:sub)+section\*?\{(.*)\}$`), "## $1", loss{}},
		{"{", lazily(`(^| )\{:? ?[.#][^{}]*\}$`), "", loss{}},
		{"#", lazily(`^(#{2,6})(\pL)|^(#)(\p{Lu}\p{Ll}+ )`), "$1$3 $2$4", loss{}},
		{"::", lazily(`^([-*] )?\**([^*:|\[\]()]{1,40}?)\** *::(?: +|$)(.*)$`), "$1**$2** $3  ", loss{}},
		{":", lazily(`^: +(\S)`), "$1", loss{}},
		{"**", lazily(`(^|\s)\*\*([^*\s][^*]*?) +\*\*([^*\s])`), "$1**$2** $3", loss{}},
		{"#", lazily(`^([^|]*?)(?:(?:^| +)#[a-z][a-z0-9_/-]*[g-z/_-][\w/-]*)+$`), "$1", tags},
		{"`", lazily("`\\$?= [^`]*`"), "", queries},
	}
	wordRewritings = []rewriting{
		{"<", lazily(`(?i)<div class=["'](?:pagenumber|footnote)\b[^<>]*>[^<>]*</div>`), "", furniture},
		{"{", lazily(`\[([^\[\]]*)\]` + attributes), "$1", styling},
		{"{", lazily(`(^|[^{\\\w ]|\w\b ) ?` + attributes + `( |$|[^}])`), "$1$2", styling},
		{"::", lazily(`[\[(]([^\[\]():]+):: *([^\[\]()]*)[\])]`), "**$1** $2", loss{}},
		{"_", lazily(`:(?:fa[srb]?|df|ei|gi)_\w+:`), "", styling},
		{"^[", lazily(`\^\[([^\[\]]*)\]`), " ($1)", loss{}},
		{`\`, lazily(`\\footnote\{ *([^{}]*)\}`), " ($1)", loss{}},
		{"^|", lazily(`\^\|`), "|", loss{}},
		{"$", lazily(`\$([^$\s][^$]*\\[a-z]+[^$]*[^$\s]|\\[a-z]+)\$`), "$1", loss{}},
		{`\`, lazily(`\\(?:newline|linebreak)\b`), "<br>", loss{}},
		{`\`, lazily(`\\times\b`), "×", loss{}},
		{`\`, lazily(`\\leq?\b`), "≤", loss{}},
		{`\`, lazily(`\\geq?\b`), "≥", loss{}},
		{`\`, lazily(`\\textbf\{([^{}]*)\}`), "**$1**", loss{}},
		{`\`, lazily(`\\(?:emph|textit)\{([^{}]*)\}`), "*$1*", loss{}},
		{`\`, lazily(`\\(?:begin|end|[vh]space|label|index|include\w*|input|use\w+|set\w+|\w*command|\w*style|color)\b\*?` +
			`(?:\[[^\[\]]*\]|\{[^{}]*\})*`), "", latex},
		{`\`, lazily(`\\[a-zA-Z]{2,}\*?(?:\[[^\[\]]*\])?(?:\{([^{}]*)\})+`), "$1", latex},
		{`\`, lazily(`(^|[\s.,;!?(])(?:\\[a-zA-Z]{2,})+($|[^\\\w])`), "$1$2", latex},
	}
)

// translated returns one of a file's lines in our own markup.
func (p *Page) translated(lines []string, i, number int) string {
	if !strings.ContainsAny(lines[i], "{\\#:`<^$+*") {
		return lines[i]
	}
	margin, typed := cutMargin(lines[i])
	if strings.ContainsAny(typed, "{#") && isSecretKind(strings.Join(marksPattern().FindAllString(typed, -1), " ")) {
		p.secretLines = append(p.secretLines, number)
	}
	// A border of one of pandoc's grid tables is a rule, but for the one above its header.
	if strings.HasPrefix(typed, "+") && len(typed) > 2 && strings.Trim(typed, "+-=:") == "" {
		if i == 0 || !strings.Contains(lines[i-1], "|") {
			return margin
		}
		return margin + strings.NewReplacer("+", "|", "=", "-").Replace(typed)
	}
	words := p.rewritten(typed, lineRewritings, number)
	if words != `\page` {
		parts := strings.Split(words, "`")
		for j := 0; j < len(parts); j += 2 { // the others are code
			parts[j] = p.rewritten(p.withoutSpans(parts[j], number), wordRewritings, number)
		}
		words = strings.Join(parts, "`")
	}
	return margin + words + lines[i][len(margin)+len(typed):]
}

func (p *Page) rewritten(text string, rewritings []rewriting, line int) string {
	for _, r := range rewritings {
		if !strings.Contains(text, r.clue) {
			continue
		}
		was := text
		if text = r.pattern().ReplaceAllString(text, r.with); text != was && r.loss != (loss{}) {
			p.dropped(line, r.loss)
		}
	}
	return text
}

// withoutSpans leaves the words of Homebrewery's {{style words}}, which may be inside each other.
// What may be a reference stays, for package prose to look up.
func (p *Page) withoutSpans(text string, line int) string {
	var out strings.Builder
	for open := 0; ; {
		at := strings.Index(text, "{{")
		if end := strings.Index(text, "}}"); open > 0 && end >= 0 && (at < 0 || end < at) {
			out.WriteString(text[:end])
			text, open = text[end+2:], open-1
			continue
		}
		if at < 0 {
			return out.String() + text
		}
		inside, end := closerOf(text, at+2, "{{", "}}")
		style, words := cutStyle(text[at+2 : inside])
		out.WriteString(text[:at])
		switch {
		case hasKind(furnitureKinds, style) && !strings.Contains(style, "."):
			p.dropped(line, furniture)
		case inside == end || open > deepest || strings.HasSuffix(text[:at], `\`) || referencePattern().MatchString(text[at+2:]):
			out.WriteString(text[at:end])
		default:
			p.dropped(line, styling)
			end, open = inside-len(words), open+1
		}
		text = text[end:]
	}
}
