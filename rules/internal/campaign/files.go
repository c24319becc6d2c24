package campaign

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/data"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// SettingsFile is the file that makes a folder a campaign.
const SettingsFile = "overcrit.toml"

// BuiltinPrefix starts the name of every file that is inside the program.
const BuiltinPrefix = diag.BuiltinPrefix

// A File is a name for messages, and the bytes that were read.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Files are all that a campaign is made from. They can be stored, and compiled again later.
type Files struct {
	// Dir is "" outside a campaign, and then Settings is empty.
	Dir        string `json:"dir"`
	Settings   File   `json:"settings"`
	Rules      []File `json:"rules"`
	Tweaks     []File `json:"tweaks"`
	Characters []File `json:"characters"`
	// Linked are the tables and pages that the rules name, by their paths from Dir.
	Linked []File `json:"linked,omitempty"`
	// Pictures holds a code for each picture, by its path, in place of the file. Only a Snapshot has them.
	Pictures map[string]string `json:"pictures,omitempty"`
}

// A Source says where a campaign is.
type Source struct {
	FS fs.FS
	// Dir is "" for the built-in rules.
	Dir string
	// Tweaks go over those that the settings list.
	Tweaks []string
	// NoParty and ChartsFor are as in rules.Loader.
	NoParty   bool
	ChartsFor []string
}

// gather reads all but the party. It also returns the settings' tree, which it needs for their list of tweaks.
func (s Source) gather(log *diag.Log) (files Files, settings *tree.Node) {
	files.Dir = s.Dir
	folder, ownRules := filepath.Join(s.Dir, "rules"), false
	if s.Dir != "" {
		files.Settings = readFile(s.FS, filepath.Join(s.Dir, SettingsFile), log)
		files.Rules, settings = readFolder(s.FS, folder, log), parse(files.Settings, log)
		files.Tweaks = s.readListedTweaks(settings, log)
		_, err := fs.Stat(s.FS, filepath.ToSlash(folder))
		ownRules = !errors.Is(err, fs.ErrNotExist)
	}
	if !ownRules {
		for _, file := range builtinFiles("rules") {
			files.Rules = append(files.Rules, File{BuiltinPrefix + file.Name, file.Data})
		}
	}
	for _, path := range s.Tweaks {
		files.Tweaks = append(files.Tweaks, readFile(s.FS, path, log))
	}
	return files, settings
}

// isBuiltin reports whether a file is one of the built-in ones, or a copy that nobody has edited.
func isBuiltin(file File) bool {
	base := filepath.Base(file.Name)
	return slices.ContainsFunc([]string{file.Name, "rules/" + base, base}, func(name string) bool {
		text, err := data.Files().ReadFile(name)
		return err == nil && bytes.Equal(text, file.Data)
	})
}

// builtinFiles returns the built-in files of one folder, by their paths.
func builtinFiles(folder string) (files []File) {
	paths, _ := fs.Glob(data.Files(), path.Join(folder, "*.toml")) // embedded, so neither call can fail
	for _, name := range paths {
		text, _ := data.Files().ReadFile(name)
		files = append(files, File{name, text})
	}
	return files
}

// readListedTweaks reads the tweaks that the settings name. Mistakes in the settings themselves are left for compiling.
func (s Source) readListedTweaks(settings *tree.Node, log *diag.Log) (tweaks []File) {
	if settings == nil {
		return nil
	}
	for _, item := range tree.NewReader(new(diag.Log)).Root(settings).Table().Get("tweaks").Items(maxTweaks) {
		if item.IsTable() || item.IsList() {
			continue
		}
		path := inCampaign(s.Dir, item.Text())
		text, err := readLimited(s.FS, path, tree.MaxBytes)
		if err != nil {
			log.Error(item.At(), fmt.Sprintf("the tweak %q %s", item.Text(), whyUnreadable(err)), "give its path from the campaign's folder")
			continue
		}
		tweaks = append(tweaks, File{path, text})
	}
	return tweaks
}

// readFolder reads a folder's TOML files in name order, passing over those that editors and systems leave about.
func readFolder(fsys fs.FS, dir string, log *diag.Log) (files []File) {
	entries, err := fs.ReadDir(fsys, filepath.ToSlash(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Error(diag.Place{File: dir}, "the folder "+whyUnreadable(err), "it must be a folder that you may open")
	}
	for _, entry := range entries {
		name, path := strings.ToLower(entry.Name()), filepath.Join(dir, entry.Name())
		switch {
		case entry.IsDir():
		case IsSource(name):
			files = append(files, readFile(fsys, path, log))
		case IsSource(strings.TrimSuffix(name, ".txt")):
			log.Warn(diag.Place{File: path}, "this file is not read, because its name ends in .txt", `take ".txt" off the name; in Notepad, save as "All files"`)
		}
	}
	return files
}

// IsSource reports whether a file of this name in rules/ or characters/ is read.
func IsSource(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".toml") && !strings.ContainsAny(name[:1], ".~")
}

// readFile returns a file with no name if it cannot be read.
func readFile(fsys fs.FS, path string, log *diag.Log) File {
	text, err := readLimited(fsys, path, tree.MaxBytes)
	at := diag.Place{File: path}
	switch {
	case err != nil && isFolder(fsys, path):
		log.Error(at, "this is a folder, not a file", "name a file in it; a campaign's folder goes after -C")
	case err != nil:
		log.Error(at, "the file "+whyUnreadable(err), "check its name and folder")
	case bytes.HasPrefix(text, []byte("%PDF-")):
		log.Error(at, "this is a PDF, not a TOML file", `"overcrit import" turns a filled-in sheet into a character's file`)
	default:
		return File{path, text}
	}
	return File{}
}

// readLimited reads one byte more than a file may have, which is enough for the parser to refuse it.
func readLimited(fsys fs.FS, path string, limit int64) ([]byte, error) {
	file, err := fsys.Open(filepath.ToSlash(path))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

func whyUnreadable(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "does not exist"
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return "cannot be read: " + err.Error()
}
