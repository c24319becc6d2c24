package rules_test

import (
	"testing"

	"overcrit/rules"
)

func BenchmarkLoadBuiltin(b *testing.B) {
	for b.Loop() {
		if _, err := rules.Load(""); err != nil {
			b.Fatal(err)
		}
	}
}
