package edit

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"
)

func path(dotted string) Path { return strings.Split(dotted, ".") }

func set(dotted string, v Value) func(*Document) error {
	return func(d *Document) error { return d.Set(path(dotted), v) }
}

func remove(dotted string) func(*Document) error {
	return func(d *Document) error { return d.Remove(path(dotted)) }
}

func moveBefore(dotted, sibling string) func(*Document) error {
	return func(d *Document) error { return d.MoveBefore(path(dotted), sibling) }
}

func copied(dotted, from string) func(*Document) error {
	return func(d *Document) error {
		other, _ := Parse("from.toml", []byte(from))
		return d.Copy(path(dotted), other)
	}
}

// savings are the ways in which editors save the same text.
var savings = map[string]func(string) []byte{
	"plain":   func(text string) []byte { return []byte(text) },
	"Windows": func(text string) []byte { return []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")) },
	"old Mac": func(text string) []byte { return []byte(strings.ReplaceAll(text, "\n", "\r")) },
	"UTF-16": func(text string) []byte {
		data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))))
		return data
	},
	"UTF-16 big-endian": func(text string) []byte {
		data, _ := binary.Append(nil, binary.BigEndian, utf16.Encode([]rune("\ufeff"+text)))
		return data
	},
}

func TestAChangeTouchesOnlyItsOwnText(t *testing.T) {
	one, two := Number("1"), Number("2")
	for _, test := range []struct {
		before string
		change func(*Document) error
		after  string
	}{
		{"[Armor]  # é\nUpper_Arms =  'x'   # 🛡\n", set("armour.upper-arms", Text("y")), "[Armor]  # é\nUpper_Arms =  \"y\"   # 🛡\n"},
		{"a = 1.0 # same\n", set("a", one), "a = 1.0 # same\n"},
		{"a = 1\n\n# t\n[t]\nb = 1", set("c", two), "a = 1\nc = 2\n\n# t\n[t]\nb = 1"},
		{"[t]\n  b = 1", set("t.c", two), "[t]\n  b = 1\n  c = 2"},
		{"a = 1\n", set("t.u.c", two), "a = 1\n\n[t]\nu = { c = 2 }\n"},
		{"t.u.a = 1\nz = 1\n", set("t.u.b", two), "t.u.a = 1\nt.u.b = 2\nz = 1\n"},
		{"t = { a = 1 }\n", set("t.b c", two), "t = { a = 1, \"b c\" = 2 }\n"},
		{"[t.a]\nx = 1\n\n[z]\n", set("t.b", Table(one.As("x"))), "[t.a]\nx = 1\n\n[t.b]\nx = 1\n\n[z]\n"},
		{"[t.a]\nx = 1\n", set("t.n", one), "[t]\nn = 1\n\n[t.a]\nx = 1\n"},
		{"a = 1\n", set("a", Text("x\n\"y\"")), "a = \"\"\"\nx\n\\\"y\\\"\"\"\"\n"},
		{"a = 1\n", set("a", Number("1,5")), "a = \"1,5\"\n"},
		{"l = [\n  0, # a\n  1 # b\n]\n", set("l", List(one, two)), "l = [\n  1, # b\n  2\n]\n"},
		{"[gear]\nTorch = 1\n", set("gear.torch", two), "[gear]\nTorch = 1\ntorch = 2\n"},
		{"[[w]]\nn = 1\n", set("w.1", Table(two.As("n"))), "[[w]]\nn = 1\n\n[[w]]\nn = 2\n"},
		{"w = 1\n", func(d *Document) error { return d.Insert(path("w.1"), two) }, "w = [1, 2]\n"},
		{"# a\na = 1 # x\nb = 2\n", remove("a"), "# a\nb = 2\n"},
		{"t = { a = 1, b = 2 }\n", remove("t.b"), "t = { a = 1 }\n"},
		{"t = { a = 1 }\n", remove("t.a"), "t = {}\n"},
		{"a = 1\n\n[t]\nb = 1\n\n[t.u]\nc = 1\n\n[v]\n", remove("t"), "a = 1\n\n[v]\n"},
		{"[s]\n\n[s.a]\nx = 1\n\n# b\n[s.b]\n[s.b.c]\ny = 2 # y\n", moveBefore("s.b", "a"), "[s]\n\n# b\n[s.b]\n\n[s.b.c]\ny = 2 # y\n\n[s.a]\nx = 1\n"},
		{"l = [\n  1, # a\n  # b\n  2, # c\n]\n", moveBefore("l.1", "0"), "l = [\n  # b\n  2, # c\n  1, # a\n]\n"},
		{"[s]\na = { x = 1 }\n[s.b]\nx = 2\n", moveBefore("s.b", "a"), "[s]\nb = { x = 2 }\na = { x = 1 }\n"},
		{"[s.a]\n[s.a.b]\n", func(d *Document) error { return d.Rename(path("s.A"), "x y") }, "[s.\"x y\"]\n[s.\"x y\".b]\n"},
		{"[t]\na = 1\nc = 3\n", copied("t.b", "[t]\na = 1\n# why\nb = 'x' # what\n"), "[t]\na = 1\n# why\nb = 'x' # what\nc = 3\n"},
		{"[t.a]\n", copied("t.b", "[t.a]\n# on a\n\n# on b\n\n[t.b]\n"), "[t.a]\n\n# on b\n\n[t.b]\n"},
		{"[t.a]\n\n# old\n", copied("t.b", "[t.a]\n\n# old\n\n[t.b]\n"), "[t.a]\n\n[t.b]\n\n# old\n"},
		{"[t.a]\n\n[t.c]\n", copied("t.b", "[t.a]\n\n# why\n[t.b]\nx = 1\n"), "[t.a]\n\n# why\n[t.b]\nx = 1\n\n[t.c]\n"},
	} {
		for name, save := range savings {
			d, err := Parse("a.toml", save(test.before))
			if err == nil {
				err = test.change(d)
			}
			if err != nil || string(d.Bytes()) != string(save(test.after)) {
				t.Fatalf("%s: %q became\n%q, %v; want\n%q", name, test.before, d.Bytes(), err, save(test.after))
			}
		}
	}
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	const text = "a = 1\nl = [1]\nb = 2\n[t]\n"
	for i, change := range []func(*Document) error{
		set("a.b", Text("x")), set("l.5", Text("x")), set(strings.Repeat("k.", 20)+"k", Text("too deep")),
		set("t", Table(Text("x").As("same-key"), Text("y").As("Same Key"))),
		moveBefore("a", "nothing"),
		func(d *Document) error { return d.MoveAfter(path("a"), "t") },
		func(d *Document) error { return d.Rename(path("a"), "B") },
		func(d *Document) error { return d.Remove(nil) },
	} {
		d, _ := Parse("a.toml", []byte(text))
		if err := change(d); err == nil || string(d.Bytes()) != text {
			t.Errorf("change %d gave %v and %q", i, err, d.Bytes())
		}
	}
}

func TestABrokenFileIsRefusedAtItsLine(t *testing.T) {
	for _, text := range []string{"a = 1\nb = 1,5", "a = 1\n]", "a = 1\nb = { c }", "a = 1\nb = [,]", "a.b = 1\na = 2", "a = 1\nA = 2"} {
		if _, err := Parse("a.toml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "a.toml:2: ") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func BenchmarkSetInAThousandRows(b *testing.B) {
	var text strings.Builder
	text.WriteString("[tables.t.rows]\n")
	for i := range 1000 {
		fmt.Fprintf(&text, "%d = { title = \"Row\", text = \"Something happens to them.\" }\n", i+1)
	}
	for b.Loop() {
		d, _ := Parse("a.toml", []byte(text.String()))
		if err := d.Set(path("tables.t.rows.500.title"), Text("New")); err != nil {
			b.Fatal(err)
		}
	}
}

func Example() {
	d, _ := Parse("odile.toml", []byte("name = \"Odile\"\nhit_dice = [7, 5]   # rolled in the open\n"))
	_ = d.Set(Path{"hit_dice", "2"}, Number("9"))
	fmt.Print(string(d.Bytes()))
	// Output:
	// name = "Odile"
	// hit_dice = [7, 5, 9]   # rolled in the open
}
