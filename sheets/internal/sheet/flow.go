package sheet

import (
	"cmp"
	"slices"

	"overcrit/layout"
	"overcrit/sheets/internal/boxes"
)

// Flow is the Placement of any description.
//
// Its sections become groups (flow_group.go), which are measured as blocks at each width that they might have. The groups
// are dealt, in order, into tiers of columns (flow_tier.go). All of that is tried at a few spacings, and only the winner is drawn.
type Flow struct{}

func (Flow) draw(b *booklet) {
	c, space := b.newPage()
	b.drawMasthead(c, &space)
	sections := slices.DeleteFunc(slices.Clone(b.sheet.Sections), func(s *boxes.Section) bool { return s.Extra || s.ID == "notes" })
	b.flow(c, space, append(b.groups(b.sheet.Tiles, sections), b.notesGroup(notes{rest: b.sheet.Values["notes"]})), spacings)
}

// flowing returns the groups that a built-in placement leaves to follow its own.
func (b *booklet) flowing() []group {
	tiles := slices.DeleteFunc(slices.Clone(b.sheet.Tiles), func(tile boxes.Tile) bool { return !tile.Flows })
	return b.groups(tiles, slices.DeleteFunc(slices.Clone(b.sheet.Sections), func(s *boxes.Section) bool { return !s.Flows }))
}

// placedTiles returns those that a built-in placement has room for.
func (b *booklet) placedTiles() []boxes.Tile {
	return slices.DeleteFunc(slices.Clone(b.sheet.Tiles), func(tile boxes.Tile) bool { return tile.Flows })
}

// drawMasthead says which game the sheet is for, and whose it is.
func (b *booklet) drawMasthead(c *canvas, space *layout.Rect) {
	const gameHeight, gameSize, forPortrait = 20, 16, 26
	name, height := b.eased(leastName, mostName), float64(gameHeight)
	if b.sheet.Portrait != "" {
		height += forPortrait
	}
	head := cutTop(space, height+name)
	b.drawPortrait(c, &head)
	person := cutBottom(&head, name)
	c.drawLogo(&head)
	c.label(c.Display.In(c.Accent), b.Campaign.SystemName(b.sheet.System), cutTop(&head, gameHeight), gameSize, layout.Left)
	c.drawPerson(b.sheet.Person, person)
	c.drawWarning(boxes.Box{Name: boxes.WarningName, Tip: c.Words.Say("sheet.tip.warning")}, space)
	cutTop(space, cellGap)
}

// A spacing is how generously groups are set.
type spacing struct {
	// larger is as in a canvas, and leastSpare is the height that must be over on the last page.
	row, larger, leastSpare float64
	// tiled gives figures that stand together a tile each, in place of a row.
	tiled bool
}

// spacings go from the roomiest to the tightest.
var spacings = []spacing{
	{row: 10 * layout.MM, larger: 0.35, leastSpare: 250, tiled: true},
	{row: widestRuling, leastSpare: 100, tiled: true},
	{row: 7.4 * layout.MM, leastSpare: 50, tiled: true},
	{row: rowHeight, tiled: true},
	{row: rowHeight},
}

// widestRuling is as far apart as the lines of notes may be.
const widestRuling = 8.2 * layout.MM

// flow sets groups in what is left of a page, and on as many more as they need. The last group is the notes.
func (b *booklet) flow(c *canvas, space layout.Rect, groups []group, spacings []spacing) {
	for i, page := range b.bestPlan(groups, space.H, spacings).pages {
		if i > 0 {
			c, space = b.continuation()
		}
		page.draw(c, space)
	}
}

// bestPlan returns the roomiest plan that has no more pages or cuts than the tightest, and still leaves room to write.
func (b *booklet) bestPlan(groups []group, height float64, spacings []spacing) plan {
	const mostPagesToEase = 4
	ruler := newRuler(b)
	planAt := func(s spacing) plan {
		halves, thirds := setter{ruler, s, 2}.plan(groups, height), setter{ruler, s, 3}.plan(groups, height)
		return slices.MinFunc([]plan{halves, thirds}, func(a, b plan) int {
			return cmp.Or(len(a.pages)-len(b.pages), a.cuts-b.cuts, cmp.Compare(a.cost, b.cost))
		})
	}
	tightest := planAt(spacings[len(spacings)-1])
	if len(tightest.pages) > mostPagesToEase {
		return tightest
	}
	best := tightest
	for _, s := range slices.Backward(spacings[:len(spacings)-1]) {
		if s.larger > 0 && len(tightest.pages) > 1 {
			break
		}
		p := planAt(s)
		if len(p.pages) > len(tightest.pages) {
			break
		}
		if p.cuts <= tightest.cuts && p.pages[len(p.pages)-1].spare >= s.leastSpare {
			best = p
		}
	}
	return best
}
