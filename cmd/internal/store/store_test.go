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

func TestOnlyAPersonsFilesGoInTheHistory(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	path := filepath.Join(s.Dir, "a.pdf")
	save(t, path, document(t, "first"))
	if receipt := do(t, s, "build", change(path, kit.Made, document(t, "second"))); len(receipt.Backups)+len(s.History()) > 0 {
		t.Errorf("a rebuild kept %v", receipt)
	}
	annotated := document(t, "second") + "a note"
	save(t, path, annotated)
	requireText(t, do(t, s, "build", change(path, kit.Made, document(t, "third"))).Backups[0].Copy, annotated)
	do(t, s, "build", change(path, kit.Made, document(t, "fourth")))
	_, _, err := s.Undo(false) // a rebuild since is nobody's edit
	must(t, err)
	requireText(t, path, annotated)
}

func TestUndoGoesBackStepByStepAndSparesLaterEdits(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	a, b := filepath.Join(s.Dir, "a.toml"), filepath.Join(s.Dir, "in", "b.toml")
	save(t, a, "a1")
	do(t, s, "first", change(a, kit.Source, "a2"), change(b, kit.Source, "b1"))
	do(t, s, "second", change(a, kit.Source, absent))
	step, _, err := s.Undo(false)
	if must(t, err); step.Command != "second" {
		t.Errorf("it took back %q", step.Command)
	}
	save(t, b, "edited")
	if _, _, err := s.Undo(false); err == nil {
		t.Error("it went over an edit")
	}
	requireText(t, a, "a2")
	_, receipt, err := s.Undo(true)
	must(t, err)
	requireText(t, a, "a1")
	requireText(t, b, absent)
	requireText(t, receipt.Backups[1].Copy, "edited")
	if _, _, err := s.Undo(true); !errors.Is(err, ErrNothingToUndo) {
		t.Errorf("a third undo gave %v", err)
	}
}

func TestHistoryMovesWithItsFolderButReachesNoFurther(t *testing.T) {
	top := t.TempDir()
	s, moved, outside := Store{Dir: filepath.Join(top, "game")}, Store{Dir: filepath.Join(top, "moved")}, filepath.Join(top, "mine.toml")
	do(t, s, "outside", change(outside, kit.Source, "mine"))
	do(t, s, "inside", change(filepath.Join(s.Dir, "a.toml"), kit.Source, "a"))
	must(t, os.Rename(s.Dir, moved.Dir))
	_, _, err := moved.Undo(false)
	must(t, err)
	requireText(t, filepath.Join(moved.Dir, "a.toml"), absent)
	if _, _, err := moved.Undo(true); err == nil {
		t.Error("another folder's history was obeyed")
	}
	requireText(t, outside, "mine")
}

func TestHistoryIsBoundedAndJoinsOnlyUnbrokenTyping(t *testing.T) {
	s := Store{Dir: t.TempDir(), JoinSteps: true}
	path := filepath.Join(s.Dir, "a.toml")
	save(t, path, "first")
	for _, text := range []string{"W", "Wr", "Wren"} {
		do(t, s, "name", change(path, kit.Source, text))
	}
	save(t, path, "from Notepad")
	do(t, s, "name", change(path, kit.Source, "Wrenna"))
	if steps := s.History(); len(steps) != 2 {
		t.Fatalf("the history is %v", steps)
	} else {
		requireText(t, steps[0].Changes[0].Copy, "from Notepad")
		requireText(t, steps[1].Changes[0].Copy, "first")
	}
	for n := 3; n <= MostSteps+1; n++ {
		must(t, os.Mkdir(s.stepDir(n), 0o777))
	}
	do(t, s, "last", change(path, kit.Source, "last"))
	if numbers := s.stepNumbers(); len(numbers) != MostSteps || numbers[0] != MostSteps+2 {
		t.Errorf("%d steps are left, up to %d", len(numbers), numbers[0])
	}
}

// killAt runs a command until it is about to change the disk for the nth time, and reports whether it got to its end.
func killAt(s Store, n int, command func(Store)) (finished bool) {
	s.beforeWrite = func() {
		if n--; n < 0 {
			runtime.Goexit()
		}
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		command(s)
		finished = true
	}()
	<-ended
	return finished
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
