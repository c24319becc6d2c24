package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"overcrit/cmd/internal/testkit"
	"overcrit/layout/pdf"
)

// MuPDF gives scripts less than the browsers do: no valueAsString, and no event.source.
func TestMuPDFDoesTheSums(t *testing.T) {
	testkit.Need(t, "mutool")
	sent, returned := filepath.Join(t.TempDir(), "sent.pdf"), filepath.Join(t.TempDir(), "returned.pdf")
	if code := run([]string{"overcrit", "sheet", "sebastiano", "--out", sent}); code != success {
		t.Fatalf("sheet exits with %d", code)
	}
	if output, err := exec.Command("mutool", "run", filepath.Join("testdata", "mupdf.js"), sent, returned).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	data, _ := os.ReadFile(returned) // with no file, there are no fields
	fields, err := pdf.ReadFields(data)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"cp": "13", "hp": "32", "level": "3", "d20_strength": "+2", "warning": "", "code_1": "edited"} {
		if fields[name] != want {
			t.Errorf("%s shows %q, not %q", name, fields[name], want)
		}
	}
}
