package kit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"overcrit/layout/pdf"
	"overcrit/rules"
)

// A State is what a job did to one file.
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

// A Target says where documents are built.
type Target struct {
	Dir string
	// File, if set, is the path of a lone document, in place of its own name in Dir.
	File string
	// Force replaces even a sheet that someone has saved over.
	Force bool
	// Progress, if set, is called after each document, and each picture that has to be decoded, by one goroutine at a time.
	Progress func(done, total int)
}

func (t Target) path(doc Document) string {
	if t.File != "" {
		return filepath.Clean(t.File)
	}
	return filepath.Join(t.Dir, doc.File)
}

// Build makes documents side by side, and puts those that differ from what is there. The error has the problems of them all.
func (k *Kit) Build(ctx context.Context, docs []Document, to Target, out Output) ([]Result, error) {
	if to.File != "" && len(docs) != 1 {
		return nil, fmt.Errorf("%d documents cannot go in the one file %s", len(docs), to.File)
	}
	results := make([]Result, len(docs))
	progress, stop := k.withPictures(to.Progress, len(docs))
	defer stop()
	err := each(ctx, len(docs), progress, func(i int) (err error) {
		results[i], err = k.build(docs[i], to, out)
		return err
	})
	if err != nil {
		return nil, err
	}
	return results, nil
}

func (k *Kit) build(doc Document, to Target, out Output) (Result, error) {
	data, codes, err := doc.encode()
	if err != nil {
		return Result{}, err
	}
	result := Result{Path: to.path(doc), State: Changed, Pages: len(codes), ChangedPages: []int{}}
	old := existing(out, result.Path)
	if bytes.Equal(old, data) {
		result.State = Unchanged
		return result, nil
	}
	if old == nil {
		result.State = Created
	} else if len(old) > 0 && !Untouched(old) {
		replace, err := k.mayReplace(old, data, doc, to)
		if err != nil || !replace {
			result.State = Kept
			return result, err
		}
	}
	oldCodes, _ := pdf.Recognise(old)
	result.ChangedPages = append(result.ChangedPages, fromOne(differing(oldCodes, codes))...)
	return result, out.Put(File{Path: result.Path, Role: Made, Data: data, Was: old})
}

// encode returns the document's bytes, and the code of each of its pages.
func (d Document) encode() (data []byte, codes []string, err error) {
	if d.text != nil {
		data, err = d.text()
		return data, nil, err
	}
	pages, err := d.layOut()
	if err != nil {
		return nil, nil, err
	}
	if data, err = pdf.WriteLazily(pages, d.frame); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", d.File, err)
	}
	return data, pageCodes(pages), nil
}

// each calls do for every index below count, side by side, and gathers the problems of them all.
func each(ctx context.Context, count int, progress func(done, total int), do func(i int) error) error {
	errs := make([]error, count)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var counting sync.Mutex
	done := 0
	for i := 0; i < count && ctx.Err() == nil; i++ {
		group.Go(func() error {
			errs[i] = do(i)
			counting.Lock()
			defer counting.Unlock()
			if done++; progress != nil {
				progress(done, count)
			}
			return nil
		})
	}
	_ = group.Wait() // each call keeps its own error
	if ctx.Err() != nil {
		return errors.New("stopped, so no file was changed")
	}
	return rules.Join(errs...)
}
