package kit

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"overcrit/layout"
	"overcrit/rules/words"
)

// A pile is the sheets of a print job, in the order in which they are dealt round the table.
type pile struct {
	doc     *layout.Document
	parts   []Part
	takeOut []OldCards
	// papers is all that will be on paper once it is printed.
	papers map[string]paper

	printed map[string]paper  // nil to print everything
	proofs  map[string]*proof // by file
	heading string            // for the next page's bookmark
}

// gatherPile makes the pile for an order, given what is on paper already.
func (k *Kit) gatherPile(ctx context.Context, order Order, onPaper map[string]paper, progress func(done, total int)) (*pile, error) {
	p := &pile{
		doc:   &layout.Document{Title: k.Campaign.Words.Say("page.job.title", "campaign", k.Campaign.Title), Language: k.Campaign.Words.Language(), Duplex: layout.FlipLongEdge},
		parts: []Part{}, papers: map[string]paper{}, proofs: map[string]*proof{},
	}
	maps.Copy(p.papers, onPaper)
	if order.OnlyChanged {
		p.printed = onPaper
	}
	if order.Decks && k.Campaign.Cards.Backs == shortEdge {
		p.doc.Duplex = layout.FlipShortEdge
	}
	byRecipient := map[recipient][]Document{}
	wanted := slices.DeleteFunc(k.Everything(), order.leavesOut)
	for _, doc := range wanted {
		byRecipient[doc.recipient], p.proofs[doc.File] = append(byRecipient[doc.recipient], doc), new(proof)
	}
	err := k.eachDocument(ctx, len(wanted), progress, func(i int) (err error) {
		doc, one := wanted[i], p.proofs[wanted[i].File]
		switch *one, err = proofOf(doc); {
		case err != nil:
		case i >= mostHeld && doc.recipient == onePlayer:
			one.release(doc)
		case doc.deck == nil:
			one.flatten()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	p.addPlayers(k.Campaign.Words, order.Players, byRecipient)
	p.heading = k.Campaign.Words.Say("page.job.table")
	for _, doc := range byRecipient[wholeTable] {
		p.addCopy(doc, 0)
	}
	for _, doc := range byRecipient[gearPile] {
		if err := p.addGearCards(k, doc, order.Players); err != nil {
			return nil, err
		}
	}
	if err := p.addDecks(k, byRecipient[cardPile], false); err != nil {
		return nil, err
	}
	p.heading = k.Campaign.Words.Say("encounter.for_the_gm")
	for _, doc := range byRecipient[gameMaster] {
		p.addCopy(doc, 0)
	}
	return p, p.addDecks(k, byRecipient[cardPile], true)
}

// addPlayers puts each player's pages together, so that the pile can be dealt round the table.
func (p *pile) addPlayers(w *words.Words, players int, docs map[recipient][]Document) {
	sheets := docs[onePlayer]
	for player := range max(players, len(sheets)) {
		p.heading = w.Say("page.job.player", "n", strconv.Itoa(player+1))
		for _, doc := range docs[everyPlayer] {
			if player < players {
				p.addCopy(doc, player)
			}
		}
		if player < len(sheets) {
			p.addCopy(sheets[player], 0)
			continue
		}
		for _, blank := range docs[sparePlayer] {
			p.addCopy(blank, player-len(sheets))
		}
	}
}

// addCopy adds those sheets of a document's nth copy that are not on paper already.
func (p *pile) addCopy(doc Document, nth int) {
	now, before := p.proofs[doc.File], p.printed[doc.File]
	if nth >= before.Copies {
		before = paper{}
	}
	p.addSheets(Part{File: doc.File}, now.doc.Title, p.changedSheets(before.Pages, now.doc.Pages))
	p.remember(doc.File, nth+1)
}

// changedSheets returns both sides of each sheet that differs from the codes on paper, ready for the job's flip.
func (p *pile) changedSheets(onPaper []string, all []*layout.Page) (pages []*layout.Page) {
	stale := differing(onPaper, pageCodes(all))
	if len(onPaper) > len(all) && len(all)%2 == 1 {
		stale = append(stale, len(all)) // its last sheet has lost its back
	}
	for front := 0; front < len(all); front += 2 {
		if slices.Contains(stale, front) || slices.Contains(stale, front+1) {
			pages = append(pages, all[front:min(front+2, len(all))]...)
		}
	}
	if p.doc.Duplex == layout.FlipShortEdge {
		for back := 1; back < len(pages); back += 2 {
			pages[back] = upsideDown(pages[back])
		}
	}
	return pages
}

// addSheets adds pages from the front of a fresh sheet, and leaves the last one's back blank if need be. They count as one copy of part.
func (p *pile) addSheets(part Part, title string, pages []*layout.Page) {
	if len(pages) == 0 {
		return
	}
	if len(pages)%2 == 1 {
		pages = append(pages, blankLike(pages[len(pages)-1]))
	}
	first := len(p.doc.Pages)
	for _, page := range pages {
		p.doc.Pages = append(p.doc.Pages, &layout.Page{Frame: page.Frame, Code: page.Code})
	}
	marks := []layout.Bookmark{{Title: p.heading}, {Title: title, Level: 1}}
	if p.heading == "" {
		marks = marks[1:]
	}
	p.doc.Pages[first].Bookmarks, p.heading = marks, ""

	at := slices.IndexFunc(p.parts, func(other Part) bool { return other.File == part.File && other.Tables == part.Tables })
	if at < 0 {
		at, p.parts = len(p.parts), append(p.parts, part)
	}
	p.parts[at].Sheets += len(pages) / 2
	p.parts[at].Copies++
}

// remember records that so many copies of a document will be on paper, with any earlier ones that are still right.
func (p *pile) remember(file string, copies int) {
	now := p.proofs[file].paper
	now.Copies = copies
	if earlier := p.papers[file]; slices.Equal(earlier.Pages, now.Pages) {
		now.Copies = max(copies, earlier.Copies)
	}
	p.papers[file] = now
}

func blankLike(page *layout.Page) *layout.Page {
	return &layout.Page{Frame: layout.Frame{Size: page.Size}, Code: "blank"}
}

// upsideDown turns the back of a handout, so that it reads the right way up from a printer that flips on the short edge.
func upsideDown(page *layout.Page) *layout.Page {
	turned := blankLike(page)
	turned.Children, turned.Code = []layout.Child{{Frame: &page.Frame, Turns: 2}}, page.Code
	return turned
}
