package sheet

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// A group is a titled section and the untitled ones after it, or else the tiles. It is cut only at the foot of a page.
type group struct {
	title, advice string
	pieces        []piece
	// continued is set if it began on an earlier page, and filler if it is not worth a page of its own.
	continued, filler bool
}

// A piece is the least that goes on a page. Its kind says which of the rest it has.
type piece struct {
	kind    pieceKind
	section *boxes.Section
	tile    *boxes.Tile
	entry   *entry
	// n is the number of a row, or of a part of some notes.
	n    int
	text string
}

type pieceKind int

const (
	tilePiece pieceKind = iota
	entryPiece
	rowPiece
	notesPiece
)

func (b *booklet) groups(tiles []boxes.Tile, sections []*boxes.Section) (all []group) {
	var headline group
	for _, tile := range tiles {
		tile.Formula = strings.ReplaceAll(tile.Formula, "\n", " ") // its breaks are for another width
		headline.pieces = append(headline.pieces, piece{kind: tilePiece, tile: &tile})
	}
	all = append(all, headline)
	for i, section := range sections {
		if i == 0 || section.Title != "" {
			all = append(all, group{title: section.Title, advice: section.Advice})
		}
		last := &all[len(all)-1]
		last.pieces = append(last.pieces, b.pieces(section)...)
	}
	return slices.DeleteFunc(all, func(g group) bool { return g.pieces == nil })
}

func (b *booklet) pieces(section *boxes.Section) (all []piece) {
	for n := 1; n <= rowsOf(section); n++ {
		switch row := section.Row(n); {
		case row[0].Kind == boxes.Notes:
			all = append(all, piece{kind: notesPiece, section: section, n: 1, text: b.sheet.Values[row[0].Name]})
		case section.Flows && row[0].Kind == boxes.Label:
			all = append(all, piece{kind: entryPiece, entry: entryOf(row)})
		default:
			all = append(all, piece{kind: rowPiece, section: section, n: n})
		}
	}
	return all
}

// rowsOf counts the rows that a section must be given.
func rowsOf(section *boxes.Section) int {
	const usualRoom = 4
	if l := (list{Section: section}); l.open() {
		return max(l.needed(), cmp.Or(section.Room, usualRoom))
	}
	return max(section.Rows, section.Room)
}

// notesGroup returns the rest of a character's notes.
func (b *booklet) notesGroup(n notes) group {
	section := boxes.NotesSection(b.Words)
	rest := piece{kind: notesPiece, section: section, n: n.boxes + 1, text: n.rest}
	return group{title: section.Title, pieces: []piece{rest}, continued: n.boxes > 0, filler: n.boxes > 0 && n.rest == ""}
}

// A block is a part of a group at one width, measured and ready to draw.
type block struct {
	// Its height is fixed points, and so many of the canvas's rows.
	fixed, rows float64
	// least is the narrowest that it may be.
	least float64
	// give is how many more rows to write on it would be the better for. One that has any can take any number.
	give int
	// draw takes its height off the top of space.
	draw func(c *canvas, space *layout.Rect, moreRows int)
}

func gap(height float64) block {
	return block{fixed: height, draw: func(_ *canvas, space *layout.Rect, _ int) { cutTop(space, height) }}
}

// A stack is blocks, one under another.
type stack []block

func (s stack) height(row float64) (height float64) {
	for _, b := range s {
		height += b.fixed + b.rows*row
	}
	return height
}

// endless is the give of notes.
const endless = 1000

func (s stack) give() (rows int) {
	for _, b := range s {
		rows += b.give
	}
	return rows
}

func (s stack) fits(width float64) bool {
	return !slices.ContainsFunc(s, func(b block) bool { return b.least > width })
}

// A setter measures groups at one spacing, on a page that has a grid of so many columns.
type setter struct {
	*ruler
	spacing
	grid int
}

// width returns that of so many of the grid's columns.
func (s setter) width(span int) float64 {
	return (s.Area().W+gutter)*float64(span)/float64(s.grid) - gutter
}

// abreast returns how many things of some least width stand side by side in a span, and the width of each.
func (s setter) abreast(span, things int, least float64) (count int, width float64) {
	count = max(1, min(span, things, int((s.width(span)+gutter)/(least+gutter))))
	return count, (s.width(span)+gutter)/float64(count) - gutter
}

