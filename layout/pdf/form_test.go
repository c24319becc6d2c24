package pdf_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"overcrit/layout"
)

func TestFieldsKeepTheirKindAndAreTabbedInPaintOrder(t *testing.T) {
	doc := sample()
	page, inner := doc.Pages[1], layout.NewFrame(300, 300)
	inner.Fields = []layout.Field{field(layout.LineField, 0, "notice", "No sums")}
	inner.Fields[0].ScreenOnly, inner.Fields[0].ReadOnly = true, true
	page.Place(inner, 0, 200)

	var got struct {
		Acroform struct {
			Fields []struct {
				Fullname, Alternativename, Fieldtype string
				Fieldflags, Pageposfrom1             int
				Choices                              []string
				Annotation                           struct{ Annotationflags int }
			}
		}
	}
	if err := json.Unmarshal(tool(t, write(t, doc), "qpdf", "--json", "--json-key=acroform", "FILE"), &got); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, f := range got.Acroform.Fields {
		lines = append(lines, fmt.Sprintf("%s %s %#x %d %v", f.Fullname, f.Fieldtype, f.Fieldflags, f.Annotation.Annotationflags, f.Choices))
		if f.Fullname != "" && f.Alternativename != "About "+f.Fullname || f.Pageposfrom1 != 2 {
			t.Errorf("wrong tooltip or page: %+v", f)
		}
	}
	const detour = " /Tx 0x1 2 []" // two of which lead back up the page
	want := []string{"notice /Tx 0x400001 0 []", detour, detour,
		"name /Tx 0x400000 4 []", "notes /Tx 0x1000 4 []", "armour /Ch 0x4460000 4 [Cloth Mail Латы]",
		"stunned /Tx 0x400000 4 []", "format /Tx 0x400000 2 []", "weight /Tx 0x400000 4 []"}
	if !slices.Equal(lines, want) {
		t.Errorf("got %q\nwant %q", lines, want)
	}
}

func TestNestedFieldsShowTheirAppearanceWhereTheyLie(t *testing.T) {
	page, outer, inner := newPage(400, 300), layout.NewFrame(300, 200), layout.NewFrame(250, 150)
	inner.Fields = []layout.Field{field(layout.LineField, 0, "line", ""), field(layout.NotesField, 1, "notes", ""), field(layout.HiddenField, 2, "hidden", "")}
	for _, f := range inner.Fields {
		f.Appearance.Draw(box(layout.Rect{X: 190, W: 10, H: 10}, red))
	}
	outer.Place(inner, 10, 20)
	page.Place(outer, 30, 40)
	img := picture(t, document(page))
	for row, want := range []layout.Colour{red, red, white} {
		wantPixel(t, img, 255, 85+30*row, want)
	}
}

func TestScriptsAreAttachedAndCalculatedInOrder(t *testing.T) {
	doc := sample()
	doc.Pages[1].Fields[0].Calculate = "first()"
	doc.Pages[1].Fields[0].Validate = "vet(event)"
	data := write(t, doc)
	wantAll(t, tool(t, data, "pdfinfo", "-js", "FILE"), doc.Script, "first()", "vet(event)", doc.Pages[1].Fields[5].Calculate)
	number := func(name string) []byte {
		return regexp.MustCompile(`(\d+) 0 obj\n.*/T\(` + name + `\)`).FindSubmatch(data)[1]
	}
	wantAll(t, data, fmt.Sprintf("/CO[%s 0 R %s 0 R ]", number("name"), number("weight")))
}

// Chromium goes by the first font that a field names, and pdf.js by the last.
func TestShrinkingFieldHasASizeForEachKindOfViewer(t *testing.T) {
	doc := sample()
	name := &doc.Pages[1].Fields[0]
	name.Size, name.Shrinks = 17, true
	if !regexp.MustCompile(`/T\(name\).*/DA\(/\S+ 0 Tf /\S+ 17 Tf `).Match(write(t, doc)) {
		t.Error("the field does not give size 0 and then its own")
	}
}

func TestFieldFontsHaveWhatMayBeTypedOrChosen(t *testing.T) {
	page := newPage(300, 100)
	page.Fields = []layout.Field{field(layout.ChoiceField, 0, "choice", "ᾧ")}
	page.Fields[0].Options, page.Fields[0].Appearance = []string{"ʃ"}, nil
	plain := tool(t, write(t, document(page)), "qpdf", "--qdf", "FILE", "-")
	for _, r := range "aÿŁșệΩώЯґ−×–→½’…€ᾧʃ" {
		if !bytes.Contains(plain, fmt.Appendf(nil, "><%04X>\n", r)) {
			t.Errorf("the font lacks %q", r)
		}
	}
	// Chromium needs the first name, and pdf.js needs the value among the options.
	wantAll(t, plain, "/DA (/Wingdings 12 Tf /F1 12 Tf 0 0 0 rg)", "/Opt [ <feff0283> <feff1fa7> ]")
}
