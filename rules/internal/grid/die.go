package grid

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/prose"
)

const diceText = `(?:\d*[dw](?:\d+\b|%)|\d+df\b)(?:(?: ?[+−] ?|-)(?:\d*[dw]\d+|\d+)\b)*`

var (
	// dicePattern finds dice, and the words for anything that is added to them.
	dicePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:^|[^\pL\d])(` + diceText + `)(?: ?\+ ?(\pL[\pL ]{0,24}))?`)
	})
	// asidePattern finds dice in brackets, or at either end of a title.
	asidePattern = sync.OnceValue(func() *regexp.Regexp {
		const roll = `(?:roll (?:an? )?)?` + diceText + `(?: ?\+ ?\pL+)?`
		return regexp.MustCompile(`(?i) ?[(\[]` + roll + `[)\]]|^` + roll + `(?:[ :–—-]+|$)|[ :,–—-]+` + roll + `[.:]?$`)
	})
)

// mayHoldDice spares most cells the patterns.
func mayHoldDice(text string) bool {
	return strings.ContainsAny(text, "dDwW") && (strings.ContainsFunc(text, unicode.IsDigit) || strings.Contains(text, "%"))
}

// diceIn returns the dice that text names, as they are typed.
func diceIn(text string) (found []string) {
	const mostFound = 20
	if mayHoldDice(text) {
		for _, match := range dicePattern().FindAllStringSubmatch(prose.Plain(text), mostFound) {
			found = append(found, match[1])
		}
	}
	return found
}

// modifierIn returns what text says is added to a die: "level" for "d100 + level".
func modifierIn(text, die string) string {
	if strings.Contains(text, "+") {
		if match := dicePattern().FindStringSubmatch(prose.Plain(text)); match != nil && match[1] == die {
			return strings.TrimSpace(match[2])
		}
	}
	return ""
}

// WithoutDice returns a heading as a table's title: "Tavern noises (d8)" is "Tavern noises".
func WithoutDice(title string) string {
	if title = strings.TrimLeft(prose.Plain(title), "# "); mayHoldDice(title) {
		rest := asidePattern().ReplaceAllString(title, "")
		if first, size := utf8.DecodeRuneInString(rest); !strings.HasPrefix(title, rest) {
			rest = string(unicode.ToTitle(first)) + rest[size:] // the die was its first word
		}
		title = rest
	}
	return strings.Trim(strings.TrimPrefix(title, "Table: "), " :")
}

// totalsOf counts what dice can roll, with d66 as two digits.
func totalsOf(die string) int {
	d, err := dice.Parse(die)
	if d, _ = dice.AsDigits(d); err != nil || d.Count > 10 {
		return 0
	}
	return len(dice.Totals(d))
}

// extent returns the lowest and highest totals of a table's rows on some dice.
func extent(rows []Result, on dice.Dice) dice.Range {
	all := dice.Range{Low: dice.Endless, High: -dice.Endless}
	for _, row := range rows {
		faces, err := dice.ParseRange(row.Key, on)
		if errors.Is(err, dice.ErrReversed) && strings.HasPrefix(row.Key, "00") {
			faces.Low, faces.High = 0, faces.Low
		}
		if err == nil || errors.Is(err, dice.ErrReversed) {
			all = dice.Range{Low: min(all.Low, faces.Low), High: max(all.High, faces.High)}
		}
	}
	return all
}

// readAs returns a die as the rows' extent shows it to be read: in digits, from zero, or as it is.
func readAs(d dice.Dice, all dice.Range) dice.Dice {
	if digits, ok := dice.AsDigits(d); ok && all.Low > 1 {
		return digits
	} else if zeroed, ok := dice.FromZero(d); ok && all.Low == 0 {
		return zeroed
	}
	return d
}

// fits reports whether rows start, and whether they also end, where a die does.
func fits(rows []Result, die string) (starts, wholly bool) {
	d, err := dice.Parse(die)
	all := extent(rows, d)
	d = readAs(d, all)
	starts = err == nil && (all.Low == d.Reach().Low || all.Low == -dice.Endless)
	return starts, starts && (all.High == d.Reach().High || all.High == dice.Endless)
}

// findDie looks in the header, then the titles, then the prose, and last at the ranges themselves.
func (r *Reading) findDie(t *Table) {
	header := t.header.cell(0)
	numbered := t.rolled || numbersRows(header)
	if named := diceIn(header); len(named) > 0 {
		totals := totalsOf(named[0])
		if (totals == 6 || totals == 11) && extent(r.Rows, dice.D100) == (dice.Range{Low: 11, High: 66}) {
			r.remark("its rows run from 11 to 66, so %s is taken as tens and ones", prose.Plain(header))
			named[0] = "d66"
		}
		r.take(named[0], header)
		r.uncross()
		return
	}
	for _, text := range append(slices.Clip(t.named), t.intro) {
		for _, die := range slices.Backward(diceIn(text)) {
			if _, wholly := fits(r.Rows, die); wholly && (text != t.intro || numbered) {
				r.take(die, text)
				return
			}
		}
	}
	for _, text := range t.named {
		for _, die := range diceIn(text) {
			if starts, _ := fits(r.Rows, die); starts && numbered || modifierIn(text, die) != "" {
				r.take(die, text)
				return
			}
		}
	}
	if numbered {
		r.inferDie(t.rolled || saysRolled(header))
	}
}

// numbersRows reports whether a header says no more of its column than that it is the rows' numbers.
func numbersRows(header string) bool {
	return header == "" || isRollHeader(header) || hasWord(header, numberWords)
}

func (r *Reading) take(die, from string) {
	d, err := dice.Parse(die)
	if err != nil {
		r.Log.Warn(r.At, fmt.Sprintf("the die %q %v, so this table is taken as a numbered list", die, err), "its deck has each row once")
		return
	}
	r.Die, r.Modifier = die, modifierIn(from, die)
	// A row such as 21+ on a d20 is out of reach on purpose.
	if r.Modifier == "" && slices.ContainsFunc(r.Rows, func(row Result) bool {
		faces, err := dice.ParseRange(row.Key, d)
		return err == nil && (faces.High == dice.Endless || faces.Low == -dice.Endless) && dice.Overlap(faces, d.Reach()).Empty()
	}) {
		r.Modifier = "true"
		r.remark("its rows run past %s, so the roll is taken to have a modifier", d)
	}
}

// inferDie names a die only if no other could be meant. rolled is set if the table says that there is one.
func (r *Reading) inferDie(rolled bool) {
	all := extent(r.Rows, dice.D100)
	usual := slices.Contains([]int{4, 6, 8, 10, 12, 20, 30, 100, 1000}, all.High)
	weighted := slices.ContainsFunc(r.Rows, func(row Result) bool { _, faces, _ := keyOf(row.Key); return faces.Low != faces.High })
	digits, inDigits := dice.AsDigits(dice.Dice{Count: 1, Sides: all.High})
	switch {
	case inDigits && all.Low == digits.Reach().Low,
		all.Low == 1 && all.High > 1 && all.High <= dice.MaxSides && (usual || weighted || rolled):
		r.Die = "d" + strconv.Itoa(all.High)
	case all == dice.Range{Low: 0, High: 99}:
		r.Die = "d100"
	case all.Low > 1 && all.Low <= 4 && all.High%all.Low == 0 && all.High/all.Low > 2:
		likely := dice.Dice{Count: all.Low, Sides: all.High / all.Low}
		const message = "no die is named, and rows from %d to %d could be %s or other dice, so the odds are unknown"
		r.Log.Warn(r.At, fmt.Sprintf(message, all.Low, all.High, likely),
			fmt.Sprintf("head the first column %q; until then, a deck has each row once", likely.String()))
	case rolled:
		r.remark("no die is named, and its ranges do not show one")
	}
	if r.Inferred = r.Die != ""; r.Inferred {
		r.remark("no die is named, so it is taken from the ranges, %d to %d", all.Low, all.High)
	}
}

// findListDie gives a table with no ranges a die that is named near it, if that has a total for each row.
func (r *Reading) findListDie(t *Table) {
	var unfit string
	for i, text := range slices.Concat(t.header.Cells[:min(1, len(t.header.Cells))], t.named, []string{t.intro}) {
		for _, die := range diceIn(text) {
			if totalsOf(die) == len(r.Rows) && !isKey(r.Rows[0].Cells[0]) {
				r.Die = die
				return
			} else if i <= len(t.named) && text != t.intro {
				unfit = cmp.Or(unfit, die)
			}
		}
	}
	if unfit != "" {
		r.remark("it names %s, but its %d rows do not match that die one for one", unfit, len(r.Rows))
	}
}
