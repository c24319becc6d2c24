package prose

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// maxCited bounds all that references may add to a rule set, in bytes.
// A cited value is never read for references of its own, so none can loop.
const maxCited = tree.MaxBytes

// mostFailures bounds the bad references reported, for a file can hold half a million.
const mostFailures = 10_000

// A Citer reads prose whose references are to one rule set.
type Citer struct {
	root  *tree.Node
	words *words.Words
	// computed holds what can be cited but is in no file, by its path.
	computed map[string]string
	cited    int
	shown    map[citation]string
	// reported holds the mistakes that one message a file is enough for.
	reported map[fileMistake]bool
	warned   map[fileMistake]int
	failures int
}

type fileMistake struct{ file, what string }

type citation struct {
	node   *tree.Node
	signed bool
}

// NewCiter returns a citer of the values in root, and of computed ones by their paths.
func NewCiter(root *tree.Node, computed map[string]string, w *words.Words) *Citer {
	return &Citer{root: root, words: w, computed: computed, shown: map[citation]string{}, reported: map[fileMistake]bool{}, warned: map[fileMistake]int{}}
}

// Read parses a value as prose.
func (c *Citer) Read(v tree.Value) Text { return c.readingOf(v).parse(v.Indented()) }

// Name reads a value as a name or title: one line, without its markup. It is otherwise if the value is absent or blank.
func (c *Citer) Name(v tree.Value, otherwise string) string {
	typed := v.NameOr("")
	if typed == "" {
		return v.NameOr(otherwise)
	}
	return cmp.Or(oneLine(c.readingOf(v).spans(typed)), otherwise)
}

func (c *Citer) readingOf(v tree.Value) reading {
	return reading{
		cite:    func(reference string) string { return c.cite(v, reference) },
		warn:    func(markup, message, hint string) { c.warn(v, markup, message, hint) },
		foreign: isForeign(v),
	}
}

// isForeign reports whether text is from a file that may have been written for another program.
func isForeign(v tree.Value) bool { return v.Linked() && !strings.HasSuffix(v.At().File, ".toml") }

// isOurs reports whether a reference leads into the rules, or would but for a slip in its first key.
// A lone word is a template's on a page, but a mistake of ours in a table.
func (c *Citer) isOurs(reference, file string) bool {
	keys := strings.Split(strings.Trim(reference, "{+ }"), ".")
	found := c.root.Child(keys[0])
	if len(keys) == 1 {
		onPage := slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(file)))
		return found != nil && found.Kind != tree.KindTable || !onPage && names.Slug(keys[0]) == keys[0]
	}
	// A campaign may have no values yet, or have done away with a table or a system.
	_, removed := c.root.RemovedAt(keys[0])
	_, computed := c.findComputed(strings.Join(keys, "."))
	return found != nil || removed || computed || names.Fold(keys[0]) == "values" ||
		c.root.Child(names.Closest(keys[0], c.root.Keys())).Child(keys[1]) != nil
}

func (c *Citer) cite(v tree.Value, reference string) string {
	if c.cited > maxCited || c.failures > mostFailures {
		return "?"
	}
	if isForeign(v) && !c.isOurs(reference, v.At().File) {
		c.warn(v, reference, reference+" is another program's markup, and is left out", `to print two braces, write \{{`)
		return ""
	}
	value, ok := c.resolve(v, reference)
	if !ok {
		c.failures++
		return "?" // never printed, but it keeps the text from also being reported as empty
	}
	if c.cited += len(value); c.cited > maxCited {
		fail(v, reference, "references add more than 2 MiB of text", func() string { return "cite figures and names, not whole passages" })
	}
	return value
}

// warn reports only the first few of a kind, since a table may have the same markup in every row.
func (c *Citer) warn(v tree.Value, markup, message, hint string) {
	const mostOfAKind = 5
	const sharedEnd = 20 // bytes: messages of one kind quote different markup, but end alike
	kind := fileMistake{v.At().File, message[max(0, len(message)-sharedEnd):]}
	if c.warned[kind]++; c.warned[kind] == mostOfAKind {
		message += "; any more in this file are left out too"
	}
	if c.warned[kind] <= mostOfAKind {
		v.Log().Warn(v.Log().Near(v.At(), markup), message, hint)
	}
}

func fail(v tree.Value, reference, message string, hint func() string) {
	v.Log().ErrorFunc(v.Log().Near(v.At(), reference), message, hint)
}

