package change

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/merge"
)

var update = flag.Bool("update", false, "write each case's result")

// Each archive has a campaign's files, then under after/ those that differ in the later one, and last the result.
// Both sides list rules.toml as a tweak, unless they have settings of their own.
func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files, result := archive.Files[:len(archive.Files)-1], &archive.Files[len(archive.Files)-1]
			before, after := load(t, files, ""), load(t, files, "after/")
			if same := report(Between(after, after.InEnglish(), nil)); same != "" {
				t.Errorf("against itself:\n%s", same)
			}
			checkTweak(t, before, after)
			got := report(Between(before, after, after.Words))
			if *update {
				result.Data = []byte(got)
				if err := os.WriteFile(path, txtar.Format(archive), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if got != string(result.Data) {
				t.Errorf("got:\n%s\nwant:\n%s", got, result.Data)
			}
		})
	}
}

// checkTweak holds that the tweak between two campaigns leaves nothing to report. A tweak holds no linked file.
func checkTweak(t *testing.T, before, after *campaign.Campaign) {
	tweak, err := merge.Tweak(before, after)
	if err != nil {
		t.Fatal(err)
	}
	files := before.Files
	files.Tweaks = append(slices.Clip(files.Tweaks), campaign.File{Name: "shared.toml", Data: tweak})
	files.Characters, files.Linked = after.Files.Characters, after.Files.Linked
	tweaked, err := campaign.Compile(after.FS(), files)
	if tweaked == nil {
		t.Fatal(err, "\n", string(tweak))
	}
	if left := report(Between(tweaked, after, nil)); left != "" {
		t.Errorf("the tweak leaves:\n%s\n%s", left, tweak)
	}
}

// load lays the files under a folder over the rest. An empty one is gone.
func load(t *testing.T, files []txtar.File, folder string) *campaign.Campaign {
	t.Helper()
	disk := fstest.MapFS{"overcrit.toml": {Data: []byte(`tweaks = ["rules.toml"]`)}, "rules.toml": {}}
	for _, file := range files {
		if name := strings.TrimPrefix(file.Name, folder); len(file.Data) == 0 {
			delete(disk, name)
		} else {
			disk[name] = &fstest.MapFile{Data: file.Data}
		}
	}
	c, err := campaign.Load(campaign.Source{FS: disk, Dir: "."})
	if c == nil {
		t.Fatal(err)
	}
	return c
}

// report only counts the odds, which have tests of their own.
func report(changes Changes) string {
	var out strings.Builder
	write := func(heading string, listed []Change) {
		for _, change := range listed {
			if fmt.Fprint(&out, heading); change.GMOnly {
				out.WriteString(" (GM)")
			}
			fmt.Fprintf(&out, ": %s\n", change)
		}
	}
	write("rule", changes.Rules)
	write("setting", changes.Settings)
	write("character", changes.Characters)
	if len(changes.Odds) > 0 {
		fmt.Fprintf(&out, "odds: %d\n", len(changes.Odds))
	}
	return out.String()
}
