package campaign

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// SettingsFile is the file that makes a folder a campaign.
const SettingsFile = "overcrit.toml"

// BuiltinPrefix starts the name of every file that is inside the program.
const BuiltinPrefix = "built-in/"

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
}

// gather reads the settings and rules in dir, or the built-in rules if dir is "", with extra tweaks last.
func gather(builtin fs.FS, dir string, tweaks []string, log *diag.Log) Files {
	files := Files{Dir: dir}
	if dir != "" {
		files.Settings = readFile(filepath.Join(dir, SettingsFile), log)
		files.Rules = readFolder(filepath.Join(dir, "rules"), log)
		files.Tweaks = readListedTweaks(files, log)
	}
	if _, err := os.Stat(filepath.Join(dir, "rules")); dir == "" || errors.Is(err, fs.ErrNotExist) {
		for _, file := range builtinFiles(builtin, "rules") {
			files.Rules = append(files.Rules, File{BuiltinPrefix + file.Name, file.Data})
		}
	}
	for _, path := range tweaks {
		files.Tweaks = append(files.Tweaks, readFile(path, log))
	}
	return files
}

// builtinFiles returns the built-in files of one folder, by their paths.
func builtinFiles(builtin fs.FS, folder string) (files []File) {
	paths, _ := fs.Glob(builtin, path.Join(folder, "*.toml")) // embedded, so neither call can fail
	for _, name := range paths {
		text, _ := fs.ReadFile(builtin, name)
		files = append(files, File{name, text})
	}
	return files
}

// readListedTweaks reads the tweaks that the settings name. Mistakes in the settings themselves are left for compiling.
func readListedTweaks(files Files, log *diag.Log) (tweaks []File) {
	quiet := new(diag.Log)
	settings := tree.Parse(files.Settings.Name, files.Settings.Data, quiet)
	if settings == nil {
		return nil
	}
	for _, item := range tree.NewReader(quiet).Root(settings).Table().Get("tweaks").Items(maxTweaks) {
		path := inCampaign(files.Dir, item.Text())
		text, err := readLimited(path)
		if err != nil {
			log.Error(item.At(), fmt.Sprintf("the tweak %q %s", item.Text(), whyUnreadable(err)), "give its path from the campaign's folder")
			continue
		}
		tweaks = append(tweaks, File{path, text})
	}
	return tweaks
}

// inCampaign resolves a path from a settings file, written with either kind of slash.
func inCampaign(dir, path string) string {
	if path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// readFolder reads a folder's TOML files in name order, passing over those that editors and systems leave about.
func readFolder(dir string, log *diag.Log) (files []File) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Error(diag.Place{File: dir}, "the folder "+whyUnreadable(err), "it must be a folder that you may open")
	}
	for _, entry := range entries {
		name, path := strings.ToLower(entry.Name()), filepath.Join(dir, entry.Name())
		switch {
		case entry.IsDir() || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~"):
		case strings.HasSuffix(name, ".toml"):
			files = append(files, readFile(path, log))
		case strings.HasSuffix(name, ".toml.txt"):
			log.Warn(diag.Place{File: path}, "this file is not read, because its name ends in .txt", `take ".txt" off the name; in Notepad, save as "All files"`)
		}
	}
	return files
}

// readFile returns a file with no name if it cannot be read.
func readFile(path string, log *diag.Log) File {
	text, err := readLimited(path)
	at := diag.Place{File: path}
	switch {
	case err != nil && isFolder(path):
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

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// readLimited reads one byte more than a file may have, which is enough for the parser to refuse it.
func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, tree.MaxBytes+1))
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
