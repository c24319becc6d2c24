package kit

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// An import leaves two notes in the campaign's own folder. One says that a file with exactly these bytes has been imported.
// The other is the next in its character's ledger, from which both sides know what they last agreed on. Notes are added
// and never changed, so taking an import back only has to delete its own.

// OwnFolder is where overcrit keeps its notes and its history, in a campaign's folder.
const OwnFolder = ".overcrit"

func (k *Kit) importNote(of []byte) string {
	return filepath.Join(k.Campaign.Files.Dir, OwnFolder, "imported", fmt.Sprintf("%.12x", sha256.Sum256(of)))
}

// wasImported lets a sheet be replaced once the GM has seen all that is on it, whatever has become of the character since.
func (k *Kit) wasImported(sheet []byte) bool {
	return existing(k.Campaign.FS(), k.importNote(sheet)) != nil
}

// An entry is one import of a character.
type entry struct {
	// Who is the character as the import left them.
	Who identity
	// Line is the same for all that one browser sends, or for every save of one PDF. Sheet is the same for all that comes from one sheet.
	Line, Sheet string
	// Base is what both sides had agreed on, and Now what the sheet said.
	Base, Now string
	// Open has the keys of the conflicts that are not settled.
	Open []string `json:",omitempty"`
	// Taken has the number of the last file from each line so far, which is 0 for a PDF.
	Taken map[string]int64
}

// An account is one character's entries, which are files numbered from 1 in a folder.
type account struct {
	dir   string
	count int
	last  entry
}

// A ledger has the accounts of a campaign's characters, by the names that their files now have.
type ledger struct {
	fsys     fs.FS
	dir      string
	accounts map[string]account
}

// readLedger finds whose each account is. party is read from the campaign, if it is nil and there is any need.
func readLedger(c *rules.Campaign, fsys fs.FS, party *partyFiles) *ledger {
	l := &ledger{fsys, filepath.Join(c.Files.Dir, OwnFolder, "characters"), map[string]account{}}
	if c.Files.Dir == "" {
		return l
	}
	folders, _ := fs.ReadDir(fsys, filepath.ToSlash(l.dir)) // with no folder there has been no import
	if party == nil && len(folders) > 0 {
		party = readPartyFiles(fsys, filepath.Join(c.Files.Dir, "characters"))
	}
	closest := map[string]float64{}
	for _, folder := range folders {
		a := account{dir: filepath.Join(l.dir, folder.Name())}
		a.count = lastNumber(fsys, a.dir)
		a.last = l.entry(a, a.count)
		// One who is not in the party's folder can only be known by their file's name.
		file, points := a.last.Who.File, 1.0
		if owners := party.find(a.last.Who); len(owners) > 0 {
			file, points = owners[0].File, resemblance(a.last.Who, owners[0])
		} else if len(party.filter(func(who identity) bool { return who.File == file })) > 0 {
			continue
		}
		if a.count > 0 && points > closest[file] {
			l.accounts[file], closest[file] = a, points
		}
	}
	return l
}

// lastNumber returns the highest that names a file in a folder, or 0.
func lastNumber(fsys fs.FS, dir string) (last int) {
	files, _ := fs.ReadDir(fsys, filepath.ToSlash(dir)) // with no folder there is none
	for _, file := range files {
		if n, err := strconv.Atoi(file.Name()); err == nil {
			last = max(last, n)
		}
	}
	return last
}

// entry returns the zero entry for one that is lost or damaged, which costs no more than a needless conflict.
func (l *ledger) entry(a account, n int) (e entry) {
	_ = json.Unmarshal(existing(l.fsys, filepath.Join(a.dir, strconv.Itoa(n))), &e)
	return e
}

func (l *ledger) hasHeardFrom(file, line string) bool {
	_, heard := l.accounts[file].last.Taken[line]
	return heard
}

