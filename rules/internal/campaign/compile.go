package campaign

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// Format is the newest file format that this release reads.
const Format = 1

const (
	maxTweaks  = 100
	mostFormat = 1_000_000 // past this it is a slip, not a newer release
)

// Load reads and checks the campaign in dir, or the built-in rules if dir is "", with tweaks laid over it.
// The error is diag.Problems, and holds every mistake and warning found.
func Load(builtin fs.FS, dir string, tweaks []string, withParty bool) (*Campaign, error) {
	log := new(diag.Log)
	files := gather(builtin, dir, tweaks, log)
	if withParty && dir != "" {
		files.Characters = readFolder(filepath.Join(dir, "characters"), log)
	}
	return compile(files, log)
}

// Compile is Load for files that have been read.
func Compile(files Files) (*Campaign, error) { return compile(files, new(diag.Log)) }

func compile(files Files, log *diag.Log) (*Campaign, error) {
	c := &Campaign{Files: files, root: &tree.Node{}}
	// The settings follow the rules, so that what both define is reported in the GM's own file.
	base := files.Rules
	if files.Dir != "" {
		base = append(slices.Clip(base), files.Settings)
	}
	trees := parseAll(slices.Concat(base, files.Tweaks, files.Characters), log)
	ruleTrees, characterTrees := trees[:len(base)+len(files.Tweaks)], trees[len(base)+len(files.Tweaks):]
	// With a rules file unread, all that cites it would be reported too.
	if !slices.Contains(ruleTrees, nil) {
		c.merge(ruleTrees[:len(base)], ruleTrees[len(base):], log)
		reader := tree.NewReader(log)
		c.read(reader.Root(c.root).Table())
		reader.Finish()
		c.readParty(characterTrees, log)
	}
	if log.Errors() > 0 {
		return nil, log.Problems()
	}
	c.Warnings, c.sources = log.Problems(), log.Sources()
	return c, nil
}

// merge builds the campaign's one tree. In a campaign's folder, the last of base is its settings.
func (c *Campaign) merge(base, tweaks []*tree.Node, log *diag.Log) {
	for i, file := range slices.Concat(base, tweaks) {
		if listed := file.Child("tweaks"); listed != nil && (i != len(base)-1 || c.Files.Dir == "") {
			log.Error(file.Take("tweaks").At, "tweaks are listed only in "+SettingsFile, "move this line there, or give the files with --tweak")
		}
		if file.Child("name") != nil && (file.Child("abilities") != nil || file.Child("hit_dice") != nil) {
			log.Error(file.Child("name").At, "this file holds a character, not rules", "put it in characters/")
			file = &tree.Node{}
		}
		tree.Merge(c.root, file, max(0, i+1-len(base)), log)
		if i == len(base)-1 {
			addUsualDecks(c.root, strings.HasPrefix(base[0].At.File, BuiltinPrefix))
		}
	}
}

// parseAll parses files side by side: the decoder is most of the time that loading takes.
func parseAll(files []File, log *diag.Log) []*tree.Node {
	trees, logs := make([]*tree.Node, len(files)), make([]diag.Log, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		group.Go(func() error {
			trees[i] = parse(file, &logs[i])
			return nil
		})
	}
	_ = group.Wait() // problems go to the logs
	for i := range logs {
		log.Absorb(&logs[i])
	}
	return trees
}

// parse returns a file's tree without its format, or nil if it cannot be used.
func parse(file File, log *diag.Log) *tree.Node {
	if file.Name == "" {
		return nil
	}
	root := tree.Parse(file.Name, file.Data, log)
	if format := root.Take("format"); format != nil {
		if version := tree.NewReader(log).Root(format).Int(1, mostFormat); version > Format {
			log.Error(format.At, fmt.Sprintf("this file is in format %d, and this overcrit reads up to format %d", version, Format),
				"it was made for a newer overcrit: install the latest release, and leave the file as it is")
			return nil
		}
	}
	return root
}
