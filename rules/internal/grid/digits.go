package grid

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"overcrit/rules/internal/dice"
)

// This file reads the ways of typing a d66 with its two digits apart.

var pairPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([\s*(\[]*[1-6]) ?[-–—.,:/ ] ?([1-6])\b`)
})

// joinPairs makes 11 to 66 of keys such as 1-1 or 1.1. Only all 36, in order, show that they are not ranges.
func joinPairs(rows []Row) []Row {
	const faces, longestStart = 36, 12
	var run []int
	for i := 0; i < len(rows) && len(rows) >= faces; i++ {
		start := rows[i].cell(0)
		if start = start[:min(len(start), longestStart)]; !strings.ContainsAny(start, "123456") {
			continue
		}
		pair := pairPattern().FindStringSubmatch(start)
		if pair == nil {
			continue
		}
		place := 6*int(pair[1][len(pair[1])-1]-'1') + int(pair[2][0]-'1')
		if place != len(run) {
			run = nil
		}
		if place == len(run) {
			run = append(run, i)
		}
		if len(run) == faces {
			for _, at := range run {
				rows[at].Cells = slices.Concat([]string{pairPattern().ReplaceAllString(rows[at].Cells[0], "$1$2")}, rows[at].Cells[1:])
			}
		}
	}
	return rows
}

// joinDigits makes one column of two that are each headed d6. The tens may be given only where they change, as a merged cell is.
func joinDigits(rows []Row) []Row {
	isD6 := func(header string) bool {
		named := diceIn(header)
		return len(named) == 1 && totalsOf(named[0]) == 6
	}
	at, body := headerAbove(rows, 0)
	if at < 0 || !isD6(rows[at].cell(0)) || !isD6(rows[at].cell(1)) || widthOf(rows) < 3 {
		return rows
	}
	keys, tens := map[int]string{rows[at].Line: "d66"}, dice.Range{}
	for _, row := range body {
		if row.filled() < 2 {
			continue
		}
		ones, ok := digitsOf(row.cell(1))
		if ok && row.cell(0) != "" {
			tens, ok = digitsOf(row.cell(0))
		}
		if !ok || tens.Low != tens.High {
			return rows
		}
		keys[row.Line] = keyOfDigits(tens.Low, ones)
	}
	return rearranged(rows, at, func(row Row) []string { return append([]string{keys[row.Line]}, row.Cells[2:]...) })
}

// digitsOf returns a cell as faces of a d6.
func digitsOf(cell string) (dice.Range, bool) {
	_, faces, ok := keyOf(cell)
	return faces, ok && faces.Low >= 1 && faces.High <= 6
}

func keyOfDigits(ten int, ones dice.Range) string {
	return dice.Range{Low: 10*ten + ones.Low, High: 10*ten + ones.High}.Typed(dice.Dice{})
}

// uncross makes a row of each cell of a d66 that is typed as a square.
func (r *Reading) uncross() {
	if !strings.EqualFold(r.Die, "d66") || len(r.Header) < 2 || len(r.Rows) > 6 {
		return
	}
	var rows []Result
	for _, row := range r.Rows {
		tens, ok := digitsOf(row.Key)
		for ten := tens.Low; ok && ten <= tens.High; ten++ {
			for i, name := range trimmed(r.Header) {
				ones, isDigit := digitsOf(name)
				cell := Result{Line: row.Line, Key: keyOfDigits(ten, ones), Cells: []string{Row{Cells: row.Cells}.cell(i)}, from: row.from}
				rows, ok = append(rows, cell), ok && isDigit
			}
		}
		if !ok {
			return
		}
	}
	if rows != nil {
		r.Header, r.Rows, r.Crossed = nil, rows, true
	}
}
