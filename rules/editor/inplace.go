package editor

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/link"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/record"
)

// A linked table's rows are changed in its own file. The readers of such files guess much, and give only a row's line.
// So each change is a search: the line is cut into cells in the likeliest ways, the change is made in the likeliest cell,
// and the campaign is read again. The first try after which the file's tables are exactly as meant is kept.

// ErrNotInPlace is the error of a change that a linked file cannot take. [Batch.Convert] gives its table one that can.
var ErrNotInPlace = errors.New("that cannot be changed in its file")

// columnFor names the column in which a linked file keeps each key of a row that is not printed.
var columnFor = map[string]string{"art": "Emblem", "picture": "Picture", "severity": "Severity", "table": "Roll on"}

// A linkedTable is one whose file is being edited. Its rows are as they are after the changes so far.
type linkedTable struct {
	*Source
	batch *Batch
	field *Field
	file  record.File
	// all has every table of the file, for a change to one must leave the others alone.
	all reading
}

// linkedAt returns the linked table whose rows an address is, or is within, or nil.
func (b *Batch) linkedAt(at Address) *linkedTable {
	table, ok := at.tableOf()
	if !ok {
		return nil
	}
	source := b.editor.Source(table)
	if source == nil {
		return nil
	}
	t := &linkedTable{Source: source, batch: b, field: b.editor.Get(table)}
	if changed, ok := b.linked[source.path]; ok {
		t.file, t.all = record.Parse(string(changed)), b.preview().read(source.path)
	} else {
		t.file, t.all = record.Parse(string(source.data)), b.editor.read(source.path)
	}
	return t
}

func (t *linkedTable) rows() []fileRow { return t.all[t.field.Key] }

// indexOf returns the place in the file of the row with a key, or -1 for one that only TOML has.
func (t *linkedTable) indexOf(key string) int {
	rows := t.field.Get("rows")
	if row := rows.Get(key); row != nil && row.isLinked() {
		return slices.Index(rows.node.Children, row.node)
	}
	return slices.Index(rows.node.Children, beneath(rows.node, key))
}

func (t *linkedTable) refusal() error {
	if t.Fixed {
		return fmt.Errorf("%w: %s is a workbook, or is not UTF-8 text", ErrNotInPlace, t.File)
	}
	return fmt.Errorf("%w: the way %s is laid out has no place for it", ErrNotInPlace, t.File)
}

// records returns the two likeliest ways to cut a row: those that give most of its values.
func (t *linkedTable) records(i int) []record.Record {
	row, next := t.rows()[i], 0
	if i+1 < len(t.rows()) {
		next = t.rows()[i+1].line
	}
	all := t.recordsAt(row.line, next)
	found := func(r record.Record) (count int) {
		for _, value := range row.values {
			if len(cellsWith(r, value)) > 0 {
				count++
			}
		}
		return count
	}
	slices.SortStableFunc(all, func(a, b record.Record) int { return found(b) - found(a) })
	return all[:min(len(all), 2)]
}

func (t *linkedTable) recordsAt(line, next int) []record.Record {
	if t.Fixed {
		return nil
	}
	ending := strings.ToLower(path.Ext(t.File))
	return t.file.Records(line, next, link.IsPage(t.File), ending == ".csv" || ending == ".tsv")
}

func cellsWith(r record.Record, text string) (cells []int) {
	for i := range r.Len() {
		if sameWords(r.Cell(i), text) {
			cells = append(cells, i)
		}
	}
	return cells
}

// anyText stands, in the rows that are wanted, for a value that may read back as anything.
const anyText = "\x00"

