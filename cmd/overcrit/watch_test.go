package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"overcrit/cmd/internal/testkit"
	"overcrit/cmd/internal/workbench"
	"overcrit/cmd/internal/workbench/pagetest"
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
	port := "0"
	if w.url != "" {
		port = strings.Trim(w.url[strings.LastIndex(w.url, ":"):], ":/")
	}
	w.process = exec.CommandContext(ctx, "overcrit", "watch", "--port", port, "--json")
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

func (w *watched) nextBuild() workbench.Build {
	var report struct {
		URL string
		workbench.Build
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

func TestPreviewFollowsEverySaveInChromium(t *testing.T) {
	testkit.Need(t, "chromium")
	const d100, broken = "rules/d100.toml", `base_allowance = "<img src=x>"`
	w := newWatched(t)
	w.edit(d100, "base_allowance = 20", broken)
	w.start()
	p := pagetest.Open(t, w.url)

	t.Log("a first build that fails is served, and recovers")
	p.Shows(".problem", "must be a number")
	w.edit(d100, broken, "base_allowance = 20")
	p.Until(`text(".bar h2") == "Combat" && text("#status") == "Up to date" && !$("input:not([hidden]), textarea")`)

	t.Log("a change to another document is marked, and the keyboard chooses it")
	w.edit(d100, `"Light plate"`, `"Mithril"`)
	p.Until(`text("a[href$='handout-d100.pdf'] .mark").includes("changed") && !text("a[href$='handout-combat.pdf'] .mark")`)
	p.Do(chromedp.KeyEvent(kb.Tab + kb.Tab + kb.ArrowDown))
	p.Prints("Mithril")

	t.Log("a mistake is shown as text, over the last good pages")
	p.Click("Zoom in")
	p.Read(`$("#pages").scrollTop = 300`)
	w.edit(d100, "base_allowance = 20", broken)
	p.Until(`/d100.toml, line \d+/.test(text(".where")) && text("code").includes(%s) && text(".hint").includes("Write a number") && !$("main img")`, broken)
	p.Prints("Mithril")
	w.edit(d100, broken, "base_allowance = 20")
	p.Shows("#status", "Up to date")

	t.Log("a save by rename refreshes the document where it was")
	w.must(saveAtOnce(filepath.Join(w.dir, d100), w.edited(d100, "Mithril", "Adamant")))
	p.Prints("Adamant")
	p.Until(`$("#pages").scrollTop == 300 && $("#pages").style.getPropertyValue("--zoom") > 1`)

	t.Log("a new file is read and its warning shown, and a new name keeps its sheet on screen")
	w.must(saveAtOnce(filepath.Join(w.dir, "characters", "wren.toml"), w.edited("sample-character.toml", "[gear]", "[unmatched]\nhat = 'tall'\n[gear]")))
	p.Until(`text("a[href$='wren.toml'] .mark") == "new" && text(".warning").includes("hat")`)
	p.Click("Wren")
	p.Prints("Wren")
	w.edit("characters/wren.toml", `"Wren"`, `"Robin"`)
	p.Prints("Robin")

	t.Log("the print job is listed")
	w.must(exec.Command("overcrit", "print", "-C", w.dir).Run())
	p.Shows(".subjects", "Last print job")

	t.Log("Ctrl-C stops it, and a document chosen meanwhile shows once it is started again")
	w.must(w.process.Process.Signal(os.Interrupt))
	w.must(w.process.Wait())
	p.Shows("#trouble", "has stopped")
	p.Click("Overcrit deck")
	w.start()
	p.Until(`text(".bar h2") == "Overcrit deck" && paper() && !text("#trouble") && !text(".mark")`)
}

func TestEditPrintsItsAddressFirstAndStopsWhenAsked(t *testing.T) {
	w := newWatched(t)
	process := exec.CommandContext(t.Context(), "overcrit", "edit", w.dir, "--port", "0", "--no-open")
	process.Env = append(os.Environ(), "XDG_CONFIG_HOME="+t.TempDir(), "HOME="+t.TempDir(), "AppData="+t.TempDir())
	out, err := process.StdoutPipe()
	w.must(errors.Join(err, process.Start()))
	var address string
	_, err = fmt.Fscanln(out, &address)
	base, secret, _ := strings.Cut(address, "#key=")
	if err != nil || !strings.HasPrefix(base, "http://127.0.0.1:") {
		t.Fatalf("it printed %q, %v", address, err)
	}
	request, _ := http.NewRequest("POST", base+"api/stop", strings.NewReader("{}"))
	request.Header.Set("Authorization", "Bearer "+secret)
	if response, err := http.DefaultClient.Do(request); err == nil {
		_ = response.Body.Close()
	}
	w.must(process.Wait())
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
