package layout

import (
	"unicode/utf8"

	"overcrit/fonts"
)

// A Frame is a box of finished marks. It is painted in the order of its fields:
// shapes, images, children, runs, and then form fields. Its text must stay inside it.
type Frame struct {
	Size
	Shapes   []Shape
	Images   []Image
	Children []Child
	Runs     []Run
	Fields   []Field
	// Shared asks for the frame to be stored once however often it is placed.
	// A shared frame is clipped to its size, and holds no fields at any depth.
	Shared bool

	// broken are the words that were too long for their lines.
	broken []string
}

// NewFrame returns an empty frame.
func NewFrame(w, h float64) *Frame { return &Frame{Size: Size{w, h}} }

// A Child is a frame inside another. X and Y are the top left corner of the box that
// it covers after being turned clockwise by Turns quarter turns.
type Child struct {
	Frame *Frame
	X, Y  float64
	Turns int
}

// Place puts child in f, upright, with its top left corner at x, y.
func (f *Frame) Place(child *Frame, x, y float64) {
	f.Children = append(f.Children, Child{Frame: child, X: x, Y: y})
}

// Draw adds shapes to f, above those that it has.
func (f *Frame) Draw(shapes ...Shape) { f.Shapes = append(f.Shapes, shapes...) }

// A Run is kerned text in one face, starting at X on the baseline Y.
type Run struct {
	X, Y   float64
	Text   string
	Face   *fonts.Face
	Size   float64
	Colour Colour
	// Tracking is the space added after each character, in ems.
	Tracking float64
}

// Width returns how far the run advances.
func (r Run) Width() float64 {
	return r.Size * (r.Face.Width(r.Text) + r.Tracking*float64(utf8.RuneCountInString(r.Text)))
}

// Align is where a line sits in its width.
type Align int

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)
