package cards

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/rules/words"
)

// shopBleed is what print shops ask for, and what single cards get unless they are given another.
const shopBleed = 3.175 * layout.MM

// A printRun is cards on their way to pages.
type printRun struct {
	stock
	options rules.Deck
	bleed   float64
	duplex  layout.Duplex
	// grid is empty when each card has its own page.
	grid layout.CardGrid

	title, edition, system string
	cards                  []card
	// remarks are one note for the first sheet, in ever fewer words.
	remarks []string
	digests *digests
}

var errPhone = errors.New("cards are printed on a4 or letter paper, not on a phone")

func newPrintRun(s stock, d rules.Deck) (*printRun, error) {
	r := &printRun{stock: s, options: d, bleed: points(d.Bleed), duplex: duplexOf(d.Backs), digests: new(digests)}
	if s.Phone {
		return nil, errPhone
	}
	if d.Single {
		r.bleed = cmp.Or(r.bleed, shopBleed)
		// A shop wants backs upright, which means turning about the card's side.
		if r.duplex = layout.FlipLongEdge; d.Backs == "none" {
			r.duplex = layout.OneSided
		} else if s.size.W > s.size.H {
			r.duplex = layout.FlipShortEdge
		}
		return r, nil
	}
	var fits bool
	r.grid, fits = layout.Cards{
		Paper: s.Size, Card: s.size, Margin: s.Margin, Bleed: r.bleed,
		Fold: d.Backs == "fold", Duplex: r.duplex, Offset: layout.Point{X: points(d.OffsetX), Y: points(d.OffsetY)},
	}.Grid()
	if !fits {
		return nil, r.tooLarge()
	}
	return r, nil
}

func duplexOf(backs string) layout.Duplex {
	switch backs {
	case "long-edge":
		return layout.FlipLongEdge
	case "short-edge":
		return layout.FlipShortEdge
	}
	return layout.OneSided
}

func (r *printRun) tooLarge() error {
	d, c := r.options, r.Campaign
	what := fmt.Sprintf("a %s × %s mm card", d.Width, d.Height)
	if d.Bleed > 0 {
		what += fmt.Sprintf(" with %s mm of bleed", d.Bleed)
	}
	if d.Backs == "fold" {
		what += ", beside its back,"
	}
	return c.ProblemAt(d.At, fmt.Sprintf("%s does not fit on %s paper with a margin of %s mm and a line of notes", what, c.Paper, c.Margin),
		"choose a smaller size, or give each card a page of its own size with --single")
}

func (r *printRun) document() (*layout.Document, error) {
	doc := &layout.Document{Title: r.title, Duplex: r.duplex}
	perSheet := max(1, len(r.grid.Fronts))
	for start := 0; start < len(r.cards); start += perSheet {
		cards := r.cards[start:min(start+perSheet, len(r.cards))]
		if r.single {
			doc.Pages = append(doc.Pages, r.shopPages(cards[0])...)
		} else {
			doc.Pages = append(doc.Pages, r.sheet(cards, start/perSheet+1)...)
		}
	}
	r.warnOfLostBacks()
	first := doc.Pages[0]
	first.Bookmarks = append([]layout.Bookmark{{Title: r.title}}, first.Bookmarks...)
	return r.Finish(doc)
}

// shopPages returns a card's face and back as pages for a print shop. With no margin, the code goes on the face.
func (r *printRun) shopPages(c card) []*layout.Page {
	trim := layout.Rect{X: r.bleed, Y: r.bleed, W: r.size.W, H: r.size.H}
	side := func(f *layout.Frame) *layout.Page {
		page := &layout.Page{Frame: *layout.NewFrame(trim.W+2*r.bleed, trim.H+2*r.bleed), Trim: trim}
		r.lay(page, []layout.Slot{{Rect: trim}}, []*layout.Frame{f})
		r.digests.seal(page)
		return page
	}
	front, code := side(c.face), r.newFrame()
	r.smallPrint(code, r.FooterStyle().Text(front.Code), codePart, layout.Centre)
	front.Place(code, trim.X, trim.Y)
	front.Bookmarks = []layout.Bookmark{{Title: c.name, Level: 1}}
	if r.duplex == layout.OneSided {
		return []*layout.Page{front}
	}
	return []*layout.Page{front, side(c.back)}
}

// sheet returns the one or two sides of a sheet. Only the front has crop marks, since the cut follows it.
func (r *printRun) sheet(cards []card, number int) []*layout.Page {
	var faces, backs []*layout.Frame
	for _, c := range cards {
		faces, backs = append(faces, c.face), append(backs, c.back)
	}
	front, n := r.NewPage(), strconv.Itoa(number)
	front.Bookmarks = []layout.Bookmark{{Title: r.Words.Say("cards.sheet_bookmark", "n", n), Level: 1}}
	r.lay(front, r.grid.Fronts, faces)
	front.Draw(layout.Shape{Path: r.grid.CropMarks(len(cards)), Stroke: r.Ink, Weight: 0.4})
	if r.grid.FoldLine != nil {
		r.lay(front, r.grid.Backs, backs)
		front.Draw(layout.Shape{Path: r.grid.FoldLine, Stroke: r.Ink, Weight: 0.4, Dash: 3})
	}
	var remarks []string
	if number == 1 {
		remarks = r.remarks
	}
	r.annotate(front, r.grid.Notes, r.caption(r.Words.Say("cards.sheet", "n", n), r.advice()), remarks)
	if r.duplex == layout.OneSided {
		return []*layout.Page{front}
	}
	back := r.NewPage()
	r.lay(back, r.grid.Backs, backs)
	r.annotate(back, []layout.Slot{r.grid.BackNotes}, r.caption(r.Words.Say("cards.sheet_back", "n", n), r.offsetNote()), nil)
	return []*layout.Page{front, back}
}

// lay puts frames in the first slots, on a tint that runs out to the edge of the bleed. A frame with bleed of its own overhangs its slot.
func (r *printRun) lay(page *layout.Page, slots []layout.Slot, frames []*layout.Frame) {
	var ground layout.Path
	for i, f := range frames {
		put(page, f, layout.Slot{Rect: slots[i].Inset((r.size.W - f.W) / 2), Turns: slots[i].Turns})
		ground = append(ground, layout.BoxPath(slots[i].Inset(-r.bleed), 0)...)
	}
	if !r.Outline {
		page.Draw(layout.Shape{Path: ground, Fill: r.Shade})
	}
}

func put(page *layout.Page, f *layout.Frame, slot layout.Slot) {
	page.Children = append(page.Children, layout.Child{Frame: f, X: slot.X, Y: slot.Y, Turns: slot.Turns})
}

func (r *printRun) advice() string {
	switch {
	case r.grid.FoldLine != nil:
		return r.Words.Say("cards.print_folded")
	case r.duplex == layout.OneSided:
		return r.Words.Say("cards.print_one_sided")
	}
	return flipAdvice(r.Words, r.duplex)
}

func flipAdvice(w *words.Words, duplex layout.Duplex) string {
	if duplex == layout.FlipShortEdge {
		return w.Say("cards.print_short_edge")
	}
	return w.Say("cards.print_long_edge")
}

func (r *printRun) offsetNote() string {
	if d := r.options; d.OffsetX != 0 || d.OffsetY != 0 {
		return r.Words.Say("cards.offset", "x", d.OffsetX.String(), "y", d.OffsetY.String())
	}
	return ""
}

func (r *printRun) caption(sheet, advice string) string {
	var parts []string
	for _, part := range []string{r.title, r.edition, sheet, advice, r.Imprint(r.system)} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " · ")
}