// set measures a group across a span of columns, with the gap under it.
func (s setter) set(g group, span int) (all stack) {
	if g.title != "" {
		all = append(all, s.heading(g))
	}
	for i, run := range runs(g.pieces, func(a, b piece) bool { return a.kind == b.kind && a.section == b.section }) {
		if i > 0 {
			all = append(all, gap(cellGap))
		}
		switch run[0].kind {
		case tilePiece:
			all = append(all, s.tiles(boxes.Map(run, func(p piece) boxes.Tile { return *p.tile }), span)...)
		case entryPiece:
			all = append(all, s.entries(boxes.Map(run, func(p piece) *entry { return p.entry }), span)...)
		case rowPiece:
			all = append(all, s.table(run[0].section, run[0].n, run[len(run)-1].n, span)...)
		case notesPiece:
			all = append(all, s.notes(run[0], span)...)
		}
	}
	return append(all, gap(sectionGap))
}

func (s setter) heading(g group) block {
	const titleShare = 0.75 // of its line, when it has shrunk a little
	least := max(s.measure(s.Display, g.title, headingSize)/titleShare,
		s.measure(s.Display, g.title, headingSize)+s.measure(s.Body, g.advice, hintSize)+gutter)
	return block{fixed: headingHeight, least: least, draw: func(c *canvas, space *layout.Rect, _ int) {
		title := g.title
		if g.continued {
			title = c.continued(title)
		}
		c.hint(g.advice, c.heading(title, space), layout.Right)
	}}
}

// notes are a box for some text, and rows under it for a pencil.
func (s setter) notes(p piece, span int) stack {
	const leastRows = 3
	b, caption, width := p.section.Row(1)[0], p.section.Columns[0].Caption, s.width(span)
	b.Name = boxes.NotesPart(b.Name, p.n)
	var all stack
	if caption != "" {
		all = append(all, block{fixed: captionHeight, least: s.measure(s.Caption, caption, captionSize),
			draw: func(c *canvas, space *layout.Rect, _ int) {
				c.caption(caption, indented(lowered(cutTop(space, captionHeight))), layout.Left)
			}})
	}
	text := s.notesHeight(p.text, width)
	rows := max(1, leastRows-float64(int(text/s.row)))
	all = append(all, block{fixed: text, rows: rows, give: endless, draw: func(c *canvas, space *layout.Rect, more int) {
		at, row := cutTop(space, text+(rows+float64(more))*c.row), c.row
		c.row = (at.H - text) / max(rows+float64(more), math.Floor((at.H-text)/widestRuling))
		c.putNotes(b, p.text, at)
		c.row = row
	}})
	if p.n > 1 {
		return all
	}
	return append(all, s.foot(p.section, width)...)
}

// cut returns as much of a group as fits in a height across the page, and the rest. With force, the first is never empty.
func (s setter) cut(g group, height float64, force bool) (head, tail group) {
	const leastPieces = 3 // on either side, since fewer look lost
	head, tail = g, g
	fits := func(pieces []piece) bool {
		head.pieces = pieces
		return s.set(head, s.grid).height(s.row) <= height
	}
	count := sort.Search(len(g.pieces), func(i int) bool { return !fits(g.pieces[:i+1]) })
	if head.advice = s.Words.Say("sheet.goes_on"); count < len(g.pieces) && g.pieces[count].text != "" {
		first, second := g.pieces[count], g.pieces[count]
		with := func(text string) []piece {
			first.text = text
			return append(slices.Clone(g.pieces[:count]), first)
		}
		if fits(with("")) {
			part, rest := cutNotes(second.text, mostNotes(s.Area()), func(text string) bool { return fits(with(text)) })
			second.n, second.text = second.n+1, rest
			head.pieces, tail.pieces, tail.continued = with(part), append([]piece{second}, g.pieces[count+1:]...), true
			return head, tail
		}
	}
	if len(g.pieces) >= 2*leastPieces {
		count = min(count, len(g.pieces)-leastPieces)
	}
	if force {
		count = max(1, count)
	} else if count < leastPieces && !slices.ContainsFunc(g.pieces[:count], func(p piece) bool { return p.kind == notesPiece }) {
		count = 0
	}
	head.pieces, tail.pieces, tail.continued = g.pieces[:count], g.pieces[count:], g.continued || count > 0
	return head, tail
}

// runs cuts a list wherever two neighbours are not alike.
func runs[T any](list []T, alike func(a, b T) bool) (all [][]T) {
	for len(list) > 0 {
		length := 1
		for length < len(list) && alike(list[length-1], list[length]) {
			length++
		}
		all, list = append(all, list[:length]), list[length:]
	}
	return all
}
