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
	marked := false
	for pair := range slices.Chunk(keys, 2) {
		key, value := strings.ToLower(pair[0].Value), pair[1]
		label, words := labelOf(key), yamlText(value)
		open, secret := features(value)
		for _, paragraph := range secret {
			w.Secrets = append(w.Secrets, Block{Line: line, Text: paragraph, box: line})
		}
		switch {
		case marksSecret(key, words):
			marked = true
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
		case open != nil:
			text = append(append(text, "**"+label+"**"), open...)
		case secret == nil:
			stats = append(stats, Value{"**" + label + "** " + words, line})
		}
	}
	if kind != nil {
		stats = slices.Insert(stats, 0, Value{"*" + listed(kind) + "*", line})
	}
	in.box = cmp.Or(in.box, line)
	w.add(Block{Kind: Heading, Line: line, Text: name, Level: 6, declared: true, marked: marked}, in)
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

// features returns a list of named traits or actions as paragraphs, the players' apart from the GM's. Any other value has none.
func features(list *yaml.Node) (open, secret []string) {
	for _, item := range list.Content {
		var name string
		var text, notes []string
		into := &open
		for pair := range slices.Chunk(item.Content, 2) {
			switch {
			case len(pair) < 2:
			case item.Kind == yaml.SequenceNode:
				name, text = yamlText(pair[0]), []string{yamlText(pair[1])}
			case pair[0].Value == "name":
				name = yamlText(pair[1])
			case slices.Contains([]string{"desc", "description", "text", "effect"}, pair[0].Value):
				text = append(text, yamlText(pair[1]))
			case marksSecret(pair[0].Value, yamlText(pair[1])):
				into = &secret
			case isSecretKind(pair[0].Value):
				notes = append(notes, yamlText(pair[1]))
			default:
				text = append(text, labelOf(pair[0].Value)+" "+yamlText(pair[1])+".")
			}
		}
		if name == "" || list.Kind != yaml.SequenceNode {
			return nil, nil
		}
		lead := "***" + strings.TrimRight(name, ".:") + ".*** "
		*into = append(*into, lead+strings.Join(text, " "))
		if notes != nil {
			secret = append(secret, lead+strings.Join(notes, " "))
		}
	}
	return open, secret
}
