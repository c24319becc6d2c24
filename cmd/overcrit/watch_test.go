package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/cmd/internal/preview"
	"overcrit/cmd/internal/testkit"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A watched is a campaign with the real command watching it.
type watched struct {
	testing.TB
	dir, url string
	process  *exec.Cmd
	reports  *json.Decoder
}

func newWatched(t testing.TB) *watched {
	w := &watched{TB: t, dir: t.TempDir()}
	_, err := rules.Init(w.dir, "", "")
	w.must(err)
	return w
}

func (w *watched) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *watched) start() {
	ctx, cancel := context.WithTimeout(w.Context(), 5*time.Minute)
	w.process = exec.CommandContext(ctx, "overcrit", "watch", "--port", "0", "--json")
	w.process.Dir = w.dir
	out, err := w.process.StdoutPipe()
	w.must(err)
	w.must(w.process.Start())
	w.Cleanup(func() {
		cancel()
		_ = w.process.Wait() // it was killed, or has been waited for
	})
	w.reports = json.NewDecoder(out)
	w.nextBuild()
}

func (w *watched) nextBuild() preview.Build {
	var report struct {
		URL string
		preview.Build
	}
	w.must(w.reports.Decode(&report))
	w.url = report.URL
	return report.Build
}

// edited returns a file's text with one change.
func (w *watched) edited(name, old, replacement string) []byte {
	w.Helper()
	text, err := os.ReadFile(filepath.Join(w.dir, name))
	if err != nil || !strings.Contains(string(text), old) {
		w.Fatalf("%s does not hold %q: %v", name, old, err)
	}
	return []byte(strings.Replace(string(text), old, replacement, 1))
}

func (w *watched) edit(name, old, replacement string) {
	w.Helper()
	w.must(os.WriteFile(filepath.Join(w.dir, name), w.edited(name, old, replacement), 0o666))
}

// A previewTab is the preview, open in Chromium.
type previewTab struct {
	*watched
	ctx context.Context
}

func (w *watched) open() previewTab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.WindowSize(1280, 860),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true))
	ctx, stopWaiting := context.WithTimeout(context.Background(), 5*time.Minute)
	w.Cleanup(stopWaiting)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	w.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	w.Cleanup(closeTab)
	w.must(chromedp.Do(ctx, chromedp.Navigate(w.url)))
	return previewTab{w, ctx}
}

// read evaluates JavaScript, in which text(selector) is what the matching elements show, and frame is the document's.
func (p previewTab) read(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](`{
		const text = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility()).map(e => e.innerText).join(" ");
		const frame = document.querySelector("iframe");
		String(`+expression+`) }`))
	p.must(err)
	return value
}

func (p previewTab) until(condition string, args ...any) {
	p.Helper()
	condition = fmt.Sprintf(condition, args...)
	for deadline := time.Now().Add(time.Minute); p.read("!!("+condition+")") != "true"; time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never true: %s\nthe page shows: %s", condition, p.read(`text("body")`))
		}
	}
}

// shownText returns the words of the PDF at the address that the frame shows.
func (p previewTab) shownText() string {
	data, err := chromedp.Run(p.ctx, chromedp.Evaluate[[]int](
		`fetch(document.querySelector("iframe").src).then(r => r.bytes()).then(bytes => [...bytes])`, chromedp.EvalAwaitPromise))
	p.must(err)
	var file strings.Builder
	for _, b := range data {
		file.WriteByte(byte(b))
	}
	extract := exec.Command("pdftotext", "-", "-")
	extract.Stdin = strings.NewReader(file.String())
	text, err := extract.Output()
	p.must(err)
	return string(text)
}

func TestPreviewFollowsEverySaveInChromium(t *testing.T) {
	testkit.Need(t, "chromium")
	testkit.Need(t, "pdftotext")
	const d100, broken = "rules/d100.toml", `base_allowance = "<img src=x>"`
	w := newWatched(t)
	w.edit(d100, "base_allowance = 20", broken)
	w.start()
	p := w.open()

	t.Log("a first build that fails is served, and recovers")
	p.until(`text(".message").includes("must be a number") && text("#empty")`)
	w.edit(d100, broken, "base_allowance = 20")
	p.until(`frame?.title == "handout-combat.pdf" && !text("#report")`)

	t.Log("a change to another document is marked, and leaves this one alone")
	p.read(`frame.seen = true`)
	w.edit(d100, `"Light plate"`, `"Mithril"`)
	p.until(`text("a[href='#handout-d100.pdf'] .mark").includes("changed")`)
	p.until(`frame.seen && !text("a[href='#handout-combat.pdf'] .mark")`)

	t.Log("the keyboard chooses it")
	w.must(chromedp.Do(p.ctx, chromedp.KeyEvent(kb.ArrowDown)))
	p.until(`frame.title == "handout-d100.pdf" && document.activeElement.ariaCurrent == "page"`)

	t.Log("a mistake is shown as text, over the last good pages")
	p.read(`frame.seen = true`)
	w.edit(d100, "base_allowance = 20", broken)
	p.until(`/d100.toml:\d+/.test(text(".place")) && text("pre").includes(%q) && text(".hint").includes("write a number")`, broken)
	p.until(`frame.seen && !document.querySelector("img")`)
	if !strings.Contains(p.shownText(), "Mithril") {
		t.Error("the last good pages are not shown")
	}
	w.edit(d100, broken, "base_allowance = 20")
	p.until(`frame.seen && !text("#report") && text("#status").includes("Up to date")`)

	t.Log("a save by rename refreshes the document, and keeps the focus")
	w.must(saveAtOnce(filepath.Join(w.dir, d100), w.edited(d100, "Mithril", "Adamant")))
	p.until(`!frame.seen && document.activeElement.hash == "#handout-d100.pdf"`)
	if !strings.Contains(p.shownText(), "Adamant") {
		t.Error("the refreshed document lacks the change")
	}

	t.Log("a new file is read, and its warning shown")
	w.must(saveAtOnce(filepath.Join(w.dir, "characters", "wren.toml"), w.edited("sample-character.toml", "[gear]", "[unmatched]\nhat = 'tall'\n[gear]")))
	p.until(`text("a[href='#sheet-wren.pdf'] .mark") == "new" && text(".warning").includes("hat")`)

	t.Log("Ctrl-C stops it with the page open, and the page says so")
	w.must(w.process.Process.Signal(os.Interrupt))
	w.must(w.process.Wait())
	p.until(`text("#gone").includes("has stopped")`)
}

// BenchmarkSaveToRebuiltKit times the whole wait, from a save until the files are written and the page is told.
func BenchmarkSaveToRebuiltKit(b *testing.B) {
	w := newWatched(b)
	w.must(saveAtOnce(filepath.Join(w.dir, "characters", "wren.toml"), w.edited("sample-character.toml", "Wren", "Wren")))
	w.start()
	from, to := "base_allowance = 20", "base_allowance = 25"
	for b.Loop() {
		w.edit("rules/d100.toml", from, to)
		for !slices.ContainsFunc(w.nextBuild().Files, func(r kit.Result) bool { return r.State == kit.Changed }) {
		}
		from, to = to, from
	}
}

// saveAtOnce saves as most editors do, by renaming a new file over the old.
func saveAtOnce(path string, data []byte) error {
	if err := os.WriteFile(path+"~", data, 0o666); err != nil {
		return err
	}
	return os.Rename(path+"~", path)
}
