package kit

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

const temporaryName = ".overcrit-*.tmp"

// A Batch replaces files together. Each is first written in full beside its place, and renamed into it
// only once all are ready, so a failure or a crash never leaves one half written. Stage is safe for concurrent use.
type Batch struct {
	mutex  sync.Mutex
	staged map[string]string // the temporary file for each path
	made   []string          // folders that were not there before
}

// Stage readies data to become the file at path.
func (b *Batch) Stage(path string, data []byte) error {
	dir := filepath.Dir(path)
	temporary := filepath.Join(dir, strings.Replace(temporaryName, "*", rand.Text()[:10], 1))
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	}
	if err := b.enter(path, temporary); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, cause(err))
	}
	if err := os.WriteFile(temporary, data, 0o666); err != nil {
		return fmt.Errorf("cannot write in %s: %w", dir, cause(err))
	}
	return nil
}

func (b *Batch) enter(path, temporary string) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.staged == nil {
		b.staged = map[string]string{}
	}
	b.staged[path] = temporary
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		b.made = append(b.made, dir)
	}
	return os.MkdirAll(filepath.Dir(path), 0o777)
}

// Commit puts every staged file in its place. One that cannot be replaced stays as it was, and does not stop the rest.
func (b *Batch) Commit() error {
	var errs []error
	for _, path := range slices.Sorted(maps.Keys(b.staged)) {
		if err := os.Rename(b.staged[path], path); err != nil {
			errs = append(errs, cannotReplace(path, err))
		} else {
			delete(b.staged, path)
		}
	}
	return errors.Join(errs...)
}

// Discard removes whatever was staged and not committed.
func (b *Batch) Discard() {
	for _, temporary := range b.staged {
		_ = os.Remove(temporary) // it may never have been made
	}
	for _, dir := range b.made {
		_ = os.Remove(dir) // which fails, as it should, once a file is in it
	}
}

// sweep removes the temporary files that a killed run left in dir. A fresh one may belong to a run that is still going.
func sweep(dir string) {
	const longestRun = 10 * time.Minute
	entries, _ := os.ReadDir(filepath.Clean(dir)) // if it cannot be read, writing in it will say why
	for _, entry := range entries {
		if ours, _ := filepath.Match(temporaryName, entry.Name()); !ours {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > longestRun {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // the next run tries again
		}
	}
}

// WriteFile replaces one file atomically.
func WriteFile(path string, data []byte) error {
	batch := new(Batch)
	defer batch.Discard()
	if err := batch.Stage(path, data); err != nil {
		return err
	}
	return batch.Commit()
}

// cannotReplace explains a failed rename. The temporary file was written in the same folder,
// so what is left is nearly always Windows refusing to replace a file that is open.
func cannotReplace(path string, err error) error {
	return fmt.Errorf("cannot replace %s (%w): it is probably open in a PDF viewer, which locks it; close it there and try again", path, cause(err))
}

// cause strips the temporary file's name from an error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
