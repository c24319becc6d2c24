package workbench

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"overcrit/cmd/internal/english"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A Site is the page, read-only, with the documents of the last good build. It is safe for concurrent use.
type Site struct {
	mutex sync.Mutex
	now   *report
	shelf shelf
}

// A report is what /events says of a build. It is never altered once it is shown.
type report struct {
	Title     string         `json:"title"`
	Failed    bool           `json:"failed"`
	Documents []document     `json:"documents"`
	Problems  rules.Problems `json:"problems"`
	// More counts the problems left out.
	More int `json:"more"`

	// version is "" before the first build.
	version string
	// replaced is closed when there is a newer report.
	replaced chan struct{}
}

type document struct {
	Name  string `json:"name"`
	Pages string `json:"pages"`
	// Version changes when the bytes do.
	Version string `json:"version"`
	// Mark says how it differs from what was shown before, if it does, and FirstChange on which page.
	Mark        string `json:"mark"`
	FirstChange int    `json:"first_change"`

	// The bytes are held here so that no request ever names a path on disk.
	data  []byte
	id    string
	codes []string
}

// JobFile is the usual name of a print job.
const JobFile = "print.pdf"

// NewSite returns a site with nothing to show yet.
func NewSite() *Site {
	return &Site{now: &report{Documents: []document{}, Problems: rules.Problems{}, replaced: make(chan struct{})}}
}

func (s *Site) report() *report {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.now
}

// Show puts a build on every open page. One that failed leaves the documents as they were.
func (s *Site) Show(build Build) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	next := &report{Title: s.now.Title, Failed: build.Failed, Documents: s.now.Documents, version: rand.Text(), replaced: make(chan struct{})}
	problems := append(rules.Problems{}, build.Problems...)
	if !build.Failed {
		if documents, err := readDocuments(build, s.now.Documents); err != nil {
			next.Failed, problems = true, append(problems, rules.Problem{Message: err.Error()})
		} else {
			next.Title, next.Documents = build.Kit.Campaign.Title, documents
			s.shelf.stock(build.Kit)
		}
	}
	next.Problems, next.More = problems[:min(len(problems), rules.MostShown)], max(0, len(problems)-rules.MostShown)
	close(s.now.replaced)
	s.now = next
}

func newDocument(name, id string, data []byte) document {
	codes, _ := pdf.Recognise(data)
	return document{Name: name, Pages: english.Count(len(codes), "page"), Version: fmt.Sprintf("%.8x", sha256.Sum256(data)), data: data, id: id, codes: codes}
}

// readDocuments marks what differs from the documents shown before, whatever was in the folder.
// If nothing does, the marks stay as they were, so that saving twice does not wipe them.
func readDocuments(build Build, before []document) ([]document, error) {
	var documents []document
	ids := map[string]string{}
	for _, doc := range build.Kit.Catalogue() {
		ids[doc.File] = idOf(build.Kit.Campaign.Files.Dir, doc)
	}
	for _, file := range build.Files {
		data, err := os.ReadFile(file.Path)
		if err != nil {
			return nil, err
		}
		doc := newDocument(filepath.Base(file.Path), ids[filepath.Base(file.Path)], data)
		if doc.Pages = english.Count(file.Pages, "page"); file.State == kit.Kept {
			doc.Mark = "saved over"
		}
		documents = append(documents, doc)
	}
	if build.Job != nil {
		documents = append(documents, newDocument(JobFile, JobFile, build.Job))
	}
	if slices.EqualFunc(documents, before, func(a, b document) bool { return a.Name == b.Name && a.Version == b.Version }) {
		return before, nil
	}
	earlier := map[string]document{}
	for _, doc := range before {
		earlier[doc.id] = doc
	}
	for i, doc := range documents {
		if doc.Mark == "" && len(before) > 0 {
			documents[i].markAgainst(earlier[doc.id])
		}
	}
	return documents, nil
}

func (d *document) markAgainst(before document) {
	var changed []int
	for i, code := range d.codes {
		if i >= len(before.codes) || before.codes[i] != code {
			changed = append(changed, i+1)
		}
	}
	switch {
	case before.Version == "":
		d.Mark = "new"
	case changed != nil:
		d.Mark, d.FirstChange = english.Numbers("page", changed)+" changed", changed[0]
	case len(d.codes) < len(before.codes):
		d.Mark = "shorter"
	case before.Version != d.Version:
		d.Mark = "changed on screen only"
	}
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch name, inKit := strings.CutPrefix(r.URL.Path, "/kit/"); {
	case !admit(w, r):
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "this preview can only be read", http.StatusMethodNotAllowed)
	case r.URL.Path == "/events":
		s.serveEvents(w, r)
	case inKit:
		s.serveDocument(w, r, name)
	case r.URL.Path == "/api/version":
		sendJSON(w, http.StatusOK, s.report().version)
	case r.URL.Path == "/api/view":
		sendJSON(w, http.StatusOK, s.view(r.FormValue("subject")))
	case r.URL.Path == "/api/page":
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.shelf.sendPicture(w, r)
	default:
		servePage(w, r)
	}
}

func (s *Site) view(wanted string) view {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	v := newView("watch", s.now.version)
	v.Title, v.Building, v.Area = s.now.Title, s.now.version == "", "documents"
	v.list(s.now.Problems)
	v.More = s.now.More
	for _, doc := range s.now.Documents {
		entry, ok := s.shelf.find(doc.id)
		if doc.id == JobFile {
			entry, ok = listed{ID: JobFile, Name: "Last print job", File: JobFile}, true
		}
		if entry.Web = ""; ok {
			v.Documents = append(v.Documents, entry)
			v.Subjects = append(v.Subjects, subject{ID: entry.ID, Name: entry.Name, Note: doc.Pages, Mark: doc.Mark})
		}
	}
	if i := slices.IndexFunc(v.Documents, func(d listed) bool { return d.ID == wanted || d.File == wanted }); len(v.Documents) > 0 {
		v.Subject = v.Documents[max(i, 0)].ID
		v.Shown, _ = s.shelf.show(v.Subject) // it has just been built
		v.Shown.Stale = s.now.Failed
	}
	return v
}

func (s *Site) serveDocument(w http.ResponseWriter, r *http.Request, name string) {
	documents := s.report().Documents
	i := slices.IndexFunc(documents, func(d document) bool { return d.Name == name })
	if i < 0 {
		http.NotFound(w, r)
		return
	}
	w.Header().Del("Content-Security-Policy") // which would stop a browser's own viewer
	w.Header().Set("Content-Type", "application/pdf")
	w.Header().Set("ETag", strconv.Quote(documents[i].Version)) // so that a viewer never joins ranges of two versions
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(documents[i].data))
}

// serveEvents sends the present report, and then each new one, as server-sent events.
func (s *Site) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.report()
		if now.version != "" {
			data, _ := json.Marshal(now) // text and numbers always encode
			if _, err := fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data); err != nil || http.NewResponseController(w).Flush() != nil {
				return
			}
		}
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}
