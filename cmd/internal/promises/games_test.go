package promises

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// mayNameASystem gives the reason for each shared file that does.
var mayNameASystem = map[string]string{
	"rules/content.go":                    "promised names",
	"rules/limits.go":                     "promised names",
	"rules/odds.go":                       "promised names",
	"rules/systems.go":                    "promised names",
	"rules/internal/campaign/campaign.go": "the promised fields of a Campaign",
	"rules/internal/campaign/member.go":   "the promised fields of a Member and a Foe",
	"sheets/sheets.go":                    "promised names",
	"sheets/form/form.go":                 "promised names",
	"sheets/kit/system_files.go":          "the promised names of files",
	"sheets/internal/boxes/record.go":     "the first sheets state no system",
	"sheets/internal/handout/handout.go":  "a stored handout that states no icon keeps its system's",
	"sheets/internal/art/named.go":        "an emblem is called d20",
	"cmd/overcrit/odds_balance.go":        "the promised fields of a Balance",
	"rules/internal/odds/balance.go":      "the promised fields of a Balance",
	"sheets/internal/report/report.go":    "the promised fields of a Balance",
	"rules/internal/grid/die.go":          "a column may be headed d100",
}

var (
	systemsName = regexp.MustCompile(`^"?[dD](20|100)"?$`)
	systemsFile = regexp.MustCompile(`d20|d100`)
)

// Shared code asks a game, and never asks which game it is. A file or folder that is named for a system is not shared.
func TestSharedCodeNamesNoSystem(t *testing.T) {
	needed := map[string]bool{}
	for _, pkg := range load(t, packages.NeedSyntax|packages.NeedFiles|packages.NeedCompiledGoFiles) {
		for i, file := range pkg.Syntax {
			name := strings.TrimPrefix(pkg.PkgPath, "overcrit/") + "/" + filepath.Base(pkg.CompiledGoFiles[i])
			if systemsFile.MatchString(name) || strings.HasSuffix(pkg.PkgPath, "test") || !namesASystem(file) {
				continue
			}
			if needed[name] = true; mayNameASystem[name] == "" {
				t.Errorf("%s names a system: ask its game instead", name)
			}
		}
	}
	for name := range mayNameASystem {
		if !needed[name] {
			t.Errorf("%s no longer names a system, so take it off the list", name)
		}
	}
}

func namesASystem(file *ast.File) (found bool) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.BasicLit:
			found = found || node.Kind == token.STRING && systemsName.MatchString(node.Value)
		case *ast.SelectorExpr:
			from, _ := node.X.(*ast.Ident)
			isDie := from != nil && from.Name == "dice"
			found = found || !isDie && systemsName.MatchString(node.Sel.Name) || from != nil && systemsName.MatchString(from.Name)
		}
		return !found
	})
	return found
}
