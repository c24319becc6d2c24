package preview

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A Site is the preview page and the documents of the last good build. It is safe for concurrent use.
type Site struct {
	mutex sync.Mutex
	now   *view
}

// A view is all that the page shows at one time. It is never altered once it is shown.
type view struct {
	Title     string         `json:"title"`
	Failed    bool           `json:"failed"`
	Documents []document     `json:"documents"`
	Problems  rules.Problems `json:"problems"`
	// More counts the problems left out.
	More int `json:"more"`

	// replaced is closed when there is a newer view.
	replaced chan struct{}
}

type document struct {
	Name  string `json:"name"`
	Pages string `json:"pages"`
	// Version changes when the bytes do.
	Version string `json:"version"`
	// Mark says what the build did to it, if anything, and FirstChange on which page.
	Mark        string `json:"mark"`
	FirstChange int    `json:"first_change"`

	// The bytes are held here so that no request ever names a path on disk.
	data []byte
}

// NewSite returns a site with nothing to show yet.
func NewSite() *Site {
	return &Site{now: &view{Documents: []document{}, Problems: rules.Problems{}, replaced: make(chan struct{})}}
}

func (s *Site) view() *view {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.now
}

// Show puts a build on every open page. One that failed leaves the documents as they were.
func (s *Site) Show(build Build) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	next := &view{Title: s.now.Title, Failed: build.Failed, Documents: s.now.Documents, replaced: make(chan struct{})}
	problems := append(rules.Problems{}, build.Problems...)
	if !build.Failed {
		if documents, err := readDocuments(build, s.now.Documents); err != nil {
			next.Failed, problems = true, append(problems, rules.Problem{Message: err.Error()})
		} else {
			next.Title, next.Documents = build.Title, documents
		}
	}
	next.Problems, next.More = problems[:min(len(problems), rules.MostShown)], max(0, len(problems)-rules.MostShown)
	close(s.now.replaced)
	s.now = next
}

// readDocuments marks nothing as new in a first build, where everything is. A build that wrote
// nothing leaves the marks as they were, so that saving twice does not wipe them.
func readDocuments(build Build, before []document) ([]document, error) {
	lasting := map[string]document{}
	if !build.wroteAny() {
		for _, doc := range before {
			lasting[doc.Name] = doc
		}
	}
	documents := make([]document, len(build.Files))
	for i, file := range build.Files {
		data, err := os.ReadFile(file.Path)
		if err != nil {
			return nil, err
		}
		doc := document{Name: filepath.Base(file.Path), Pages: english.Count(file.Pages, "page"), Version: fmt.Sprintf("%.8x", sha256.Sum256(data)), data: data}
		switch {
		case lasting[doc.Name].Version == doc.Version:
			doc = lasting[doc.Name]
		case file.State == kit.Created && len(before) > 0:
			doc.Mark = "new"
		case file.State == kit.Kept:
			doc.Mark = "saved over"
		case file.State == kit.Changed && len(file.ChangedPages) > 0:
			doc.Mark, doc.FirstChange = english.Numbers("page", file.ChangedPages)+" changed", file.ChangedPages[0]
		case file.State == kit.Changed:
			doc.Mark = "changed on screen only"
		}
		documents[i] = doc
	}
	return documents, nil
}
