package preview

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"overcrit/rules"
)

// watching runs a watch until the test ends. What it returns waits for a build whose only problem says want.
func watching(t *testing.T, retry time.Duration, build func() Build) (await func(want string)) {
	ctx, cancel := context.WithCancel(t.Context())
	reports, done := make(chan Build, 100), make(chan error)
	go func() { done <- Watch{Build: build, Retry: retry, Report: func(b Build) { reports <- b }}.Run(ctx) }()
	t.Cleanup(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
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
func echo(path string, inputs Inputs) func() Build {
	return func() Build {
		text, _ := os.ReadFile(path)
		return Build{Problems: rules.Problems{{Message: string(text)}}, Inputs: inputs}
	}
}

func TestEveryKindOfSaveIsSeen(t *testing.T) {
	const tweak = "elsewhere/deep/gritty.toml"
	for _, name := range []string{"game/overcrit.toml", "game/rules/new.toml", "game/characters/Wren.TOML", tweak} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := t.TempDir()
			path := filepath.Join(root, name)
			await := watching(t, time.Hour, echo(path, InputsOf(filepath.Join(root, "game"), []string{filepath.Join(root, tweak)}, nil, nil)))
			await("")
			for _, text := range []string{"made with its folder", "in place"} {
				save(t, path, text)
				await(text)
			}
			for _, text := range []string{"by rename", "by rename again"} {
				save(t, path+"~", text)
				if err := os.Rename(path+"~", path); err != nil {
					t.Fatal(err)
				}
				await(text)
			}
			if err := os.RemoveAll(filepath.Dir(path)); err != nil {
				t.Fatal(err)
			}
			await("")
			save(t, path, "back again")
			await("back again")
		})
	}
}

func TestASaveBehindALinkIsSeen(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "shared.toml"), filepath.Join(t.TempDir(), "tweak.toml")
	save(t, target, "first")
	if err := os.Symlink(target, link); err != nil {
		t.Skipf("links cannot be made here: %v", err)
	}
	await := watching(t, time.Hour, echo(link, Inputs{Files: []string{link}}))
	for _, text := range []string{"second", "third"} {
		save(t, target, text)
		await(text)
	}
}

func TestAFailedBuildIsTriedAgainUnasked(t *testing.T) {
	var tries atomic.Int32
	await := watching(t, time.Millisecond, func() Build {
		if tries.Add(1) < 4 {
			return Build{Failed: true, Problems: rules.Problems{{Message: "locked"}}}
		}
		return Build{Problems: rules.Problems{{Message: "free"}}}
	})
	await("locked")
	await("free")
}

func TestOnlyInputsStartABuild(t *testing.T) {
	c := &rules.Campaign{}
	c.Fonts.Heading.Path = filepath.FromSlash("fonts/runes.ttf")
	c.Files.Tweaks = []rules.File{{Name: filepath.FromSlash("shared/listed.toml")}}
	inputs := InputsOf("game", nil, c, rules.Problems{{File: "broken.toml"}, {File: filepath.FromSlash("game/out/sheet-wren.pdf")}})
	for path, want := range map[string]bool{
		"game/overcrit.toml": true, "game/rules": true, "game/rules/d100.toml": true, "game/characters/wren.toml.txt": true,
		"fonts": true, "fonts/runes.ttf": true, "shared/listed.toml": true, "broken.toml": true,
		"game/out": false, "game/out/sheet-wren.pdf": false, "game/out/x.toml": false, "game/sample-character.toml": false,
		"game/rules/.d100.toml.swp": false, "game/rules/d100.toml~": false, "game/rules/.#d100.toml": false, "game/rules/#d100.toml#": false,
		"game/rules/~d100.toml": false, "game/rules/4913": false, "game/rule": false, "shared/other.toml": false,
	} {
		if got := inputs.touchedBy(filepath.FromSlash(path)); got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}
