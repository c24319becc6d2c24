package formula

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
)

// A Type is what part of a formula is known to give.
type Type struct {
	// Kind is Unknown for a cell that may be a number or text, and Fault for what has a mistake that is reported already.
	Kind Kind
	// Label is what pages call it.
	Label string
	// Texts are all that it can be, where those are known, since text may name a table.
	Texts []string
	// Columns are those of a row or of rows, by the id that a formula would use. Each is asked for only if it is used.
	Columns map[string]func() Type
	// Size is the most rows that there are.
	Size int
}

// A Scope is what names mean where one formula stands.
type Scope interface {
	// Meanings returns all that the name with a key could be, tables apart.
	Meanings(key string) []Meaning
	// Table returns the table with a key, and says why if it may not be used.
	Table(key string) (t Type, refusal string, found bool)
	// Value returns one of the GM's own figures.
	Value(id string) (Value, bool)
	// Names lists what could be written, for a hint. op is Field, TableRef, or Constant for the GM's own figures.
	Names(op string) []string
	// IDOf returns the id of the field that pages call by the name with a key, or "".
	IDOf(key string) string
	HasBonus() bool
}

// KeepSecret is the hint for a table that is the GM's.
const KeepSecret = "a sheet would carry it to the players: put what they may see in a table of its own"

// A Meaning is one thing that a name stands for.
type Meaning struct {
	// Op is Field, Column or Given, and What says which to a GM.
	Op, What string
	// Type checks whatever the name needs, so IsList says that much beforehand.
	Type   func() Type
	IsList bool
}

// functions gives each one's fewest and most values, and an example.
var functions = map[string]struct {
	fewest, most int
	example      string
}{
	"if":     {3, 3, "if(level > 3, 2, 1)"},
	"min":    {2, MaxDepth, "min(3, level)"},
	"max":    {2, MaxDepth, "max(1, level - 2)"},
	"abs":    {1, 1, "abs(edge)"},
	"floor":  {1, 1, "floor(level / 2)"},
	"ceil":   {1, 1, "ceil(level / 2)"},
	"round":  {1, 1, "round(level / 2)"},
	"sum":    {1, 1, "sum(pack.slots)"},
	"count":  {1, 2, `count(pack), or count(pack, "Torch")`},
	"lookup": {2, 2, "lookup(modifiers, might).bonus"},
	"bonus":  {1, 1, "bonus(wisdom)"},
}

func functionHint(typed string) string {
	spreadsheets := map[string]string{
		"int": "floor", "rounddown": "floor", "roundup": "ceil", "ceiling": "ceil", "vlookup": "lookup", "countif": "count",
	}
	if typed == "mod" {
		return "for a remainder, write a - b * floor(a / b); for a score's modifier, use bonus or lookup"
	}
	if ours, ok := spreadsheets[typed]; ok {
		return "write it like " + functions[ours].example
	}
	return names.Suggest(typed, slices.Sorted(maps.Keys(functions)))
}

// Check settles the names in a formula, in place, and finds what is of the wrong type. The result is a number, text or either.
// work is the most steps that one evaluation takes.
func Check(root *Node, scope Scope) (result Type, work int, err *Mistake) {
	c := &checker{Scope: scope}
	if result = c.plain(root); c.mistake != nil || c.excused {
		result = Type{Kind: Fault}
	}
	return result, c.work, c.mistake
}

// CheckNumber is Check for a formula that must give a number.
func CheckNumber(root *Node, scope Scope) (work int, err *Mistake) {
	c := &checker{Scope: scope}
	c.number(root)
	return c.work, c.mistake
}

// A checker keeps its first mistake. What has failed is of either kind, so that it causes no more.
type checker struct {
	Scope
	work    int
	mistake *Mistake
	// excused is set once it has met a name with a mistake of its own, which would explain any that follows.
	excused bool
}

func (c *checker) fail(n *Node, hint, format string, args ...any) Type {
	if c.mistake == nil && !c.excused {
		c.mistake = mistake(n.At, hint, format, args...)
	}
	return Type{}
}

// plain checks what is to be a number or text. A row stands for its name.
func (c *checker) plain(n *Node) Type {
	t := c.check(n)
	switch t.Kind {
	case ManyRows:
		hint := fmt.Sprintf("use sum(%s.COLUMN), count(%[1]s) or lookup(%[1]s, KEY).COLUMN", n.typed)
		return c.fail(n, hint, "%q is a whole list", t.Label)
	case OneRow:
		return Type{Kind: Text, Label: t.Label, Texts: t.Texts}
	}
	return t
}

