package layout

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
)

// Fingerprint returns 32 hex digits that change when, and only when, what the frame prints does.
// A field counts as its appearance, so a form and its Flatten have one fingerprint.
func (f *Frame) Fingerprint() string {
	digest := fingerprints{}.of(f)
	return hex.EncodeToString(digest[:16])
}

type fingerprints map[*Frame][sha256.Size]byte

func (known fingerprints) of(f *Frame) [sha256.Size]byte {
	if digest, ok := known[f]; ok {
		return digest
	}
	record := appendLengths(make([]byte, 0, 64*len(f.Runs)+128*len(f.Shapes)), f.W, f.H)
	for _, s := range f.Shapes {
		record = appendLengths(append(record, 's'), float64(s.Fill), float64(s.Stroke), s.Weight, s.Dash)
		for _, step := range s.Path {
			record = appendLengths(append(record, byte(step.Op)), step.C1.X, step.C1.Y, step.C2.X, step.C2.Y, step.To.X, step.To.Y)
		}
	}
	for _, image := range f.Images {
		record = appendLengths(append(record, 'i'), image.X, image.Y, image.W, image.H, float64(len(image.Raster.id)))
		record = append(record, image.Raster.id...)
	}
	for _, child := range f.printedChildren() {
		digest := known.of(child.Frame)
		record = append(appendLengths(append(record, 'c'), child.X, child.Y, float64(child.Turns)), digest[:]...)
	}
	for _, r := range f.Runs {
		record = appendLengths(append(record, 'r'), r.X, r.Y, r.Size, float64(r.Colour), r.Tracking*r.Size, float64(len(r.Text)))
		record = append(append(record, r.Text...), r.Face.Name()...)
	}
	known[f] = sha256.Sum256(record)
	return known[f]
}

// appendLengths records hundredths of a point: finer differences do not print, and vary between processors.
func appendLengths(record []byte, lengths ...float64) []byte {
	const justOverHalf = 0.501 // so that an exact half, which is common, is not on the edge
	for _, length := range lengths {
		record = binary.AppendVarint(record, int64(math.Floor(length*100+justOverHalf)))
	}
	return record
}

// printedChildren returns the frame's children and the appearances of its fields that print.
func (f *Frame) printedChildren() []Child {
	children := slices.Clip(f.Children)
	for _, field := range f.Fields {
		if field.Appearance != nil && !field.ScreenOnly && !field.Concealed && field.Kind != HiddenField && (field.Kind != CheckboxField || field.Value == "Yes") {
			children = append(children, Child{Frame: field.Appearance, X: field.X, Y: field.Y})
		}
	}
	return children
}

// Flatten returns the frame as it prints, with each field replaced by its appearance.
func (f *Frame) Flatten() *Frame {
	if f.Shared {
		return f
	}
	flat := *f
	flat.Children, flat.Fields = slices.Clone(f.printedChildren()), nil
	for i := range flat.Children {
		flat.Children[i].Frame = flat.Children[i].Frame.Flatten()
	}
	return &flat
}
