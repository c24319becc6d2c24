package tree

import (
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// ParseSound is Parse for a file that is known to have no mistakes, such as an unedited copy of a built-in one.
// It asks the decoder only about values that are not plain words or whole numbers.
func (s Schema) ParseSound(file string, data []byte, log *diag.Log) *Node {
	text := string(data)
	log.Remember(file, text)
	root := outline(file, text, nil).root
	root.Walk(func(n *Node) {
		n.settleKey()
		if !n.Kind.holdsOthers() {
			_ = n.fill(valueOf(n.Text)) // a lone value cannot be out of step
		}
	})
	s.foldKeys(root, make([]string, 0, MaxDepth), log)
	return root
}

// valueOf decodes one value as it was typed.
func valueOf(typed string) any {
	typed = strings.TrimSpace(typed)
	if n, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return n
	}
	if inside := typed[1:max(1, len(typed)-1)]; typed[0] == '"' && !strings.ContainsAny(inside, `"\`) {
		return inside
	}
	var decoded map[string]any
	_, _ = toml.Decode("value="+typed, &decoded) // the file is sound
	return decoded["value"]
}
