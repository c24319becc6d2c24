package preview

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"

	"overcrit/rules"
)

// Inputs are what a build reads, or would read if it were there.
type Inputs struct {
	Files []string
	// Folders are those whose every TOML file is read.
	Folders []string
}

// InputsOf lists the inputs of the campaign in dir. If it could not be loaded, c is nil, and
// the problems are all there is to say which other files matter.
func InputsOf(dir string, tweaks []string, c *rules.Campaign, problems rules.Problems) Inputs {
	files := append([]string{filepath.Join(dir, rules.SettingsFile)}, tweaks...)
	for _, problem := range problems {
		if strings.EqualFold(filepath.Ext(problem.File), ".toml") {
			files = append(files, problem.File)
		}
	}
	if c != nil {
		for _, file := range slices.Concat(c.Files.Rules, c.Files.Tweaks, c.Files.Characters) {
			files = append(files, file.Name)
		}
		f := c.Fonts
		files = append(files, f.Regular.Path, f.Bold.Path, f.Italic.Path, f.BoldItalic.Path, f.Heading.Path, f.Fallback.Path)
	}
	return Inputs{
		Files:   slices.DeleteFunc(files, func(path string) bool { return path == "" || strings.HasPrefix(path, rules.BuiltinPrefix) }),
		Folders: []string{filepath.Join(dir, "rules"), filepath.Join(dir, "characters")},
	}
}

// resolved names the inputs as events will. A link is there twice: as itself, and as what it leads to.
func (in Inputs) resolved() Inputs {
	resolve := func(paths []string) (all []string) {
		for _, path := range paths {
			path, _ = filepath.Abs(path) // fails only with no working folder, which the build reports
			all = append(all, filepath.Join(withoutLinks(filepath.Dir(path)), filepath.Base(path)), withoutLinks(path))
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
	return Inputs{resolve(in.Files), resolve(in.Folders)}
}

// withoutLinks follows the links in as much of a path as exists.
func withoutLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if path == filepath.Dir(path) {
		return path
	}
	return filepath.Join(withoutLinks(filepath.Dir(path)), filepath.Base(path))
}

// places returns the folders to watch. A watch on a file would be lost when an editor renames
// another over it. For a folder that is not there yet, it is the nearest one above.
func (in Inputs) places() []string {
	places := slices.Clone(in.Folders)
	for _, path := range slices.Concat(in.Files, in.Folders) {
		places = append(places, filepath.Dir(path))
	}
	for i := range places {
		for !isFolder(places[i]) && places[i] != filepath.Dir(places[i]) {
			places[i] = filepath.Dir(places[i])
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// touchedBy reports whether a change at path can alter the build. The kit's own files and editors' litter cannot.
func (in Inputs) touchedBy(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	// The loader warns of a .toml.txt, so one that comes or goes is news too.
	if rules.IsSource(strings.TrimSuffix(name, ".txt")) && slices.Contains(in.Folders, filepath.Dir(path)) {
		return true
	}
	// Some file systems ignore case, so an input may be named otherwise than it is stored.
	const separator = string(filepath.Separator)
	within := func(input string) bool {
		return strings.HasPrefix(strings.ToLower(input)+separator, strings.ToLower(path)+separator)
	}
	return slices.ContainsFunc(in.Files, within) || slices.ContainsFunc(in.Folders, within)
}

// follow makes places the folders that are watched, and reports whether any is new.
func follow(notifier *fsnotify.Watcher, places []string) (widened bool, err error) {
	watched := notifier.WatchList()
	for _, place := range watched {
		if !slices.Contains(places, place) {
			_ = notifier.Remove(place) // it may have gone with its folder
		}
	}
	for _, place := range places {
		err := notifier.Add(place)
		if errors.Is(err, fs.ErrPermission) {
			continue // the build cannot read it either, and says so
		} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return false, fmt.Errorf("cannot watch %s for changes: %w", place, err)
		}
		widened = widened || !slices.Contains(watched, place)
	}
	return widened, nil
}
