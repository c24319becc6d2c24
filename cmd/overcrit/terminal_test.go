package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"overcrit/cmd/internal/testkit"
	"overcrit/rules"
)

func TestNoControlCharacterReachesTheTerminal(t *testing.T) {
	const name = "A\x1b[31m\u009b\x7f"
	dir := t.TempDir()
	if _, err := rules.Init(dir, "d100", ""); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"a.toml": `name = "A\u001b[31m\u009b\u007f"` + "\nhit_dice = [7]\nabilities = { str = 9, dex = 9, con = 9 }"}
	if runtime.GOOS != "windows" {
		files["rules/e\x1b[32m\r.toml.txt"] = ""
	}
	for file, text := range files {
		if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range []string{"stats a.toml", "attack a.toml orc", "odds a.toml orc", "check a.toml", "sheet a.toml", "stats a.toml --json", name} {
		command := exec.Command("overcrit", strings.Fields(line)...)
		command.Dir = dir
		if said, _ := command.CombinedOutput(); len(said) == 0 || strings.ContainsFunc(string(said), drivesTerminal) {
			t.Errorf("%q said %q", line, said)
		}
	}
	var stats struct{ Name string }
	said, _ := exec.Command("overcrit", "stats", filepath.Join(dir, "a.toml"), "--json").Output()
	if err := json.Unmarshal(said, &stats); err != nil || stats.Name != name {
		t.Errorf("the JSON has %q, %v", stats.Name, err)
	}
}

func TestFishCompletesPathsAndFlags(t *testing.T) {
	testkit.Need(t, "fish")
	for typed, want := range map[string]string{"import testd": "testdata/", "build --tweak testd": "testdata/", "build --for": "--force", "pre": "pregen"} {
		said, err := exec.Command("fish", "--no-config", "-c", "overcrit completion fish | source; complete -C 'overcrit "+typed+"'").Output()
		if err != nil || !strings.HasPrefix(string(said), want) {
			t.Errorf("%q completes to %q, %v", typed, said, err)
		}
	}
}
