package write

import (
	"bytes"
	"crypto/sha256"
	"strings"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/content"
	"overcrit/layout/pdf/internal/object"
)

// pagesHeld is how many pages fpdf keeps. It holds each uncompressed, and several times over while
// it writes, which for a print job of thousands would take hundreds of megabytes.
const pagesHeld = 40

// An overflow is the pages after those. fpdf draws each as a template, which is compressed at once.
// A page that repeats, such as every player's copy of a handout, is kept only the first time.
type overflow struct {
	pages []overflowPage
	first map[[sha256.Size]byte]int
}

// An overflowPage has its own compressed content, or else the place of the page that it repeats.
type overflowPage struct {
	content []byte
	repeats int
}

func (o *overflow) draw(pdf *fpdf.Fpdf, painter *content.Painter, page *layout.Frame) error {
	drawn, err := painter.Template(page)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(drawn.Bytes())
	if first, ok := o.first[digest]; ok {
		o.pages = append(o.pages, overflowPage{repeats: first})
		return nil
	}
	if o.first == nil {
		o.first = map[[sha256.Size]byte]int{}
	}
	o.first[digest] = len(o.pages)
	o.pages = append(o.pages, overflowPage{content: bytes.Clone(object.Deflate(drawn.Bytes()))}) // without the room to spare
	for _, shared := range drawn.Templates() {
		pdf.UseTemplate(shared) // fpdf stores only those that it has placed on a page of its own
	}
	return nil
}

// insert gives each of the later pages its content.
func (o *overflow) insert(file *object.File, pages []object.Ref) {
	contents := func(i int) object.Ref { return pages[pagesHeld+i] + 1 } // fpdf follows each page with its stream
	for i, later := range o.pages {
		if later.content != nil {
			file.SetStream(contents(i), object.Deflated, later.content)
			continue
		}
		page := pages[pagesHeld+i]
		file.Set(page, strings.Replace(file.Value(page), "/Contents "+contents(i).String(), "/Contents "+contents(later.repeats).String(), 1))
		file.SetStream(contents(i), "", []byte{})
	}
}
