package words_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"overcrit/rules/internal/phrase"
	"overcrit/rules/words"
)

func allPhrases(w *phrase.Book) map[string]phrase.Phrase {
	phrases := map[string]phrase.Phrase{}
	for _, area := range words.Areas() {
		for _, phrase := range w.Phrases(area) {
			phrases[phrase.Key] = phrase
		}
	}
	return phrases
}

// eachSource visits the product's Go, JavaScript and HTML, without its tests.
func eachSource(t *testing.T, visit func(path, text string)) {
	t.Helper()
	for _, folder := range []string{"rules", "sheets", "cmd"} {
		err := filepath.WalkDir(filepath.Join("..", "..", folder), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Name() == "testdata" || entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			if !slices.Contains([]string{".go", ".js", ".html"}, filepath.Ext(path)) || strings.HasSuffix(path, "_test.go") {
				return nil
			}
			text, err := os.ReadFile(path)
			visit(path, string(text))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// A key counts as used if the source quotes it, or quotes a heading above it to which it adds an id: "sheet.ability." + id.
func TestEveryPhraseIsUsed(t *testing.T) {
	quoted := map[string]bool{}
	keyLike := regexp.MustCompile("[\"'`]([a-z0-9]+\\.[a-z0-9_.-]*|_[a-z_]+)")
	eachSource(t, func(_, text string) {
		for _, match := range keyLike.FindAllStringSubmatch(text, -1) {
			quoted[match[1]] = true
		}
	})
	for key := range allPhrases(nil) {
		used := quoted[key]
		for i, r := range key {
			startsIt, endsIt := (r == '.' || r == '_') && quoted[key[:i+1]], r == '_' && quoted[key[:i]] && quoted[key[i:]]
			used = used || startsIt || endsIt
		}
		if !used {
			t.Errorf("nothing says %s", key)
		}
		for part := range strings.SplitSeq(key, ".") {
			if slices.Contains([]string{"remove", "replace", "after"}, part) {
				t.Errorf("%s cannot be overridden: a tweak takes %q for a directive", key, part)
			}
		}
	}
}

func TestEveryKeySaidExistsWithItsPlaces(t *testing.T) {
	phrases, files := allPhrases(nil), token.NewFileSet()
	inScript := regexp.MustCompile(`\b(?:say|count)\(["']([a-z0-9]+\.[a-z0-9_.-]*[a-z0-9])["']`)
	eachSource(t, func(path, text string) {
		if filepath.Ext(path) != ".go" {
			for _, match := range inScript.FindAllStringSubmatch(text, -1) {
				if _, ok := phrases[match[1]]; !ok {
					t.Errorf("%s: there is no %s", path, match[1])
				}
			}
			return
		}
		file, err := parser.ParseFile(files, path, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				if fault := checkCall(call, phrases); fault != "" {
					t.Errorf("%s: %s", files.Position(call.Pos()), fault)
				}
			}
		}
	})
}

// checkCall returns what is wrong with a call of Say, Count or Choices, or of a local say, as far as it is written out.
func checkCall(call *ast.CallExpr, phrases map[string]phrase.Phrase) string {
	var method string
	switch callee := call.Fun.(type) {
	case *ast.SelectorExpr:
		method = strings.ToLower(callee.Sel.Name)
	case *ast.Ident:
		method = callee.Name
	}
	if !slices.Contains([]string{"say", "count", "choices"}, method) || len(call.Args) == 0 {
		return ""
	}
	key := literal(call.Args[0])
	if !strings.Contains(key, ".") || strings.Contains(key, " ") {
		return ""
	}
	phrase, ok := phrases[key]
	switch {
	case !ok:
		return "there is no " + key
	case (method == "count") != (phrase.Plural != nil), (method == "choices") != (phrase.Choices != nil):
		return key + " is not a phrase to " + method
	case call.Ellipsis.IsValid():
		return ""
	}
	pairs, wanted := call.Args[1:], phrase.Places()
	if method == "count" {
		pairs, wanted = pairs[1:], slices.DeleteFunc(wanted, func(place string) bool { return place == "n" })
	}
	var given []string
	for i := 0; i < len(pairs); i += 2 {
		given = append(given, literal(pairs[i]))
	}
	if slices.Sort(given); len(pairs)%2 != 0 || !slices.Equal(given, wanted) {
		return key + " has the places [" + strings.Join(wanted, " ") + "], not [" + strings.Join(given, " ") + "]"
	}
	return ""
}

func literal(expr ast.Expr) (text string) {
	if basic, ok := expr.(*ast.BasicLit); ok {
		text, _ = strconv.Unquote(basic.Value)
	}
	return text
}
