package boxes

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"overcrit/rules"
)

var gear = NewList(nil, Listings([]rules.Entry{
	{ID: "torch", Name: "Torch"}, {ID: "rope", Name: "Rope, 50 ft"}, {ID: "arrows", Name: "Arrows, 20"}, {ID: "sword-1", Name: "Sword +1"},
}))

func readerOf(values Values) *Reader { return newReader(nil, values, &Record{Made: Values{}}) }

// ways are by the names of the files in testdata. Each reads the inputs of one line, which are parted by " | ".
var ways = map[string]func(in []string) string{
	"names": func(in []string) string {
		if index, count := gear.find(in[0]); index != unsure {
			return strings.TrimSuffix(fmt.Sprint(gear.IDs[index], " × ", count), " × 0")
		}
		return "unsure"
	},
	"weights": func(in []string) string {
		if weight, ok := notationOf(nil, false).weight(in[0]); ok {
			return weight.String()
		}
		return "refused"
	},
	"rolls": func(in []string) string {
		if rolls, ok := notationOf(nil, false).rolls(in[0], 10); ok {
			return fmt.Sprint(rolls)
		}
		return "refused"
	},
	"hit-points": func(in []string) string {
		if now := readerOf(Values{"seen_current_hp": in[0], "current_hp": in[1]}).CurrentHP(27, 0); now != nil {
			return fmt.Sprint(*now)
		}
		return "refused"
	},
	"things": readThing,
}

// readThing fills a row with a thing and any weight of its own, and then types a name, a count and a weight over it. = leaves a box.
func readThing(in []string) string {
	weights := []int64{10000, 50000, 30000, 30000}
	row := ThingRow{
		Name: "gear_1", Count: "gear_1_count", List: gear, Figures: []Figure{{Box: "gear_1_weight", Weight: true, Needed: true}},
		Listed: func(i int) []int64 { return weights[i : i+1] },
	}
	values := Values{}
	if listed := slices.Index(gear.IDs, in[0]); listed >= 0 {
		values.FillThing(nil, row, Thing{Index: listed, Figures: row.Listed(listed)})
	} else if in[0] != "" {
		values.FillThing(nil, row, Thing{Index: unsure, Name: in[0], Figures: []int64{70000}})
	}
	for i, box := range []string{row.Name, row.Count, "gear_1_weight"} {
		if in[i+1] != "=" {
			values[box] = in[i+1]
		}
	}
	r := readerOf(values)
	thing, ok := r.Thing(row, r.Seen(row))
	switch {
	case len(r.Kept) > 0:
		return "kept: " + r.Kept[0].Value
	case !ok:
		return "nothing"
	case thing.Index >= 0:
		thing.Name = gear.IDs[thing.Index]
	}
	return fmt.Sprint(thing.Name, " × ", thing.Count, " at ", rules.Decimal(thing.Figures[0]))
}

func TestWhatIsTypedIsReadAsMeant(t *testing.T) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "typed.txtar"))
	if err != nil || len(archive.Files) != len(ways) {
		t.Fatal(err, archive)
	}
	for _, file := range archive.Files {
		for line := range strings.Lines(string(file.Data)) {
			typed, want, _ := strings.Cut(strings.TrimSpace(line), " → ")
			in := strings.Split(typed, "|")
			for i := range in {
				in[i] = strings.TrimSpace(in[i])
			}
			if got := ways[file.Name](in); got != want {
				t.Errorf("%s: %s gives %s, not %s", file.Name, typed, got, want)
			}
		}
	}
}
