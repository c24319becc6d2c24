package markdown

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"overcrit/rules/internal/prose"
)

// A secret is found in one of two ways. Words between two marks are cut out of the text before it is parsed. A block
// that is marked as a whole, such as a callout, is moved afterwards. Either way it is in Page.Secrets and not in
// Page.Blocks, so code that knows nothing of secrets cannot print one. Where its end is in doubt, more is hidden.

var secretKinds = strings.Fields(`secret secrets spoiler spoilers hidden private geheim geheimnis
	gm gmonly gmnote gmnotes dm dmonly dmnote dmnotes`)

// isSecretKind reports whether a class, a tag or a kind of callout marks a secret, as "gm-only" does.
func isSecretKind(kind string) bool {
	words := strings.FieldsFunc(strings.ToLower(kind), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(secretKinds, word) })
}

// secretTitlePattern finds a title that says who it is for. "Secret doors" is a subject, and does not.
var secretTitlePattern = lazily(`(?i)\b(?:[gd]m|referee|keeper|game ?master)(?:['’]?s)?(?: eyes)?[ -]only\b` +
	`|^(?:[gd]m|referee|keeper|game ?master)(?:['’]?s)? (?:notes?|secrets?|info)\b` +
	`|^for the [gd]m\W*$|^spoilers?(?:$|[^\w-])|^nur für (?:die |den )?(?:sl\b|spielleit)` +
	`|[(\[](?:secret|spoilers?|hidden|geheim|[gd]m)[)\]]`)

// isSecretTitle reports whether a heading marks a secret. On a box, the one word "Secret" is enough.
func isSecretTitle(title string, boxed bool) bool {
	title = prose.Plain(title)
	word := strings.ToLower(strings.TrimRight(title, ":!."))
	return secretTitlePattern().MatchString(title) || boxed && slices.Contains(secretKinds, word)
}

var (
	// openerPattern finds what may start a secret: an HTML tag, a Homebrewery block, or a forum's spoiler.
	openerPattern = lazily(`(?i)<([a-z][a-z0-9-]*)((?:\s[^<>]*)?)>(?:\s*<summary\b[^<>]*>((?s:.*?))</summary>)?` +
		`|\{\{([^\s{}]+)|\[(spoiler|secret)(?:=[^\]]*)?\]|>!` +
		`|\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\{(\.[^{}]*)\}`)
	classPattern   = lazily(`(?i)\b(?:class|data-visibility)\s*=\s*("[^"]*"|'[^']*'|\S+)`)
	unseenPattern  = lazily(`(?i)display\s*:\s*["']?none|visibility\s*:\s*["']?hidden|\shidden(?:\s|=|/|$)`)
	quotesPattern  = lazily(`(?m)^([ \t]*>[ \t>]*)?.*$`)
	spoilerPattern = lazily(`(?s)\|\|(\s*[^|\s].*?)\|\|`)
)

// A span is the bytes of a secret with its marks, and the words inside them.
type span struct {
	start, end int
	inside     string
}

// WithoutSecrets returns the text of a cell or a list without its comments, and all that is marked as secret.
func WithoutSecrets(text string) string {
	if !strings.ContainsAny(text, "<>%{[|") {
		return text
	}
	open, _ := cutSecrets(withoutComments(text))
	return open
}

// SecretsIn returns the words that WithoutSecrets leaves out of a cell, as comments that can follow other words.
func SecretsIn(cell string) (comments string) {
	for _, comment := range commentPattern().FindAllString(cell, -1) {
		if !strings.EqualFold(comment, "d%%") {
			comments += " " + comment
		}
	}
	_, secrets := cutSecrets(withoutComments(cell))
	for _, secret := range secrets {
		comments += " <!--" + strings.ReplaceAll(secret.Text, "-->", "") + "-->"
	}
	if closed := commentPattern().ReplaceAllString(cell, ""); unclosedPattern().MatchString(closed) {
		comments += " " + strings.TrimSpace(closed[unclosedPattern().FindStringIndex(closed)[0]:])
	}
	return comments
}

