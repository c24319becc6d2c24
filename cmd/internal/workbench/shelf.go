package workbench

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

// A shelf holds the documents that the page can show. It lays one out only when that is looked at,
// and keeps its last good pages for as long as it cannot be laid out again.
type shelf struct {
	kit       *kit.Kit
	documents []listed
	laidOut   map[string]*laidOut
	sent      sentParts
	// failing are the ids of the documents that could not be laid out, and proved is the last kit of which all were tried.
	failing []string
	proved  *kit.Kit
}

// A listed is a document as the page lists it.
type listed struct {
	// ID is its file's name, or for a character's sheet their own file, which a new name does not change.
	ID   string `json:"id"`
	Name string `json:"name"`
	File string `json:"file"`
	// Web is the file of the same sheet for a phone.
	Web  string `json:"web,omitempty"`
	Deck bool   `json:"deck,omitempty"`
	GM   bool   `json:"gm,omitempty"`
	// Built is set for a part of the kit, as opposed to what is made only when it is asked for.
	Built bool `json:"built,omitempty"`

	kit.Document `json:"-"`
}

type laidOut struct {
	// by is the kit that last tried.
	by       *kit.Kit
	pages    []*layout.Page
	problems rules.Problems
}

// A shown is the document on screen.
type shown struct {
	ID    string     `json:"id"`
	Pages []pageCode `json:"pages"`
	// Stale is set if these are its last good pages.
	Stale bool `json:"stale"`
}

type pageCode struct {
	Code   string  `json:"code"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (s *shelf) stock(k *kit.Kit) {
	s.kit, s.documents = k, []listed{}
	built := map[string]bool{}
	for _, doc := range k.Everything() {
		built[doc.File] = true
	}
	for _, doc := range k.Catalogue() {
		one := listed{ID: idOf(k.Campaign.Files.Dir, doc), Name: doc.Title, File: doc.File, GM: doc.GMOnly, Document: doc}
		one.Built = built[doc.File]
		one.Deck = strings.HasPrefix(doc.Entry, "decks.") || strings.HasPrefix(doc.Entry, "tables.")
		for _, web := range kit.WebSheets([]kit.Document{doc}) {
			one.Web = web.File
		}
		s.documents = append(s.documents, one)
	}
}

func idOf(dir string, doc kit.Document) string {
	if doc.Character != "" && dir != "" {
		return relative(dir, doc.Character)
	}
	return doc.File
}

// relative returns a file's path from the campaign's folder, with slashes.
func relative(dir, file string) string {
	if path, err := filepath.Rel(dir, file); err == nil && !strings.HasPrefix(file, rules.BuiltinPrefix) {
		file = path
	}
	return filepath.ToSlash(file)
}

func (s *shelf) find(id string) (listed, bool) {
	i := slices.IndexFunc(s.documents, func(d listed) bool { return d.ID == id })
	if i < 0 {
		return listed{}, false
	}
	return s.documents[i], true
}

// show returns a document's pages, and what stops it from being laid out.
func (s *shelf) show(id string) (shown, rules.Problems) {
	const mostKept = 30
	if len(s.laidOut) > mostKept || s.laidOut == nil {
		s.laidOut = map[string]*laidOut{id: s.laidOut[id]}
	}
	return s.layOut(id)
}

// layOut is show for a document that is not on screen, and so must not displace the one that is.
func (s *shelf) layOut(id string) (shown, rules.Problems) {
	last := cmp.Or(s.laidOut[id], new(laidOut))
	doc, listed := s.find(id)
	if s.laidOut[id] = last; listed && last.by != s.kit {
		set, err := doc.Pages()
		if last.by, last.problems = s.kit, rules.ProblemsOf(err); err == nil {
			last.pages = set.Pages
		}
	}
	result := shown{ID: id, Pages: []pageCode{}, Stale: !listed || last.problems != nil}
	for _, page := range last.pages {
		result.Pages = append(result.Pages, pageCode{codeOf(page), page.W, page.H})
	}
	if !listed {
		return result, nil
	}
	if last.problems != nil && doc.Built && !slices.Contains(s.failing, id) {
		s.failing = append(s.failing, id)
	}
	return result, last.problems
}

func codeOf(page *layout.Page) string {
	if page.Code != "" {
		return page.Code
	}
	return page.Fingerprint()
}
