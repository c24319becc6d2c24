// Package preview rebuilds a kit whenever its files are saved, and shows it in a browser.
package preview

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// settle is how long the files must be still before a build: one save can be several writes and renames.
const settle = 40 * time.Millisecond

// A Build is what came of one try at the kit.
type Build struct {
	// Failed means that Files is empty, and Problems says why.
	Failed   bool           `json:"failed"`
	Files    []kit.Result   `json:"files"`
	Problems rules.Problems `json:"problems"`
	Title    string         `json:"-"`
	Inputs   Inputs         `json:"-"`
}

func (b Build) wroteAny() bool {
	return slices.ContainsFunc(b.Files, func(r kit.Result) bool { return r.State == kit.Created || r.State == kit.Changed })
}

// addsTo reports whether the build did or found anything that the one before it had not.
func (b Build) addsTo(before Build) bool {
	return b.wroteAny() || len(b.Files) != len(before.Files) || !slices.Equal(b.Problems, before.Problems)
}

// A Watch builds again after every save.
type Watch struct {
	Build  func() Build
	Report func(Build)
	// Retry is how often a failed build is tried again unasked, for its cure may be no save
	// that can be seen: a viewer lets go of a file, or a missing one turns up in a folder not yet known.
	Retry time.Duration
}

// Run builds at once, and then after each save until ctx ends.
func (w Watch) Run(ctx context.Context) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer notifier.Close()
	for build, news := w.Build(), true; ; {
		inputs := build.Inputs.resolved()
		widened, err := follow(notifier, inputs.places())
		if err != nil {
			return err
		}
		if news {
			w.Report(build)
		}
		var unasked <-chan time.Time
		if widened {
			unasked = time.After(settle) // a save there during the build went unseen
		} else if build.Failed {
			unasked = time.After(w.Retry)
		}
		saved := await(ctx, notifier, inputs, unasked)
		if ctx.Err() != nil {
			return nil
		}
		next := w.Build()
		build, news = next, saved || next.addsTo(build)
	}
}

// await returns when it is time to build, and reports whether that is because of a save.
func await(ctx context.Context, notifier *fsnotify.Watcher, inputs Inputs, due <-chan time.Time) (saved bool) {
	for {
		select {
		case event := <-notifier.Events:
			if event.Op != fsnotify.Chmod && inputs.touchedBy(event.Name) {
				saved, due = true, time.After(settle)
			}
		case <-notifier.Errors: // events were lost, and any of them may have been a save
			due = time.After(settle)
		case <-due:
			return saved
		case <-ctx.Done():
			return false
		}
	}
}
