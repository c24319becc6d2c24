package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/sheets/kit"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
}

const absent = "(no file)"

func requireText(t *testing.T, path, want string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte(absent)
	}
	if string(data) != want {
		t.Errorf("%s holds %.40q, not %.40q", filepath.Base(path), data, want)
	}
}

// change returns the file that replaces what is at path now.
func change(path string, role kit.Role, text string) kit.File {
	file := kit.File{Path: path, Role: role}
	if file.Was, _ = read(path); text != absent {
		file.Data = []byte(text)
	}
	return file
}

func do(t *testing.T, s Store, command string, files ...kit.File) Receipt {
	t.Helper()
	receipt, err := s.Do(command, Putting(files...))
	must(t, err)
	return receipt
}

// document returns a PDF as overcrit makes it.
func document(t *testing.T, title string) string {
	data, err := pdf.Write(&layout.Document{Title: title, Pages: []*layout.Page{{Frame: *layout.NewFrame(9, 9)}}})
	must(t, err)
	return string(data)
}

func TestFailedJobLeavesNothingBehind(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	_, err := s.Do("build", func(out kit.Output) error {
		return errors.Join(out.Put(change(filepath.Join(s.Dir, "out", "a.pdf"), kit.Made, "a")), errors.New("stopped"))
	})
	if left, _ := os.ReadDir(s.Dir); err == nil || len(left) > 0 {
		t.Errorf("it gave %v, and left %v", err, left)
	}
}

func TestOnlyTheOldTemporaryFilesOfKilledRunsAreCleared(t *testing.T) {
	s, yesterday := Store{Dir: t.TempDir()}, time.Now().Add(-24*time.Hour)
	made := map[string]time.Time{".overcrit-OLD.tmp": yesterday, ".overcrit-NEW.tmp": time.Now(), "mine.tmp": yesterday}
	for name, when := range made {
		save(t, filepath.Join(s.Dir, name), "")
		must(t, os.Chtimes(filepath.Join(s.Dir, name), when, when))
	}
	do(t, s, "build", change(filepath.Join(s.Dir, "a.pdf"), kit.Made, "a"))
	for name := range made {
		if there := IsFile(filepath.Join(s.Dir, name)); there == (name == ".overcrit-OLD.tmp") {
			t.Errorf("%s is there: %t", name, there)
		}
	}
}

func TestDocumentThatCannotBeReplacedStopsNoOtherButTheRecord(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	locked, free, record := filepath.Join(s.Dir, "a.pdf"), filepath.Join(s.Dir, "b.pdf"), filepath.Join(s.Dir, "record")
	_, err := s.Do("print", func(out kit.Output) error {
		must(t, Putting(change(locked, kit.Made, "a"), change(free, kit.Made, "b"), change(record, kit.Bookkeeping, "both"))(out))
		// With its new file gone, the rename fails, as it does on a viewer's lock in Windows.
		return os.Remove(out.(*batch).staged[0].temporary)
	})
	if err == nil || !strings.Contains(err.Error(), locked) || !strings.Contains(err.Error(), "open in a PDF viewer") {
		t.Errorf("got %v", err)
	}
	requireText(t, free, "b")
	requireText(t, record, absent)
}

func TestWhatIsSavedDuringAJobIsNotReplaced(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	sheet, other, source := filepath.Join(s.Dir, "sheet.pdf"), filepath.Join(s.Dir, "other.pdf"), filepath.Join(s.Dir, "al.toml")
	save(t, sheet, document(t, "first"))
	files := []kit.File{change(sheet, kit.Made, "second"), change(other, kit.Made, "second")}
	save(t, sheet, "a player's")
	save(t, other, document(t, "another run's"))
	results := do(t, s, "build", files...).Amend([]kit.Result{{Path: sheet, State: kit.Changed}})
	requireText(t, sheet, "a player's")
	requireText(t, other, "second")
	if results[0].State != kit.Kept {
		t.Errorf("the sheet is %s", results[0].State)
	}

	files = []kit.File{change(source, kit.Source, "imported"), change(filepath.Join(s.Dir, "a.toml"), kit.Source, "imported")}
	save(t, source, "typed")
	if _, err := s.Do("import", Putting(files...)); err == nil {
		t.Error("a stale write was taken")
	}
	requireText(t, source, "typed")
	requireText(t, files[1].Path, absent)
}

func TestWritesFollowLinksAndKeepPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need special rights there")
	}
	s, target := Store{Dir: t.TempDir()}, filepath.Join(t.TempDir(), "al.toml")
	link := filepath.Join(s.Dir, "al.toml")
	save(t, target, "old")
	relative, _ := filepath.Rel(s.Dir, target)
	must(t, os.Chmod(target, 0o600), os.Symlink(relative, link))
	receipt := do(t, s, "import", change(link, kit.Source, "new"))
	requireText(t, target, "new")
	for _, path := range []string{target, receipt.Backups[0].Copy} {
		if info, err := os.Lstat(path); err != nil || info.Mode() != 0o600 {
			t.Errorf("%s is %v, %v", path, info.Mode(), err)
		}
	}
	_, _, err := s.Undo(false)
	must(t, err)
	requireText(t, target, "old")
	if _, err := os.Readlink(link); err != nil {
		t.Error(err)
	}
}

func TestKillAtEveryMomentOfACommandAndOfItsUndoLosesNothing(t *testing.T) {
	for n, finished := 0, false; !finished; n++ {
		s := Store{Dir: t.TempDir()}
		path := func(i int) string { return filepath.Join(s.Dir, strconv.Itoa(i)) }
		before, after := []string{"rules", "a sheet", "old", absent}, []string{"new rules", document(t, "new"), absent, "fresh"}
		var files []kit.File
		for i, role := range []kit.Role{kit.Source, kit.Made, kit.Source, kit.Source} {
			if before[i] != absent {
				save(t, path(i), before[i])
			}
			files = append(files, change(path(i), role, after[i]))
		}
		finished = killAt(s, n, func(s Store) { _, _ = s.Do("upgrade", Putting(files...)) })
		finished = killAt(s, n, func(s Store) { _, _, _ = s.Undo(false) }) && finished
		if _, _, err := s.Undo(false); err != nil && !errors.Is(err, ErrNothingToUndo) {
			t.Errorf("killed at %d: %v", n, err)
		}
		for i, text := range before {
			requireText(t, path(i), text)
		}
	}
}

func TestFailedJobLeavesNoFolderThatItMade(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	_, err := s.Do("export", func(out kit.Output) error {
		for _, deck := range []string{"one", "two"} {
			must(t, out.Put(change(filepath.Join(s.Dir, "out", deck, "card.png"), kit.Made, "new")))
		}
		return errors.New("stopped")
	})
	if left, _ := os.ReadDir(s.Dir); err == nil || len(left) > 0 {
		t.Errorf("it left %v, with %v", left, err)
	}
}
