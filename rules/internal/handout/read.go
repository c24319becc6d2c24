package handout

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Rules are what a handout can draw on. A system is nil if the rules lack it.
type Rules struct {
	// Charts are by the id of their game.
	Charts map[string]*Charts
	Tables names.Index[*table.Table]
	Citer  *prose.Citer
	Words  *words.Words
	// Root holds the lists that charts are named after.
	Root tree.Value
	// Removed reports whether a tweak deleted a table, and with it the sections that print it.
	Removed func(table string) bool
	// Sound is false if the systems have mistakes, so that charts cannot be computed from them, or if its charts are not wanted.
	Sound bool
	// Hints takes advice that is less than a warning.
	Hints *diag.Log

	// allCreatures is set for a section that lists the GM's creatures too.
	allCreatures bool
	// handout is the one being read.
	handout *Handout
}

const (
	maxColumns, maxCells = 4, table.MaxColumns
	maxPages, maxSteps   = 100, 100
	smallestType         = 5 * exact.One
	largestType          = 36 * exact.One
	defaultFloor         = 75 * exact.One / 10
	defaultCeiling       = 12 * exact.One
	defaultFlowingSize   = 105 * exact.One / 10
)

// Read reads one entry of [handouts], all but its system. It has no sections if tweaks removed all its tables.
func Read(t *tree.Table, rules Rules) *Handout {
	h := &Handout{
		Entry: t.Entry("title"), Subtitle: rules.Citer.Read(t.Get("subtitle")),
		Pages: t.Get("pages").Int(0, maxPages), Landscape: t.Get("landscape").Bool(), At: t.At(),
	}
	h.Name, rules.handout = rules.Citer.Name(t.Get("title"), h.Name), h
	h.MinSize, h.MaxSize = readSizes(t, h.Pages)
	h.Grows = h.Pages == 0 && !t.Get("max_size").Exists()
	t.Get("file") // package link has read these
	t.Get("encoding").Text()
	h.GMOnly = audience.Read(t) == audience.GM
	stated := t.Get("audience")
	columns, sections := t.Get("columns").IntOr(0, 1, maxColumns), t.Need("sections")
	for _, t := range tree.Each(sections, table.MaxRows, func(t *tree.Table) *tree.Table { return t }) {
		if shown, ok := readTable(t.Get("table"), rules); ok {
			rules.allCreatures = h.GMOnly || listsAllCreatures(stated, t.Value)
			h.Sections = append(h.Sections, readSection(t, shown, columns, rules)...)
			if isSecret(t) {
				h.secretKeys = append(h.secretKeys, t.Key())
			}
			h.noteUnheededMarks(t, rules.Hints)
		} else {
			t.Skip() // what else it says is about that table
		}
	}
	if sections.IsTable() && sections.Empty() {
		sections.Fail(fmt.Sprintf("the handout %q has no sections", h.ID), fmt.Sprintf("add [handouts.%s.sections.first] with a title and text", h.ID))
	}
	h.addOnward()
	h.headTables()
	h.noteSecrets(rules.Hints)
	return h
}

func (h *Handout) noteSecrets(hints *diag.Log) {
	if first := slices.IndexFunc(h.Sections, func(s Section) bool { return s.GMOnly && s.Box }); first >= 0 && !h.GMOnly {
		hints.Warn(h.Sections[first].At, fmt.Sprintf("what is marked as secret in %q is left off the players' page", h.Name),
			`a campaign also builds the GM's copy, with it in boxes; for that copy alone, give the page "audience: gm"`)
	}
}

// noteUnheededMarks is for a section that is typed. Those marks print there, since stored text must keep its words.
func (h *Handout) noteUnheededMarks(section *tree.Table, hints *diag.Log) {
	for _, typed := range []tree.Value{section.Get("title"), section.Get("text")} {
		if h.GMOnly || typed.Linked() || typed.IsList() || typed.IsTable() {
			continue
		}
		if mark := markdown.UnheededMark(typed.Text()); mark != "" {
			hints.Warn(typed.At(), fmt.Sprintf("%q hides nothing here, so the players get those words", mark),
				`to hide them, put "> [!secret]" above them in the text, and "> " before each line`)
		}
	}
}

// readSizes returns the bounds on the type. One that is left out gives way to the other, as does a built-in max_size.
func readSizes(t *tree.Table, pages int) (least, most float64) {
	usual := defaultCeiling
	if pages == 0 {
		usual = defaultFlowingSize
	}
	minSize, maxSize := t.Get("min_size"), t.Get("max_size")
	floor := minSize.DecimalOr(defaultFloor, smallestType, largestType, "pt")
	ceiling := maxSize.DecimalOr(max(usual, floor), smallestType, largestType, "pt")
	if maxSize.Exists() && strings.HasPrefix(maxSize.At().File, diag.BuiltinPrefix) {
		ceiling = max(ceiling, floor)
	}
	if minSize.Exists() && floor > ceiling {
		minSize.Fail(fmt.Sprintf("min_size %s is above max_size %s", floor, ceiling), "lower min_size, or raise max_size")
	}
	return min(floor, ceiling).Float(), ceiling.Float()
}

// readTable finds the roll table of a section, if it has one.
func readTable(id tree.Value, rules Rules) (shown *table.Table, ok bool) {
	if !id.Exists() || rules.Removed(id.Text()) {
		return nil, !id.Exists()
	}
	return table.Find(id, id.Text(), rules.Tables, "section")
}

// readTyped reads a chart that the GM typed in as a header and rows of cells.
func readTyped(header, cells tree.Value, citer *prose.Citer) *Chart {
	if header.Empty() && cells.Empty() {
		return nil
	}
	const rowHint = `write each row as ["first", "second"], with "" for an empty cell`
	chart := &Chart{}
	for _, title := range header.Items(maxCells) {
		chart.Columns = append(chart.Columns, Column{Title: citer.Read(title).String()})
	}
	for _, row := range cells.Items(table.MaxRows) {
		var line []Cell
		for _, item := range row.Items(maxCells) {
			line = append(line, cellOf(citer.Read(item)))
		}
		if len(line) == 0 {
			row.Fail("this row of the chart has no cells", rowHint)
			continue
		}
		if len(chart.Columns) == 0 {
			chart.Columns = make([]Column, len(line))
		}
		if len(line) != len(chart.Columns) {
			row.Fail(fmt.Sprintf("every row of this chart needs %d cells, and this one has %d", len(chart.Columns), len(line)), rowHint)
			continue
		}
		chart.Rows = append(chart.Rows, line)
	}
	if chart.alignNumbers(); cells.Linked() {
		chart.centreRolls()
	}
	return chart
}
