package night

import (
	"fmt"
	"maps"
	"strings"
	"sync"

	"overcrit/cmd/internal/kit"
	"overcrit/layout"
)

// A laidOut is a document with the codes of what it prints.
type laidOut struct {
	doc *layout.Document
	Paper
}

// layOut sets the jobs, and returns them by file name. With an error, it returns those that could be set.
func layOut(k kit.Kit, jobs []kit.Job) (map[string]laidOut, error) {
	all := map[string]laidOut{}
	var adding sync.Mutex
	err := kit.LayOut(jobs, func(i int, doc *layout.Document) (err error) {
		set := laidOut{doc, Paper{Pages: kit.PageCodes(doc)}}
		if deck := jobs[i].Deck; deck != nil {
			set.Cards, err = k.Press.CardCodes(*deck)
		}
		adding.Lock()
		defer adding.Unlock()
		all[jobs[i].File] = set
		return err
	})
	return all, err
}

// A Reprint is what is out of date in one document. Pages and Cards count from 1.
type Reprint struct {
	File  string `json:"file"`
	Pages []int  `json:"pages"`
	Cards []int  `json:"cards,omitempty"`
	// Apart marks a document that a reprint leaves out: one that is never in a print job, or blanks and decks that have not been yet.
	Apart bool `json:"apart"`
}

func (r Reprint) String() string {
	text := r.File + ": " + kit.PageList(r.Pages)
	if r.Cards != nil {
		text += fmt.Sprintf(" (%s)", strings.Replace(kit.PageList(r.Cards), "page", "card", 1))
	}
	return text
}

// Reprints lists the pages of a kit that differ from those on paper, or where there is
// no record of a document, from the baseline's. What that cannot print counts as changed.
func Reprints(base Baseline, now kit.Kit) ([]Reprint, error) {
	jobs := now.Everything()
	current, err := layOut(now, jobs)
	if err != nil {
		return nil, err
	}
	papers := map[string]Paper{}
	if before, err := kit.New(base.Campaign); err == nil {
		earlier, _ := layOut(before, before.Everything())
		for file, set := range earlier {
			papers[file] = set.Paper
		}
	}
	maps.Copy(papers, base.onPaper)

	reprints := []Reprint{}
	for _, job := range jobs {
		was, is := papers[job.File], current[job.File]
		reprint := Reprint{job.File, fromOne(kit.Differing(was.Pages, is.Pages)), fromOne(kit.Differing(was.Cards, is.Cards)), base.leavesOut(job)}
		// A deck's pages also carry notes, which are cut away; only its cards are worth printing again.
		if reprint.Pages != nil && (job.Deck == nil || reprint.Cards != nil) {
			reprints = append(reprints, reprint)
		}
	}
	return reprints, nil
}

func (b Baseline) leavesOut(job kit.Job) bool {
	if b.onPaper == nil {
		return false
	}
	_, printed := b.onPaper[job.File]
	return job.For == kit.Nobody || job.For == kit.SparePlayer && !printed || job.For == kit.Cards && !hasCards(b.onPaper)
}

func fromOne(indexes []int) []int {
	for i := range indexes {
		indexes[i]++
	}
	return indexes
}
