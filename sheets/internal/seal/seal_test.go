package seal

import (
	"slices"
	"testing"
)

func TestAnyChangeBreaksASeal(t *testing.T) {
	signed := Sign([]byte(`{"name": "` + Blank + `", "seal": "` + Blank + `"}`))
	if !Intact(signed) || string(signed[10:10+len(Blank)]) != Blank {
		t.Fatalf("got %s", signed)
	}
	for i := range signed {
		changed := slices.Clone(signed)
		if changed[i]++; Intact(changed) || Intact(signed[:i]) {
			t.Errorf("a change or a cut at byte %d goes unseen", i)
		}
	}
}
