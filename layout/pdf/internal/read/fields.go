package read

import (
	"context"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// A walker visits the tree of fields. Its limits end loops, and trees that name one object over and over.
type walker struct {
	ctx    context.Context
	file   *model.XRefTable
	values map[string]string
	budget int // bytes
}

const (
	maxDepth  = 32
	fieldCost = 64
)

// A field is what a node of the tree hands down to those below it.
type field struct {
	name, value string
	button      bool
	depth       int
}

func formValues(ctx context.Context, file *model.XRefTable) (map[string]string, error) {
	catalog, err := file.Catalog()
	if err != nil {
		return nil, err
	}
	form, err := file.DereferenceDict(catalog["AcroForm"])
	if err != nil {
		return nil, err
	}
	w := walker{ctx, file, map[string]string{}, MaxSize}
	return w.values, w.visitAll(form["Fields"], field{})
}

func (w *walker) visitAll(array types.Object, parent field) error {
	nodes, err := w.file.DereferenceArray(array)
	if err != nil {
		return err
	}
	for _, node := range nodes {
		if err := w.visit(node, parent); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) visit(object types.Object, parent field) error {
	node, err := w.file.DereferenceDict(object)
	if err != nil {
		return err
	}
	if node == nil { // a listed field that is gone would read as if it had been cleared
		return ErrDamaged
	}
	f, err := w.inherit(node, parent)
	if err != nil {
		return err
	}
	w.budget -= fieldCost + len(f.name) + len(f.value)
	if w.budget < 0 || f.depth > maxDepth || w.ctx.Err() != nil {
		return ErrDamaged
	}
	if kids := node["Kids"]; kids != nil {
		return w.visitAll(kids, f)
	}
	if f.name != "" {
		w.values[f.name] = f.result()
	}
	return nil
}

func (w *walker) inherit(node types.Dict, parent field) (f field, err error) {
	f = parent
	f.depth++
	f.button = f.button || node["FT"] == types.Name("Btn")
	name, err := w.text(node["T"])
	if err != nil {
		return f, err
	}
	if name != "" {
		f.name = strings.TrimPrefix(parent.name+"."+name, ".")
	}
	if value := node["V"]; value != nil {
		f.value, err = w.text(value)
	}
	return f, err
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (f field) result() string {
	switch {
	case !f.button:
		return lineBreaks.Replace(f.value)
	case f.value == "" || f.value == "Off":
		return "Off"
	}
	return "Yes"
}

// text reads a value in any of the forms that viewers save.
func (w *walker) text(object types.Object) (string, error) {
	object, err := w.file.Dereference(object)
	if choices, ok := object.(types.Array); ok && len(choices) > 0 {
		object, err = w.file.Dereference(choices[0])
	}
	switch v := object.(type) {
	case types.StringLiteral:
		return types.StringLiteralToString(v)
	case types.HexLiteral:
		return types.HexLiteralToString(v)
	case types.Name:
		return string(v), nil
	case types.StreamDict:
		if err := v.DecodeWithLimit(MaxSize); err != nil {
			return "", err
		}
		return types.HexLiteralToString(types.NewHexLiteral(v.Content))
	}
	return "", err
}
