package link

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/emblem"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// fill gives an entry of [tables] the keys that a reading says, but for those that it has. Rows that it has are laid over the file's.
func (d *document) fill(entry *tree.Node, title string, r *grid.Reading, log *diag.Log) {
	read := [][2]string{{"title", prose.Escape(title)}, {"die", r.Die}, {"modifier", r.Modifier}, {"roll", r.Roll}}
	for _, pair := range read {
		if pair[1] != "" {
			entry.Default(tree.NewText(pair[0], pair[1], r.At))
		}
	}
	if !r.Keyed {
		entry.Default(tree.NewText("numbered", "false", r.At))
	}
	keys := rowKeys(r)
	var header []string
	for i, name := range r.Header {
		if keys[i] == "" {
			header = append(header, d.marked(name))
		}
	}
	if len(header) > 1 || header[0] != "" {
		entry.Default(tree.NewList("header", header, r.At))
	}
	rows := tree.NewTable("rows", r.At)
	for i, result := range r.Rows {
		if !r.Keyed {
			result.Key = strconv.Itoa(i + 1)
		}
		rows.Children = append(rows.Children, d.row(result, keys, r.At.File, log))
	}
	layRowsUnder(entry, rows, log)
}

// layRowsUnder gives an entry a file's rows, beneath any that it has.
func layRowsUnder(entry, rows *tree.Node, log *diag.Log) {
	if typed := entry.Take("rows"); typed != nil && typed.Kind == tree.KindTable {
		rows.Children = append(rows.Children, typed.Children...)
	} else if typed != nil {
		log.Error(typed.At, "rows beside a file must be keyed, to say which of the file's they change",
			`write rows = { 3 = "…" }`)
	}
	entry.Default(rows)
}

func (d *document) marked(text string) string {
	if d.page != nil {
		return d.page.Marked(text)
	}
	return text
}

// rowKeys returns, for each column, the key of a row that it stands for, or "" if it is one to print.
func rowKeys(r *grid.Reading) []string {
	keys, printed := make([]string, len(r.Header)), len(r.Header)
	for i, name := range r.Header {
		all := func(is func(cell string) bool) bool {
			return !slices.ContainsFunc(r.Rows, func(row grid.Result) bool {
				return !table.IsBlank(row.Cells[i]) && !is(row.Cells[i])
			})
		}
		var key string
		switch name = names.Fold(prose.Plain(name)); {
		case all(namesPicture) && !all(table.IsBlank), name == "picture" || name == "image":
			key = "picture"
		case name == "emblem", name == "art" && all(func(cell string) bool { _, ok := emblem.Find(cell); return ok }):
			key = "art"
		case name == "severity" && all(func(cell string) bool { return cell == "1" || cell == "2" || cell == "3" }):
			key = "severity"
		case name == "rollon" || name == "subtable" || name == "nexttable":
			key = "table"
		}
		if key != "" && printed > 1 && !slices.Contains(keys, key) {
			keys[i], printed = key, printed-1
		}
	}
	return keys
}

func namesPicture(cell string) bool {
	_, marked := markdown.PictureIn(cell)
	return marked || markdown.IsPicture(cell)
}

func (d *document) row(result grid.Result, keys []string, file string, log *diag.Log) *tree.Node {
	var notes []string
	var others []*tree.Node
	keyAt := result.KeyAt(file)
	cells := tree.NewList("cells", nil, keyAt)
	for i, cell := range result.Cells {
		at := result.At(file, cell)
		if keys[i] != "" && table.IsBlank(cell) {
			continue
		}
		if keys[i] == "picture" {
			marked, _ := markdown.PictureIn(cell)
			cell = d.picture(cmp.Or(marked, cell), at, log)
		}
		switch {
		case keys[i] == "" && d.page != nil:
			marked, cited := d.page.CiteInTable(withBreaks(cell))
			cells.Children, notes = append(cells.Children, tree.NewText("", marked, at)), append(notes, cited...)
		case keys[i] == "":
			cells.Children = append(cells.Children, tree.NewText("", withBreaks(cell), at))
		case cell != "" && keys[i] == "picture":
			others = append(others, tree.NewText(keys[i], cell, at))
		case cell != "":
			others = append(others, tree.NewText(keys[i], prose.Plain(cell), at))
		}
	}
	if notes != nil {
		others = append(others, tree.NewText("note", strings.Join(slices.Compact(notes), "\n\n"), keyAt))
	}
	// A row that is one node has one place, which will not do for two cells of a workbook.
	if only := cells.Children[0]; len(cells.Children) == 1 && others == nil && only.At == keyAt {
		return tree.NewText(result.Key, only.Text, keyAt)
	} else if len(cells.Children) == 1 {
		return tree.NewTable(result.Key, keyAt, append(others, tree.NewText("text", only.Text, only.At))...)
	}
	// As a table, the row keeps its cells when a tweak gives it just a title or a picture.
	return tree.NewTable(result.Key, keyAt, append(others, cells)...)
}

// picture returns the path of a picture that the file names, or "" for one that is left out. A spreadsheet's own
// pictures must be there, as TOML's must. A page from elsewhere often comes without them.
func (d *document) picture(typed string, at diag.Place, log *diag.Log) string {
	const mostWarnings = 5
	path, found := d.Picture(typed)
	var reason, hint string
	switch {
	case markdown.IsRemote(typed):
		reason, hint = "is on the web", "nothing is downloaded: save it beside this file, and give its name"
	case d.page == nil:
		return path
	case !markdown.IsPicture(typed):
		reason, hint = "is not a PNG, JPEG or WebP file", "save it as one of those"
	case !found:
		reason, hint = "is not in this file's folder", "put it there, or in a folder inside that"
	default:
		return path
	}
	if d.leftOut++; d.leftOut <= mostWarnings {
		log.Warn(at, "this picture "+reason+", and is left out", hint)
	}
	return ""
}

// withBreaks keeps a cell's line breaks, which in markup would only be spaces. Its empty lines and lists stay as they are.
func withBreaks(cell string) string {
	if !strings.Contains(cell, "\n") {
		return cell
	}
	lines := strings.Split(cell, "\n")
	var out strings.Builder
	for i, line := range lines {
		words := strings.TrimSpace(line)
		switch {
		case i == 0:
		case words == "" || strings.TrimSpace(lines[i-1]) == "",
			strings.HasPrefix(words, "- ") || strings.HasPrefix(words, "* ") || strings.HasPrefix(words, "• "):
			out.WriteString("\n")
		default:
			out.WriteString("<br>")
		}
		out.WriteString(line)
	}
	return out.String()
}
