package table

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
)

// A pointer is a row that names the table to roll on next.
type pointer struct {
	from  *Table
	row   int
	value tree.Value
	// notes counts the paragraphs at the end of the row's text that are its note.
	notes int
}

// Finish joins each row to the table that it points to, and logs unknown tables and loops.
func (r *Reader) Finish(tables names.Index[*Table]) {
	onward := map[*Table][]pointer{}
	for _, p := range r.pointers {
		next, ok := Find(p.value, p.value.Text(), tables, "key")
		if !ok {
			continue
		}
		sentence := r.Words.Say("table.roll_on", "table", next.Name, "die", next.Roll())
		if next.Die.Count == 0 {
			sentence = r.Words.Say("table.see", "table", next.Name)
		}
		row, said := &p.from.Rows[p.row], prose.Span{Text: sentence, Bold: true, Italic: true}
		end := len(row.Text) - p.notes
		row.Table, row.Text = next, slices.Concat(followedBy(row.Text[:end], said), row.Text[end:])
		if last := len(row.Cells) - 1; last >= 0 {
			row.Cells = append(row.Cells[:last:last], followedBy(row.Cells[last], said))
		}
		onward[p.from] = append(onward[p.from], p)
	}
	search := loopSearch{onward: onward, done: map[*Table]bool{}}
	for _, p := range r.pointers {
		search.visit(p.from)
	}
}

// followedBy returns text with a sentence at its end, in its last paragraph if that ends as a sentence does.
func followedBy(text prose.Text, sentence prose.Span) prose.Text {
	last := len(text) - 1
	if words := text.String(); last < 0 || text[last].Marker != "" || strings.TrimRight(words, ".!?:") == words {
		return append(slices.Clip(text), prose.Paragraph{Spans: []prose.Span{sentence}})
	}
	return append(text[:last:last], prose.Paragraph{Spans: append(slices.Clip(text[last].Spans), prose.Span{Text: " "}, sentence)})
}

type loopSearch struct {
	onward map[*Table][]pointer
	// done is false for the tables on the path, and true for those that are known to lead to an end.
	done map[*Table]bool
	path []string
}

func (s *loopSearch) visit(t *Table) {
	if s.done[t] {
		return
	}
	s.done[t], s.path = false, append(s.path, t.ID)
	for _, p := range s.onward[t] {
		next := t.Rows[p.row].Table
		if done, seen := s.done[next]; seen && !done {
			const mostNamed = 10
			loop := s.path[max(slices.Index(s.path, next.ID), len(s.path)-mostNamed):]
			p.value.Fail(fmt.Sprintf("these tables point to each other in a loop: %s, and back to %s", strings.Join(loop, ", "), next.ID),
				`take this key out; a row can say "roll again" in its text`)
		} else {
			s.visit(next)
		}
	}
	s.done[t], s.path = true, s.path[:len(s.path)-1]
}

// Onward returns the tables that the rows lead to, however many steps away, each once and the nearest first.
func (t *Table) Onward() []*Table {
	all, seen := []*Table{t}, map[*Table]bool{t: true}
	for i := 0; i < len(all); i++ {
		for _, row := range all[i].Rows {
			if row.Table != nil && !seen[row.Table] {
				all, seen[row.Table] = append(all, row.Table), true
			}
		}
	}
	return all[1:]
}
