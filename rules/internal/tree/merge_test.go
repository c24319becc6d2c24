package tree

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/internal/diag"
)

// A modelEntry is an entry as the manual describes it: an id, and values in the order first given.
type modelEntry struct {
	id     string
	values [][2]string
}

// tweakAtRandom changes one entry of the model, and returns the TOML that should do the same.
func tweakAtRandom(random *rand.Rand, model []modelEntry) ([]modelEntry, string) {
	id, key, value := fmt.Sprint("entry-", random.IntN(40)), fmt.Sprint("k", random.IntN(3)), fmt.Sprint(random.IntN(100))
	find := func(id string) int { return slices.IndexFunc(model, func(e modelEntry) bool { return e.id == id }) }
	text := fmt.Sprintf("[things.%s]\n", id)
	at := find(id)
	if at < 0 {
		at, model = len(model), append(model, modelEntry{id: id})
	} else if text = strings.ToUpper(strings.ReplaceAll(text, "-", "_")); random.IntN(5) == 0 {
		return slices.Delete(model, at, at+1), text + "remove = true"
	}
	entry := &model[at]
	if random.IntN(4) == 0 {
		entry.values, text = nil, text+"replace = true\n"
	}
	if i := slices.IndexFunc(entry.values, func(pair [2]string) bool { return pair[0] == key }); i >= 0 {
		entry.values[i][1] = value
	} else {
		entry.values = append(entry.values, [2]string{key, value})
	}
	if moved, anchor := *entry, model[random.IntN(len(model))].id; anchor != id && random.IntN(3) == 0 {
		model = slices.Delete(model, at, at+1)
		model, text = slices.Insert(model, find(anchor)+1, moved), text+fmt.Sprintf("after = %q\n", anchor)
	}
	return model, text + key + " = " + value
}

func TestTweaksMergeAsTheManualSays(t *testing.T) {
	random, lineNumbers := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`:\d+`)
	for range 10 {
		root, log := &Node{}, new(diag.Log)
		var model []modelEntry
		for layer := 1; layer <= 150; layer++ {
			var text string
			model, text = tweakAtRandom(random, model)
			Schema{}.Merge(root, mustParse(t, text), layer, log)
			var want []string
			for _, entry := range model {
				for _, pair := range entry.values {
					want = append(want, fmt.Sprintf("things.%s.%s=%s", entry.id, pair[0], pair[1]))
				}
			}
			if got := lineNumbers.ReplaceAllString(strings.Join(listed(root, ""), " "), ""); got != strings.Join(want, " ") || log.Errors() > 0 {
				t.Fatalf("after\n%s\ngot %s\nwant %s\n%v", text, got, want, log.Problems())
			}
		}
	}
}

func TestAListReplacesWhole(t *testing.T) {
	root := &Node{}
	for layer, text := range []string{"a = [1, 2, 3]\nb = 4", "a = [5]"} {
		Schema{}.Merge(root, mustParse(t, text), layer, new(diag.Log))
	}
	if got := strings.Join(listed(root, ""), " "); got != "a.:1=5 b:2=4" {
		t.Errorf("got %s", got)
	}
}
