package kit

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
)

// plainPNG returns a picture of one colour. Decoded pictures are remembered, so each test takes a shade of its own.
func plainPNG(w, h int, shade uint8) *fstest.MapFile {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, w, h), color.Palette{color.NRGBA{shade, 0, 0, 255}}))
	return &fstest.MapFile{Data: file.Bytes()}
}

const lootTable = `format = 1
[tables.loot]
die = "d3"
[tables.loot.rows]
1 = { title = "Thorn", picture = 'art\a.png' }
2 = { title = "Rose", picture = "art/b.png" }
3 = { title = "Bramble", picture = "art/b.png", text = "It\n\ncatches\n\nat\n\nevery\n\nsleeve." }
[decks.loot]
draw = "each"
`

func pictureDisk(more string, shade uint8) fstest.MapFS {
	return fstest.MapFS{
		"overcrit.toml": {Data: []byte(lootTable + more)},
		"art/a.png":     plainPNG(1600, 800, shade), "art/b.png": plainPNG(800, 1600, shade),
	}
}

func kitFrom(t testing.TB, disk fs.FS, dir string) *Kit {
	t.Helper()
	c, err := rules.LoadFS(disk, dir)
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func lootDeck(t testing.TB, k *Kit) Document {
	t.Helper()
	d, err := k.FindDeck("loot")
	if err != nil {
		t.Fatal(err)
	}
	return k.Deck(d)
}

func pagesOf(t testing.TB, doc Document) []*layout.Page {
	t.Helper()
	pages, err := doc.Pages()
	if err != nil {
		t.Fatal(err)
	}
	return pages.Pages
}

func imagesIn(f *layout.Frame) []layout.Image {
	images := slices.Clone(f.Images)
	for _, child := range f.Children {
		images = append(images, imagesIn(child.Frame)...)
	}
	return images
}

func TestAPictureKeepsItsShapeAndIsStoredOnceAt300DPI(t *testing.T) {
	k := kitFrom(t, pictureDisk("", 1), ".")
	images := imagesIn(&pagesOf(t, lootDeck(t, k))[0].Frame)
	if len(images) != 3 || images[1].Raster != images[2].Raster || images[2].W >= images[1].W {
		t.Fatalf("the cards hold %v", images)
	}
	for i, shape := range []float64{2, 0.5} {
		width, _ := images[i].Raster.Pixels()
		if dpi := float64(width) * 72 / images[i].W; math.Abs(dpi-300) > 2 || math.Abs(images[i].W/images[i].H-shape) > 1e-9 {
			t.Errorf("picture %d is %.1f × %.1f at %.0f dpi", i, images[i].W, images[i].H, dpi)
		}
	}
	if warnings := k.Warnings(); warnings != nil {
		t.Error(warnings)
	}
}

func TestAPictureBackFillsTheBleed(t *testing.T) {
	pages := pagesOf(t, lootDeck(t, kitFrom(t, pictureDisk("single = true\nback = 'art/b.png'", 2), ".")))
	back := pages[1].Children[0]
	covered := imagesIn(back.Frame)[0]
	if math.Abs(back.X)+math.Abs(back.Y)+math.Abs(back.Frame.W-pages[1].W)+math.Abs(back.Frame.H-pages[1].H) > 1e-6 || !back.Frame.Shared ||
		math.Abs(covered.W-pages[1].W) > 1e-6 || math.Abs(covered.H-2*covered.W) > 1e-6 {
		t.Errorf("on a page of %.1f the back is %.1f at %.1f, %.1f, with a picture at %.1f", pages[1].Size, back.Frame.Size, back.X, back.Y, covered.Rect)
	}
}

func TestHandoutsShowTheLogoAndASectionsPicture(t *testing.T) {
	k := kitFrom(t, pictureDisk("[theme]\nlogo = 'art/a.png'\n[handouts.map.sections.a]\npicture = 'art/b.png'\ntext = 'North is up.'", 3), ".")
	for id, want := range map[string]int{"combat": 1, "map": 2} {
		h, _ := k.Campaign.Handout(id)
		doc, err := k.press.Handout(h)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(imagesIn(&doc.Pages[0].Frame)); got != want || len(doc.Pages) != 1 {
			t.Errorf("%s has %d pictures, and %d pages", id, got, len(doc.Pages))
		}
	}
}

func TestPictureProblemsAreAtTheirLines(t *testing.T) {
	cut := plainPNG(300, 300, 4).Data
	for _, c := range []struct {
		path string
		file *fstest.MapFile
		want string
	}{
		{"art/A.png", nil, `did you mean "art/a.png"`},
		{"art", nil, "is not a file"},
		{"../c.png", nil, "not inside"},
		{"/c.png", nil, "not inside"},
		{"https://example.com/c.png", nil, "nothing is downloaded"},
		{"link.png", &fstest.MapFile{Data: []byte("../c.png"), Mode: fs.ModeSymlink}, "not inside"},
		{"c.svg", &fstest.MapFile{Data: []byte("<svg/>")}, "export it as a PNG"},
		{"cut.png", &fstest.MapFile{Data: cut[:len(cut)-20]}, "damaged"},
		{"heavy.png", &fstest.MapFile{Data: make([]byte, 20<<20+1)}, "larger than 20 MiB"},
		{"coarse.png", plainPNG(300, 420, 4), "only 120 dpi"},
	} {
		disk := pictureDisk(fmt.Sprintf("back = %q", c.path), 4)
		if c.file != nil {
			disk[c.path] = c.file
		}
		k := kitFrom(t, disk, ".")
		_, err := lootDeck(t, k).Pages()
		got := rules.ProblemsOf(err, k.Warnings())
		if len(got) != 1 || got[0].Line != 10 || !strings.Contains(got[0].Message+got[0].Hint, c.want) || got[0].Warning != (c.path == "coarse.png") {
			t.Errorf("%s: %+v", c.path, got)
		}
	}
}

func TestCodesAndComparisonsFollowAChangedPicture(t *testing.T) {
	disk := pictureDisk("", 5)
	k := kitFrom(t, disk, ".")
	stored, before := rules.Snapshot(k.Campaign), pageCodes(pagesOf(t, lootDeck(t, k)))
	disk["art/b.png"] = plainPNG(800, 1600, 6)
	k = kitFrom(t, disk, ".")
	after := pageCodes(pagesOf(t, lootDeck(t, k)))
	if before[0] == after[0] || before[1] != after[1] {
		t.Errorf("the codes of the faces and the backs went from %v to %v", before, after)
	}
	then, _ := rules.CompileFS(disk, stored)
	if past, _ := New(then); !slices.Equal(before, pageCodes(pagesOf(t, lootDeck(t, past)))) {
		t.Error("the stored campaign's pages have other codes than they had")
	}
	delete(disk, "art/a.png") // the past must still compile
	old, err := rules.CompileFS(disk, stored)
	if err != nil {
		t.Fatal(err)
	}
	if changes := rules.Compare(old, k.Campaign); fmt.Sprint(changes.Rules, changes.Settings) != "[] [art/b.png (picture): changed]" {
		t.Errorf("%+v", changes)
	}
}

// readCounter counts how often a file on disk is opened.
type readCounter struct {
	fs.FS
	opened *int
}

func (r readCounter) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

func (r readCounter) Open(name string) (fs.File, error) {
	if strings.HasSuffix(name, "b.png") {
		*r.opened++
	}
	return r.FS.Open(name)
}

func TestAnotherLoadReadsAndDecodesOnlyThePicturesThatChanged(t *testing.T) {
	dir, opened := t.TempDir(), 0
	disk := pictureDisk("", 7)
	save := func(name string, w int) {
		// The folder's name makes the file new to the cache, however often the test is run.
		path, anHourAgo := filepath.Join(dir, name), time.Now().Add(-time.Hour)
		if err := rules.Join(os.WriteFile(path, append(plainPNG(w, 900, 7).Data, dir...), 0o666), os.Chtimes(path, anHourAgo, anHourAgo)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.CopyFS(dir, disk); err != nil {
		t.Fatal(err)
	}
	decoded := func() (pictures int) {
		k := kitFrom(t, readCounter{os.DirFS(dir), &opened}, ".")
		buildInto(t, fstest.MapFS{}, k, Target{Progress: func(int, int) { pictures++ }}, lootDeck(t, k))
		return pictures - 1 // the document is counted too
	}
	save("art/a.png", 900)
	save("art/b.png", 901)
	first := decoded()
	opened = 0
	second := decoded()
	save("art/a.png", 902)
	if third := decoded(); first != 2 || second != 0 || third != 1 || opened != 0 {
		t.Errorf("three builds decoded %d, %d and %d pictures, and read an untouched one %d more times", first, second, third, opened)
	}
}

// photograph returns a 12-megapixel JPEG with detail at every scale, so that it stays costly to store once it is small.
func photograph(seed int) []byte {
	random, photo := rand.New(rand.NewPCG(uint64(seed), 0)), image.NewYCbCr(image.Rect(0, 0, 4000, 3000), image.YCbCrSubsampleRatio420)
	blotches := make([]uint8, 500*375)
	for i := range blotches {
		blotches[i] = uint8(random.IntN(160))
	}
	for i := range photo.Y {
		photo.Y[i] = 40 + blotches[i/32000*500+i%4000/8] + uint8(random.Uint32()%16)
	}
	for i := range photo.Cb {
		photo.Cb[i], photo.Cr[i] = uint8(90+i%2000/25), uint8(90+i/2000/20)
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, photo, &jpeg.Options{Quality: 90})
	return file.Bytes()
}

// BenchmarkPhotographs builds a deck of 54 different photographs from a cold start, and then as watch does after a save.
// Only the first build decodes them, so run it with -benchtime 1x.
func BenchmarkPhotographs(b *testing.B) {
	dir, table := b.TempDir(), "[decks.loot]\ndraw = 'each'\n[tables.loot.rows]\n"
	for i := 1; i <= 54; i++ {
		table += fmt.Sprintf("%d = { title = 'Photograph %[1]d', picture = '%[1]d.jpg' }\n", i)
		path, anHourAgo := filepath.Join(dir, fmt.Sprint(i, ".jpg")), time.Now().Add(-time.Hour)
		if err := rules.Join(os.WriteFile(path, photograph(i), 0o666), os.Chtimes(path, anHourAgo, anHourAgo)); err != nil {
			b.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, rules.SettingsFile), []byte(table), 0o666); err != nil {
		b.Fatal(err)
	}
	for _, name := range []string{"cold", "again"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				file, err := pdf.Write(&layout.Document{Pages: pagesOf(b, lootDeck(b, kitFrom(b, rules.Disk(), dir)))})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(file))/1e6, "MB-of-PDF")
			}
		})
	}
}
