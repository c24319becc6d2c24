package field

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/formula"
)

// Results works out every field. begun is false for a blank sheet, which shows only what its tables give. s may be nil.
func (s *Sums) Results(begun bool) *character.Fields {
	if s == nil {
		return nil
	}
	r := results{s, &character.Fields{Typed: map[string]string{}, Worked: map[string]string{}}, begun}
	var pairs []string
	for _, f := range s.set.All {
		pairs = append(pairs, jsonPair(f.ID, r.json(f, s.top)))
		if f.Kind != List {
			r.addStat(f, r.show(f, s.top, 0))
			continue
		}
		for i, row := range s.rowsOf(f) {
			r.addRow(f, row, i+1)
		}
		if r.noteOn(f, s.top, ""); f.Noted {
			r.Worked[f.Box(0)+"_working"] = r.note(f, s.top)
		}
	}
	for _, figure := range s.set.base.Figures {
		if figure.Alone != nil {
			continue
		}
		if value := s.figure(figure.ID); value.Kind == formula.Fault && !value.Secondhand {
			r.Faults = append(r.Faults, figure.ID+": "+formula.Why(value, s.set.words.English()))
		}
	}
	r.JSON = json.RawMessage("{" + strings.Join(pairs, ",") + "}")
	return r.Fields
}

type results struct {
	*Sums
	*character.Fields
	begun bool
}

// print writes a value as its box shows it.
func (r results) print(f *Field, v formula.Value) string {
	switch {
	case v.Kind == formula.Unknown:
		return ""
	case v.Kind == formula.Fault:
		return "?"
	case v.Kind != formula.Number:
		return v.Text
	case f.signed && v.Digits()[0] != '-':
		return "+" + r.set.words.Numeral(v.Digits())
	}
	return r.set.words.Numeral(v.Digits())
}

// show fills a field's boxes, and returns what the first shows.
func (r results) show(f *Field, at *place, row int) string {
	box, typed, value := f.Box(row), at.typed.Get(f.ID), r.value(f, at)
	_, listed := f.listedIn(at)
	text := ""
	switch {
	case f.Kind == Tick && typed.Exists():
		text, r.Typed[box] = r.set.words.Say("change.yes"), "Yes"
	case typed.Kind == edit.KindNumber:
		text = r.set.words.Numeral(typed.Text)
		r.Typed[box] = text
	case typed.Exists():
		text, r.Typed[box] = typed.Text, typed.Text
	case f.Kind == Formula && r.begun:
		if text = r.print(f, value); !f.Hidden {
			r.Worked[box] = text
		}
	case f.Filled && (r.begun || listed):
		text = r.print(f, value)
		r.Worked[box], r.Worked["seen_"+box] = text, text
	}
	if f.Kind == Track {
		r.Worked[box+"_track"] = r.squares(f, at)
	}
	if r.noteOn(f, at, at.name); f.Noted && !f.Hidden {
		r.Worked[box+"_working"] = r.note(f, at)
	}
	return text
}

// squares draws a track. Marks beyond a lowered max stay.
func (r results) squares(f *Field, at *place) string {
	length, marks := f.Squares, r.value(f, at).Floor()
	if most := r.eval(f.max, f, at).Number(); r.begun && !most.Failed() {
		length = most.Floor()
	}
	squares := strings.Repeat("■", min(marks, maxSquares)) + strings.Repeat("□", max(0, min(length, maxSquares)-marks))
	return cmp.Or(squares, "–") // an empty box would print a blank sheet's squares
}

// doubt says what is amiss with a field's value, or returns "". It also returns any fault that is behind that.
func (r results) doubt(f *Field, at *place) (text string, fault formula.Value) {
	value, w := r.value(f, at), r.set.words
	if value.Kind == formula.Fault {
		return formula.Why(value, w), value
	}
	for _, limit := range []*rule{f.min, f.max, f.warning} {
		if limit == nil {
			continue
		}
		switch n, isTyped := r.eval(limit, f, at).Number(), at.typed.Get(f.ID).Exists(); {
		case n.Kind == formula.Fault:
			return formula.Why(n, w), n
		case limit == f.min && isTyped && formula.Below(value, n):
			return w.Say("formula.note.below", "n", w.Numeral(n.Digits())), fault
		case limit == f.max && isTyped && formula.Below(n, value):
			return w.Say("formula.note.above", "n", w.Numeral(n.Digits())), fault
		case limit == f.warning && n.N != 0:
			return f.Warning, fault
		}
	}
	return "", fault
}

// note returns what goes in a field's second box.
func (r results) note(f *Field, at *place) string {
	switch doubt, _ := r.doubt(f, at); {
	case !r.begun:
		return ""
	case doubt != "" || f.Kind != Formula:
		return doubt
	}
	return r.env(at, nil, "").Working(f.formula.Node)
}

// noteOn keeps a doubt for check to give.
func (r results) noteOn(f *Field, at *place, row string) {
	doubt, fault := r.doubt(f, at)
	if doubt == "" || !r.begun || fault.Secondhand {
		return
	}
	if doubt = strings.TrimPrefix(row+", "+f.Name+": "+doubt, ", "); fault.Kind == formula.Fault {
		r.Faults = append(r.Faults, doubt)
	} else {
		r.Warnings = append(r.Warnings, doubt)
	}
}

func (r results) addStat(f *Field, text string) {
	if f.Hidden {
		return
	}
	stat := character.Stat{ID: f.Box(0), Label: f.Name, Value: text, Headline: f.Headline, Group: "fields"}
	if f.Kind == Formula {
		stat.Box, stat.Working = true, r.Worked[stat.ID+"_working"]
	}
	if text != "" || f.Headline {
		stat.Line = []string{f.Name, strings.Join(strings.Fields(text), " "), r.Worked[stat.ID+"_working"]}
	}
	r.Stats = append(r.Stats, stat)
}

func (r results) addRow(list *Field, row *place, n int) {
	// A name that has been seen is not matched loosely again.
	r.Typed[list.Box(n)], r.Typed["seen_"+list.Box(n)] = row.name, row.name
	stat := character.Stat{
		ID: list.Box(0) + " " + formula.Key(row.name), Label: row.name, Line: []string{row.name}, Group: list.Box(0),
	}
	for _, column := range list.Columns {
		if text := r.show(column, row, n); text != "" && !column.Hidden {
			stat.Cells = append(stat.Cells, character.Stat{ID: column.ID, Label: column.Name, Value: text})
			stat.Line = append(stat.Line, column.Name+" "+text)
		}
	}
	stat.Value = cmp.Or(r.set.words.Series(stat.Line[1:]), list.Name)
	r.Stats = append(r.Stats, stat)
}

func jsonPair(key, value string) string { return jsonText(key) + ":" + value }

func jsonText(text string) string {
	quoted, _ := json.Marshal(text) // no text fails
	return string(quoted)
}

func (r results) json(f *Field, at *place) string {
	switch value := r.value(f, at); {
	case f.Kind == List:
		var rows []string
		for _, row := range r.rowsOf(f) {
			pairs := []string{jsonPair("name", jsonText(row.name))}
			for _, column := range f.Columns {
				pairs = append(pairs, jsonPair(column.ID, r.json(column, row)))
			}
			rows = append(rows, "{"+strings.Join(pairs, ",")+"}")
		}
		return "[" + strings.Join(rows, ",") + "]"
	case value.Failed():
		return "null"
	case f.Kind == Tick:
		return fmt.Sprint(value.N != 0)
	case value.Kind != formula.Number:
		return jsonText(value.Text)
	case f.Kind == Formula:
		return value.Digits()
	default:
		return value.Decimal().String()
	}
}
