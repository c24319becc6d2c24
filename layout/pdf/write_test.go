package pdf_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"math"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/pdf"
)

func wantAll(t *testing.T, got []byte, parts ...string) {
	t.Helper()
	// Programs pad their columns, so runs of space count as one.
	flat := strings.Join(strings.Fields(string(got)), " ")
	for _, part := range parts {
		if !strings.Contains(flat, part) {
			t.Errorf("missing %q in %.2000q", part, flat)
		}
	}
}

// picture returns a page at one pixel a point.
func picture(t *testing.T, doc *layout.Document) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(tool(t, write(t, doc), "pdftoppm", "-png", "-r", "72", "-singlefile", "FILE")))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func wantPixel(t *testing.T, img image.Image, x, y int, want layout.Colour) {
	t.Helper()
	r, g, b, _ := img.At(x, y).RGBA()
	if got := layout.RGB(r>>8<<16 | g>>8<<8 | b>>8); got != want {
		t.Errorf("pixel %d,%d is %x, want %x", x, y, got, want)
	}
}

var white = layout.RGB(0xFFFFFF)

func TestFilesAreSoundAndCarryTheirFonts(t *testing.T) {
	data := write(t, sample())
	tool(t, data, "qpdf", "--check", "FILE")
	list := tool(t, data, "pdffonts", "FILE")
	embedded := regexp.MustCompile(`(?m)^[A-Z]{6}\+Source\S+ +CID TrueType +Identity-H +yes yes yes`)
	if len(embedded.FindAll(list, -1)) != 5 || bytes.Count(list, []byte("\n")) != 2+5 {
		t.Errorf("want five embedded subsets, got\n%s", list)
	}
}

func TestSameDocumentGivesSameBytesFromAnyGoroutine(t *testing.T) {
	doc := sample()
	results := make([][]byte, 8)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], _ = pdf.Write(doc) })
	}
	group.Wait()
	write(t, sheet()) // what was written in between must not matter
	want := write(t, sample())
	for i, got := range results {
		if !bytes.Equal(got, want) {
			t.Errorf("result %d differs", i)
		}
	}
}

func TestTextComesOutAsItWentInAndAsWideAsMeasured(t *testing.T) {
	page := newPage(600, 200)
	for i, face := range []*fonts.Face{family.Regular, family.Bold, family.Italic, family.BoldItalic, family.Heading} {
		page.Runs = append(page.Runs, run(20, 30+30*float64(i), `AVATAR(To)Łódź\Ελένη,Йожик−×½’"WAVY"Type.P.A.`, face))
	}
	var got struct {
		Words []struct {
			Text  string  `xml:",chardata"`
			Left  float64 `xml:"xMin,attr"`
			Right float64 `xml:"xMax,attr"`
		} `xml:"body>doc>page>word"`
	}
	if err := xml.Unmarshal(tool(t, write(t, document(page)), "pdftotext", "-bbox", "FILE", "-"), &got); err != nil || len(got.Words) != len(page.Runs) {
		t.Fatalf("got %v, %v", got, err)
	}
	for i, word := range got.Words {
		if r := page.Runs[i]; word.Text != r.Text || math.Abs(word.Left-r.X) > 0.01 || math.Abs(word.Right-r.X-r.Width()) > 0.02 {
			t.Errorf("got %v, want %q from %g to %g", word, r.Text, r.X, r.X+r.Width())
		}
	}
}

func TestTrackedTextKeepsItsWords(t *testing.T) {
	for _, tracking := range []float64{0.05, 0.08, 0.12, 0.3} {
		page := newPage(300, 50)
		page.Runs = []layout.Run{run(20, 30, "AVATAR TO WATCH", family.Bold)}
		page.Runs[0].Tracking = tracking
		wantAll(t, tool(t, write(t, document(page)), "pdftotext", "FILE", "-"), "AVATAR TO WATCH")
	}
}

func TestDocumentDescribesItself(t *testing.T) {
	data := write(t, sample())
	wantAll(t, tool(t, data, "pdfinfo", "-box", "-l", "2", "FILE"), "Title: Комплект (α) 🎲", "1 size: 400 x 300", "2 size: 300 x 400",
		"1 TrimBox: 0.00 0.00 400.00 300.00", "2 TrimBox: 9.00 20.00 289.00 390.00", "2 BleedBox: 0.00 0.00 300.00 400.00")
	wantAll(t, tool(t, data, "qpdf", "--json", "FILE"), `"/Lang": "u:en-GB"`,
		`"/DisplayDocTitle": true, "/Duplex": "/DuplexFlipShortEdge", "/PrintScaling": "/None"`)
	german := sample()
	german.Language = "de"
	wantAll(t, tool(t, write(t, german), "qpdf", "--json", "FILE"), `"/Lang": "u:de"`)
}

func TestBookmarksPointAtTheirPlaceOnPagesOfAnySize(t *testing.T) {
	doc := sample()
	const awkward = "Ċ敮摯扪ਊ" // in UTF-16, its bytes spell the end of an object
	doc.Pages[1].Bookmarks = append(doc.Pages[1].Bookmarks, layout.Bookmark{Title: awkward, Level: 5, Y: -1})
	outline := tool(t, write(t, doc), "qpdf", "--json", "--json-key=outlines", "FILE")
	var got []string
	for _, match := range regexp.MustCompile(`"/XYZ",\s+0,\s+([\d.]+)|"destpageposfrom1": (\d+)|"title": "(.*)"`).FindAllSubmatch(outline, -1) {
		got = append(got, string(bytes.Join(match[1:], nil)))
	}
	// An entry's title follows the entries below it.
	wantAll(t, []byte(strings.Join(got, " ")), "290.00 1 200.00 1 Moves 🎲 Бой (1) 380.00 2 401.00 2 "+awkward+" Sheet")
}

