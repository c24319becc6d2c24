package pdf_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"overcrit/layout"
	"overcrit/layout/pdf"
)

var sampleValues = map[string]string{"name": "Жанна", "notes": "Owes 3 gp", "armour": "Mail", "stunned": "Yes", "format": "secret", "weight": "40"}

func wantFields(t *testing.T, data []byte, want map[string]string) {
	t.Helper()
	if got, err := pdf.ReadFields(data); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

// formFile returns a PDF whose objects are numbered from 3, and whose one top field is the first of them.
func formFile(objects ...string) []byte {
	objects = append([]string{"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[3 0 R]>>>>", "<</Type/Pages/Kids[]/Count 0>>"}, objects...)
	file, table := []byte("%PDF-1.7\n"), ""
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "xref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %[1]d/Root 1 0 R>>\nstartxref\n%[3]d\n%%%%EOF\n",
		len(objects)+1, table, len(file))
}

func deflated(text string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write([]byte(text))
	w.Close()
	return fmt.Sprintf("<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", packed.Len(), &packed)
}

func TestAnyValueReadsBack(t *testing.T) {
	pieces := []string{"(", ")", "\\", "\n", "\t", " ", "a", "7", "%", ">>", "é", "þÿ", "Ж", "č", "Ċ", "Ĩ", "Ŝ", "🎲", "漢", "\x00",
		"\nendobj\n", "\nendstream", "stream\n", "\nxref\n"}
	random := rand.New(rand.NewPCG(1, 2))
	page, want := newPage(300, 400), map[string]string{}
	for i := range 300 {
		var value string
		for range random.IntN(6) {
			value += pieces[random.IntN(len(pieces))]
		}
		f := field([]layout.FieldKind{layout.LineField, layout.NotesField, layout.ChoiceField, layout.HiddenField}[i%4], 0, fmt.Sprint("ф(", i), value)
		f.Appearance, f.Tooltip, f.Options, f.Calculate = nil, value, []string{value}, value
		page.Fields, want[f.Name] = append(page.Fields, f), value
	}
	data := write(t, document(page))
	wantFields(t, data, want)
	tool(t, data, "qpdf", "--check", "FILE")
}

func TestValuesReadInEveryFormThatViewersSave(t *testing.T) {
	for entries, want := range map[string]string{
		`/FT/Tx/V(a\r\nb\rc\nd)`:                 "a\nb\nc\nd",
		`/FT/Tx/V<FEFF0416>`:                     "Ж",
		`/FT/Tx/V(\351\212)`:                     "é−",
		`/FT/Tx/V 4 0 R`:                         "long",
		`/FT/Tx`:                                 "",
		`/FT/Ch/V[(Mail)]`:                       "Mail",
		`/FT/Btn`:                                "Off",
		`/FT/Btn/V/Off`:                          "Off",
		`/FT/Btn/V(Yes)`:                         "Yes",
		`/FT/Btn/V/On`:                           "Yes",
		`/FT/Tx/V(up)/Kids[<</Subtype/Widget>>]`: "up",
	} {
		wantFields(t, formFile("<</T(f)"+entries+">>", deflated("long")), map[string]string{"f": want})
	}
	wantFields(t, formFile("<</T(f)/Kids[<</T(g)/V(1)>>]>>"), map[string]string{"f.g": "1"})
}

func TestValuesSurviveRepacking(t *testing.T) {
	data := write(t, sample())
	for _, options := range []string{"--object-streams=generate", "--linearize", "--qdf"} {
		wantFields(t, tool(t, data, "qpdf", options, "FILE", "-"), sampleValues)
	}
	wantFields(t, tool(t, data, "qpdf", "--encrypt", "", "owner", "256", "--", "FILE", "-"), sampleValues)
}

func wantError(t *testing.T, name string, data []byte, want error) {
	t.Helper()
	if got, err := pdf.ReadFields(data); !errors.Is(err, want) || got != nil {
		t.Errorf("%s: got %d values, %v; want %v", name, len(got), err, want)
	}
}

func TestUnreadableFilesSayWhy(t *testing.T) {
	data := write(t, sample())
	wantError(t, "empty", nil, pdf.ErrDamaged)
	wantError(t, "text", []byte("name = 'Sebastiano'"), pdf.ErrDamaged)
	wantError(t, "cut short", data[:len(data)/2], pdf.ErrDamaged)
	wantError(t, "lost field", formFile(), pdf.ErrDamaged)
	wantError(t, "loop", formFile("<</T(f)/Kids[3 0 R 3 0 R]>>"), pdf.ErrDamaged)
	wantError(t, "bomb", formFile("<</T(f)/V 4 0 R>>", deflated(strings.Repeat("a", pdf.MaxSize+1))), pdf.ErrDamaged)
	wantError(t, "repeats", formFile("<</Kids["+strings.Repeat("4 0 R ", 1000)+"]>>", "<</T(f)/V("+strings.Repeat("a", 1<<20)+")>>"), pdf.ErrDamaged)
	wantError(t, "deep", formFile(strings.Repeat("[", 1<<20)), pdf.ErrDamaged)
	wantError(t, "large", append(data, make([]byte, pdf.MaxSize)...), pdf.ErrTooLarge)
	wantError(t, "flat", write(t, document(newPage(100, 100))), pdf.ErrNoForm)
	wantError(t, "flattened", tool(t, data, "qpdf", "--flatten-annotations=all", "FILE", "-"), pdf.ErrNoForm)
	huge := formFile("<</T(f)/Unused(" + strings.Repeat("a", pdf.MaxSize) + ")>>")
	wantError(t, "packed bomb", tool(t, huge, "qpdf", "--object-streams=generate", "FILE", "-"), pdf.ErrDamaged)
	wantError(t, "locked", tool(t, data, "qpdf", "--encrypt", "user", "owner", "256", "--", "FILE", "-"), pdf.ErrEncrypted)
}

func TestReadingLeavesTheHomeFolderAlone(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	wantFields(t, write(t, sample()), sampleValues)
	if left, _ := os.ReadDir(home); len(left) > 0 {
		t.Errorf("reading made %v", left)
	}
}

func FuzzReadFields(f *testing.F) {
	f.Add(formFile("<</T(f)/FT/Tx/Kids[4 0 R]>>", "<</T<FEFF0416>/V 5 0 R>>", deflated("value")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if values, err := pdf.ReadFields(data); (err == nil) != (len(values) > 0) {
			t.Errorf("got %q with error %v", values, err)
		}
	})
}
