package editor

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

//go:embed labels.toml
var labelsFile string

// A label is what the readers cannot say of a key. The top of labels.toml explains each part.
type label struct {
	Label, Help, One, Default      string
	Type                           Type
	Rare, Hidden, Every            bool
	OwnFile                        bool `toml:"own_file"`
	PlainItems                     bool `toml:"plain_items"`
	Short                          []string
	New, Offer, Names, Heads, Like string
	Refers                         []string
	OneOff                         []string `toml:"one_off"`
	SharesD100                     bool     `toml:"shares_d100"`
	Printed, Optional              bool
	Options                        [][2]string

	order int
}

var labels = sync.OnceValue(func() map[string]*label {
	var all map[string]*label
	meta, err := toml.Decode(labelsFile, &all)
	if err != nil || len(meta.Undecoded()) > 0 {
		panic("labels.toml is not as its tests left it")
	}
	for i, key := range meta.Keys() {
		all[key[0]].order = i
	}
	return all
})

// labelFor returns the label that has the most of the end of a path, or nil.
func labelFor(path string) *label {
	for more := true; more; _, path, more = strings.Cut(path, ".") {
		if found := labels()[path]; found != nil {
			return found
		}
	}
	return nil
}
