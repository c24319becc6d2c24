package kit

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"overcrit/layout"
	"overcrit/layout/layouttest"
	"overcrit/rules"
)

func builtinKit(t testing.TB) *Kit {
	t.Helper()
	c, err := rules.Load("")
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// buildInto builds documents, and writes what they give into disk.
func buildInto(t testing.TB, disk fstest.MapFS, k *Kit, to Target, docs ...Document) []Result {
	t.Helper()
	draft := &Draft{FS: disk}
	results, err := k.Build(t.Context(), docs, to, draft)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range draft.Files {
		disk[filepath.ToSlash(file.Path)] = &fstest.MapFile{Data: file.Data}
	}
	return results
}

func TestStoppedBuildFails(t *testing.T) {
	k := builtinKit(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := k.Build(ctx, k.Everything(), Target{Progress: func(int, int) { stop() }}, &Draft{FS: fstest.MapFS{}}); err == nil {
		t.Error("the build did not fail")
	}
}

func TestEveryPageOfTheKitIsSound(t *testing.T) {
	k := builtinKit(t)
	for _, document := range k.Everything() {
		doc, err := document.Pages()
		if err != nil {
			t.Fatal(err)
		}
		if doc.Title == "" || len(doc.Pages[0].Bookmarks) == 0 {
			t.Errorf("%s lacks a title or bookmarks", document.File)
		}
		for i, page := range doc.Pages {
			if err := layouttest.Check(page, 6.35*layout.MM); err != nil {
				t.Errorf("%s, page %d: %v", document.File, i+1, err)
			}
			if text := layouttest.Text(page); !strings.Contains(text, k.Campaign.D20.Name) && !strings.Contains(text, k.Campaign.D100.Name) {
				t.Errorf("%s, page %d does not name its system", document.File, i+1)
			}
		}
	}
}

func TestRebuildPutsNoFile(t *testing.T) {
	disk, k := fstest.MapFS{}, builtinKit(t)
	buildInto(t, disk, k, Target{}, k.Everything()...)
	k, draft := builtinKit(t), &Draft{FS: disk}
	results, err := k.Build(t.Context(), k.Everything(), Target{}, draft)
	if err != nil || len(draft.Files) > 0 || slices.ContainsFunc(results, func(r Result) bool { return r.State != Unchanged }) {
		t.Errorf("it put %d files, with %v and %v", len(draft.Files), results, err)
	}
}

func TestSavedOverFormIsKeptUnlessForcedOrSafeToReplace(t *testing.T) {
	k := builtinKit(t)
	for _, c := range []struct {
		force, safe bool
		want        State
	}{{false, false, Kept}, {true, false, Changed}, {false, true, Changed}} {
		disk, doc := fstest.MapFS{}, k.Everything()[0]
		doc.safeToReplace = func([]byte) bool { return c.safe }
		buildInto(t, disk, k, Target{}, doc)
		saved := append(disk[doc.File].Data, "9 0 obj (typed) endobj\n%%EOF\n"...)
		disk[doc.File].Data = saved
		results := buildInto(t, disk, k, Target{Force: c.force}, doc)
		if results[0].State != c.want || bytes.Equal(disk[doc.File].Data, saved) != (c.want == Kept) {
			t.Errorf("%+v gave %v", c, results)
		}
	}
}

func TestNamesCannotChooseTheirFolderAndAreLegalOnWindows(t *testing.T) {
	for name, want := range map[string]string{
		"../../etc/passwd": "etc-passwd.toml", `C:\a*b?"<>|. `: "c-a-b.toml", "CON": "con-character.toml", "***": "unnamed.toml",
		"Zoe\u0308 Жук": "zoë-жук.toml", strings.Repeat("é", 200): strings.Repeat("é", 40) + ".toml",
	} {
		if got := characterFile(name); got != want {
			t.Errorf("%q gives %q, not %q", name, got, want)
		}
	}
}

func TestDocumentsOfOneNameAllGetAFile(t *testing.T) {
	var got []string
	for _, document := range distinct([]Document{{File: "a.pdf"}, {File: "a.pdf"}, {File: "a-2.pdf"}, {File: "a.pdf"}}) {
		got = append(got, document.File)
	}
	if want := []string{"a.pdf", "a-3.pdf", "a-2.pdf", "a-4.pdf"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkWholeKit(b *testing.B) {
	for b.Loop() {
		k := builtinKit(b)
		buildInto(b, fstest.MapFS{}, k, Target{}, k.Everything()...)
	}
}

func TestWhatNoBuildMakesAnyMoreIsLeftOver(t *testing.T) {
	disk := fstest.MapFS{"out/sheet-blank.pdf": {}, "out/sheet-blank.html": {}, "out/map.pdf": {}, "out/encounter-gone.pdf": {}, "out/sheet-gone.html": {}}
	want := []string{filepath.Join("out", "encounter-gone.pdf"), filepath.Join("out", "sheet-gone.html")}
	if got := LeftOver(disk, "out", builtinKit(t).Everything()); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
