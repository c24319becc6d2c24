package markdown

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

const audienceHint = `start the file with these three lines: "---", "audience: gm" (or players), and "---"`

var (
	keyPattern      = lazily(`^\s*["']?[\pL\d_][\pL\d_ .-]*["']?\s*[:=]|^\s*\{`)
	audiencePattern = lazily(`(?im)\baudience["']?\s*[:=]|^\s*(?:secret|hidden|private|[gd]m.?only)\s*[:=]\s*(?:true|yes)\b`)
	barePattern     = lazily(`(?m)^([\pL_][\pL\d_ -]*: +)([^\s"'|>].*?)[ \t\r]*$`)
	// strayAudiencePattern finds a page's audience where it does not count.
	strayAudiencePattern = lazily(`(?im)^[ \t]*audience[ \t]*[:=]+\W*[gd]m\b`)
)

// readMatter reads the YAML or TOML at the top of a file, and returns the file with those lines blank.
// An audience that is typed and not understood is an error, so that the page cannot go to the players by default.
func (p *Page) readMatter(text string) (rest string) {
	p.Matter = map[string]Value{}
	lines := strings.Split(text, "\n")
	head, rest := "", text
	if start, end := findMatter(lines); end > 0 {
		head = strings.Repeat("\n", start+1) + strings.Join(lines[start+1:end], "\n") + "\n"
		rest = strings.Repeat("\n", end+1) + strings.Join(lines[end+1:], "\n")
		read := p.readYAML
		if strings.TrimSpace(lines[start]) == "+++" {
			read = p.readTOML
		}
		if problem := read(head); problem != "" {
			p.log.Warn(p.at(start+1), "this front matter cannot be read, and is passed over: "+problem,
				`write each line as key: value, with "quotes" round a value that has a colon or brackets`)
		}
	}
	if stated, ok := p.Matter["audience"]; !ok {
		p.refuseAudience(head, audiencePattern())
		if strings.Contains(strings.ToLower(rest), "audience") { // a long page is slow to search by pattern
			p.refuseAudience(rest, strayAudiencePattern())
		}
	} else if stated.Text == "" {
		p.log.Error(p.at(stated.Line), "this audience does not say who may see the page", audienceHint)
	}
	return rest
}

func (p *Page) refuseAudience(text string, pattern *regexp.Regexp) {
	if found := pattern.FindStringIndex(text); found != nil {
		line := 1 + strings.Count(text[:found[0]], "\n")
		p.log.Error(p.at(line), "this audience cannot be read, so it is not known who may see the page", audienceHint)
	}
}

// findMatter returns the lines that open and close the front matter. end is 0 if there is none, as when a page only
// starts with a rule across it. Homebrewery's is in a fence.
func findMatter(lines []string) (start, end int) {
	filled := func(line string) bool { return strings.TrimSpace(line) != "" }
	start = max(0, slices.IndexFunc(lines, filled))
	closer := map[string]string{"---": "---", "+++": "+++", "```metadata": "```"}[strings.TrimSpace(lines[start])]
	inside := lines[start+1:]
	length := slices.IndexFunc(inside, func(line string) bool {
		line = strings.TrimSpace(line)
		return line == closer || line == "..."
	})
	if closer == "" || length < 0 {
		return 0, 0
	}
	for _, line := range inside[:length] {
		if keyPattern().MatchString(line) {
			break
		}
		if isComment := filled(inside[0]) && strings.HasPrefix(line, "#"); filled(line) && !isComment {
			return 0, 0
		}
	}
	return start, start + 1 + length
}

// readYAML and readTOML return what is wrong with the text, or "".
func (p *Page) readYAML(text string) (problem string) {
	// People type a reference, or a title with a colon in it, without the quotes that YAML needs.
	keys, problem := yamlKeys(quoteValues(text, "{{"))
	if problem != "" {
		keys, problem = yamlKeys(quoteValues(text, ""))
	}
	for pair := range slices.Chunk(keys, 2) {
		p.setMatter(pair[0].Value, Value{yamlText(pair[1]), pair[0].Line})
	}
	return problem
}

// quoteValues puts quotes round each value that has none, if it starts with prefix.
func quoteValues(text, prefix string) string {
	return barePattern().ReplaceAllStringFunc(text, func(line string) string {
		m := barePattern().FindStringSubmatch(line)
		if !strings.HasPrefix(m[2], prefix) {
			return line
		}
		return m[1] + strconv.Quote(m[2])
	})
}

func (p *Page) readTOML(text string) (problem string) {
	var log diag.Log
	root := tree.Parse(p.File, []byte(text), &log)
	if root == nil {
		return log.Problems()[0].Message
	}
	for _, key := range root.Children {
		texts := []string{key.Text}
		for _, item := range key.Children {
			texts = append(texts, item.Text)
		}
		p.setMatter(key.Key, Value{listed(texts), key.At.Line})
	}
	return ""
}

func (p *Page) setMatter(key string, value Value) {
	key, value.Text = strings.ToLower(key), strings.TrimSpace(WithoutSecrets(value.Text))
	earlier, repeated := p.Matter[key]
	switch {
	case key == "audience" && repeated && earlier.Text != value.Text:
		p.log.Error(p.at(value.Line), "the page has two audiences", "delete one of them")
	case key != "audience" && strings.EqualFold(value.Text, audience.GM) && names.Closest(key, []string{"audience"}) != "":
		p.log.Error(p.at(value.Line), fmt.Sprintf("unknown key %q", key), `did you mean "audience"?`)
	case marksSecret(key, value.Text):
		p.Matter["audience"] = cmp.Or(p.Matter["audience"], Value{audience.GM, value.Line})
	case value.Text != "" || key == "audience":
		p.Matter[key] = value
	}
}

// marksSecret reports whether a key and its value say that what holds them is secret, as "hidden: true" does.
func marksSecret(key, value string) bool {
	return isSecretKind(key) && slices.Contains([]string{"true", "yes"}, strings.ToLower(value))
}

// yamlKeys returns the keys and values of some YAML by turns, or else what is wrong with it.
// They stay nodes, which know their lines and expand no aliases.
func yamlKeys(text string) (keys []*yaml.Node, problem string) {
	var document yaml.Node
	switch err := yaml.Unmarshal([]byte(text), &document); {
	case err != nil:
		return nil, strings.TrimPrefix(err.Error(), "yaml: ")
	case len(document.Content) == 0:
		return nil, ""
	case document.Content[0].Kind != yaml.MappingNode:
		return nil, "it is not keys with values"
	}
	return document.Content[0].Content, ""
}

// yamlText returns any value as words.
func yamlText(n *yaml.Node) string {
	var parts []string
	for _, inner := range n.Content {
		parts = append(parts, yamlText(inner))
	}
	switch {
	case n.Kind == yaml.ScalarNode && n.Tag != "!!null":
		return strings.TrimSpace(n.Value)
	case n.Kind == yaml.MappingNode:
		var pairs []string
		for pair := range slices.Chunk(parts, 2) {
			pairs = append(pairs, strings.Join(pair, " "))
		}
		return listed(pairs)
	}
	return listed(parts)
}

func listed(texts []string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), ", ")
}
