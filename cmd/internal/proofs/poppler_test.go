package proofs

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	stdpng "image/png"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"overcrit/cmd/internal/testkit"
	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/layout/png"
	"overcrit/layout/svg"
)

// dpi makes a pixel half a point.
const dpi = 144

// comparedPages leaves out those that are only more of the same, since each takes a second or so.
func comparedPages(t *testing.T) map[string]*layout.Page {
	pages := somePages(t)
	for _, name := range []string{"deck-critical-fail-1", "deck-critical-fail-2", "deck-own-back-1", "handout-gm-d100-1", "sheet-blank-1"} {
		delete(pages, name)
	}
	for _, page := range pages {
		// Chromium stretches a picture to whole pixels, both its own and the screen's.
		page.W, page.H = 1.5*math.Ceil(page.W/1.5), 1.5*math.Ceil(page.H/1.5)
	}
	return pages
}

// drawnByPoppler keeps each page's PNG file, by name, for the second test that wants it.
var drawnByPoppler sync.Map

// byPoppler returns a page as Poppler draws its PDF. pdftoppm would make some thin lines twice as heavy.
func byPoppler(t *testing.T, name string, page *layout.Page) *image.RGBA {
	t.Helper()
	if file, known := drawnByPoppler.Load(name); known {
		return decode(t, file.([]byte))
	}
	printed := *page
	printed.Frame = *withoutScreenFields(&page.Frame)
	command := exec.Command("pdftocairo", "-png", "-singlefile", "-r", strconv.Itoa(dpi), "-", "-")
	command.Stdin = bytes.NewReader(must(pdf.Write(&layout.Document{Pages: []*layout.Page{&printed}}))(t))
	file := must(command.Output())(t)
	drawnByPoppler.Store(name, file)
	return decode(t, file)
}

// withoutScreenFields leaves out what Poppler would show, though it does not print.
func withoutScreenFields(f *layout.Frame) *layout.Frame {
	printed := *f
	printed.Fields = slices.DeleteFunc(slices.Clone(f.Fields), func(field layout.Field) bool { return field.ScreenOnly })
	printed.Children = slices.Clone(f.Children)
	for i, child := range f.Children {
		printed.Children[i].Frame = withoutScreenFields(child.Frame)
	}
	return &printed
}

func decode(t *testing.T, file []byte) *image.RGBA {
	t.Helper()
	decoded := must(stdpng.Decode(bytes.NewReader(file)))(t)
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}

// strays returns the pixels of either picture that have no match in the other. Renderers put an edge up to a pixel
// apart, and Poppler moves and thickens hairlines. So both are blurred, and a pixel need only come near to one of
// the other's nine nearest: the more contrast there is about it, the less near.
func strays(a, b *image.RGBA) (found []image.Point) {
	const flat, edge = 4, 0.5 // in levels, and as a share of the contrast
	a, b = blurred(blurred(a)), blurred(blurred(b))
	span := func(p *image.RGBA, x, y, channel, reach int) (low, high float64) {
		least, most := uint8(255), uint8(0)
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				level := p.Pix[p.PixOffset(x+dx, y+dy)+channel]
				least, most = min(least, level), max(most, level)
			}
		}
		return float64(least), float64(most)
	}
	both := a.Rect.Intersect(b.Rect).Inset(5) // the last row and column may be only partly on the page
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			for channel := range 3 {
				inA, inB := float64(a.Pix[a.PixOffset(x, y)+channel]), float64(b.Pix[b.PixOffset(x, y)+channel])
				if math.Abs(inA-inB) <= flat {
					continue
				}
				lowA, highA := span(a, x, y, channel, 1)
				lowB, highB := span(b, x, y, channel, 1)
				gap := max(lowB-inA, inA-highB, lowA-inB, inB-highA)
				if gap <= flat {
					continue
				}
				lowA, highA = span(a, x, y, channel, 3)
				lowB, highB = span(b, x, y, channel, 3)
				if gap > flat+edge*max(highA-lowA, highB-lowB) {
					found = append(found, image.Pt(x, y))
					break
				}
			}
		}
	}
	return found
}

// blurred returns p with each pixel the mean of four.
func blurred(p *image.RGBA) *image.RGBA {
	soft := image.NewRGBA(p.Rect)
	for i := range len(p.Pix) - p.Stride - 4 {
		soft.Pix[i] = uint8((int(p.Pix[i]) + int(p.Pix[i+4]) + int(p.Pix[i+p.Stride]) + int(p.Pix[i+p.Stride+4])) / 4)
	}
	return soft
}

// oneLetter is fewer strays than one missing letter makes.
const oneLetter = 12

func wantAlike(t *testing.T, got, want *image.RGBA, mostStrays int) {
	t.Helper()
	if off := got.Rect.Size().Sub(want.Rect.Size()); !off.In(image.Rect(-1, -1, 2, 2)) {
		t.Errorf("it measures %v, and Poppler's %v", got.Rect.Size(), want.Rect.Size())
	}
	if found := strays(got, want); len(found) > mostStrays {
		t.Errorf("%d pixels are unlike Poppler's, from %v to %v", len(found), found[0], found[len(found)-1])
	}
}

func TestTheComparisonSeesOneLetterMissingMovedOrDiscoloured(t *testing.T) {
	picture := func(text string, x float64, colour uint32) *image.RGBA {
		run := layout.Run{X: x, Y: 15, Text: text, Face: fonts.Builtin().Regular, Size: 9, Colour: layout.RGB(colour)}
		return must(png.Draw(&layout.Frame{Size: layout.Size{W: 60, H: 20}, Runs: []layout.Run{run}}, dpi))(t)
	}
	for name, other := range map[string]*image.RGBA{"missing": picture("Notc", 5, 0),
		"moved": picture("Notch", 6.5, 0), "discoloured": picture("Notch", 5, 0xE00000)} {
		if found := strays(picture("Notch", 5, 0), other); len(found) <= oneLetter {
			t.Errorf("%s: only %d pixels differ", name, len(found))
		}
	}
}

func TestPNGIsWhatPopplerDraws(t *testing.T) {
	testkit.Need(t, "pdftocairo")
	for name, page := range comparedPages(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantAlike(t, must(png.Draw(&page.Frame, dpi))(t), byPoppler(t, name, page), oneLetter)
		})
	}
}

func TestSVGIsWhatPopplerDrawsUnderAStrictContentPolicy(t *testing.T) {
	testkit.Need(t, "pdftocairo")
	testkit.Need(t, "chromium")
	pages := comparedPages(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if page := pages[r.URL.Path[1:]]; page != nil {
			picture, _ := svg.Write(&page.Frame) // a failure shows as an empty page
			w.Header().Set("Content-Type", "image/svg+xml")
			w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:")
			w.Write(picture)
		}
	}))
	defer server.Close()
	ctx, stopWaiting := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stopWaiting()
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true))...)
	defer stopBrowser()
	tab, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	for name, page := range pages {
		t.Run(name, func(t *testing.T) {
			const cssPixels = 96
			width, height := int64(math.Round(page.W*cssPixels/72)), int64(math.Round(page.H*cssPixels/72))
			if err := chromedp.Do(tab, chromedp.EmulateViewport(width, height, chromedp.EmulateScale(float64(dpi)/cssPixels)),
				chromedp.Navigate(server.URL+"/"+name)); err != nil {
				t.Fatal(err)
			}
			wantAlike(t, decode(t, must(chromedp.Run(tab, chromedp.CaptureScreenshot()))(t)),
				byPoppler(t, name, page), 4*oneLetter) // it has its own way with the finest lines
		})
	}
}