func TestAFileOfTheFirstReleaseIsStillRecognised(t *testing.T) {
	data, err := os.ReadFile("testdata/first-release.pdf")
	if err != nil {
		t.Fatal(err)
	}
	if codes, untouched := pdf.Recognise(data); !untouched || len(codes) != 2 || codes[0] == "" {
		t.Errorf("got %q, %t", codes, untouched)
	}
}

func TestChildrenTurnClockwiseInsideTheirBox(t *testing.T) {
	for _, shared := range []bool{false, true} {
		child, page := layout.NewFrame(40, 20), newPage(250, 60)
		child.Shared = shared
		child.Draw(box(layout.Rect{W: 40, H: 20}, blue), box(layout.Rect{W: 10, H: 10}, red))
		for turns := range 4 {
			page.Children = append(page.Children, layout.Child{Frame: child, X: 10 + 60*float64(turns), Y: 10, Turns: turns})
		}
		img := picture(t, document(page))
		for _, corner := range []image.Point{{15, 15}, {85, 15}, {165, 25}, {195, 45}} {
			wantPixel(t, img, corner.X, corner.Y, red)
		}
		wantPixel(t, img, 75, 45, blue)
	}
}

func TestSharedFramesAreClippedAndStoredOnce(t *testing.T) {
	inner, outer := layout.NewFrame(10, 10), layout.NewFrame(30, 30)
	inner.Shared, outer.Shared = true, true
	inner.Draw(box(layout.Rect{W: 99, H: 99}, red))
	outer.Draw(box(layout.Rect{W: 99, H: 99}, blue))
	outer.Place(inner, 5, 5)
	doc := document(newPage(100, 60), newPage(60, 100))
	for _, page := range doc.Pages {
		page.Place(outer, 10, 10)
		page.Place(outer, 50, 10)
	}
	if stored := bytes.Count(write(t, doc), []byte("/Subtype /Form")); stored != 1 {
		t.Errorf("stored %d times", stored)
	}
	img := picture(t, doc)
	wantPixel(t, img, 60, 20, red)
	wantPixel(t, img, 70, 30, blue)
	wantPixel(t, img, 45, 30, white)
}

func TestSharedFramesInheritNoDash(t *testing.T) {
	page, shared := newPage(100, 40), layout.NewFrame(100, 40)
	shared.Shared = true
	shared.Draw(layout.Shape{Path: layout.LinePath(0, 30, 100, 30), Stroke: red, Weight: 4})
	page.Draw(layout.Shape{Path: layout.LinePath(0, 10, 100, 10), Stroke: red, Weight: 4, Dash: 20})
	page.Place(shared, 0, 0)
	img := picture(t, document(page))
	wantPixel(t, img, 10, 10, red)
	wantPixel(t, img, 30, 10, white)
	wantPixel(t, img, 30, 30, red)
}

func TestWhatCannotBeWrittenIsAnError(t *testing.T) {
	text := func(s string, face *fonts.Face) func(*layout.Page) {
		return func(p *layout.Page) { p.Runs = []layout.Run{run(0, 0, s, face)} }
	}
	nested := func(turns int, shared bool) func(*layout.Page) {
		return func(p *layout.Page) {
			p.Children = []layout.Child{{Frame: &layout.Frame{Shared: shared, Fields: p.Fields}, Turns: turns}}
		}
	}
	for want, spoil := range map[string]func(*layout.Page){
		"'漢' (U+6F22)":                text("a漢", family.Regular),
		"U+1F3B2":                     text("🎲", family.Regular),
		"U+FFFD":                      text("\xff", family.Regular),
		"U+000A":                      text("a\nb", family.Regular),
		`"SourceSerif4-Bold" cannot`:  text("●", family.Heading), // only its fallback has this
		`text "a" has no font`:        text("a", nil),
		"out of range":                func(p *layout.Page) { p.Draw(box(layout.Rect{W: math.NaN()}, red)) },
		"cannot measure 0 by 400":     func(p *layout.Page) { p.W = 0 },
		`two fields are named "name"`: func(p *layout.Page) { p.Fields[1].Name = "name" },
		`"a.b" is empty or has a dot`: func(p *layout.Page) { p.Fields[1].Name = "a.b" },
		`field "notes" has no font`:   func(p *layout.Page) { p.Fields[1].Face = nil },
		`field "notes": the font`:     func(p *layout.Page) { p.Fields[1].Appearance.Runs[0].Text = "漢" },
		"in a turned":                 nested(2, false),
		"or shared frame":             nested(0, true),
	} {
		doc := sample()
		spoil(doc.Pages[1])
		if _, err := pdf.Write(doc); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := pdf.Write(document()); err == nil {
		t.Error("wrote a document with no pages")
	}
}

func TestPagesMayBeMadeAsTheyAreWritten(t *testing.T) {
	whole, empty := deck(3), deck(3)
	for _, page := range empty.Pages {
		page.Frame = layout.Frame{Size: page.Size}
	}
	lazy, err := pdf.WriteLazily(empty, func(page int) (*layout.Frame, error) { return &whole.Pages[page].Frame, nil })
	if err != nil || !bytes.Equal(lazy, write(t, whole)) {
		t.Errorf("the file differs, with the error %v", err)
	}
	if _, err := pdf.WriteLazily(empty, func(int) (*layout.Frame, error) { return nil, os.ErrClosed }); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}
