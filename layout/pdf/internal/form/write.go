package form

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"overcrit/layout"
	"overcrit/layout/pdf/internal/content"
	"overcrit/layout/pdf/internal/object"
)

// Field flags, and annotation flags.
const (
	readOnly     = 1 << 0
	multiline    = 1 << 12
	combo        = 1 << 17
	editable     = 1 << 18
	noSpellCheck = 1 << 22
	commitAtOnce = 1 << 26 // on picking an option, not on leaving the field

	hidden  = 1 << 1
	printed = 1 << 2
)

// Write adds the fields to file and to its pages. fonts is the document's dictionary of fonts.
func (f *Form) Write(file *object.File, pages []object.Ref, fonts object.Ref) {
	if len(f.widgets) == 0 {
		return
	}
	var all, calculated []object.Ref
	actions := map[string]object.Ref{}
	onPage := make([][]object.Ref, len(pages))
	var last *widget // of those that pdf.js sorts: it passes over any that has no size
	for i := range f.widgets {
		w := &f.widgets[i]
		if w.W > 0 && w.H > 0 {
			if last != nil && last.page == w.page && !follows(last, w) {
				detour := addDetour(file, pages[w.page], w.pageHeight)
				all, onPage[w.page] = append(all, detour...), append(onPage[w.page], detour...)
			}
			last = w
		}
		ref := file.Add("<</Type/Annot/Subtype/Widget/P " + pages[w.page].String() + w.placing() + w.value() + w.style() +
			w.appearances(file, fonts) + w.actions(file, actions) + ">>")
		all, onPage[w.page] = append(all, ref), append(onPage[w.page], ref)
		if w.Calculate != "" {
			calculated = append(calculated, ref)
		}
	}
	for i, refs := range onPage {
		if refs != nil {
			// With no /Tabs entry, viewers tab in the order of this array.
			file.Extend(pages[i], "/Annots"+object.Array(refs))
		}
	}
	form := file.Add(fmt.Sprintf("<</Fields%s/CO%s/DR<</Font %s>>%s>>", object.Array(all), object.Array(calculated), fonts, f.defaultStyle()))
	file.Extend(file.Catalog, "/AcroForm "+form.String())
}

// defaultStyle serves the fields that name no face.
func (f *Form) defaultStyle() string {
	for i := range f.widgets {
		if font := f.widgets[i].font; font != nil {
			return "/DA(" + font.Resource + " 0 Tf 0 g)"
		}
	}
	return "/DA(/Helv 0 Tf 0 g)"
}

func (w *widget) placing() string {
	flags := printed
	if w.Kind == layout.HiddenField || w.Concealed {
		flags = hidden
	} else if w.ScreenOnly {
		flags = 0
	}
	top := w.pageHeight - w.Y
	return "/Rect" + object.Box(w.X, top-w.H, w.X+w.W, top) + "/F " + strconv.Itoa(flags) +
		"/T" + object.Text(w.Name) + "/TU" + object.Text(w.Tooltip)
}

func (w *widget) value() string {
	entries, flags := "/FT/Tx/V"+object.Text(w.Value), noSpellCheck
	switch w.Kind {
	case layout.NotesField:
		flags = multiline
	case layout.ChoiceField:
		entries = "/FT/Ch/V" + object.Text(w.Value) + "/Opt[" + w.options() + "]"
		flags |= combo | editable | commitAtOnce
	case layout.CheckboxField:
		entries, flags = "/FT/Btn/V/Off/AS/Off", 0
		if w.Value == "Yes" {
			entries = "/FT/Btn/V/Yes/AS/Yes"
		}
	}
	if w.Kind == layout.HiddenField || w.ScreenOnly { // Clear Form empties any field that has no default
		entries += "/DV" + object.Text(w.Value)
	}
	if w.ReadOnly {
		flags |= readOnly
	}
	return entries + "/Ff " + strconv.Itoa(flags)
}

// options lists the choices, with the value among them: pdf.js shows no other.
func (w *widget) options() string {
	var list strings.Builder
	for _, option := range w.Options {
		list.WriteString(object.Text(option))
	}
	if w.Value != "" && !slices.Contains(w.Options, w.Value) {
		list.WriteString(object.Text(w.Value))
	}
	return list.String()
}

func (w *widget) style() string {
	if w.font == nil {
		return ""
	}
	// Chromium reads the first font, and needs the alias. The last is the one in force, so that
	// a viewer that goes by names does not take the alias at its word.
	style := []byte("/DA(")
	if w.font.Alias != "" {
		size := w.Size
		if w.Shrinks { // Chromium fits text to its box, where pdf.js would take 0 to mean 9 pt
			size = 0
		}
		style = append(object.AppendNumbers(append(style, w.font.Alias+" "...), size), "Tf "...)
	}
	style = append(object.AppendNumbers(append(style, w.font.Resource+" "...), w.Size), "Tf "...)
	return string(content.AppendColour(style, w.Colour)) + "rg)/Q " + strconv.Itoa(int(w.Align))
}

// appearances gives each field streams of its own, because viewers rewrite them in place.
func (w *widget) appearances(file *object.File, fonts object.Ref) string {
	entries := "/Type/XObject/Subtype/Form/BBox" + object.Box(0, 0, w.W, w.H) + "/Resources<</Font " + fonts.String() + ">>"
	if w.Kind == layout.CheckboxField {
		on := file.AddStream(entries, append([]byte{}, w.appearance...))
		return "/AP<</N<</Yes " + on.String() + "/Off " + file.AddStream(entries, []byte{}).String() + ">>>>"
	}
	// The marks show a viewer which part to replace when the value changes.
	stream := append(append([]byte("/Tx BMC q\n"), w.appearance...), "Q EMC"...)
	return "/AP<</N " + file.AddStream(entries, stream).String() + ">>"
}

// actions stores each set of scripts once, since most fields have the same.
func (w *widget) actions(file *object.File, stored map[string]object.Ref) string {
	actions := action("/C", w.Calculate) + action("/V", w.Validate) + action("/K", w.Keystroke)
	for _, trigger := range []string{"/F", "/D", "/Fo", "/Bl"} {
		actions += action(trigger, w.Observe)
	}
	if actions == "" {
		return ""
	}
	if stored[actions] == 0 {
		stored[actions] = file.Add("<<" + actions + ">>")
	}
	return "/AA " + stored[actions].String()
}

func action(trigger, script string) string {
	if script == "" {
		return ""
	}
	return trigger + "<</S/JavaScript/JS" + object.Text(script) + ">>"
}
