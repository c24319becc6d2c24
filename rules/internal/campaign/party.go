package campaign

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// ErrNoD100 is returned for anything that needs d100 characters, when the rules have no d100 system.
var ErrNoD100 = errors.New("characters belong to the d100 rules, and this campaign has none")

// ReadCharacter reads a d100 character's file against the campaign's rules. With an error, the character is nil.
// Warnings are added to the campaign's, so it is not safe for concurrent use.
func (c *Campaign) ReadCharacter(path string) (*d100.Character, error) {
	return onlyD100(ReadMember(c, path))
}

// ParseCharacter is ReadCharacter for a file that has been read.
func (c *Campaign) ParseCharacter(name string, data []byte) (*d100.Character, error) {
	if c.D100 == nil {
		return nil, ErrNoD100
	}
	return onlyD100(c.parseMember(File{name, data}))
}

func onlyD100(member Member, err error) (*d100.Character, error) {
	if member.D20 != nil {
		return nil, fmt.Errorf("%q is a d20 character, and this is for d100 ones", member.Name())
	}
	return member.D100, err
}

// ReadMember is ReadCharacter for either system.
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

// ParseMember reads a character of either system, and returns its mistakes and warnings.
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
	if c.D100 != nil && c.Files.Dir == "" && d100.ExampleCharacter(c.D100) != nil {
		c.Characters = []*d100.Character{d100.ExampleCharacter(c.D100)}
	}
	hints := new(diag.Log)
	defer func() { c.Hints = append(c.Hints, hints.Problems()...) }()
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
		if member.D20 != nil {
			c.D20Characters = append(c.D20Characters, member.D20)
		} else {
			c.Characters = append(c.Characters, member.D100)
		}
		if !c.Uses(member.System()) {
			hints.Warn(diag.Place{File: member.File()}, fmt.Sprintf("%q is a %s character, and gets no sheet because the campaign does not print that system", member.Name(), member.System()),
				fmt.Sprintf("add %q to systems in %s, or move the file out of characters/", member.System(), SettingsFile))
		}
		c.warnOfNamesake(member, root.Child("name").At, foes, named, log)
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
		log.Warn(at, fmt.Sprintf("a creature is also called %q", member.Name()), "in commands, that name means this character: to reach the creature, rename one of them")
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
		log.Error(rules.At, "this file holds rules, not a character", "a tweak goes after --tweak, or under tweaks in "+SettingsFile+"; that file and rules/ are read without being named")
		return member
	}
	reader := tree.NewReader(log)
	defer reader.Finish()
	switch c.systemOf(root, log) {
	case "d20":
		member.D20 = d20.ReadCharacter(c.d20, reader.Root(root))
	case "d100":
		member.D100 = d100.ReadCharacter(c.D100, reader.Root(root))
	}
	return member
}

// rulesIn returns a key at the top of a file that only rules or settings have, or nil.
func rulesIn(root *tree.Node) *tree.Node {
	for _, key := range []string{"d100", "d20", "tables", "handouts", "encounters", "values", "theme", "cards", "decks", "systems", "paper"} {
		if rules := root.Child(key); rules != nil {
			return rules
		}
	}
	return nil
}

// systemOf returns the system of a character's file, or logs why it cannot be read as either and returns "".
func (c *Campaign) systemOf(root *tree.Node, log *diag.Log) string {
	const addSystem = `add system = "d20" at the top of the file`
	system, stated, errorsBefore := "d100", root.Child("system"), log.Errors()
	if stated != nil {
		system = tree.NewReader(log).Root(stated).Choice("d100", "d20")
	}
	armour := root.Child("armour")
	switch {
	case log.Errors() > errorsBefore:
	case system == "d20" && c.D20 == nil:
		log.Error(stated.At, "this is a d20 character, and the campaign has no d20 rules", "move the file out of characters/, or put those rules back")
	case stated == nil && c.D20 != nil && (root.Child("shield") != nil || root.Child("armour_notches") != nil || root.Child("spare_notches") != nil ||
		!c.Uses("d100") && armour != nil && armour.Kind == tree.KindText):
		log.Error(diag.Place{File: root.At.File}, "this looks like a d20 character, but one that states no system is d100", addSystem)
	case system == "d100" && c.D100 == nil && c.D20 != nil:
		log.Error(diag.Place{File: root.At.File}, ErrNoD100.Error(), "for a d20 character, "+addSystem+"; or move it out of characters/, or put the d100 rules back")
	case system == "d100" && c.D100 == nil:
		log.Error(diag.Place{File: root.At.File}, ErrNoD100.Error(), "move the file out of characters/, or put the d100 rules back")
	default:
		return system
	}
	return ""
}
