package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// Start writes a new campaign in dir, from the files of rules.Starter, and returns their paths. It fails if any is there already.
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
		return nil, err
	}
	return paths, os.MkdirAll(filepath.Join(dir, "characters"), 0o777)
}
