package kit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"overcrit/layout/pdf"
	"overcrit/rules"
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

	sheet, toml, was []byte
}

// Import turns filled-in sheets into characters' files in the target's folder. With a problem in any, it is for none.
// The target's Force replaces a character's file.
func (k *Kit) Import(sheets []rules.File, to Target, out Output) ([]*Imported, error) {
	system := k.Campaign.D100
	if system == nil {
		return nil, errors.New("characters belong to the d100 rules, and this campaign has none")
	}
	reader, party := form.New(system), readPartyFiles(out, to.Dir)
	var all []*Imported
	var errs []error
	for _, sheet := range sheets {
		one, err := readSheet(system, reader, sheet)
		if err == nil {
			err = one.place(to, party, all, out)
		}
		if errs = append(errs, err); err == nil {
			all = append(all, one)
		}
	}
	if err := rules.Join(errs...); err != nil {
		return nil, err
	}
	for _, one := range all {
		if err := k.putImported(one, out); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func readSheet(system *rules.D100, reader *form.Form, sheet rules.File) (*Imported, error) {
	fields, err := pdf.ReadFields(sheet.Data)
	if err != nil {
		return nil, notImported(sheet.Name, err)
	}
	reading, err := reader.Read(fields)
	if err != nil {
		return nil, notImported(sheet.Name, err)
	}
	c := reading.Character
	if reading.Untouched && c.Name == "" {
		return nil, rules.Problems{{File: sheet.Name, Message: "nothing has been typed on this sheet",
			Hint: "ask the player to save it with their changes, and to send that file"}}
	}
	one := &Imported{From: sheet.Name, sheet: sheet.Data, Problems: rules.Problems{}, Disagreements: append([]form.Disagreement{}, reading.Disagreements...)}
	if c.Name == "" {
		c.Name = nameOf(c)
		one.Problems = append(one.Problems, rules.Problem{File: sheet.Name, Warning: true,
			Message: fmt.Sprintf("the sheet has no name, so the character is called %q", c.Name), Hint: "change the name in the character's file"})
	}
	one.Name, one.OneOffs, one.toml = c.Name, oneOffs(system, c), system.EncodeCharacter(c)
	return one, nil
}

// nameOf returns the name under which a character from a sheet is imported, even if the sheet gave none.
func nameOf(c *rules.Character) string { return cmp.Or(c.Name, c.Player, "Unnamed") }

// oneOffs lets the GM catch a mistyped name, which keeps the figures of whatever it was typed over.
func oneOffs(system *rules.D100, c *rules.Character) []string {
	found, english := []string{}, system.Words().English()
	for _, location := range system.Locations {
		if p, worn := c.Armour[location.ID]; worn && p.ID == "" {
			found = append(found, fmt.Sprintf("%q (%s, AC %d, %s)", p.Name, location.ID, p.AC, english.Weight(p.Weight)))
		}
	}
	for _, w := range c.Weapons {
		if w.ID == "" {
			found = append(found, fmt.Sprintf("%q (to hit %s, damage %s, %s)", w.Name, rules.Signed(w.ToHit), rules.Signed(w.Damage), english.Weight(w.Weight)))
		}
	}
	return found
}

func notImported(path string, err error) error {
	problem := rules.Problem{File: path, Message: "cannot import this: " + err.Error()}
	switch {
	case errors.Is(err, pdf.ErrNoForm):
		problem.Hint = "a sheet loses its fields when it is printed to PDF or made with --flat: ask the player to use Save or Download"
	case errors.Is(err, pdf.ErrDamaged):
		problem.Hint = "ask the player to save the sheet and send it again"
	case errors.Is(err, pdf.ErrEncrypted):
		problem.Hint = "ask the player to save it without a password"
	case errors.Is(err, pdf.ErrTooLarge):
		problem.Hint = "a sheet is well under 1 MiB: ask the player to save it without added pictures"
	}
	return rules.Problems{problem}
}

// place chooses the character's file, unless the target names one, and refuses to lose what is in it.
func (one *Imported) place(to Target, party *partyFiles, earlier []*Imported, out Output) (err error) {
	if one.Path = to.File; to.File == "" {
		if one.Path, err = party.fileFor(one.Name); err != nil {
			return rules.Problems{{File: one.From, Message: err.Error(), Hint: "choose the file with --out"}}
		}
	}
	if i := slices.IndexFunc(earlier, func(other *Imported) bool { return other.Path == one.Path }); i >= 0 {
		return rules.Problems{{File: one.From, Message: fmt.Sprintf("%s is also a sheet for %q", earlier[i].From, one.Name),
			Hint: "import the newer one, or give each its own file with --out"}}
	}
	switch one.was = existing(out, one.Path); {
	case to.File != "" && !holdsCharacter(to.File, one.was):
		return rules.Problems{{File: to.File, Message: "this is not a character's file, so nothing was imported", Hint: "leave --out out, or give it a file in characters/"}}
	case one.was == nil:
		one.State = Created
	case bytes.Equal(one.was, one.toml):
		one.State = Unchanged
	case to.Force:
		one.State = Changed
	default:
		return rules.Problems{{File: one.From, Message: one.Path + " is already there, so nothing was imported", Hint: "replace it with --force"}}
	}
	return nil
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

// putImported checks the character as a build will, and puts its file.
func (k *Kit) putImported(one *Imported, out Output) error {
	character, problems := rules.CheckCharacter(k.Campaign, rules.File{Name: one.Path, Data: one.toml})
	if character != nil {
		_, err := k.press.Sheet(character)
		problems = rules.ProblemsOf(err, problems)
	}
	one.Complete, one.Problems = !problems.Failed(), append(one.Problems, problems...)
	if mark := k.importMark(one.sheet); k.Campaign.Files.Dir != "" && existing(out, mark) == nil {
		if err := out.Put(File{Path: mark, Role: Bookkeeping, Data: []byte{}}); err != nil {
			return err
		}
	}
	if one.State == Unchanged {
		return nil
	}
	return out.Put(File{Path: one.Path, Data: one.toml, Was: one.was})
}
