// Package form adds fields, their appearances and their scripts to a file.
package form

import (
	"fmt"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/content"
	"overcrit/layout/pdf/internal/typeface"
)

// A Form is the fields of a document, in the order in which they are painted.
type Form struct {
	widgets []widget
	names   map[string]bool
}

// A widget is a field whose Rect is measured on its page.
type widget struct {
	layout.Field
	page       int
	pageHeight float64
	font       *typeface.Font // nil if the field names no face
	appearance []byte
}

// Collect finds the fields on pages and adds what they need to fonts. Call it before painting the pages.
func Collect(pages []*layout.Page, fonts *typeface.Set) (*Form, error) {
	f := &Form{names: map[string]bool{}}
	for i, page := range pages {
		if err := f.gather(&page.Frame, widget{page: i, pageHeight: page.H}, true); err != nil {
			return nil, err
		}
	}
	for i := range f.widgets {
		if w := &f.widgets[i]; w.takesText() {
			w.font = fonts.FieldFont(w.Face)
		}
	}
	painter := content.Painter{Fonts: fonts}
	for i := range f.widgets {
		if err := f.widgets[i].prepare(&painter); err != nil {
			return nil, fmt.Errorf("field %q: %w", f.widgets[i].Name, err)
		}
	}
	return f, nil
}

// gather adds the fields in a frame that lies at the corner of place.
func (f *Form) gather(frame *layout.Frame, place widget, allowed bool) error {
	for _, child := range frame.Children {
		inner := place
		inner.X, inner.Y = place.X+child.X, place.Y+child.Y
		if err := f.gather(child.Frame, inner, allowed && child.Turns%4 == 0 && !child.Frame.Shared); err != nil {
			return err
		}
	}
	for _, field := range frame.Fields {
		w := place
		w.Field = field
		w.X, w.Y = place.X+field.X, place.Y+field.Y
		if !allowed {
			return fmt.Errorf("field %q is in a turned or shared frame", w.Name)
		}
		if err := f.add(w); err != nil {
			return err
		}
	}
	return nil
}

func (f *Form) add(w widget) error {
	switch {
	case w.Name == "" || strings.Contains(w.Name, "."): // a dot joins the names of nested fields
		return fmt.Errorf("field name %q is empty or has a dot", w.Name)
	case f.names[w.Name]:
		return fmt.Errorf("two fields are named %q", w.Name)
	case w.takesText() && w.Face == nil:
		return fmt.Errorf("field %q has no font", w.Name)
	}
	f.names[w.Name] = true
	f.widgets = append(f.widgets, w)
	return nil
}

func (w *widget) takesText() bool {
	return w.Kind != layout.HiddenField && w.Kind != layout.CheckboxField
}

// prepare paints the appearance, and adds to the font whatever a viewer may have to show again.
func (w *widget) prepare(painter *content.Painter) error {
	if w.font != nil {
		for _, text := range append([]string{w.Value}, w.Options...) {
			for _, r := range text {
				w.font.Char(r)
			}
		}
	}
	if w.Appearance == nil {
		return nil
	}
	operators, err := painter.Paint(w.Appearance)
	w.appearance = slices.Clone(operators)
	return err
}
