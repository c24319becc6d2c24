package object

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A File is the numbered objects of a PDF.
type File struct {
	objects []entry // by number, so the first is unused
	// Catalog and Info are the document's root and its metadata.
	Catalog, Info Ref
}

// An entry is a value or, if it has a stream, the inside of that stream's dictionary without its length.
type entry struct {
	value  string
	stream []byte
}

// Open splits a file that fpdf wrote. It relies on the regular form of that output, and is for no other PDF.
func Open(data []byte) *File {
	const rowSize = len("0000000000 00000 n \n")
	tableStart := bytes.LastIndex(data, []byte("\nxref\n")) + 1
	size, rows, _ := bytes.Cut(data[tableStart+len("xref\n0 "):], []byte("\n"))
	count, _ := strconv.Atoi(string(size))
	starts := make([]int, count)
	for n := range starts {
		starts[n], _ = strconv.Atoi(string(rows[n*rowSize:][:10]))
	}
	// Each object ends where the next begins, whatever its strings and streams hold.
	ends := append(slices.Sorted(slices.Values(starts)), tableStart)
	f := &File{objects: make([]entry, count), Catalog: Ref(count - 1), Info: Ref(count - 2)}
	for n := 1; n < count; n++ {
		place, _ := slices.BinarySearch(ends, starts[n])
		f.objects[n] = readEntry(data[starts[n]:ends[place+1]])
	}
	return f
}

func readEntry(object []byte) entry {
	_, body, _ := bytes.Cut(bytes.TrimSuffix(object, []byte("\nendobj\n")), []byte(" obj\n"))
	body, isStream := bytes.CutSuffix(body, []byte("\nendstream"))
	if !isStream {
		return entry{value: string(body)}
	}
	dictionary, stream, _ := bytes.Cut(body[len("<<"):], []byte(">>\nstream\n"))
	return entry{strings.Replace(string(dictionary), "/Length "+strconv.Itoa(len(stream)), "", 1), stream}
}

// Find returns the objects that start with prefix, in order.
func (f *File) Find(prefix string) []Ref {
	var found []Ref
	for n, o := range f.objects {
		if strings.HasPrefix(o.value, prefix) {
			found = append(found, Ref(n))
		}
	}
	return found
}

// Value returns an object, or the entries of a stream's dictionary.
func (f *File) Value(ref Ref) string { return f.objects[ref].value }

// Set replaces what Value returns.
func (f *File) Set(ref Ref, value string) { f.objects[ref].value = value }

// SetStream replaces a stream's dictionary entries and data.
func (f *File) SetStream(ref Ref, entries string, data []byte) { f.objects[ref] = entry{entries, data} }

// Reorder renumbers a run of consecutive objects, so that they come in the order given.
// It is for the caller to mend the references to them.
func (f *File) Reorder(order []Ref) {
	moved := make([]entry, len(order))
	for i, ref := range order {
		moved[i] = f.objects[ref]
	}
	copy(f.objects[slices.Min(order):], moved)
}

// Extend adds entries to a dictionary.
func (f *File) Extend(ref Ref, entries string) {
	f.Set(ref, strings.TrimSuffix(f.Value(ref), ">>")+"\n"+entries+">>")
}

// Add adds an object.
func (f *File) Add(value string) Ref { return f.AddStream(value, nil) }

// AddStream adds a stream with the given dictionary entries. Unless they name a filter, Bytes compresses it.
func (f *File) AddStream(entries string, data []byte) Ref {
	f.objects = append(f.objects, entry{entries, data})
	return Ref(len(f.objects) - 1)
}

// Bytes returns the finished file.
func (f *File) Bytes() []byte {
	f.compress()
	size := 256
	for _, o := range f.objects {
		size += len(o.value) + len(o.stream) + 80
	}
	// The comment of high bytes tells programs that carry the file that it is not text.
	out := append(make([]byte, 0, size), "%PDF-1.7\n%\xE2\xE3\xCF\xD3\n"...)
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(f.objects))
	for n := 1; n < len(f.objects); n++ {
		offset := strconv.Itoa(len(out))
		table = append(append(append(table, "0000000000"[len(offset):]...), offset...), " 00000 n \n"...)
		out = f.objects[n].append(out, n)
	}
	id, start := sha256.Sum256(out), len(out)
	out = fmt.Appendf(append(out, table...), "trailer\n<</Size %d/Root %s/Info %s", len(f.objects), f.Catalog, f.Info)
	return fmt.Appendf(out, ending, id[:16], start)
}

// Untouched reports whether data is as Bytes returned it: its last lines still give the hash of its objects.
// A viewer that saves a form either adds objects after those lines, or writes the whole file afresh.
func Untouched(data []byte) bool {
	table := bytes.LastIndex(data, []byte("\nxref\n")) + 1
	id := sha256.Sum256(data[:table])
	return table > 0 && bytes.HasSuffix(data, fmt.Appendf(nil, ending, id[:16], table))
}

const ending = "/ID[<%x><%[1]x>]>>\nstartxref\n%d\n%%%%EOF\n"

func (o entry) append(out []byte, number int) []byte {
	out = append(strconv.AppendInt(out, int64(number), 10), " 0 obj\n"...)
	if o.stream == nil {
		return append(append(out, o.value...), "\nendobj\n"...)
	}
	out = append(append(append(out, "<<"...), o.value...), "/Length "...)
	out = append(strconv.AppendInt(out, int64(len(o.stream)), 10), ">>\nstream\n"...)
	return append(append(out, o.stream...), "\nendstream\nendobj\n"...)
}
