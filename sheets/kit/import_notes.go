package kit

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
)

// An import leaves two notes in the campaign's own folder. One says that a file with exactly these bytes has been imported.
// The other is what the sheet said, so that a later save of it brings only what is new. Notes are added and never
// changed, so taking an import back only has to delete its own.

// OwnFolder is where overcrit keeps its notes and its history, in a campaign's folder.
const OwnFolder = ".overcrit"

func (k *Kit) importNote(of []byte) string {
	return filepath.Join(k.Campaign.Files.Dir, OwnFolder, "imported", fmt.Sprintf("%.12x", sha256.Sum256(of)))
}

// wasImported lets a sheet be replaced once the GM has seen all that is on it, whatever has become of the character since.
func (k *Kit) wasImported(sheet []byte) bool {
	return existing(k.Campaign.FS(), k.importNote(sheet)) != nil
}

// lastTaken returns what a sheet said when it was last imported into a file, or nil, and the path for the next such note.
func (j importJob) lastTaken(one *Imported) (said []byte, next string) {
	// Every blank has one digest, so the character's file is part of the name.
	dir, last := j.importNote([]byte(one.sheet.digest+" "+filepath.Base(one.Path))), 0
	entries, _ := fs.ReadDir(j.out, filepath.ToSlash(dir)) // with no folder there is no note
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			last = max(last, n)
		}
	}
	return existing(j.out, filepath.Join(dir, strconv.Itoa(last))), filepath.Join(dir, strconv.Itoa(last+1))
}

func (j importJob) remember(one *Imported) error {
	if j.Campaign.Files.Dir == "" || one.outdated {
		return nil
	}
	if mark := j.importNote(one.sheet.Data); existing(j.out, mark) == nil {
		if err := j.out.Put(File{Path: mark, Role: Bookkeeping, Data: []byte{}}); err != nil {
			return err
		}
	}
	said := one.sheet.member.Encode(j.Campaign)
	if last, next := j.lastTaken(one); one.sheet.recordsOrigin() && !bytes.Equal(last, said) {
		return j.out.Put(File{Path: next, Role: Bookkeeping, Data: said})
	}
	return nil
}