// try keeps a file if the table then has the rows that are wanted, and the file's other tables are as they were.
func (t *linkedTable) try(file record.File, wanted []fileRow) bool {
	b := t.batch
	before := maps.Clone(b.linked)
	b.linked[t.path], b.was[t.path] = []byte(file.String()), t.data
	got := b.preview().read(t.path)
	if got[t.field.Key] == nil && t.field.at.File == t.path {
		got = t.tryAdopted()
	}
	all := maps.Clone(t.all)
	all[t.field.Key] = wanted
	fits := func(want, got fileRow) bool {
		for slot, text := range want.values {
			if text == anyText || slot == keySlot && t.field.isList() {
				want = want.with(slot, got.values[slot])
			}
		}
		return sameRow(want.with("note", ""), got.with("note", "")) // a note comes of a footnote in a cell
	}
	if !maps.EqualFunc(all, got, func(want, got []fileRow) bool { return slices.EqualFunc(want, got, fits) }) {
		b.linked = before
		return false
	}
	t.file, t.all = file, got
	return true
}

// tryAdopted gives a page's table an entry of its own. With none, a gap in its rolls would make it mere text,
// which has no form on which to mend it.
func (t *linkedTable) tryAdopted() reading {
	for _, page := range t.batch.editor.handoutsOf(t.path) {
		doc, err := t.batch.holder(t.batch.editor.Get(page), page)
		if at := (edit.Path{"tables", t.field.Key}); doc != nil && err == nil && doc.Line(at) == 0 && doc.Set(at, edit.Table()) == nil {
			return t.batch.preview().read(t.path)
		}
	}
	return nil
}

// set gives one slot of a row other text.
func (t *linkedTable) set(i int, slot, text string) error {
	text = strings.TrimSpace(text)
	old, wanted := t.rows()[i].values[slot], slices.Clone(t.rows())
	if text == old {
		return nil
	}
	for _, r := range t.records(i) {
		for _, cell := range likelyCells(r, slot, old) {
			// A reader may tidy what is typed. That does no harm in a cell which is known to be the right one.
			if wanted[i] = wanted[i].with(slot, text); old != "" && text != "" && sameWords(r.Cell(cell), old) {
				wanted[i] = wanted[i].with(slot, anyText)
			}
			if t.try(t.file.With(r, r.Set(cell, retyped(r, cell, old, text))), wanted) {
				return nil
			}
		}
	}
	if wanted[i] = wanted[i].with(slot, text); columnFor[slot] != "" && t.addColumn(i, slot, text, wanted) {
		return nil
	}
	if text == "" && !t.Fixed && columnFor[slot] == "" {
		return fmt.Errorf("%s cannot have this blank: type a dash, or remove the row", t.File)
	}
	return t.refusal()
}

// likelyCells returns the cells that may hold a slot: those with its text, and then the others, the nearest first.
func likelyCells(r record.Record, slot, old string) []int {
	const mostTried, mostAdded = 8, 4
	var cells []int
	for i := range r.Len() + mostAdded {
		if (i < r.Len() || r.CanGrow()) && (r.Cell(i) == "") == (old == "") {
			cells = append(cells, i)
		}
	}
	usual, err := strconv.Atoi(slot)
	if err != nil && slot != keySlot {
		usual = r.Len()
	}
	distance := func(i int) int {
		if sameWords(r.Cell(i), old) {
			return max(i-usual, usual-i)
		}
		return r.Len() + max(i-usual, usual-i)
	}
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	return cells[:min(len(cells), mostTried)]
}

// retyped returns a cell with the change from old to text made in it. Where the cell is not typed as it reads,
// because it has a link or runs over lines, only the words that changed are replaced, if they can be found.
func retyped(r record.Record, cell int, old, text string) string {
	typed := r.Cell(cell)
	if !r.HoldsLines() {
		text = strings.ReplaceAll(text, "\n", "<br>")
	}
	if typed == old {
		return text
	}
	was, now := []rune(old), []rune(text)
	start, end := 0, 0
	for start < min(len(was), len(now)) && was[start] == now[start] {
		start++
	}
	for end < min(len(was), len(now))-start && was[len(was)-1-end] == now[len(now)-1-end] {
		end++
	}
	for _, context := range [][2]int{{8, 8}, {8, 0}, {0, 8}, {3, 0}, {0, 3}, {0, 0}} {
		from, after := max(0, start-context[0]), max(0, end-context[1])
		if part := string(was[from : len(was)-after]); part != "" && strings.Count(typed, part) == 1 {
			return strings.Replace(typed, part, string(now[from:len(now)-after]), 1)
		}
	}
	return text + markdown.SecretsIn(typed) // which the form does not show, so nobody meant to type over them
}

