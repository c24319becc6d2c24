package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/cmd/internal/testkit"
	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets"
)

// A pdfViewer is a sheet that is open in Chromium. Its fields are not in any DOM, so they are clicked by position.
type pdfViewer struct {
	t          *testing.T
	tab, frame context.Context
	page       *layout.Page
}

func TestChromiumDoesTheSumsAndImportReadsWhatItSaves(t *testing.T) {
	testkit.Need(t, "chromium")
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	press, err := sheets.New(c)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := press.Sheet(c.Characters[0])
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	sent, returned, imported := filepath.Join(dir, "sent.pdf"), filepath.Join(dir, "returned.pdf"), filepath.Join(dir, "returned.toml")
	data, err := pdf.Write(doc)
	if err := errors.Join(err, os.WriteFile(sent, data, 0o666)); err != nil {
		t.Fatal(err)
	}

	viewer := openInChromium(t, sent, doc.Pages[0])
	viewer.enter("strength", "14")
	saved, fields := viewer.enter("armour_torso", "Plate")
	for name, want := range map[string]string{"cp": "18", "cp_working": "48 lb − 30 lb", "figure_1_torso": "3", "weapon_1_damage": "d10 + 3", "load_armour": "38", "code_1": "edited"} {
		if fields[name] != want {
			t.Errorf("%s shows %q, not %q", name, fields[name], want)
		}
	}

	if !strings.Contains(fields["notice"], "On a phone") {
		t.Errorf("the saved copy's notice is %q", fields["notice"])
	}

	if err := os.WriteFile(returned, saved, 0o666); err != nil {
		t.Fatal(err)
	}
	if code := run([]string{"overcrit", "import", returned, "--out", imported}); code != success {
		t.Fatalf("import exits with %d", code)
	}
	character, err := c.ReadCharacter(imported)
	if err != nil {
		t.Fatal(err)
	}
	if character.Scores["strength"] != 14 || character.Armour["torso"].ID != "plate" || c.D100.Stats(character).CP != 18 || character.Unmatched != nil {
		t.Errorf("it came back as %+v", character)
	}
}

func openInChromium(t *testing.T, path string, page *layout.Page) *pdfViewer {
	const patience = 4 * time.Minute
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"), chromedp.Headless, chromedp.NoFirstRun, chromedp.DisableGPU, chromedp.WindowSize(1000, 1400),
		chromedp.WSURLReadTimeout(patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	for _, off := range []string{"background-networking", "component-update", "sync", "dev-shm-usage", "hang-monitor"} {
		options = append(options, chromedp.Flag("disable-"+off, true))
	}
	limited, stopClock := context.WithTimeout(context.Background(), patience)
	browser, stopBrowser := chromedp.NewExecAllocator(limited, options...)
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	v := &pdfViewer{t: t, tab: tab, page: page}
	if err := chromedp.Do(tab, chromedp.Navigate("file://"+filepath.ToSlash(path)+"#zoom=100&navpanes=0")); err != nil {
		t.Fatal(err)
	}
	v.until("the viewer opens", v.attach)
	v.until("the sheet loads", func() bool {
		loaded, err := chromedp.Run(v.frame, chromedp.Evaluate[bool](`document.querySelector("pdf-viewer")?.loadState_ === "success"`))
		return err == nil && loaded
	})
	return v
}

func (v *pdfViewer) attach() bool {
	targets, _ := chromedp.Targets(v.tab) // it is asked again until the time is up
	for _, target := range targets {
		if target.Type == "iframe" && strings.HasPrefix(target.URL, "chrome-extension://") {
			var detach context.CancelFunc
			v.frame, detach = chromedp.NewContext(v.tab, chromedp.WithTargetID(target.TargetID))
			v.t.Cleanup(detach)
			return true
		}
	}
	return false
}

func (v *pdfViewer) until(what string, done func() bool) {
	v.t.Helper()
	for !done() {
		select {
		case <-v.tab.Done():
			v.t.Fatalf("time ran out before %s", what)
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// enter types over a field, and returns the saved file. The viewer drops input until it is ready
// and gives no sign of that, so the typing is repeated until the saved file holds it.
func (v *pdfViewer) enter(name, text string) (saved []byte, fields map[string]string) {
	const pollsPerTry = 15
	polls := 0
	v.until(fmt.Sprintf("%s holds %q", name, text), func() bool {
		if polls++; polls%pollsPerTry == 1 {
			v.typeOver(name, text)
		}
		saved, fields = v.save()
		return fields[name] == text
	})
	return saved, fields
}

func (v *pdfViewer) typeOver(name, text string) {
	const pixelsPerPoint, corner = 96.0 / 72, `(() => {
		const viewer = document.querySelector("pdf-viewer"), page = viewer.viewport.getPageScreenRect(0);
		const scroller = viewer.shadowRoot.querySelector("#scroller").getBoundingClientRect();
		return { X: scroller.x + page.x, Y: scroller.y + page.y };
	})()`
	at, err := chromedp.Run(v.frame, chromedp.Evaluate[layout.Point](corner))
	for _, field := range v.page.Fields {
		if field.Name == name && err == nil {
			err = chromedp.Do(v.tab,
				chromedp.MouseClickXY(at.X+(field.X+field.W/2)*pixelsPerPoint, at.Y+(field.Y+field.H/2)*pixelsPerPoint),
				chromedp.KeyEvent(kb.End), chromedp.KeyEvent(kb.Home, chromedp.KeyModifiers(chromedp.ModifierShift)),
				chromedp.KeyEvent(text), chromedp.KeyEvent(kb.Tab))
		}
	}
	if err != nil {
		v.t.Fatal(err)
	}
}

// save does what the viewer's download button does.
func (v *pdfViewer) save() ([]byte, map[string]string) {
	const script = `document.querySelector("pdf-viewer").currentController.save("EDITED").then(saved =>
		({ Data: btoa(Array.from(new Uint8Array(saved.dataToSave), byte => String.fromCharCode(byte)).join("")) }))`
	saved, err := chromedp.Run(v.frame, chromedp.Evaluate[struct{ Data []byte }](script, chromedp.EvalAwaitPromise))
	if err != nil {
		v.t.Fatal(err)
	}
	fields, err := pdf.ReadFields(saved.Data)
	if err != nil {
		v.t.Fatal(err)
	}
	return saved.Data, fields
}
