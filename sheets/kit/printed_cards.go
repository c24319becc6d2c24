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
	// Aside marks one that a row runs on to, in a deck that is shuffled without it.
	Aside bool `json:"aside,omitempty"`
}

func printedCards(d rules.Deck, dealer *cards.Dealer, rows []int) []printedCard {
	printed := make([]printedCard, len(rows))
	for i, part := range dealer.Parts(rows) {
		row := d.Table.Rows[rows[i]]
		printed[i] = printedCard{
			Card:  Card{Number: i + 1, Title: cardName(d.Table, row)},
			Faces: [2]int{row.Faces.Low, row.Faces.High},
			Code:  dealer.RowCode(rows[i], part),
			Aside: dealer.IsAside(i),
		}
	}
	return printed
}

// dealtFaces returns the faces on each card but those that are kept aside.
func dealtFaces(printed []printedCard) (faces []rules.Range) {
	for _, card := range printed {
		if !card.Aside {
			faces = append(faces, rules.Range{Low: card.Faces[0], High: card.Faces[1]})
		}
	}
	return faces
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
	dealt, err := d.Redeal(dealtFaces(onPaper))
	if err != nil {
		return update, err
	}
	if mended := updateTo(d, dealer, dealer.WithRunOns(dealt), onPaper); len(mended.print) < len(update.print) {
		return mended, nil
	}
	return update, nil
}

// updateTo keeps a card that is right in its place. In a deck of every row, where a new row moves all the rest,
// it keeps one wherever it is, as it does those that are kept aside.
func updateTo(d rules.Deck, dealer *cards.Dealer, rows []int, onPaper []printedCard) deckUpdate {
	u := deckUpdate{rows: rows, cards: printedCards(d, dealer, rows)}
	places, kept := map[string][]int{}, make([]bool, len(onPaper))
	for place, card := range onPaper {
		places[card.Code] = append(places[card.Code], place)
	}
	sameCount := len(dealtFaces(onPaper)) == len(dealtFaces(u.cards))
	for i, card := range u.cards {
		same, movable := places[card.Code], d.Draw == rules.Each || card.Aside
		if movable && len(same) > 0 {
			u.cards[i].Number, kept[same[0]], places[card.Code] = onPaper[same[0]].Number, true, same[1:]
		} else if !movable && sameCount && onPaper[i].Code == card.Code {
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

// cardName returns what tells a row's card from others on paper, which may by now share its number:
// its title, or else its range as it is typed or its label, or else its first words.
func cardName(t *rules.Table, row rules.Row) string {
	if t.Die.Count == 0 {
		return cmp.Or(row.Title, t.Key(row), cards.Opening(row))
	}
	return cmp.Or(row.Title, row.Faces.Typed(t.Die))
}