// addColumn heads a new column for a slot, and fills it in one row.
func (t *linkedTable) addColumn(i int, slot, text string, wanted []fileRow) bool {
	for _, r := range t.records(i) {
		// The header is the line above the first row, or in Markdown the one above its rule.
		above, file := t.rows()[0].line-1, t.file
		isRule := strings.Contains(file.Line(above), "-") && strings.Trim(file.Line(above), "|-:> ") == ""
		line := above
		if isRule {
			line--
		}
		headers := t.recordsAt(line, line+1)
		at := slices.IndexFunc(headers, r.IsCutLike)
		if at < 0 || !r.CanGrow() {
			continue
		}
		header := headers[at]
		file = file.With(r, r.Set(header.Len(), text))
		if isRule {
			rule := t.recordsAt(above, above+1)[0]
			file = file.With(rule, rule.Set(header.Len(), "---"))
		}
		if t.try(file.With(header, header.Set(header.Len(), columnFor[slot])), wanted) {
			return true
		}
	}
	return false
}

// mayShift refuses to move the rows of a list from under TOML that names them by their places.
func (t *linkedTable) mayShift() error {
	if t.field.isList() && len(t.Overridden) > 0 {
		return fmt.Errorf("some rows are changed outside %s, and would end up on the wrong lines: "+
			"settle those that are marked first", t.File)
	}
	return nil
}

// add writes a row in the style of the one that it follows.
func (t *linkedTable) add(key, text string) error {
	rows, at := t.rows(), len(t.rows())
	if faces, err := dice.ParseRange(key, dice.D100); err == nil && !t.field.isList() {
		if later := slices.IndexFunc(rows, func(row fileRow) bool {
			other, _ := dice.ParseRange(row.values[keySlot], dice.D100)
			return other.Low > faces.Low
		}); later >= 0 {
			at = later
		}
	}
	wanted := slices.Insert(slices.Clone(rows), at, fileRow{values: map[string]string{keySlot: anyText, "0": anyText}})
	like := max(0, at-1)
	for _, r := range t.records(like) {
		row := r
		for cell := range r.Len() {
			row = row.Set(cell, "")
		}
		first := 0
		if keyed := cellsWith(r, rows[like].values[keySlot]); !t.field.isList() || len(keyed) > 0 && !r.CanGrow() {
			cell := append(keyed, 0)[0]
			row, first = row.Set(cell, key), cell+1
		}
		for cell := first; cell < r.Len(); cell++ {
			both := []record.Record{r, row.Set(cell, retyped(row, cell, "", text))}
			if at == 0 {
				slices.Reverse(both)
			}
			if t.try(t.file.With(r, both...), wanted) {
				return nil
			}
		}
	}
	return t.refusal()
}

func (t *linkedTable) remove(i int) error {
	if len(t.rows()) == 1 {
		return errors.New("a table needs a row: to be rid of this one, remove the table")
	}
	for _, r := range t.records(i) {
		if t.try(t.file.With(r), slices.Delete(slices.Clone(t.rows()), i, i+1)) {
			return nil
		}
	}
	return t.refusal()
}

// swap changes the places of a row of a list and the next.
func (t *linkedTable) swap(i int) error {
	wanted, seconds := slices.Clone(t.rows()), t.records(i+1)
	wanted[i], wanted[i+1] = wanted[i+1], wanted[i]
	for n, first := range t.records(i) {
		if second := seconds[min(n, len(seconds)-1)]; t.try(t.file.With(second, first).With(first, second), wanted) {
			return nil
		}
	}
	return t.refusal()
}