// UnheededMark returns a mark of a secret that a file's text would heed and a section's does not, or "".
func UnheededMark(text string) string {
	if findSpoilers(text) != nil {
		return "||"
	}
	lower := asciiLower(text)
	for _, mark := range []string{">!", "[spoiler", "[secret]", "#secret", "{.secret}", "::: secret", "::: gm", "gm only", "gm notes"} {
		if at := strings.Index(lower, mark); at >= 0 {
			return text[at : at+len(mark)]
		}
	}
	return ""
}

// cutSecrets takes out the words between marks. Every line keeps its number, and those of the secrets count from 0.
func cutSecrets(text string) (open string, secrets []Value) {
	for _, find := range []func(string) []span{findTagged, findSpoilers} {
		var out strings.Builder
		done, line := 0, 0
		for _, s := range find(text) {
			line += strings.Count(text[done:s.start], "\n")
			secrets = append(secrets, Value{s.inside, line})
			out.WriteString(text[done:s.start] + blanked(text[s.start:s.end]))
			done, line = s.end, line+strings.Count(text[s.start:s.end], "\n")
		}
		text = out.String() + text[done:]
	}
	return text, secrets
}

// blanked returns the line ends of some text, and the marks that keep a quotation round it in one piece.
func blanked(text string) string {
	_, later, several := strings.Cut(text, "\n")
	if !several {
		return ""
	}
	return "\n" + quotesPattern().ReplaceAllString(later, "$1")
}

// findTagged finds the secrets that start with a tag. One that is never closed runs to the end.
func findTagged(text string) (found []span) {
	if !strings.ContainsAny(text, "<{[") && !strings.Contains(text, ">!") {
		return nil
	}
	lower, paragraphEnd := asciiLower(text), 0
	closable := map[string]bool{"spoiler": strings.Contains(lower, "[/spoiler]"), "secret": strings.Contains(lower, "[/secret]")}
	for at := 0; ; {
		m := openerPattern().FindStringSubmatchIndex(text[at:])
		if m == nil {
			return found
		}
		group := func(n int) string { return text[at+max(0, m[2*n]) : at+max(0, m[2*n+1])] }
		start, from := at+m[0], at+m[1]
		tag, style, forum := asciiLower(group(1)), group(4), asciiLower(group(5))
		var to, end int
		switch {
		case tag != "" && isSecretTag(tag, group(2), group(3)):
			from, to, end = at+m[5]+1, at+m[5]+1, at+m[5]+1
			if tag != "img" && tag != "input" && tag != "hr" && tag != "br" {
				to, end = closerOf(lower, from, "<"+tag, "</"+tag)
				end += strings.IndexByte(text[end:], '>') + 1
			}
		case isSecretStyle(style):
			to, end = closerOf(lower, from, "{{", "}}")
		case forum != "" && !strings.HasPrefix(text[from:], "(") && !strings.HasSuffix(text[:start], "[") && closable[forum]:
			to, end = closerOf(lower, from, "["+forum, "[/"+forum+"]")
		case group(0) == ">!" && !strings.HasPrefix(text[from:], "["):
			// Reddit closes these, and Stack Exchange lets them run to the end of the paragraph.
			if paragraphEnd < from {
				rest, _, _ := strings.Cut(lower[from:], "\n\n")
				paragraphEnd = from + len(rest)
			}
			to, end = closerOf(lower[:paragraphEnd], from, "\n\n", "!<")
		case isSecretKind(group(7)):
			from, to, end = at+m[12], at+m[13], from
		case tag != "":
			at += m[5] + 1
			continue
		default:
			at = start + 1
			continue
		}
		found, at = append(found, span{start, end, text[from:to]}), end
	}
}

