package workbench

import (
	"context"
	"io/fs"
	"slices"
	"time"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// settle is how often the files are looked at, and how long they must be still before a build: one save can be several writes and renames.
const settle = 30 * time.Millisecond

// A Build is what came of one try at the kit.
type Build struct {
	// Failed means that Files is empty, and Problems says why.
	Failed   bool           `json:"failed"`
	Files    []kit.Result   `json:"files"`
	Problems rules.Problems `json:"problems"`
	Kit      *kit.Kit       `json:"-"`
	// Job is the last print job, if there is one.
	Job []byte `json:"-"`
}

func (b Build) has(states ...kit.State) bool {
	return slices.ContainsFunc(b.Files, func(r kit.Result) bool { return slices.Contains(states, r.State) })
}

// addsTo reports whether the build did or found anything that the one before it had not.
func (b Build) addsTo(before Build) bool {
	return b.has(kit.Created, kit.Changed) || len(b.Files) != len(before.Files) || !slices.Equal(b.Problems, before.Problems)
}

// A Watch builds again after every save.
type Watch struct {
	// Build reads all that it depends on from the file system that it is given.
	Build  func(fs.FS) Build
	Report func(Build)
	// Retry is how often a build that failed or kept a sheet is tried again unasked, for its cure may be
	// no save that can be seen: a viewer lets go of a file, or the sheet is imported.
	Retry time.Duration
}

// Run builds at once, and then after each save until ctx ends.
func (w Watch) Run(ctx context.Context) {
	var last Build
	for saved := true; ctx.Err() == nil; {
		inputs := new(Inputs)
		build := w.Build(inputs)
		if saved || build.addsTo(last) {
			w.Report(build)
		}
		var retry <-chan time.Time
		if last = build; build.Failed || build.has(kit.Kept) {
			retry = time.After(w.Retry)
		}
		saved = await(ctx, inputs, retry)
	}
}

// await returns when it is time to build, and reports whether that is because of a save.
func await(ctx context.Context, inputs *Inputs, retry <-chan time.Time) (saved bool) {
	const restPerLook = 20 // so that a thousand characters, or a slow network, do not keep the computer busy
	for rest := settle; ; {
		select {
		case <-ctx.Done():
			return false
		case <-retry:
			return saved
		case <-time.After(rest):
		}
		start := time.Now()
		if inputs.Changed() {
			saved, inputs, rest = true, inputs.again(), settle
		} else if saved {
			return true
		} else {
			rest = max(settle, min(restPerLook*time.Since(start), time.Second))
		}
	}
}
