package kit

import (
	"io/fs"
	"path/filepath"
	"sync"

	"overcrit/layout/pdf"
	"overcrit/layout/png"
	"overcrit/rules/paths"
	"overcrit/sheets/internal/seal"
)

// An Output is where a job's files go. It reads as what was there before the job, and its Put
// must be safe for concurrent use. If the job fails, all that it has put is to be thrown away.
type Output interface {
	fs.FS
	Put(File) error
}

// A File is one that a job writes.
type File struct {
	Path string
	Role Role
	// Data is nil for a file to be deleted.
	Data []byte
	// Was is what the job found at Path, or nil if nothing. Anything else there is newer than the job, and must not be replaced.
	Was []byte
}

// A Role says whose a file is.
type Role int

// The roles.
const (
	// Source is a person's own file, such as a character.
	Source Role = iota
	// Made is built from sources, and can be built again. It becomes a person's once it is not [Untouched].
	Made
	// Bookkeeping is a note that overcrit keeps for itself. It is true only if the job's other files are written.
	Bookkeeping
)

// Untouched reports whether data is a document or an export exactly as overcrit made it.
func Untouched(data []byte) bool {
	_, untouched := pdf.Recognise(data)
	return untouched || png.Recognise(data) || seal.Intact(data)
}

// A Draft is an Output that only gathers the files.
type Draft struct {
	fs.FS
	// Files are in no set order.
	Files []File
	mutex sync.Mutex
}

// Put adds a file to Files.
func (d *Draft) Put(file File) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.Files = append(d.Files, file)
	return nil
}

// existing returns what is at path, or nil. If a file is there but cannot be read, replacing it will fail and say why.
func existing(fsys fs.FS, path string) []byte {
	if info, err := fs.Stat(fsys, filepath.ToSlash(path)); err != nil || !paths.IsFile(info) {
		return nil
	}
	data, err := fs.ReadFile(fsys, filepath.ToSlash(path))
	if err != nil {
		return nil
	}
	return append([]byte{}, data...)
}
