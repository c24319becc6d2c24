package kit_test

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// This builds a whole kit without touching a disk. With no rules folder, the campaign has the built-in rules.
func Example() {
	files := fstest.MapFS{
		"overcrit.toml":        {Data: []byte("title = 'The salt road'\nsystems = ['d100']\n")},
		"characters/wren.toml": {Data: []byte("name = 'Wren'\nhit_dice = [7]\nabilities = { str = 12, dex = 15, con = 13 }\n")},
	}
	campaign, err := rules.LoadFS(files, ".")
	if err != nil {
		log.Fatal(err)
	}
	k, err := kit.New(campaign)
	if err != nil {
		log.Fatal(err)
	}
	draft := &kit.Draft{FS: files} // its Files will hold each path and its bytes
	results, err := k.Build(context.Background(), k.Everything(), kit.Target{}, draft)
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		fmt.Println(result.Path, result.State)
	}
	// Output:
	// handout-d100.pdf created
	// handout-gm-d100.pdf created
	// sheet-wren.pdf created
	// sheet-blank.pdf created
	// party.pdf created
}
