package kit

import (
	"os"
	"path/filepath"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
)

// Check lays out the whole kit, or only the sheets of the characters in files, and writes nothing.
// What it returns includes the campaign's warnings.
func Check(c *rules.Campaign, files ...string) error {
	k, err := New(c)
	if err != nil {
		return Gather(err, c.Warnings)
	}
	var errs []error
	var jobs []Job
	if len(files) == 0 {
		jobs, errs = k.Everything(), []error{k.Press.Proofread()}
	}
	for _, file := range files {
		character, err := c.ReadCharacter(file)
		if errs = append(errs, err); err == nil {
			jobs = append(jobs, k.Sheet(character))
		}
	}
	errs = append(errs, LayOut(jobs, func(int, *layout.Document) error { return nil }))
	return Gather(append(errs, c.Warnings)...)
}

// LoadSound is rules.Load, leaving out each character that has a mistake, so that the other pages can still be checked.
func LoadSound(dir string, tweaks ...string) (*rules.Campaign, error) {
	c, err := rules.LoadRules(dir, tweaks...)
	if err != nil || dir == "" {
		return c, err
	}
	folder := filepath.Join(dir, "characters")
	entries, _ := os.ReadDir(folder) // rules.Load says why it cannot be read
	for _, entry := range entries {
		if !IsSource(entry.Name()) {
			continue
		}
		if character, err := c.ReadCharacter(filepath.Join(folder, entry.Name())); err == nil {
			c.Characters = append(c.Characters, character)
		}
	}
	return c, nil
}

// IsSource reports whether a file of this name in rules/ or characters/ is read. Editors' litter is not.
func IsSource(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".toml") && !strings.ContainsAny(name[:1], ".~")
}
