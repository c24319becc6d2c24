package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"

	"overcrit/rules"
	"overcrit/rules/paths"
	"overcrit/sheets/kit"
)

// A batch is a job's files, staged beside their places. It is a kit.Output.
type batch struct {
	fs.FS
	store Store
	// step is what the history will call it.
	step stepFile

	mutex   sync.Mutex
	staged  []*staged
	made    []string        // folders that were not there before
	entered map[string]bool // folders that are ready to write in
}

type staged struct {
	path string
	role kit.Role
	// target is where path leads, and temporary the new file beside it, or "" for a deletion.
	target, temporary string
	before, after     digest
	// old is what is replaced, if the history may want it. personal is set if that is a person's.
	old      []byte
	personal bool
}

// Stat spares a job from opening a file, which would wait for ever on a pipe.
func (b *batch) Stat(name string) (fs.FileInfo, error) { return fs.Stat(b.FS, name) }

func (b *batch) Put(file kit.File) error {
	for _, path := range []string{file.Path, b.store.stepDir(0)} {
		if b.store.Confined && !b.store.holds(path) {
			return leadsOutside(path)
		}
	}
	s := &staged{path: file.Path, role: file.Role, target: file.Path, before: digestOf(file.Was), after: digestOf(file.Data)}
	s.personal = file.Role == kit.Source && file.Was != nil ||
		file.Role == kit.Made && len(file.Was) > 0 && !kit.Untouched(file.Was)
	if s.personal || file.Role == kit.Bookkeeping || b.step.IsUndo {
		s.old = file.Was
	}
	if file.Data == nil {
		return b.enter(s)
	}
	s.target = followLinks(file.Path)
	dir := filepath.Dir(s.target)
	s.temporary = temporaryIn(dir)
	info, err := os.Stat(s.target)
	if err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", file.Path)
	} else if err == nil && !paths.IsFile(info) {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", file.Path)
	}
	if err := b.enter(s); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, cause(err))
	}
	b.store.aboutToWrite()
	// What can be built again is not worth waiting for the disk.
	if err := create(s.temporary, file.Data, info, file.Role == kit.Source && file.Was != nil); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, cause(err))
	}
	return nil
}

func leadsOutside(path string) error {
	return fmt.Errorf("%s leads outside the campaign's folder, so nothing was written", path)
}

// enter lists a file, and readies its folder.
func (b *batch) enter(s *staged) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.staged = append(b.staged, s)
	folder := filepath.Dir(s.target)
	if b.entered[folder] || s.temporary == "" {
		return nil
	}
	for dir := folder; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		b.made = append(b.made, dir)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if b.entered == nil {
		b.entered = map[string]bool{}
	}
	b.entered[folder] = true
	sweep(folder)
	return nil
}

// commit puts every file in its place. A document that cannot be replaced stays as it was, and does not stop the rest.
func (b *batch) commit() (receipt Receipt, err error) {
	// New files go first, since one may be the only copy of a document that is replaced.
	slices.SortFunc(b.staged, func(a, b *staged) int {
		return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(len(a.before), len(b.before)), cmp.Compare(a.path, b.path))
	})
	for _, s := range b.staged {
		if s.role != kit.Source {
			break
		}
		if same, err := s.asTheJobSawIt(); err != nil || !same {
			return receipt, cmp.Or(err, changedMeanwhile(s.path))
		}
	}
	number, copies, err := b.store.record(b.step, b.staged)
	if err != nil {
		return receipt, fmt.Errorf("nothing was changed, because the old files cannot be kept in %s: %w", b.store.historyDir(), cause(err))
	}
	receipt.Step = number
	var errs []error
	for _, s := range b.staged {
		if s.role == kit.Bookkeeping && len(errs)+len(receipt.Skipped) > 0 {
			break
		}
		b.store.aboutToWrite()
		switch same, err := s.asTheJobSawIt(); {
		case err != nil:
			errs = append(errs, err)
		case !same && s.role == kit.Made:
			receipt.Skipped = append(receipt.Skipped, s.path)
		case !same:
			errs = append(errs, changedMeanwhile(s.path))
		default:
			if err := s.replace(); err != nil {
				errs = append(errs, err)
			} else if copies[s.path] != "" {
				receipt.Backups = append(receipt.Backups, Backup{s.path, copies[s.path]})
			}
		}
	}
	return receipt, rules.Join(errs...)
}

// asTheJobSawIt also allows a document that another run has built meanwhile, and any note of our own.
func (s *staged) asTheJobSawIt() (bool, error) {
	now, err := read(s.target)
	if err != nil {
		return false, fmt.Errorf("%s cannot be read (%w), so it was not replaced", s.path, cause(err))
	}
	return digestOf(now) == s.before || s.role == kit.Bookkeeping || s.role == kit.Made && (now == nil || kit.Untouched(now)), nil
}

func changedMeanwhile(path string) error {
	return rules.Problems{{File: path, Message: "this file has just been changed by something else, so it was not replaced", Hint: "try again"}}
}

func (s *staged) replace() error {
	if s.temporary == "" {
		if err := os.Remove(s.target); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot delete %s: %w", s.path, cause(err))
		}
		return nil
	}
	// Windows refuses while another program reads the file, as a virus scanner does for a moment, so this tries again.
	if err := robustio.Rename(s.temporary, s.target); err != nil {
		// The new file was written in the same folder, so this is nearly always Windows refusing to replace one that is open.
		return fmt.Errorf("cannot replace %s (%w): it is probably open in a PDF viewer or another program that locks it; close it there and try again", s.path, cause(err))
	}
	s.temporary = ""
	return nil
}

// discard removes whatever was staged and not committed.
func (b *batch) discard() {
	for _, s := range b.staged {
		if s.temporary != "" {
			_ = os.Remove(s.temporary) // it may never have been made
		}
	}
	slices.SortFunc(b.made, func(a, b string) int { return len(b) - len(a) }) // inner folders first
	for _, dir := range b.made {
		_ = os.Remove(dir) // which fails, as it should, once a file is in it
	}
}
