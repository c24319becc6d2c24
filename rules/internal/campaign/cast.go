package campaign

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/names"
)

// Who finds a d100 character by their file or name, or a creature by its id or name. One of the two results is nil.
func (c *Campaign) Who(typed string) (*d100.Character, *d100.Creature, error) {
	if c.D100 == nil {
		return nil, nil, ErrNoD100
	}
	member, foe, err := Who(c, typed, "d100")
	return member.D100, foe.D100, err
}

// Fighter is Who, made ready for an attack.
func (c *Campaign) Fighter(typed string) (d100.Fighter, error) {
	character, creature, err := c.Who(typed)
	switch {
	case err != nil:
		return d100.Fighter{}, err
	case character != nil:
		return c.D100.Fighter(character), nil
	}
	return creature.Fighter(), nil
}

// ChooseSystem checks a system as it was typed. For "" it returns the one that wins where both have a name.
func ChooseSystem(c *Campaign, typed string) (string, error) {
	system := names.Fold(typed)
	if system == "" && c.D20 != nil && (c.D100 == nil || c.Uses("d20") && !c.Uses("d100")) {
		system = "d20"
	}
	switch system = cmp.Or(system, "d100"); {
	case !slices.Contains(builtinSystems, system):
		return "", fmt.Errorf("unknown system %q: %s", typed, names.Suggest(typed, builtinSystems))
	case system == "d100" && c.D100 == nil:
		return "", ErrNoD100
	case system == "d20" && c.D20 == nil:
		return "", fmt.Errorf("this campaign has no %s rules", system)
	}
	return system, nil
}

// Who is rules.Who, which describes it.
func Who(c *Campaign, typed, system string) (Member, Foe, error) {
	preferred, err := ChooseSystem(c, system)
	if err != nil {
		return Member{}, Foe{}, err
	}
	found, err := c.find(typed, preferred, system != "")
	switch {
	case err != nil:
		return Member{}, Foe{}, err
	case system != "" && found.system() != preferred:
		return Member{}, Foe{}, fmt.Errorf("%q belongs to the %s rules, not the %s ones", found.Name, found.system(), preferred)
	}
	return found.member, found.foe, nil
}

func (c *Campaign) find(typed, preferred string, stated bool) (combatant, error) {
	if info, err := fs.Stat(c.FS(), filepath.ToSlash(typed)); err == nil && !info.IsDir() || strings.EqualFold(filepath.Ext(typed), ".toml") {
		member, err := ReadMember(c, typed)
		if err != nil {
			return combatant{}, err
		}
		return combatant{Entry: names.Entry{Name: member.Name()}, member: member}, nil
	}
	cast := c.cast(func(member Member) bool { return !stated || member.System() == preferred })
	ours := slices.DeleteFunc(slices.Clone(cast), func(who combatant) bool { return who.system() != preferred })
	found, ok := names.IndexOf(ours).Find(typed)
	if !ok {
		var err error
		if found, err = names.IndexOf(cast).Get("character or creature", typed); err != nil {
			return combatant{}, err
		}
	}
	party := Party(c)
	if slices.Contains(party, found.member) && names.Fold(typed) == names.Fold(found.Name) {
		for _, other := range party {
			if other != found.member && other.System() == found.system() && other.Name() == found.Name {
				return combatant{}, fmt.Errorf("%q could be %s or %s: give the file", typed, found.member.File(), other.File())
			}
		}
	}
	return found, nil
}

// A combatant is a character or a creature, by the id and name that find it.
type combatant struct {
	names.Entry
	member Member
	foe    Foe
}

func (who combatant) system() string {
	if who.member.D20 != nil || who.foe.D20 != nil {
		return "d20"
	}
	return "d100"
}

// cast lists all who can be named. The party hides the example's character of the same name, and those that hides picks out hide a creature too.
func (c *Campaign) cast(hides func(Member) bool) (cast []combatant) {
	taken := map[string]bool{}
	for _, member := range Party(c) {
		id := member.Name()
		if c.Files.Dir != "" {
			id = strings.TrimSuffix(filepath.Base(member.File()), filepath.Ext(member.File()))
		}
		cast = append(cast, combatant{Entry: names.Entry{ID: id, Name: member.Name()}, member: member})
		if hides(member) {
			taken[names.Fold(id)], taken[names.Fold(member.Name())] = true, true
		}
	}
	for _, foe := range Foes(c) {
		if !taken[names.Fold(foe.Entry().ID)] {
			cast = append(cast, combatant{Entry: foe.Entry(), foe: foe})
		}
	}
	if c.D100 == nil {
		return cast
	}
	if example := d100.ExampleCharacter(c.D100); example != nil {
		if _, hidden := names.IndexOf(cast).Find(example.Name); !hidden {
			cast = append(cast, combatant{Entry: names.Entry{ID: example.Name, Name: example.Name}, member: Member{D100: example}})
		}
	}
	return cast
}
