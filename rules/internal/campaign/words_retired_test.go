package campaign

import (
	"testing"

	"overcrit/rules/words"
)

func TestNoRetiredWordIsStillBuiltIn(t *testing.T) {
	for _, key := range retiredWords {
		if said := (*words.Words)(nil).Say(key); said != key {
			t.Errorf("%s is %q", key, said)
		}
	}
}
