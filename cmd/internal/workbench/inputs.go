package workbench

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"
	"time"

	"overcrit/rules"
	"overcrit/rules/paths"
)

// Inputs is the disk, with a note of everything that is looked for in it, so that it can say when any of that has changed.
//
// It finds out by looking again. A system's own notices would be sooner, but network and cloud folders give none.
type Inputs struct {
	mutex sync.Mutex
	seen  map[input]state
	// mayOpen, if set, can refuse a file.
	mayOpen func(name string) error
}

type input struct {
	name string
	// listing is set for the names in a folder, as opposed to the folder's being there.
	listing bool
}

// A state is what was at a name.
type state struct {
	summary string
	// sum is that of a file saved so lately that another save might leave its time and size the same.
	sum *[sha256.Size]byte
}

// coarsest is more than the two seconds to which a memory stick rounds a file's time.
const coarsest = 3 * time.Second

func (in *Inputs) Open(name string) (fs.File, error) {
	if in.mayOpen != nil {
		if err := in.mayOpen(name); err != nil {
			return nil, err
		}
	}
	return in.note(input{name, false}).Open(name)
}

func (in *Inputs) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(in.note(input{name, false}), name)
}
func (in *Inputs) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(rules.Disk(), name) }
func (in *Inputs) ReadLink(name string) (string, error)   { return fs.ReadLink(rules.Disk(), name) }

func (in *Inputs) ReadDir(name string) ([]fs.DirEntry, error) {
	return fs.ReadDir(in.note(input{name, true}), name)
}

// note comes before the reading, so that a save in between counts as a change. It returns the disk.
func (in *Inputs) note(at input) fs.FS {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.seen == nil {
		in.seen = map[input]state{}
	}
	if _, known := in.seen[at]; !known {
		summary, fresh := at.look()
		noted := state{summary: summary}
		if fresh {
			noted.sum = at.sum()
		}
		in.seen[at] = noted
	}
	return rules.Disk()
}

// Changed reports whether anything is no longer as it was when it was first looked for.
func (in *Inputs) Changed() bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for at, was := range in.seen {
		summary, fresh := at.look()
		if summary != was.summary || was.sum != nil && *was.sum != *at.sum() {
			return true
		} else if !fresh {
			in.seen[at] = state{summary: summary}
		}
	}
	return false
}

// again returns the same inputs as they are now.
func (in *Inputs) again() *Inputs {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	now := new(Inputs)
	for at := range in.seen {
		now.note(at)
	}
	return now
}

func (at input) look() (summary string, fresh bool) {
	if at.listing {
		entries, _ := fs.ReadDir(rules.Disk(), at.name) // one that cannot be read has no names
		var names strings.Builder
		for _, entry := range entries {
			if name := entry.Name(); !isLitter(name) {
				names.WriteString(name + "/")
			}
		}
		return names.String(), false
	}
	info, err := fs.Stat(rules.Disk(), at.name)
	if err != nil {
		return "", false
	} else if !paths.IsFile(info) {
		return info.Mode().String(), false
	}
	return fmt.Sprint(info.Mode(), info.Size(), info.ModTime().UnixNano()), time.Since(info.ModTime()).Abs() < coarsest
}

func (at input) sum() *[sha256.Size]byte {
	hash := sha256.New()
	if file, err := rules.Disk().Open(at.name); err == nil {
		_, _ = io.Copy(hash, io.LimitReader(file, mostUpload)) // what cannot be read has the sum of what can
		_ = file.Close()
	}
	return (*[sha256.Size]byte)(hash.Sum(nil))
}

// isLitter reports the spare files that editors leave about.
func isLitter(name string) bool {
	return strings.ContainsAny(name[:1], ".~#") || strings.HasSuffix(name, "~") || !strings.Contains(name, ".")
}