func (c *Citer) resolve(v tree.Value, reference string) (value string, ok bool) {
	inside, closed := strings.CutSuffix(reference[2:], "}}")
	if !closed {
		fail(v, reference, fmt.Sprintf("the reference %s is not closed", reference), func() string {
			return `end it with }}; to print two braces, write \{{ inside 'single quotes'`
		})
		return "", false
	}
	path, signed := strings.CutPrefix(strings.TrimSpace(inside), "+")
	node, keys := c.root, strings.Split(path, ".")
	for i, key := range keys {
		child := node.Cited(key)
		if child == nil {
			if value, ok = c.findComputed(path); !ok {
				v.Unless(node, keys[i:i+1], func() { c.reportUnknown(v, reference, node, keys, i) })
			}
			return value, ok
		}
		node = child
	}
	if node.Kind == tree.KindTable {
		v.Unless(node, nil, func() {
			fail(v, reference, fmt.Sprintf("the reference %s is to a whole table", reference), func() string {
				return "name one value in it: " + names.Suggest("", node.Keys())
			})
		})
		return "", false
	}
	if key := names.Fold(node.Key); (key == "text" || key == "note") && strings.Contains(node.Text, "{{") {
		v.Log().Warn(v.Log().Near(v.At(), reference), fmt.Sprintf("%s cites text that has references of its own, which will print as typed", reference),
			"copy that text here, or cite the figures in it")
	}
	if value, ok = c.shown[citation{node, signed}]; !ok {
		value = c.show(node, signed)
		c.shown[citation{node, signed}] = value
	}
	return value, true
}

func (c *Citer) findComputed(path string) (string, bool) {
	fold := names.Fold(path)
	for known, computed := range c.computed {
		if names.Fold(known) == fold {
			return computed, true
		}
	}
	return "", false
}

// reportUnknown logs a path whose key at i is not in parent. When a whole heading is gone,
// the first reference to it in each file stands for the rest.
func (c *Citer) reportUnknown(v tree.Value, reference string, parent *tree.Node, keys []string, i int) {
	lost := strings.Join(keys[:i+1], ".")
	if i < len(keys)-1 {
		if c.reported[fileMistake{v.At().File, lost}] {
			return
		}
		c.reported[fileMistake{v.At().File, lost}] = true
	}
	fail(v, reference, "unknown reference "+reference, func() string {
		if at, removed := parent.RemovedAt(keys[i]); removed {
			return fmt.Sprintf("%s is removed at %s: change or remove what cites it too", lost, at)
		}
		return c.suggest(parent, keys, i)
	})
}

// suggest returns a hint for a path whose key at i is not in parent.
func (c *Citer) suggest(parent *tree.Node, keys []string, i int) string {
	if parent.Kind != tree.KindTable {
		return fmt.Sprintf("did you mean {{%s}}?", strings.Join(keys[:i], "."))
	}
	// A heading is only worth suggesting if it holds the next key.
	if meant := names.Closest(keys[i], parent.Keys()); meant != "" && (i == len(keys)-1 || parent.Child(meant).Child(keys[i+1]) != nil) {
		return fmt.Sprintf("did you mean {{%s}}?", strings.Join(slices.Concat(keys[:i], []string{meant}, keys[i+1:]), "."))
	}
	if meant := names.Closest(strings.Join(keys, "."), slices.Sorted(maps.Keys(c.computed))); meant != "" && i > 0 &&
		strings.Count(meant, ".") == len(keys)-1 {
		return fmt.Sprintf("did you mean {{%s}}?", meant)
	}
	if i < len(keys)-1 {
		return fmt.Sprintf("the rules have no [%s]: put it back, or change all that cites it", strings.Join(keys[:i+1], "."))
	}
	return fmt.Sprintf("in place of %q, %s", keys[i], names.Suggest("", parent.Keys()))
}

// show writes a value as prose does: −2 with a true minus, and a list as "a, b and c".
func (c *Citer) show(node *tree.Node, signed bool) string {
	if node.Kind == tree.KindList {
		var items []string
		for _, item := range node.Children {
			if text := c.show(item, signed); text != "" {
				items = append(items, text)
			}
		}
		return c.words.List(items)
	}
	number, err := exact.Parse(node.Text)
	switch {
	case err == nil && signed && number >= 0:
		return "+" + c.words.Decimal(number)
	case err == nil && (signed || node.Kind == tree.KindNumber):
		return c.words.Decimal(number)
	}
	if names.Fold(node.Key) == "title" {
		return Plain(node.Text)
	}
	return Worded(strings.Join(strings.Fields(node.Text), " "), c.words)
}

// Worded writes a value that is dice or a range, in its printed form, as a campaign's words do. Other text stays as it is.
func Worded(text string, w *words.Words) string {
	if d, err := dice.Parse(text); err == nil && d.String() == text {
		return w.Dice(d)
	}
	if r, err := dice.ParseRange(text, dice.Dice{}); err == nil && r.Printed(dice.Dice{}) == text {
		return w.Range(r, dice.Dice{})
	}
	return text
}
