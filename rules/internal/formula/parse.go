package formula

import (
	"slices"
	"strings"
)

// levels are the operators, loosest first. not and a sign stand before one value, and the rest between two.
var levels = [][]string{{"or"}, {"and"}, {"not"}, {"=", "<>", "<", "<=", ">", ">="}, {"&"}, {"+", "-"}, {"*", "/"}}

const notLevel, comparingLevel = 2, 3

// Parse reads a formula, which may start with = as a spreadsheet's does.
func Parse(text string) (*Node, *Mistake) {
	letters := []rune(text)
	if len(letters) > MaxLength {
		return nil, mistake(MaxLength, splitIt, "a formula may have at most %d characters", MaxLength)
	}
	tokens, err := scan(letters)
	if err != nil {
		return nil, err
	}
	p := &parser{tokens: tokens}
	p.take("=")
	root := p.level(0)
	switch next := p.tokens[0]; {
	case p.is(")"):
		p.fail(next.at, "take it away, or add its (", "this ) closes nothing")
	case p.is(","):
		p.fail(next.at, "a fraction takes a point, as in 0.5, and a large number takes no comma", "a comma only parts a function's values")
	case next.kind != endToken:
		p.fail(next.at, "put + - * or / between them; in a name, write _ for a space", "%q follows a value with no sign between them", next.text)
	}
	if p.mistake != nil {
		return nil, p.mistake
	}
	return root, nil
}

const splitIt = "work part of it out in a field of its own, with hidden = true"

// A parser descends through the levels. At its first mistake it skips to the end, so that every loop stops.
type parser struct {
	tokens  []token
	nesting int
	mistake *Mistake
}

func (p *parser) fail(at int, hint, format string, args ...any) {
	if p.mistake == nil {
		p.mistake = mistake(at, hint, format, args...)
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
}

// is reports whether the next token is one of some signs or keywords.
func (p *parser) is(texts ...string) bool {
	next := p.tokens[0]
	return (next.kind == signToken || next.kind == wordToken) && slices.Contains(texts, strings.ToLower(next.text))
}

func (p *parser) next() token {
	next := p.tokens[0]
	if next.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return next
}

func (p *parser) take(text string) bool {
	found := p.is(text)
	if found {
		p.next()
	}
	return found
}

func (p *parser) node(op string, at int, args ...*Node) *Node {
	n := &Node{Op: op, At: at, Args: args}
	for _, arg := range args {
		n.depth = max(n.depth, arg.depth+1)
	}
	if n.depth > MaxDepth {
		p.tooDeep(at)
	}
	return n
}

func (p *parser) tooDeep(at int) {
	p.fail(at, splitIt, "a formula may be at most %d steps deep", MaxDepth)
}

// inside parses what is nested in something, which only brackets, a sign or not can be without end.
func (p *parser) inside(parse func() *Node) *Node {
	if p.nesting++; p.nesting > MaxDepth {
		p.tooDeep(p.tokens[0].at)
	}
	defer func() { p.nesting-- }()
	return parse()
}

func (p *parser) whole() *Node { return p.inside(func() *Node { return p.level(0) }) }

func (p *parser) level(level int) *Node {
	switch {
	case level == len(levels):
		return p.signed()
	case level == notLevel && p.is("not"):
		return p.node("not", p.next().at, p.inside(func() *Node { return p.level(level) }))
	case level == notLevel:
		return p.level(level + 1)
	}
	left := p.level(level + 1)
	for p.is(levels[level]...) {
		operator := p.next()
		left = p.node(strings.ToLower(operator.text), operator.at, left, p.level(level+1))
		if level == comparingLevel && p.is(levels[level]...) {
			p.fail(p.tokens[0].at, "write a < b and b < c", "comparisons do not chain")
		}
	}
	return left
}

func (p *parser) signed() *Node {
	if p.is("-") {
		return p.node(Negative, p.next().at, p.inside(p.signed))
	}
	if p.take("+") {
		return p.inside(p.signed)
	}
	value := p.value()
	for p.take(".") {
		column := p.next()
		if column.kind != wordToken {
			p.fail(column.at, "write it like trade.grit", "a full stop needs a column's name after it")
		}
		value = p.node(Cell, column.at, value)
		value.Name = column.text
	}
	return value
}

func (p *parser) value() *Node {
	isKeyword := p.is("and", "or", "not")
	switch next := p.next(); {
	case next.kind == numberToken:
		number, ok := ParseNumber(next.text)
		if !ok {
			p.fail(next.at, "a number has at most 9 digits before its point, and 4 after", "%s is too large or too fine", next.text)
		}
		return &Node{Op: Constant, Value: &number, At: next.at}
	case next.kind == textToken:
		return &Node{Op: Constant, Value: new(TextOf(next.text)), At: next.at}
	case next.kind == wordToken && !isKeyword && p.is("("):
		return p.call(next)
	case next.kind == wordToken && !isKeyword:
		return &Node{Op: name, Name: next.text, At: next.at, typed: next.text}
	case next.text == "(":
		inner := p.whole()
		p.close(next)
		return inner
	case next.kind == endToken:
		p.fail(next.at, "finish it with a number or a name", "the formula ends where a value should be")
	case isKeyword:
		p.fail(next.at, "write a > 1 and b > 1, and put not with its test in brackets", "%q stands where a value should be", next.text)
	default:
		p.fail(next.at, "put a number or a name before it, as in 0.5 or level * 2", "%q stands where a value should be", next.text)
	}
	return Of(Value{})
}

func (p *parser) call(function token) *Node {
	var args []*Node
	open := p.next()
	for more := !p.is(")"); more; more = p.take(",") {
		args = append(args, p.whole())
	}
	p.close(open)
	op := strings.ToLower(function.text)
	if _, known := functions[op]; !known {
		p.fail(function.at, functionHint(op), "unknown function %q", function.text)
	}
	return p.node(op, function.at, args...)
}

func (p *parser) close(open token) {
	switch next := p.tokens[0]; {
	case p.take(")"):
	case next.kind == endToken:
		p.fail(open.at, "add its )", "this ( is not closed")
	default:
		p.fail(next.at, "put a sign, a comma or a ) before it; in a name, write _ for a space", "%q is out of place", next.text)
	}
}
