package testkit

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// KeepsPromises holds what the project offers equal to the lines of a file. With PROMISE set
// in the environment, new lines are added to the file. None is ever taken out.
func KeepsPromises(t *testing.T, file string, offered []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	if os.Getenv("PROMISE") != "" {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, offered...))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range offered {
		if !slices.Contains(promised, line) {
			t.Errorf("this is new; to promise it for good, run the test with PROMISE=1: %s", line)
		}
	}
}
