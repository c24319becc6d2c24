package markdown

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/prose"
)

// A container is what a block is inside.
type container struct {
	box int
	// lists counts the lists, and depth every kind of nesting.
	lists, depth int
	// secret is set inside a secret callout, all of which must stay in its box.
	secret bool
}

// A walker turns the tree of one stretch of source into blocks.
type walker struct {
	*Page
	source string
	bytes  []byte
	// breaks are the offsets of its line ends, and first is the number of its first line.
	breaks []int
	first  int
}

func (p *Page) parse(source string, first int, in container) {
	blocks := parser.New(parser.WithDefaultParsers(false), parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 1), util.Prioritized(parser.NewThematicBreakParser(), 2),
		util.Prioritized(parser.NewListParser(), 3), util.Prioritized(parser.NewListItemParser(), 4),
		util.Prioritized(parser.NewCodeBlockParser(), 5), util.Prioritized(parser.NewATXHeadingParser(), 6),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 7), util.Prioritized(parser.NewBlockquoteParser(), 8),
		util.Prioritized(parser.NewParagraphParser(), 9),
	))
	w := walker{Page: p, source: source + "\n", bytes: []byte(source + "\n"), first: first}
	for i := range len(w.source) {
		if w.source[i] == '\n' {
			w.breaks = append(w.breaks, i)
		}
	}
	w.children(blocks.Parse(w.bytes), in)
}

func (w walker) line(offset int) int { return w.first + sort.SearchInts(w.breaks, offset) }

func (w walker) lines(segments []text.Segment) (lines []Value) {
	for _, s := range segments {
		lines = append(lines, Value{strings.Repeat(" ", s.Padding) + strings.TrimSuffix(w.source[s.Start:s.Stop], "\n"), w.line(s.Start)})
	}
	return lines
}

func (w walker) add(b Block, in container) {
	b.box, b.depth = in.box, in.depth
	w.Blocks = append(w.Blocks, b)
}

func (w walker) children(parent ast.Node, in container) {
	in.depth++
	for node := range parent.Children() {
		switch node := node.(type) {
		case *ast.Heading:
			w.heading(node, in)
		case *ast.Paragraph:
			w.paragraph(w.lines(node.Source()), in)
		case *ast.List:
			w.list(node, in)
		case *ast.CodeBlock:
			w.code(node, in)
		case *ast.Blockquote:
			w.quotation(node, in)
		}
	}
}

// quotation gives a box of its own to one that is in no other, or that is a secret.
func (w walker) quotation(node *ast.Blockquote, in container) {
	firstLine, _, _ := strings.Cut(w.source[max(0, node.Pos()):], "\n")
	_, words := cutMargin(firstLine)
	kind, _, _ := cutCallout(words)
	if in.box == 0 || isSecretKind(kind) && !in.secret {
		in.box = w.line(node.Pos())
	}
	in.lists, in.secret = 0, in.secret || isSecretKind(kind)
	w.children(node, in)
}

func (w walker) heading(node *ast.Heading, in container) {
	lines := w.lines(node.Source())
	_, isPicture := PictureIn(joined(lines))
	isMore := func(line Value) bool { return isRule(line.Text) || strings.HasPrefix(line.Text, "[!") && in.box != 0 }
	if slices.ContainsFunc(lines, isMore) || isPicture && w.isFile {
		w.paragraph(lines, in) // such as a table with a rule across the page right under it
	} else if words := joined(lines); prose.Plain(words) != "" {
		w.add(Block{Kind: Heading, Line: lines[0].Line, Text: words, Level: node.Level}, in)
	}
}

// paragraph picks out the tables, pictures and page breaks that goldmark leaves among a paragraph's lines.
func (w walker) paragraph(lines []Value, in container) {
	lines, start := w.carryOn(lines, in), 0
	for i := 0; i < len(lines); i++ {
		b, next := Block{Line: lines[i].Line}, i+1
		words := strings.TrimSpace(lines[i].Text)
		if path, ok := PictureIn(words); ok {
			b.Kind, b.Text = Picture, path
		} else if kind, title, ok := cutCallout(words); ok && in.box != 0 && (i == 0 || w.isFile || isSecretKind(kind)) {
			b.Kind, b.Level, b.Text = Heading, 6, title
			b.marked, b.declared = isSecretKind(kind), w.isFile && hasKind(statBlockKinds, kind)
			if title == "" && !b.marked && !b.declared {
				b.Text = capitalised(kind)
			}
		} else if words == `\page` || words == `\newpage` || words == `\pagebreak` {
			b.Kind = PageBreak
		} else if g, used := w.table(lines[i:]); used > 0 {
			b.Kind, b.Grid, next = Table, g, i+used
		} else {
			continue
		}
		w.prose(lines[start:i], in)
		w.add(b, in)
		start, i = next, next-1
	}
	w.prose(lines[start:], in)
}

