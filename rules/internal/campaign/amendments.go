package campaign

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/data"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// An amendment is how the built-in text changes when a rule is replaced or dropped.
// words/en/amendments/text.toml explains its keys.
type amendment struct {
	When     []string
	Edits    [][2]string
	Mentions string
	Tables   []string
	MaxSizes map[string][2]string `toml:"max_sizes"`
}

// amendmentsIn returns those of a built-in language, in the order in which they apply.
func amendmentsIn(language string) []amendment {
	all := readAmendments("en")
	if language != "en" {
		for i, translated := range readAmendments(language) {
			all[i].Edits = translated.Edits
			all[i].Mentions += "|" + translated.Mentions // a GM may write in either
		}
	}
	return all
}

func readAmendments(language string) []amendment {
	var file struct{ Amendments []amendment }
	_, _ = toml.DecodeFS(data.Files(), "words/"+language+"/amendments/text.toml", &file) // a test holds that it is sound
	return file.Amendments
}

// builtinLanguage returns the language that the built-in text is printed in.
func builtinLanguage(w *words.Words) string {
	if language := phrase.WithoutRegion(w.Language()); slices.Contains(phrase.Languages(), language) {
		return language
	}
	return "en"
}

var spaces = regexp.MustCompile(`\s+`)

// patternOf finds the old words of an edit, however their lines are broken.
func patternOf(old string) *regexp.Regexp {
	pattern := spaces.ReplaceAllLiteralString(regexp.QuoteMeta(old), `\s+`)
	if strings.HasSuffix(old, "…") {
		pattern += `\z`
	}
	return regexp.MustCompile("(?s)" + strings.ReplaceAll(pattern, "…", ".*?"))
}

// ourPassages returns the text in a language, of every edition, that may state a rule.
func ourPassages(language string) (passages []passage) {
	folder := "words/" + language + "/rules/"
	patterns := []string{folder + "earlier*.toml", folder + "handout-*.toml", folder + "d20.toml"}
	if language == "en" {
		patterns = append(patterns, "words/en/earlier/*.toml", "rules/handout-*.toml", "rules/d20.toml")
	}
	for _, pattern := range patterns {
		paths, _ := fs.Glob(data.Files(), pattern) // embedded, so neither call can fail
		for _, path := range paths {
			text, _ := data.Files().ReadFile(path)
			root := schema.Files.ParseSound(path, text, new(diag.Log))
			eachText("", root, func(path string, n *tree.Node) { passages = append(passages, passageOf(path, n)) })
		}
	}
	return passages
}

// eachText visits the printed words under a node, whose own path is given.
func eachText(path string, n *tree.Node, visit func(path string, n *tree.Node)) {
	switch {
	case n == nil:
	case n.Kind == tree.KindTable:
		for _, child := range n.Children {
			eachText(pathTo(path, child), child, visit)
		}
	case isText(n):
		n.Walk(func(item *tree.Node) {
			if item.Kind == tree.KindText {
				visit(path, item)
			}
		})
	}
}
