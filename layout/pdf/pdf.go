// Package pdf writes laid-out pages as a PDF, and reads back the values of a filled form.
package pdf

import (
	"overcrit/layout"
	"overcrit/layout/pdf/internal/read"
	"overcrit/layout/pdf/internal/write"
)

// Write returns doc as a PDF with its fonts embedded. The same document always gives the same bytes.
// It is an error for a run to have a character that its own face cannot print, for two fields to share
// a name, or for a field to be in a turned or shared frame. Write is safe for concurrent use.
func Write(doc *layout.Document) ([]byte, error) { return write.Document(doc) }

// Recognise reports whether data is exactly as [Write] returned it, and if so gives the Code of each page.
// A form that a player has saved over is not.
func Recognise(data []byte) (codes []string, untouched bool) { return write.Recognise(data) }

// MaxSize is the size of the largest file that [ReadFields] takes, in bytes.
const MaxSize = read.MaxSize

// The errors that [ReadFields] returns.
var (
	// ErrDamaged is for a file that is not a PDF, or cannot be made sense of.
	ErrDamaged = read.ErrDamaged
	// ErrEncrypted is for a PDF that needs a password to open.
	ErrEncrypted = read.ErrEncrypted
	// ErrNoForm is for a PDF without fields, such as a form that was flattened by printing it to a file.
	ErrNoForm = read.ErrNoForm
	// ErrTooLarge is for a file of more than MaxSize bytes.
	ErrTooLarge = read.ErrTooLarge
)

// ReadFields returns the values of a form by field name. Line breaks read as "\n", and a checkbox
// as "Yes" or "Off". The file need not be trusted: no script in it is run.
func ReadFields(data []byte) (map[string]string, error) { return read.Fields(data) }