func (c *checker) number(n *Node) {
	switch t := c.check(n); t.Kind {
	case Text:
		const hint = "compare it with =, or join it with &; there is no arithmetic on dice"
		c.fail(n, hint, "%s is text, where a number is needed", quoted(t.Label))
	case OneRow:
		c.fail(n, "add a full stop and one of its columns: "+listed(t.Columns), "%s is a row, where a number is needed", quoted(t.Label))
	case ManyRows:
		c.fail(n, fmt.Sprintf("use sum(%s.COLUMN) or count(%[1]s)", n.typed), "%q is a whole list, where a number is needed", t.Label)
	}
}

func quoted(label string) string {
	if label == "" {
		return "this"
	}
	return fmt.Sprintf("%q", label)
}

func listed(columns map[string]func() Type) string {
	return strings.Join(slices.Sorted(maps.Keys(columns)), ", ")
}

func (c *checker) check(n *Node) Type {
	c.work++
	if f, ok := functions[n.Op]; ok && len(n.Args) < f.fewest {
		return c.fail(n, "write it like "+f.example, "%s is given too few values", n.Op)
	} else if ok && len(n.Args) > f.most {
		return c.fail(n, "write it like "+f.example, "%s is given too many values", n.Op)
	}
	switch n.Op {
	case Constant:
		return Type{Kind: n.Value.Kind, Label: n.Value.Text, Texts: []string{n.Value.Text}}
	case name:
		return c.name(n)
	case Cell:
		return c.cell(n)
	case "if":
		return c.choice(n)
	case "&":
		c.plain(n.Args[0])
		c.plain(n.Args[1])
		return Type{Kind: Text}
	case "=", "<>":
		if a, b := c.plain(n.Args[0]), c.plain(n.Args[1]); a.Kind != b.Kind && a.Kind != Unknown && b.Kind != Unknown {
			c.fail(n, "text goes in quotes, and a number without", "this compares a number with text")
		}
	case "sum":
		c.sum(n)
	case "count":
		c.list(n, n.Args[0])
		for _, named := range n.Args[1:] {
			c.plain(named)
		}
	case "lookup":
		rows := c.rows(n.Args[0])
		c.plain(n.Args[1])
		c.work += rows.Size
		rows.Kind = OneRow
		return rows
	default:
		if n.Op == "bonus" && !c.HasBonus() {
			c.fail(n, "put yours in a table, and write "+functions["lookup"].example,
				"bonus is a built-in system's modifier, and there is none here")
		}
		c.hyphenated(n)
		for _, arg := range n.Args {
			c.number(arg)
		}
	}
	return Type{Kind: Number}
}

// hyphenated finds an id such as hit-points, which reads as a subtraction.
func (c *checker) hyphenated(n *Node) {
	if n.Op != "-" || n.Args[0].Op != name || n.Args[1].Op != name {
		return
	}
	first, last := n.Args[0].Name, n.Args[1].Name
	if len(c.Meanings(Key(first+last))) > 0 && (len(c.Meanings(Key(first))) == 0 || len(c.Meanings(Key(last))) == 0) {
		c.fail(n, fmt.Sprintf("write %s_%s", first, last), "a hyphen in a formula is a minus")
	}
}

func (c *checker) typeOf(named func() Type) Type {
	t := named()
	c.excused = c.excused || t.Kind == Fault
	return t
}

func (c *checker) name(n *Node) Type {
	typed := n.Name
	switch meanings := c.Meanings(Key(typed)); {
	case len(meanings) > 1:
		return c.fail(n, "give your field another id; its name may stay", "%q could mean %s or %s", typed, meanings[0].What, meanings[1].What)
	case len(meanings) == 1:
		t := c.typeOf(meanings[0].Type)
		n.Op, n.Name, n.Label = meanings[0].Op, Key(typed), t.Label
		return t
	}
	if _, _, isTable := c.Table(Key(typed)); isTable {
		return c.fail(n, fmt.Sprintf("write lookup(%s, KEY).COLUMN", typed), "%q is a whole table", typed)
	}
	hint := names.Suggest(typed, c.Names(Field))
	if id := c.IDOf(Key(typed)); id != "" {
		hint = fmt.Sprintf("write %s, as formulas call that field", id)
	} else if key := Key(typed); key == "true" || key == "false" {
		hint = "write 1 for true, and 0 for false"
	} else if die, isDie := strings.CutPrefix(key, "d"); isDie && die != "" && strings.Trim(die, "0123456789") == "" {
		hint = fmt.Sprintf(`a formula rolls no dice: print them as text, as in "%s+" & edge, or give a number roll = %[1]q`, key)
	} else if names.Closest(typed, c.Names(Field)) == "" {
		hint += "; text goes in quotes"
	}
	return c.fail(n, hint, "unknown name %q", typed)
}

