package kit

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"overcrit/rules"
)

const recordFormat = 1

// A Record is what is on paper, and the campaign as it was when that was printed.
type Record struct {
	// Flags are those given for the look of the pages, so that a reprint matches, and Tweaks those given
	// on the command line. A caller sets both before it prints.
	Flags  map[string]string
	Tweaks []string

	path string
	data []byte // nil if nothing has been printed
	last recordFile
}

type recordFile struct {
	Format  int               `json:"format"`
	Players int               `json:"players"`
	Flags   map[string]string `json:"flags"`
	Tweaks  []string          `json:"tweaks,omitempty"`
	// GM and GearCards say whether the job had those pages. The first records had neither.
	GM        bool `json:"gm,omitempty"`
	GearCards bool `json:"gear_cards,omitempty"`
	// Papers is by the file name that each document has in the kit.
	Papers map[string]paper `json:"papers"`
	Files  rules.Files      `json:"files"`
}

// paper is what one document prints.
type paper struct {
	Copies int `json:"copies"`
	// Pages are codes, which change with what they print.
	Pages []string `json:"pages"`
	// Cards are a deck's. The first records have only Codes for them.
	Cards []printedCard `json:"deck,omitempty"`
	Codes []string      `json:"cards,omitempty"`
	// Tables are the codes of the pages that go with a deck, for the tables that its cards point to.
	Tables []string `json:"tables,omitempty"`
}

// ReadRecord returns the record in a file, which is empty if there is no such file.
func ReadRecord(fsys fs.FS, path string) (*Record, error) {
	data, err := fs.ReadFile(fsys, filepath.ToSlash(path))
	if errors.Is(err, fs.ErrNotExist) {
		return &Record{path: path}, nil
	} else if err != nil {
		return nil, err
	}
	var last recordFile
	err = json.Unmarshal(data, &last)
	switch {
	case last.Format > recordFormat:
		return nil, fmt.Errorf("%s was written by a newer overcrit: install the latest release", path)
	case err != nil || last.Format < 1 || last.Players < 0 || last.Players > MaxPlayers:
		return nil, fmt.Errorf("%s, the record of what was printed, is damaged: delete it, and print everything again", path)
	}
	return &Record{Flags: last.Flags, Tweaks: last.Tweaks, path: path, data: data, last: last}, nil
}

// Empty reports whether nothing has been printed.
func (r *Record) Empty() bool { return r.data == nil }

// put stores the record as it will be once a job is printed.
func (r *Record) put(c *rules.Campaign, order Order, papers map[string]paper, out Output) error {
	data, err := json.MarshalIndent(recordFile{recordFormat, order.Players, r.Flags, r.Tweaks, !order.NoGM, !order.NoGearCards, papers, rules.Snapshot(c)}, "", " ")
	if err != nil {
		return err
	}
	return out.Put(File{Path: r.path, Role: Bookkeeping, Data: data, Was: r.data})
}

// NextOrder returns the order for another job like the recorded one. There are more players only if the party has grown beyond them.
func (r *Record) NextOrder(c *rules.Campaign, onlyChanged bool) Order {
	players := max(1, r.last.Players)
	if party := playing(c); len(rules.Party(c)) > len(r.last.Files.Characters) {
		players = min(max(players, len(party)), MaxPlayers)
	}
	reprint := onlyChanged && !r.Empty()
	return Order{
		Players: players, Decks: reprint && hasCards(r.last.Papers), OnlyChanged: onlyChanged,
		NoGM: reprint && !r.last.GM, NoGearCards: reprint && !r.last.GearCards,
	}
}

// hasMoreThan reports whether the recorded job may hold pages that one for this order leaves out.
func (r *Record) hasMoreThan(order Order) bool {
	return order.OnlyChanged || !order.Decks && hasCards(r.last.Papers) || order.NoGM && r.last.GM || order.NoGearCards && r.last.GearCards
}

func hasCards(papers map[string]paper) bool {
	for _, paper := range papers {
		if len(paper.Cards)+len(paper.Codes) > 0 {
			return true
		}
	}
	return false
}