// asciiLower is ToLower that moves no byte.
func asciiLower(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if 'A' <= b && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func isSecretTag(name, attributes, summary string) bool {
	if class := classPattern().FindStringSubmatch(attributes); class != nil && isSecretKind(class[1]) {
		return true
	}
	return isSecretKind(name) || unseenPattern().MatchString(attributes) || summary != "" && isSecretTitle(strings.TrimSpace(summary), true)
}

// isSecretStyle reads what follows Homebrewery's {{: classes and CSS, with commas between. A reference has a full stop.
func isSecretStyle(style string) bool {
	return unseenPattern().MatchString(style) || slices.ContainsFunc(strings.Split(style, ","), func(class string) bool {
		return !strings.ContainsAny(class, ".:") && isSecretKind(class)
	})
}

// closerOf returns where the mark is that closes one opened before from, or else the end of the text.
func closerOf(text string, from int, opener, closer string) (start, end int) {
	for i, depth := from, 1; i < len(text); i++ {
		mark := closer
		if strings.HasPrefix(text[i:], opener) {
			mark = opener
		}
		after := i + len(mark)
		if !strings.HasPrefix(text[i:], mark) {
			continue
		}
		if mark[0] == '<' && after < len(text) && !strings.ContainsAny(text[after:after+1], "> \t\n") {
			continue // or <s would be found in <span
		}
		if i = after - 1; mark == opener {
			depth++
		} else if depth--; depth == 0 {
			return after - len(mark), after
		}
	}
	return len(text), len(text)
}

// findSpoilers finds ||words|| within each paragraph. In a table's row that has just the cells that it should,
// the bars are those of empty cells.
func findSpoilers(text string) (found []span) {
	at := 0
	for paragraph := range strings.SplitAfterSeq(text, "\n\n") {
		if strings.Contains(paragraph, "||") {
			for _, m := range spoilerPattern().FindAllStringSubmatchIndex(withoutWholeRows(paragraph), -1) {
				found = append(found, span{at + m[0], at + m[1], paragraph[m[2]:m[3]]})
			}
		}
		at += len(paragraph)
	}
	return found
}

// withoutWholeRows puts spaces for the bars in the rows of a table.
func withoutWholeRows(paragraph string) string {
	lines, width := strings.Split(paragraph, "\n"), 0
	for i, line := range lines {
		_, row := cutMargin(line)
		_, next := cutMargin(lines[min(i+1, len(lines)-1)])
		if isRule(next) {
			width = len(splitRow(next))
		} else if width <= 1 && !strings.Contains(row, "||") {
			width = len(splitRow(row))
		}
		if len(splitRow(row)) == width {
			lines[i] = strings.ReplaceAll(line, "|", " ")
		}
	}
	return strings.Join(lines, "\n")
}

// readSecret reads words that were cut out of the page as a box of their own.
func (p *Page) readSecret(secret Value) {
	inner := &Page{File: p.File, log: p.log, footnotes: p.footnotes, isFile: true}
	inner.read(secret.Text, secret.Line, container{box: secret.Line})
	p.Secrets = append(append(p.Secrets, inner.Blocks...), inner.Secrets...)
}

// moveSecrets moves the marked blocks to Secrets, each with the rest of its box or all under its heading.
// The page's title, on the line given, stays.
func (p *Page) moveSecrets(titleLine int) {
	for _, line := range p.secretLines {
		if i := sort.Search(len(p.Blocks), func(i int) bool { return p.Blocks[i].Line > line }) - 1; i >= 0 {
			p.Blocks[i].marked = true
		}
	}
	var open []Block
	var heading *Block // the secret one that the blocks are under
	boxes := map[int]bool{}
	for _, b := range p.Blocks {
		marked := b.Line != titleLine && (b.marked || b.Kind == Heading && p.isFile && isSecretTitle(b.Text, b.box != 0))
		if b.Kind == Heading && b.box == 0 && (heading == nil || b.Level <= heading.Level && b.depth <= heading.depth) {
			if heading = nil; marked {
				heading = &b
			}
		}
		if b.box != 0 && marked {
			boxes[b.box] = true
		}
		switch {
		case !marked && heading == nil && !boxes[b.box]:
			open = append(open, b)
			continue
		case b.box == 0 && heading != nil:
			b.box = heading.Line
		case b.box == 0:
			b.box = b.Line
		}
		p.Secrets = append(p.Secrets, b)
	}
	p.Blocks = open
	slices.SortStableFunc(p.Secrets, func(a, b Block) int { return a.Line - b.Line })
}
