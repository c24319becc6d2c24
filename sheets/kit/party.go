package kit

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"overcrit/rules"
)

// partyFiles are the characters' files in a folder, and those about to join them.
type partyFiles struct {
	dir   string
	files map[string][]string // by the character's folded name
	taken map[string]bool     // the names of those files, in lower case
}

// readPartyFiles finds whose each file in dir is. A folder that is not there has none.
func readPartyFiles(fsys fs.FS, dir string) *partyFiles {
	p := &partyFiles{dir, map[string][]string{}, map[string]bool{}}
	entries, _ := fs.ReadDir(fsys, filepath.ToSlash(dir)) // if it cannot be read, writing in it will say why
	for _, entry := range entries {
		if rules.IsSource(entry.Name()) {
			if name := rules.CharacterName(existing(fsys, filepath.Join(dir, entry.Name()))); name != "" {
				p.add(name, entry.Name())
			}
		}
	}
	return p
}

func (p *partyFiles) add(name, file string) {
	p.files[rules.Fold(name)] = append(p.files[rules.Fold(name)], filepath.Join(p.dir, file))
	p.taken[strings.ToLower(file)] = true
}

// fileFor returns the path of the named character's file, or of a new one that is no other character's.
func (p *partyFiles) fileFor(name string) (string, error) {
	if len(p.files[rules.Fold(name)]) == 0 {
		file := characterFile(name)
		for n := 2; p.taken[file]; n++ {
			file = fmt.Sprintf("%s-%d.toml", strings.TrimSuffix(characterFile(name), ".toml"), n)
		}
		p.add(name, file)
	}
	files := p.files[rules.Fold(name)]
	if len(files) > 1 {
		return "", fmt.Errorf("%q could be %s or %s", name, files[0], files[1])
	}
	return files[0], nil
}
