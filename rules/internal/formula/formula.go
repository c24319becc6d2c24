// Package formula is the language of a GM's own sums. It reads like a spreadsheet's, and has no loops or assignment.
//
// A formula goes through [Parse], then [Check], which settles what each name means, and then [Env.Eval], as often as needed.
// A sheet's script is given the checked tree as data, and never any code. Its evaluator, fieldform/formula.js, does
// what value.go, eval.go and write.go do, step for step, so that the two agree even on which fault comes first.
package formula

import "fmt"

// Limits on one formula.
const (
	MaxLength = 2000 // characters
	MaxDepth  = 100  // of operations inside one another, as in a sum of so many terms
)

// A Node is one operation, or a leaf.
type Node struct {
	// Op is an operator, a function's name, or one of the constants.
	Op string
	// Name is what a leaf or a Cell names: as typed, and once checked, as a [Key].
	Name string `json:",omitempty"`
	// Value is that of a Constant.
	Value *Value  `json:",omitempty"`
	Args  []*Node `json:",omitempty"`
	// Label is what pages call the thing that is named.
	Label string `json:"-"`
	// At counts the characters before it.
	At    int `json:"-"`
	depth int
	// typed is a leaf's name as the GM has it, for hints.
	typed string
}

// The operations that are not operators or functions.
const (
	Constant = "constant"
	Negative = "negative"
	Cell     = "cell" // a column of a row
	name     = "name" // which Check turns into one of the next four

	Field    = "field"
	Column   = "column" // of the row whose formula this is
	Given    = "given"  // by a built-in system
	TableRef = "table"
)

// A Mistake is what is wrong with a formula, and how many characters come before it.
type Mistake struct {
	At            int
	Message, Hint string
}

func (m *Mistake) Error() string { return m.Message }

func mistake(at int, hint, format string, args ...any) *Mistake {
	return &Mistake{at, fmt.Sprintf(format, args...), hint}
}

// Walk calls visit for n and everything in it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}

// Depth returns how many operations lie inside one another.
func (n *Node) Depth() int { return n.depth + 1 }

// Of returns a formula that is just a value.
func Of(v Value) *Node { return &Node{Op: Constant, Value: &v} }