func (c *checker) cell(n *Node) Type {
	if from := n.Args[0]; from.Op == name && Key(from.Name) == "values" {
		value, ok := c.Value(n.Name)
		if !ok {
			return c.fail(n, names.Suggest(n.Name, c.Names(Constant)), "there is no %q under [values]", n.Name)
		}
		*n = Node{Op: Constant, Value: &value, At: n.At}
		return Type{Kind: value.Kind, Texts: []string{value.Text}}
	}
	switch row := c.check(n.Args[0]); row.Kind {
	case OneRow:
		return c.column(n, row)
	case ManyRows:
		hint := fmt.Sprintf("write sum(%s.%s), or lookup(%[1]s, NAME).%[2]s", n.Args[0].typed, n.Name)
		return c.fail(n, hint, "%q has many rows", row.Label)
	default:
		return c.fail(n, "only a choice and a lookup have columns", "%s has no column %q", quoted(row.Label), n.Name)
	}
}

// column settles the name in a Cell or a sum.
func (c *checker) column(n *Node, row Type) Type {
	for id, column := range row.Columns {
		if Key(id) == Key(n.Name) {
			t := c.typeOf(column)
			n.Name, n.Label = Key(id), t.Label
			return t
		}
	}
	return c.fail(n, names.Suggest(n.Name, slices.Sorted(maps.Keys(row.Columns))), "%s has no column %q", quoted(row.Label), n.Name)
}

func (c *checker) choice(n *Node) Type {
	c.number(n.Args[0])
	a, b := c.plain(n.Args[1]), c.plain(n.Args[2])
	result := Type{Texts: union(a.Texts, b.Texts)}
	if a.Kind == b.Kind {
		result.Kind = a.Kind
	}
	return result
}

// union has each text once, or formulas that build on one another would double them at each step.
func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (c *checker) list(function, n *Node) Type {
	t := c.check(n)
	if t.Kind != ManyRows {
		return c.fail(n, "write it like "+functions[function.Op].example, "%s needs a list", function.Op)
	}
	c.work += t.Size
	return t
}

// sum takes its column's name for its own, and keeps only the list as its value.
func (c *checker) sum(n *Node) {
	cell := n.Args[0]
	if cell.Op != Cell {
		c.fail(n, "write it like sum(pack.slots); to add two figures, use +", "sum needs a list's column")
		return
	}
	column := c.column(cell, c.list(n, cell.Args[0]))
	if column.Kind == Text || column.Kind == OneRow {
		c.fail(cell, `only numbers and ticks add up: if it holds figures, give it kind = "number"`, "the column %q is text", column.Label)
	}
	n.Name, n.Label, n.Args = cell.Name, cell.Label, cell.Args
}

// rows checks what a lookup looks in: a table, a list, or text that names one of some tables.
func (c *checker) rows(n *Node) Type {
	if n.Op == name {
		t, refusal, isTable := c.Table(Key(n.Name))
		meanings := c.Meanings(Key(n.Name))
		switch {
		case refusal != "":
			return c.fail(n, KeepSecret, "%s", refusal)
		case isTable && len(meanings) > 0 && meanings[0].IsList:
			return c.fail(n, "give one of them another id", "%q could mean the table or the list", n.Name)
		case isTable:
			n.Op, n.Name, n.Label = TableRef, Key(n.Name), t.Label
			return t
		case len(meanings) == 0:
			return c.fail(n, names.Suggest(n.Name, c.Names(TableRef)), "unknown table %q", n.Name)
		}
	}
	t := c.check(n)
	if t.Kind == ManyRows {
		return t
	}
	return c.namedTables(n, t)
}

// namedTables returns what the tables that some text may name have in common.
func (c *checker) namedTables(n *Node, text Type) Type {
	var tables []Type
	for _, id := range union(text.Texts, nil) {
		switch t, refusal, found := c.Table(Key(id)); {
		case TextOf(id).IsBlank():
		case !found:
			return c.fail(n, names.Suggest(id, c.Names(TableRef)), "%s may be %q, which is no table", quoted(text.Label), id)
		case refusal != "":
			return c.fail(n, KeepSecret, "%s", refusal)
		default:
			tables = append(tables, t)
		}
	}
	if tables == nil {
		return c.fail(n, "write it like "+functions["lookup"].example, "lookup needs a table or a list first")
	}
	common := Type{Kind: ManyRows, Label: text.Label, Columns: map[string]func() Type{}}
	for _, t := range tables {
		common.Size = max(common.Size, t.Size)
	}
	for id := range tables[0].Columns {
		if !slices.ContainsFunc(tables, func(t Type) bool { return t.Columns[id] == nil }) {
			common.Columns[id] = func() (either Type) {
				for _, t := range tables {
					column := t.Columns[id]()
					either.Label, either.Texts = column.Label, union(either.Texts, column.Texts)
				}
				return either
			}
		}
	}
	return common
}
