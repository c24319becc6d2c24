package pdf_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/pdf"
)

var (
	family = fonts.Builtin()
	black  = layout.RGB(0)
	red    = layout.RGB(0xFF0000)
	blue   = layout.RGB(0x0000FF)
)

func newPage(w, h float64) *layout.Page { return &layout.Page{Frame: *layout.NewFrame(w, h)} }

func document(pages ...*layout.Page) *layout.Document {
	return &layout.Document{Title: "Sample", Pages: pages}
}

func run(x, y float64, text string, face *fonts.Face) layout.Run {
	return layout.Run{X: x, Y: y, Text: text, Face: face, Size: 12, Colour: black}
}

func box(r layout.Rect, fill layout.Colour) layout.Shape {
	return layout.Shape{Path: layout.BoxPath(r, 0), Fill: fill}
}

// field returns a field on the given row, which shows its value.
func field(kind layout.FieldKind, row int, name, value string) layout.Field {
	f := layout.Field{Rect: layout.Rect{X: 20, Y: 20 + 30*float64(row), W: 200, H: 24}, Kind: kind, Name: name,
		Tooltip: "About " + name, Value: value, Face: family.Regular, Size: 12, Colour: black, Appearance: layout.NewFrame(200, 24)}
	f.Appearance.Runs = []layout.Run{run(2, 16, value, family.Regular)}
	return f
}

// sample returns a document with something of everything.
func sample() *layout.Document {
	badge := layout.NewFrame(80, 30)
	badge.Shared = true
	badge.Draw(layout.Shape{Path: layout.BoxPath(layout.Rect{X: 1, Y: 1, W: 78, H: 28}, 6), Stroke: red, Weight: 1, Dash: 3})
	badge.Runs = []layout.Run{run(8, 20, "Badge", family.Heading)}

	first := newPage(400, 300)
	first.Bookmarks = []layout.Bookmark{{Title: "Бой (1)", Y: 10}, {Title: "Moves 🎲", Level: 1, Y: 100}}
	for i, face := range []*fonts.Face{family.Regular, family.Bold, family.Italic, family.BoldItalic, family.Heading} {
		first.Runs = append(first.Runs, run(20, 30+20*float64(i), "AVATAR (To) Łódź Ελένη Йожик − × ½ \\", face))
	}
	for turns := range 4 {
		first.Children = append(first.Children, layout.Child{Frame: badge, X: 20 + 90*float64(turns), Y: 150, Turns: turns})
	}

	second := newPage(300, 400)
	second.Trim = layout.Rect{X: 9, Y: 10, W: 280, H: 370}
	second.Bookmarks = []layout.Bookmark{{Title: "Sheet", Y: 20}}
	second.Fields = []layout.Field{
		field(layout.LineField, 0, "name", "Жанна"), field(layout.NotesField, 1, "notes", "Owes 3 gp"),
		field(layout.ChoiceField, 2, "armour", "Mail"), field(layout.LineField, 3, "stunned", "Yes"),
		field(layout.HiddenField, 4, "format", "secret"), field(layout.LineField, 5, "weight", "40"),
	}
	second.Fields[2].Options = []string{"Cloth", "Mail", "Латы"}
	second.Fields[5].Calculate = `event.value = weigh(this.getField("armour").value);`
	return &layout.Document{Title: "Комплект (α) 🎲", Duplex: layout.FlipShortEdge, Pages: []*layout.Page{first, second},
		Script: `function weigh(armour) { return armour == "Латы" ? 60 : 40; }`}
}

// write returns doc as a PDF. In a test, that must pass pdfcpu's strict validation.
func write(t testing.TB, doc *layout.Document) []byte {
	t.Helper()
	data, err := pdf.Write(doc)
	if err != nil {
		t.Fatal(err)
	}
	if _, timed := t.(*testing.B); !timed {
		strict := model.NewStatelessConfiguration()
		strict.ValidationMode = model.ValidationStrict
		if err := api.Validate(t.Context(), bytes.NewReader(data), strict, nil); err != nil {
			t.Fatal(err)
		}
	}
	return data
}

// tool runs a program with a file that holds data in place of the argument FILE.
// It returns the output, and takes any warning as a failure.
func tool(t *testing.T, data []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", program)
	}
	path := filepath.Join(t.TempDir(), "in.pdf")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program)
	for _, arg := range args {
		if arg == "FILE" {
			arg = path
		}
		cmd.Args = append(cmd.Args, arg)
	}
	var warnings bytes.Buffer
	cmd.Stderr = &warnings
	out, err := cmd.Output()
	if err != nil || warnings.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &warnings)
	}
	return out
}
