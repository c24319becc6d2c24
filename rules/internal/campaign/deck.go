package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// A Deck is cards to be drawn from a table, and how they are printed. Its Name is its title. Lengths are in millimetres.
type Deck struct {
	names.Entry
	Table *table.Table
	Draw  table.Draw
	Cards int
	// Seed is 1 unless Seeded.
	Seed   int64
	Seeded bool

	Width, Height exact.Decimal
	// Backs is "long-edge", "short-edge", "fold" or "none".
	Backs string
	Bleed exact.Decimal
	// OffsetX and OffsetY move the backs right and down, as seen from the back.
	OffsetX, OffsetY exact.Decimal
	// Single puts one card on a page, for a print shop.
	Single bool
	// GMOnly keeps it from the players. Unless stated, it follows the table.
	GMOnly bool
	At     diag.Place
	// BackPicture is the path of a picture that takes the place of the drawn back, or "".
	BackPicture string
	// Long is what becomes of a row that is too long for a card. With "continue", or "", it runs on to more cards.
	// With "back" it uses each card's back too, and with "refuse" it is an error.
	Long string
}

const (
	defaultCards              = 54
	micron                    = exact.One / 1000
	smallestCard, largestCard = 25 * exact.One, 1000 * exact.One
	widestBleed, widestOffset = 10 * exact.One, 10 * exact.One
)

var (
	cardSizes = map[string][2]exact.Decimal{
		"poker": {63500 * micron, 88900 * micron}, "bridge": {57150 * micron, 88900 * micron},
		"tarot": {69850 * micron, 120650 * micron}, "mini": {44450 * micron, 63500 * micron},
	}
	deckOptions = []string{"cards", "seed", "draw", "size", "backs", "bleed", "back_offset", "single", "long"}
)

// Deal returns the row of each card, in print order.
func (d Deck) Deal() ([]int, error) { return table.Deal(d.Table, d.Draw, d.Cards, d.Seed) }

// Redeal is Deal for a deck that is on paper, with these faces on its cards. A change to the ranges reshuffles
// a fair deal, so this instead changes as few cards as keep it fair. With another draw or count, it is Deal.
func (d Deck) Redeal(onPaper []dice.Range) ([]int, error) {
	dealt, err := d.Deal()
	if err != nil || d.Draw != table.Fair || len(onPaper) != len(dealt) {
		return dealt, err
	}
	return table.Redeal(d.Table, onPaper, d.Seed), nil
}

// Lacks returns the rows of the deck's table that are on none of the cards that Deal gave.
func (d Deck) Lacks(dealt []int) (lacking []table.Row) {
	held := make([]bool, len(d.Table.Rows))
	for _, row := range dealt {
		held[row] = true
	}
	for i, row := range d.Table.Rows {
		if !held[i] {
			lacking = append(lacking, row)
		}
	}
	return lacking
}

// Set changes one option as a file or a flag gives it: cards, seed, draw, size, backs, bleed, back_offset, single or long.
// The error is diag.Problems, and leaves the deck as it was.
func (d *Deck) Set(option, value string) error {
	log, changed := new(diag.Log), *d
	changed.set(option, tree.NewReader(log).Root(&tree.Node{Key: option, Kind: tree.KindText, Text: value}))
	if log.Errors() > 0 {
		return log.Problems()
	}
	*d = changed
	return nil
}

func (d *Deck) set(option string, value tree.Value) {
	switch option {
	case "cards":
		d.Cards = value.Count(1, table.MaxRows)
	case "seed":
		d.Seed, d.Seeded = readSeed(value), true
	case "draw":
		d.Draw = table.Draw(value.Choice(string(table.Fair), string(table.Random), string(table.Each)))
	case "size":
		d.setSize(value)
	case "backs":
		d.Backs = value.Choice("long-edge", "short-edge", "fold", "none")
	case "bleed":
		d.Bleed = value.DecimalOr(0, 0, widestBleed, "mm")
	case "back_offset":
		d.setOffset(value)
	case "single":
		d.Single = value.Bool()
	case "long":
		d.Long = value.Choice("continue", "back", "refuse")
	default:
		value.Unknown("option", option, func() []string { return deckOptions })
	}
}

func readSeed(value tree.Value) int64 {
	seed, err := strconv.ParseInt(strings.TrimSuffix(value.Text(), ".0"), 10, 64)
	if err != nil || seed < 0 {
		value.Fail(fmt.Sprintf("the seed %q is not a whole number from 0 up", value.Text()),
			"any such number will do: the same one always draws the same cards")
	}
	return seed
}

func (d *Deck) setSize(value tree.Value) {
	typed := strings.ToLower(value.Text())
	size, named := cardSizes[typed]
	if !named {
		var ok bool
		if size, ok = millimetres(strings.Split(strings.ReplaceAll(typed, "×", "x"), "x")); !ok {
			hint := names.Suggest(typed, []string{"poker", "bridge", "tarot", "mini"})
			value.Fail(fmt.Sprintf("unknown card size %q", value.Text()), hint+" (or give millimetres, as in 63x88)")
			return
		}
	}
	if min(size[0], size[1]) < smallestCard || max(size[0], size[1]) > largestCard {
		value.Fail(fmt.Sprintf("a card cannot be %s × %s mm", size[0], size[1]),
			fmt.Sprintf("give each side in millimetres, from %s to %s", smallestCard, largestCard))
		return
	}
	d.Width, d.Height = size[0], size[1]
}

func (d *Deck) setOffset(value tree.Value) {
	var parts []string
	for _, item := range value.Items(table.MaxRows) {
		parts = append(parts, strings.Split(strings.ToLower(item.Text()), ",")...)
	}
	offset, ok := millimetres(parts)
	if !ok || max(offset[0], -offset[0], offset[1], -offset[1]) > widestOffset {
		value.Fail(fmt.Sprintf("the back offset %q is not two lengths of up to %s mm", strings.Join(parts, ","), widestOffset),
			`give millimetres right and down, with decimal points: "1.5,-0.5"`)
		return
	}
	d.OffsetX, d.OffsetY = offset[0], offset[1]
}

// millimetres reads exactly two lengths.
func millimetres(parts []string) (lengths [2]exact.Decimal, ok bool) {
	if len(parts) != len(lengths) {
		return lengths, false
	}
	for i, part := range parts {
		var err error
		if lengths[i], err = exact.Parse(strings.TrimSuffix(strings.TrimSpace(part), "mm")); err != nil {
			return lengths, false
		}
	}
	return lengths, true
}

func (d *Deck) readOptions(t *tree.Table) {
	d.BackPicture = readBack(t.Get("back"), d.BackPicture)
	for _, option := range deckOptions {
		if value := t.Get(option); value.Exists() {
			d.set(option, value)
			d.At = value.At()
		}
	}
}

// of returns the deck for a table. One with copies, or with no odds, is printed whole.
func (d Deck) of(t *table.Table) Deck {
	d.Entry, d.Table, d.GMOnly, d.At = t.Entry, t, t.GMOnly, t.At
	if table.IsWhole(t) {
		d.Draw = table.Each
	}
	return d
}

// readBack reads the picture for a deck's backs. Its key is one letter from the one that says where they print.
func readBack(value tree.Value, otherwise string) string {
	if !value.Exists() {
		return otherwise
	}
	if slices.Contains([]string{"longedge", "shortedge", "fold", "none"}, names.Fold(value.Text())) {
		value.Fail(fmt.Sprintf(`"back" is the path of a picture, and %q is not one`, value.Text()),
			fmt.Sprintf("did you mean backs = %q?", value.Text()))
	}
	return value.Text()
}
