package kit

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"overcrit/cmd/internal/testkit"
	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
)

func builtinJobs(t testing.TB) []Job {
	t.Helper()
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return k.Everything()
}

func mustBuild(t testing.TB, dir string) []Result {
	t.Helper()
	results, err := Build{Dir: dir}.Run(builtinJobs(t))
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestStoppedBuildLeavesNothingBehind(t *testing.T) {
	dir, stop := t.TempDir(), make(chan struct{})
	build := Build{Dir: dir, Stop: stop, Progress: func(done, _ int) {
		if done == 2 {
			close(stop)
		}
	}}
	if _, err := build.Run(builtinJobs(t)); err == nil {
		t.Error("the build did not fail")
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestBuildClearsOnlyTheOldTemporaryFilesOfKilledRuns(t *testing.T) {
	dir, yesterday := t.TempDir(), time.Now().Add(-24*time.Hour)
	made := map[string]time.Time{".overcrit-OLD.tmp": yesterday, ".overcrit-NEW.tmp": time.Now(), "mine.tmp": yesterday}
	for name, when := range made {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o666), os.Chtimes(path, when, when)); err != nil {
			t.Fatal(err)
		}
	}
	mustBuild(t, dir)
	for name := range made {
		if there := IsFile(filepath.Join(dir, name)); there == (name == ".overcrit-OLD.tmp") {
			t.Errorf("%s is there: %t", name, there)
		}
	}
}

func TestEveryPageOfTheKitIsSound(t *testing.T) {
	for _, job := range builtinJobs(t) {
		doc, err := job.Set()
		if err != nil {
			t.Fatal(err)
		}
		if doc.Title == "" || len(doc.Pages[0].Bookmarks) == 0 {
			t.Errorf("%s lacks a title or bookmarks", job.File)
		}
		for i, page := range doc.Pages {
			if err := layouttest.Check(page, 6.35*layout.MM); err != nil {
				t.Errorf("%s, page %d: %v", job.File, i+1, err)
			}
			if text := layouttest.Text(page); !strings.Contains(text, "d20 house rules") && !strings.Contains(text, "d100 combat") {
				t.Errorf("%s, page %d does not name its system", job.File, i+1)
			}
		}
	}
}

func TestEveryFileOfTheKitPassesQpdf(t *testing.T) {
	testkit.Need(t, "qpdf")
	for _, result := range mustBuild(t, t.TempDir()) {
		if said, err := exec.Command("qpdf", "--check", result.Path).CombinedOutput(); err != nil {
			t.Errorf("%s: %s", result.Path, said)
		}
	}
}

func TestRebuildLeavesEveryFileUntouched(t *testing.T) {
	dir, longAgo := t.TempDir(), time.Unix(1e9, 0)
	for _, result := range mustBuild(t, dir) {
		if err := os.Chtimes(result.Path, longAgo, longAgo); err != nil {
			t.Fatal(err)
		}
	}
	results := mustBuild(t, dir)
	for _, result := range results {
		if info, err := os.Stat(result.Path); err != nil || result.State != Unchanged || !info.ModTime().Equal(longAgo) {
			t.Errorf("%s was written again", result.Path)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != len(results) {
		t.Errorf("the folder has %d entries for %d files", len(entries), len(results))
	}
}

func TestSavedOverFormIsKeptUnlessForcedOrHeld(t *testing.T) {
	for _, c := range []struct {
		force, held bool
		want        State
	}{{false, false, Kept}, {true, false, Changed}, {false, true, Changed}} {
		job, build := builtinJobs(t)[0], Build{Dir: t.TempDir(), Force: c.force}
		job.Holds = func([]byte) bool { return c.held }
		first, _ := build.Run([]Job{job})
		written, _ := os.ReadFile(first[0].Path)
		saved := append(written, "9 0 obj (typed) endobj\n%%EOF\n"...)
		if err := os.WriteFile(first[0].Path, saved, 0o666); err != nil {
			t.Fatal(err)
		}
		results, err := build.Run([]Job{job})
		now, _ := os.ReadFile(first[0].Path)
		if err != nil || results[0].State != c.want || bytes.Equal(now, saved) != (c.want == Kept) {
			t.Errorf("%+v gave %v, %v", c, results, err)
		}
	}
}

func TestFileThatCannotBeReplacedIsNamedAndStopsNoOther(t *testing.T) {
	dir, batch := t.TempDir(), new(Batch)
	locked, free := filepath.Join(dir, "a.pdf"), filepath.Join(dir, "b.pdf")
	// A folder in its place makes the rename fail, as a viewer's lock does on Windows.
	if err := errors.Join(batch.Stage(locked, nil), batch.Stage(free, nil), os.Mkdir(locked, 0o777)); err != nil {
		t.Fatal(err)
	}
	err := batch.Commit()
	batch.Discard()
	if entries, _ := os.ReadDir(dir); len(entries) != 2 || err == nil || !strings.Contains(err.Error(), locked) || !strings.Contains(err.Error(), "open in a PDF viewer") {
		t.Errorf("got %v, leaving %v", err, entries)
	}
}

func TestNamesCannotChooseTheirFolderAndAreLegalOnWindows(t *testing.T) {
	for name, want := range map[string]string{
		"../../etc/passwd": "etc-passwd.toml", `C:\a*b?"<>|. `: "c-a-b.toml", "CON": "con-character.toml", "***": "unnamed.toml",
		"Zoe\u0308 Жук": "zoë-жук.toml", strings.Repeat("é", 200): strings.Repeat("é", 40) + ".toml",
	} {
		if got := CharacterFile(name); got != want {
			t.Errorf("%q gives %q, not %q", name, got, want)
		}
	}
}

func TestJobsOfOneNameAllGetAFile(t *testing.T) {
	var got []string
	for _, job := range Distinct([]Job{{File: "a.pdf"}, {File: "a.pdf"}, {File: "a-2.pdf"}, {File: "a.pdf"}}) {
		got = append(got, job.File)
	}
	if want := []string{"a.pdf", "a-3.pdf", "a-2.pdf", "a-4.pdf"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPageListJoinsRuns(t *testing.T) {
	if got := PageList([]int{1, 2, 3, 5, 7, 8}); got != "pages 1-3, 5, 7-8" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkWholeKit(b *testing.B) {
	for b.Loop() {
		mustBuild(b, b.TempDir())
	}
}
