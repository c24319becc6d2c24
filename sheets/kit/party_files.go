package kit

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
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

// fileFor chooses a sheet's file. An update goes by the file that the sheet was made from, so that either side may rename the character.
func (j importJob) fileFor(sheet *returned, party *partyFiles) (string, error) {
	if j.to.File != "" {
		return j.to.File, nil
	}
	name := sheet.nameOr("")
	if !sheet.recordsOrigin() || sheet.made.Name() == "" {
		return party.fileFor(name)
	}
	origin := party.origin(sheet, j.out, sheet.made.Encode(j.Campaign))
	if origin != "" && (j.update || slices.Contains(party.files[rules.Fold(name)], origin)) {
		return origin, nil
	}
	path, err := party.fileFor(name)
	if origin != "" && err == nil && existing(j.out, path) == nil {
		sheet.warn(fmt.Sprintf("this sheet was made from %s, but has another name on it, so it is taken for a new character", origin),
			`if it is the same one, run "overcrit undo" and import it again with --update`)
	}
	return path, err
}

// origin returns the file of the character that a sheet was made for, or "". made is that character.
func (p *partyFiles) origin(sheet *returned, fsys fs.FS, made []byte) string {
	// The sheet's word for the file is never used as a path: it must be one that is in the folder.
	var source string
	for _, files := range p.files {
		if i := slices.IndexFunc(files, func(path string) bool { return filepath.Base(path) == sheet.source }); i >= 0 {
			source = files[i]
		}
	}
	asMade, asNow := p.files[rules.Fold(sheet.made.Name())], p.files[rules.Fold(sheet.member.Name())]
	switch {
	case slices.Contains(asMade, source), slices.Contains(asNow, source):
		return source
	case len(asMade) == 1:
		return asMade[0]
	case source != "" && sameScores(existing(fsys, source), made):
		return source // the GM has renamed the character, and not put another in that file
	}
	return ""
}

// sameScores reports whether two characters' files have most of their ability scores in common.
func sameScores(a, b []byte) bool {
	scores := func(data []byte) edit.Value {
		if doc, err := edit.Parse("", data); err == nil {
			return doc.Get(edit.Path{"abilities"})
		}
		return edit.Value{}
	}
	short := func(key string) string { return fmt.Sprintf("%.3s", rules.Fold(key)) }
	ours, theirs, same := scores(a).Items, scores(b).Items, 0
	for _, score := range ours {
		if slices.ContainsFunc(theirs, func(other edit.Value) bool { return short(other.Key) == short(score.Key) && other.Text == score.Text }) {
			same++
		}
	}
	return 2*same > len(theirs)
}

// holdsCharacter reports whether a character may go in a file, by its place and by what it holds.
func holdsCharacter(path string, data []byte) bool {
	switch folder := filepath.Base(filepath.Dir(path)); {
	case folder == "rules" || filepath.Base(path) == rules.SettingsFile:
		return false
	case folder == "characters" || len(bytes.TrimSpace(data)) == 0:
		return true
	}
	return rules.CharacterName(data) != ""
}
