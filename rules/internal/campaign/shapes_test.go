package campaign

import (
	"strings"
	"testing"

	"overcrit/rules/internal/tree"
)

// keyPaths lists the key of every value and heading, going into only the first entry of a long collection.
func keyPaths(n *tree.Node, prefix string) (all []string) {
	const longest = 30
	for i, child := range n.Children {
		if n.Kind == tree.KindTable && (i == 0 || len(n.Children) <= longest && child.Kind != tree.KindTable || strings.Count(prefix, ".") < 2) {
			path := prefix + `"` + child.Key + `"`
			all = append(append(all, path), keyPaths(child, path+".")...)
		}
	}
	return all
}

func TestAnyValueInAnyPlaceIsReadOrExplained(t *testing.T) {
	values := []string{`""`, "0", "-1", "1000", `"d1"`, "[]", "[[1]]", "{ x = 1 }", "{ replace = true }", "{ remove = true }", "1066-10-14"}
	files := tweaked(fullTweak, "")
	const sampled = 23 // one in this many, to be quick; it shares no factor with the number of values
	tried := 0
	for _, path := range keyPaths(mustCompile(t, fullTweak).root, "") {
		for _, value := range values {
			if tried++; tried%sampled != 0 {
				continue
			}
			files.Tweaks[1].Data = []byte(path + " = " + value)
			if _, err := Compile(Disk{}, files); err != nil {
				checkExplained(t, err)
			}
		}
	}
}

func TestAnEmptyRowOfCellsIsExplained(t *testing.T) {
	for _, cells := range []string{`[[], ["a", "b"]]`, `[["a", "b"], []]`, `[[]]`} {
		_, err := Compile(Disk{}, tweaked("handouts.prices.sections.a.cells = "+cells))
		if err == nil || !strings.Contains(err.Error(), "this row of the chart has no cells") {
			t.Errorf("%s: got %v", cells, err)
		}
	}
}
