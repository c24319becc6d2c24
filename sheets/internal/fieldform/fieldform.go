// Package fieldform is the part of a sheet that a GM's own fields make: its boxes, their values, their reading and their
// script. A built-in system's form has a [Part], and an [Own] is a whole sheet made of one.
package fieldform

import (
	"embed"
	"encoding/json"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/internal/boxes"
)

// A Part is one game's fields on its sheets. A nil Part, which is that of a game with none, adds nothing.
type Part struct {
	fields *rules.Fields
	words  *words.Words
	// lists has the names that each choice or list knows.
	lists map[*rules.Field]*boxes.List
}

// New returns a system's part.
func New(c *rules.Campaign, system string) *Part {
	fields := rules.FieldsOf(c, system)
	if fields == nil {
		return nil
	}
	p := &Part{fields, c.Words, map[*rules.Field]*boxes.List{}}
	p.each(func(_ string, f *rules.Field) {
		if f.Kind == "choice" || f.Choices != nil {
			p.lists[f] = boxes.NewList(c.Words, boxes.Listings(f.Choices))
		}
	})
	return p
}

// each visits every field and column, with its path: pack, or pack.slots.
func (p *Part) each(visit func(path string, f *rules.Field)) {
	name := strings.NewReplacer("-", "_").Replace
	for _, f := range p.fields.All {
		visit(name(f.ID), f)
		for _, column := range f.Columns {
			visit(name(f.ID+"."+column.ID), column)
		}
	}
}

// Rule returns in words the GM's formula for a built-in figure, or else usual.
func (p *Part) Rule(figure, usual string) string {
	if p.Replaces(figure) {
		return sentence(p.fields.Replaces(figure))
	}
	return usual
}

// Replaces reports whether a formula replaces a built-in figure.
func (p *Part) Replaces(figure string) bool { return p != nil && p.fields.Replaces(figure) != "" }

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Fill writes a character's fields: what they typed in typed, and what follows in worked. It notes in the record which boxes are theirs.
func (p *Part) Fill(typed, worked boxes.Values, record *boxes.Record, profile rules.Profile) {
	if p == nil {
		return
	}
	maps.Copy(typed, profile.Fields.Typed)
	maps.Copy(worked, profile.Fields.Worked)
	p.each(func(path string, f *rules.Field) {
		if f.Kind != "formula" {
			record.Fields = append(record.Fields, path)
		}
	})
}

//go:embed *.js own/*.js
var sources embed.FS

func source(names ...string) (script string) {
	for _, name := range names {
		text, _ := sources.ReadFile(name) // it is embedded
		script += string(text)
	}
	return script
}

// scriptData is what fields.js finds in data.Fields.
type scriptData struct {
	Set   json.RawMessage
	Lists map[string]*boxes.List
}

// AddTo adds the fields to a system's script, with the JavaScript by which that follows formulas.
func (p *Part) AddTo(script boxes.Sums, formulas string) boxes.Sums {
	if p == nil {
		return script
	}
	data := scriptData{p.fields.Script(), map[string]*boxes.List{}}
	p.each(func(path string, f *rules.Field) {
		if list := p.lists[f]; list != nil {
			data.Lists[path] = list
		}
	})
	script.Fields, _ = json.Marshal(data) // it holds only texts, numbers, lists and maps
	script.Source = source("formula.js", "sums.js", "fields.js") + formulas + script.Source
	script.Areas = append(script.Areas, "formula")
	return script
}
