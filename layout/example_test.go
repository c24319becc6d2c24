package layout_test

import (
	"fmt"
	"log"
	"strings"

	"overcrit/fonts"
	"overcrit/layout"
)

func ExampleFlow() {
	style := layout.Style{Face: fonts.Builtin().Regular, Colour: layout.RGB(0x000000)}
	text := layout.Paragraph{Text: style.Text(strings.Repeat("Roll to hit, then roll damage. ", 40))}
	paper := layout.Size{W: 105 * layout.MM, H: 74 * layout.MM}
	pages, err := layout.Flow{
		Paper: paper, Area: layout.Rect{W: paper.W, H: paper.H}.Inset(7 * layout.MM), Gutter: 10,
		Bands: []layout.Band{{Columns: 2, Blocks: []layout.Block{text}}},
		Pages: 1, Floor: 7.5, Ceiling: 12,
	}.Set()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d page at %.1f pt\n", len(pages), pages[0].Runs[0].Size)
	// Output: 1 page at 7.9 pt
}
