package workbench

import "testing"

func TestReplayPutsBackOnlyWhatAnOlderCopyLacks(t *testing.T) {
	saves := []string{"a\nb\nc\nd\ne\nf\n", "a\nB\nc\nd\ne\nf\n", "a\nBB\nc\nd\ne\nf\n", "a\nBB\nc\nd\nx\ne\nf\n", "a\nBB\nc\nd\ny\ne\nf\n"}
	var patches []patch
	for i := 1; i < len(saves); i++ {
		patches = append(patches, patchesOf(saves[i-1], saves[i])...)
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

func TestReplayTellsAnEditFromAnOverwrite(t *testing.T) {
	for _, c := range []struct{ why, before, saved, found, want string }{
		{"a last line is changed on purpose", "a\n", "a\nxp = 5\n", "a\nxp = 70\n", "a\nxp = 70\n"},
		{"a first line is", "a\n", "xp = 5\na\n", "xp = 70\na\n", "xp = 70\na\n"},
		{"a last line is lost", "a\n", "a\nxp = 5\n", "a\n", "a\nxp = 5\n"},
		{"an edit lies between two changes", "a\nb\nc\nd\ne\n", "A\nb\nc\nd\nE\n", "a\nb\nX\nd\ne\n", "A\nb\nX\nd\nE\n"},
	} {
		if got := replay(patchesOf(c.before, c.saved), c.found); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}
