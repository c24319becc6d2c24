package paths

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

type disk struct{ fs.FS }

func (disk) ReadLink(name string) (string, error)   { return os.Readlink(name) }
func (disk) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(name) }

func TestInsideFollowsEveryLink(t *testing.T) {
	top := t.TempDir()
	t.Chdir(top)
	if err := os.MkdirAll(filepath.Join("game", "art"), 0o777); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{
		"alias": "game", "game/near": "art", "game/round": "../game/art", "game/full": filepath.Join(top, "alias", "art"),
		"game/up": "..", "game/far": top, "game/loop": "loop", "game/art/home": "..", "game/sly": "art/home/..",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("there are no links here:", err)
		}
	}
	for _, dir := range []string{"game", "alias", filepath.Join(top, "alias")} {
		for local, want := range map[string]bool{
			"art/a.png": true, "not/yet/a.png": true, "near/a.png": true, "round/a.png": true, "full/a.png": true,
			"../a.png": false, top: false, "up/a.png": false, "far/a.png": false, "loop": false, "sly/a.png": false,
		} {
			if got := Inside(disk{}, dir, filepath.FromSlash(local)); got != want {
				t.Errorf("Inside(%q, %q) = %v", dir, local, got)
			}
		}
	}
}

func TestACloudPlaceholderIsAFileAndAPipeIsNot(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0: true, fs.ModeIrregular: true, fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice: false,
	} {
		info, err := fstest.MapFS{"a": {Mode: mode}}.Stat("a")
		if err != nil || IsFile(info) != want {
			t.Errorf("IsFile(%v) is not %v (%v)", mode, want, err)
		}
	}
}
