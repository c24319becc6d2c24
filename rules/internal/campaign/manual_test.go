package campaign

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/tree"
)

const charactersHeading, d20CharactersHeading = "d100 characters\n", "d20 characters\n"

func ofCharacters(section string) bool {
	return strings.HasPrefix(section, charactersHeading) || strings.HasPrefix(section, d20CharactersHeading)
}

// manual returns the sections, each starting with its heading, of the lists of keys and of the pages whose examples need no other file.
func manual(t *testing.T) (sections []string) {
	t.Helper()
	const docs = "../../../docs/"
	paths, _ := filepath.Glob(docs + "keys/*.md")
	for _, path := range append(paths, docs+"files.md", docs+"house-rules.md", docs+"gm.md", docs+"words.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sections = append(sections, strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n## ")...)
	}
	return sections
}

// rowsUnder returns the cells of every table in text whose header starts as given.
func rowsUnder(text, header string) (rows [][]string) {
	for block := range strings.SplitSeq(text, "\n\n") {
		if strings.HasPrefix(block, header) {
			for _, line := range strings.Split(strings.TrimSpace(block), "\n")[2:] {
				rows = append(rows, strings.Split(line, "|")[1:])
			}
		}
	}
	return rows
}

func inCode(cell string) (words []string) {
	for i, word := range strings.Split(cell, "`") {
		if i%2 == 1 {
			words = append(words, word)
		}
	}
	return words
}

// documentedKeys returns the path of each key in text, and of each heading that leads to one.
func documentedKeys(text string) []string {
	keys, anyID := map[string]bool{}, regexp.MustCompile(`[A-Z]+`)
	var headings []string
	for _, row := range rowsUnder(text, "| Under | Keys |") {
		if under := strings.TrimSpace(row[0]); under == "top" {
			headings = []string{""}
		} else if under != "" {
			headings = inCode(anyID.ReplaceAllString(under, "*"))
		}
		for _, heading := range headings {
			for _, key := range inCode(row[1]) {
				parts := strings.Split(strings.TrimPrefix(heading+"."+key, "."), ".")
				for i, part := range parts {
					if part != "*" {
						keys[strings.Join(parts[:i+1], ".")] = true
					}
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(keys))
}

func checkSame(t *testing.T, documented, accepted []string) {
	t.Helper()
	for _, key := range documented {
		if !slices.Contains(accepted, key) {
			t.Errorf("%s is in the manual, but is not accepted", key)
		}
	}
	for _, key := range accepted {
		if !slices.Contains(documented, key) {
			t.Errorf("%s is accepted, but is not in the manual", key)
		}
	}
}

func TestTheManualListsJustTheKeysThatRulesAccept(t *testing.T) {
	c, reader := mustCompile(t, fullTweak, everyKindOfField()), tree.NewReader(new(diag.Log))
	c.read(reader.Root(c.root).Table())
	sections := slices.DeleteFunc(manual(t), ofCharacters)
	accepted := reader.Accepted()
	for i, key := range accepted {
		accepted[i] = strings.Replace(key, ".columns.*", "", 1) // a column is a field
	}
	checkSame(t, documentedKeys(strings.Join(sections, "\n")), accepted)
}

// everyKindOfField gives each system and a game a field of each kind that has keys of its own.
func everyKindOfField() (tweak string) {
	for _, game := range []string{"d100", "d20", "games.mine"} {
		tweak += "[" + game + `.fields]
a = { warn = { when = "a > 3", text = "High" } }
b = { formula = "a" }
c = { kind = "list", columns.d = { kind = "choice", from = "overcrit" } }
`
	}
	return tweak
}

func TestTheManualListsJustTheKeysThatCharactersAccept(t *testing.T) {
	reader := tree.NewReader(new(diag.Log))
	d100.ReadCharacter(mustCompile(t).D100, reader.Root(tree.Parse("a.toml", []byte(fullCharacter), reader.Log)))
	sections := slices.DeleteFunc(manual(t), func(section string) bool { return !strings.HasPrefix(section, charactersHeading) })
	checkSame(t, documentedKeys(sections[0]), reader.Accepted())
}

func TestTheManualListsJustTheKeysThatD20CharactersAccept(t *testing.T) {
	reader := tree.NewReader(new(diag.Log))
	d20.ReadCharacter(mustCompile(t).d20, reader.Root(tree.Parse("a.toml", []byte(`weapons = [{ name = "Bow" }]`), reader.Log)))
	sections := slices.DeleteFunc(manual(t), func(section string) bool { return !strings.HasPrefix(section, d20CharactersHeading) })
	checkSame(t, documentedKeys(sections[0]), reader.Accepted())
}

func TestTheManualListsJustTheCharts(t *testing.T) {
	var documented []string
	for _, row := range rowsUnder(strings.Join(manual(t), "\n"), "| Chart |") {
		documented = append(documented, inCode(row[0])...)
	}
	checkSame(t, documented, handout.ChartNames())
}

func TestTheManualsExamplesAreRight(t *testing.T) {
	for _, section := range manual(t) {
		for _, example := range strings.Split(section, "```toml\n")[1:] {
			example, _, _ = strings.Cut(example, "```")
			if !ofCharacters(section) {
				mustCompile(t, example)
			} else if _, problems := ParseMember(mustCompile(t), File{"a.toml", []byte(example)}); problems != nil {
				t.Error(problems)
			}
		}
	}
}
