package read

import (
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// visitPages reads the widgets and notes on each page. A widget holds what the player saw, so its value wins:
// some viewers leave an old copy in the form's list of fields, or empty that list.
func (w *walker) visitPages(object types.Object, depth int) error {
	node, err := w.file.DereferenceDict(object)
	if err != nil || node == nil {
		return err
	}
	if err := w.spend(0, depth); err != nil {
		return err
	}
	key, visit := "Annots", w.visitAnnotation
	if node["Kids"] != nil {
		key, visit = "Kids", func(kid types.Object) error { return w.visitPages(kid, depth+1) }
	} else {
		w.pages++
	}
	objects, err := w.file.DereferenceArray(node[key])
	for i := 0; i < len(objects) && err == nil; i++ {
		err = visit(objects[i])
	}
	return err
}

func (w *walker) visitAnnotation(object types.Object) error {
	if ref, ok := object.(types.IndirectRef); ok && w.lost[ref] {
		return ErrDamaged // a field that is gone would read as if it had been cleared
	}
	node, err := w.file.DereferenceDict(object)
	if err != nil {
		return err
	}
	switch kind, _ := w.text(node["Subtype"]); kind {
	case "Widget":
		return w.readWidget(node)
	case "", "Link", "Popup": // a popup shows another's text
		return w.spend(0, 0)
	}
	text, _ := w.text(node["Contents"]) // a note whose words cannot be read is still reported
	w.form.Notes = append(w.form.Notes, Note{w.pages, strings.TrimSpace(lineBreaks.Replace(text))})
	return w.spend(len(text), 0)
}

func (w *walker) readWidget(node types.Dict) error {
	f, err := w.fieldOf(node, 0)
	if err != nil || f.name == "" {
		return err
	}
	if page, seen := w.stemPage[stem(f.name)]; seen && page != w.pages {
		w.form.Merged = true
	}
	if page, seen := w.pageOf[f.name]; seen && page != w.pages && w.form.Values[f.name] != f.result() {
		w.form.Conflict = true
	}
	w.form.Values[f.name], w.pageOf[f.name], w.stemPage[stem(f.name)] = f.result(), w.pages, w.pages
	return nil
}

// fieldOf reads a widget along with its parents.
func (w *walker) fieldOf(node types.Dict, climbed int) (f field, err error) {
	parent, err := w.file.DereferenceDict(node["Parent"])
	if err != nil || climbed > maxDepth {
		return f, ErrDamaged
	}
	if parent != nil {
		if f, err = w.fieldOf(parent, climbed+1); err != nil {
			return f, err
		}
	}
	return w.inherit(node, f)
}

// stem returns a field's name without what merging tools add to keep two apart: "1.name", "name+1" or "name#1".
func stem(name string) string {
	name = name[strings.LastIndex(name, ".")+1:]
	if at := strings.LastIndexAny(name, "+#"); at > 0 && strings.Trim(name[at+1:], "0123456789") == "" {
		return name[:at]
	}
	return name
}
