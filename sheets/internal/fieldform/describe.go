package fieldform

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// The widths of columns, in points, and the widest values that boxes are likely to hold.
const (
	figureWidth, tickWidth, countWidth = 32, 22, 22
	widestFigure, widestWorking        = "−888", "888 + 88 + (888 ÷ 88, rounded up)"
)

// Describe adds the fields to a sheet whose Values are filled.
//
// A headline is a tile. Each group of the others is a titled section, and then an untitled one for each further run of
// fields of one shape. A list, or notes, is a run by itself. Any other field is a row: its label, its box, and its note.
func (p *Part) Describe(sheet *boxes.Sheet) {
	if p == nil {
		return
	}
	for _, f := range p.fields.All {
		if f.Headline {
			sheet.Tiles = append(sheet.Tiles, p.tile(f))
		}
	}
	var sections []*boxes.Section
	for _, g := range p.groups() {
		sections = append(sections, p.sections(g, sheet.Values)...)
	}
	// The notes stay last.
	sheet.Sections = slices.Insert(sheet.Sections, len(sheet.Sections)-1, sections...)
}

type group struct {
	title  string
	fields []*rules.Field
}

// groups gives a title of its own to each list and notes that come before any section.
func (p *Part) groups() []group {
	all, current := []group{{title: p.words.Say("formula.note.section")}}, 0
	for _, f := range p.fields.All {
		if f.Section != "" {
			all, current = append(all, group{title: f.Section}), len(all)
		}
		switch {
		case f.Headline || f.Hidden:
		case current == 0 && (f.Kind == "list" || f.Kind == "notes"):
			all = append(all, group{f.Name, []*rules.Field{f}})
		default:
			all[current].fields = append(all[current].fields, f)
		}
	}
	return all
}

func (p *Part) tile(f *rules.Field) boxes.Tile {
	tile := boxes.Tile{Title: f.Name, Formula: p.about(f), Share: 1, Leading: true, Flows: true}
	return boxes.WorkedTile(p.words, f.Box(0), tile, widestFigure, p.noteOn(f)[0].Widest)
}

// about returns a field's rule and its help. A long rule gives way to the help, which is how a GM says it better.
func (p *Part) about(f *rules.Field) string {
	const longRule = 80
	rule := sentence(f.Rule)
	if f.Kind != "formula" && rule != "" {
		rule = sentence(p.words.Say("formula.note.usual", "rule", f.Rule))
	}
	if rule == "" || f.Help == "" || utf8.RuneCountInString(rule) > longRule {
		return cmp.Or(f.Help, rule)
	}
	return rule + ". " + f.Help
}

func shapeOf(f *rules.Field) string {
	switch {
	case f.Kind == "text" || f.Kind == "choice" || f.Wordy:
		return "line"
	case f.Kind == "list" || f.Kind == "notes":
		return f.Box(0)
	case f.Kind == "track":
		return "track"
	}
	return "figure"
}

func (p *Part) sections(g group, values boxes.Values) (sections []*boxes.Section) {
	inPlay := slices.ContainsFunc(g.fields, func(f *rules.Field) bool { return f.Kind == "track" || f.Kind == "tick" })
	for rest := g.fields; len(rest) > 0; {
		length := 1
		for length < len(rest) && shapeOf(rest[length]) == shapeOf(rest[0]) {
			length++
		}
		section := p.run(rest[:length], values)
		section.ID, section.Flows, section.Play = rest[0].Box(0), true, inPlay
		sections, rest = append(sections, section), rest[length:]
	}
	if sections == nil {
		return nil
	}
	sections[0].Title = g.title
	// A caption need not say the title again.
	if first := &sections[0].Columns[0]; first.Caption == g.title && g.fields[0].Kind == "list" {
		first.Caption = p.words.Say("formula.note.name")
	} else if first.Caption == g.title {
		first.Caption = ""
	}
	return sections
}

func (p *Part) run(fields []*rules.Field, values boxes.Values) *boxes.Section {
	switch f := fields[0]; f.Kind {
	case "list":
		return p.list(f, values)
	case "notes":
		section := boxes.Line("", []boxes.Column{{Caption: f.Name}}, p.box(f, 0, f.Name))
		section.Hint, section.Totals = f.Help, p.noteOn(f)
		return section
	}
	section := &boxes.Section{Rows: len(fields), Columns: []boxes.Column{{}, {}}}
	switch shapeOf(fields[0]) {
	case "figure":
		section.Columns[1].Width = figureWidth
	case "track":
		section.Columns = []boxes.Column{{}, {Width: countWidth}, {}}
	}
	noted := slices.ContainsFunc(fields, func(f *rules.Field) bool { return f.Noted })
	if noted {
		section.Columns = append(section.Columns, boxes.Column{Below: true})
	}
	section.Row = func(n int) []boxes.Box {
		f := fields[n-1]
		label := boxes.Fixed(f.Name)
		label.Hint = p.about(f)
		row := append([]boxes.Box{label}, p.boxes(f, 0, f.Name, values)...)
		if noted {
			row = append(row, append(p.noteOn(f), boxes.Fixed(""))[0])
		}
		return row
	}
	return section
}

