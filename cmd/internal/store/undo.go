package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// Undo and redo are one thing: each takes a step back, and is a step itself, so that what it replaces is kept.
// An undo takes back a command, and a redo takes back an undo.

// A Step is one command in the history.
type Step struct {
	Command string    `json:"command"`
	Time    time.Time `json:"time"`
	Undone  bool      `json:"undone"`
	// Changes are its files. One that it created has no Copy.
	Changes []Backup `json:"files"`
	// Outside are the files that taking it back had to leave, because they are not in the campaign's folder.
	Outside []string `json:"outside,omitempty"`
}

// The errors when there is no step to take back.
var (
	ErrNothingToUndo = errors.New("there is nothing to take back: no command has changed your files here")
	ErrNothingToRedo = errors.New("there is nothing to redo: no undo has come since the last command that changed your files")
	ErrStepGone      = errors.New("that step has been taken back already, or is no longer in the history")
)

const undoPrefix, redoPrefix = "undo of ", "redo of "

// History returns the steps, newest first.
func (s Store) History() []Step {
	steps := []Step{}
	for _, number := range s.stepNumbers() {
		if step, ok := s.readStep(number); ok {
			steps = append(steps, s.describe(step))
		}
	}
	return steps
}

func (s Store) describe(step stepFile) Step {
	described := Step{Command: step.Command, Time: step.Time, Undone: step.Undone, Changes: []Backup{}}
	for i, file := range step.Files {
		change := Backup{Path: s.pathOf(file)}
		if file.Before != "" {
			change.Copy = s.copyPath(step, i)
		}
		if file.Role != kit.Bookkeeping {
			described.Changes = append(described.Changes, change)
		}
	}
	return described
}

func (s Store) pathOf(file entry) string {
	if path := filepath.FromSlash(file.Path); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(s.Dir, filepath.FromSlash(file.Path))
}

// Undo takes back the newest command that has not been, and keeps all that doing so replaces. If one of its
// files has been edited since, it changes nothing unless forced, and the error is rules.Problems, one for each file.
func (s Store) Undo(force bool) (Step, Receipt, error) {
	for _, number := range s.stepNumbers() {
		step, ok := s.readStep(number)
		if !ok {
			return Step{}, Receipt{}, s.damaged(number)
		} else if step.Undone || step.IsUndo {
			continue
		}
		if taken, receipt, err := s.takeBack(step, force); !errors.Is(err, errNoEffect) {
			return taken, receipt, err
		}
	}
	return Step{}, Receipt{}, ErrNothingToUndo
}

// UndoStep is Undo for the command that a [Receipt] names. Later steps stay, and count as edits of the files they share.
func (s Store) UndoStep(number int, force bool) (Step, Receipt, error) {
	step, ok := s.readStep(number)
	if !ok || step.Undone || step.IsUndo {
		return Step{}, Receipt{}, ErrStepGone
	}
	taken, receipt, err := s.takeBack(step, force)
	if errors.Is(err, errNoEffect) {
		err = ErrStepGone
	}
	return taken, receipt, err
}

// Redo is Undo for the newest undo, if no command has come since. The step is that undo, under its command's name.
func (s Store) Redo(force bool) (Step, Receipt, error) {
	for _, number := range s.stepNumbers() {
		step, ok := s.readStep(number)
		if !ok {
			return Step{}, Receipt{}, s.damaged(number)
		} else if !step.IsUndo {
			break
		} else if !step.canRedo() {
			continue
		}
		if taken, receipt, err := s.takeBack(step, force); !errors.Is(err, errNoEffect) {
			taken.Command = strings.TrimPrefix(taken.Command, undoPrefix)
			return taken, receipt, err
		}
	}
	return Step{}, Receipt{}, ErrNothingToRedo
}

func (s Store) damaged(number int) error {
	const message = "%s is damaged, or is a newer overcrit's: take any file that you need from it, and delete it"
	return fmt.Errorf(message, s.stepDir(number))
}

