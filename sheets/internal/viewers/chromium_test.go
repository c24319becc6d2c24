package viewers

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/layout"
)

type chromium struct {
	t *testing.T
	// viewer is the frame that shows a PDF.
	tab, viewer context.Context
	// page has the places of a PDF's boxes, which are in no DOM.
	page *layout.Page
}

func startChromium(t *testing.T) *chromium { return &chromium{t: t, tab: chromiumTab(t)} }

func chromiumTab(t testing.TB) context.Context {
	need(t, "chromium")
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"), chromedp.Headless, chromedp.NoFirstRun, chromedp.DisableGPU, chromedp.WindowSize(1000, 1400),
		chromedp.WSURLReadTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
	}
	for _, off := range []string{"background-networking", "component-update", "sync", "dev-shm-usage", "hang-monitor"} {
		options = append(options, chromedp.Flag("disable-"+off, true))
	}
	limited, stopClock := context.WithTimeout(context.Background(), patience)
	browser, stopBrowser := chromedp.NewExecAllocator(limited, options...)
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	return tab
}

func (c *chromium) do(actions ...chromedp.Action[chromedp.Void]) {
	c.t.Helper()
	if err := chromedp.Do(c.tab, actions...); err != nil {
		c.t.Fatal(err)
	}
}

// evaluate returns the value of an expression, once it is settled if it is a promise.
func evaluate[T any](frame context.Context, expression string) T {
	return must(chromedp.Run(frame, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise)))
}

func (c *chromium) screenshot() []byte {
	return must(chromedp.Run(c.tab, chromedp.CaptureScreenshot()))
}

func (c *chromium) open(address string) {
	c.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address+"#zoom=100&navpanes=0"))
	until(c.t, func() (bool, string) {
		for _, target := range must(chromedp.Targets(c.tab)) {
			if target.Type == "iframe" && strings.HasPrefix(target.URL, "chrome-extension://") {
				c.viewer, _ = chromedp.NewContext(c.tab, chromedp.WithTargetID(target.TargetID)) // it ends with the tab
				return true, ""
			}
		}
		return false, "the viewer did not open"
	})
	until(c.t, func() (bool, string) {
		loaded, err := chromedp.Run(c.viewer, chromedp.Evaluate[bool](`document.querySelector("pdf-viewer")?.loadState_ === "success"`))
		return err == nil && loaded, "the sheet did not load"
	})
}

// place returns where a box is on the screen.
func (c *chromium) place(box string) image.Rectangle {
	const pixelsPerPoint = 96.0 / 72
	corner := evaluate[layout.Point](c.viewer, `(() => {
		const viewer = document.querySelector("pdf-viewer"), page = viewer.viewport.getPageScreenRect(0);
		const scroller = viewer.shadowRoot.querySelector("#scroller").getBoundingClientRect();
		return { X: scroller.x + page.x, Y: scroller.y + page.y };
	})()`)
	for _, f := range c.page.Fields {
		if f.Name == box {
			x, y := corner.X+f.X*pixelsPerPoint, corner.Y+f.Y*pixelsPerPoint
			return image.Rect(int(x), int(y), int(x+f.W*pixelsPerPoint), int(y+f.H*pixelsPerPoint))
		}
	}
	c.t.Fatalf("the sheet has no box %s", box)
	return image.Rectangle{}
}

// press moves the pointer first, since the viewer ignores a click that comes from nowhere.
func (c *chromium) press(box string) {
	at := c.place(box)
	x, y := float64(at.Min.X+at.Max.X)/2, float64(at.Min.Y+at.Max.Y)/2
	c.do(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y))
}

// click waits until the viewer says that a box has the keyboard: it drops input until it is ready.
func (c *chromium) click(box string) {
	until(c.t, func() (bool, string) {
		c.press(box)
		return evaluate[bool](c.viewer, `new Promise(done => setTimeout(() => done(document.querySelector("pdf-viewer").formFieldFocus_ === "text"), 150))`), box + " cannot be typed in"
	})
}

func (c *chromium) keys(text string) {
	for i, part := range strings.Split(text, selectAll) {
		if i > 0 {
			c.do(chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.Home, chromedp.KeyModifiers(chromedp.ModifierShift)))
		}
		c.do(chromedp.KeyEvent(part))
	}
}

// save does what the viewer's button does, without leaving the box.
func (c *chromium) save() []byte {
	return evaluate[struct{ Data []byte }](c.viewer, `document.querySelector("pdf-viewer").currentController.save("EDITED").then(saved =>
		({ Data: new Uint8Array(saved.dataToSave).toBase64() }))`).Data
}

// paints reports whether a box has anything on screen in dark ink, and anything in red.
func (c *chromium) paints(box string) (ink, red bool) {
	screen, at := must(png.Decode(bytes.NewReader(c.screenshot()))), c.place(box)
	for y := at.Min.Y; y < at.Max.Y; y++ {
		for x := at.Min.X; x < at.Max.X; x++ {
			r, g, _, _ := screen.At(x, y).RGBA()
			ink, red = ink || r < 0x5000, red || r > g+0x5000
		}
	}
	return ink, red
}
