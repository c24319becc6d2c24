package merge

import (
	"archive/zip"
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"

	"overcrit/rules/data"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
)

// An edition is the built-in rules as a release had them. A campaign's settings give the number of the one that it was
// copied from or last upgraded to. The current one is in package data, and each earlier one is kept here, to serve as a base.
//
//go:embed editions/*.zip
var earlier embed.FS

// currentEdition is also in the built-in settings, for a new campaign to copy.
const currentEdition = 3

// editionKey is the key in the settings. A campaign without it is of the first edition.
const editionKey = "edition"

// edition returns the rules files of an edition, by their names without the folder.
func edition(number int) (files, error) {
	if number == currentEdition {
		return rulesIn(data.Files())
	}
	return unpack(number)
}

func unpack(number int) (files, error) {
	packed, err := earlier.ReadFile(fmt.Sprintf("editions/%d.zip", number))
	if err != nil {
		return nil, err
	}
	folder, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, err
	}
	return rulesIn(folder)
}

func rulesIn(folder fs.FS) (files, error) {
	names, _ := fs.Glob(folder, "rules/*.toml") // embedded, so neither call can fail
	var all []campaign.File
	for _, name := range names {
		text, _ := fs.ReadFile(folder, name)
		all = append(all, campaign.File{Name: path.Base(name), Data: text})
	}
	return parseFiles(all)
}

// editionOf returns the edition that a campaign's settings give.
func editionOf(settings *file) (int, error) {
	stated := settings.doc.Get(edit.Path{editionKey})
	if !stated.Exists() {
		return 1, nil
	}
	var number int
	if _, err := fmt.Sscan(stated.Text, &number); err != nil || number < 1 || number > currentEdition {
		return 0, fmt.Errorf("%s says %s = %s, and this overcrit knows editions 1 to %d: install the latest release", settings.Name, editionKey, stated, currentEdition)
	}
	return number, nil
}
