// Package paths has the one check that a path stays inside a folder, and the one way to make text a file's name. Campaigns are passed round,
// so neither a path that one names nor a link that it holds may reach another file of the computer.
package paths

import (
	"io/fs"
	"path/filepath"
	"strings"
)

// From returns a path as it is from dir, and whether that is under dir. It goes by the names alone.
func From(dir, path string) (local string, under bool) {
	// Abs fails only with no working folder, where nothing can be read or written.
	dir, _ = filepath.Abs(dir)
	path, _ = filepath.Abs(path)
	local, err := filepath.Rel(dir, path)
	return local, err == nil && filepath.IsLocal(local)
}

// Inside reports whether a path from dir stays under it, wherever its links lead. The file need not be there.
func Inside(fsys fs.FS, dir, local string) bool {
	if !filepath.IsLocal(local) {
		return false
	}
	home, homeFound := follow(fsys, "", dir)
	target, found := follow(fsys, home, filepath.Clean(local))
	if filepath.IsAbs(target) && !filepath.IsAbs(home) { // the working folder may be reached by a link too
		home, _ = filepath.Abs(home)
		home, homeFound = follow(fsys, "", home)
	}
	_, under := From(home, target)
	return homeFound && found && under
}

// follow walks a path from a folder, a name at a time, and returns where it ends, with no link left in it.
// It fails on links that go round in a circle.
func follow(fsys fs.FS, at, path string) (end string, found bool) {
	const mostLinks = 40
	at, names := start(at, path)
	for links := 0; len(names) > 0 && links <= mostLinks; {
		next, rest := filepath.Join(at, names[0]), names[1:]
		if target, err := fs.ReadLink(fsys, filepath.ToSlash(next)); err != nil {
			at, names = next, rest
		} else {
			at, names = start(at, target)
			names, links = append(names, rest...), links+1
		}
	}
	return at, len(names) == 0
}

// start returns the folder that a path sets out from, which is at unless it is absolute, and its names.
func start(at, path string) (from string, names []string) {
	volume := filepath.VolumeName(path)
	if path = filepath.ToSlash(path[len(volume):]); strings.HasPrefix(path, "/") {
		at = volume + string(filepath.Separator)
	}
	return at, strings.Split(path, "/")
}

// IsFile tells a file that holds bytes from a folder, a pipe or a device. It is not FileMode.IsRegular,
// because on Windows a file that OneDrive or the like keeps in the cloud is irregular.
func IsFile(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }
