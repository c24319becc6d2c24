package campaign

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"overcrit/rules/data"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/phrase"
	"overcrit/rules/internal/tree"
)

// A translation replaces the text of the built-in rules wherever a campaign still has it word for word.
// So it reaches stored copies of those rules, and leaves alone whatever a GM has written.
// It holds no figures: its files repeat the keys of the built-in ones, with text only.
type translation map[passage]string

// A passage is English text, and the folded keys that lead to it. A row has * for its range, which a GM may move.
type passage struct{ path, english string }

func passageOf(path string, n *tree.Node) passage {
	return passage{path, strings.Join(strings.Fields(n.Text), " ")}
}

// Wording returns the tag of the language and the unit of weight that merged files state, or else the usual ones.
func Wording(root *tree.Node) (language, unit string) {
	settings := tree.NewReader(new(diag.Log)).Root(root).Table() // a mistake is reported when they are read
	language, _ = languageTag(settings.Get("language").Text())
	return cmp.Or(language, "en"), settings.Get("weight_unit").Unit()
}

// translationFor returns the translation that merged files call for, or nil.
func translationFor(root *tree.Node) translation {
	tag, _ := Wording(root)
	language := phrase.WithoutRegion(tag)
	if !slices.Contains(phrase.Languages(), language) {
		language = "en"
	}
	// English needs only those few passages of the first release that take weights for pounds.
	if language == "en" && weighsInPounds(root) {
		return nil
	}
	return translationInto(language)
}

// TranslateLike puts merged files into the language that others call for.
func TranslateLike(root, others *tree.Node) { translationFor(others).apply("", root) }

// translate puts the merged rules into the campaign's language. It returns what the systems do once those are read.
func (c *Campaign) translate() (finishers []func(*diag.Log)) {
	t := translationFor(c.root)
	for _, s := range registry {
		if s.prepare != nil {
			finishers = append(finishers, s.prepare(c, t))
		}
	}
	if t != nil {
		t.apply("", c.root)
	}
	return finishers
}

// translatedFiles returns each file of a language's rules after the English one that it stands for.
func translatedFiles(language string) (files []File) {
	paths, _ := fs.Glob(data.Files(), "words/"+language+"/rules/*.toml") // a tag has no mark that a pattern would mind
	for _, name := range paths {
		original := path.Join("rules", path.Base(name))
		switch path.Base(name) {
		case SettingsFile:
			original = SettingsFile
		case "earlier.toml":
			original = "words/en/earlier/text.toml"
		case "earlier-2.toml":
			original = "words/en/earlier/text-2.toml"
		}
		english, _ := data.Files().ReadFile(original) // a test holds that both are there
		translated, _ := data.Files().ReadFile(name)
		files = append(files, File{original, english}, File{name, translated})
	}
	return files
}

func translationInto(language string) translation {
	t, trees := translation{}, parseAll(translatedFiles(language), new(diag.Log))
	for i := 0; i < len(trees); i += 2 {
		t.learn("", trees[i], trees[i+1])
	}
	return t
}

// learn pairs the texts that two trees have in the same places.
func (t translation) learn(path string, english, translated *tree.Node) {
	if english == nil || translated == nil {
		return
	}
	if english.Kind == tree.KindText {
		t[passageOf(path, english)] = translated.Text
	}
	for i, child := range translated.Children {
		if translated.Kind == tree.KindTable {
			t.learn(pathTo(path, child), english.Child(child.Key), child)
		} else if i < len(english.Children) {
			t.learn(path, english.Children[i], child)
		}
	}
}

// pathTo adds a key to a path. A list's items have none.
func pathTo(path string, child *tree.Node) string {
	switch {
	case child.Key == "":
		return path
	case strings.HasSuffix(path, ".rows"):
		return path + ".*"
	}
	return path + "." + names.Fold(child.Key)
}

// apply passes over tweaks, whose text is the GM's even where it is the same as ours.
func (t translation) apply(path string, n *tree.Node) {
	if n.Kind == tree.KindText && n.Layer == 0 {
		if text, ok := t[passageOf(path, n)]; ok {
			n.Text = text
		}
	}
	for _, child := range n.Children {
		t.apply(pathTo(path, child), child)
	}
}

// textsUnder returns what each entry of a collection has under key, by the entry's own key, unless a tweak gave it.
func textsUnder(collection *tree.Node, key string) map[string]string {
	texts := map[string]string{}
	if collection == nil {
		return texts
	}
	for _, entry := range collection.Children {
		if text := entry.Child(key); text != nil && text.Layer == 0 {
			texts[entry.Key] = text.Text
		}
	}
	return texts
}
