package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/edit"
	"overcrit/rules/internal/names"
	"overcrit/rules/words"
)

// Starter returns the files of a new campaign in dir. With a system, the campaign prints only that one.
func Starter(builtin fs.FS, dir, system, paper string) ([]File, error) {
	if system = names.Fold(system); system != "" && !slices.Contains(builtinSystems, system) {
		return nil, fmt.Errorf("unknown system %q: %s", system, names.Suggest(system, builtinSystems))
	}
	if paper = cmp.Or(names.Fold(paper), "a4"); paper != "a4" && paper != "letter" {
		return nil, fmt.Errorf("unknown paper %q: choose from a4, letter", paper)
	}
	return starterFiles(builtin, dir, system, paper)
}

// InLanguage returns a Starter's files with the campaign's language set.
func InLanguage(files []File, language string) ([]File, error) {
	tag, err := languageTag(language)
	if err != nil || !slices.Contains(words.Languages(), spoken(tag)) {
		return nil, fmt.Errorf("there are no built-in words for the language %q: choose from %s", language, strings.Join(words.Languages(), ", "))
	}
	files = slices.Clone(files)
	for i, file := range files {
		if filepath.Base(file.Name) != SettingsFile {
			continue
		}
		doc, err := edit.Parse(file.Name, file.Data)
		if err != nil {
			return nil, err
		}
		if err := doc.Set(edit.Path{"language"}, edit.Text(tag)); err != nil {
			return nil, err
		}
		files[i].Data = doc.Bytes()
	}
	return files, nil
}

// Init writes a Starter's files, and returns their paths. If any is there already, it writes nothing.
func Init(dir string, files []File) ([]string, error) {
	var paths, existing []string
	for _, file := range files {
		if _, err := os.Lstat(file.Name); err == nil {
			existing = append(existing, file.Name)
		}
	}
	if len(existing) > 0 {
		return nil, fmt.Errorf("nothing was written, because these are there already: %s", strings.Join(existing, ", "))
	}
	for _, folder := range []string{"rules", "characters"} {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o777); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		paths = append(paths, file.Name)
		if err := os.WriteFile(file.Name, file.Data, 0o666); err != nil {
			for _, path := range paths {
				_ = os.Remove(path) // half a campaign would block the next try
			}
			return nil, err
		}
	}
	return paths, nil
}

func starterFiles(builtin fs.FS, dir, system, paper string) (files []File, err error) {
	files = slices.Concat(builtinFiles(builtin, "."), builtinFiles(builtin, "rules"))
	// A campaign of one system gets that system's sample alone, under the plain name.
	const sample, d20Sample = "sample-character.toml", "sample-character-d20.toml"
	files = slices.DeleteFunc(files, func(file File) bool {
		return system == "d20" && file.Name == sample || system == "d100" && file.Name == d20Sample
	})
	for i, file := range files {
		if file.Name == SettingsFile {
			files[i].Data, err = withChoices(file, system, paper)
		}
		if system == "d20" && file.Name == d20Sample {
			file.Name = sample
		}
		files[i].Name = filepath.Join(dir, filepath.FromSlash(file.Name))
	}
	return files, err
}

// withChoices puts what was chosen for a new campaign into its settings.
func withChoices(settings File, system, paper string) ([]byte, error) {
	doc, err := edit.Parse(settings.Name, settings.Data)
	if err != nil {
		return nil, err
	}
	err = doc.Set(edit.Path{"paper"}, edit.Text(paper))
	if system != "" {
		err = errors.Join(err, doc.Set(edit.Path{"systems"}, edit.List(edit.Text(system))))
	}
	return doc.Bytes(), err
}
