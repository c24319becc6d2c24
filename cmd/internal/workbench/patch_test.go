package workbench

import "testing"

func TestReplayPutsBackOnlyWhatAnOlderCopyLacks(t *testing.T) {
	saves := []string{"a\nb\nc\nd\ne\nf\n", "a\nB\nc\nd\ne\nf\n", "a\nBB\nc\nd\ne\nf\n", "a\nBB\nc\nd\nx\ne\nf\n", "a\nBB\nc\nd\ny\ne\nf\n"}
	var patches []patch
	for i := 1; i < len(saves); i++ {
		patches = append(patches, patchOf(saves[i-1], saves[i]))
	}
	last := saves[len(saves)-1]
	for _, saved := range saves {
		if got := replay(patches, "new\n"+saved); got != "new\n"+last {
			t.Errorf("%q gives %q", saved, got)
		}
	}
	for _, onPurpose := range []string{"a\nZ\nc\nd\ny\ne\nf\n", "a\nBB\nc\nd\nz\ne\nf\n"} {
		if got := replay(patches, onPurpose); got != onPurpose {
			t.Errorf("%q gives %q", onPurpose, got)
		}
	}
}
