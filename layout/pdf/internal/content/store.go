package content

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"

	"github.com/go-pdf/fpdf"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/typeface"
)

// A Store is what a document holds once, however often it is drawn: its images and its shared frames.
type Store struct {
	pdf       *fpdf.Fpdf
	images    map[*layout.Raster]string // fpdf's name for each
	templates map[*layout.Frame]*template
	ahead     map[*layout.Frame]func() (fpdf.Template, error)
}

// NewStore returns the store of a document that has nothing yet.
func NewStore(pdf *fpdf.Fpdf) *Store {
	return &Store{pdf, map[*layout.Raster]string{}, map[*layout.Frame]*template{}, map[*layout.Frame]func() (fpdf.Template, error){}}
}

// AddImages gives the document those in f, or else an error. Call it before drawing f, since a template
// knows only the images that the document had when it was begun.
func (s *Store) AddImages(f *layout.Frame) {
	for _, image := range f.Images {
		if s.images[image.Raster] == "" {
			s.addImage(image.Raster)
		}
	}
	for _, child := range f.Children {
		s.AddImages(child.Frame)
	}
}

func (s *Store) addImage(r *layout.Raster) {
	if err := r.Load(); err != nil {
		s.pdf.SetError(err)
		return
	}
	defer func() {
		if recover() != nil { // fpdf trusts the lengths in a PNG
			s.pdf.SetError(errors.New("an image is damaged"))
		}
	}()
	s.images[r] = fmt.Sprintf("%x", sha256.Sum256(r.Bytes()))
	s.pdf.RegisterImageOptionsReader(s.images[r], fpdf.ImageOptions{ImageType: r.Format()}, bytes.NewReader(r.Bytes()))
}

// template returns the one stored copy of frame.
func (s *Store) template(frame *layout.Frame, fonts *typeface.Set) (fpdf.Template, error) {
	if s.templates[frame] != nil {
		return s.templates[frame], nil
	}
	draw := s.ahead[frame]
	if draw == nil {
		draw = func() (fpdf.Template, error) {
			return (&Painter{Fonts: fonts, Store: s, inTemplate: true}).Template(frame)
		}
	}
	drawn, err := draw()
	s.templates[frame] = &template{drawn, strconv.Itoa(len(s.templates))}
	return s.templates[frame], err
}

// A template is fpdf's own, spared the work that it does each time one is placed: hashing
// the whole of it for a name, and looking for images that the document lacks.
type template struct {
	fpdf.Template
	id string
}

func (t *template) ID() string                             { return t.id }
func (t *template) Images() map[string]*fpdf.ImageInfoType { return nil }
