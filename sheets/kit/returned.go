package kit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/form"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/web"
)

// A returned is a sheet that has come back, of any game.
type returned struct {
	rules.File
	fields map[string]string
	// member is what the sheet says. made is what it said when it was made, or the zero Member if it is too old to tell.
	member, made rules.Member
	// source is the name of the file that it was made from, and digest is the same for every save of it.
	source, digest string
	stamp          boxes.Stamp
	untouched      bool
	// isCopy is set if it is taken for a new character, beside the one that it was made from.
	isCopy bool
	// nameless is set if the member's name is a stand-in.
	nameless      bool
	disagreements []form.Disagreement
	notes         []pdf.Note
	warnings      rules.Problems
}

// readReturned reads a saved sheet. The error is rules.Problems.
func (k *Kit) readReturned(file rules.File) (*returned, error) {
	saved, err := readSaved(file.Data)
	if err != nil {
		return nil, notImported(file.Name, err)
	}
	r := &returned{File: file, notes: saved.Notes}
	r.warnOfNotes()
	r.markBadCharacters(saved.Fields)
	if err := k.readFields(r, saved.Fields); err != nil {
		return nil, notImported(file.Name, err)
	}
	return r, nil
}

func (k *Kit) readFields(r *returned, fields map[string]string) error {
	reading, err := k.press.Read(fields)
	if err != nil {
		return err
	}
	r.member, r.made, r.fields = reading.Character, reading.Made, fields
	r.source, r.digest, r.untouched = reading.File, reading.Digest, reading.Untouched
	r.stamp = reading.Stamp
	for _, d := range reading.Disagreements {
		r.disagreements = append(r.disagreements, form.Disagreement(d))
	}
	for _, note := range reading.Notes {
		r.warn(note, "")
	}
	r.nameless = r.member.Name() == ""
	return nil
}

// readSaved reads the file that a web sheet sends, or else a PDF.
func readSaved(data []byte) (pdf.Form, error) {
	if fields, err := web.Fields(data); !errors.Is(err, web.ErrOther) {
		return pdf.Form{Fields: fields}, err
	}
	return pdf.ReadForm(data)
}

// nameOr returns the character's name. One with none goes by known, or else by a stand-in.
func (r *returned) nameOr(known string) string {
	person := r.member.Person()
	return cmp.Or(person.Name, known, person.Player, "Unnamed")
}

// identify reads a sheet again with a name, if it has none, and with an id, if that is not "".
func (k *Kit) identify(r *returned, name, id string) {
	if r.fields[boxes.IDName] = id; r.member.Name() == "" {
		r.fields["name"] = r.nameOr(name)
	}
	reading, _ := k.press.Read(r.fields) // it has been read once
	r.member = reading.Character
}

// recordsOrigin reports whether the sheet says what it was made with. The first sheets do not.
func (r *returned) recordsOrigin() bool { return r.made != rules.Member{} }

func (r *returned) isFromBlank() bool { return r.recordsOrigin() && r.made.Name() == "" }

// browser returns the name of the one that sent a web sheet, or "".
func (r *returned) browser() string {
	return rules.Slug(fmt.Sprintf("%.40s", r.fields[boxes.BrowserName]))
}

// number returns a file's among those that its browser has sent, or 0.
func (r *returned) number() int64 {
	n, _ := strconv.ParseInt(r.fields[boxes.SendName], 10, 64)
	return n
}

// key is the same for all that comes from one sheet. Two that show the same differ if an import came between them.
func (r *returned) key() string {
	if r.stamp.Imports == nil {
		return r.digest
	}
	return fmt.Sprint(r.digest, " ", *r.stamp.Imports)
}

// line is the same for all that one browser sends, or for every save of one PDF.
func (r *returned) line() string { return cmp.Or(r.browser(), r.key()) }

func (r *returned) warn(message, hint string) {
	r.warnings = append(r.warnings, rules.Problem{File: r.Name, Warning: true, Message: message, Hint: hint})
}

func (r *returned) warnOfNotes() {
	const hint = "only the boxes are imported: copy what matters into the character's notes"
	var drawnOn []int
	for _, note := range r.notes {
		if note.Text != "" {
			r.warn(fmt.Sprintf("a note is written on page %d: %q", note.Page, note.Text), hint)
		} else if !slices.Contains(drawnOn, note.Page) {
			drawnOn = append(drawnOn, note.Page)
			r.warn(fmt.Sprintf("something is drawn or marked on page %d", note.Page), hint)
		}
	}
}

// markBadCharacters puts a question mark, which prints, for each character that was saved wrongly.
func (r *returned) markBadCharacters(fields map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if strings.Contains(fields[name], "\uFFFD") {
			fields[name] = strings.ReplaceAll(fields[name], "\uFFFD", "?")
			r.warn(fmt.Sprintf("the box %q holds a character that was saved wrongly, which is read as ?", name), "mend it in the character's file")
		}
	}
}

func notImported(path string, err error) error {
	problem := rules.Problem{File: path, Message: "cannot import this: " + err.Error()}
	switch {
	case errors.Is(err, pdf.ErrNoForm):
		problem.Hint = "a sheet loses its fields when it is printed to PDF or made with --flat: ask the player to use Save or Download"
	case errors.Is(err, web.ErrPage):
		problem.Hint = `ask the player to press "Send to the GM" on it, and to send you the .txt file that it makes`
	case errors.Is(err, web.ErrDamaged) || errors.Is(err, web.ErrEncoding):
		problem.Hint = `ask the player to press "Send to the GM" again`
	case errors.Is(err, pdf.ErrDamaged):
		problem.Hint = "ask the player to save the sheet and send it again"
	case errors.Is(err, pdf.ErrEncrypted):
		problem.Hint = "ask the player to save it without a password"
	case errors.Is(err, pdf.ErrMerged):
		problem.Hint = "their boxes cannot be told apart: ask for each sheet as a file of its own"
	case errors.Is(err, pdf.ErrTooLarge):
		problem.Hint = "a sheet is well under 1 MiB: ask the player to save it without added pictures"
	}
	return rules.Problems{problem}
}

// oneOffs describes what a character has that is not in the rules. The zero Member has nothing.
func (k *Kit) oneOffs(m rules.Member) []string {
	if m == (rules.Member{}) {
		return []string{}
	}
	return append([]string{}, m.Profile(k.Campaign).OneOffs...)
}
