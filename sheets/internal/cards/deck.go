package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/handout"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/parallel"
)

// A Dealer sets any cards of one deck. It words each row once. It is not safe for concurrent use.
type Dealer struct {
	// Rows is the row of each card that is printed: the seed's deal, with the cards that its long rows run on to.
	Rows []int

	designer *designer
	run      *printRun
	designs  []design // by row
	back     *layout.Frame
	backCode string
}

// mostPrinted is the most cards in a deck, with those that its rows run on to.
const mostPrinted = 20_000

// NewDealer fails if any row can neither fit a card nor run on.
func NewDealer(l *look.Look, d rules.Deck) (*Dealer, error) {
	if d.Table == nil {
		return nil, errors.New("the deck has no table")
	}
	dealt, err := d.Deal()
	if err != nil {
		return nil, err
	}
	r := &Dealer{designer: newDesigner(l, d)}
	if r.run, err = newPrintRun(r.designer.stock, d); err != nil {
		return nil, err
	}
	if r.designs, err = r.designer.designAll(); err != nil {
		return nil, err
	}
	if r.Rows = r.WithRunOns(dealt); len(r.Rows) > mostPrinted {
		const message = "the long rows of the deck %q run on to %d cards, and the most is %d"
		return nil, l.Campaign.ProblemAt(d.At, fmt.Sprintf(message, d.ID, len(r.Rows), mostPrinted), "choose a larger card size")
	}
	r.warnOfRunOns(len(r.Rows) - len(dealt))
	r.designer.warnOfUnprintedBacks()
	r.run.title, r.run.system, r.run.edition = d.Name, d.Table.System, drawName(l.Words, d)
	r.back = r.designer.deckBack(r.run.bleed)
	return r, nil
}

// WithRunOns returns the row of each card to print for a deal. In a whole table, the cards that a row runs on to follow
// it. They would spoil the odds of a deck that is shuffled, so there they come once each, at the end, to be kept aside.
func (r *Dealer) WithRunOns(dealt []int) (rows []int) {
	aside := 0
	if r.isShuffled() {
		rows, dealt, aside = slices.Clone(dealt), distinct(dealt), 1
	}
	for _, row := range dealt {
		rows = append(rows, slices.Repeat([]int{row}, len(r.designs[row].faces)-aside)...)
	}
	return rows
}

func distinct(rows []int) []int { return slices.Compact(slices.Sorted(slices.Values(rows))) }

func (r *Dealer) isShuffled() bool { return r.designer.deck.Draw != rules.Each }

// IsAside reports whether the card at an index is one to keep aside.
func (r *Dealer) IsAside(index int) bool { return r.isShuffled() && index >= r.designer.deck.Cards }

// Parts returns which of its row's cards each is, counted from 0, for rows that came from WithRunOns.
func (r *Dealer) Parts(rows []int) []int {
	parts := make([]int, len(rows))
	for i, row := range rows {
		follows := i > 0 && rows[i-1] == row
		switch {
		case r.IsAside(i) && !(follows && r.IsAside(i-1)):
			parts[i] = 1
		case r.IsAside(i) || follows && !r.isShuffled():
			parts[i] = parts[i-1] + 1
		}
		parts[i] %= len(r.designs[row].faces)
	}
	return parts
}

// warnOfRunOns tells of the extra cards, unless the deck has asked for them.
func (r *Dealer) warnOfRunOns(extra int) {
	d := r.designer.deck
	if extra == 0 || d.Long != "" {
		return
	}
	long := slices.DeleteFunc(distinct(r.Rows), func(row int) bool { return !r.designs[row].ranOn })
	message := "this row is too long for one card, and runs on"
	if len(long) > 1 {
		message = fmt.Sprintf("this row and %d more are too long for one card, and run on", len(long)-1)
	}
	message += fmt.Sprintf(", so the deck prints %d cards", len(r.Rows))
	hint := `a larger size holds more; long = "back", or --long back, uses each card's back first`
	if r.isShuffled() {
		message += fmt.Sprintf(": keep those after card %d aside, and do not shuffle them in", d.Cards)
		hint += ", but marks those cards"
	}
	r.designer.Warn(d.Table.Rows[long[0]].At, message, hint+`; long = "continue" ends this warning`)
}

// Deck sets a deck's cards on sheets, with a note of the results that it lacks.
func Deck(l *look.Look, d rules.Deck) (*layout.Document, error) {
	dealer, err := NewDealer(l, d)
	if err != nil {
		return nil, err
	}
	return dealer.Deck()
}

