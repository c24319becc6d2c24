package english

import "testing"

func TestNumbersJoinRuns(t *testing.T) {
	if got := Numbers("page", []int{1, 2, 3, 5, 7, 8}); got != "pages 1-3, 5, 7-8" {
		t.Errorf("got %q", got)
	}
}
