package edit

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

// A typist makes random values, and types them in every style that TOML allows, with numbered comments.
type typist struct {
	*rand.Rand
	comments int
}

func (r *typist) pick(choices ...string) string { return choices[r.IntN(len(choices))] }

func (r *typist) key() string { return r.pick("a", "b", "c", "d", "e f", "é", "g.h", "7") }

func (r *typist) value(depth int) Value {
	switch kind := r.IntN(3 + min(depth, 1)*5); {
	case kind == 0:
		return Number(r.pick("1", "-2", "0.5"))
	case kind == 1:
		return Bool(r.IntN(2) == 0)
	case kind == 2:
		return Text(r.pick("", "x", "# no, ]", "two\n# lines\n", `"q" \`, "\t\r\x7f\uFFFD", strings.Repeat("long ", 25)))
	case kind < 5:
		list := List()
		for range r.IntN(4) {
			if item := r.value(depth - 1); kind == 3 {
				list.Items = append(list.Items, item)
			} else {
				list.Items = append(list.Items, r.table(depth-1))
			}
		}
		return list
	}
	return r.table(depth - 1)
}

func (r *typist) table(depth int) Value {
	table := Table()
	for range r.IntN(5) {
		if key := r.key(); !table.Get(key).Exists() {
			table.Items = append(table.Items, r.value(depth).As(key))
		}
	}
	return table
}

func (r *typist) lineEnd() string {
	r.comments++
	return r.pick("\n", "\n", "\n\n", fmt.Sprintf("  # note %d;\n", r.comments), fmt.Sprintf("\n# note %d;\n", r.comments))
}

func (r *typist) pairs(prefix string, entry Value) (pairs []string) {
	if !isTable(entry) || len(entry.Items) == 0 || r.IntN(2) == 0 {
		return []string{prefix + typedKey(entry.Key) + r.pick(" = ", "=") + r.typed(entry)}
	}
	for _, inner := range entry.Items {
		pairs = append(pairs, r.pairs(prefix+typedKey(entry.Key)+r.pick(".", " . "), inner)...)
	}
	return pairs
}

func (r *typist) typed(v Value) string {
	var parts []string
	brackets := "[]"
	switch v.Kind {
	case KindList:
		for _, item := range v.Items {
			parts = append(parts, r.typed(item))
		}
	case KindTable:
		brackets = "{}"
		for _, entry := range v.Items {
			parts = append(parts, r.pairs("", entry)...)
		}
	default:
		return r.pick(inline(v), spread(v))
	}
	spacious := r.IntN(2) == 0
	gap := func() string {
		if spacious && r.IntN(5) > 0 {
			return r.lineEnd() + "  "
		}
		return r.pick("", " ")
	}
	text := brackets[:1] + gap()
	for i, part := range parts {
		if text += part; i < len(parts)-1 || r.IntN(2) == 0 {
			text += r.pick(",", ",", ",", ",", " ,", "\n,")
		}
		text += gap()
	}
	return text + brackets[1:]
}

func (r *typist) section(prefix string, table Value) string {
	var pairs, below string
	for _, entry := range table.Items {
		key := prefix + typedKey(entry.Key)
		switch headed := r.IntN(3) > 0; {
		case headed && isTable(entry):
			inner := r.section(key+".", entry)
			if !strings.HasPrefix(inner, "[") || r.IntN(2) == 0 {
				inner = "[" + key + "]" + r.lineEnd() + inner
			}
			below += inner
		case headed && entry.Kind == KindList && len(entry.Items) > 0 && !slices.ContainsFunc(entry.Items, func(v Value) bool { return !isTable(v) }):
			for _, item := range entry.Items {
				below += "[[" + key + "]]" + r.lineEnd() + r.section(key+".", item)
			}
		default:
			for _, pair := range r.pairs("", entry) {
				pairs += r.pick("", "", "\t") + pair + r.lineEnd()
			}
		}
	}
	return pairs + below
}

// decoded gives a value as the decoder would, without the empty tables and lists that a removal may take with it.
func decoded(value any) any {
	entries, items := map[string]any{}, []any{}
	switch value := value.(type) {
	case Value:
		for _, item := range value.Items {
			entries[item.Key], items = item, append(items, item)
		}
		return map[Kind]func() any{
			KindTable: func() any { return decoded(entries) }, KindList: func() any { return decoded(items) },
			KindText: func() any { return "text " + value.Text }, KindNumber: func() any { return value.Text }, KindBool: func() any { return value.Text },
		}[value.Kind]()
	case map[string]any:
		for key, entry := range value {
			if entry = decoded(entry); entry != nil {
				entries[key] = entry
			}
		}
		if len(entries) > 0 {
			return entries
		}
	case []map[string]any:
		for _, item := range value {
			items = append(items, item)
		}
		return decoded(items)
	case []any:
		for _, item := range value {
			items = append(items, decoded(item))
		}
		if len(items) > 0 {
			return items
		}
	case string:
		return "text " + value
	default:
		return fmt.Sprint(value)
	}
	return nil
}

// changeAtRandom makes one change to the document, and the same to the model. It returns the path that it touched.
func (r *typist) changeAtRandom(t *testing.T, d *Document, model *Value) (touched Path, what string, err error) {
	parent, at := model, Path{}
	keyOf := func(i int) string {
		if isTable(*parent) {
			return parent.Items[i].Key
		}
		return strconv.Itoa(i)
	}
	for len(parent.Items) > 0 && r.IntN(4) > 0 {
		if i := r.IntN(len(parent.Items)); isTable(parent.Items[i]) || parent.Items[i].Kind == KindList {
			parent, at = &parent.Items[i], at.with(keyOf(i))
		}
	}
	value, key, n := r.value(2), r.key(), len(parent.Items)
	if n == 0 || r.IntN(5) == 0 {
		if !isTable(*parent) {
			key = strconv.Itoa(n)
		} else if parent.Get(key).Exists() {
			key = fmt.Sprint("new", r.Uint32())
		}
		parent.Items = append(parent.Items, value.As(key))
		return at.with(key), "add " + value.String(), d.Set(at.with(key), value)
	}
	i, j := r.IntN(n), r.IntN(n)
	touched, sibling := at.with(keyOf(i)), keyOf(j)
	switch r.IntN(5) {
	case 0:
		parent.Items = slices.Delete(parent.Items, i, i+1)
		return touched, "remove", d.Remove(touched)
	case 1:
		move, to := d.MoveBefore, j
		if r.IntN(2) == 0 {
			move, to = d.MoveAfter, j+1
		}
		if to > i {
			to--
		}
		moved := parent.Items[i]
		parent.Items = slices.Insert(slices.Delete(parent.Items, i, i+1), to, moved)
		if err = move(touched, sibling); err == nil && d.Get(at).Items[to].Key != moved.Key {
			t.Fatalf("%s is not at %d in\n%s", touched, to, d.Bytes())
		}
		return touched, "move by " + sibling, err
	case 2:
		value.Key = fmt.Sprint("new", r.Uint32())
		parent.Items = slices.Insert(parent.Items, i, value)
		return at.with("none"), "insert " + value.String() + " before " + touched.String(), d.Insert(touched, value)
	}
	parent.Items[i] = value.As(parent.Items[i].Key)
	return touched, "set " + value.String(), d.Set(touched, value)
}

func TestRandomChangesAgreeWithTheDecoderAndKeepOtherComments(t *testing.T) {
	notes := regexp.MustCompile(`# note \d+;`)
	for seed := range uint64(400) {
		r := &typist{Rand: rand.New(rand.NewPCG(seed, 1))}
		text := r.section("", r.table(3))
		if r.IntN(4) == 0 {
			text = strings.TrimRight(text, "\n")
		}
		d, err := Parse("a.toml", savings[r.pick("plain", "Windows")](text))
		if err != nil {
			t.Fatalf("seed %d: %v in\n%s", seed, err, text)
		}
		for range 5 {
			before, model := *d, d.Get(nil)
			touched, what, err := r.changeAtRandom(t, d, &model)
			fail := func(why any) {
				t.Fatalf("seed %d: at %s, %s: %v\n%s\n----\n%s", seed, touched, what, why, before.Bytes(), d.Bytes())
			}
			if err != nil && strings.HasSuffix(err.Error(), errOrder.Error()) && string(d.Bytes()) == string(before.Bytes()) {
				continue
			} else if err != nil {
				fail(err)
			}
			var got map[string]any
			if _, err := toml.Decode(d.text(0, len(d.source.Text)), &got); err != nil || !reflect.DeepEqual(decoded(got), decoded(model)) {
				fail(fmt.Sprint("the decoder finds other values; ", err))
			}
			if plain := strings.ReplaceAll(d.source.Text, d.lineEnd, ""); strings.ContainsAny(plain, "\r\n") {
				fail("the line ends are mixed")
			}
			for _, note := range notes.FindAllString(outside(&before, touched, what), -1) {
				if !strings.Contains(d.source.Text, note) {
					fail(note + " is lost")
				}
			}
		}
	}
}

// outside returns the text that a change must leave alone: all but the lines of what it touched.
func outside(d *Document, touched Path, what string) string {
	n, text := d.find(touched), d.source.Text
	if n == nil {
		return text
	}
	if list := d.find(touched.parent()); strings.HasPrefix(what, "set") && d.statements(n)[0].Heading && valueOf(list).Kind == KindList {
		n = list // [[headings]] cannot hold a single value
	}
	for _, s := range slices.Backward(d.statements(n)) {
		start := s.Start
		if strings.HasPrefix(what, "move") {
			start = min(start, d.top(s))
		}
		text = text[:start] + strings.Repeat(" ", d.bottom(s)-start) + text[d.bottom(s):]
	}
	return text
}

// FuzzSet requires any file that can be opened to come back whole, and to take a new key without losing another.
func FuzzSet(f *testing.F) {
	f.Add([]byte("a.b = 1 # x\r\n[t]\nl = [ 1,\n{ c = '''\\n#''' } ]\n[[u]]\n[u.v]"), "t", "text")
	f.Fuzz(func(t *testing.T, data []byte, table, text string) {
		d, err := Parse("a.toml", data)
		if err != nil {
			return
		}
		if string(d.Bytes()) != string(data) {
			t.Fatalf("it opens as %q", d.Bytes())
		}
		before, at := d.Get(Path{table}), Path{table, "new"}
		if !isTable(before) || d.Get(at).Exists() || d.Set(at, Text(text)) != nil {
			return
		}
		if want := Table(append(before.Items, Text(text).normal().As("new"))...); !d.Get(Path{table}).Equal(want) {
			t.Fatalf("got %q", d.Bytes())
		}
	})
}
