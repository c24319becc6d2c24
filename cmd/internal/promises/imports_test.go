package promises

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func load(t *testing.T, mode packages.LoadMode) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | mode}, "overcrit/...")
	if err != nil || len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading the packages: %v", err)
	}
	return loaded
}

func under(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

func TestFoldersImportOnlyWhatTheyMay(t *testing.T) {
	importers := map[string][]string{
		"overcrit/fonts":             {"fonts", "layout", "sheets", "cmd/internal/workbench"},
		"overcrit/layout":            {"layout", "sheets", "cmd"},
		"overcrit/layout/pdf":        {"layout/pdf", "sheets/kit", "cmd"},
		"overcrit/rules":             {"rules", "sheets", "cmd"},
		"overcrit/sheets":            {"sheets", "cmd"},
		"overcrit/cmd":               {"cmd"},
		"github.com/go-pdf/fpdf":     {"layout/pdf"},
		"github.com/pdfcpu/pdfcpu":   {"layout/pdf"},
		"github.com/BurntSushi/toml": {"rules"},
		"github.com/urfave/cli/v2":   {"cmd/overcrit"},
	}
	for _, pkg := range load(t, packages.NeedImports) {
		for imported := range pkg.Imports {
			for guarded, allowed := range importers {
				if under(imported, guarded) && !slices.ContainsFunc(allowed, func(folder string) bool { return under(pkg.PkgPath, "overcrit/"+folder) }) {
					t.Errorf("%s imports %s, which only %v may", pkg.PkgPath, imported, allowed)
				}
			}
		}
	}
}

// The jobs run in memory, so that a program can give them any file system.
func TestPagesAndJobsNeverTouchTheDisk(t *testing.T) {
	for _, pkg := range load(t, packages.NeedImports) {
		inMemory := under(pkg.PkgPath, "overcrit/sheets") || under(pkg.PkgPath, "overcrit/layout") || under(pkg.PkgPath, "overcrit/fonts")
		if inMemory && pkg.Imports["os"] != nil && !strings.HasSuffix(pkg.PkgPath, "test") {
			t.Errorf("%s imports os", pkg.PkgPath)
		}
	}
}

func TestEachWayOutHasOnePlace(t *testing.T) {
	ways := []struct {
		call    string
		allowed []string
	}{
		// rules.Init is promised, and writes a new campaign itself.
		{`\bos\.(Create\w*|WriteFile|OpenFile|Mkdir\w*|Rename|Remove\w*|CopyFS|Symlink|Chmod|Truncate)\(`, []string{"cmd/internal/store/", "rules/internal/campaign/init.go"}},
		{`\bfmt\.Print|\bos\.Std(out|err)`, []string{"cmd/overcrit/terminal.go"}},
	}
	for _, pkg := range load(t, packages.NeedFiles) {
		if strings.HasSuffix(pkg.PkgPath, "test") || strings.HasSuffix(pkg.PkgPath, "testkit") {
			continue
		}
		for _, file := range pkg.GoFiles {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for _, way := range ways {
				found := regexp.MustCompile(way.call).Find(source)
				if found != nil && !slices.ContainsFunc(way.allowed, func(place string) bool { return strings.Contains(filepath.ToSlash(file), place) }) {
					t.Errorf("%s has %s, which belongs in %s", file, found, way.allowed[0])
				}
			}
		}
	}
}
