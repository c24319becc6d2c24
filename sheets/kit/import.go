package kit

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/sheets/form"
)

// An Imported is one sheet that has come back.
type Imported struct {
	From  string `json:"from"`
	Path  string `json:"path"`
	Name  string `json:"name"`
	State State  `json:"state"`
	// Complete is false if the file must be mended before a build; Problems says how, and has its warnings too.
	Complete      bool                `json:"complete"`
	Problems      rules.Problems      `json:"problems"`
	Disagreements []form.Disagreement `json:"disagreements"`
	// OneOffs describes the armour and weapons that are not in the rules, whose figures are taken on trust.
	OneOffs []string `json:"one_offs"`
	// Changes are what the import does to a file that was there. Conflicts are the player's changes that it does not take.
	Changes   []edit.Difference `json:"changes"`
	Conflicts []edit.Difference `json:"conflicts"`
	// Notes are what is written on the sheet's pages, outside its boxes. Problems has a warning for each.
	Notes []pdf.Note `json:"notes"`

	sheet *returned
	// toml is the character's file as it is to be, and was as it is now.
	toml, was []byte
	// base is what the player and the GM last agreed on, if that is not the sheet as it was made.
	base []byte
	// outdated marks an earlier save of a sheet than the one last imported.
	outdated bool
}

// Import turns filled-in sheets into characters' files in the target's folder. With a problem in any, it is for none.
// The target's Force replaces a character's file whole.
func (k *Kit) Import(sheets []rules.File, to Target, out Output) ([]Imported, error) {
	return importJob{Kit: k, to: to, out: out}.run(sheets)
}

// Update is Import for characters who may have a file already. It changes there, in place, only what the player has changed
// since the sheet was made or last imported. Where the GM has changed the same thing, the GM's stays, unless the target has Force.
// To see the changes before accepting them, run it on a [Draft] first.
func (k *Kit) Update(sheets []rules.File, to Target, out Output) ([]Imported, error) {
	return k.Settle(sheets, nil, to, out)
}

// Settle is Update that takes the player's side of each conflict whose Key is in take. The sheet may have been imported before.
func (k *Kit) Settle(sheets []rules.File, take []string, to Target, out Output) ([]Imported, error) {
	return importJob{Kit: k, to: to, out: out, update: true, take: take}.run(sheets)
}

type importJob struct {
	*Kit
	to     Target
	out    Output
	update bool
	take   []string
	party  *partyFiles
	ledger *ledger
}

