package formula

import (
	"slices"
	"strings"

	"overcrit/rules/words"
)

// A phrase is part of a formula in words. One with a lower level than its place needs brackets there.
type phrase struct {
	text  string
	level int
}

// Beyond the operators' levels, a clause such as "x, rounded down" is looser than any, and a leaf tighter.
const clauseLevel, leafLevel = -1, 7

func levelOf(op string) int {
	return slices.IndexFunc(levels, func(ops []string) bool { return slices.Contains(ops, op) })
}

func (p phrase) at(level int) string {
	if p.level < level {
		return "(" + p.text + ")"
	}
	return p.text
}

func leaf(text string) phrase {
	if strings.HasPrefix(text, "−") {
		return phrase{text, levelOf("-")}
	}
	return phrase{text, leafLevel}
}

var printedSigns = map[string]string{"-": "−", "*": "×", "/": "÷", "<>": "≠", "<=": "≤", ">=": "≥"}

// arithmeticOps are those that a working shows. It has just the result of any other.
var arithmeticOps = []string{"+", "-", "*", "/", Negative, "min", "max", "abs", "floor", "ceil", "round"}

// writeArithmetic writes one of arithmeticOps, given how to write its parts.
func writeArithmetic(n *Node, w *words.Words, write func(*Node) phrase) phrase {
	parts := make([]phrase, len(n.Args))
	for i, arg := range n.Args {
		parts[i] = write(arg)
	}
	switch n.Op {
	case Negative:
		return phrase{"−" + parts[0].at(leafLevel), levelOf("-")}
	case "abs", "floor", "ceil", "round":
		return phrase{w.Say("formula."+n.Op, "sum", parts[0].at(0)), clauseLevel}
	case "min", "max":
		if limit := slices.IndexFunc(n.Args, func(arg *Node) bool { return arg.Op == Constant }); len(parts) == 2 && limit >= 0 {
			return phrase{w.Say("formula.limit."+n.Op, "sum", parts[1-limit].text, "limit", parts[limit].text), clauseLevel}
		}
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = part.at(0)
		}
		return phrase{w.Say("formula."+n.Op, "sums", strings.Join(texts, "; ")), clauseLevel}
	}
	return between(n.Op, parts[0], parts[1])
}

func between(op string, left, right phrase) phrase {
	level, sign := levelOf(op), op
	if printed, ok := printedSigns[op]; ok {
		sign = printed
	}
	return phrase{left.at(level) + " " + sign + " " + right.at(level+1), level}
}

// longestWorking is more characters than any box has room for.
const longestWorking = 80

// Working writes a formula with its values in place of its names, and only the side of each if that counts.
// It is "" if that would only repeat the result.
func (e Env) Working(n *Node) string {
	working, result := e.working(n).text, e.Eval(n)
	if result.Failed() || working == e.printInSum(result) || len([]rune(working)) > longestWorking {
		return ""
	}
	return working
}

func (e Env) working(n *Node) phrase {
	switch {
	case n.Op == "if" && e.Eval(n.Args[0]).Number().N != 0:
		return e.working(n.Args[1])
	case n.Op == "if":
		return e.working(n.Args[2])
	case slices.Contains(arithmeticOps, n.Op):
		return writeArithmetic(n, e.Words, e.working)
	}
	return leaf(e.printInSum(e.Eval(n)))
}

func (e Env) printInSum(v Value) string {
	if number := v.Number(); number.Kind == Number {
		return e.Print(number)
	}
	return v.Text
}

// InWords writes a checked formula for someone who has never seen one: "Grit + Bonus for Might, at least 1".
func InWords(n *Node, w *words.Words) string { return inWords(n, w).text }

func inWords(n *Node, w *words.Words) phrase {
	part := func(i int) phrase { return inWords(n.Args[i], w) }
	say := func(key string, level int, places ...string) phrase {
		return phrase{w.Say("formula."+key, places...), level}
	}
	switch n.Op {
	case Constant:
		if n.Value.Kind != Number {
			return leaf(w.Say("form.quoted", "text", n.Value.Text))
		}
		return leaf(w.Decimal(n.Value.Decimal()))
	case Field, Column, Given, TableRef, name:
		if strings.ContainsAny(n.Label, "+−×÷,") { // it stands for a sum
			return phrase{n.Label, clauseLevel}
		}
		return leaf(n.Label)
	case Cell:
		if n.Args[0].Op == "lookup" {
			return say("cell_for", leafLevel, "column", n.Label, "key", inWords(n.Args[0].Args[1], w).at(leafLevel))
		}
		return say("cell", leafLevel, "column", n.Label, "row", part(0).text)
	case "lookup":
		return say("cell_for", leafLevel, "column", part(0).text, "key", part(1).at(leafLevel))
	case "sum":
		return say("sum", leafLevel, "column", n.Label, "list", part(0).text)
	case "count":
		if len(n.Args) == 2 {
			return say("count_named", leafLevel, "list", part(0).text, "name", part(1).at(leafLevel))
		}
		return say("count", leafLevel, "list", part(0).text)
	case "bonus":
		return say("bonus", leafLevel, "score", part(0).at(leafLevel))
	case "if":
		return say("if", clauseLevel, "test", part(0).at(0), "then", part(1).at(0), "else", part(2).text)
	case "not":
		return say("not", notLevel, "test", part(0).at(notLevel))
	case "and", "or":
		return say(n.Op, levelOf(n.Op), "first", part(0).at(levelOf(n.Op)), "last", part(1).at(levelOf(n.Op)))
	case "&":
		return phrase{part(0).at(levelOf("&")) + " " + part(1).at(levelOf("&")), levelOf("&")}
	case "=", "<>", "<", "<=", ">", ">=":
		return between(n.Op, part(0), part(1))
	}
	return writeArithmetic(n, w, func(arg *Node) phrase { return inWords(arg, w) })
}
