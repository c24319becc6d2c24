package kit

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules"
)

// partyFiles are the characters' files in a folder, and those about to join them.
type partyFiles struct {
	dir string
	all []identity
}

// readPartyFiles finds whose each file in dir is. A folder that is not there has none.
func readPartyFiles(fsys fs.FS, dir string) *partyFiles {
	p := &partyFiles{dir: dir}
	entries, _ := fs.ReadDir(fsys, filepath.ToSlash(dir)) // if it cannot be read, writing in it will say why
	for _, entry := range entries {
		if rules.IsSource(entry.Name()) {
			if who := identityOf(entry.Name(), existing(fsys, filepath.Join(dir, entry.Name()))); who.Name != "" {
				p.all = append(p.all, who)
			}
		}
	}
	return p
}

func (p *partyFiles) path(who identity) string { return filepath.Join(p.dir, who.File) }

func (p *partyFiles) filter(wanted func(identity) bool) []identity {
	return slices.DeleteFunc(slices.Clone(p.all), func(who identity) bool { return !wanted(who) })
}

func (p *partyFiles) called(name string) []identity {
	return p.filter(func(who identity) bool { return who.isCalled(name) })
}

// add gives a newcomer a file that is no other character's, and returns its path.
func (p *partyFiles) add(who identity) string {
	plain := characterFile(who.Name)
	taken := func(other identity) bool { return strings.EqualFold(other.File, who.File) }
	who.File = plain
	for n := 2; slices.ContainsFunc(p.all, taken); n++ {
		who.File = fmt.Sprintf("%s-%d.toml", strings.TrimSuffix(plain, ".toml"), n)
	}
	p.all = append(p.all, who)
	return p.path(who)
}

// find returns those who most resemble someone who was known by an identity, if that is sure. Of several who share an id,
// as a copy does with its original, it goes by the rest.
func (p *partyFiles) find(was identity) (best []identity) {
	most := float64(sure)
	for _, now := range p.all {
		points := resemblance(was, now)
		if points == certain {
			a, b := was, now
			a.ID, b.ID = "", ""
			points += resemblance(a, b)
		}
		if points > most {
			best, most = nil, points
		}
		if points == most {
			best = append(best, now)
		}
	}
	return best
}

// fileFor chooses a sheet's file. It fails if that is in doubt.
func (j importJob) fileFor(sheet *returned) (string, error) {
	if j.to.File != "" {
		return j.to.File, nil
	}
	now := identityOf("", sheet.member.Encode(j.Campaign))
	now.Name, now.System = sheet.nameOr(""), sheet.member.System()
	owners, namesakes := j.ownersOf(sheet, now), j.party.called(now.Name)
	switch {
	case len(owners) > 1:
		return "", fmt.Errorf("%q could be %s or %s", now.Name, j.party.path(owners[0]), j.party.path(owners[1]))
	case len(owners) == 1 && (j.update || owners[0].isCalled(now.Name)):
		return j.party.path(owners[0]), nil
	case len(owners) == 1:
		sheet.isCopy = true
		sheet.warn(fmt.Sprintf("this sheet was made from %s, but has another name on it, so it is taken for a new character",
			j.party.path(owners[0])),
			`if it is the same one, run "overcrit undo" and import it again with --update`)
	case len(namesakes) > 0:
		sheet.warn(fmt.Sprintf("%s is also called %q, but is not like this sheet, so it is taken for another character",
			j.party.path(namesakes[0]), now.Name),
			fmt.Sprintf(`if it is the same one, run "overcrit undo" and import it again with --update --out %s`, j.party.path(namesakes[0])))
	}
	return j.party.add(now), nil
}

// ownersOf returns whom a sheet could be for. now is who it says that it is.
func (j importJob) ownersOf(sheet *returned, now identity) []identity {
	if owners := j.party.filter(func(who identity) bool { return j.ledger.hasHeardFrom(who.File, sheet.browser()) }); len(owners) > 0 {
		return owners
	}
	if !sheet.recordsOrigin() {
		return j.party.called(now.Name)
	}
	if sheet.isFromBlank() {
		return j.blankOwners(sheet, now)
	}
	was := identityOf(sheet.source, sheet.made.Encode(j.Campaign))
	owners := j.party.find(was)
	if len(owners) == 0 { // an earlier save of this sheet may have changed them past knowing
		return j.party.filter(func(who identity) bool { return j.ledger.hasHeardFrom(who.File, sheet.line()) })
	}
	if len(owners) == 1 && was.ID == "" && owners[0].File != was.File && !owners[0].isCalled(was.Name) && !owners[0].isCalled(now.Name) {
		sheet.warn(fmt.Sprintf("this sheet was made for %q, who is gone, so it is taken for %q, who has much the same scores",
			was.Name, owners[0].Name),
			`if that is someone else, run "overcrit undo" and give it a file of its own with --out`)
	}
	return owners
}

// blankOwners is ownersOf for a sheet that was blank. A web sheet gives its character an id, and a PDF cannot.
func (j importJob) blankOwners(sheet *returned, now identity) []identity {
	if owners := j.party.filter(func(who identity) bool { return who.ID != "" && who.ID == sheet.browser() }); len(owners) > 0 {
		return owners
	}
	owners := j.party.filter(func(who identity) bool {
		return continues(now, who, sheet.browser() == "" && j.ledger.hasHeardFrom(who.File, sheet.line()))
	})
	if named := slices.DeleteFunc(slices.Clone(owners), func(who identity) bool { return !who.isCalled(now.Name) }); len(named) > 0 {
		return named
	}
	return owners
}

// holdsCharacter reports whether a character may go in a file, by its place and by what it holds.
func holdsCharacter(path string, data []byte) bool {
	switch folder := filepath.Base(filepath.Dir(path)); {
	case folder == "rules" || filepath.Base(path) == rules.SettingsFile:
		return false
	case folder == "characters" || len(bytes.TrimSpace(data)) == 0:
		return true
	}
	return rules.CharacterName(data) != ""
}
