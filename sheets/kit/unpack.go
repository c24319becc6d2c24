package kit

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"overcrit/rules"
)

// OpenPack reads a zip file that [Kit.Pack] made, or one of a campaign's folder. It comes from someone else, so the
// campaign is loaded from the zip file alone, and the pack has only what that read. Its paths all stay inside.
func OpenPack(file rules.File) (Pack, error) {
	refuse := func(err error) (Pack, error) {
		problems := rules.ProblemsOf(err)
		for i, p := range problems {
			problems[i].File = filepath.Join(file.Name, p.File)
		}
		return Pack{}, problems
	}
	folder, err := openArchive(file.Data)
	if err != nil {
		return refuse(err)
	}
	c, err := rules.Loader{NoParty: true}.Load(folder, ".")
	if err != nil {
		return refuse(err)
	}
	pack, err := gatherPack(c)
	if err != nil {
		return refuse(err)
	}
	return pack, nil
}

// openArchive returns the campaign's folder in a zip file, and unpacks nothing.
func openArchive(data []byte) (fs.FS, error) {
	if len(data) > MaxPackBytes {
		return nil, errPackTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("this is not a pack: it is no zip file, or only part of one")
	} else if len(archive.File) > maxPackFiles {
		return nil, errPackTooLarge
	}
	room := uint64(MaxPackBytes)
	for _, entry := range archive.File {
		// The stated size can be trusted, because reading stops with an error where a file goes past it.
		if entry.UncompressedSize64 > room {
			return nil, errPackTooLarge
		}
		room -= entry.UncompressedSize64
		if len(entry.Name) > longestPackPath {
			return nil, fmt.Errorf("it holds a path of more than %d bytes", longestPackPath)
		}
		// Some Windows programs write their own slashes.
		if entry.Name = strings.ReplaceAll(entry.Name, `\`, "/"); !filepath.IsLocal(entry.Name) {
			return nil, fmt.Errorf("it holds %q, which would be outside the campaign's folder", entry.Name)
		}
	}
	// A folder that is zipped by hand is one level down.
	for _, pattern := range []string{rules.SettingsFile, "*/" + rules.SettingsFile} {
		if found, _ := fs.Glob(archive, pattern); len(found) == 1 { // the pattern is sound
			return fs.Sub(archive, path.Dir(found[0]))
		}
	}
	return nil, fmt.Errorf("this is not a pack: it does not hold one %s", rules.SettingsFile)
}
