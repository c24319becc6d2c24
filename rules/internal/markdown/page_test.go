package markdown

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/pairtest"
	"overcrit/rules/internal/tree"
)

func sectionsOf(p *Page) []*tree.Node {
	return p.Sections(Tables{}, func(picture Value) string { return picture.Text })
}

func written(n *tree.Node) string {
	var parts []string
	for _, child := range n.Children {
		if child.Key == "" {
			parts = append(parts, written(child))
		} else if child.Text == "true" {
			parts = append(parts, child.Key)
		} else {
			parts = append(parts, child.Key+"="+written(child))
		}
	}
	if n.Kind == tree.KindText {
		return fmt.Sprintf("%q", n.Text)
	}
	return "[" + strings.Join(parts, " ") + "]"
}

// A file whose name ends in .toml stands for a section's text.
func TestPagesBecomeSections(t *testing.T) {
	pairtest.Run(t, "testdata", func(input *txtar.Archive) (result string) {
		for _, file := range input.Files {
			var log diag.Log
			var p *Page
			if strings.HasSuffix(file.Name, ".toml") {
				p = Read(diag.Place{File: file.Name, Line: 1}, string(file.Data), &log)
			} else {
				p = ReadFile(file.Name, string(file.Data), &log)
			}
			result += "# " + file.Name
			for _, key := range slices.Sorted(maps.Keys(p.Matter)) {
				result += fmt.Sprintf(" %s=%q", key, p.Matter[key].Text)
			}
			result += "\n"
			for i, sections := 0, sectionsOf(p); i < len(sections) && log.Errors() == 0; i++ {
				result += sections[i].Key + " " + written(sections[i]) + "\n"
			}
			result += pairtest.Problems(log.Problems())
		}
		return result
	})
}

func TestASecretStaysOneWhateverIsRoundItOrInIt(t *testing.T) {
	secrets := []string{
		"> [!secret]\n> X\n> ZZ", "```ad-secret\nX\nZZ\n```", "::: gm\nX\nZZ\n:::", "{{secret\nX\nZZ\n}}",
		"<section class=secret>\nX\nZZ\n</section>", "## GM only\nX\nZZ", "||ZZ||", "%%\nX\nZZ\n%%",
	}
	others := []string{
		"", "words", "- item", "### Small", "|a|b|\n|-|-|\n|1|2|", "**HP** 1, **AC** 2, **XP** 3", "> quoted", "___", "\\page",
		"{{note\nboxed\n}}", "::: note\nboxed\n:::", "~~~\ncode\n~~~", "<div>", "</div>", "\\column", ":", "![a](b.png)",
		"~~~statblock\nname: Rat\nhp: 1\n~~~", "<!-- a\n\nb -->", "    indented", "[a]: http://b.c", "[^a]: note", "^abc123",
	}
	random := rand.New(rand.NewPCG(1, 2))
	some := func() (text string) {
		for range random.IntN(4) {
			text += others[random.IntN(len(others))] + strings.Repeat("\n", 1+random.IntN(2))
		}
		return text
	}
	for range 3000 {
		secret, inside := secrets[random.IntN(len(secrets))], some()
		if secret[0] == '>' {
			inside = strings.ReplaceAll(inside, "\n", "\n> ")
		}
		text := "# Title\n" + some() + strings.Replace(secret, "X", inside, 1) + "\n" + some()
		for _, section := range sectionsOf(ReadFile("x.md", text, new(diag.Log))) {
			if section.Child("secret") == nil && strings.Contains(written(section), "ZZ") {
				t.Fatalf("%s gives away the secret in\n%s", written(section), text)
			}
		}
	}
}
