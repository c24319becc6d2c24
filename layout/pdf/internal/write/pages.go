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
	pdf         *fpdf.Fpdf
	fonts       typeface.Set
	templates   map[*layout.Frame]*template
	packedSizes []int // of each page's content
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
	b.declareContents(file, pages)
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
	// fpdf copies each page several times over, so a long deck is held compressed from the start.
	packed := object.Deflate(operators)
	b.pdf.RawWriteBuf(bytes.NewReader(packed))
	b.packedSizes = append(b.packedSizes, len(packed))
	return err
}

// declareContents cuts each page's stream down to what addPage gave it. fpdf puts operators
// of its own before that, and a line break after.
func (b *builder) declareContents(file *object.File, pages []object.Ref) {
	for i, page := range pages {
		contents := page + 1 // fpdf follows each page with its stream
		stream := bytes.TrimSuffix(file.Stream(contents), []byte("\n"))
		file.SetStream(contents, object.Deflated, stream[len(stream)-b.packedSizes[i]:])
	}
}

// share returns the name of the one stored copy of frame.
func (b *builder) share(frame *layout.Frame) (string, error) {
	if b.templates[frame] == nil {
		operators, err := (&content.Painter{Fonts: &b.fonts}).Paint(frame)
		if err != nil {
			return "", err
		}
		b.templates[frame] = &template{id: strconv.Itoa(len(b.templates)), size: fpdf.SizeType{Wd: frame.W, Ht: frame.H}, operators: operators}
		b.pdf.UseTemplate(b.templates[frame]) // fpdf stores only those that it has placed
	}
	return "/TPL" + b.templates[frame].id, nil
}

// A template is a shared frame. fpdf's own kind builds a whole document for each, and is named by a hash of it.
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
