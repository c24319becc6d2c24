package kit

import (
	"cmp"
	"slices"

	"overcrit/rules"
	"overcrit/sheets/internal/cards"
)

// A Card is one of a deck, by what is printed on it.
type Card struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
}

// A printedCard is a card as the record has it.
type printedCard struct {
	Card
	Faces [2]int `json:"faces"`
	// Code changes with all that the card prints but its number.
	Code string `json:"code"`
}

func printedCards(d rules.Deck, dealer *cards.Dealer, rows []int) []printedCard {
	printed := make([]printedCard, len(rows))
	for i, index := range rows {
		row := d.Table.Rows[index]
		printed[i] = printedCard{Card{i + 1, cmp.Or(row.Title, rowKey(d.Table, row))}, [2]int{row.Faces.Low, row.Faces.High}, dealer.RowCode(index)}
	}
	return printed
}

// A deckUpdate brings a deck on paper up to date.
type deckUpdate struct {
	// rows has the row of every card afterwards, and cards what is then on paper.
	rows  []int
	cards []printedCard
	// print indexes the new cards.
	print   []int
	takeOut []Card
}

// updateDeck returns the way from the cards on paper to a right deck that prints fewest. That is the seed's own deal where it can be.
func updateDeck(d rules.Deck, dealer *cards.Dealer, onPaper []printedCard) (deckUpdate, error) {
	update := updateTo(d, dealer, dealer.Rows, onPaper)
	if len(update.print) == 0 {
		return update, nil
	}
	faces := make([]rules.Range, len(onPaper))
	for i, card := range onPaper {
		faces[i] = rules.Range{Low: card.Faces[0], High: card.Faces[1]}
	}
	rows, err := d.Redeal(faces)
	if err != nil {
		return update, err
	}
	if mended := updateTo(d, dealer, rows, onPaper); len(mended.print) < len(update.print) {
		return mended, nil
	}
	return update, nil
}

// updateTo keeps a card that is right in its place. In a deck of every row, where a new row moves all the rest, it keeps one wherever it is.
func updateTo(d rules.Deck, dealer *cards.Dealer, rows []int, onPaper []printedCard) deckUpdate {
	u := deckUpdate{rows: rows, cards: printedCards(d, dealer, rows)}
	places, kept := map[string][]int{}, make([]bool, len(onPaper))
	for place, card := range onPaper {
		places[card.Code] = append(places[card.Code], place)
	}
	for i, card := range u.cards {
		same := places[card.Code]
		if d.Draw == rules.Each && len(same) > 0 {
			u.cards[i].Number, kept[same[0]], places[card.Code] = onPaper[same[0]].Number, true, same[1:]
		} else if d.Draw != rules.Each && len(onPaper) == len(rows) && onPaper[i].Code == card.Code {
			kept[i] = true
		} else {
			u.print = append(u.print, i)
		}
	}
	for place, card := range onPaper {
		if !kept[place] {
			u.takeOut = append(u.takeOut, card.Card)
		}
	}
	slices.SortFunc(u.takeOut, func(a, b Card) int { return a.Number - b.Number })
	return u
}

// withCards returns a record's papers with every deck's cards described. The first records have only a code
// for each card, number and all, so the rest is found by dealing the deck again as the campaign then was.
func (k *Kit) withCards(record *Record) map[string]paper {
	papers := map[string]paper{}
	var then map[string]Document
	for file, one := range record.last.Papers {
		if len(one.Codes) > 0 {
			if then == nil {
				then = k.documentsThen(record)
			}
			one.Cards, one.Codes = describeCards(then[file], one.Codes), nil
		}
		papers[file] = one
	}
	return papers
}

// documentsThen returns none if the recorded campaign can no longer be printed.
func (k *Kit) documentsThen(record *Record) map[string]Document {
	docs := map[string]Document{}
	c, err := k.campaignThen(record)
	if err != nil {
		return docs
	}
	c.InkSaver = k.Campaign.InkSaver
	if before, err := New(c); err == nil {
		for _, doc := range before.decks() {
			docs[doc.File] = doc
		}
	}
	return docs
}

// describeCards gives no code to a card that would not now come out as it was printed.
func describeCards(then Document, codes []string) []printedCard {
	printed := make([]printedCard, len(codes))
	for i := range printed {
		printed[i].Number = i + 1
	}
	if then.deck == nil {
		return printed
	}
	dealer, err := then.dealer()
	if err != nil || len(dealer.Rows) != len(codes) {
		return printed
	}
	printed = printedCards(*then.deck, dealer, dealer.Rows)
	for _, i := range differing(codes, dealer.Codes()) {
		printed[i].Code = ""
	}
	return printed
}

// rowKey returns a row's range as it is typed, or with no die what its card shows, or else its place in the list.
func rowKey(t *rules.Table, row rules.Row) string {
	if t.Die.Count == 0 && t.Key(row) != "" {
		return t.Key(row)
	}
	return row.Faces.Typed(t.Die)
}
