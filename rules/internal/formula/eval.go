package formula

import (
	"slices"

	"overcrit/rules/words"
)

// An Env is what a formula's names stand for, for one character.
type Env struct {
	// Leaf returns the value of a Field, a Column, a Given or a TableRef, by its key.
	Leaf func(op, key string) Value
	// Bonus returns a built-in system's modifier for a score.
	Bonus func(score int) int
	// Words write the numbers that join text.
	Words *words.Words
}

// Eval works out a checked formula. It goes from left to right, and the first value that fails is the result.
func (e Env) Eval(n *Node) Value {
	switch n.Op {
	case Constant:
		return *n.Value
	case Field, Column, Given, TableRef:
		return e.Leaf(n.Op, n.Name)
	case "if", "and", "or", "not":
		return e.logic(n)
	}
	args := make([]Value, len(n.Args))
	for i, arg := range n.Args {
		if args[i] = e.Eval(arg); args[i].Failed() {
			return args[i]
		}
	}
	switch n.Op {
	case "+":
		return Add(args[0], args[1])
	case "-":
		return Subtract(args[0], args[1])
	case "*":
		return Multiply(args[0], args[1])
	case "/":
		return Divide(args[0], args[1])
	case "&":
		return e.join(args[0], args[1])
	case "=", "<>", "<", "<=", ">", ">=":
		return e.compare(n.Op, args[0], args[1])
	case "min", "max":
		return extreme(n.Op, args)
	case Cell:
		return args[0].Rows[0].Cell(n.Name)
	case "sum":
		return total(args[0].Rows, n.Name)
	case "count":
		return e.count(args)
	case "lookup":
		return e.lookUp(args[0], args[1])
	}
	return e.ofOne(n.Op, args[0].Number())
}

// logic works out only what it needs.
func (e Env) logic(n *Node) Value {
	test := e.Eval(n.Args[0]).Number()
	switch holds := test.N != 0; {
	case test.Failed():
		return test
	case n.Op == "if" && holds:
		return e.Eval(n.Args[1])
	case n.Op == "if":
		return e.Eval(n.Args[2])
	case n.Op == "not":
		return Truth(!holds)
	case holds == (n.Op == "or"):
		return Truth(holds)
	}
	if test = e.Eval(n.Args[1]).Number(); test.Failed() {
		return test
	}
	return Truth(test.N != 0)
}

func (e Env) ofOne(op string, v Value) Value {
	switch {
	case v.Failed():
	case op == Negative, op == "abs" && v.N < 0:
		v.N = -v.N
	case op == "floor":
		return Whole(v.Floor())
	case op == "ceil":
		return Whole(-Value{N: -v.N, D: v.D}.Floor())
	case op == "round":
		return Whole(v.Round())
	case op == "bonus":
		return Whole(e.Bonus(v.Floor()))
	}
	return v
}

// Print writes a value that has not failed.
func (e Env) Print(v Value) string {
	if v.Kind == Number && v.Text == "" {
		return e.Words.Numeral(v.Digits())
	}
	return v.Text
}

func (e Env) join(a, b Value) Value {
	joined := TextOf(e.Print(a) + e.Print(b))
	if len([]rune(joined.Text)) > mostText {
		return TooLarge
	}
	return joined
}

func (e Env) compare(op string, a, b Value) Value {
	numeric := a.Kind == Number && (b.Kind == Number || b.IsBlank()) || a.IsBlank() && b.Kind == Number
	if !numeric && (op == "=" || op == "<>") {
		return Truth((Key(e.Print(a)) == Key(e.Print(b))) == (op == "="))
	}
	switch difference := Subtract(a, b); {
	case difference.Failed():
		return difference
	case difference.N < 0:
		return Truth(op == "<" || op == "<=" || op == "<>")
	case difference.N > 0:
		return Truth(op == ">" || op == ">=" || op == "<>")
	}
	return Truth(op == "=" || op == "<=" || op == ">=")
}

func extreme(op string, args []Value) Value {
	best := args[0].Number()
	for _, arg := range args[1:] {
		difference := Subtract(best, arg)
		if difference.Failed() {
			return difference
		}
		if (difference.N < 0) == (op == "max") {
			best = arg.Number()
		}
	}
	return best
}

func total(rows []Row, column string) Value {
	sum := Whole(0)
	for _, row := range rows {
		sum = Add(sum, row.Cell(column))
	}
	return sum
}

func (e Env) count(args []Value) Value {
	if len(args) == 1 {
		return Whole(len(args[0].Rows))
	}
	key, n := Key(e.Print(args[1])), 0
	for _, row := range args[0].Rows {
		if slices.Contains(row.Keys, key) {
			n++
		}
	}
	return Whole(n)
}

// lookUp finds the row whose range holds a number, or else the row of that name. Text in place of a table names one.
func (e Env) lookUp(from, by Value) Value {
	if from.Kind != ManyRows {
		if from = e.Leaf(TableRef, Key(from.Text)); from.Kind != ManyRows {
			return Value{Kind: Fault, Why: noRow, Text: e.Print(by)}
		}
	}
	at, key := -1, Key(e.Print(by))
	if by.Kind == Number {
		n := int64(by.Floor())
		at = slices.IndexFunc(from.Rows, func(row Row) bool { return row.Ranged && row.Low <= n && n <= row.High })
	}
	if at < 0 {
		at = slices.IndexFunc(from.Rows, func(row Row) bool { return slices.Contains(row.Keys, key) && (by.Kind != Number || !row.Ranged) })
	}
	if at < 0 {
		return Value{Kind: Fault, Why: noRow, Text: e.Print(by)}
	}
	return from.Rows[at].Value()
}

// Value returns the row as one.
func (r Row) Value() Value { return Value{Kind: OneRow, Text: r.Name, Rows: []Row{r}} }

// Why says what a fault is.
func Why(fault Value, w *words.Words) string {
	return w.Say("formula.fault."+fault.Why, "what", fault.Text)
}
