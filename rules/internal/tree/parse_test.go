package tree

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/BurntSushi/toml"

	"overcrit/rules/internal/diag"
)

// listed writes each value of a tree as path:line=text.
func listed(n *Node, path string) (values []string) {
	if n.Kind > KindList {
		return []string{fmt.Sprintf("%s:%d=%s", path[1:], n.At.Line, n.Text)}
	}
	for _, child := range n.Children {
		values = append(values, listed(child, path+"."+child.Key)...)
	}
	return values
}

func mustParse(t *testing.T, text string) *Node {
	t.Helper()
	log := new(diag.Log)
	root := Parse("a.toml", []byte(text), log)
	if log.Errors() > 0 {
		t.Fatalf("%q: %v", text, log.Problems())
	}
	return root
}

const tricky = `# a = "comment" [
"quoted.key" = 'a # b'
text = """
[not.a.heading] \"""
x = 1"""""
list = [ # ]
  1, [2,
  "é"],
  { in = 3 },
]
[ a . "b\u0063" ]
d.e = { f = 4,
  g = 5 }
[[h]]
i = 6
[[h]]
i = 7
`

func TestEveryValueKnowsItsLineInAnyEncoding(t *testing.T) {
	const want = "quoted.key:2=a # b text:3=[not.a.heading] \"\"\"\nx = 1\"\" list.:7=1 list..:7=2 list..:8=é list..in:9=3 " +
		"a.bc.d.e.f:12=4 a.bc.d.e.g:13=5 h..i:15=6 h..i:17=7"
	windows := "\ufeff" + strings.ReplaceAll(tricky, "\n", "\r\n")
	wide := func(order binary.ByteOrder) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune(windows)))
		return string(data)
	}
	for name, text := range map[string]string{
		"UTF-8": tricky, "marked, with CRLF": windows, "UTF-16": wide(binary.LittleEndian), "UTF-16 big-endian": wide(binary.BigEndian),
		"decomposed": strings.ReplaceAll(tricky, "é", "e\u0301"),
	} {
		if got := strings.Join(listed(mustParse(t, text), ""), " "); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", name, got, want)
		}
	}
}

func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestAFilePastALimitIsRefusedAtItsLine(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"#" + strings.Repeat("x", MaxBytes), "a.toml: the file is larger than 2 MiB"},
		{"\na = " + strings.Repeat("{b=", 5000) + "1" + strings.Repeat("}", 5000), "a.toml:2: keys and lists are nested more than 16 deep"},
		{"a" + strings.Repeat(".a", 5000) + " = 1", "a.toml:1: keys and lists are nested more than 16 deep"},
		{"[a" + strings.Repeat(".a", MaxDepth) + "]", "a.toml:1: keys and lists are nested more than 16 deep"},
		{"a = " + strings.Repeat("[", 1_000_000), "a.toml:1: keys and lists are nested more than 16 deep"},
		{numbered(9091, "k%d.a.b.c.d.e.f.g.h.i.j = 1\n"), "a.toml:9091: the file has more than 100,000 keys and list items"},
		{"[rows]\n" + numbered(MaxEntries+1, "%d = 1\n"), "a.toml:10002: there are more than 10,000 rows or entries here"},
		{strings.Repeat("k", MaxKeyBytes+1) + " = 1", "a.toml:1: this key and its headings are longer than 400 bytes"},
		{"a = 1\nb = \"caf\xe9\"", "a.toml:2: this line is not UTF-8 text"},
		{"a\x00=\x001\x00", "a.toml:1: this line is not UTF-8 text"},
		{"a = 1\nb = \"\x07\"", "a.toml:2: this line holds an invisible control character"},
	} {
		log := new(diag.Log)
		root := Parse("a.toml", []byte(test.text), log)
		if problems := log.Problems(); root != nil || len(problems) != 1 || !strings.HasPrefix(problems.Error(), test.want) || problems[0].Hint == "" {
			t.Errorf("got %.200v; want %s", problems, test.want)
		}
	}
}

func TestAFileAtTheLimitsIsRead(t *testing.T) {
	text := "a" + strings.Repeat(".a", MaxDepth-1) + " = 1\n[rows]\n" + numbered(MaxEntries, "%d = 1\n") + "#"
	if root := mustParse(t, text+strings.Repeat("x", MaxBytes-len(text))); len(root.Child("rows").Children) != MaxEntries {
		t.Error("rows were lost")
	}
}

// FuzzParse holds the outline to the decoder: they must find the same keys in every file that is TOML.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{tricky, "a = “b”\nc d = 1,5\n36+ = e", "a = [{b.c = 1979-05-27 07:32:00}, '''x''''']\n[[d.e]]\n[d.e.f]\n[d]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log := new(diag.Log)
		if root := Parse("a.toml", data, log); root == nil && len(log.Problems()) == 0 {
			t.Fatal("refused without a word")
		}
		text, ok := decodeText("a.toml", data, new(diag.Log))
		o := outline("a.toml", text, nil)
		var values map[string]any
		if !ok || o.refusal != "" || len(o.repeats) > 0 || toml.Unmarshal([]byte(text), &values) != nil {
			return
		}
		if err := o.root.fill(values); err != nil {
			t.Fatalf("the outline and the decoder disagree on %q", text)
		}
	})
}
