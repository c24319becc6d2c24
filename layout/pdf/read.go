package pdf

import "overcrit/layout/pdf/internal/read"

// MaxSize is the size of the largest file that [ReadFields] and [ReadForm] take, in bytes.
const MaxSize = read.MaxSize

// The errors that [ReadFields] and [ReadForm] return.
var (
	// ErrDamaged is for a file that is not a PDF, or cannot be made sense of.
	ErrDamaged = read.ErrDamaged
	// ErrEncrypted is for a PDF that needs a password to open.
	ErrEncrypted = read.ErrEncrypted
	// ErrNoForm is for a PDF without fields, such as a form that was flattened by printing it to a file.
	ErrNoForm = read.ErrNoForm
	// ErrMerged is for a PDF made by joining several forms.
	ErrMerged = read.ErrMerged
	// ErrTooLarge is for a file of more than MaxSize bytes.
	ErrTooLarge = read.ErrTooLarge
)

// ReadFields returns the values of a form by field name, as its pages show them. Line breaks read as "\n", a checkbox
// as "Yes" or "Off", and a bad character as U+FFFD. A field with different values on two pages gives [ErrMerged].
// The file need not be trusted: no script in it is run.
func ReadFields(data []byte) (map[string]string, error) {
	form, err := read.File(data)
	if form.Conflict {
		err = ErrMerged
	}
	if err != nil {
		return nil, err
	}
	return form.Values, nil
}

// A Form is a saved form.
type Form struct {
	// Fields are as [ReadFields] gives them.
	Fields map[string]string
	Notes  []Note
}

// A Note is a comment, a drawing, a highlight or the like that someone has put on a page, outside the fields.
type Note struct {
	// Page counts from 1.
	Page int `json:"page"`
	// Text is "" for a note with no typed words.
	Text string `json:"text"`
}

// ReadForm is [ReadFields] for a form that [Write] made, and also gives the notes on its pages, even with [ErrNoForm].
// Such a form has each field once, so any that is on two pages gives [ErrMerged].
func ReadForm(data []byte) (Form, error) {
	found, err := read.File(data)
	if found.Merged {
		return Form{}, ErrMerged
	}
	form := Form{Fields: found.Values}
	for _, note := range found.Notes {
		form.Notes = append(form.Notes, Note(note))
	}
	return form, err
}
