package change

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/merge"
	"overcrit/rules/internal/pairtest"
)

// Each archive has a campaign's files, and then under after/ those that differ in the later one.
// Both sides list rules.toml as a tweak.
func TestCases(t *testing.T) {
	pairtest.Run(t, "testdata", func(input *txtar.Archive) string {
		before, after := load(input.Files, ""), load(input.Files, "after/")
		return report(Between(before, after, after.Words)) +
			ifAny("against itself", report(Between(after, after.InEnglish(), nil))) +
			ifAny("left by the tweak", leftByTweak(before, after))
	})
}

func ifAny(heading, faults string) string {
	if faults == "" {
		return ""
	}
	return heading + ":\n" + faults
}

// leftByTweak reports what still differs under the tweak between two campaigns, which holds no linked file.
func leftByTweak(before, after *campaign.Campaign) string {
	tweak, err := merge.Tweak(before, after)
	if err != nil {
		return err.Error()
	}
	files := before.Files
	files.Tweaks = append(slices.Clip(files.Tweaks), campaign.File{Name: "shared.toml", Data: tweak})
	files.Characters, files.Linked = after.Files.Characters, after.Files.Linked
	tweaked, err := campaign.Compile(after.FS(), files)
	if tweaked == nil {
		return err.Error()
	}
	return report(Between(tweaked, after, nil))
}

// load lays the files under a folder over the rest. An empty one is gone.
func load(files []txtar.File, folder string) *campaign.Campaign {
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
		panic(err) // a case is in a test of its own, which t may not stop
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
