// Package pairtest runs tests that are txtar archives of some input and, in a last file named "result", what it gives.
// To renew the results, run the tests with RENEW=1, and read the difference.
package pairtest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"overcrit/rules/internal/diag"
)

// Run gives the input of each archive in a folder to read, and compares what that returns with its result.
func Run(t *testing.T, folder string, read func(input *txtar.Archive) string) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.txtar"))
	if len(paths) == 0 {
		t.Fatalf("%s has no cases", folder)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var want string
			if i := slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == "result" }); i >= 0 {
				want, archive.Files = string(archive.Files[i].Data), archive.Files[:i]
			}
			if got := read(archive); os.Getenv("RENEW") != "" {
				archive.Files = append(archive.Files, txtar.File{Name: "result", Data: []byte(got)})
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

// Problems writes problems a line each, without their hints.
func Problems(problems diag.Problems) string {
	var out strings.Builder
	for _, p := range problems {
		kind := "error"
		if p.Warning {
			kind = "warning"
		}
		fmt.Fprintf(&out, "%s:%d: %s: %s\n", p.File, p.Line, kind, p.Message)
	}
	return out.String()
}
