package promises

import (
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
		"overcrit/fonts":             {"fonts", "layout", "sheets"},
		"overcrit/layout":            {"layout", "sheets", "cmd"},
		"overcrit/layout/pdf":        {"layout/pdf", "cmd"},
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
