// Package pdf writes laid-out pages as a PDF, and reads back the values of a filled form.
package pdf

import (
	"overcrit/layout"
	"overcrit/layout/pdf/internal/write"
)

// Write returns doc as a PDF with its fonts embedded. The same document always gives the same bytes.
// It is an error for a run to have a character that its own face cannot print, for two fields to share
// a name, or for a field to be in a turned or shared frame. Write is safe for concurrent use.
func Write(doc *layout.Document) ([]byte, error) { return write.Document(doc, nil) }

// WriteLazily is [Write] for a document too long to hold in memory. It calls frame once for each page, in order
// and counting from 0, and draws what that returns in place of the page's own frame, with no fields.
// With a nil frame it is just Write.
func WriteLazily(doc *layout.Document, frame func(page int) (*layout.Frame, error)) ([]byte, error) {
	return write.Document(doc, frame)
}

// Recognise reports whether data is exactly as [Write] returned it, and if so gives the Code of each page.
// A form that a player has saved over is not.
func Recognise(data []byte) (codes []string, untouched bool) { return write.Recognise(data) }
