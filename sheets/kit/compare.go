package kit

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
)

// A Baseline is what a campaign is compared with.
type Baseline struct {
	Campaign *rules.Campaign
	// Name follows "compared with".
	Name    string
	onPaper map[string]paper // nil unless it is what was printed
	// reprintOrder is how it would be printed again.
	reprintOrder Order
}

// LastPrinted returns the campaign as it was when the record was made.
func (k *Kit) LastPrinted(record *Record) (Baseline, error) {
	name := "what was last printed"
	if tweaks := record.last.Tweaks; len(tweaks) > 0 {
		name += ", which had --tweak " + strings.Join(tweaks, " --tweak ")
	}
	old, err := k.campaignThen(record)
	return Baseline{old, name, k.withCards(record), record.NextOrder(k.Campaign, true)}, err
}

func (k *Kit) campaignThen(record *Record) (*rules.Campaign, error) {
	files := record.last.Files
	if files.Dir != "" {
		files.Dir = cmp.Or(k.Campaign.Files.Dir, ".") // its fonts are found from here, wherever it was printed from
	}
	return rules.CompileFS(k.Campaign.FS(), files)
}

// Untweaked returns the campaign with only the tweaks that its settings list.
func (k *Kit) Untweaked() (Baseline, error) {
	old, err := rules.LoadFS(k.Campaign.FS(), k.Campaign.Files.Dir)
	if old != nil {
		err = nil // a character who needs the tweak, as for a weapon that it adds, is reported so
	}
	return Baseline{Campaign: old, Name: "the rules without the tweak"}, err
}

// A Comparison is what differs from a baseline, and what to print again.
type Comparison struct {
	Against string `json:"against"`
	rules.Changes
	Reprint []Reprint `json:"reprint"`
}

// A Reprint is what is out of date in one document. Pages and Cards count from 1.
type Reprint struct {
	File  string `json:"file"`
	Pages []int  `json:"pages"`
	// A deck that is on paper may be mended with fewer Cards than its file has changed, and then has no Pages.
	Cards   []int  `json:"cards,omitempty"`
	TakeOut []Card `json:"take_out,omitempty"`
	// NotInJob marks a document that a reprint leaves out: one that is never in a print job,
	// or blanks and decks that have not been yet.
	NotInJob bool `json:"apart"`
}

// Compare sets the kit against a baseline. Its pages are compared with those on paper, or where there is
// no record of a document, with the baseline's. What the baseline cannot print counts as changed.
func (k *Kit) Compare(ctx context.Context, base Baseline) (Comparison, error) {
	earlier := map[string]Document{}
	if before, err := New(base.Campaign); err == nil {
		for _, doc := range before.Everything() {
			earlier[doc.File] = doc
		}
	}
	docs := k.Everything()
	reprints := make([]Reprint, len(docs))
	err := each(ctx, len(docs), nil, func(i int) (err error) {
		reprints[i], err = base.reprint(docs[i], earlier[docs[i].File])
		return err
	})
	reprints = slices.DeleteFunc(reprints, func(r Reprint) bool { return len(r.Pages)+len(r.Cards)+len(r.TakeOut) == 0 })
	return Comparison{base.Name, rules.Compare(base.Campaign, k.Campaign.InEnglish()), reprints}, err
}

// reprint compares one document. earlier is the zero Document if the baseline has none like it.
func (b Baseline) reprint(doc, earlier Document) (Reprint, error) {
	now, err := proofOf(doc)
	if err != nil {
		return Reprint{}, err
	}
	was, printed := b.onPaper[doc.File]
	if !printed && earlier.File != "" {
		then, _ := proofOf(earlier)
		was = then.paper
	}
	r := Reprint{File: doc.File, Pages: fromOne(differing(was.Pages, now.Pages)), NotInJob: b.leavesOut(doc)}
	if doc.deck == nil {
		return r, nil
	}
	update := updateTo(*doc.deck, now.dealer, now.dealer.Rows, was.Cards)
	if printed {
		update, err = updateDeck(*doc.deck, now.dealer, was.Cards)
		r.TakeOut = update.takeOut
	}
	// A deck's pages also carry notes, which are cut away; only its cards are worth printing again.
	if r.Cards = fromOne(update.print); r.Cards == nil || r.Pages == nil || !slices.Equal(update.rows, now.dealer.Rows) {
		r.Pages = []int{}
	}
	// In the deck's file the tables follow the cards. Page numbers alone would mislead beside cards that are on no page of it.
	if !doc.deck.Single && (r.Cards == nil || len(r.Pages) > 0) {
		for _, page := range fromOne(differing(was.Tables, now.Tables)) {
			r.Pages = append(r.Pages, len(now.Pages)+page)
		}
	}
	return r, err
}

func (b Baseline) leavesOut(doc Document) bool {
	if b.onPaper == nil {
		return false
	}
	_, printed := b.onPaper[doc.File]
	return b.reprintOrder.leavesOut(doc) || doc.recipient == sparePlayer && !printed
}

// Slip returns the note that tells the players of the changes since a baseline, in the campaign's words.
func (k *Kit) Slip(base Baseline) Document {
	changes := rules.Compare(base.Campaign, k.Campaign)
	layOut := func() (*layout.Document, error) { return k.press.Slip(changes) }
	return Document{File: "changes.pdf", Title: "Changes", layOut: layOut}
}

// Effects returns what the rules and settings, as they are now, do to today's party and to the odds, against those of
// earlier files. A character who needs the new rules, as for a weapon that they add, is set against their earlier file.
func (k *Kit) Effects(earlier rules.Files) (rules.Changes, error) {
	then := earlier.Characters
	earlier.Characters = slices.Clone(k.Campaign.Files.Characters)
	before, err := rules.CompileFS(k.Campaign.FS(), earlier)
	if before != nil && err != nil {
		for i, file := range earlier.Characters {
			was := slices.IndexFunc(then, func(old rules.File) bool { return old.Name == file.Name })
			if _, problems := rules.ParseMember(before, file); problems.Failed() && was >= 0 {
				earlier.Characters[i] = then[was]
			}
		}
		before, err = rules.CompileFS(k.Campaign.FS(), earlier)
	}
	if before == nil { // with a character who still has a mistake, it will do
		return rules.Changes{}, err
	}
	return rules.Compare(before, k.Campaign.InEnglish()), nil
}
