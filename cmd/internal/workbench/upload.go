package workbench

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/paths"
	"overcrit/sheets/kit"
)

func endingOf(name string) string { return strings.ToLower(path.Ext(name)) }

// stemOf returns a name that was typed or uploaded as a file's or a folder's, with no ending.
func stemOf(name, kind string) string {
	return paths.NoDevice(paths.Part(name, kind, paths.Given), kind)
}

// safeName returns the name under which an uploaded file is kept.
func safeName(name string) string {
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	return stemOf(strings.TrimSuffix(base, path.Ext(base)), "file") + "." + stemOf(endingOf(base), "file")
}

// copyIn returns the path that an uploaded file will have from the campaign's folder, and the file to put unless it is there already.
func (c *campaign) copyIn(folder string, upload rules.File) (name string, put []kit.File) {
	name = path.Join(folder, safeName(upload.Name))
	stem, ending := strings.TrimSuffix(path.Base(name), path.Ext(name)), path.Ext(name)
	for n := 2; ; n++ {
		if _, err := fs.Lstat(rules.Disk(), filepath.ToSlash(c.pathOf(name))); err != nil {
			return name, []kit.File{{Path: c.pathOf(name), Data: append([]byte{}, upload.Data...)}}
		} else if there, _ := store.ReadLimited(c.pathOf(name), mostUpload); bytes.Equal(there, upload.Data) {
			return name, nil
		}
		name = path.Join(folder, fmt.Sprintf("%s-%d%s", stem, n, ending))
	}
}
