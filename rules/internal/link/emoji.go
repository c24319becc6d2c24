package link

import (
	"strings"
	"unicode/utf8"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
)

// Notes from the web are decked with emoji, which no font here can print. They are left out, so that the file prints as it is.

const emojiSelector, joiner = '\ufe0f', '\u200d'

func isEmoji(r rune) bool {
	return r >= 0x1f000 && r <= 0x1faff || r > 0x2300 && strings.ContainsRune("⌚⌛⏩⏪⏰⏳☔☕♿⚓⚔⚡⚪⚫⚽⚾⛄⛅⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰⬛⬜⭐⭕\u20e3", r)
}

// stripEmoji also returns the offset of the first, or −1.
func stripEmoji(text string) (stripped string, first int) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == emojiSelector || isEmoji(r) }) {
		return text, -1
	}
	var out strings.Builder
	first, dropping := -1, false
	for i, r := range text {
		next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
		was := dropping
		dropping = isEmoji(r) || r == emojiSelector || next == emojiSelector && r > 0x2000 || r == joiner && was
		if dropping && first < 0 {
			first = i
		}
		// The space after one goes too where it would part an opening ** from its words.
		if !dropping && !(was && r == ' ' && strings.HasSuffix(out.String(), "*")) {
			out.WriteRune(r)
		}
	}
	return out.String(), first
}

func warnOfEmoji(at diag.Place, log *diag.Log) {
	log.Warn(at, "emoji cannot be printed, so those in this file are left out", "where one has a meaning, write it in words")
}

func withoutEmoji(text string, at diag.Place, log *diag.Log) string {
	stripped, first := stripEmoji(text)
	if first >= 0 {
		at.Line += strings.Count(text[:first], "\n")
		warnOfEmoji(at, log)
	}
	return stripped
}

func dropEmoji(g grid.Grid, log *diag.Log) {
	strip := func(cell string) string { stripped, _ := stripEmoji(cell); return stripped }
	if line := rewriteCells(g, strip); line > 0 {
		warnOfEmoji(diag.Place{File: g.File, Line: line}, log)
	}
}

// rewriteCells rewrites and trims every cell. It returns the line of the first that rewrite changes, or 0.
func rewriteCells(g grid.Grid, rewrite func(cell string) string) (first int) {
	for _, row := range g.Rows {
		for i, cell := range row.Cells {
			rewritten := rewrite(cell)
			if row.Cells[i] = strings.TrimSpace(rewritten); rewritten != cell && first == 0 {
				first = row.Line
			}
		}
	}
	return first
}
