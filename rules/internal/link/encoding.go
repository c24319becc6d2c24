package link

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/tree"
)

// IsWorkbook reports whether a file of this name is a workbook, and so has no encoding to state.
func IsWorkbook(name string) bool { return strings.HasPrefix(extension(name), ".xls") }

// encodingOf returns the encoding that an entry or a tweak of it states, or else that any entry with its file does.
func (l *linker) encodingOf(collection string, entry *tree.Node) (stated *tree.Node) {
	for _, file := range slices.Backward(l.files) {
		if stated = file.Child(collection).Child(entry.Key).Child("encoding"); stated != nil {
			return stated
		}
	}
	return l.encodings[entry.Child("file").Text]
}

// statedEncodings returns the encodings that entries state, by the files that they name.
func statedEncodings(files []*tree.Node) map[string]*tree.Node {
	encodings := map[string]*tree.Node{}
	for _, entry := range slices.Concat(entriesOf(files, "tables"), entriesOf(files, "handouts")) {
		if file, encoding := entry.Child("file"), entry.Child("encoding"); file != nil && encoding != nil {
			encodings[file.Text] = encoding
		}
	}
	return encodings
}

func entriesOf(files []*tree.Node, collection string) (entries []*tree.Node) {
	for _, file := range files {
		if all := file.Child(collection); all != nil {
			entries = append(entries, all.Children...)
		}
	}
	return entries
}

// recode turns a text file into UTF-8 from the encoding that is stated, if any, or logs why it cannot be read.
func recode(source Source, stated tree.Value, log *diag.Log) (Source, bool) {
	if IsWorkbook(source.Name) || !CanRead(source.Name) || len(source.Data) > tree.MaxBytes || stated.Text() == "" {
		return source, true
	}
	encoding, err := htmlindex.Get(stated.Text())
	if err != nil {
		stated.Fail(fmt.Sprintf("unknown encoding %q", stated.Text()),
			"give its usual name, such as windows-1252, windows-1251, macintosh or shift_jis")
		return source, false
	}
	source.Data, _, err = transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), source.Data)
	if bad := bytes.IndexRune(source.Data, utf8.RuneError); bad >= 0 || err != nil {
		at := diag.Place{File: source.Name, Line: 1 + bytes.Count(source.Data[:max(bad, 0)], []byte("\n"))}
		log.Error(at, fmt.Sprintf("this line is not %s text", stated.Text()),
			"state the encoding that the file was saved in, or save it again as UTF-8 and state none")
		return source, false
	}
	return source, true
}
