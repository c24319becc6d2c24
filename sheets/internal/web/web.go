// Package web makes a character sheet as one HTML file that needs nothing else, and reads the file that it sends back.
// The page is made from the same description as the PDF form, and is one more viewer for the same script.
package web

import (
	"embed"
	"encoding/json"
	"slices"
	"sync"

	"overcrit/layout"
	"overcrit/layout/svg"
	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
	"overcrit/sheets/internal/look"
	"overcrit/sheets/internal/seal"
)

//go:embed *.js page.css
var sources embed.FS

func source(names ...string) (text string) {
	for _, name := range names {
		file, _ := sources.ReadFile(name) // it is embedded
		text += boxes.WithoutComments(string(file))
	}
	return text
}

var pageScript = sync.OnceValue(func() string {
	return source("values.js", "merge.js", "keep.js", "boxes.js", "character.js", "send.js", "page.js")
})

// A Writer makes one campaign's web sheets. It is safe for concurrent use.
type Writer struct {
	*look.Look
	style func() string
}

// New returns a campaign's writer.
func New(l *look.Look) *Writer {
	return &Writer{l, sync.OnceValue(func() string { return style(l) })}
}

// policy lets the page fetch nothing, wherever it is put.
const policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:; form-action 'none'; base-uri 'none'"

// Page returns a web sheet. The same description always gives the same bytes.
func (p *Writer) Page(sheet *boxes.Sheet) ([]byte, error) {
	portrait, err := p.portrait(sheet)
	if err != nil {
		return nil, err
	}
	h := &page{w: p.Words, sheet: sheet}
	h.raw("<!doctype html>\n")
	h.open("html", "lang", p.Words.Language())
	h.open("head")
	h.open("meta", "charset", "utf-8")
	h.open("meta", "name", "viewport", "content", "width=device-width, initial-scale=1, viewport-fit=cover")
	h.open("meta", "http-equiv", "Content-Security-Policy", "content", policy)
	h.open("meta", "name", "generator", "content", "overcrit")
	h.open("link", "rel", "icon", "href", "data:,")
	h.element("title", sheet.Title)
	h.raw("\n<style>\n", p.style(), "</style>\n</head>\n<body>\n")
	h.body(portrait, p.Imprint(sheet.System))

	// JSON has its angle brackets escaped, so no name can end the script.
	made, _ := json.Marshal(struct {
		Title  string
		Parts  []part
		Values boxes.Values
		Words  json.RawMessage
	}{p.Campaign.Title, partsOf(sheet), sheet.Values, json.RawMessage(p.Words.JSON("web"))})
	h.raw("\n<script>\n", sheet.Script, "</script>\n<script>\n\"use strict\";\nconst made = ", string(made), ";\n", pageScript(), "</script>\n")
	h.raw("</body>\n</html>\n<!-- ", seal.Blank, " -->\n")
	return seal.Sign(slices.Clip(h.Bytes())), nil
}

// portrait returns the character's picture as SVG, or nothing if there is none or it would make the page too large.
func (p *Writer) portrait(sheet *boxes.Sheet) ([]byte, error) {
	const side, mostBytes = 15 * layout.MM, 80_000
	if sheet.Portrait == "" {
		return nil, nil
	}
	page := &layout.Page{Frame: *layout.NewFrame(side, side)}
	page.Place(p.Picture(sheet.Portrait, rules.Place{}, side, side), 0, 0)
	page.Size = page.Children[0].Frame.Size
	doc, err := p.Finish(&layout.Document{Pages: []*layout.Page{page}})
	if err != nil {
		return nil, err
	}
	picture, err := svg.Write(&doc.Pages[0].Frame)
	if len(picture) > mostBytes {
		picture = nil
	}
	return picture, err
}
