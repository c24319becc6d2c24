package field

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Read reads the fields and formulas of a system or a game. base is asked for only if there are any.
func Read(game *tree.Table, w *words.Words, base func() Base) *Set {
	fields, formulas := game.Get("fields"), tree.Value{}
	if base != nil {
		formulas = game.Get("formulas")
	}
	game.Offer(func(key string) (string, bool) { return homeOfRule(game.Key(), key, base) })
	if !fields.Exists() && !formulas.Exists() {
		return nil
	}
	s := &Set{words: w, formulas: map[string]*rule{}, tables: map[string]*source{}, cited: map[string]bool{}}
	s.All = readFields(fields, maxFields, nil)
	if base != nil {
		s.base = base()
		replaced := formulas.Table()
		replaced.Offer(func(key string) (string, bool) {
			return fmt.Sprintf(`for a figure of your own, put %s = { formula = "…" } under [%s.fields]`, key, game.Key()), false
		})
		for _, figure := range s.base.Figures {
			if r := readRule(replaced.Get(figure.ID)); r != nil {
				s.formulas[figure.ID] = r
			}
		}
	}
	return s
}

// homeOfRule says where a key belongs that a system or a game does not take, and whether that is sure.
func homeOfRule(game, key string, base func() Base) (hint string, sure bool) {
	if base == nil {
		return fmt.Sprintf("a box or a formula goes under [games.%s.fields]", game), names.Same(key, "formulas")
	}
	if slices.ContainsFunc(base().Figures, func(f Figure) bool { return names.Same(f.ID, key) }) {
		return fmt.Sprintf("to work it out your own way, put it under [%s.formulas]", game), true
	}
	return fmt.Sprintf("for a rule of your own, add a box under [%s.fields], or a sum under [%[1]s.formulas]", game), false
}

func readFields(collection tree.Value, most int, list *Field) (fields []*Field) {
	for _, entry := range collection.Entries(most) {
		switch {
		case entry.IsTable() || entry.IsList():
			fields = append(fields, readField(entry.Table(), list))
		case !entry.Misplaced():
			meant := "formula = " + strconv.Quote(entry.Text())
			if entry.IsNumber() {
				meant = "default = " + entry.Text()
			} else if slices.Contains(kinds, entry.Text()) {
				meant = "kind = " + strconv.Quote(entry.Text())
			}
			entry.Fail(fmt.Sprintf("the field %q needs its keys in braces", entry.Key()),
				fmt.Sprintf("write %s = { %s }, or %[1]s = {} for a plain box", entry.Key(), meant))
			fields = append(fields, &Field{Entry: names.Entry{ID: names.Slug(entry.Key())}, Kind: Tick, list: list, mistaken: true})
		}
	}
	for _, f := range fields {
		f.key = keyOf(f.ID)
	}
	checkBoxes(fields)
	return fields
}

// kinds are what the key kind takes. A column may be any but the last two.
var kinds = []Kind{Number, Text, Tick, Track, Choice, Notes, List}

// readField asks only for the keys that the field's kind takes, so that any other is reported.
func readField(t *tree.Table, list *Field) *Field {
	f := &Field{Entry: t.Entry("name"), Help: t.Get("help").NameOr(""), list: list, typed: t.Value}
	kind, worked, allowed := t.Get("kind"), t.Get("formula"), kinds[:len(kinds)-2]
	if list == nil {
		f.Section, allowed = t.Get("section").NameOr(""), kinds
	}
	errorsBefore := t.Log().Errors()
	f.Kind, f.kindStated = kind.Choice(allowed...), kind.Exists()
	if worked.Exists() && f.Kind != Number && f.Kind != Text {
		worked.Fail(fmt.Sprintf("a %s is filled in by the player, so it takes no formula", f.Kind), "take kind away, or the formula")
	}
	f.mistaken = t.Log().Errors() > errorsBefore || !t.Exists() || t.Mistyped("kind")
	if worked.Exists() {
		f.Kind, f.formula = Formula, readRule(worked)
	}
	if warn := t.Get("warn").Table(); warn.Exists() {
		f.warning, f.Warning = readRule(warn.Need("when")), warn.Need("text").NameOr("")
	}
	if f.mistaken = f.mistaken || f.hasKeyOfAnother(t); !f.mistaken {
		f.readKind(t)
	} else if !t.Mistyped("kind") {
		t.Skip()
	} else {
		for _, key := range kindsKeys { // which leaves the one typo to be reported
			t.Get(key.name)
		}
	}
	boundsMove := !isConstant(f.min) || !isConstant(f.max)
	f.Noted = list == nil && (f.Kind == Formula || f.Kind == Track || f.warning != nil || boundsMove)
	return f
}

