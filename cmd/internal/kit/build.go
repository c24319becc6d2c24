package kit

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"overcrit/layout"
	"overcrit/layout/pdf"
	"overcrit/rules"
)

// A State is what a build did to one file.
type State string

// The states.
const (
	Created   State = "created"
	Changed   State = "changed"
	Unchanged State = "unchanged"
	// Kept is a sheet that someone has saved over, and so was not replaced.
	Kept State = "kept"
)

// A Result is one file of a build.
type Result struct {
	Path  string `json:"path"`
	State State  `json:"state"`
	Pages int    `json:"pages"`
	// ChangedPages counts from 1. A form's script can change while no page does.
	ChangedPages []int `json:"changed_pages"`
}

// A Build writes jobs into a folder.
type Build struct {
	Dir string
	// Force replaces even a sheet that someone has saved over.
	Force bool
	// Progress, if set, is called after each job, by one goroutine at a time.
	Progress func(done, total int)
	// Stop, once closed, ends the build as if a job had failed.
	Stop <-chan struct{}
}

// Run makes every job, and only then replaces the files that differ. If a job fails, no file is touched.
func (b Build) Run(jobs []Job) ([]Result, error) {
	sweep(b.Dir)
	results, batch := make([]Result, len(jobs)), new(Batch)
	defer batch.Discard()
	err := b.layOut(jobs, func(i int, doc *layout.Document) error {
		data, err := pdf.Write(doc)
		if err != nil {
			return fmt.Errorf("%s: %w", jobs[i].File, err)
		}
		if results[i] = b.compare(jobs[i], doc, data); results[i].State == Unchanged || results[i].State == Kept {
			return nil
		}
		return batch.Stage(results[i].Path, data)
	})
	if err != nil {
		return nil, err
	}
	return results, batch.Commit()
}

func (b Build) compare(job Job, doc *layout.Document, data []byte) Result {
	result := Result{Path: filepath.Join(b.Dir, job.File), State: Changed, Pages: len(doc.Pages), ChangedPages: []int{}}
	old, err := os.ReadFile(result.Path)
	if bytes.Equal(old, data) {
		result.State = Unchanged
		return result
	}
	codes, untouched := pdf.Recognise(old)
	if err != nil {
		result.State = Created
	} else if !untouched && !b.Force && job.Holds != nil && !job.Holds(old) {
		result.State = Kept
		return result
	}
	for _, index := range Differing(codes, PageCodes(doc)) {
		result.ChangedPages = append(result.ChangedPages, index+1)
	}
	return result
}

// LayOut sets the jobs side by side, gives each document to use, and gathers the problems of them all.
func LayOut(jobs []Job, use func(i int, doc *layout.Document) error) error {
	return Build{}.layOut(jobs, use)
}

func (b Build) layOut(jobs []Job, use func(i int, doc *layout.Document) error) error {
	errs := make([]error, len(jobs))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var counting sync.Mutex
	done := 0
	for i, job := range jobs {
		if b.stopped() {
			break
		}
		group.Go(func() error {
			doc, err := job.Set()
			if errs[i] = err; err == nil {
				errs[i] = use(i, doc)
			}
			counting.Lock()
			defer counting.Unlock()
			if done++; b.Progress != nil {
				b.Progress(done, len(jobs))
			}
			return nil
		})
	}
	_ = group.Wait() // each job keeps its own error
	if b.stopped() {
		return errors.New("stopped, so no file was changed")
	}
	return Gather(errs...)
}

func (b Build) stopped() bool {
	select {
	case <-b.Stop:
		return true
	default:
		return false
	}
}

// Gather returns errors as one rules.Problems without repeats, or nil if there are none.
func Gather(errs ...error) error {
	if problems := ProblemsOf(errs...); problems != nil {
		return problems
	}
	return nil
}

// ProblemsOf is Gather for a caller that wants the list, not an error.
func ProblemsOf(errs ...error) rules.Problems {
	var all rules.Problems
	for _, err := range errs {
		if problems, ok := errors.AsType[rules.Problems](err); ok {
			all = append(all, problems...)
		} else if err != nil {
			all = append(all, rules.Problem{Message: err.Error()})
		}
	}
	seen := map[rules.Problem]bool{}
	return slices.DeleteFunc(all, func(p rules.Problem) bool {
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
}
