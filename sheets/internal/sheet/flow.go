package sheet

import (
	"slices"

	"overcrit/sheets/internal/boxes"
)

// Flow is the Placement of any description: its sections follow one another down the pages.
type Flow struct{}

func (Flow) draw(b *booklet) {
	c, space := b.newPage()
	b.drawHead(c, &space, b.sheet.Tiles)
	var lists []*list
	for _, section := range b.sheet.Sections {
		if !section.Extra && section.ID != "notes" {
			lists = append(lists, &list{Section: section})
		}
	}
	b.drawOn(c, space, lists, nil, &notes{rest: b.sheet.Values["notes"]})
}

// flowing returns the sections that a built-in placement leaves to follow its own.
func (b *booklet) flowing() (lists []*list) {
	for _, section := range b.sheet.Sections {
		if section.Flows {
			lists = append(lists, &list{Section: section})
		}
	}
	return lists
}

// placedTiles returns those that a built-in placement has room for.
func (b *booklet) placedTiles() []boxes.Tile {
	return slices.DeleteFunc(slices.Clone(b.sheet.Tiles), func(tile boxes.Tile) bool { return tile.Flows })
}
