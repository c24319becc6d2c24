package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// read reads one table from the keys that its file, and then each tweak, gives it.
func read(layers ...string) (*Table, diag.Problems) {
	root, log := &tree.Node{}, new(diag.Log)
	for layer, text := range layers {
		schema.Files.Merge(root, tree.Parse(fmt.Sprint(layer), []byte("[tables.t]\n"+text), log), layer, log)
	}
	reader := tree.NewReader(log)
	table := (&Reader{Citer: prose.NewCiter(root, nil, nil)}).Read(reader.Root(root.Child("tables").Child("t")).Table())
	reader.Finish()
	return table, log.Problems()
}

func mustRead(t *testing.T, layers ...string) *Table {
	t.Helper()
	table, problems := read(layers...)
	if len(problems) > 0 {
		t.Fatalf("%q: %v", layers, problems)
	}
	return table
}

// cutUp splits low to high into ranges at random, and lists them in no order.
func cutUp(random *rand.Rand, low, high int) (ranges [][2]int) {
	for low <= high {
		end := min(high, low+random.IntN(6))
		ranges, low = append(ranges, [2]int{low, end}), end+1
	}
	random.Shuffle(len(ranges), func(i, j int) { ranges[i], ranges[j] = ranges[j], ranges[i] })
	return ranges
}

func rowLine(faces [2]int, title string) string {
	return fmt.Sprintf("rows.\"%d to %d\".title = %q\n", faces[0], faces[1], title)
}

func TestEachFaceGoesToTheLastRowThatNamesIt(t *testing.T) {
	const low, high = -9, 10
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		layers, want := []string{"die = 'd20-10'\n", "", "", ""}, make([]string, high-low+1)
		for layer := range layers {
			for i, faces := range cutUp(random, low, high) {
				if title := fmt.Sprint(layer, "/", i); layer == 0 || random.IntN(3) == 0 {
					layers[layer] += rowLine(faces, title)
					for face := faces[0]; face <= faces[1]; face++ {
						want[face-low] = title
					}
				}
			}
		}
		var got []string
		for _, row := range mustRead(t, layers...).Rows {
			got = append(got, slices.Repeat([]string{row.Title}, row.Faces.High-row.Faces.Low+1)...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q\ngives %v\nwant  %v", layers, got, want)
		}
	}
}

func TestATablePassesJustWhenEveryFaceHasOneRow(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		ranges := cutUp(random, 2, 12)
		ranges[0][random.IntN(2)] += random.IntN(5) - 2
		text, claims, wrong := "die = '2d6'\n", map[int]int{}, map[string]bool{"reversed": ranges[0][0] > ranges[0][1]}
		if wrong["reversed"] || slices.Contains(ranges[1:], ranges[0]) {
			continue
		}
		for _, faces := range ranges {
			text += rowLine(faces, "a")
			for face := faces[0]; face <= faces[1]; face++ {
				claims[face]++
			}
		}
		for face := range 15 {
			rollable := face >= 2 && face <= 12
			wrong["nothing covers"] = wrong["nothing covers"] || rollable && claims[face] == 0
			wrong["overlap"] = wrong["overlap"] || rollable && claims[face] > 1
			wrong["cannot be rolled"] = wrong["cannot be rolled"] || !rollable && claims[face] > 0
		}
		_, problems := read(text)
		for message, want := range wrong {
			if strings.Contains(problems.Error(), message) != want {
				t.Fatalf("%s\nreporting %q should be %v, but got:\n%v", text, message, want, problems)
			}
		}
	}
}

func TestTheLimitIsOnTheRowsThatTweaksLeave(t *testing.T) {
	var full strings.Builder
	for face := 1; face < MaxRows; face++ {
		fmt.Fprintf(&full, "rows.%d = 'a'\n", face)
	}
	full.WriteString("rows.'10000+' = 'b'")
	if table := mustRead(t, full.String(), "rows.5 = 'c'"); len(table.Rows) != MaxRows {
		t.Errorf("there are %d rows", len(table.Rows))
	}
	if _, problems := read(full.String(), "rows.10000 = 'c'"); !strings.HasPrefix(problems.Error(), "1:2: this table has more than 10000 rows") {
		t.Errorf("got %v", problems)
	}
}
