package web

import (
	"bytes"
	"html"

	"overcrit/rules/words"
	"overcrit/sheets/internal/boxes"
)

// A page is a web sheet as it is written. All text goes through open and text, which escape it.
type page struct {
	bytes.Buffer
	w     *words.Words
	sheet *boxes.Sheet
	// lists are the choices of the pickers, each written once.
	lists [][]string
}

func (h *page) raw(markup ...string) {
	for _, part := range markup {
		h.WriteString(part)
	}
}

// open writes a tag. Its attributes are pairs of a name and a value, and one with no value is left out.
func (h *page) open(tag string, attributes ...string) {
	h.raw("<", tag)
	for i := 0; i < len(attributes); i += 2 {
		if attributes[i+1] != "" {
			h.raw(" ", attributes[i], `="`, html.EscapeString(attributes[i+1]), `"`)
		}
	}
	h.raw(">")
}

func (h *page) close(tag string) { h.raw("</", tag, ">") }

func (h *page) text(text string) { h.raw(html.EscapeString(text)) }

func (h *page) element(tag, text string, attributes ...string) {
	h.open(tag, attributes...)
	h.text(text)
	h.close(tag)
}

// paragraph writes nothing for no text.
func (h *page) paragraph(class, text string) {
	if text != "" {
		h.element("p", text, "class", class)
	}
}

// when is for an attribute or class that only some elements have.
func when(is bool, value string) string {
	if is {
		return value
	}
	return ""
}
