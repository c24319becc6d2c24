package layout

import "overcrit/fonts"

// FieldKind is how a form field takes its value.
type FieldKind int

// The kinds of field.
const (
	LineField     FieldKind = iota // one line of text
	NotesField                     // several lines of text
	ChoiceField                    // a drop-down that also takes typed text
	HiddenField                    // a value that is neither shown nor printed
	CheckboxField                  // "Yes" or "Off"
)

// A Field is a box that a reader can type in on screen. Fields are tabbed through in the
// order in which they are painted. Each has a name of its own in the document.
type Field struct {
	Rect
	Kind    FieldKind
	Name    string
	Tooltip string
	Value   string
	Options []string
	// Appearance shows Value, and has the field's size; for a checkbox it is the ticked look.
	// Nil leaves the box empty.
	Appearance *Frame

	// Face, Size, Colour and Align are what a viewer uses for a new value.
	// With Size 0 it picks a size that fits.
	Face   *fonts.Face
	Size   float64
	Colour Colour
	Align  Align
	// Shrinks lets a viewer that fits text to its box do so, and leaves Size to those that cannot.
	Shrinks bool

	ReadOnly   bool
	ScreenOnly bool
	// Concealed keeps the field out of sight until a script shows it. It is never printed.
	Concealed bool
	// Calculate is JavaScript that a viewer runs, in field order, whenever any value changes.
	Calculate string
	// Validate is JavaScript that a viewer runs on a new value, event.value, before it keeps it.
	Validate string
	// Keystroke is JavaScript that a viewer runs as each character is typed.
	Keystroke string
	// Observe is JavaScript that a viewer runs when it shows a value, and when the field is clicked, entered or left.
	Observe string
}
