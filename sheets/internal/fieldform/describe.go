package fieldform

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// The widths of columns, in points, and the widest values that boxes are likely to hold.
const (
	figureWidth, tickWidth, countWidth, squareWidth = 38, 22, 22, 10.6
	widestFigure, widestWorking                     = "−888", "888 + 88 + (888 ÷ 88, rounded up)"
)

// Describe adds the fields to a sheet whose Values are filled.
//
// A headline is a tile. Each group of the others is a titled section, and then an untitled one for each further run of
// fields of one shape. A list is a run by itself. Any other field is a row: its label, its box, and its note.
func (p *Part) Describe(sheet *boxes.Sheet) {
	if p == nil {
		return
	}
	var groups [][]*rules.Field
	titles := []string{}
	for i, f := range p.fields.All {
		if i == 0 || f.Section != "" {
			groups, titles = append(groups, nil), append(titles, f.Section)
		}
		if f.Headline {
			sheet.Tiles = append(sheet.Tiles, p.tile(f))
		} else if !f.Hidden {
			groups[len(groups)-1] = append(groups[len(groups)-1], f)
		}
	}
	var sections []*boxes.Section
	for i, group := range groups {
		sections = append(sections, p.group(titles[i], group, sheet.Values)...)
	}
	// The notes stay last.
	sheet.Sections = slices.Insert(sheet.Sections, len(sheet.Sections)-1, sections...)
}

func (p *Part) tile(f *rules.Field) boxes.Tile {
	tile := boxes.Tile{Title: f.Name, Formula: cmp.Or(f.Help, sentence(f.Rule)), Share: 1, Leading: true, Flows: true}
	return boxes.WorkedTile(p.words, f.Box(0), tile, widestFigure, widestWorking)
}

func shapeOf(f *rules.Field) string {
	switch f.Kind {
	case "number", "formula", "tick":
		return "figure"
	case "text", "choice":
		return "line"
	case "track":
		return "track"
	}
	return f.Box(0)
}

func (p *Part) group(title string, fields []*rules.Field, values boxes.Values) (sections []*boxes.Section) {
	inPlay := slices.ContainsFunc(fields, func(f *rules.Field) bool { return f.Kind == "track" || f.Kind == "tick" })
	for rest := fields; len(rest) > 0; {
		length := 1
		for length < len(rest) && shapeOf(rest[length]) == shapeOf(rest[0]) {
			length++
		}
		section := p.run(rest[:length], values)
		section.ID, section.Flows, section.Play = rest[0].Box(0), true, inPlay
		sections, rest = append(sections, section), rest[length:]
	}
	switch {
	case len(fields) == 0:
	case title == "" && len(fields) == 1 && shapeOf(fields[0]) == fields[0].Box(0):
		sections[0].Title = fields[0].Name
	default:
		sections[0].Title = cmp.Or(title, p.words.Say("formula.note.section"))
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
		section.Columns = []boxes.Column{{}, {Width: countWidth}, {Width: trackWidth(values, fields...)}}
	}
	noted := slices.ContainsFunc(fields, func(f *rules.Field) bool { return f.Noted })
	if noted {
		section.Columns = append(section.Columns, boxes.Column{Below: true})
	}
	section.Row = func(n int) []boxes.Box {
		f := fields[n-1]
		label := boxes.Fixed(f.Name)
		label.Hint = cmp.Or(f.Help, sentence(f.Rule))
		row := append([]boxes.Box{label}, p.boxes(f, 0, f.Name)...)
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
	return []boxes.Box{{Name: f.Box(0) + "_working", Kind: boxes.Text, Role: boxes.Result, Tip: tip, Widest: widestWorking}}
}

// trackWidth is that of the longest of some tracks.
func trackWidth(values boxes.Values, fields ...*rules.Field) float64 {
	squares := 1
	for _, f := range fields {
		squares = max(squares, f.Squares, len([]rune(values[f.Box(0)+"_track"])))
	}
	return squareWidth*float64(squares) + 4
}

// boxes returns a field's box, and after a track's count its squares.
func (p *Part) boxes(f *rules.Field, row int, tip string) []boxes.Box {
	all := []boxes.Box{p.box(f, row, tip)}
	if f.Kind == "track" {
		all = append(all, boxes.Box{
			Name: f.Box(row) + "_track", Kind: boxes.Text, Role: boxes.Result, Track: true, Usual: strings.Repeat("□", f.Squares),
			Widest: strings.Repeat("m", f.Squares+1+f.Squares/8), Tip: p.words.Say("formula.note.track_tip", "field", tip),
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
		box.Role, box.Strong, box.Widest = boxes.Result, true, widestFigure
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
			section.Columns = append(section.Columns, boxes.Column{Width: countWidth}, boxes.Column{Caption: column.Name, Width: trackWidth(nil, column)})
		default:
			section.Columns = append(section.Columns, boxes.Column{Caption: column.Name})
		}
		if about := cmp.Or(column.Help, column.Rule); about != "" {
			section.Hint = strings.TrimSpace(section.Hint + " " + column.Name + ": " + strings.TrimSuffix(about, ".") + ".")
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
			row = append(row, p.boxes(column, n, tip(column.Name))...)
		}
		return row
	}
	return section
}
