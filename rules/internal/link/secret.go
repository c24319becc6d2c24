package link

import (
	"slices"
	"strings"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/markdown"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// giveAudience makes an entry of [tables] as secret as its page says that it is, unless it has an audience of its own.
func (d *document) giveAudience(entry *tree.Node, p *part) {
	if d.page == nil {
		return
	}
	stated := d.page.Matter["audience"]
	if p.secret {
		stated = markdown.Value{Text: audience.GM, Line: p.table.At.Line}
	}
	if stated.Text != "" && names.Fold(stated.Text) != audience.Players { // which would overrule its handout's
		entry.Default(tree.NewText("audience", stated.Text, diag.Place{File: d.Name, Line: stated.Line}))
	}
}

// isGMs reports whether a table is the GM's once all tweaks are in.
func (l *linker) isGMs(table string) bool {
	for _, entry := range slices.Backward(l.entries(table, 0, len(l.files))) {
		if stated := entry.Child("audience"); stated != nil {
			return names.Fold(stated.Text) != audience.Players
		}
	}
	return false
}

// A row is the same on every page and card, so the secrets in a spreadsheet's cells or a list print for nobody.

func warnOfSecrets(at diag.Place, log *diag.Log) {
	log.Warn(at, "words that are marked as secret or as a comment are left out of this file's tables",
		`to print them for the GM alone, take the marks away and give the table audience = "gm"`)
}

func withoutSecrets(text string, at diag.Place, log *diag.Log) string {
	open := markdown.WithoutSecrets(text)
	if open != text {
		same := 0
		for same < len(open) && open[same] == text[same] {
			same++
		}
		at.Line += strings.Count(text[:same], "\n")
		warnOfSecrets(at, log)
	}
	return open
}

func dropSecrets(g grid.Grid, log *diag.Log) {
	if line := rewriteCells(g, markdown.WithoutSecrets); line > 0 {
		warnOfSecrets(diag.Place{File: g.File, Line: line}, log)
	}
}
