package grid

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/prose"
)

// keyOf returns a cell as the range that a TOML row would have: **01 - 05**, "3." and "1, 2" are all ranges.
func keyOf(cell string) (key string, faces dice.Range, ok bool) {
	const longest = 60
	first, _ := utf8.DecodeRuneInString(cell)
	if len(cell) > longest || unicode.IsLetter(first) || !strings.ContainsFunc(cell, unicode.IsDigit) {
		return "", faces, false
	}
	key = strings.TrimRight(strings.TrimLeft(prose.Plain(norm.NFKC.String(cell)), `'="(#[ `), `".):]% `)
	for _, decimals := range []string{".0", ",0", ".00"} {
		key = strings.TrimSuffix(key, decimals)
	}
	key = strings.Replace(key, "1,000", "1000", 1)
	if key != "" && key[0] != '-' {
		key = strings.Replace(key, "--", "-", 1) // as a dash is typed for pandoc or TeX
	}
	if most, ok := strings.CutSuffix(key, "-"); ok {
		key = most + " or less"
	}
	faces, err := dice.ParseRange(key, dice.D100)
	if err == nil || errors.Is(err, dice.ErrReversed) {
		return key, faces, true
	}
	listed := strings.FieldsFunc(strings.ReplaceAll(key, " or ", ","), func(r rune) bool { return r == ',' || r == '&' || r == ' ' })
	for i, face := range listed {
		n, err := strconv.Atoi(face)
		if i == 0 {
			faces.Low = n
		}
		if faces.High = n; err != nil || n != faces.Low+i {
			return "", faces, false
		}
	}
	if len(listed) < 2 {
		return "", faces, false
	}
	return listed[0] + "-" + listed[len(listed)-1], faces, true
}

// isKey reports whether a cell is a range, or the date that a spreadsheet makes of one.
func isKey(cell string) bool {
	_, _, ok := keyOf(cell)
	return ok || isDate(cell)
}

var datePattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|f[ée]v|avr|ene|abr|ago|dic|déc)\pL{0,6}\.?`
	return regexp.MustCompile(`(?i)^(\d\d?\.?[-/ ]?` + month + `([-/ ]\d{2,4})?|` + month + `[-/ ]\d\d?(,? \d{4})?|` +
		`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}([T ][\d:]+Z?)?)$`)
})

func isDate(cell string) bool {
	const shortest, longest = 5, 24
	return len(cell) >= shortest && len(cell) <= longest && strings.ContainsFunc(cell, unicode.IsDigit) && datePattern().MatchString(cell)
}

// rangesIn returns the ranges in a column, and how many of its cells are not empty.
func rangesIn(rows []Row, column int) (ranges []dice.Range, filled int) {
	for _, row := range rows {
		if _, faces, ok := keyOf(row.cell(column)); ok {
			ranges = append(ranges, faces)
		}
		if row.cell(column) != "" {
			filled++
		}
	}
	return ranges, filled
}

func sorted(ranges []dice.Range) []dice.Range {
	return slices.SortedFunc(slices.Values(ranges), func(a, b dice.Range) int { return a.Low - b.Low })
}

// ascend reports whether each range starts above the end of the one before.
func ascend(ranges []dice.Range) bool {
	for i := 1; i < len(ranges); i++ {
		if ranges[i].Low <= ranges[i-1].High {
			return false
		}
	}
	return true
}

// Words that head a column of ranges: those that say it is rolled, those that only number it, and those that head results.
const (
	rollWords   = " roll rolls rolled die dice d range percentile % wurf würfel würfelwurf "
	numberWords = " # no nr num number n° № result results total score value ergebnis "
	resultWords = " name names title item items description text effect result entry type kind notes cost price ergebnis beschreibung "
)

// The whole names, folded, of a column that counts cards, and of one that may give odds.
const (
	copiesWords = " copies qty quantity count anzahl "
	weightWords = " weight weights weighting odds chance frequency gewicht gewichtung "
)

// hasWord reports whether a header is short, and has one of some words.
func hasWord(header, among string) bool {
	const longest, mostWords = 60, 3
	if len(header) > longest {
		return false
	}
	words := strings.FieldsFunc(strings.ToLower(prose.Plain(header)), func(r rune) bool { return strings.ContainsRune(" \u00a0_.:()/-", r) })
	return len(words) <= mostWords && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(among, " "+word+" ") })
}

// isRollHeader reports whether a cell heads a column of rolls: "d20", "Roll", "2d6 + Charisma".
func isRollHeader(cell string) bool {
	const longest = 40
	return saysRolled(cell) || len(cell) <= longest && len(diceIn(cell)) > 0
}

func saysRolled(header string) bool {
	return hasWord(header, rollWords) && !hasWord(header, " hit damage ")
}

// holdsRolls reports whether a column that is not the first is rolled on. It takes more than its header, since a weapon has a range too.
func holdsRolls(header string, ranges []dice.Range) bool {
	if len(diceIn(header)) > 0 {
		return isRollHeader(header)
	}
	ranges = sorted(ranges)
	return saysRolled(header) && len(ranges) > 1 && (ranges[1].Low == ranges[0].High+1 && ranges[0].Low <= 3 || ranges[0].Low == 11)
}

// isKnownHeader reports whether a row names its columns in the usual words.
func isKnownHeader(row Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell string) bool {
		return !strings.Contains(strings.TrimSpace(cell), " ") && hasWord(cell, resultWords)
	})
}

// isListName reports whether the first line of a plain list is the usual word for what it lists.
func isListName(line string) bool {
	const listWords = " rumour rumor hook event encounter trinket quirk complication gerücht gerüchte "
	word := strings.TrimSuffix(strings.ToLower(prose.Plain(line)), "s")
	return !strings.Contains(word, " ") && strings.Contains(listWords, " "+word+" ")
}

// IsUsualName reports whether a column's name says nothing of what its table is about, as "Result" does not.
func IsUsualName(header string) bool {
	return !strings.Contains(prose.Plain(header), " ") &&
		hasWord(header, " text description effect result results entry details outcome ergebnis ")
}

func sameHeader(a, b string) bool { return strings.EqualFold(prose.Plain(a), prose.Plain(b)) }