// cutCallout reads the "[!note] Title" that starts a quotation.
func cutCallout(line string) (kind, title string, ok bool) {
	kind, title, closed := strings.Cut(line, "]")
	if kind, ok = strings.CutPrefix(kind, "[!"); !ok || !closed || strings.HasPrefix(kind, "[") {
		return "", "", false
	}
	return kind, strings.TrimLeft(title, "+- "), true
}

// capitalised returns a kind of callout as its title, without the settings that may follow a bar.
func capitalised(kind string) string {
	kind, _, _ = strings.Cut(kind, "|")
	_, first := utf8.DecodeRuneInString(kind)
	return strings.ToUpper(kind[:first]) + strings.ToLower(kind[first:])
}

func (w walker) prose(lines []Value, in container) {
	if len(lines) == 0 {
		return
	}
	b := Block{Line: lines[0].Line, Text: joined(lines), lines: lines}
	if first := strings.TrimLeft(b.Text, "*("); len(lines) > 1 && first != "" && first[0] >= '0' && first[0] <= '9' {
		if rows, ok := grid.Numbered(rowsOf(lines)); ok && 2*len(rows) > len(lines) {
			b.Text, b.Grid = eachOnItsLine(lines), grid.Grid{File: w.File, Rows: rows}
		}
	}
	if w.isFile && !slices.ContainsFunc(lines, func(line Value) bool { return statsIn(line.Text) == nil }) {
		b.Text = strings.ReplaceAll(strings.ReplaceAll(eachOnItsLine(lines), `\<br>`, "<br>"), "<br><br>", "<br>")
	}
	w.add(b, in)
}

// boldItemPattern finds a number that is in bold together with the first words after it.
var boldItemPattern = lazily(`^(\s*)(\*+)(\d[\d–-]*[.):]? +)([^*\s][^*]*\*)`)

// rowsOf starts any such bold after the number, which is about to be cut off.
func rowsOf(lines []Value) (rows []grid.Row) {
	for _, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line.Text), "*") {
			line.Text = boldItemPattern().ReplaceAllString(line.Text, "$1$3$2$4")
		}
		rows = append(rows, grid.Row{Line: line.Line, Cells: []string{line.Text}})
	}
	return rows
}

func eachOnItsLine(lines []Value) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, strings.TrimSpace(line.Text))
	}
	return strings.Join(texts, "<br>")
}

// joined runs lines together, but for those that end in a break or start with a bullet.
func joined(lines []Value) string {
	var out strings.Builder
	for i, line := range lines {
		words, slashed := strings.CutSuffix(strings.TrimSpace(line.Text), `\`)
		out.WriteString(words)
		switch {
		case i == len(lines)-1:
		case strings.HasPrefix(strings.TrimSpace(lines[i+1].Text), "• "):
			out.WriteString("\n")
		case (slashed || strings.HasSuffix(line.Text, "  ")) && !strings.HasSuffix(words, "<br>"):
			out.WriteString("<br>")
		default:
			out.WriteString(" ")
		}
	}
	return out.String()
}

func (w walker) code(node *ast.CodeBlock, in container) {
	lines := w.lines(node.Value.Segments())
	language, _, _ := strings.Cut(strings.ToLower(node.Info.Value(w.bytes)), " ")
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	switch {
	case len(lines) == 0:
	case language == statBlockKind && w.isFile:
		w.statBlock(strings.Join(texts, "\n"), lines[0].Line, in)
	case in.depth < deepest && (node.CodeBlockKind == ast.CodeBlockKindIndented || language == "markdown" || language == "md"):
		// Notes are indented for looks far more often than they are code.
		w.parse(strings.Join(texts, "\n"), lines[0].Line, in)
	case slices.Contains([]string{"", "text", "txt", "plain", "plaintext"}, language):
		for i := range lines {
			lines[i].Text = prose.Escape(lines[i].Text)
		}
		if in.box == 0 {
			in.box = lines[0].Line
		}
		w.add(Block{Line: lines[0].Line, Text: eachOnItsLine(lines)}, in)
	default:
		w.log.Warn(w.at(lines[0].Line-1), fmt.Sprintf("a block of %s cannot be printed, and is left out", language),
			"to print its lines as they are, take that word off the ``` line")
	}
}
