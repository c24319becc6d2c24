// Package night gets a game night's paper ready: one print job, and what to print again after a change.
package night

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"overcrit/cmd/internal/kit"
	"overcrit/rules"
)

const (
	recordFile   = ".printed.json"
	recordFormat = 1
)

// A Record is what is on paper, and the campaign as it was when that was printed.
type Record struct {
	Format  int `json:"format"`
	Players int `json:"players"`
	// Flags are those given for the look of the pages, so that a reprint matches.
	Flags map[string]string `json:"flags"`
	// Tweaks are those given on the command line.
	Tweaks []string `json:"tweaks,omitempty"`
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

// RecordPath returns where the record is kept: in the campaign's folder. Outside a campaign it is beside
// the file or in the folder that out names, unless only the usual folder has one.
func RecordPath(campaign, out string) string {
	if campaign != "" {
		return filepath.Join(campaign, recordFile)
	}
	if strings.EqualFold(filepath.Ext(out), ".pdf") {
		out = filepath.Dir(out)
	}
	beside, usual := filepath.Join(out, recordFile), filepath.Join("out", recordFile)
	if out != "" && (kit.IsFile(beside) || !kit.IsFile(usual)) {
		return beside
	}
	return usual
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

// Write stores the record.
func (r Record) Write(path string) error {
	r.Format = recordFormat
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return err
	}
	return kit.WriteFile(path, data)
}

// Again returns the order for another job like the recorded one. There are more players only if the party has grown beyond them.
func (r *Record) Again(c *rules.Campaign, onlyChanged bool) Order {
	players := max(1, r.Players)
	if len(c.Characters) > len(r.Files.Characters) {
		players = min(max(players, len(c.Characters)), MaxPlayers)
	}
	return Order{Players: players, Decks: onlyChanged && hasCards(r.Papers), OnlyChanged: onlyChanged}
}

func hasCards(papers map[string]Paper) bool {
	for _, paper := range papers {
		if len(paper.Cards) > 0 {
			return true
		}
	}
	return false
}
