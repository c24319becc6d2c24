package prose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// maxCited bounds all that references may add to a rule set, in bytes.
// A cited value is never read for references of its own, so none can loop.
const maxCited = tree.MaxBytes

// A Citer reads prose whose references are to one rule set.
type Citer struct {
	root *tree.Node
	// computed holds what can be cited but is in no file, by its path.
	computed map[string]string
	cited    int
}

// NewCiter returns a citer of the values in root, and of computed ones by their paths.
func NewCiter(root *tree.Node, computed map[string]string) *Citer {
	return &Citer{root: root, computed: computed}
}

// Read parses a value as prose.
func (c *Citer) Read(v tree.Value) Text {
	return Parse(v.Text(), func(reference string) string {
		value, message, hint := c.resolve(reference, v.Log())
		if c.cited += len(value); c.cited > maxCited && value != "" {
			value, message, hint = "", "references add more than 2 MiB of text", "cite figures and names, not whole passages"
		}
		if message != "" {
			v.Log().Error(v.Log().Near(v.At(), reference), message, hint)
		}
		return value
	})
}

func (c *Citer) resolve(reference string, log *diag.Log) (value, message, hint string) {
	inside, closed := strings.CutSuffix(reference[2:], "}}")
	if !closed {
		return "", fmt.Sprintf("the reference %s is not closed", reference), `end it with }}; to print two braces, write \{{ inside 'single quotes'`
	}
	path, signed := strings.CutPrefix(strings.TrimSpace(inside), "+")
	for known, computed := range c.computed {
		if len(path) < 2*len(known) && names.Fold(known) == names.Fold(path) {
			return computed, "", ""
		}
	}
	node, keys := c.root, strings.Split(path, ".")
	for i, key := range keys {
		if node.Child(key) == nil {
			if !log.Crowded() {
				hint = c.suggest(node, keys, i)
			}
			return "", "unknown reference " + reference, hint
		}
		node = node.Child(key)
	}
	if node.Kind == tree.KindTable {
		return "", fmt.Sprintf("the reference %s is to a whole table", reference), "add one of its keys: " + names.Suggest("", node.Keys())
	}
	return shown(node, signed), "", ""
}

// suggest returns a hint for a path whose key at i is not in parent.
func (c *Citer) suggest(parent *tree.Node, keys []string, i int) string {
	if parent.Kind != tree.KindTable {
		return fmt.Sprintf("did you mean {{%s}}?", strings.Join(keys[:i], "."))
	}
	if meant := names.Closest(keys[i], parent.Keys()); meant != "" {
		return fmt.Sprintf("did you mean {{%s}}?", strings.Join(slices.Concat(keys[:i], []string{meant}, keys[i+1:]), "."))
	}
	if meant := names.Closest(strings.Join(keys, "."), slices.Sorted(maps.Keys(c.computed))); meant != "" {
		return fmt.Sprintf("did you mean {{%s}}?", meant)
	}
	return fmt.Sprintf("in place of %q, %s", keys[i], names.Suggest("", parent.Keys()))
}

// shown writes a value as prose does: −2 with a true minus, and a list as "a, b and c".
func shown(node *tree.Node, signed bool) string {
	if node.Kind == tree.KindList {
		var items []string
		for _, item := range node.Children {
			if text := shown(item, signed); text != "" {
				items = append(items, text)
			}
		}
		return List(items, "and")
	}
	number, err := exact.Parse(node.Text)
	switch {
	case err == nil && signed && number >= 0:
		return "+" + number.Printed()
	case err == nil && (signed || node.Kind == tree.KindNumber):
		return number.Printed()
	}
	return strings.Join(strings.Fields(node.Text), " ")
}

// List joins items as "a, b and c", with the given last word.
func List(items []string, last string) string {
	n := len(items)
	if n < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:n-1], ", ") + " " + last + " " + items[n-1]
}
