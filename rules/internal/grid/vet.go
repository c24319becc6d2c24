package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxUnpacked bounds the XML in a workbook. Package zip holds each part to the size that it declares.
const maxUnpacked = 16 << 20

// A refusal is why a workbook is not read, in words for its owner.
type refusal string

func (r refusal) Error() string { return string(r) }

var errDamaged = errors.New("damaged")

// A survey is what one pass over a workbook's XML shows.
type survey struct {
	// arranged is set if any row or column is hidden, or any cells are merged.
	arranged bool
	// unworked names the formulas that were saved with no result.
	unworked []string
	// rows and cells count the empty ones before the last too, since excelize makes room for them.
	rows, cells   int
	parts, merges int
	// texts counts the shared texts, and cited is how many the cells take there to be.
	texts, cited uint64

	// These are about the part that is being read.
	row, column int
	pending     bool   // the open cell has a formula, and no result so far
	kind        string // its type
}

// vet holds a workbook to the limits before excelize reads it. That has none but the unpacked size,
// and ends a damaged sheet without a word.
func vet(data []byte) (*survey, error) {
	const mostRows, mostCells, mostMerges = 8 * excelize.TotalRows, 2 * maxCells, 20_000
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	s, size := new(survey), uint64(0)
	for _, part := range archive.File {
		name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))
		if folder := path.Dir(name); path.Ext(name) != ".xml" || folder != "xl" && !strings.HasSuffix(folder, "sheets") {
			continue
		}
		if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return nil, refusal("the workbook is larger than 16 MiB when it is unpacked")
		}
		if err := s.part(part); err != nil {
			return nil, err
		}
	}
	switch {
	case s.cited > s.texts:
		return nil, errDamaged
	case s.merges > mostMerges:
		return nil, refusal(fmt.Sprintf("the workbook has more than %d merged cells", mostMerges))
	case s.rows > mostRows || s.arranged && s.cells > mostCells:
		return nil, refusal("the workbook's cells reach too far down or to the right, counting those that are empty")
	}
	return s, nil
}

func (s *survey) part(part *zip.File) error {
	const deepest = 64
	file, err := part.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	s.parts, s.row, s.column = s.parts+1, 0, 0
	decoder, open := xml.NewDecoder(file), []string{""}
	for len(open) <= deepest {
		token, err := decoder.RawToken()
		if err == io.EOF && len(open) == 1 {
			return nil
		} else if err != nil {
			return errDamaged
		}
		inside := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			if err := s.element(token); err != nil {
				return err
			}
		case xml.EndElement:
			if open = open[:len(open)-1]; token.Name.Local != inside {
				return errDamaged
			}
			if inside == "c" && s.pending {
				s.unworked = append(s.unworked, cellName(s.column-1, s.row))
			}
		case xml.CharData:
			if s.pending = s.pending && inside != "v"; inside == "v" && s.kind == "s" {
				index, err := strconv.ParseUint(strings.TrimSpace(string(token)), 10, 32)
				if s.cited = max(s.cited, index+1); err != nil {
					return errDamaged
				}
			}
		}
	}
	return errDamaged
}

func (s *survey) element(e xml.StartElement) error {
	const longestFormat = 1000
	switch e.Name.Local {
	case "row":
		stated, _ := strconv.Atoi(attributeOf(e, "r"))
		row := max(stated, s.row+1)
		if row > excelize.TotalRows {
			return errDamaged
		}
		s.rows, s.row, s.column = s.rows+row-s.row, row, 0
		fallthrough
	case "col":
		hidden, _ := strconv.ParseBool(attributeOf(e, "hidden"))
		s.arranged = s.arranged || hidden
	case "mergeCell":
		s.arranged, s.merges = true, s.merges+1
	case "c":
		stated, _, _ := excelize.CellNameToCoordinates(attributeOf(e, "r"))
		column := max(stated, s.column+1)
		s.cells, s.column = s.cells+column-s.column, column
		s.kind, s.pending = attributeOf(e, "t"), false
	case "f":
		s.pending = s.kind != "str" // a result in words may rightly be empty
	case "si":
		s.texts++
	case "numFmt":
		if len(attributeOf(e, "formatCode")) > longestFormat {
			return errDamaged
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
