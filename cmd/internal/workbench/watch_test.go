package workbench

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"overcrit/rules"
)

// watching runs a watch until the test ends. What it returns waits for a build whose only problem says want.
func watching(t *testing.T, retry time.Duration, build func(fs.FS) Build) (await func(want string)) {
	ctx, cancel := context.WithCancel(t.Context())
	reports, done := make(chan Build, 100), make(chan struct{})
	go func() {
		defer close(done)
		Watch{Build: build, Retry: retry, Report: func(b Build) { reports <- b }}.Run(ctx)
	}()
	t.Cleanup(func() {
		cancel()
		<-done
	})
	return func(want string) {
		t.Helper()
		for timeout := time.After(time.Minute); ; {
			select {
			case build := <-reports:
				if build.Problems[0].Message == want {
					return
				}
			case <-timeout:
				t.Fatalf("no build saw %q", want)
			}
		}
	}
}

// echo is a build that reports a file's text.
func echo(path string) func(fs.FS) Build {
	return func(fsys fs.FS) Build {
		text, _ := fs.ReadFile(fsys, filepath.ToSlash(path))
		return Build{Problems: rules.Problems{{Message: string(text)}}}
	}
}

func TestEveryKindOfSaveIsSeen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "deep", "gritty.toml")
	await := watching(t, time.Hour, echo(path))
	await("")
	for _, text := range []string{"made with its folder", "in place"} {
		save(t, path, text)
		await(text)
	}
	for _, text := range []string{"by rename", "by rename again"} {
		save(t, path+"~", text)
		must(t, os.Rename(path+"~", path))
		await(text)
	}
	must(t, os.RemoveAll(filepath.Dir(path)))
	await("")
	save(t, path, "back again")
	await("back again")
}

func TestASaveBehindALinkIsSeen(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "shared.toml"), filepath.Join(t.TempDir(), "tweak.toml")
	save(t, target, "first")
	if err := os.Symlink(target, link); err != nil {
		t.Skipf("links cannot be made here: %v", err)
	}
	await := watching(t, time.Hour, echo(link))
	for _, text := range []string{"second", "third"} {
		save(t, target, text)
		await(text)
	}
}

func TestAFailedBuildIsTriedAgainUnasked(t *testing.T) {
	var tries atomic.Int32
	await := watching(t, time.Millisecond, func(fs.FS) Build {
		if tries.Add(1) < 4 {
			return Build{Failed: true, Problems: rules.Problems{{Message: "locked"}}}
		}
		return Build{Problems: rules.Problems{{Message: "free"}}}
	})
	await("locked")
	await("free")
}

func TestOnlyInputsCountAsChanged(t *testing.T) {
	s := newCampaign(t)
	s.edit("overcrit.toml", "tweaks = []", `tweaks = ["missing.toml"]`)
	for name, want := range map[string]bool{
		"rules/new.toml": true, "characters/Odile.TOML": true, "characters/wren.toml.txt": true, "missing.toml": true,
		"out/sheet-wren.pdf": false, "sample-character.toml": false, "notes.toml": false,
		"rules/.d100.toml.swp": false, "rules/d100.toml~": false, "rules/#d100.toml#": false, "rules/~d100.toml": false, "rules/4913": false,
	} {
		inputs := new(Inputs)
		_, _ = rules.LoadFS(inputs, s.dir)
		if s.write(name, "# saved"); inputs.Changed() != want {
			t.Errorf("%s: changed is not %v", name, want)
		}
	}
}

func TestASaveThatKeepsTheTimeAndSizeIsSeen(t *testing.T) {
	path, inputs := filepath.Join(t.TempDir(), "a.toml"), new(Inputs)
	stamp := time.Now().Add(coarsest / 2) // so that it is fresh for as long as may be
	for i, text := range []string{"a = 1", "a = 2"} {
		save(t, path, text)
		must(t, os.Chtimes(path, stamp, stamp))
		if _, _ = fs.ReadFile(inputs, filepath.ToSlash(path)); inputs.Changed() != (i > 0) {
			t.Errorf("after save %d, changed is %v", i+1, inputs.Changed())
		}
	}
}
