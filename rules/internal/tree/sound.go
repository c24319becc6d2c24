package tree

import (
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// ParseSound is Parse for a file that is known to have no mistakes, such as an unedited copy of a built-in one.
// It asks the decoder only about values that are not plain words, whole numbers, true or false.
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
	inside := strings.Trim(typed, `"`)
	switch quotes := len(typed) - len(inside); {
	case strings.ContainsAny(inside, `"\`):
	case quotes == 2:
		return inside
	case quotes == 6:
		return strings.TrimPrefix(inside, "\n")
	case typed == "true" || typed == "false":
		return typed == "true"
	default:
		if n, err := strconv.ParseInt(typed, 10, 64); err == nil {
			return n
		}
	}
	var decoded map[string]any
	_, _ = toml.Decode("value="+typed, &decoded) // the file is sound
	return decoded["value"]
}
