package cards

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/look"
)

// Deck sets a deck's cards on sheets, with a note of the results that it lacks.
func Deck(l *look.Look, d rules.Deck) (*layout.Document, error) {
	run, err := deal(l, d)
	if err != nil {
		return nil, err
	}
	return run.document()
}

// Some sets the cards at indexes, which keep their numbers.
func Some(l *look.Look, d rules.Deck, indexes []int) (*layout.Document, error) {
	run, err := deal(l, d)
	if err != nil {
		return nil, err
	}
	if len(indexes) == 0 {
		return nil, fmt.Errorf("no cards of the deck %q were chosen", d.ID)
	}
	all := run.cards
	run.cards, run.remarks = nil, nil
	for _, i := range indexes {
		if i < 0 || i >= len(all) {
			return nil, fmt.Errorf("the deck %q has no card %d", d.ID, i+1)
		}
		run.cards = append(run.cards, all[i])
	}
	return run.document()
}

// Codes returns a fingerprint of each card's face and back.
func Codes(l *look.Look, d rules.Deck) ([]string, error) {
	run, err := deal(l, d)
	if err != nil {
		return nil, err
	}
	const half = 16
	var back string
	if d.Backs != "none" {
		back = run.cards[0].back.Fingerprint()[:half]
	}
	codes := make([]string, len(run.cards))
	for i, c := range run.cards {
		codes[i] = run.digests.abridge(c.face).Fingerprint()[:half] + back
	}
	return codes, nil
}

func deal(l *look.Look, d rules.Deck) (*printRun, error) {
	if d.Table == nil {
		return nil, errors.New("the deck has no table")
	}
	dealt, err := d.Deal()
	if err != nil {
		return nil, err
	}
	g := newDesigner(l, d)
	run, err := newPrintRun(g.stock, d)
	if err != nil {
		return nil, err
	}
	wordings, err := g.wordAll()
	if err != nil {
		return nil, err
	}
	run.title, run.system, run.edition = d.Name, d.Table.System, drawName(l.Words, d)
	run.remarks = lackNotes(l.Words, d.Table.Die, d.Lacks(dealt))
	faces, back := make([]*layout.Frame, len(wordings)), g.back(d.Table.Art, d.Name, d.Table.System)
	for i, index := range dealt {
		row := d.Table.Rows[index]
		if faces[index] == nil {
			faces[index] = g.face(row, wordings[index])
		}
		name := fmt.Sprintf("%d. %s", i+1, cmp.Or(row.Title, l.Words.Range(row.Faces, d.Table.Die)))
		run.cards = append(run.cards, card{g.numbered(faces[index], i+1, len(dealt)), back, name})
	}
	return run, nil
}

// wordAll sets and checks every row, drawn or not, so that another seed cannot fail.
func (g *designer) wordAll() ([]wording, error) {
	d, proof := g.deck, new(layout.Page)
	wordings := make([]wording, len(d.Table.Rows))
	var problems rules.Problems
	for i, row := range d.Table.Rows {
		var overflow *layout.Overflow
		if wordings[i], overflow = g.word(row); overflow == nil {
			proof.Place(wordings[i].frame, 0, 0)
			continue
		}
		what := fmt.Sprintf("row %s of the table %q does not fit a %s × %s mm card", row.Faces.Typed(d.Table.Die), d.Table.ID, d.Width, d.Height)
		problem, _ := errors.AsType[rules.Problems](g.TooLong(overflow, row.At, what, "choose a larger card size"))
		if problems = append(problems, problem...); len(problems) > rules.MostShown {
			break
		}
	}
	_, err := g.Printable(&layout.Document{Pages: []*layout.Page{proof}})
	unprintable, _ := errors.AsType[rules.Problems](err)
	if problems = append(problems, unprintable...); problems != nil {
		return nil, problems
	}
	return wordings, nil
}

// lackNotes returns ways to say what a deck lacks, from the fullest to the briefest.
func lackNotes(w *words.Words, die rules.Dice, lacking []rules.Row) []string {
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
		faces := w.Range(row.Faces, die)
		titles, ranges = append(titles, strings.TrimSpace(faces+" "+row.Title)), append(ranges, faces)
	}
	return []string{w.Say("cards.lacks_these", "results", strings.Join(titles, " · ")), w.Say("cards.lacks_these", "results", w.Series(ranges)), count}
}
