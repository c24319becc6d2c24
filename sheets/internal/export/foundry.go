package export

import (
	"fmt"
	"html"
	"math/big"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/seal"
)

// The parts of a Foundry VTT RollTable.
type (
	rollTable struct {
		Name        string        `json:"name"`
		Description string        `json:"description"`
		Formula     string        `json:"formula"`
		Replacement bool          `json:"replacement"`
		DisplayRoll bool          `json:"displayRoll"`
		Results     []tableResult `json:"results"`
		// Foundry takes a table with no version to be very old, and migrates it.
		Stats struct {
			CoreVersion string `json:"coreVersion"`
		} `json:"_stats"`
		Flags struct {
			Overcrit struct {
				Seal string `json:"seal"`
			} `json:"overcrit"`
		} `json:"flags"`
	}
	// A tableResult has Text in version 12, and Name and Description after it.
	tableResult struct {
		Type        string   `json:"type"`
		Name        *string  `json:"name,omitempty"`
		Description *string  `json:"description,omitempty"`
		Text        *string  `json:"text,omitempty"`
		Range       [2]int64 `json:"range"`
		Weight      int64    `json:"weight"`
		Drawn       bool     `json:"drawn"`
	}
)

// schemaVersions are the builds in which a roll table took the shape that we write.
// Foundry refuses a document from a build newer than itself, so a later one would shut some users out.
var schemaVersions = map[int]string{12: "12.324", 13: "13.341"}

// FoundrySeries returns the path that Foundry gives a table.
func FoundrySeries(name string) []Series { return []Series{{name, ".json"}} }

// Foundry returns a table to import into version 12 or 13. The note, if any, is what its user must see to there.
func Foundry(name string, t *rules.Table, w *words.Words, version int) (file File, note string) {
	table := rollTable{Name: t.Name, Formula: t.Die.Formula(), Replacement: true, DisplayRoll: true}
	table.Stats.CoreVersion, table.Flags.Overcrit.Seal = schemaVersions[version], seal.Blank
	if shares := t.Shares(); shares != nil {
		total := int64(0)
		for i, share := range shares {
			if share > 0 {
				faces := [2]int64{total + 1, total + share}
				table.Results = append(table.Results, resultOf(t, t.Rows[i], w, version, faces, share))
				total += share
			}
		}
		table.Formula = fmt.Sprintf("1d%d", total)
	} else {
		note = table.followRanges(t, w, version)
	}
	return jsonFile(FoundrySeries(name)[0].only(), table), note
}

// followRanges gives a roll table the dice and the ranges of one that has no copies or weights.
func (table *rollTable) followRanges(t *rules.Table, w *words.Words, version int) (note string) {
	reach, endless := t.Die.Reach(), isModified(t, w)
	switch {
	case isList(t):
		table.Formula, endless = fmt.Sprintf("1d%d", len(t.Rows)), false
	case t.Die.Count == 0:
		reach, endless = extent(t), true
		table.Formula = rules.Dice{Count: 1, Sides: reach.High - reach.Low + 1, Plus: reach.Low - 1}.Formula()
		table.Description = paragraph(escape(w.Say("export.no_die")))
		note = fmt.Sprintf("%q has no die, so its formula is an even %s: in Foundry, change that to the roll that you make", t.Name, table.Formula)
	case endless:
		table.Description = paragraph(escape(w.Say("export.modified", "roll", t.Roll())))
		note = fmt.Sprintf("%q is rolled with a modifier: in Foundry, add it to the formula %s", t.Name, table.Formula)
	}
	for i, weight := range weights(t) {
		faces := bounded(t.Rows[i].Faces, reach, endless)
		table.Results = append(table.Results, resultOf(t, t.Rows[i], w, version, faces, weight))
	}
	return note
}

func resultOf(t *rules.Table, row rules.Row, w *words.Words, version int, faces [2]int64, weight int64) tableResult {
	result := tableResult{Type: "text", Range: faces, Weight: weight}
	title, body := titleOf(t, row, w), markup(slices.Concat(row.Stats, row.Text))
	if version > 12 {
		result.Name, result.Description = &title, &body
	} else if result.Text = &body; title != "" {
		body = paragraph("<strong>"+escape(title)+"</strong>") + body
	}
	return result
}

