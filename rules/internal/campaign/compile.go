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
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// Format is the newest file format that this release reads.
const Format = 1

const (
	maxTweaks  = 100
	mostFormat = 1_000_000 // past this it is a typo, not a newer release
)

// Load reads and checks a campaign. The error is diag.Problems, and holds every mistake and warning found.
// If only characters have mistakes, the campaign is returned too, without them.
func Load(source Source) (*Campaign, error) { return new(Campaign).load(source) }

func (c *Campaign) load(source Source) (*Campaign, error) {
	log, partyLog := new(diag.Log), new(diag.Log)
	files, settings := source.gather(log)
	if !source.NoParty && source.Dir != "" {
		files.Characters = readFolder(source.FS, filepath.Join(source.Dir, "characters"), partyLog)
	}
	c.Files, c.fsys, c.chartsFor = files, source.FS, source.ChartsFor
	return c.compile(settings, log, partyLog)
}

// Compile is Load for files that have been read. Fonts and pictures come from fsys.
func Compile(fsys fs.FS, files Files) (*Campaign, error) {
	return (&Campaign{Files: files, fsys: fsys}).compileFiles()
}

func (c *Campaign) compileFiles() (*Campaign, error) {
	log := new(diag.Log)
	return c.compile(parse(c.Files.Settings, log), log, new(diag.Log))
}

// compile is given the settings' tree, and what has been found so far in the rules and in the party.
func (c *Campaign) compile(settings *tree.Node, log, partyLog *diag.Log) (*Campaign, error) {
	c.root = &tree.Node{}
	trees := parseAll(slices.Concat(c.Files.Rules, c.Files.Tweaks), log)
	base, tweaks := slices.Clip(trees[:len(c.Files.Rules)]), trees[len(c.Files.Rules):]
	// The settings follow the rules, so that what both define is reported in the GM's own file.
	if c.Files.Dir != "" {
		base = append(base, settings)
	}
	party := parseAll(c.Files.Characters, partyLog)
	if c.loose != nil {
		tweaks = append(tweaks, c.loose.entry)
	}
	// With a rules file unread, all that cites it would be reported too.
	if !slices.Contains(base, nil) && !slices.Contains(tweaks, nil) && c.link(slices.Concat(base, tweaks), len(base), log) {
		c.merge(base, tweaks, log)
		finishers := c.translate()
		reader := tree.NewReader(log)
		reader.Keys = c.keys
		c.read(reader.Root(c.root).Table())
		reader.Finish()
		for _, finish := range finishers {
			finish(log)
		}
		c.readParty(party, partyLog)
	}
	rulesFailed := log.Errors() > 0
	log.Absorb(partyLog)
	problems := log.Problems()
	if rulesFailed {
		return nil, problems
	}
	c.root.IndexAll()
	c.hintAtUnlinked()
	c.sources = log.Sources()
	c.Warnings = slices.DeleteFunc(slices.Clone(problems), func(p diag.Problem) bool { return !p.Warning })
	if log.Errors() > 0 {
		return c, problems
	}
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
		schema.Files.Merge(c.root, file, max(0, i+1-len(base)), log)
		if i == len(base)-1 {
			addUsualDecks(c.root, strings.HasPrefix(base[0].At.File, BuiltinPrefix))
			c.complete()
		}
	}
	c.complete() // again, for a tweak may have brought or replaced the rules
}

func (c *Campaign) complete() {
	for _, s := range registry {
		if s.complete != nil {
			s.complete(c.root)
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

func parseAfresh(file File, log *diag.Log) *tree.Node {
	if file.Name == "" {
		return nil
	}
	read := schema.Files.Parse
	if isBuiltin(file) {
		read = schema.Files.ParseSound
	}
	root := read(file.Name, file.Data, log)
	root.Take("edition") // which only an upgrade reads
	if format := root.Take("format"); format != nil {
		if version := tree.NewReader(log).Root(format).Int(1, mostFormat); version > Format {
			log.Error(format.At, fmt.Sprintf("this file is in format %d, and this overcrit reads up to format %d", version, Format),
				"it was made for a newer overcrit: install the latest release, and leave the file as it is")
			return nil
		}
	}
	return root
}
