package boxes

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/words"
)

// A Record is what a sheet knows that has no box. A system embeds it in a record of its own,
// beside the rules as the sheet showed them, so that the sheet can be read after the rules have changed.
type Record struct {
	// Format rises only when an older release would misread a sheet. A box's name never changes its meaning.
	Format int
	// System is empty for d100, as it is on the first sheets.
	System      string `json:",omitempty"`
	DecimalMark string `json:",omitempty"`
	Kilograms   bool   `json:",omitempty"`
	// File is the name of the character's file, and Portrait the picture that it names.
	File, Portrait string `json:",omitempty"`
	// ID is the character's, if they have one.
	ID string `json:",omitempty"`
	// Fields has the path of each of the GM's own fields that a player may type in.
	Fields []string `json:",omitempty"`
	// Level is the level that the character stated, and ShownLevel the one on the sheet.
	Level, ShownLevel int              `json:",omitempty"`
	Unmatched         []rules.Leftover `json:",omitempty"`
	// Made is the boxes that make the character, as they were filled. It is nil on the first sheets.
	Made Values
	Stamp
	// Digest is of all the values as they were filled.
	Digest string
}

// A Stamp says which imports of its character a sheet was made after, so that both sides know what they last agreed on.
type Stamp struct {
	// Imports counts them. It is nil if that is not known.
	Imports *int `json:",omitempty"`
	// Taken has, by a browser's name for itself, the number of the last file from it that was imported.
	Taken map[string]int64 `json:",omitempty"`
}

// Stamp adds one to a sheet's record.
func (s *Sheet) Stamp(stamp Stamp) {
	if stamp.Imports != nil {
		s.Values[RecordName] = strings.TrimSuffix(s.Values[RecordName], "}") + "," + asJSON(stamp)[1:]
	}
}

// A web sheet sends these beside its boxes: its browser's name for itself, and the number of the file, which rises.
// A reader may add the third, to give the character an id.
const (
	BrowserName = "seen_browser"
	SendName    = "seen_send"
	IDName      = "seen_id"
)

// Recorded is any record that embeds a [Record].
type Recorded interface{ common() *Record }

func (r *Record) common() *Record { return r }

// Seal adds the worked-out figures to the values that make a character, and then the hidden record of both.
func (v Values) Seal(w *words.Words, record Recorded, figures Values) {
	r := record.common()
	r.Made = maps.Clone(v)
	maps.DeleteFunc(r.Made, func(_, value string) bool { return value == "" })
	r.File = FileName(r.File)
	if mark := w.Say("format.decimal_mark"); mark != "." {
		r.DecimalMark = mark
	}
	r.Kilograms = inKilograms(w)
	maps.Copy(v, figures)
	r.Digest = digest(v)
	v[RecordName] = asJSON(record)
}

// FileName returns a character's file without the GM's folders, which are no business of the player's. It is "" for none.
func FileName(path string) string {
	_, name := filepath.Split(path)
	return name
}

var (
	errDamaged = errors.New("the sheet's hidden record is damaged")
	// ErrNewer is for a format or a system that this release does not know.
	ErrNewer = errors.New("the sheet was made by a newer overcrit: update this one")
)

// SystemOf returns the system that a character's sheet is for, or why the fields are not those of one.
func SystemOf(fields Values) (string, error) {
	var head struct {
		Format int
		System string
	}
	_, creature := fields["creature_1"]
	switch text, ours := fields[RecordName]; {
	case creature:
		return "", errors.New("it is a creature's sheet, and creatures are changed in the rules")
	case !ours:
		return "", errors.New("it is a form, but not an overcrit character sheet")
	case json.Unmarshal([]byte(text), &head) != nil || head.Format < 1:
		return "", errDamaged
	case head.System == "":
		return "d100", nil
	}
	return head.System, nil
}

// Open reads the hidden record of a sheet for a system, in any format up to the newest.
func Open(fields Values, system string, newest int, record Recorded) error {
	found, err := SystemOf(fields)
	if err != nil {
		return err
	}
	if found != system {
		return fmt.Errorf("it is a sheet for the %s rules, not the %s ones", found, system)
	}
	switch err := json.Unmarshal([]byte(fields[RecordName]), record); {
	case record.common().Format > newest:
		return ErrNewer
	case err != nil:
		return errDamaged
	}
	return nil
}

// digest sums up what the boxes hold, leaving out those that only the script and the layout fill.
func digest(values Values) string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := strings.TrimSpace(values[name])
		kind, _, several := strings.Cut(name, "_")
		isTrack := strings.HasSuffix(name, "_track") && (kind != "field" || strings.Trim(value, "■□–") == "") // a GM's id may end so
		copied := several && slices.Contains([]string{"code", "figure", "name", "mark", "seen"}, kind) || isTrack
		if value != "" && value != "Off" && name != RecordName && name != NoticeName && !copied {
			fmt.Fprintf(sum, "%q%q", name, value)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

// asJSON is also safe as JavaScript and inside HTML, since U+2028, U+2029 and angle brackets are escaped.
func asJSON[T any](data T) string {
	text, _ := json.Marshal(data) // it is given only strings, numbers, lists and maps
	return string(text)
}