// isList reports whether a table is just rows to choose among.
func isList(t *rules.Table) bool {
	for i, row := range t.Rows {
		if row.Faces != (rules.Range{Low: i + 1, High: i + 1}) {
			return false
		}
	}
	return t.Die.Count == 0
}

// isModified reports whether something is added to a table's roll: it says so, or has rows that its dice cannot reach.
func isModified(t *rules.Table, w *words.Words) bool {
	reach, rows := t.Die.Reach(), extent(t)
	return t.Roll() != w.Dice(t.Die) || rows.Low < reach.Low || rows.High > reach.High
}

// isOpen reports whether the end of a range is that of "36+" or "2 or less".
func isOpen(end int) bool { return max(end, -end) >= 1<<30 }

// extent returns the lowest and highest numbers that a table's ranges name.
func extent(t *rules.Table) rules.Range {
	var ends []int
	for _, row := range t.Rows {
		ends = append(ends, row.Faces.Low, row.Faces.High)
	}
	ends = slices.DeleteFunc(ends, isOpen)
	return rules.Range{Low: slices.Min(ends), High: slices.Max(ends)}
}

// bounded gives an open range an end: where the dice stop or, if the roll may go on, far beyond.
func bounded(r, reach rules.Range, endless bool) [2]int64 {
	if endless {
		const beyond = 1000
		reach = rules.Range{Low: min(reach.Low, r.High) - beyond, High: max(reach.High, r.Low) + beyond}
	}
	if isOpen(r.Low) {
		r.Low = reach.Low
	}
	if isOpen(r.High) {
		r.High = reach.High
	}
	return [2]int64{int64(r.Low), int64(r.High)}
}

// weights returns the number of throws that give each row, from which Foundry rebuilds a table when asked to.
// It takes none under 1, and JavaScript cannot count past 2^53, so those of a great many dice are scaled down.
func weights(t *rules.Table) []int64 {
	const mostBits = 52
	excess, all := 0, make([]int64, len(t.Rows))
	if t.Die.Count > 0 {
		excess = max(0, t.Die.Ways(t.Die.Reach()).BitLen()-mostBits)
	}
	for i, row := range t.Rows {
		switch faces := row.Faces; {
		case t.Die.Count > 0:
			all[i] = new(big.Int).Rsh(t.Die.Ways(faces), uint(excess)).Int64()
		case !isOpen(faces.Low) && !isOpen(faces.High):
			all[i] = int64(faces.High - faces.Low + 1)
		}
		all[i] = max(all[i], 1)
	}
	return all
}

// titleOf puts a row's label, if it has one for a key, before its title.
func titleOf(t *rules.Table, row rules.Row, w *words.Words) string {
	label := t.Key(row)
	switch {
	case t.Die.Count > 0 || label == "" || label == w.Range(row.Faces, t.Die):
		return row.Title
	case row.Title == "":
		return label
	}
	return w.Say("export.labelled", "label", label, "title", row.Title)
}

func markup(text rules.Text) string {
	var all strings.Builder
	for _, p := range text {
		var line strings.Builder
		if p.Marker != "" {
			line.WriteString(strings.Repeat("&emsp;", p.Depth) + escape(p.Marker) + " ")
		}
		for _, span := range p.Spans {
			words := strings.ReplaceAll(escape(span.Text), "\n", "<br>")
			if span.Italic {
				words = "<em>" + words + "</em>"
			}
			if span.Bold {
				words = "<strong>" + words + "</strong>"
			}
			line.WriteString(words)
		}
		all.WriteString(paragraph(line.String()))
	}
	return all.String()
}

func paragraph(markup string) string { return "<p>" + markup + "</p>" }

// escape also keeps Foundry from taking [[1d6]] as a roll, or @UUID[…] as a link. It looks for those after
// entities are read, so an invisible word joiner goes before each bracket.
func escape(text string) string {
	return strings.ReplaceAll(html.EscapeString(text), "[", "&#8288;[")
}
