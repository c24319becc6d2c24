// Package export turns pages, decks and tables into files for play on screen.
package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"overcrit/sheets/internal/seal"
)

// A File is one file of an export. Nothing is drawn until Encode is called, so a deck's pictures need not all be in memory.
type File struct {
	// Path has slashes, and starts from the export's folder.
	Path   string
	Encode func() ([]byte, error)
}

// A Series is the paths that some files of one document may have: a stem, then a number or none, then an ending.
// It lets an export find what an earlier one left, such as the last cards of a deck that has shrunk.
type Series struct{ Stem, Ending string }

// Has reports whether path is one of the series.
func (s Series) Has(path string) bool {
	number, begins := strings.CutPrefix(path, s.Stem)
	number, ends := strings.CutSuffix(number, s.Ending)
	return begins && ends && (number == "" || strings.HasSuffix(s.Stem, "-") && strings.Trim(number, "0123456789") == "")
}

func (s Series) only() string { return s.Stem + s.Ending }

// nth counts from 0, and pads the number so that the files sort in order.
func (s Series) nth(i, count int) string {
	return fmt.Sprintf("%s%0*d%s", s.Stem, len(strconv.Itoa(count)), i+1, s.Ending)
}

// jsonFile returns a file of a value, whose last string must be seal.Blank.
func jsonFile[T any](path string, value T) File {
	return File{path, func() ([]byte, error) {
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		err := encoder.Encode(value)
		return seal.Sign(text.Bytes()), err
	}}
}