// errNoEffect is for a step whose files are as they were before it, as when it was killed early. It is passed over.
var errNoEffect = errors.New("the step changed nothing")

func (s Store) takeBack(step stepFile, force bool) (Step, Receipt, error) {
	files, outside, err := s.reversal(step, force)
	if err != nil {
		return Step{}, Receipt{}, err
	}
	next := stepFile{Command: undoPrefix + step.Command, IsUndo: true, IsRedo: step.IsUndo, Of: step.number}
	if next.IsRedo {
		next.Command = redoPrefix + strings.TrimPrefix(step.Command, undoPrefix)
	}
	s.JoinSteps = false
	receipt, err := s.do(next, Putting(files...))
	if err == nil && next.IsRedo {
		err = s.mark(step.Of, false)
	}
	if err == nil {
		err = s.mark(step.number, true)
	}
	if err == nil && len(files)+len(outside) == 0 {
		err = errNoEffect
	}
	taken := s.describe(step)
	taken.Undone, taken.Outside = !next.IsRedo, outside
	taken.Changes = slices.DeleteFunc(taken.Changes, func(b Backup) bool { return slices.Contains(outside, b.Path) })
	return taken, receipt, err
}

// mark records whether a step is taken back, if it is still in the history.
func (s Store) mark(number int, undone bool) error {
	step, ok := s.readStep(number)
	if !ok {
		return nil
	}
	step.Undone = undone
	return s.writeStep(s.stepDir(number), step)
}

// reversal returns the files that take a step back, leaving out those that are as they were before it.
// It also lists those that it may not touch.
func (s Store) reversal(step stepFile, force bool) (files []kit.File, outside []string, err error) {
	var edited []error
	for i, entry := range step.Files {
		file := kit.File{Path: s.pathOf(entry), Role: entry.Role}
		if !s.mayWrite(step, entry) {
			outside = append(outside, file.Path)
			continue
		}
		if file.Was, err = read(file.Path); err != nil {
			return nil, nil, err
		} else if digestOf(file.Was) == entry.Before {
			continue
		}
		if !force && entry.editedSince(file.Was) {
			edited = append(edited, editedSince(step, file.Path))
		}
		if entry.Before != "" {
			if file.Data, err = s.readCopy(step, i); err != nil {
				return nil, nil, err
			}
		}
		files = append(files, file)
	}
	return files, outside, rules.Join(edited...)
}

// editedSince reports whether a person has changed the file since its step. Building it again is no edit.
func (e entry) editedSince(now []byte) bool {
	_, same := e.After.restore(now)
	return !same && (e.Role == kit.Source || e.Role == kit.Made && now != nil && !kit.Untouched(now))
}

func editedSince(step stepFile, path string) error {
	command := "undo"
	if step.IsUndo {
		command = "redo"
	}
	return rules.Problems{{
		File:    path,
		Message: fmt.Sprintf("this has changed since %q, so nothing was taken back", step.Command),
		Hint: `"overcrit ` + command + ` --force" goes on, and keeps this version in the history; ` +
			`"overcrit undo --list" shows where the older one is`,
	}}
}

func (s Store) readCopy(step stepFile, i int) ([]byte, error) {
	data, err := read(s.copyPath(step, i))
	if data, ok := step.Files[i].Before.restore(data); err == nil && ok {
		return data, nil
	}
	return nil, fmt.Errorf("%s is missing or has been changed, so nothing was taken back", s.copyPath(step, i))
}

// mayWrite keeps a history that has been moved, or came with someone else's campaign, from reaching outside it.
func (s Store) mayWrite(step stepFile, file entry) bool {
	path := filepath.FromSlash(file.Path)
	if step.Home == s.home() && !s.Confined {
		return filepath.IsLocal(path) || filepath.IsAbs(path)
	}
	return filepath.IsLocal(path) && s.holds(s.pathOf(file))
}
