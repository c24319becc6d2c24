package campaign

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/data"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/tree"
)

var reference = regexp.MustCompile(`\{\{.*?\}\}`)

// figuresIn returns a text's references and numbers. Those of the unit of weight are left out, since the first release spelt that out.
func figuresIn(text string) []string {
	figures := slices.DeleteFunc(reference.FindAllString(text, -1), func(cited string) bool { return strings.Contains(cited, "d100.unit.") })
	slices.Sort(figures)
	numbers := regexp.MustCompile(`[+−]?\d+`).FindAllString(strings.NewReplacer("d20", "", "W20", "").Replace(reference.ReplaceAllString(text, "")), -1)
	slices.Sort(numbers)
	return append(slices.Compact(figures), numbers...)
}

func translations() map[string]translation {
	all := map[string]translation{}
	for _, language := range slices.DeleteFunc(phrase.Languages(), func(code string) bool { return code == "en" }) {
		all[language] = translationInto(language)
	}
	return all
}

func TestEveryTextOfTheRulesIsTranslated(t *testing.T) {
	settings, _ := data.Files().ReadFile(SettingsFile)
	files := slices.Concat(tweaked().Rules, storedRules(t, "").Rules, []File{{SettingsFile, settings}})
	for language, translated := range translations() {
		var visit func(path string, n *tree.Node, inText bool)
		visit = func(path string, n *tree.Node, inText bool) {
			_, ok := translated[passageOf(path, n)]
			if inText = inText || isText(n); inText && !ok && reference.ReplaceAllString(n.Text, "") != "" && path != ".d100.example.character.name" {
				t.Errorf("%s has no translation in rules/data/words/%s/rules: %q", n.At, language, n.Text)
			}
			for _, child := range n.Children {
				visit(pathTo(path, child), child, inText)
			}
		}
		for _, root := range parseAll(files, new(diag.Log)) {
			visit("", root, false)
		}
	}
}

// A rule that is changed in English shows here, as long as it cites another value or has another number.
func TestATranslationSaysTheSameFiguresAndSetsNone(t *testing.T) {
	for language, translated := range translations() {
		for original, text := range translated {
			if got, want := figuresIn(text), figuresIn(original.english); !slices.Equal(got, want) {
				t.Errorf("%s in %s has %v, not %v: %q", original.path, language, got, want, text)
			}
		}
		log := new(diag.Log)
		trees := parseAll(translatedFiles(language), log)
		if log.Errors() > 0 {
			t.Fatal(log.Problems())
		}
		var visit func(english, n *tree.Node)
		visit = func(english, n *tree.Node) {
			if english == nil || n.Kind != tree.KindTable && !isText(n) {
				t.Errorf("%s: %q is not text that the English rules have", n.At, n.Key)
			} else if n.Kind == tree.KindTable {
				for _, child := range n.Children {
					visit(english.Child(child.Key), child)
				}
			}
		}
		for i := 0; i < len(trees); i += 2 {
			visit(trees[i], trees[i+1])
		}
	}
}
