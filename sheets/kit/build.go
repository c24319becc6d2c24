package kit

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"

	"overcrit/layout/pdf"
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

// stateOf returns what putting data does to a file that holds old, which is nil if there is none.
func stateOf(old, data []byte) State {
	switch {
	case old == nil:
		return Created
	case bytes.Equal(old, data):
		return Unchanged
	}
	return Changed
}

// A Result is one file of a build.
type Result struct {
	Path  string `json:"path"`
	State State  `json:"state"`
	Pages int    `json:"pages"`
	// ChangedPages counts from 1. A form's script can change while no page does.
	ChangedPages []int `json:"changed_pages"`
	// GMOnly marks what no player may be given.
	GMOnly bool `json:"gm_only"`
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
	err := k.eachDocument(ctx, len(docs), to.Progress, func(i int) (err error) {
		results[i], err = k.build(docs[i], to, out)
		return err
	})
	if err != nil {
		return nil, err
	}
	return results, nil
}

func (k *Kit) build(doc Document, to Target, out Output) (Result, error) {
	if doc.asWebSheet {
		data, err := doc.webSheet()
		if err != nil {
			return Result{}, err
		}
		return k.put(doc, data, nil, to, out)
	}
	pages, err := doc.layOut()
	if err != nil {
		return Result{}, err
	}
	data, err := pdf.Write(pages)
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", doc.File, err)
	}
	return k.put(doc, data, pageCodes(pages.Pages), to, out)
}

// put puts a document's bytes, unless they are there already or someone has saved over the file. codes are those of its pages.
func (k *Kit) put(doc Document, data []byte, codes []string, to Target, out Output) (Result, error) {
	result := Result{Path: to.path(doc), Pages: len(codes), ChangedPages: []int{}, GMOnly: doc.GMOnly}
	old := existing(out, result.Path)
	if result.State = stateOf(old, data); result.State == Unchanged {
		return result, nil
	}
	if len(old) > 0 && !Untouched(old) {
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
