package tree

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/names"
)

// Parse reads a file that has no schema.
func Parse(file string, data []byte, log *diag.Log) *Node { return Schema{}.Parse(file, data, log) }

// Parse reads a file. It returns nil if the file could not be understood; a typo with an
// obvious fix is logged and read as if fixed, so that one run finds the other mistakes too.
func (s Schema) Parse(file string, data []byte, log *diag.Log) *Node {
	text, ok := decodeText(file, data, log)
	if !ok {
		return nil
	}
	const mostReread = MaxBytes // bytes, so that a large file full of typos is still answered quickly
	for reread := 0; ; reread += len(text) {
		o := outline(file, text, nil)
		if o.refusal != "" {
			log.Error(o.at, o.refusal, "this is past what overcrit reads: look for a bracket left open, or split it up")
			return nil
		}
		var values map[string]any
		_, err := toml.Decode(text, &values)
		if err == nil {
			return s.complete(o, values, log)
		}
		if text, ok = reportSyntax(file, text, o.runaway, err, log); !ok || reread > mostReread {
			if ok && log.Errors() > diag.MostShown {
				const message = "this file has too many mistakes to count them all"
				log.Error(diag.Place{File: file}, message, "mend those shown, and try again")
			}
			return nil
		}
	}
}

func decodeText(file string, data []byte, log *diag.Log) (string, bool) {
	if len(data) > MaxBytes {
		log.Error(diag.Place{File: file}, "the file is larger than 2 MiB", "split it into smaller files")
		return "", false
	}
	text, err := decode(data)
	text = withLineEnds(strings.TrimPrefix(text, "\ufeff"), "\n")
	log.Remember(file, text)
	if bad := firstBadByte(text); bad >= 0 || err != nil {
		at := diag.Place{File: file, Line: 1 + strings.Count(text[:max(bad, 0)], "\n")}
		log.Error(at, "this line is not UTF-8 text", "save the file again as plain text, choosing the encoding UTF-8")
		return "", false
	}
	return text, true
}

func decode(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(decoded), err
}

// withLineEnds turns each CRLF into forCRLF, and each lone CR into LF.
func withLineEnds(text, forCRLF string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", forCRLF), "\r", "\n")
}

// firstBadByte returns the offset of the first NUL or undecodable character, or -1.
func firstBadByte(text string) int {
	const bad = "\x00" + string(utf8.RuneError)
	if utf8.ValidString(text) && !strings.Contains(text, bad[:1]) && !strings.Contains(text, bad[1:]) {
		return -1 // found far faster than by looking at each character
	}
	return strings.IndexAny(text, bad)
}

func (s Schema) complete(o *outliner, values map[string]any, log *diag.Log) *Node {
	for _, r := range o.repeats {
		log.Error(r.entry.At, fmt.Sprintf("%q is given twice: it is also on line %d", r.entry.Key, r.old.At.Line), "keep one of them")
	}
	if len(o.repeats) > 0 {
		return nil
	}
	if err := o.root.fill(values); err != nil {
		log.Error(o.root.At, err.Error(), "write each [heading] once, with its keys under it")
		return nil
	}
	s.foldKeys(o.root, make([]string, 0, MaxDepth), log)
	return o.root
}

// foldKeys makes one key of those that fold together, at any depth. path is the folded keys that lead to n.
func (s Schema) foldKeys(n *Node, path []string, log *diag.Log) {
	if len(n.Children) == 0 || s.IsVerbatim(path) {
		return
	}
	n.dropCollisions(log)
	for _, child := range n.Children {
		s.foldKeys(child, append(path, child.fold), log)
	}
}

var errOutOfStep = errors.New("the file defines a key in two ways")

// fill gives an outline the decoder's values.
func (n *Node) fill(value any) error {
	switch value := value.(type) {
	case map[string]any:
		n.Kind = KindTable
		return n.fillChildren(len(value), func(_ int, key string) any { return value[key] })
	case []map[string]any:
		n.Kind = KindList
		return n.fillChildren(len(value), func(i int, _ string) any { return value[i] })
	case []any:
		n.Kind = KindList
		return n.fillChildren(len(value), func(i int, _ string) any { return value[i] })
	case string:
		n.Kind, n.Text = KindText, norm.NFC.String(value)
	case int64:
		n.Kind, n.Text = KindNumber, strconv.FormatInt(value, 10)
	case float64:
		n.Kind, n.Text = KindNumber, strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		n.Kind, n.Text = KindBool, strconv.FormatBool(value)
	case nil:
		return errOutOfStep
	default:
		n.Kind, n.Text = KindDate, ""
	}
	return n.fillChildren(0, nil)
}

func (n *Node) fillChildren(count int, valueOf func(i int, key string) any) error {
	if count != len(n.Children) {
		return errOutOfStep
	}
	for i, child := range n.Children {
		if err := child.fill(valueOf(i, child.Key)); err != nil {
			return err
		}
		child.settleKey()
	}
	return nil
}

func (n *Node) settleKey() {
	n.Key = norm.NFC.String(strings.TrimSpace(n.Key))
	n.fold = names.Fold(n.Key)
}

// dropCollisions reports keys that are the same once folded. Headings that only lead to others,
// as in [d100.armor.hide] and [d100.armour.bone], are joined instead.
func (n *Node) dropCollisions(log *diag.Log) {
	if n.Kind != KindTable || len(n.Children) < 2 {
		return
	}
	seen := make(map[string]*Node, len(n.Children))
	kept := n.Children[:0]
	for _, child := range n.Children {
		switch first := seen[child.fold]; {
		case first == nil:
			seen[child.fold], kept = child, append(kept, child)
		case first.Kind == KindTable && child.Kind == KindTable && !(child.hasValues() && first.hasValues()):
			first.Children, child.joinedTo = append(first.Children, child.Children...), first
		default:
			log.Error(child.At, fmt.Sprintf("%q is the same key as %q on line %d", child.Key, first.Key, first.At.Line),
				"capitals, spaces, _, - and American spellings make no difference to a key: keep one, or rename it")
		}
	}
	n.Children = kept
}
