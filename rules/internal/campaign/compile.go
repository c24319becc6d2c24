package campaign

import (
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// Format is the newest file format that this release reads.
const Format = 1

const maxTweaks = 100

// Load reads and checks the campaign in dir, or the built-in rules if dir is "", with tweaks laid over it.
// The error is diag.Problems, and holds every mistake and warning found.
func Load(dir string, tweaks []string, withParty bool) (*Campaign, error) {
	log := new(diag.Log)
	files := gather(dir, tweaks, log)
	if withParty && dir != "" {
		files.Characters = readFolder(filepath.Join(dir, "characters"), log)
	}
	return compile(files, log)
}

// Compile is Load for files that have been read.
func Compile(files Files) (*Campaign, error) { return compile(files, new(diag.Log)) }

func compile(files Files, log *diag.Log) (*Campaign, error) {
	c := &Campaign{Files: files, root: &tree.Node{}}
	base := slices.Concat([]File{files.Settings}, files.Rules)
	if files.Dir == "" {
		base = files.Rules
	}
	trees := parseAll(slices.Concat(base, files.Tweaks, files.Characters), log)
	ruleTrees, characterTrees := trees[:len(base)+len(files.Tweaks)], trees[len(base)+len(files.Tweaks):]
	// With a rules file unread, all that cites it would be reported too.
	if !slices.Contains(ruleTrees, nil) {
		for i, file := range ruleTrees {
			if listed := file.Child("tweaks"); listed != nil && (i > 0 || files.Dir == "") {
				log.Error(listed.At, "tweaks are listed only in "+SettingsFile, "move this line there, or give the files with --tweak")
			}
			tree.Merge(c.root, file, max(0, i+1-len(base)), log)
		}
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
		if version := tree.NewReader(log).Root(format).Int(1, 1_000_000); version > Format {
			log.Error(format.At, fmt.Sprintf("this file is in format %d, and this overcrit reads up to format %d", version, Format),
				"it was made for a newer overcrit: install the latest release, and leave the file as it is")
			return nil
		}
	}
	return root
}

func (c *Campaign) read(root *tree.Table) {
	errorsBefore := root.Log().Errors()
	computed := map[string]string{}
	readProse := func(*prose.Citer) {}
	if value := root.Get("d20"); value.Exists() {
		c.D20, readProse = d20.Read(value)
		maps.Copy(computed, d20.Citable(c.D20))
	}
	if value := root.Get("d100"); value.Exists() {
		c.D100 = d100.Read(value)
		maps.Copy(computed, d100.Citable(c.D100))
	}
	sound := root.Log().Errors() == errorsBefore
	c.Settings = readSettings(root, c.Files.Dir)
	systems := root.Get("systems")
	c.readSystems(systems)
	root.Get("tweaks").Items(maxTweaks)
	root.Get("values").Entries(table.MaxRows) // a GM's own figures, there to be cited

	citer := prose.NewCiter(c.root, computed)
	readProse(citer)
	c.Tables = tree.Each(root.Get("tables"), table.MaxRows, func(t *tree.Table) *table.Table {
		read := table.Read(t, citer)
		read.System = c.readSystem(t.Get("system"))
		return read
	})
	rules := handout.Rules{D20: c.D20, D100: c.D100, Tables: names.IndexOf(c.Tables), Citer: citer, Sound: sound}
	c.Handouts = tree.Each(root.Get("handouts"), table.MaxRows, func(t *tree.Table) *handout.Handout {
		read := handout.Read(t, rules)
		read.System = c.readSystem(t.Get("system"))
		return read
	})
	c.readDecks(root, rules.Tables)
	c.checkSystems(systems)
}

func (c *Campaign) readParty(trees []*tree.Node, log *diag.Log) {
	if c.D100 == nil {
		for _, file := range c.Files.Characters {
			log.Error(diag.Place{File: file.Name}, ErrNoD100.Error(), "move the file out of characters/, or put the d100 rules back")
		}
		return
	}
	if c.Files.Dir == "" && c.D100.Example != nil {
		c.Characters = []*d100.Character{c.D100.Example.Character}
	}
	for _, root := range trees {
		c.Characters = append(c.Characters, c.readCharacter(root, log))
	}
}

func (c *Campaign) readCharacter(root *tree.Node, log *diag.Log) *d100.Character {
	if root == nil {
		return nil
	}
	for _, key := range []string{"d100", "d20", "tables", "handouts"} {
		if rules := root.Child(key); rules != nil {
			log.Error(rules.At, "this file holds rules, not a character", "give it with --tweak, or list it under tweaks in "+SettingsFile)
			return nil
		}
	}
	c.others = append(c.others, root)
	reader := tree.NewReader(log)
	defer reader.Finish()
	return d100.ReadCharacter(c.D100, reader.Root(root))
}
