package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"overcrit/cmd/internal/store"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// A walkthrough turns what a reader is told to type into a test script.
type walkthrough struct {
	archive  txtar.Archive
	commands int
}

func (w *walkthrough) do(format string, args ...any) {
	w.archive.Comment = fmt.Appendf(w.archive.Comment, format+"\n", args...)
}

// follow adds a command. A sheet to import is made first, as a player would have sent it, and a file to print is brought in.
func (w *walkthrough) follow(line string) {
	line, _, _ = strings.Cut(strings.Replace(strings.TrimSpace(line), "go run ./cmd/overcrit", "overcrit", 1), " #")
	for _, sample := range []string{"loot.csv", "house-rules.md"} {
		if strings.Contains(line, " "+sample) {
			w.do("cp $WORK/cases/%s %[1]s", sample)
		}
	}
	switch words := strings.Fields(line); {
	case len(words) < 2:
	case words[0] == "cd" || words[0] == "cp":
		w.do("%s", line)
	case words[0] != "overcrit":
	case words[1] == "edit": // it runs until it is stopped, and has tests of its own
		w.do("exec %s --help", line)
		w.commands++
	case words[1] == "watch":
		w.do("[windows] stop\nexec %s --port 0 --out watched &\nawait watched/handout-combat.pdf\nkill -INT\nwait", line)
		w.commands++
	case words[1] == "upgrade": // it needs a campaign from an earlier release
		w.do("cd $WORK\nrm format-1\ncopy format-1\ncd format-1\nexec %s", line)
		w.commands++
	case len(words) == 2 && words[1] == "redo", len(words) > 2 && words[1] == "pack" && words[2] != "-C": // they need a past
		w.do("cd $WORK\nrm edition-2\ncopy edition-2\ncd edition-2\nexec overcrit undo\nexec %s", line)
		w.commands++
	case words[1] == "import":
		w.do("exec overcrit sheet $WORK/cases/packrat.toml --out %s", words[2])
		fallthrough
	default:
		w.do("exec %s", line)
		w.commands++
	}
}

// save adds a file that the reader is shown.
func (w *walkthrough) save(name, text string) {
	stored := fmt.Sprint("file", len(w.archive.Files))
	w.archive.Files = append(w.archive.Files, txtar.File{Name: stored, Data: []byte(text)})
	w.do("mkdir %s\ncp $WORK/%s %s", filepath.ToSlash(filepath.Dir(name)), stored, name)
}

func (w *walkthrough) write(t *testing.T, dir, name string) {
	if w.commands == 0 {
		return
	}
	if err := os.WriteFile(filepath.Join(dir, name+".txtar"), txtar.Format(&w.archive), 0o666); err != nil {
		t.Fatal(err)
	}
}

const readme = "../../README.md"

func manualPages(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../../docs/*.md")
	keys, _ := filepath.Glob("../../docs/keys/*.md")
	pages := map[string]string{}
	for _, path := range slices.Concat(paths, keys, []string{readme}) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.ToSlash(path)] = strings.ReplaceAll(string(text), "\r", "")
	}
	return pages
}

// TestManualCommandsWork runs each page's commands in order. A TOML block that starts "# NAME.toml" is saved as that file.
func TestManualCommandsWork(t *testing.T) {
	dir, commands := t.TempDir(), 0
	for path, text := range manualPages(t) {
		var w walkthrough
		for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```").FindAllStringSubmatch(text, -1) {
			if named := regexp.MustCompile(`^# (\S+\.toml)\n`).FindStringSubmatch(block[2]); named != nil {
				w.save(named[1], block[2])
			}
			for line := range strings.Lines(block[2]) {
				if block[1] == "" || block[1] == "sh" {
					w.follow(line)
				}
			}
		}
		w.write(t, dir, filepath.Base(path))
		commands += w.commands
	}
	if commands < 20 {
		t.Errorf("only %d commands were found in the manual", commands)
	}
	runScripts(t, dir)
}

// anchors returns the names by which a link can reach each heading of a page.
func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return names
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	pages, code := manualPages(t), regexp.MustCompile("`[^`\n]+`")
	for path, text := range pages {
		for _, link := range regexp.MustCompile(`(?:\]\(|src=")([^)":]+)[)"]`).FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := path
			if file != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(path), file))
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s: there is no heading for %s", path, link[1])
			}
		}
	}
}

func TestManualListsEveryPageAndCommand(t *testing.T) {
	pages := manualPages(t)
	for path := range pages {
		if path != readme && !strings.Contains(pages[readme], "("+strings.TrimPrefix(path, "../../")+")") {
			t.Errorf("the README has no link to %s", path)
		}
	}
	table, _, _ := strings.Cut(pages["../../docs/commands.md"], "\n## ")
	for _, command := range commands() {
		if !regexp.MustCompile("\n\\| `" + command.Name + `\b`).MatchString(table) {
			t.Errorf("the table of commands lacks %s", command.Name)
		}
	}
}

func TestEveryCommandHasExamplesThatWork(t *testing.T) {
	dir := t.TempDir()
	for _, command := range commands() {
		var w walkthrough
		_, examples, _ := strings.Cut(command.Description, "Example:\n")
		for i, line := range strings.Split(examples, "\n") {
			w.do("mkdir $WORK/%d\ncd $WORK/%[1]d\ncp $WORK/cases/tweak.toml gritty.toml", i)
			if command.Name == "add" {
				w.do("exec overcrit init .")
			}
			w.follow(line)
		}
		if w.write(t, dir, command.Name); w.commands == 0 {
			t.Errorf("%s has no example", command.Name)
		}
	}
	runScripts(t, dir)
}

// await FILE waits for a command in the background to write a file.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(time.Minute); !store.IsFile(ts.MkAbs(args[0])); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			ts.Fatalf("%s was never written", args[0])
		}
	}
}
