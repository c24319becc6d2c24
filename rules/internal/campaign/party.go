package campaign

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// ReadMember is ParseMember for a path in the campaign's file system. The file's warnings are added to the campaign's.
func ReadMember(c *Campaign, path string) (Member, error) {
	log := new(diag.Log)
	file := readFile(c.FS(), path, log)
	if log.Errors() > 0 {
		return Member{}, log.Problems()
	}
	return c.parseMember(file)
}

// parseMember adds the file's warnings to the campaign's.
func (c *Campaign) parseMember(file File) (Member, error) {
	member, problems := ParseMember(c, file)
	if problems.Failed() {
		return Member{}, problems
	}
	for _, warning := range problems {
		if !slices.Contains(c.Warnings, warning) {
			c.Warnings = append(c.Warnings, warning)
		}
	}
	return member, nil
}

// ParseMember reads a character of any game, and returns its mistakes and warnings.
// The campaign keeps a sound file in place of any of that name, so that later problems can point to its lines.
func ParseMember(c *Campaign, file File) (Member, diag.Problems) {
	log := new(diag.Log)
	file.Name = cmp.Or(file.Name, "the character") // one with no name would pass for a file that could not be read
	root := parse(file, log)
	member := c.readMember(root, log)
	if log.Errors() > 0 {
		return Member{}, log.Problems()
	}
	others := slices.DeleteFunc(slices.Clone(c.partyTrees), func(other *tree.Node) bool { return other.At.File == file.Name })
	c.partyTrees, c.sources[file.Name] = append(others, root), log.Sources()[file.Name]
	return member, log.Problems()
}

// Encoded returns a character's file as the program would write it, or nil if it has mistakes. It leaves the campaign as it is.
func Encoded(c *Campaign, data []byte) []byte {
	log := new(diag.Log)
	if member := c.readMember(parse(File{"the character", data}, log), log); log.Errors() == 0 {
		return member.Encode(c)
	}
	return nil
}

// CharacterName returns the name in a character's file, even one with mistakes, or "".
func CharacterName(data []byte) string {
	log := new(diag.Log)
	root := tree.Parse("", data, log)
	if problems := log.Problems(); root == nil { // the name is usually above the line that cannot be read
		lines := bytes.SplitAfter(data, []byte("\n"))
		root = tree.Parse("", bytes.Join(lines[:min(max(problems[0].Line-1, 0), len(lines))], nil), log)
	}
	if root == nil {
		return ""
	}
	return tree.NewReader(log).Root(root).Table().Get("name").NameOr("")
}

func (c *Campaign) readParty(trees []*tree.Node, log *diag.Log) {
	if c.Files.Dir == "" {
		for _, game := range Games(c) {
			c.join(game.Example())
		}
	}
	hints := new(diag.Log)
	defer func() { c.Hints = append(c.Hints, hints.Problems()...) }()
	dropSharedIDs(trees, hints)
	foes := Foes(c)
	named := map[string]string{} // the file that first had each folded name
	for _, root := range trees {
		errorsBefore := log.Errors()
		member := c.readMember(root, log)
		if root != nil && len(root.Children) > 0 && rulesIn(root) == nil {
			c.partyTrees = append(c.partyTrees, root)
		}
		if member == (Member{}) || log.Errors() > errorsBefore {
			continue
		}
		c.join(member)
		if !c.Uses(member.System()) {
			hints.Warn(diag.Place{File: member.File()},
				fmt.Sprintf("%q is a %s character, and gets no sheet because the campaign does not print that system", member.Name(), member.System()),
				fmt.Sprintf("add %q to systems in %s, or move the file out of characters/", member.System(), SettingsFile))
		}
		c.warnOfNamesake(member, root.Child("name").At, foes, named, log)
	}
}

// dropSharedIDs takes the id from each character who shares it, as a copy does with its original, since it tells nothing of either.
func dropSharedIDs(trees []*tree.Node, hints *diag.Log) {
	holders := map[string][]*tree.Node{}
	for _, root := range trees {
		if id := root.Child("id"); id != nil && id.Text != "" {
			holders[id.Text] = append(holders[id.Text], root)
		}
	}
	for _, sharing := range holders {
		for i := 0; len(sharing) > 1 && i < len(sharing); i++ {
			hints.Warn(sharing[i].Take("id").At, sharing[(i+1)%len(sharing)].At.File+" has the same id, so sheets cannot go by it",
				"delete this line in whichever file is the copy")
		}
	}
}

