package kit

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"overcrit/rules"
)

// A Party is the characters' files in a folder, and those about to join them.
type Party struct {
	dir   string
	files map[string][]string // by the character's folded name
	taken map[string]bool     // the names of those files, in lower case
}

// ReadParty finds whose each file in dir is. A folder that is not there has none.
func ReadParty(c *rules.Campaign, dir string) *Party {
	p := &Party{dir, map[string][]string{}, map[string]bool{}}
	entries, _ := os.ReadDir(dir) // if it cannot be read, writing in it will say why
	for _, entry := range entries {
		if IsSource(entry.Name()) {
			if name := nameIn(c, filepath.Join(dir, entry.Name())); name != "" {
				p.add(name, entry.Name())
			}
		}
	}
	return p
}

func (p *Party) add(name, file string) {
	p.files[rules.Fold(name)] = append(p.files[rules.Fold(name)], filepath.Join(p.dir, file))
	p.taken[strings.ToLower(file)] = true
}

// nameIn reads the name even from a file that has mistakes, as one often has after the rules have changed.
func nameIn(c *rules.Campaign, path string) string {
	if character, err := c.ReadCharacter(path); err == nil {
		return character.Name
	}
	text, _ := os.ReadFile(path) // a file that cannot be read is nobody's
	if line := regexp.MustCompile(`(?mi)^\W*name\s*=\s*(?:"([^"\n]*)"|'([^'\n]*)')`).FindSubmatch(text); line != nil {
		return string(line[1]) + string(line[2])
	}
	return ""
}

// FileFor returns the path of the named character's file, or of a new one that is no other character's.
func (p *Party) FileFor(name string) (string, error) {
	if len(p.files[rules.Fold(name)]) == 0 {
		file := CharacterFile(name)
		for n := 2; p.taken[file]; n++ {
			file = fmt.Sprintf("%s-%d.toml", strings.TrimSuffix(CharacterFile(name), ".toml"), n)
		}
		p.add(name, file)
	}
	files := p.files[rules.Fold(name)]
	if len(files) > 1 {
		return "", fmt.Errorf("%q could be %s or %s", name, files[0], files[1])
	}
	return files[0], nil
}