// stamp returns what a character's new sheet is to say of their imports.
func (l *ledger) stamp(m rules.Member) boxes.Stamp {
	a := l.accounts[filepath.Base(m.File())]
	taken := maps.Clone(a.last.Taken)
	maps.DeleteFunc(taken, func(_ string, number int64) bool { return number == 0 })
	return boxes.Stamp{Imports: &a.count, Taken: taken}
}

// agreed returns what a sheet's player and the GM last agreed on: the sheet as it was made, with what has been imported from
// that player since. It is nil if nothing has. last is the latest of those imports.
func (j importJob) agreed(one *Imported) (base []byte, last entry) {
	sheet, a := one.sheet, j.ledger.accounts[filepath.Base(one.Path)]
	var unseen []entry
	for n := a.count; n > 0; n-- {
		e := j.ledger.entry(a, n)
		if e.Line == sheet.line() && e.Sheet == sheet.key() && unseen == nil {
			return []byte(e.Now), e
		}
		if e.Line == sheet.line() && sheet.stamp.Imports != nil && n > *sheet.stamp.Imports {
			unseen = append(unseen, e)
		}
	}
	if unseen == nil {
		return j.agreedBefore(one), entry{}
	}
	// They were sent from an older sheet, and imported only after this one was made.
	base = sheet.made.Encode(j.Campaign)
	for _, e := range slices.Backward(unseen) {
		merged, err := rules.MergeCharacter(j.Campaign, rules.File{Data: base}, rules.Returned{Made: []byte(e.Base), Now: []byte(e.Now)})
		if err == nil {
			base = merged.Files[""]
		}
	}
	return base, unseen[0]
}

// agreedBefore returns what a sheet said when the last release imported it, or nil. That release stamped no sheets.
func (j importJob) agreedBefore(one *Imported) []byte {
	if one.sheet.stamp.Imports != nil {
		return nil
	}
	dir := j.importNote([]byte(one.sheet.digest + " " + filepath.Base(one.Path)))
	return existing(j.out, filepath.Join(dir, strconv.Itoa(lastNumber(j.out, dir))))
}

// remember leaves an import's notes.
func (j importJob) remember(one *Imported) error {
	sheet := one.sheet
	if j.Campaign.Files.Dir == "" || one.outdated {
		return nil
	}
	// A copy that is written elsewhere must not pass for an import of one of the party.
	elsewhere := j.to.File != "" && filepath.Base(filepath.Dir(one.Path)) != "characters"
	if mark := j.importNote(sheet.Data); !elsewhere && existing(j.out, mark) == nil {
		if err := j.out.Put(File{Path: mark, Role: Bookkeeping, Data: []byte{}}); err != nil {
			return err
		}
	}
	if !sheet.recordsOrigin() {
		return nil
	}
	who := identityOf(filepath.Base(one.Path), one.toml)
	if elsewhere {
		who = identity{File: who.File}
	}
	a, known := j.ledger.accounts[who.File]
	if !known || one.was == nil {
		a = account{dir: filepath.Join(j.ledger.dir, newID(slices.Concat([]byte(who.File), one.toml, sheet.Data)))}
		a.count = lastNumber(j.out, a.dir)
	}
	base := one.base
	if base == nil {
		base = sheet.made.Encode(j.Campaign)
	}
	e := entry{
		Who: who, Line: sheet.line(), Sheet: sheet.key(),
		Base: string(base), Now: string(sheet.member.Encode(j.Campaign)), Taken: map[string]int64{},
	}
	for _, conflict := range one.Conflicts {
		e.Open = append(e.Open, conflict.Key)
	}
	maps.Copy(e.Taken, a.last.Taken)
	e.Taken[e.Line] = max(e.Taken[e.Line], sheet.number())
	isNews := e.Now != e.Base || !slices.Equal(e.Open, a.last.Open) || e.Taken[e.Line] != a.last.Taken[e.Line]
	if !isNews {
		return nil
	}
	data, _ := json.MarshalIndent(e, "", " ") // it holds only texts and numbers
	return j.out.Put(File{Path: filepath.Join(a.dir, strconv.Itoa(a.count+1)), Role: Bookkeeping, Data: data})
}
