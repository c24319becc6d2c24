package campaign

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules/internal/names"
)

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
	info, err := fs.Stat(c.FS(), filepath.ToSlash(typed))
	if err == nil && !info.IsDir() || strings.EqualFold(filepath.Ext(typed), ".toml") {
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
	if who.member != (Member{}) {
		return who.member.System()
	}
	return who.foe.System()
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
	for _, game := range Games(c) {
		if example := game.Example(); example != (Member{}) {
			if _, hidden := names.IndexOf(cast).Find(example.Name()); !hidden {
				cast = append(cast, combatant{Entry: names.Entry{ID: example.Name(), Name: example.Name()}, member: example})
			}
		}
	}
	return cast
}