// warnOfNamesake is given the file of each folded name so far, and adds the member's.
// A creature of the other system is no namesake, since stating the system reaches it.
func (c *Campaign) warnOfNamesake(member Member, at diag.Place, foes []Foe, files map[string]string, log *diag.Log) {
	fold := names.Fold(member.Name())
	isNamesake := func(foe Foe) bool {
		return foe.System() == member.System() && (names.Fold(foe.Entry().ID) == fold || names.Fold(foe.Entry().Name) == fold)
	}
	switch file, taken := files[fold]; {
	case taken:
		log.Warn(at, fmt.Sprintf("%s also holds a character called %q", file, member.Name()),
			"each gets a sheet of their own, but the pages cannot tell them apart: rename one, or move a spare copy out of characters/")
		return
	case c.Uses(member.System()) && slices.ContainsFunc(foes, isNamesake):
		log.Warn(at, fmt.Sprintf("a creature is also called %q", member.Name()),
			"in commands, that name means this character: to reach the creature, rename one of them")
	}
	files[fold] = member.File()
}

func (c *Campaign) readMember(root *tree.Node, log *diag.Log) (member Member) {
	if root == nil {
		return member
	}
	if len(root.Children) == 0 {
		log.Error(diag.Place{File: root.At.File}, "the file is empty", "start from a copy of sample-character.toml, which \"overcrit init\" writes")
		return member
	}
	if rules := rulesIn(root); rules != nil {
		log.Error(rules.At, "this file holds rules, not a character",
			"a tweak goes after --tweak, or under tweaks in "+SettingsFile+"; that file and rules/ are read without being named")
		return member
	}
	reader := tree.NewReader(log)
	defer reader.Finish()
	if game := c.gameFor(root, log); game != nil {
		errorsBefore := log.Errors()
		if member = game.ReadCharacter(reader.Root(root)); game.Fields() != nil && log.Errors() == errorsBefore {
			logDoubts(game.Profile(member, c.Words).Fields, cmp.Or(root.Child("fields"), root).At, log)
		}
	}
	return member
}

// logDoubts reports what a GM's formulas cannot work out for a character, or warn of. fields may be nil.
func logDoubts(fields *character.Fields, at diag.Place, log *diag.Log) {
	if fields == nil {
		return
	}
	for _, fault := range fields.Faults {
		log.Error(at, fault, "change the character's value, or let the formula allow for it, with if(test, a, b) or another row")
	}
	for _, warning := range fields.Warnings {
		log.Warn(at, warning, "")
	}
}

// rulesIn returns a key at the top of a file that only rules or settings have, or nil.
func rulesIn(root *tree.Node) *tree.Node {
	for _, key := range append(Builtin(), "games", "tables", "handouts", "encounters", "values", "theme", "cards", "decks", "systems", "paper") {
		if rules := root.Child(key); rules != nil {
			return rules
		}
	}
	return nil
}

// gameFor returns the game of a character's file, or logs why it has none and returns nil.
func (c *Campaign) gameFor(root *tree.Node, log *diag.Log) Game {
	if stated := root.Child("system"); stated != nil {
		errorsBefore := log.Errors()
		id := tree.NewReader(log).Root(stated).Choice(c.gameIDs()...)
		switch game := GameOf(c, id); {
		case log.Errors() > errorsBefore:
			return nil
		case game != nil:
			return game
		case id != registry[0].id:
			log.Error(stated.At, fmt.Sprintf("this is a %s character, and the campaign has no %[1]s rules", id),
				"move the file out of characters/, or put those rules back")
			return nil
		}
	}
	file, usual := diag.Place{File: root.At.File}, registry[0].id
	addSystem := func(id string) string { return fmt.Sprintf("add system = %q at the top of the file", id) }
	for _, s := range registry {
		if root.Child("system") == nil && s.claims != nil && s.of(c) != nil && s.claims(c, root) {
			log.Error(file, fmt.Sprintf("this looks like a %s character, but one that states no system is %s", s.id, usual), addSystem(s.id))
			return nil
		}
	}
	game := GameOf(c, usual)
	if game == nil {
		hint := fmt.Sprintf("move the file out of characters/, or put the %s rules back", usual)
		if other, err := ChooseSystem(c, ""); err == nil {
			hint = fmt.Sprintf("for a %s character, %s; or move it out of characters/, or put the %s rules back", other, addSystem(other), usual)
		}
		log.Error(file, ErrNoD100.Error(), hint)
	}
	return game
}
