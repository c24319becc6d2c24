package markdown

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"overcrit/rules/internal/names"
)

// These are the keys of Obsidian's Fantasy Statblocks that do not print as a label and its value.
var (
	kindKeys    = strings.Fields("size type subtype alignment")
	settingKeys = strings.Fields("layout image dice render columns columnwidth columnheight forcecolumns bestiary statblock export")
	// scoreNames are what the six numbers under "stats" stand for.
	scoreNames = strings.Fields("STR DEX CON INT WIS CHA")
)

// statBlock reads the YAML in a ```statblock fence as the blocks of an entry.
func (w walker) statBlock(source string, line int, in container) {
	keys, problem := yamlKeys(source)
	if problem != "" {
		w.log.Warn(w.at(line-1), "this stat block cannot be read, and is left out: "+problem,
			`put "quotes" round a value that has a colon or a star`)
		return
	}
	var name string
	var kind, text []string
	var stats []Value
	for pair := range slices.Chunk(keys, 2) {
		key, value := strings.ToLower(pair[0].Value), pair[1]
		label, words := labelOf(key), yamlText(value)
		switch {
		case words == "" || slices.Contains(settingKeys, key):
		case isSecretKind(key):
			w.Secrets = append(w.Secrets, Block{Line: line, Text: words, box: line})
		case key == "name":
			name = words
		case key == "monster" || key == "creature":
			name = cmp.Or(name, words)
			w.dropped(line, loss{"a stat block that names a creature of Obsidian's prints only what is typed here",
				"type its figures too"})
		case slices.Contains(kindKeys, key):
			kind = append(kind, words)
		case key == "stats" && len(value.Content) == len(scoreNames) && value.Kind == yaml.SequenceNode:
			for i, score := range value.Content {
				stats = append(stats, Value{"**" + scoreNames[i] + "** " + yamlText(score), line})
			}
		case key == "desc" || key == "description":
			text = append(text, words)
		case features(value) != nil:
			text = append(append(text, "**"+label+"**"), features(value)...)
		default:
			stats = append(stats, Value{"**" + label + "** " + words, line})
		}
	}
	if kind != nil {
		stats = slices.Insert(stats, 0, Value{"*" + listed(kind) + "*", line})
	}
	in.box = cmp.Or(in.box, line)
	w.add(Block{Kind: Heading, Line: line, Text: name, Level: 6, declared: true}, in)
	if stats != nil {
		w.add(Block{Line: line, Text: strings.ReplaceAll(eachOnItsLine(stats), "<br>", " · "), lines: stats}, in)
	}
	if text != nil {
		w.add(Block{Line: line, Text: strings.Join(text, "\n\n")}, in)
	}
}

// labelOf returns a key as a label: "hp" is "HP", and "hit_dice" is "Hit dice".
func labelOf(key string) string {
	if len(key) <= 2 {
		return strings.ToUpper(key)
	}
	return names.Title(key)
}

// features returns a list of named traits or actions as paragraphs, or nil for any other value.
func features(list *yaml.Node) (paragraphs []string) {
	for _, item := range list.Content {
		var name string
		var text []string
		for pair := range slices.Chunk(item.Content, 2) {
			switch {
			case len(pair) < 2:
			case item.Kind == yaml.SequenceNode:
				name, text = yamlText(pair[0]), []string{yamlText(pair[1])}
			case pair[0].Value == "name":
				name = yamlText(pair[1])
			case slices.Contains([]string{"desc", "description", "text", "effect"}, pair[0].Value):
				text = append(text, yamlText(pair[1]))
			case !isSecretKind(pair[0].Value):
				text = append(text, labelOf(pair[0].Value)+" "+yamlText(pair[1])+".")
			}
		}
		if name == "" || list.Kind != yaml.SequenceNode {
			return nil
		}
		paragraphs = append(paragraphs, "***"+strings.TrimRight(name, ".:")+".*** "+strings.Join(text, " "))
	}
	return paragraphs
}
