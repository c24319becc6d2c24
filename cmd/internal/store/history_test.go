package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"overcrit/sheets/kit"
)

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
	do(t, s, "both", change(outside, kit.Source, "mine"), change(filepath.Join(s.Dir, "first.toml"), kit.Source, "1"))
	do(t, s, "inside", change(filepath.Join(s.Dir, "a.toml"), kit.Source, "a"))
	must(t, os.Rename(s.Dir, moved.Dir))
	_, _, err := moved.Undo(false)
	must(t, err)
	requireText(t, filepath.Join(moved.Dir, "a.toml"), absent)
	step, _, err := moved.Undo(true)
	if must(t, err); !slices.Equal(step.Outside, []string{outside}) || len(step.Changes) != 1 {
		t.Errorf("a step outside the folder gave %+v", step)
	}
	requireText(t, outside, "mine")
	requireText(t, filepath.Join(moved.Dir, "first.toml"), absent)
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

func TestTheOldestStepOfAFullHistoryCanBeTakenBack(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	path := filepath.Join(s.Dir, "odile.toml")
	save(t, path, "old")
	do(t, s, "import", change(path, kit.Source, "new"))
	for number := 2; number <= MostSteps; number++ {
		save(t, filepath.Join(s.stepDir(number), stepName), `{"format": 1, "undone": true}`)
	}
	_, _, err := s.Undo(false)
	must(t, err)
	requireText(t, path, "old")
}