// noteOn returns the box for a field's working or warning, if it has one.
func (p *Part) noteOn(f *rules.Field) []boxes.Box {
	if !f.Noted {
		return nil
	}
	tip := p.words.Say("sheet.tip.working", "what", f.Name)
	note := boxes.Box{Name: f.Box(0) + "_working", Kind: boxes.Text, Role: boxes.Result, Tip: tip}
	if f.Kind == "formula" {
		note.Widest = nameInRule().ReplaceAllString(f.Rule, "88")
	} else {
		note.Widest, note.Strong = p.words.Say("formula.note.above", "n", "88"), true
	}
	if warning := f.Warning; len(warning) > len(note.Widest) {
		note.Widest = warning
	}
	return []boxes.Box{note}
}

// nameInRule finds, near enough to leave room by, the words of a rule that its working has a figure for.
var nameInRule = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\p{Lu}([\pL\pN’ ]*[\pL\pN])?`) })

// boxes returns a field's box, and after a track's count its squares.
func (p *Part) boxes(f *rules.Field, row int, tip string, values boxes.Values) []boxes.Box {
	const spareSquares = 6 // for a track whose length is worked out, and so may grow
	all := []boxes.Box{p.box(f, row, tip)}
	if f.Kind == "track" {
		name := f.Box(row) + "_track"
		most := min(f.MostSquares, cmp.Or(utf8.RuneCountInString(values[name]), f.Squares)+spareSquares)
		all = append(all, boxes.Box{
			Name: name, Kind: boxes.Text, Role: boxes.Result, Track: true,
			Usual: strings.Repeat("□", f.Squares), Widest: strings.Repeat("□", most),
			Tip: p.words.Say("formula.note.track_tip", "field", tip),
		})
	}
	return all
}

func (p *Part) box(f *rules.Field, row int, tip string) boxes.Box {
	box := boxes.Box{Name: f.Box(row), Tip: tip, Remembers: f.Filled, Means: boxes.Meaning{Follows: f.Filled}}
	if f.Help != "" {
		box.Tip += ": " + f.Help
	}
	switch f.Kind {
	case "formula":
		if box.Role, box.Strong, box.Widest = boxes.Result, true, widestFigure; f.Wordy {
			box.Kind, box.Strong, box.Widest = boxes.Text, false, ""
		}
	case "number":
		low, _ := f.Bounds()
		box.Strong, box.Signed, box.Widest = row == 0, low < 0, widestFigure
	case "track":
		box.Strong, box.Step, box.Widest, box.Means.Empty = true, 1, "88", "0"
	case "tick":
		box.Kind = boxes.Tick
	case "notes":
		box.Kind = boxes.Notes
	case "choice":
		box.Kind, box.Choices = boxes.Text, p.lists[f].Labels
	default:
		box.Kind = boxes.Text
	}
	return box
}

// list has the rows that are filled, and Room for as many as the GM asks.
func (p *Part) list(f *rules.Field, values boxes.Values) *boxes.Section {
	w := p.words
	section := &boxes.Section{Columns: []boxes.Column{{Caption: f.Name}}, Hint: f.Help, Totals: p.noteOn(f), Room: f.Rows}
	for values[f.Box(section.Rows+1)] != "" {
		section.Rows++
	}
	if !f.Fixed {
		section.Add = w.Say("formula.note.add")
	}
	columns := slices.DeleteFunc(slices.Clone(f.Columns), func(column *rules.Field) bool { return column.Hidden })
	for _, column := range columns {
		switch shapeOf(column) {
		case "figure":
			width := map[bool]float64{false: figureWidth, true: tickWidth}[column.Kind == "tick"]
			section.Columns = append(section.Columns, boxes.Column{Caption: column.Name, Width: width})
		case "track":
			section.Columns = append(section.Columns, boxes.Column{Width: countWidth}, boxes.Column{Caption: column.Name, Width: countWidth})
		default:
			section.Columns = append(section.Columns, boxes.Column{Caption: column.Name})
		}
		if text := p.about(column); text != "" {
			section.Hint = strings.TrimSpace(section.Hint + " " + column.Name + ": " + strings.TrimSuffix(text, ".") + ".")
		}
	}
	section.Row = func(n int) []boxes.Box {
		tip := func(column string) string {
			return w.Say("formula.note.row_tip", "list", f.Name, "n", strconv.Itoa(n), "column", column)
		}
		name := boxes.Box{Name: f.Box(n), Kind: boxes.Text, Tip: tip(w.Say("formula.note.name")), Remembers: true}
		if f.Fixed {
			name.Role = boxes.Result
		} else if p.lists[f] != nil {
			name.Choices = p.lists[f].Labels
		}
		row := []boxes.Box{name}
		for _, column := range columns {
			row = append(row, p.boxes(column, n, tip(column.Name), values)...)
		}
		return row
	}
	return section
}
