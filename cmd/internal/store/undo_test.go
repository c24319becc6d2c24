package store

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

func takeBack(t *testing.T, reverse func(force bool) (Step, Receipt, error)) Step {
	t.Helper()
	step, _, err := reverse(false)
	must(t, err)
	return step
}

func TestAFullHistoryCanBeUndoneAndRedoneToItsEnds(t *testing.T) {
	const most = 6
	s := Store{Dir: t.TempDir(), mostSteps: most}
	path := filepath.Join(s.Dir, "a.toml")
	save(t, path, "0")
	for n := 1; n <= most; n++ {
		do(t, s, "write", change(path, kit.Source, strconv.Itoa(n)))
	}
	for range most {
		takeBack(t, s.Undo)
	}
	requireText(t, path, "0")
	for range most {
		takeBack(t, s.Redo)
		takeBack(t, s.Undo)
	}
	for range most {
		takeBack(t, s.Redo)
	}
	requireText(t, path, strconv.Itoa(most))
	if steps := len(s.stepNumbers()); steps > 2*most+1 {
		t.Errorf("the history has grown to %d steps", steps)
	}
}

func TestRedoBringsBackAStepWholeUntilAnotherCommand(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	source, sheet, note := filepath.Join(s.Dir, "a.toml"), filepath.Join(s.Dir, "a.pdf"), filepath.Join(s.Dir, "note")
	save(t, note, "old note")
	do(t, s, "pregen", change(source, kit.Source, "a"), change(sheet, kit.Made, document(t, "a")),
		change(note, kit.Bookkeeping, "new note"))
	takeBack(t, s.Undo)
	requireText(t, sheet, absent)
	requireText(t, note, "old note")
	if step := takeBack(t, s.Redo); step.Command != "pregen" {
		t.Errorf("it redid %q", step.Command)
	}
	requireText(t, source, "a")
	requireText(t, sheet, document(t, "a"))
	requireText(t, note, "new note")
	if _, _, err := s.Redo(true); !errors.Is(err, ErrNothingToRedo) {
		t.Errorf("a second redo gave %v", err)
	}
	takeBack(t, s.Undo)
	do(t, s, "other", change(filepath.Join(s.Dir, "b.toml"), kit.Source, "b"))
	if _, _, err := s.Redo(true); !errors.Is(err, ErrNothingToRedo) {
		t.Errorf("a redo after a command gave %v", err)
	}
}

func TestANamedStepIsUndoneAloneAndOnce(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	a, b := filepath.Join(s.Dir, "a.toml"), filepath.Join(s.Dir, "b.toml")
	save(t, a, "a")
	removal := do(t, s, "remove", change(a, kit.Source, absent)).Step
	typing := do(t, s, "type", change(b, kit.Source, "b1")).Step
	do(t, s, "type more", change(b, kit.Source, "b2"))
	_, _, err := s.UndoStep(removal, false)
	must(t, err)
	requireText(t, a, "a")
	if _, _, err := s.UndoStep(removal, true); !errors.Is(err, ErrStepGone) {
		t.Errorf("undoing it again gave %v", err)
	}
	_, _, err = s.UndoStep(typing, false)
	if edited, _ := errors.AsType[rules.Problems](err); len(edited) != 1 || edited[0].File != b {
		t.Errorf("undoing a step under a later one gave %v", err)
	}
	requireText(t, b, "b2")
}

func TestHistoryStaysOutOfGitAndOutlivesItsLineEnds(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	path, ignore := filepath.Join(s.Dir, "a.toml"), filepath.Join(s.historyDir(), ".gitignore")
	save(t, path, "old\ntext\n")
	kept := do(t, s, "write", change(path, kit.Source, "new\ntext\n")).Backups[0].Copy
	must(t, os.Remove(ignore)) // as the first histories were
	do(t, s, "build")
	requireText(t, ignore, "*\n")
	for _, file := range []string{path, kept} {
		data, _ := read(file)
		save(t, file, strings.ReplaceAll(string(data), "\n", "\r\n"))
	}
	takeBack(t, s.Undo)
	requireText(t, path, "old\ntext\n")
}
