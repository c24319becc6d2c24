package campaign

import (
	"io/fs"
	"os"
)

// Disk is the computer's own file system. Unlike other file systems it takes any path that a user
// can type, for a stored campaign may name a font or a tweak outside its folder.
type Disk struct{}

func (Disk) Open(name string) (fs.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (Disk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (Disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }
func (Disk) Lstat(name string) (fs.FileInfo, error)     { return os.Lstat(name) }
func (Disk) ReadLink(name string) (string, error)       { return os.Readlink(name) }