// kindsKeys are the keys that only some kinds take. Those that tell most of what was meant come first.
var kindsKeys = []struct {
	name  string
	kinds []Kind
}{
	{"columns", []Kind{List}}, {"rows", []Kind{List}}, {"all", []Kind{List}}, {"from", []Kind{Choice, List}},
	{"headline", []Kind{Formula}}, {"signed", []Kind{Formula}}, {"hidden", []Kind{Formula}},
	{"min", []Kind{Number}}, {"max", []Kind{Number, Track}},
	{"default", []Kind{Number, Choice}}, {"roll", []Kind{Number, Choice, List}},
}

// hasKeyOfAnother logs, and reports, that the field has a key that is for another kind.
func (f *Field) hasKeyOfAnother(t *tree.Table) bool {
	for _, key := range kindsKeys {
		value := t.Child(key.name)
		if !value.Exists() || slices.Contains(key.kinds, f.Kind) {
			continue
		} else if t.Mistyped("formula") {
			t.Get(key.name)
			continue
		}
		hint := fmt.Sprintf("take it away, or write kind = %q", key.kinds[0])
		switch {
		case f.Kind == Formula && (key.name == "min" || key.name == "max"):
			hint = "put the limit in the formula, as in max(1, …) for at least 1, or min(9, …) for at most 9"
		case f.Kind == Formula:
			hint = "take it away, or the formula"
		case key.kinds[0] == Formula:
			hint = fmt.Sprintf("take it away, or give it to a second field, with formula = %q", asName(f.ID))
		}
		value.Fail(fmt.Sprintf("%q is a %s field, which takes no %q", t.Key(), f.Kind, key.name), hint)
		return true
	}
	return false
}

func (f *Field) readKind(t *tree.Table) {
	if f.list != nil && (f.Kind == Number || f.Kind == Text) {
		f.headed = t.Get("heading")
		f.heading = keyOf(names.Slug(f.headed.NameOr(f.ID)))
	}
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
		f.chosen, f.mistaken = f.firstChoice.Text(), !f.table.Exists()
		if f.Filled = f.chosen != ""; t.Get("roll").Bool() {
			f.picks = 1
		}
	case List:
		const usualRows = 6
		f.table, f.Fixed, f.picks = t.Get("from"), t.Get("all").Bool(), t.Get("roll").Count(0, MaxRows)
		f.Rows = t.Get("rows").CountOr(usualRows, 1, MaxRows)
		f.Columns = readFields(t.Get("columns"), maxColumns, f)
		f.mistaken = t.Mistyped("from") || t.Mistyped("columns") || t.Child("columns").IsList()
		if f.Fixed && f.picks > 0 {
			t.Child("roll").Fail("a list with all of its table's rows has none to roll for", "take it away; a column may have a roll")
		}
		if (f.Fixed || f.picks > 0) && !f.table.Exists() {
			t.Lacks(fmt.Sprintf("the list %q has no table to take its rows from", f.ID), func() string { return `add from = "TABLE"` }, "from")
		}
		if name := find(f.Columns, "name"); name != nil && !name.mistaken {
			name.typed.Fail("every row has a name already", "take this column away, or give it another id")
		}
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
	if r.mistaken = v.IsTable() || v.IsList(); r.mistaken { // which Text has reported
		return r
	} else if number, ok := formula.ParseNumber(r.text); ok {
		r.Node = formula.Of(number)
	} else if node, mistake := formula.Parse(r.text); mistake != nil {
		r.mistaken = true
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
			isSecond := follows && (rest == "working" && other.Noted || rest == "track" && other.Kind == Track)
			isTwin := f.key == other.key && !names.Same(f.ID, other.ID) && f.ID < other.ID // Entry has found those that are the Same
			if (isRow || isSecond || isTwin) && !f.mistaken {
				message := fmt.Sprintf("%q and %q would have two boxes of one name", f.ID, other.ID)
				f.typed.Fail(message, "give this one another id; its name may stay")
			}
		}
	}
}
