package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"overcrit/sheets/internal/boxes"
)

// format is that of the file that "Send to the GM" saves. send.js writes it.
const format = 1

// maxFile is far more than a character at every limit takes.
const maxFile = 20 << 20

// The errors of Fields.
var (
	// ErrOther is for a file that has nothing to do with a web sheet.
	ErrOther = errors.New("it is not from a web sheet")
	// ErrPage is for the web sheet itself, which holds nothing that was typed in it.
	ErrPage = errors.New("it is the web sheet itself, which does not hold what was typed in it")
	// ErrDamaged is for a file that was cut short or edited.
	ErrDamaged = errors.New("the web sheet's file is damaged")
	// ErrEncoding is for a file that an editor has saved again, and whose letters can only be guessed at.
	ErrEncoding = errors.New("the web sheet's file has been saved again, and is no longer UTF-8 text")
)

// Fields returns the values of the boxes in a file that a web sheet has sent.
func Fields(data []byte) (boxes.Values, error) {
	if len(data) > maxFile || bytes.HasPrefix(data, []byte("%PDF-")) {
		return nil, ErrOther
	}
	// A file that has been through Notepad may have a byte-order mark.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // neither of them fails
	switch start := text[:min(len(text), 2000)]; {
	case bytes.Contains(start, []byte(`<meta name="generator" content="overcrit">`)):
		return nil, ErrPage
	case !bytes.Contains(start, []byte(`"overcrit_sheet"`)):
		return nil, ErrOther
	case !utf8.Valid(text):
		return nil, ErrEncoding
	}
	var file struct {
		Format int          `json:"overcrit_sheet"`
		Fields boxes.Values `json:"fields"`
	}
	switch err := json.Unmarshal(text, &file); {
	case file.Format > format:
		return nil, boxes.ErrNewer
	case err != nil || file.Fields == nil:
		return nil, ErrDamaged
	}
	for name, value := range file.Fields {
		file.Fields[name] = strings.ReplaceAll(value, "\r\n", "\n")
	}
	return file.Fields, nil
}
