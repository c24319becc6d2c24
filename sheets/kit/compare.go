package kit

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
)

// A Baseline is what a campaign is compared with.
type Baseline struct {
	Campaign *rules.Campaign
	// Name follows "compared with".
	Name    string
	onPaper map[string]paper // nil unless it is what was printed
}

// LastPrinted returns the campaign as it was when the record was made.
func (k *Kit) LastPrinted(record *Record) (Baseline, error) {
	files, name := record.last.Files, "what was last printed"
	if files.Dir != "" {
		files.Dir = cmp.Or(k.Campaign.Files.Dir, ".") // its fonts are found from here, wherever it was printed from
	}
	if tweaks := record.last.Tweaks; len(tweaks) > 0 {
		name += ", which had --tweak " + strings.Join(tweaks, " --tweak ")
	}
	old, err := rules.CompileFS(k.Campaign.FS(), files)
	return Baseline{old, name, record.last.Papers}, err
}

// Untweaked returns the campaign with only the tweaks that its settings list.
func (k *Kit) Untweaked() (Baseline, error) {
	old, err := rules.LoadFS(k.Campaign.FS(), k.Campaign.Files.Dir)
	if old != nil {
		err = nil // a character who needs the tweak, for a weapon that it adds, has no figures without it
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
	Cards []int  `json:"cards,omitempty"`
	// Apart marks a document that a reprint leaves out: one that is never in a print job, or blanks and decks that have not been yet.
	Apart bool `json:"apart"`
}

// Compare sets the kit against a baseline. Its pages are compared with those on paper, or where there is
// no record of a document, with the baseline's. What the baseline cannot print counts as changed.
func (k *Kit) Compare(ctx context.Context, base Baseline) (Comparison, error) {
	docs := k.Everything()
	current, err := k.papers(ctx, docs)
	if err != nil {
		return Comparison{}, err
	}
	earlier := map[string]paper{}
	if before, err := New(base.Campaign); err == nil {
		unprinted := slices.DeleteFunc(before.Everything(), func(doc Document) bool { return base.onPaper[doc.File].Pages != nil })
		earlier, _ = before.papers(ctx, unprinted)
	}
	maps.Copy(earlier, base.onPaper)
	result := Comparison{base.Name, rules.Compare(base.Campaign, k.Campaign), []Reprint{}}
	for _, doc := range docs {
		was, is := earlier[doc.File], current[doc.File]
		reprint := Reprint{doc.File, fromOne(differing(was.Pages, is.Pages)), fromOne(differing(was.Cards, is.Cards)), base.leavesOut(doc)}
		// A deck's pages also carry notes, which are cut away; only its cards are worth printing again.
		if reprint.Pages != nil && (doc.deck == nil || reprint.Cards != nil) {
			result.Reprint = append(result.Reprint, reprint)
		}
	}
	return result, nil
}

// papers returns what each document prints, by its file. With an error, it returns those that could be laid out.
func (k *Kit) papers(ctx context.Context, docs []Document) (map[string]paper, error) {
	all := map[string]paper{}
	var adding sync.Mutex
	return all, each(ctx, len(docs), nil, func(i int) error {
		set, err := k.layOut(docs[i])
		adding.Lock()
		defer adding.Unlock()
		all[docs[i].File] = set.paper
		return err
	})
}

// A laidOut is a document with the codes of what it prints.
type laidOut struct {
	doc *layout.Document
	paper
}

func (k *Kit) layOut(doc Document) (set laidOut, err error) {
	if set.doc, err = doc.layOut(); err != nil {
		return set, err
	}
	if set.Pages = pageCodes(set.doc); doc.deck != nil {
		set.Cards, err = k.press.CardCodes(*doc.deck)
	}
	return set, err
}

func (b Baseline) leavesOut(doc Document) bool {
	if b.onPaper == nil {
		return false
	}
	_, printed := b.onPaper[doc.File]
	return doc.reader == nobody || doc.reader == sparePlayer && !printed || doc.reader == cardPile && !hasCards(b.onPaper)
}

// Slip returns the note that tells the players of the changes since a baseline, in the campaign's words.
func (k *Kit) Slip(base Baseline) Document {
	changes := rules.CompareIn(k.Campaign.Words, base.Campaign, k.Campaign)
	return Document{File: "changes.pdf", layOut: func() (*layout.Document, error) { return k.press.Slip(changes) }}
}
