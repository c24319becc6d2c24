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

// Document returns doc as a PDF.
func Document(doc *layout.Document) ([]byte, error) {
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
	later, err := drawPages(pdf, doc.Pages, &fonts)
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

func drawPages(pdf *fpdf.Fpdf, pages []*layout.Page, fonts *typeface.Set) (*overflow, error) {
	store, err := content.NewStore(pdf, pages)
	if err != nil {
		return nil, err
	}
	painter, later := &content.Painter{Fonts: fonts, Store: store}, &overflow{}
	for i, page := range pages {
		if !(page.W > 0 && page.H > 0) {
			return nil, fmt.Errorf("page %d: a page cannot measure %g by %g points", i+1, page.W, page.H)
		}
		pdf.AddPageFormat("P", fpdf.SizeType{Wd: page.W, Ht: page.H})
		if i < pagesHeld {
			err = painter.Draw(pdf, &page.Frame)
		} else {
			err = later.draw(pdf, painter, page)
		}
		if err != nil {
			return nil, fmt.Errorf("page %d: %w", i+1, err)
		}
	}
	return later, nil
}
