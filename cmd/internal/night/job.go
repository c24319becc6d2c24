package night

import (
	"fmt"
	"maps"
	"slices"

	"overcrit/cmd/internal/kit"
	"overcrit/layout"
	"overcrit/rules"
)

// MaxPlayers is the most that one job is for.
const MaxPlayers = 500

// The ways of printing backs that take the other side of the paper.
const (
	longEdge  = "long-edge"
	shortEdge = "short-edge"
)

// A Job is a night's paper as one two-sided document. Every sheet of it belongs to one person.
type Job struct {
	Document *layout.Document
	Parts    []Part
	// Papers is all that will be on paper once it is printed.
	Papers map[string]Paper

	printed map[string]Paper // nil to print everything
	set     map[string]laidOut
	heading string // for the next page's bookmark
}

// A Part is how much of one document is in a job.
type Part struct {
	File   string `json:"file"`
	Sheets int    `json:"sheets"`
	Copies int    `json:"copies"`
	Cards  int    `json:"cards,omitempty"`
}

// Sheets counts the job's sheets of paper.
func (j *Job) Sheets() int { return len(j.Document.Pages) / 2 }

// An Order is what a job is for.
type Order struct {
	Players int
	Decks   bool
	// OnlyChanged leaves out the sheets and cards that are right on paper already, and so may leave nothing.
	OnlyChanged bool
}

// Prepare makes the job for an order, given what is on paper already.
func Prepare(k kit.Kit, order Order, onPaper map[string]Paper) (*Job, error) {
	j := &Job{Document: &layout.Document{Title: k.Campaign.Title + ": game night", Duplex: layout.FlipLongEdge}, Papers: map[string]Paper{}}
	maps.Copy(j.Papers, onPaper)
	if order.OnlyChanged {
		j.printed = onPaper
	}
	if order.Decks && k.Campaign.Cards.Backs == shortEdge {
		j.Document.Duplex = layout.FlipShortEdge
	}
	byAudience := map[kit.Audience][]kit.Job{}
	wanted := slices.DeleteFunc(k.Everything(), func(job kit.Job) bool {
		return job.For == kit.Nobody || job.For == kit.Cards && !order.Decks
	})
	for _, job := range wanted {
		byAudience[job.For] = append(byAudience[job.For], job)
	}
	var err error
	if j.set, err = layOut(k, wanted); err != nil {
		return nil, err
	}
	j.addPlayers(order.Players, byAudience)
	j.heading = "For the table"
	for _, job := range byAudience[kit.Table] {
		j.addCopy(job, 0)
	}
	for _, job := range byAudience[kit.Cards] {
		if err := j.addDeck(k, job); err != nil {
			return nil, err
		}
	}
	return j, nil
}

// fitted returns a deck as the job can print it: on sheets, and with the one flip that a job has.
func (j *Job) fitted(d rules.Deck) rules.Deck {
	if d.Single = false; hasBackPages(d) {
		if d.Backs = longEdge; j.Document.Duplex == layout.FlipShortEdge {
			d.Backs = shortEdge
		}
	}
	return d
}

func hasBackPages(d rules.Deck) bool { return d.Backs == longEdge || d.Backs == shortEdge }

// addPlayers puts each player's pages together, so that the pile can be dealt round the table.
func (j *Job) addPlayers(players int, jobs map[kit.Audience][]kit.Job) {
	sheets := jobs[kit.OnePlayer]
	for player := range max(players, len(sheets)) {
		j.heading = fmt.Sprintf("Player %d", player+1)
		for _, job := range jobs[kit.EveryPlayer] {
			if player < players {
				j.addCopy(job, player)
			}
		}
		if player < len(sheets) {
			j.addCopy(sheets[player], 0)
			continue
		}
		for _, blank := range jobs[kit.SparePlayer] {
			j.addCopy(blank, player-len(sheets))
		}
	}
}

// addCopy adds those sheets of a document's nth copy that are not on paper already.
func (j *Job) addCopy(job kit.Job, nth int) {
	set, before := j.set[job.File], j.printed[job.File]
	if nth >= before.Copies {
		before = Paper{}
	}
	stale := kit.Differing(before.Pages, set.Pages)
	if len(before.Pages) > len(set.Pages) && len(set.Pages)%2 == 1 {
		stale = append(stale, len(set.Pages)) // its last sheet has lost its back
	}
	var pages []*layout.Page
	for front := 0; front < len(set.doc.Pages); front += 2 {
		if slices.Contains(stale, front) || slices.Contains(stale, front+1) {
			pages = append(pages, set.doc.Pages[front:min(front+2, len(set.doc.Pages))]...)
		}
	}
	if j.Document.Duplex == layout.FlipShortEdge {
		for back := 1; back < len(pages); back += 2 {
			pages[back] = upsideDown(pages[back])
		}
	}
	j.addSheets(job.File, set.doc.Title, pages, 0)
	j.remember(job.File, nth+1)
}

func (j *Job) addDeck(k kit.Kit, job kit.Job) (err error) {
	set := j.set[job.File]
	j.remember(job.File, 1)
	stale, doc := kit.Differing(j.printed[job.File].Cards, set.Cards), set.doc
	if len(stale) == 0 {
		return nil
	}
	deck := j.fitted(*job.Deck)
	if len(stale) < len(set.Cards) {
		doc, err = k.Press.SomeCards(deck, stale)
	} else if deck.Single != job.Deck.Single || deck.Backs != job.Deck.Backs {
		doc, err = k.Press.Deck(deck)
	}
	if err != nil {
		return err
	}
	var pages []*layout.Page
	for _, page := range doc.Pages {
		if pages = append(pages, page); !hasBackPages(deck) {
			pages = append(pages, blankLike(page))
		}
	}
	j.addSheets(job.File, doc.Title, pages, len(stale))
	return nil
}

// addSheets adds pages from the front of a fresh sheet, and leaves the last one's back blank if need be.
func (j *Job) addSheets(file, title string, pages []*layout.Page, cards int) {
	if len(pages) == 0 {
		return
	}
	if len(pages)%2 == 1 {
		pages = append(pages, blankLike(pages[len(pages)-1]))
	}
	first := len(j.Document.Pages)
	for _, page := range pages {
		// Flat, because copies of a form would share their fields.
		j.Document.Pages = append(j.Document.Pages, &layout.Page{Frame: *page.Flatten(), Code: page.Code})
	}
	marks := []layout.Bookmark{{Title: j.heading}, {Title: title, Level: 1}}
	if j.heading == "" {
		marks = marks[1:]
	}
	j.Document.Pages[first].Bookmarks, j.heading = marks, ""

	at := slices.IndexFunc(j.Parts, func(part Part) bool { return part.File == file })
	if at < 0 {
		at, j.Parts = len(j.Parts), append(j.Parts, Part{File: file, Cards: cards})
	}
	j.Parts[at].Sheets += len(pages) / 2
	j.Parts[at].Copies++
}

// remember records that so many copies of a document will be on paper, with any earlier ones that are still right.
func (j *Job) remember(file string, copies int) {
	paper := j.set[file].Paper
	paper.Copies = copies
	if earlier := j.Papers[file]; slices.Equal(earlier.Pages, paper.Pages) {
		paper.Copies = max(copies, earlier.Copies)
	}
	j.Papers[file] = paper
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