// Deck is Cards, and after their sheets the Tables. A print shop's single cards have none.
func (r *Dealer) Deck() (*layout.Document, error) {
	doc, err := r.Cards()
	if err != nil || r.run.single {
		return doc, err
	}
	tables, err := r.Tables()
	doc.Pages = append(doc.Pages, tables...)
	return doc, err
}

// Tables sets the tables that the cards point to. There may be none.
func (r *Dealer) Tables() ([]*layout.Page, error) {
	return handout.Onward(r.designer.Look, r.designer.deck)
}

// Cards sets all the cards of the seed's deal.
func (r *Dealer) Cards() (*layout.Document, error) {
	run, d := *r.run, r.designer.deck
	run.remarks = lackNotes(run.Words, d.Table, d.Lacks(r.Rows))
	dealt, parts := distinct(r.Rows), r.Parts(r.Rows)
	parallel.Each(len(dealt), func(i int) { r.cardsOf(dealt[i]) })
	run.cards = make([]card, len(r.Rows))
	parallel.Each(len(r.Rows), func(i int) {
		run.cards[i] = r.card(r.Rows, i, parts[i])
		run.digests.standIn(run.cards[i].face) // which the pages' codes need, and the pages are set one by one
	})
	return run.document()
}

// Some sets the cards at indexes of a deck with these rows. They keep their numbers.
func (r *Dealer) Some(rows, indexes []int) (*layout.Document, error) {
	run, parts := *r.run, r.Parts(rows)
	if len(indexes) == 0 {
		return nil, fmt.Errorf("no cards of the deck %q were chosen", run.options.ID)
	}
	for _, i := range indexes {
		if i < 0 || i >= len(rows) {
			return nil, fmt.Errorf("the deck %q has no card %d", run.options.ID, i+1)
		}
		run.cards = append(run.cards, r.card(rows, i, parts[i]))
	}
	return run.document()
}

// Codes returns a fingerprint of each card of the seed's deal, face and back.
func (r *Dealer) Codes() []string {
	codes := make([]string, len(r.Rows))
	for i, part := range r.Parts(r.Rows) {
		codes[i] = r.code(r.card(r.Rows, i, part))
	}
	return codes
}

// RowCode returns a fingerprint of all that one of a row's cards prints but its number.
func (r *Dealer) RowCode(row, part int) string { return r.code(r.cardsOf(row)[part]) }

func (r *Dealer) code(c card) string {
	const half = 16
	face := r.run.digests.abridge(c.face).Fingerprint()[:half]
	if c.back != r.back {
		return face + r.run.digests.abridge(c.back).Fingerprint()[:half]
	}
	if r.backCode == "" && r.run.options.Backs != "none" {
		r.backCode = r.back.Fingerprint()[:half]
	}
	return face + r.backCode
}

func (r *Dealer) cardsOf(row int) []card {
	return r.designs[row].draw(r.designer.deck.Table.Rows[row], r.back)
}

// card returns the card at an index, with its number.
func (r *Dealer) card(rows []int, i, part int) card {
	d, w := r.designer.deck, r.designer.Words
	row, c, of := d.Table.Rows[rows[i]], r.cardsOf(rows[i])[part], len(rows)
	if r.isShuffled() {
		of = min(of, d.Cards)
	}
	number := w.Say("cards.number", "n", strconv.Itoa(i+1), "of", strconv.Itoa(of))
	if r.IsAside(i) {
		number = w.Say("cards.aside")
	}
	c.face = r.designer.numbered(c.face, number)
	c.name = strings.TrimSpace(fmt.Sprintf("%d. %s", i+1, cmp.Or(row.Title, d.Table.Key(row))))
	return c
}

// lackNotes returns ways to say what a deck lacks, from the fullest to the briefest.
func lackNotes(w *words.Words, t *rules.Table, lacking []rules.Row) []string {
	const mostListed = 300 // more than any margin holds
	if len(lacking) == 0 {
		return []string{w.Say("cards.lacks_nothing")}
	}
	count := w.Count("cards.lacks_count", len(lacking))
	if len(lacking) > mostListed {
		return []string{count}
	}
	var titles, ranges []string
	for _, row := range lacking {
		faces := t.Key(row)
		titles, ranges = append(titles, cmp.Or(strings.TrimSpace(faces+" "+row.Title), Opening(row))), append(ranges, faces)
	}
	notes := []string{w.Say("cards.lacks_these", "results", strings.Join(titles, " · "))}
	if ranges[0] != "" {
		notes = append(notes, w.Say("cards.lacks_these", "results", w.Series(ranges)))
	}
	return append(notes, count)
}
