package pdf_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"overcrit/layout/pdf"
)

// withPages is formFile with pages, each given as its annotations. Object 3 is the one listed field.
func withPages(listed string, pages ...string) []byte {
	objects, kids := []string{listed}, []byte("[                ]")
	for i, annotations := range pages {
		objects = append(objects, "<</Type/Page/Annots["+annotations+"]>>")
		copy(kids[1+6*i:], string(rune('4'+i))+" 0 R")
	}
	// The text that is replaced is as long as what replaces it, so that the offsets hold.
	return bytes.Replace(formFile(objects...), []byte("/Type/Pages/Kids[]/Count 0"), append([]byte("/Kids   "), kids...), 1)
}

func TestTheWidgetOnThePageWins(t *testing.T) {
	for _, test := range []struct{ listed, widget, want string }{
		{"<</T(f)/V(old)>>", "/T(f)/V(new)", "new"},
		{"<</T(f)/V(old)>>", "/T(f)", ""},
		{"null", "/T(f)/V(new)", "new"},
		{"<</T(f)/V(parent)>>", "/Parent 3 0 R", "parent"},
		{"<</T(f)/V(parent)>>", "/Parent 3 0 R/V(new)", "new"},
		{"<</T(f)>>", "/T(f)/F 2/DV(hidden)", "hidden"},
	} {
		wantFields(t, withPages(test.listed, "<</Subtype/Widget"+test.widget+">>"), map[string]string{"f": test.want})
	}
	wantError(t, "its own parent", withPages("<</Subtype/Widget/T(f)/Parent 3 0 R>>", "3 0 R"), pdf.ErrDamaged)
	wantError(t, "a lost widget", withPages("null", "3 0 R <</Subtype/Widget/T(g)>>"), pdf.ErrDamaged)
}

func TestABadCharacterSpoilsOnlyItself(t *testing.T) {
	for value, want := range map[string]string{
		"<FEFF0041D83C0042>": "A\uFFFDB", "<FEFF0041D83C>": "A\uFFFD", "<FEFF004100>": "A\uFFFD", "<EFBBBF41FF42>": "A\uFFFDB",
	} {
		wantFields(t, formFile("<</T(f)/V"+value+">>"), map[string]string{"f": want})
	}
}

func TestNotesOnThePagesAreGiven(t *testing.T) {
	form, err := pdf.ReadForm(withPages("<</T(f)>>", "<</Subtype/Link>> <</Subtype/Ink>>", `<</Subtype/FreeText/Contents(Ruby\rkey)>> <</Subtype/Popup>>`))
	if want := []pdf.Note{{Page: 1}, {Page: 2, Text: "Ruby\nkey"}}; err != nil || !slices.Equal(form.Notes, want) {
		t.Errorf("got %v, %v; want %v", form.Notes, err, want)
	}
}

func TestMergedFormsAreRefused(t *testing.T) {
	wantError(t, "two values", withPages("<</T(f)>>", "<</Subtype/Widget/T(f)/V(a)>>", "<</Subtype/Widget/T(f)/V(b)>>"), pdf.ErrMerged)
	data, other := write(t, sample()), filepath.Join(t.TempDir(), "other.pdf")
	if err := os.WriteFile(other, data, 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := pdf.ReadForm(tool(t, data, "qpdf", "FILE", "--pages", ".", other, "--", "-")); !errors.Is(err, pdf.ErrMerged) {
		t.Errorf("joined by qpdf: %v", err)
	}
}
