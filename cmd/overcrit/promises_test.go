package main

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"overcrit/cmd/internal/testkit"
)

// jsonRuns are commands that between them give every JSON key. They run in order, in a copy of the format 1 campaign.
var jsonRuns = []string{
	"init another", "build", "handout combat", "sheet --blank", "deck overcrit", "calibrate",
	"check --tweak doubtful.toml", "stats sebastiano", "attack sebastiano orc --roll 1", "odds", "odds sebastiano orc",
	"diff --tweak doubtful.toml --out slip.pdf", "print --decks", "pregen --seed 1", "import from-player.pdf --tweak doubtful.toml",
}

const doubtfulTweak = `
title = "Another title"
d100.base_allowance = 3
d100.weapons.spear.remove = true
d100.weapons.sun-sword = { weight = 1, damage = 9 }
tables.overcrit.rows.01-02.text = "Reworded."
`

func TestCommandsFlagsAndJSONKeysAreKept(t *testing.T) {
	var offered []string
	for _, command := range newApp().Commands {
		for _, flag := range command.Flags {
			for _, name := range flag.Names() {
				offered = append(offered, command.Name+" --"+name)
			}
		}
	}
	dir := filepath.Join(t.TempDir(), "format-1")
	if err := copyTestdata(filepath.Dir(dir), "format-1"); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "doubtful.toml"), []byte(doubtfulTweak), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, line := range jsonRuns {
		words := strings.Fields(line)
		command := exec.Command("overcrit", append(words, "--json")...)
		command.Dir = dir
		output, err := command.Output()
		if err != nil || !json.Valid(output) {
			t.Fatalf("%s: %v, with output %.200q", line, err, output)
		}
		offered = append(offered, keyPaths(words[0]+" json ", output)...)
	}
	offered = append(offered, keyPaths("watch json ", firstWatchReport(t, dir))...)
	slices.Sort(offered)
	testkit.KeepsPromises(t, filepath.Join("testdata", "commands.txt"), slices.Compact(offered))
}

// firstWatchReport returns what watch says of its first build.
func firstWatchReport(t *testing.T, dir string) (report json.RawMessage) {
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()
	command := exec.CommandContext(ctx, "overcrit", "watch", "--port", "0", "--json", "--tweak", "doubtful.toml")
	command.Dir = dir
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err == nil {
		err = json.NewDecoder(out).Decode(&report)
		stop()
		_ = command.Wait() // it was killed
	}
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// keyPaths lists the path to every single value, as in "cards[].title".
func keyPaths(path string, value json.RawMessage) (paths []string) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	switch {
	case json.Unmarshal(value, &object) == nil:
		for key, inner := range object {
			paths = append(paths, keyPaths(strings.Replace(path+"."+key, " .", " ", 1), inner)...)
		}
	case json.Unmarshal(value, &list) == nil:
		for _, item := range list {
			paths = append(paths, keyPaths(path+"[]", item)...)
		}
	default:
		paths = []string{path}
	}
	return paths
}
