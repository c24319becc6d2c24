package grid

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"
)

// maxUnpacked bounds the XML in a workbook. Package zip holds each part to the size that it declares.
const maxUnpacked = 16 << 20

// A refusal is why a workbook is not read, in words for its owner.
type refusal string

func (r refusal) Error() string { return string(r) }

var errDamaged = errors.New("damaged")

// vet reads a workbook before the library does, and returns its notes on the cells of each part. The library has no limits,
// ends a damaged sheet without a word, trusts the counts and indexes that it is given, and keeps only the first style of an inline text.
func vet(archive *zip.Reader) (cells map[string]cellNotes, err error) {
	var kept []*zip.File
	var size uint64
	for _, part := range archive.File {
		if folder := path.Dir(part.Name); folder != "xl" && folder != "xl/_rels" && !strings.HasSuffix(folder, "sheets") || !strings.Contains(part.Name, ".xml") {
			continue
		}
		if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return nil, refusal("the workbook is larger than 16 MiB when it is unpacked")
		}
		kept = append(kept, part)
	}
	archive.File = kept // so that the library reads nothing unvetted
	cells = map[string]cellNotes{}
	for _, part := range kept {
		v := vetter{notes: cellNotes{styles: map[string]int{}}}
		if err := v.part(part); err != nil {
			return nil, err
		}
		cells[part.Name] = v.notes
	}
	return cells, nil
}

type vetter struct {
	notes cellNotes
	// shared is set inside a cell that indexes the shared texts, and inline inside one that holds its own. texts counts its pieces.
	shared, inline bool
	texts          int
	// cell is the name of the cell that is open, and pending is set while it has a formula but no result.
	cell                      string
	pending, worded, inResult bool
}

func (v *vetter) part(part *zip.File) error {
	const deepest = 64
	file, err := part.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	for decoder, depth := xml.NewDecoder(file), 0; depth < deepest; {
		token, err := decoder.Token()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			err = v.element(token, depth)
		case xml.EndElement:
			depth--
			v.shared, v.inResult = v.shared && token.Name.Local != "c", false
			if token.Name.Local == "c" && v.pending {
				v.notes.unworked = append(v.notes.unworked, v.cell)
			}
		case xml.CharData:
			v.pending = v.pending && !v.inResult
			if n, _ := strconv.Atoi(string(token)); v.shared && n < 0 {
				err = errDamaged
			}
		}
		if err != nil {
			return err
		}
	}
	return errDamaged
}

func (v *vetter) element(e xml.StartElement, depth int) error {
	for _, attribute := range e.Attr {
		name, value := attribute.Name.Local, attribute.Value
		switch n, _ := strconv.Atoi(value); {
		case depth == 1 && name == "count" && (n < 0 || n > maxUnpacked/8):
			return errDamaged
		case e.Name.Local == "c" && name == "t":
			v.shared = v.shared || value == "s"
		case e.Name.Local == "c" && name == "s" && n > 0 && attributeOf(e, "t") != "s":
			v.notes.styles[attributeOf(e, "r")] = n
		}
	}
	switch e.Name.Local {
	case "c", "si":
		v.inline, v.texts = attributeOf(e, "t") == "inlineStr", 0
		v.cell, v.worded, v.pending = attributeOf(e, "r"), attributeOf(e, "t") == "str", false
	case "f":
		v.pending = !v.worded // a result in words may rightly be empty
	case "v":
		v.inResult = true
	case "t":
		if v.texts++; v.inline && v.texts > 1 {
			return refusal("the workbook has a cell in several styles, written in a way that cannot be read here")
		}
	}
	return nil
}

func attributeOf(e xml.StartElement, name string) string {
	for _, attribute := range e.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}
