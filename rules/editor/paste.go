package editor

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
)

// Paste gives a table the rows, columns and dice of text from a spreadsheet, a numbered list or a Markdown table,
// read as a linked file would be. It returns how many rows there are. Gaps and overlaps are kept, to be shown and mended.
func (b *Batch) Paste(table Address, text string) (rows int, err error) {
	name := "pasted.txt"
	if strings.Contains(text, "\t") {
		name = "pasted.tsv"
	} else if strings.Contains(text, "|") && strings.Contains(text, "--") {
		name = "pasted.md"
	}
	settings := rules.File{Name: rules.SettingsFile, Data: fmt.Appendf(nil, "tables.pasted.file = %q", name)}
	typed, problems := campaign.CompileTyped(b.editor.typed.FS, rules.Files{Dir: b.editor.Files.Dir, Settings: settings, Linked: []rules.File{{Name: name, Data: []byte(text)}}})
	read := newEditor(typed).Get(Address{Path: edit.Path{"tables", "pasted"}})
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
	return len(read.Get("rows").Items), b.Set(table, pasted)
}
