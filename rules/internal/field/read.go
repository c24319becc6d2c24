package field

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Read reads the fields and formulas of a system or a game. base is asked for only if there are any.
func Read(game *tree.Table, w *words.Words, base func() Base) *Set {
	fields, formulas := game.Get("fields"), tree.Value{}
	if base != nil {
		formulas = game.Get("formulas")
	}
	if !fields.Exists() && !formulas.Exists() {
		return nil
	}
	s := &Set{words: w, formulas: map[string]*rule{}, tables: map[string]*source{}, cited: map[string]bool{}}
	s.All = tree.Each(fields, maxFields, func(t *tree.Table) *Field { return readField(t, nil) })
	checkBoxes(s.All)
	if base != nil {
		s.base = base()
		replaced := formulas.Table()
		for _, figure := range s.base.Figures {
			if r := readRule(replaced.Get(figure.ID)); r != nil {
				s.formulas[figure.ID] = r
			}
		}
	}
	return s
}

// readField asks only for the keys that the field's kind takes, so that any other is reported.
func readField(t *tree.Table, list *Field) *Field {
	f := &Field{Entry: t.Entry("name"), Help: t.Get("help").NameOr(""), list: list, typed: t.Value}
	f.key = formula.Key(f.ID)
	kind, worked, kinds := t.Get("kind"), t.Get("formula"), []string{Number, Text, Tick, Track, Choice}
	if list == nil {
		f.Section, kinds = t.Get("section").NameOr(""), append(kinds, Notes, List)
	}
	errorsBefore := t.Log().Errors()
	if f.Kind, f.kindStated = kind.Choice(kinds...), kind.Exists(); t.Log().Errors() > errorsBefore {
		t.Skip()
	}
	if worked.Exists() && f.Kind != Number && f.Kind != Text {
		worked.Fail(fmt.Sprintf("a %s is filled in by the player, so it takes no formula", f.Kind), "take kind away, or the formula")
	}
	if worked.Exists() {
		f.Kind, f.formula = Formula, readRule(worked)
	}
	if warn := t.Get("warn").Table(); warn.Exists() {
		f.warning, f.warningText = readRule(warn.Need("when")), warn.Need("text").NameOr("")
	}
	f.readKind(t)
	bounded := f.min != nil || f.max != nil
	f.Noted = list == nil && (f.Kind == Formula || f.warning != nil || bounded && !(isConstant(f.min) && isConstant(f.max)) || f.Kind == Track)
	return f
}

func (f *Field) readKind(t *tree.Table) {
	switch f.Kind {
	case Formula:
		f.signed, f.Hidden = t.Get("signed").Bool(), t.Get("hidden").Bool()
		f.Headline = f.list == nil && t.Get("headline").Bool() && !f.Hidden
	case Number:
		f.min, f.max, f.usual = readRule(t.Get("min")), readRule(t.Get("max")), readRule(t.Get("default"))
		f.roll, f.Filled = t.Get("roll").Dice(), f.usual != nil
	case Track:
		f.max = readRule(t.Need("max"))
	case Choice:
		f.table, f.firstChoice = t.Need("from"), t.Get("default")
		f.chosen = f.firstChoice.Text()
		if f.Filled = f.chosen != ""; t.Get("roll").Bool() {
			f.picks = 1
		}
	case List:
		const usualRows = 6
		f.table, f.Fixed, f.picks = t.Get("from"), t.Get("all").Bool(), t.Get("roll").Count(0, MaxRows)
		f.Rows = t.Get("rows").CountOr(usualRows, 1, MaxRows)
		f.Columns = tree.Each(t.Get("columns"), maxColumns, func(t *tree.Table) *Field { return readField(t, f) })
		if (f.Fixed || f.picks > 0) && !f.table.Exists() {
			t.Lacks(fmt.Sprintf("the list %q has no table to take its rows from", f.ID), func() string { return `add from = "TABLE"` }, "from")
		}
		if name := find(f.Columns, "name"); name != nil {
			name.typed.Fail("every row has a name already", "take this column away, or give it another id")
		}
		checkBoxes(f.Columns)
	}
}

// isConstant is true of no rule, too.
func isConstant(r *rule) bool { return r == nil || r.Op == formula.Constant }

// readRule reads a number or a formula. It is nil if the value is absent, and an unknown if it has a mistake.
func readRule(v tree.Value) *rule {
	if !v.Exists() {
		v.Text() // which describes the key
		return nil
	}
	r := &rule{Node: formula.Of(formula.Value{}), typed: v, text: v.Text()}
	if number, ok := formula.ParseNumber(r.text); ok {
		r.Node = formula.Of(number)
	} else if node, mistake := formula.Parse(r.text); mistake != nil {
		r.fail(mistake)
	} else {
		r.Node = node
	}
	return r
}

// fail logs a mistake at its line and column.
func (r *rule) fail(m *formula.Mistake) {
	at, where := r.typed.At(), fmt.Sprintf("character %d of the formula", m.At+1)
	lines := strings.SplitAfterN(r.typed.Log().Sources()[at.File], "\n", max(1, at.Line))
	rest := lines[len(lines)-1]
	// The text is not there as it stands if it is typed with escapes.
	if start := indexOfValue(rest, r.text); start >= 0 && r.text != "" {
		before := rest[:start] + string([]rune(r.text)[:min(m.At, utf8.RuneCountInString(r.text))])
		at = diag.Place{File: at.File, Line: at.Line + strings.Count(before, "\n")}
		where = fmt.Sprintf("column %d", utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])+1)
	}
	r.typed.Log().Error(at, fmt.Sprintf("%s (%s)", m.Message, where), m.Hint)
}

// indexOfValue finds text where it starts a quoted value, on the first line or just after it.
func indexOfValue(source, text string) int {
	found := regexp.MustCompile(`^[^\n]*?["']\s*(` + regexp.QuoteMeta(text) + `)\s*["']`).FindStringSubmatchIndex(source)
	if found == nil {
		return -1
	}
	return found[2]
}

// checkBoxes finds a field whose box would have the name of another's working, squares or row.
func checkBoxes(fields []*Field) {
	for _, f := range fields {
		for _, other := range fields {
			rest, follows := strings.CutPrefix(f.ID, other.ID+"-")
			isRow := follows && other.Kind == List && rest != "" && rest[0] >= '0' && rest[0] <= '9'
			if isRow || follows && (rest == "working" && other.Noted || rest == "track" && other.Kind == Track) {
				f.typed.Fail(fmt.Sprintf("%q and %q would have two boxes of one name", f.ID, other.ID), "give this one another id; its name may stay")
			}
		}
	}
}
