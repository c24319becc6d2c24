// Package night gets a game night's paper ready: one print job, and what to print again after a change.
package night

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"overcrit/rules"
)

// RecordFile is the name of the record of what was printed.
const RecordFile = ".printed.json"

const recordFormat = 1

// A Record is what is on paper, and the campaign as it was when that was printed.
type Record struct {
	Format  int `json:"format"`
	Players int `json:"players"`
	// Flags are those given for the look of the pages, so that a reprint matches.
	Flags map[string]string `json:"flags"`
	// Papers is by the file name that each document has in the kit.
	Papers map[string]Paper `json:"papers"`
	Files  rules.Files      `json:"files"`
}

// Paper is what one document prints.
type Paper struct {
	Copies int `json:"copies"`
	// Pages and Cards are codes, which change with what they print. Only a deck has Cards.
	Pages []string `json:"pages"`
	Cards []string `json:"cards,omitempty"`
}

// ReadRecord returns the record in a file, or nil if there is no such file.
func ReadRecord(path string) (*Record, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	record := new(Record)
	err = json.Unmarshal(data, record)
	switch {
	case record.Format > recordFormat:
		return nil, fmt.Errorf("%s was written by a newer overcrit: install the latest release", path)
	case err != nil || record.Format < 1 || record.Players < 0 || record.Players > MaxPlayers:
		return nil, fmt.Errorf("%s, the record of what was printed, is damaged: delete it, and print everything again", path)
	}
	return record, nil
}

// Bytes returns the record as it is stored.
func (r *Record) Bytes() ([]byte, error) {
	r.Format = recordFormat
	return json.MarshalIndent(r, "", " ")
}

// HasCards reports whether any deck has been printed.
func (r *Record) HasCards() bool {
	for _, paper := range r.Papers {
		if len(paper.Cards) > 0 {
			return true
		}
	}
	return false
}

// differing returns the indexes at which now has a code that before does not.
func differing(before, now []string) (indexes []int) {
	for i, code := range now {
		if i >= len(before) || before[i] != code {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
