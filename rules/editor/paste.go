package editor

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/override"
)

// Paste gives a table the rows, columns and dice of text from a spreadsheet, a numbered list or a Markdown table,
// read as a linked file would be. It returns how many rows there are. Gaps and overlaps are kept, to be shown and mended.
func (b *Batch) Paste(table Address, text string) (rows int, err error) {
	if source := b.editor.Source(table); source != nil {
		return 0, fmt.Errorf("these rows are read from %s: drop a newer copy of it, or paste into a new table", source.File)
	}
	name := "pasted.txt"
	if strings.Contains(text, "\t") {
		name = "pasted.tsv"
	} else if strings.Contains(text, "|") && strings.Contains(text, "--") {
		name = "pasted.md"
	}
	read, problems := b.editor.readPasted(name, text)
	if rolled := asRolled(read); rolled != "" {
		read, problems = b.editor.readPasted("pasted.tsv", rolled)
	}
	if read.Get("rows") == nil {
		return 0, cmp.Or(problems, errors.New("no table was found in that"))
	}
	if b.editor.Get(table) == nil {
		return 0, errGone
	}
	// It is written whole, since the old rows may come from several files.
	pasted := edit.Table()
	for _, kept := range b.editor.Get(table).Items {
		if !strings.Contains(" die modifier numbered header card rows file part encoding copies weights roll ", " "+kept.Key+" ") {
			pasted.Items = append(pasted.Items, kept.value(false))
		}
	}
	for _, key := range []string{"die", "modifier", "numbered", "header", "rows"} {
		if part := read.Get(key); part != nil {
			pasted.Items = append(pasted.Items, part.value(false))
		}
	}
	if die := read.Get("die"); die == nil && isD66(read.Get("rows").Items) && !read.isList() {
		pasted.Items = append(pasted.Items, edit.Text("d66").As("die"))
	}
	return len(read.Get("rows").Items), b.Set(table, pasted)
}

func (e *Editor) readPasted(name, text string) (table *Field, problems error) {
	typed, problems := campaign.CompileTyped(e.typed.FS, rules.Files{
		Dir:      e.Files.Dir,
		Settings: rules.File{Name: rules.SettingsFile, Data: fmt.Appendf(nil, "tables.pasted.file = %q", name)},
		Linked:   []rules.File{{Name: name, Data: []byte(text)}},
	})
	return newEditor(typed).Get(Address{Path: edit.Path{"tables", "pasted"}}), problems
}

// asRolled returns a list again under a header of rolls, if it has no header and its first column counts up from 1.
// A reader takes 1, 2, 2, 3 for figures, but whoever pastes them has made a slip that should show. Otherwise it returns "".
func asRolled(list *Field) string {
	if !list.isList() || list.Get("header").Get("0").text() != "" || list.width() < 2 {
		return ""
	}
	var text strings.Builder
	last := 0
	for _, row := range list.Get("rows").Items {
		cells := override.Cells(row.node)
		faces, err := dice.ParseRange(cells[0], dice.D100)
		if err != nil || faces.Low < last || faces.Low > last+1 {
			return ""
		}
		last = faces.High
		text.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return fmt.Sprintf("d%d%s\n%s", last, strings.Repeat("\t", list.width()-1), &text)
}

// isD66 reports whether rows are most of those of a d66. Without its first or last they name no die, and no gap would show.
func isD66(rows []*Field) bool {
	const fewest = 24
	covered := 0
	for _, row := range rows {
		faces, err := dice.ParseRange(row.Key, dice.D100)
		for _, face := range []int{faces.Low, faces.High} {
			if err != nil || face/10 < 1 || face/10 > 6 || face%10 < 1 || face%10 > 6 {
				return false
			}
		}
		covered += 6*(faces.High/10-faces.Low/10) + faces.High%10 - faces.Low%10 + 1
	}
	return covered >= fewest
}
