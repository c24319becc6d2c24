package pdf_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/pdf"
)

var words = strings.Fields("Roll a d20 and add your bonus. The Target takes 2d6 damage, falls prone or drops its Weapon; " +
	"every Quick foe (within 30 feet) may judge the Armour Class − 4, then Parry, Brace, Charge or Dodge next round.")

// prose returns a frame with lines of text in four faces, over some curves.
func prose(random *rand.Rand, lines, wordsALine, circles int) *layout.Frame {
	faces := []*fonts.Face{family.Regular, family.Bold, family.Regular, family.Italic, family.Regular, family.Heading}
	frame := layout.NewFrame(180, 252)
	for i := range lines {
		line := make([]string, wordsALine)
		for j := range line {
			line[j] = words[random.IntN(len(words))]
		}
		frame.Runs = append(frame.Runs, run(5, 12*float64(i), strings.Join(line, " "), faces[i%len(faces)]))
	}
	for range circles {
		frame.Draw(layout.Shape{Path: layout.CirclePath(180*random.Float64(), 252*random.Float64(), 9), Stroke: red, Weight: 1})
	}
	return frame
}

func deck(pages int) *layout.Document {
	random := rand.New(rand.NewPCG(1, 2))
	doc, back := document(), prose(random, 2, 1, 60)
	back.Shared = true
	for i := range pages {
		page := newPage(595, 842)
		page.Bookmarks = []layout.Bookmark{{Title: fmt.Sprint("Page ", i)}}
		for card := range 9 {
			frame := back
			if i%2 == 0 {
				frame = prose(random, 10, 5, 8)
			}
			page.Place(frame, 20+180*float64(card%3), 20+252*float64(card/3))
		}
		doc.Pages = append(doc.Pages, page)
	}
	return doc
}

func handout() *layout.Document {
	page := newPage(595, 842)
	page.Place(prose(rand.New(rand.NewPCG(1, 2)), 200, 6, 30), 0, 0)
	return document(page)
}

func sheet() *layout.Document {
	doc := handout()
	for i := range 200 {
		doc.Pages[0].Fields = append(doc.Pages[0].Fields, field(layout.LineField, i%25, fmt.Sprint("field_", i), fmt.Sprint(i)))
	}
	return doc
}

func benchmarkWrite(b *testing.B, doc *layout.Document) {
	b.ReportAllocs()
	var size int
	for b.Loop() {
		size = len(write(b, doc))
	}
	b.ReportMetric(float64(size), "file-bytes")
}

func BenchmarkWriteHandout(b *testing.B)   { benchmarkWrite(b, handout()) }
func BenchmarkWriteSheet(b *testing.B)     { benchmarkWrite(b, sheet()) }
func BenchmarkWrite12Pages(b *testing.B)   { benchmarkWrite(b, deck(12)) }
func BenchmarkWrite120Pages(b *testing.B)  { benchmarkWrite(b, deck(120)) }
func BenchmarkWrite1200Pages(b *testing.B) { benchmarkWrite(b, deck(1200)) }

func BenchmarkReadFields(b *testing.B) {
	data := write(b, sheet())
	for b.Loop() {
		if _, err := pdf.ReadFields(data); err != nil {
			b.Fatal(err)
		}
	}
}
