package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// Start writes a new campaign in dir, from the files of rules.Starter, and returns their paths.
// It writes them all or none, and fails if any is there already.
func Start(dir string, starter []rules.File) (paths []string, err error) {
	var files []kit.File
	var taken []string
	for _, file := range starter {
		paths, files = append(paths, file.Name), append(files, kit.File{Path: file.Name, Data: file.Data})
		if IsFile(file.Name) {
			taken = append(taken, file.Name)
		}
	}
	if len(taken) > 0 {
		return nil, fmt.Errorf("nothing was written, because these are there already: %s", strings.Join(taken, ", "))
	}
	if _, err := (Store{}).Do("init", Putting(files...)); err != nil {
		for _, file := range files { // half a campaign would block the next try
			if now, _ := read(file.Path); digestOf(now) == digestOf(file.Data) {
				_ = os.Remove(file.Path)
			}
		}
		return nil, err
	}
	return paths, os.MkdirAll(filepath.Join(dir, "characters"), 0o777)
}

// Unpack is Start for a pack. It writes nothing through a link that leads out of dir.
func Unpack(dir string, pack kit.Pack) (paths []string, err error) {
	var files []rules.File
	for _, file := range pack.Files {
		if file.Name = filepath.Join(dir, filepath.FromSlash(file.Name)); !(Store{Dir: dir}).holds(file.Name) {
			return nil, leadsOutside(file.Name)
		}
		files = append(files, file)
	}
	return Start(dir, files)
}
