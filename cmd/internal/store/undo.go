package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A Step is one command in the history.
type Step struct {
	Command string    `json:"command"`
	Time    time.Time `json:"time"`
	Undone  bool      `json:"undone"`
	// Changes are its files. One that it created has no Copy.
	Changes []Backup `json:"files"`
}

// ErrNothingToUndo is Undo's error when the history has no step left.
var ErrNothingToUndo = errors.New("there is nothing to take back: no command has changed your files here")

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
	described := Step{step.Command, step.Time, step.Undone, []Backup{}}
	for i, file := range step.Files {
		change := Backup{Path: s.pathOf(file)}
		if file.Before != "" {
			change.Copy = filepath.Join(s.stepDir(step.number), step.copyName(i))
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

// Undo takes back the newest step that has not been, and keeps all that doing so replaces. If one
// of its files has been edited since, it changes nothing unless forced.
func (s Store) Undo(force bool) (Step, Receipt, error) {
	s.JoinSteps = false
	for _, number := range s.stepNumbers() {
		step, ok := s.readStep(number)
		if !ok {
			return Step{}, Receipt{}, fmt.Errorf("%s is damaged, or is a newer overcrit's: take any file that you need from it, and delete it", s.stepDir(number))
		} else if step.Undone || step.IsUndo {
			continue
		}
		files, err := s.reversal(step, force)
		if err != nil {
			return Step{}, Receipt{}, err
		}
		receipt, err := s.do(stepFile{Command: "undo of " + step.Command, IsUndo: true}, Putting(files...))
		// Keeping what the undo replaced may have pushed this step out of the history.
		if step.Undone = true; err == nil && slices.Contains(s.stepNumbers(), number) {
			err = s.writeStep(s.stepDir(number), step)
		}
		if err != nil || len(files) > 0 { // a step that was killed before it changed anything is passed over
			return s.describe(step), receipt, err
		}
	}
	return Step{}, Receipt{}, ErrNothingToUndo
}

// reversal returns the files that take a step back, leaving out those that are as they were before it.
func (s Store) reversal(step stepFile, force bool) (files []kit.File, err error) {
	var edited []error
	for i, entry := range step.Files {
		file := kit.File{Path: s.pathOf(entry), Role: entry.Role}
		if !s.mayWrite(step, entry) {
			return nil, fmt.Errorf("%q changed %s, which is outside this campaign's folder: its copies are in %s", step.Command, entry.Path, s.stepDir(step.number))
		}
		if file.Was, err = read(file.Path); err != nil {
			return nil, err
		}
		now := digestOf(file.Was)
		if now == entry.Before {
			continue
		}
		if rebuilt := entry.Role != kit.Source && (file.Was == nil || kit.Untouched(file.Was)); now != entry.After && !rebuilt && !force {
			edited = append(edited, rules.Problems{{
				File: file.Path, Message: fmt.Sprintf("this has changed since %q, so nothing was taken back", step.Command),
				Hint: `"overcrit undo --force" goes on, and keeps this version in the history; "overcrit undo --list" shows where the older one is`,
			}})
		}
		if entry.Before != "" {
			kept := filepath.Join(s.stepDir(step.number), step.copyName(i))
			if file.Data, err = read(kept); err != nil || digestOf(file.Data) != entry.Before {
				return nil, fmt.Errorf("%s is missing or has been changed, so nothing was taken back", kept)
			}
		}
		files = append(files, file)
	}
	return files, rules.Join(edited...)
}

// mayWrite keeps a history that came with someone else's campaign from reaching outside that campaign.
func (s Store) mayWrite(step stepFile, file entry) bool {
	path := filepath.FromSlash(file.Path)
	if step.Home == s.home() {
		return filepath.IsLocal(path) || filepath.IsAbs(path)
	}
	return filepath.IsLocal(path) && s.holds(s.pathOf(file))
}
