package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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
	// Rows is the row of each card, as the deck's seed deals them.
	Rows []int

	designer *designer
	run      *printRun
	wordings []wording
	faces    []*layout.Frame // by row, once drawn
	back     *layout.Frame
	backCode string
}

// NewDealer fails if any row does not fit a card.
func NewDealer(l *look.Look, d rules.Deck) (_ *Dealer, err error) {
	if d.Table == nil {
		return nil, errors.New("the deck has no table")
	}
	r := &Dealer{faces: make([]*layout.Frame, len(d.Table.Rows))}
	if r.Rows, err = d.Deal(); err != nil {
		return nil, err
	}
	r.designer = newDesigner(l, d)
	if r.run, err = newPrintRun(r.designer.stock, d); err != nil {
		return nil, err
	}
	if r.wordings, err = r.designer.wordAll(); err != nil {
		return nil, err
	}
	r.run.title, r.run.system, r.run.edition = d.Name, d.Table.System, drawName(l.Words, d)
	r.back = r.designer.deckBack(r.run.bleed)
	return r, nil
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
	dealt := slices.Compact(slices.Sorted(slices.Values(r.Rows)))
	parallel.Each(len(dealt), func(i int) { r.face(dealt[i]) })
	run.cards = make([]card, len(r.Rows))
	parallel.Each(len(r.Rows), func(i int) { run.cards[i] = r.card(r.Rows, i) })
	return run.document()
}

// Some sets the cards at indexes of a deck with these rows. They keep their numbers.
func (r *Dealer) Some(rows, indexes []int) (*layout.Document, error) {
	run := *r.run
	if len(indexes) == 0 {
		return nil, fmt.Errorf("no cards of the deck %q were chosen", run.options.ID)
	}
	for _, i := range indexes {
		if i < 0 || i >= len(rows) || rows[i] < 0 || rows[i] >= len(r.faces) {
			return nil, fmt.Errorf("the deck %q has no card %d", run.options.ID, i+1)
		}
		run.cards = append(run.cards, r.card(rows, i))
	}
	return run.document()
}

// Codes returns a fingerprint of each card of the seed's deal, face and back.
func (r *Dealer) Codes() []string {
	codes := make([]string, len(r.Rows))
	for i := range codes {
		codes[i] = r.code(r.card(r.Rows, i).face)
	}
	return codes
}

// RowCode returns a fingerprint of all that a row's card prints but its number.
func (r *Dealer) RowCode(row int) string { return r.code(r.face(row)) }

func (r *Dealer) code(face *layout.Frame) string {
	const half = 16
	if r.backCode == "" && r.run.options.Backs != "none" {
		r.backCode = r.back.Fingerprint()[:half]
	}
	return r.run.digests.abridge(face).Fingerprint()[:half] + r.backCode
}

func (r *Dealer) face(row int) *layout.Frame {
	if r.faces[row] == nil {
		r.faces[row] = r.designer.face(r.designer.deck.Table.Rows[row], r.wordings[row])
	}
	return r.faces[row]
}

func (r *Dealer) card(rows []int, i int) card {
	table := r.designer.deck.Table
	row := table.Rows[rows[i]]
	name := strings.TrimSpace(fmt.Sprintf("%d. %s", i+1, cmp.Or(row.Title, table.Key(row))))
	return card{r.designer.numbered(r.face(rows[i]), i+1, len(rows)), r.back, name}
}

// wordAll sets and checks every row, drawn or not, so that another seed cannot fail.
func (g *designer) wordAll() ([]wording, error) {
	d, proof := g.deck, new(layout.Page)
	wordings := make([]wording, len(d.Table.Rows))
	problems := g.CheckPictures(picturesOf(d.Table))
	overflows := make([]*layout.Overflow, len(wordings))
	parallel.Each(len(wordings), func(i int) { wordings[i], overflows[i] = g.word(d.Table.Rows[i]) })
	for i, row := range d.Table.Rows {
		overflow := overflows[i]
		if overflow == nil {
			proof.Place(wordings[i].frame, 0, 0)
			continue
		}
		what := fmt.Sprintf("row %s of the table %q does not fit a %s × %s mm card", row.Faces.Typed(d.Table.Die), d.Table.ID, d.Width, d.Height)
		problem, _ := errors.AsType[rules.Problems](g.TooLong(overflow, row.At, what, "choose a larger card size"))
		if problems = append(problems, problem...); len(problems) > rules.MostShown {
			break
		}
	}
	_, err := g.Finish(&layout.Document{Pages: []*layout.Page{proof}})
	unprintable, _ := errors.AsType[rules.Problems](err)
	if problems = append(problems, unprintable...); problems != nil {
		return nil, problems
	}
	return wordings, nil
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
		titles, ranges = append(titles, strings.TrimSpace(faces+" "+row.Title)), append(ranges, faces)
	}
	return []string{w.Say("cards.lacks_these", "results", strings.Join(titles, " · ")), w.Say("cards.lacks_these", "results", w.Series(ranges)), count}
}