func (j importJob) run(sheets []rules.File) ([]Imported, error) {
	j.party = readPartyFiles(j.out, j.to.Dir)
	j.ledger = readLedger(j.Campaign, j.out, nil)
	var all []Imported
	var errs []error
	for _, sheet := range sheets {
		one, err := j.plan(sheet, all)
		if errs = append(errs, err); err == nil {
			all = append(all, *one)
		}
	}
	if err := rules.Join(append(errs, j.checkTaken(all))...); err != nil {
		return nil, err
	}
	for _, one := range all {
		if err := j.put(&one); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func refusal(file, message, hint string) error {
	return rules.Problems{{File: file, Message: message, Hint: hint}}
}

// plan works out what one sheet does, and to which file.
func (j importJob) plan(file rules.File, earlier []Imported) (*Imported, error) {
	sheet, err := j.readReturned(file)
	if err != nil {
		return nil, err
	}
	if sheet.untouched && sheet.nameless {
		return nil, rules.Join(sheet.warnings, refusal(file.Name, "nothing has been typed on this sheet", "ask the player to fill in its boxes, save it, and send that file"))
	}
	one := &Imported{From: file.Name, sheet: sheet}
	if one.Path, err = j.fileFor(sheet); err != nil {
		return nil, refusal(file.Name, err.Error(), "choose the file with --out")
	}
	if i := slices.IndexFunc(earlier, func(other Imported) bool { return other.Path == one.Path }); i >= 0 {
		return nil, refusal(file.Name, fmt.Sprintf("%s is also a sheet for %q", earlier[i].From, earlier[i].Name), "import the newer one, or give each its own file with --out")
	}
	one.was = existing(j.out, one.Path)
	if j.to.File != "" && !holdsCharacter(one.Path, one.was) {
		return nil, refusal(one.Path, "this is not a character's file, so nothing was imported", "leave --out out, or give it a file in characters/")
	}
	if j.identify(sheet, rules.CharacterName(one.was), j.idFor(one)); sheet.nameless {
		sheet.warn(fmt.Sprintf("the sheet has no name, so the character is called %q", sheet.member.Name()), "change the name in the character's file")
	}
	switch one.toml = sheet.member.Encode(j.Campaign); {
	case one.was == nil, bytes.Equal(one.was, one.toml):
	case j.update && len(bytes.TrimSpace(one.was)) > 0:
		err = j.merge(one)
	case j.update, j.to.Force:
		err = j.replace(one)
	default:
		err = refusal(file.Name, one.Path+" is already there, so nothing was imported", "add --update to take only what the player changed; or replace it with --force")
	}
	if err == nil {
		j.describe(one)
	}
	return one, err
}

// checkTaken fails if a conflict that was to be settled is none of the sheets'.
func (j importJob) checkTaken(all []Imported) error {
	var keys, open []string
	for _, one := range all {
		for _, d := range slices.Concat(one.Changes, one.Conflicts) {
			if keys = append(keys, d.Key); d.Why != "" {
				open = append(open, d.Key)
			}
		}
	}
	for _, key := range j.take {
		if len(all) > 0 && !slices.Contains(keys, key) {
			return refusal(all[0].From, fmt.Sprintf("there is no conflict over %s, so nothing was imported", key),
				"the conflicts are: "+cmp.Or(strings.Join(open, ", "), "none"))
		}
	}
	return nil
}

// idFor returns the id that a sheet's character is to have, or "" for the sheet's own. A file that is there keeps its own.
func (j importJob) idFor(one *Imported) string {
	switch sheet := one.sheet; {
	case one.was != nil:
		return identityOf("", one.was).ID
	case sheet.isFromBlank() && !sheet.isCopy && sheet.browser() != "":
		return sheet.browser()
	case sheet.isFromBlank() || sheet.isCopy:
		return newID(slices.Concat([]byte(filepath.Base(one.Path)), sheet.member.Encode(j.Campaign)))
	}
	return ""
}

// merge takes the player's changes into the file that is there.
func (j importJob) merge(one *Imported) error {
	sheet := one.sheet
	if old, _ := rules.ParseMember(j.Campaign, rules.File{Name: one.Path, Data: one.was}); old != (rules.Member{}) && old.System() != sheet.member.System() {
		return refusal(one.From, fmt.Sprintf("this is a %s sheet, and %s is a %s character", sheet.member.System(), one.Path, old.System()),
			"give it a file of its own with --out")
	}
	versions := rules.Returned{
		Now: one.toml, Force: j.to.Force, Take: j.take,
		Check: func(data []byte) error { return j.failure(one.Path, data) },
	}
	var last entry
	switch {
	case sheet.recordsOrigin():
		versions.Made = sheet.made.Encode(j.Campaign)
		one.base, last = j.agreed(one)
		versions.Taken = one.base
	case sheet.untouched:
		versions.Made = one.toml
	}
	// The very same file again lists all that it leaves, since the GM may be looking for it.
	again := j.wasImported(sheet.Data)
	versions.Unsettled = func(key string) bool { return again || slices.Contains(last.Open, key) }
	isOlder := again && one.base != nil && !j.saysTheSame(one.base, one.toml)
	if number := sheet.number(); number > 0 {
		isOlder = number < j.ledger.accounts[filepath.Base(one.Path)].last.Taken[sheet.line()]
	}
	if isOlder && !j.to.Force {
		versions.Taken, one.outdated = one.toml, true
		sheet.warn("a later save of the sheet has been imported, so nothing is taken from this one",
			"if this one is the newest, or you want to go back to it, add --force")
	}
	merged, err := rules.MergeCharacter(j.Campaign, rules.File{Name: one.Path, Data: one.was}, versions)
	if err != nil {
		return rules.Join(err, refusal(one.From, one.Path+" cannot be updated as it is, so nothing was imported", "mend it first; or leave out --update, and replace it with --force"))
	}
	one.toml, one.Changes, one.Conflicts = merged.Files[one.Path], merged.Changes, merged.Conflicts
	if versions.Made == nil && len(one.Changes) > 0 {
		sheet.warn("this sheet is from an older overcrit, and does not say which changes are the player's, so every difference is taken",
			"if the list has an edit of yours being lost, make it again, or take the import back")
	}
	return nil
}

// saysTheSame compares two versions of a character as values, since the rules may have changed between them.
func (j importJob) saysTheSame(a, b []byte) bool {
	merged, err := rules.MergeCharacter(j.Campaign, rules.File{Data: a}, rules.Returned{Made: a, Now: b})
	return err == nil && len(merged.Changes) == 0
}

// replace lists what is lost by writing a file whole, and refuses to break one that works.
func (j importJob) replace(one *Imported) error {
	if err := j.failure(one.Path, one.toml); err != nil && j.failure(one.Path, one.was) == nil {
		var messages rules.Problems
		for _, problem := range rules.ProblemsOf(err) {
			if !problem.Warning {
				messages = append(messages, rules.Problem{File: one.From, Message: problem.Message})
			}
		}
		return rules.Join(messages, refusal(one.From, fmt.Sprintf("this sheet would break %s, which works, so nothing was imported", one.Path),
			"use --update, which takes the changes that do no harm; or ask for the sheet again"))
	}
	merged, _ := rules.MergeCharacter(j.Campaign, rules.File{Name: one.Path, Data: one.was}, rules.Returned{Now: one.toml}) // a file that is not TOML has none to list
	one.Changes = merged.Changes
	return nil
}

// problems checks a character's file as a build will.
func (j importJob) problems(path string, data []byte) rules.Problems {
	member, problems := rules.ParseMember(j.Campaign, rules.File{Name: path, Data: data})
	if problems.Failed() {
		return problems
	}
	_, err := j.sheet(member).layOut()
	return rules.ProblemsOf(err, problems)
}

// failure is problems as an error, or nil if they are only warnings.
func (j importJob) failure(path string, data []byte) error {
	if problems := j.problems(path, data); problems.Failed() {
		return problems
	}
	return nil
}

// describe fills in the report. None of its lists is nil.
func (j importJob) describe(one *Imported) {
	sheet, problems := one.sheet, j.problems(one.Path, one.toml)
	one.Name, one.Complete = rules.CharacterName(one.toml), !problems.Failed()
	one.Problems = append(append(rules.Problems{}, sheet.warnings...), problems...)
	one.Disagreements, one.Notes = append([]form.Disagreement{}, sheet.disagreements...), append([]pdf.Note{}, sheet.notes...)
	one.Changes, one.Conflicts = append([]edit.Difference{}, one.Changes...), append([]edit.Difference{}, one.Conflicts...)
	one.OneOffs = j.oneOffs(sheet.member)
	if j.update && one.was != nil { // the GM knows of those that were there before
		old, _ := rules.ParseMember(j.Campaign, rules.File{Name: one.Path, Data: one.was})
		known := slices.Concat(j.oneOffs(old), j.oneOffs(sheet.made))
		one.OneOffs = slices.DeleteFunc(one.OneOffs, func(item string) bool { return slices.Contains(known, item) })
	}
	one.State = stateOf(one.was, one.toml)
}

func (j importJob) put(one *Imported) error {
	if err := j.remember(one); err != nil || one.State == Unchanged {
		return err
	}
	return j.out.Put(File{Path: one.Path, Data: one.toml, Was: one.was})
}
