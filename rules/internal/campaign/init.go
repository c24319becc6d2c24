package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/data"
	"overcrit/rules/edit"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/tree"
)

// ownStarter stands in place of a system, for a campaign with none of the built-in rules.
const ownStarter = "own"

// Starter is rules.Starter, which describes it.
func Starter(dir, system, paper, language string) ([]File, error) {
	if system = names.Fold(system); system != "" && system != ownStarter && !isBuiltinSystem(system) {
		return nil, fmt.Errorf("unknown system %q: choose from %s, or %s for a game of your own",
			system, strings.Join(Builtin(), ", "), ownStarter)
	}
	if paper = cmp.Or(names.Fold(paper), "a4"); paper != "a4" && paper != "letter" {
		return nil, fmt.Errorf("unknown paper %q: choose from a4, letter", paper)
	}
	choices := []edit.Value{edit.Text(paper).As("paper")}
	if isBuiltinSystem(system) {
		choices = append(choices, edit.List(edit.Text(system)).As("systems"))
	}
	if language != "" {
		tag, err := languageTag(language)
		if err != nil || !slices.Contains(phrase.Languages(), phrase.WithoutRegion(tag)) {
			return nil, fmt.Errorf("there are no built-in words for the language %q: choose from %s", language, strings.Join(phrase.Languages(), ", "))
		}
		choices, language = append(choices, edit.Text(tag).As("language")), phrase.WithoutRegion(tag)
	}
	if system == ownStarter {
		return ownStarterFiles(dir, language, choices)
	}
	return starterFiles(dir, system, choices)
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

func starterFiles(dir, system string, choices []edit.Value) (files []File, err error) {
	files = slices.Concat(builtinFiles("."), builtinFiles("rules"))
	// A campaign of one system gets that system's sample alone, under the plain name.
	const plain = "sample-character.toml"
	wanted := "sample-character-" + system + ".toml"
	if system == registry[0].id {
		wanted = plain
	}
	files = slices.DeleteFunc(files, func(file File) bool {
		return system != "" && strings.HasPrefix(file.Name, "sample-") && file.Name != wanted
	})
	for i, file := range files {
		switch file.Name {
		case SettingsFile:
			files[i].Data, err = withChoices(file, choices)
		case wanted:
			file.Name = plain
		}
		files[i].Name = filepath.Join(dir, filepath.FromSlash(file.Name))
	}
	return files, err
}

// ownStarterFiles gives the English game to a language that has none.
func ownStarterFiles(dir, language string, choices []edit.Value) ([]File, error) {
	own := builtinFiles("own/" + language)
	if len(own) != 2 {
		own = builtinFiles("own/en")
	}
	game, sample := own[0], own[1]
	builtin, _ := data.Files().ReadFile(SettingsFile) // it is embedded, and sound
	edition := tree.Parse(SettingsFile, builtin, new(diag.Log)).Child("edition").Text
	title := tree.Parse(game.Name, game.Data, new(diag.Log)).Child("games").Children[0].Child("name").Text
	settings, err := withChoices(builtinFiles("own")[0], append(choices, edit.Number(edition).As("edition"), edit.Text(title).As("title")))
	return []File{
		{filepath.Join(dir, SettingsFile), settings},
		{filepath.Join(dir, path.Base(sample.Name)), sample.Data},
		{filepath.Join(dir, "rules", path.Base(game.Name)), game.Data},
	}, err
}

// withChoices puts what was chosen for a new campaign into its settings.
func withChoices(settings File, choices []edit.Value) ([]byte, error) {
	doc, err := edit.Parse(settings.Name, settings.Data)
	if err != nil {
		return nil, err
	}
	for _, choice := range choices {
		err = errors.Join(err, doc.Set(edit.Path{choice.Key}, choice))
	}
	return doc.Bytes(), err
}
