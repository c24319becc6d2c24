// Package write has fpdf build a document, and then adds what fpdf lacks.
package write

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/content"
	"overcrit/layout/pdf/internal/form"
	"overcrit/layout/pdf/internal/object"
	"overcrit/layout/pdf/internal/typeface"
)

type builder struct {
	pdf       *fpdf.Fpdf
	fonts     typeface.Set
	templates map[*layout.Frame]*template
}

// Document returns doc as a PDF.
func Document(doc *layout.Document) ([]byte, error) {
	if len(doc.Pages) == 0 {
		return nil, errors.New("the document has no pages")
	}
	b := newBuilder(doc.Pages[0].Size)
	fields, err := form.Collect(doc.Pages, &b.fonts)
	if err != nil {
		return nil, err
	}
	painter := &content.Painter{Fonts: &b.fonts, Share: b.share}
	for i, page := range doc.Pages {
		if err := b.addPage(page, painter); err != nil {
			return nil, fmt.Errorf("page %d: %w", i+1, err)
		}
	}
	b.addOutline(doc.Pages)
	embedded := b.fonts.Embed(b.pdf)
	var built bytes.Buffer
	if err := b.pdf.Output(&built); err != nil {
		return nil, err
	}

	file := object.Open(built.Bytes())
	pages := file.Find("<</Type /Page\n")
	describe(file, doc)
	trim(file, pages, doc.Pages)
	fields.Write(file, pages, embedded.Declare(file))
	return file.Bytes(), nil
}

func newBuilder(paper layout.Size) *builder {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.W, Ht: paper.H}})
	pdf.SetCompression(false)
	pdf.SetCatalogSort(true)
	return &builder{pdf: pdf, templates: map[*layout.Frame]*template{}}
}

func (b *builder) addPage(page *layout.Page, painter *content.Painter) error {
	if !(page.W > 0 && page.H > 0) {
		return fmt.Errorf("a page cannot measure %g by %g points", page.W, page.H)
	}
	b.pdf.AddPageFormat("P", fpdf.SizeType{Wd: page.W, Ht: page.H})
	operators, err := painter.Paint(&page.Frame)
	b.pdf.RawWriteBuf(bytes.NewReader(operators))
	return err
}

// share writes the operators before a shared frame, and then a reference to its one stored copy.
func (b *builder) share(before []byte, frame *layout.Frame) error {
	stored := b.templates[frame]
	if stored == nil {
		operators, err := (&content.Painter{Fonts: &b.fonts}).Paint(frame)
		if err != nil {
			return err
		}
		stored = &template{id: strconv.Itoa(len(b.templates)), size: fpdf.SizeType{Wd: frame.W, Ht: frame.H}, operators: operators}
		b.templates[frame] = stored
	}
	b.pdf.RawWriteBuf(bytes.NewReader(before))
	if frame.W > 0 && frame.H > 0 { // fpdf divides by both
		_, height := b.pdf.GetPageSize()
		b.pdf.UseTemplateScaled(stored, fpdf.PointType{Y: height - frame.H}, stored.size)
	}
	return nil
}

// A template is a shared frame. fpdf's own kind hashes all its content each time that it is placed.
type template struct {
	fpdf.Template // for the methods that writing never calls
	id            string
	size          fpdf.SizeType
	operators     []byte
}

func (t *template) ID() string                             { return t.id }
func (t *template) Size() (fpdf.PointType, fpdf.SizeType)  { return fpdf.PointType{}, t.size }
func (t *template) Bytes() []byte                          { return t.operators }
func (t *template) Images() map[string]*fpdf.ImageInfoType { return nil }
func (t *template) Templates() []fpdf.Template             { return nil }
