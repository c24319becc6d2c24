package read

import (
	"bytes"
	"context"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A walker visits the tree of fields, and then the pages. Its limits end loops, and trees that name one object over and over.
type walker struct {
	ctx    context.Context
	file   *model.XRefTable
	form   Form
	budget int // bytes
	// lost holds the listed fields that are not in the file.
	lost map[types.IndirectRef]bool
	// pages counts those visited. pageOf gives the page of each widget by its name, and stemPage by that name's stem.
	pages            int
	pageOf, stemPage map[string]int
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

func readForm(ctx context.Context, file *model.XRefTable) (Form, error) {
	catalog, err := file.Catalog()
	if err != nil {
		return Form{}, err
	}
	form, err := file.DereferenceDict(catalog["AcroForm"])
	if err != nil {
		return Form{}, err
	}
	w := walker{
		ctx: ctx, file: file, form: Form{Values: map[string]string{}}, budget: 2 * MaxSize, // a value is read as a field's and as a widget's
		lost: map[types.IndirectRef]bool{}, pageOf: map[string]int{}, stemPage: map[string]int{},
	}
	if err := w.visitAll(form["Fields"], field{}); err != nil {
		return Form{}, err
	}
	if err := w.visitPages(catalog["Pages"], 0); err != nil {
		return Form{}, err
	}
	if len(w.lost) > 0 && len(w.pageOf) == 0 {
		return Form{}, ErrDamaged
	}
	return w.form, nil
}

// spend counts bytes against the budget.
func (w *walker) spend(bytes, depth int) error {
	if w.budget -= fieldCost + bytes; w.budget < 0 || depth > maxDepth || w.ctx.Err() != nil {
		return ErrDamaged
	}
	return nil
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
	if node == nil {
		ref, _ := object.(types.IndirectRef)
		w.lost[ref] = true
		return w.spend(0, 0)
	}
	f, err := w.inherit(node, parent)
	if err != nil {
		return err
	}
	if kids := node["Kids"]; kids != nil {
		return w.visitAll(kids, f)
	}
	if f.name != "" {
		w.form.Values[f.name] = f.result()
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
	const hidden = 1 << 1
	value := node["V"]
	// Clearing a form should not take what nobody can type again. And a hidden field has actions only in order to run
	// the form's calculation, whose last result MuPDF writes over it.
	if flags, _ := node["F"].(types.Integer); flags&hidden != 0 && node["DV"] != nil && (value == nil || node["AA"] != nil) {
		value = node["DV"]
	}
	if value != nil {
		if f.value, err = w.text(value); err != nil {
			return f, err
		}
	}
	return f, w.spend(len(f.name)+len(f.value), f.depth)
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
		return decodeText(types.Unescape(v.Value()))
	case types.HexLiteral:
		return decodeText(v.Bytes())
	case types.Name:
		return string(v), nil
	case types.StreamDict:
		if err := v.DecodeWithLimit(MaxSize); err != nil {
			return "", err
		}
		return decodeText(v.Content, nil)
	}
	return "", err
}

// decodeText gives U+FFFD for a bad character, such as half of an emoji, where pdfcpu would refuse the whole string.
func decodeText(data []byte, err error) (string, error) {
	if err != nil {
		return "", err
	}
	if bytes.HasPrefix(data, []byte("\xfe\xff")) || bytes.HasPrefix(data, []byte("\xef\xbb\xbf")) {
		text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		return strings.ToValidUTF8(string(text), "\uFFFD"), err
	}
	return types.HexLiteralToString(types.NewHexLiteral(data))
}
