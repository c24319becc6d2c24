// Package testkit holds what the tests of several packages share.
package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Have reports whether a program is installed. Where CI is set, a missing one is an error.
func Have(program string) (bool, error) {
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "" {
		return false, fmt.Errorf("%s must be installed where CI is set", program)
	}
	return err == nil, nil
}

// Need skips the test if a program is missing, or fails it where CI is set.
func Need(t testing.TB, program string) {
	t.Helper()
	if have, err := Have(program); err != nil {
		t.Fatal(err)
	} else if !have {
		t.Skipf("%s is not installed", program)
	}
}
