// Package write has fpdf draw a document, and then adds what fpdf lacks.
package write

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/content"
	"overcrit/layout/pdf/internal/form"
	"overcrit/layout/pdf/internal/object"
	"overcrit/layout/pdf/internal/typeface"
)

// Document returns doc as a PDF. frame, unless it is nil, gives what to draw on each page.
func Document(doc *layout.Document, frame func(page int) (*layout.Frame, error)) ([]byte, error) {
	if len(doc.Pages) == 0 {
		return nil, errors.New("the document has no pages")
	}
	var fonts typeface.Set
	fields, err := form.Collect(doc.Pages, &fonts)
	if err != nil {
		return nil, err
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: doc.Pages[0].W, Ht: doc.Pages[0].H}})
	pdf.SetCompression(false)
	pdf.SetCatalogSort(true)
	store := content.NewStore(pdf)
	if frame == nil {
		store.DrawAhead(doc.Pages)
		frame = func(page int) (*layout.Frame, error) { return &doc.Pages[page].Frame, nil }
	}
	later, err := drawPages(pdf, len(doc.Pages), frame, &content.Painter{Fonts: &fonts, Store: store})
	if err != nil {
		return nil, err
	}
	levels := addBookmarks(pdf, doc.Pages)
	embedded := fonts.Embed(pdf)
	var drawn bytes.Buffer
	if err := pdf.Output(&drawn); err != nil {
		return nil, err
	}

	file := object.Open(drawn.Bytes())
	pages := file.Find("<</Type /Page\n")
	later.insert(file, pages)
	sortImages(file)
	countBookmarks(file, levels)
	describe(file, doc)
	trim(file, pages, doc.Pages)
	fields.Write(file, pages, embedded.Declare(file))
	return file.Bytes(), nil
}

func drawPages(pdf *fpdf.Fpdf, count int, frame func(page int) (*layout.Frame, error), painter *content.Painter) (*overflow, error) {
	later := &overflow{}
	draw := func(page int) error {
		f, err := frame(page)
		if err != nil {
			return err
		}
		if !(f.W > 0 && f.H > 0) {
			return fmt.Errorf("a page cannot measure %g by %g points", f.W, f.H)
		}
		if painter.Store.AddImages(f); pdf.Err() {
			return pdf.Error()
		}
		pdf.AddPageFormat("P", fpdf.SizeType{Wd: f.W, Ht: f.H})
		if page < pagesHeld {
			return painter.Draw(pdf, f)
		}
		return later.draw(pdf, painter, f)
	}
	for page := range count {
		if err := draw(page); err != nil {
			return nil, fmt.Errorf("page %d: %w", page+1, err)
		}
	}
	return later, nil
}
