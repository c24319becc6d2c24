package workbench

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"overcrit/cmd/internal/store"
	"overcrit/rules"
	"overcrit/rules/editor"
	"overcrit/sheets/kit"
)

// mostUpload is the largest file but a pack that the page may send, which is also the largest picture.
const mostUpload = 20 << 20

// A Bench is the page with which a campaign is edited. It is safe for concurrent use.
type Bench struct {
	// Secret is new for each run. Nothing of a campaign is read or written without it.
	Secret string

	// stop ends the run, and home is where a new campaign goes.
	stop func()
	home startChoices

	mutex sync.Mutex
	// fences are by folder, and last for the run.
	fences map[string]*fence
	// campaign is nil until one is opened.
	*campaign
}

// A campaign is one that is open, as its files were when they were last read.
type campaign struct {
	dir     string
	mayOpen func(name string) error
	version string
	inputs  *Inputs
	editor  *editor.Editor
	texts   []rules.File
	// problems are the editor's, and any that stop a kit from being made.
	problems rules.Problems
	// shelf has the last kit that could be made.
	shelf shelf
	// first is the files of the first kit, with which changes to the rules are compared.
	first *rules.Files

	// keys were worked out for the subject keysFor, and serve for as long as only its values are typed.
	keys    editor.Description
	keysFor *place
	// job is what the Print area says, once that has been asked.
	job *aside
	// subjects are by area. They are the last that could be listed.
	subjects map[string][]subject
	journal  journal
	// step is the history's number for the latest write, or 0 if that changed nothing. saveOf has the journal's for each.
	step   int
	saveOf map[int]int
}

// NewBench opens the campaign in dir. If there is none it offers to start one: in dir if exactly, or else in a folder inside it.
// The page may call stop.
func NewBench(dir string, exactly bool, stop func()) *Bench {
	dir, _ = filepath.Abs(dir) // fails only with no working folder, where nothing can be written
	b := &Bench{Secret: rand.Text(), stop: stop, home: startChoices{Folder: dir, Exactly: exactly}, fences: map[string]*fence{}}
	if store.RequireCampaign(dir) == nil {
		b.home = startChoices{Folder: filepath.Dir(dir)}
		b.open(dir)
	}
	return b
}

func (b *Bench) open(dir string) {
	if b.campaign != nil {
		b.keepJournal()
	}
	if b.fences[dir] == nil {
		b.fences[dir] = &fence{dir: dir, outside: map[string]bool{}}
	}
	b.campaign = &campaign{dir: dir, mayOpen: b.fences[dir].mayOpen, saveOf: map[int]int{}}
	b.load()
	b.openJournal()
	b.fences[dir].close()
	store.Remember(dir)
}

// renew has every tab ask for its view again.
func (c *campaign) renew() { c.version = rand.Text() }

// load reads the campaign again.
func (c *campaign) load() {
	c.renew()
	c.inputs, c.keysFor, c.job = &Inputs{mayOpen: c.mayOpen}, nil, nil
	c.editor = editor.Open(c.inputs, c.dir)
	c.editor.Match, c.texts = c.match, c.listTexts()
	if c.problems = c.editor.Problems; c.editor.Campaign == nil {
		return
	}
	k, err := kit.New(c.editor.Campaign)
	if err != nil {
		c.problems = rules.ProblemsOf(err, c.problems)
		return
	}
	if c.shelf.stock(k); c.first == nil {
		c.first = &c.editor.Files
	}
}

// match reads a name as the players' sheets do.
func (c *campaign) match(choices []editor.Choice, typed string) (id string, count int) {
	if c.shelf.kit == nil {
		return "", 0
	}
	entries := make([]rules.Entry, len(choices))
	for i, choice := range choices {
		entries[i] = rules.Entry(choice)
	}
	return c.shelf.kit.Match(entries, typed)
}

// ready returns the kit of the files as they are now, which a job needs. With whole, no character may be missing from it.
func (c *campaign) ready(whole bool) (*kit.Kit, error) {
	if k := c.shelf.kit; k != nil && k.Campaign == c.editor.Campaign && !(whole && c.problems.Failed()) {
		return k, nil
	}
	return nil, errors.New("the campaign has a mistake that must be mended first: its tab is marked with a red dot")
}

func (b *Bench) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, isAPI := strings.CutPrefix(r.URL.Path, "/api/")
	reading := r.Method == http.MethodGet || r.Method == http.MethodHead
	switch origin := r.Header.Get("Origin"); {
	case !admit(w, r):
	case origin != "" && origin != "http://"+r.Host:
		http.Error(w, "overcrit answers only to its own page", http.StatusForbidden)
	case !isAPI && reading:
		servePage(w, r)
	case subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+b.Secret)) != 1:
		http.Error(w, "open the address that overcrit printed", http.StatusUnauthorized)
	case reading:
		b.serveReading(w, r, name)
	case r.Method == http.MethodPost && isAPI:
		b.serveAction(w, r, name)
	default:
		http.Error(w, "that is not done here", http.StatusMethodNotAllowed)
	}
}

// lock takes the bench for one request, with the files as they are now.
func (b *Bench) lock() {
	if b.mutex.Lock(); b.campaign == nil || !b.inputs.Changed() {
		return
	}
	const mostWaits = 10
	for range mostWaits { // for the rest of a save, so that no form vanishes over a half-written file
		now := b.inputs.again()
		if time.Sleep(settle); !now.Changed() {
			break
		}
	}
	b.load()
	b.journal.review(b.texts, true)
}

func placeOf(r *http.Request) place {
	return place{Area: r.URL.Query().Get("area"), Subject: r.URL.Query().Get("subject")}
}

func (b *Bench) serveReading(w http.ResponseWriter, r *http.Request, name string) {
	if name == "proof" {
		sendJSON(w, http.StatusOK, b.proof(r.Context()))
		return
	}
	b.lock()
	defer b.mutex.Unlock()
	switch {
	case name == "view":
		sendJSON(w, http.StatusOK, b.view(placeOf(r), r.FormValue("document")))
	case name == "version" && b.campaign == nil:
		sendJSON(w, http.StatusOK, b.startView().Version)
	case b.campaign == nil:
		http.NotFound(w, r)
	case name == "version":
		if b.journal.isPausing() {
			b.keepJournal()
		}
		sendJSON(w, http.StatusOK, b.version)
	case name == "page":
		b.shelf.sendPicture(w, r)
	case name == "aside":
		sendJSON(w, http.StatusOK, b.aside(r.Context(), placeOf(r)))
	case name == "emblems":
		sendJSON(w, http.StatusOK, b.emblems())
	default:
		http.NotFound(w, r)
	}
}

// serveAction does what the page asks, and answers with the view that follows.
func (b *Bench) serveAction(w http.ResponseWriter, r *http.Request, name string) {
	act, known := actionNamed(name)
	if !known {
		http.NotFound(w, r)
		return
	}
	req, document := &request{ctx: r.Context(), place: placeOf(r)}, r.URL.Query().Get("document")
	most := mostUpload
	if name == "unpack" {
		most = kit.MaxPackBytes
	}
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, int64(most)*3/2)).Decode(req) // a file comes in base 64
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || len(req.File.Data) > most {
		http.Error(w, fmt.Sprintf("a file can be at most %d MiB", most>>20), http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	b.lock()
	defer b.mutex.Unlock()
	switch {
	case act.needs > nothing && (b.campaign == nil || req.Folder != b.dir):
		err = errors.New("another campaign has been opened since, so nothing was changed")
	case act.needs == theSameFiles && req.Version != b.version:
		req.reply.Stale = true
	default:
		if b.campaign != nil {
			b.step = 0
		}
		err = act.do(b, req)
	}
	if req.reply.Undoable {
		req.reply.Step = b.step
	}
	if errors.Is(err, editor.ErrNotInPlace) {
		req.offer("Turn it into a CSV", "convert", ruleAt(req.At.Path[:2]...), "")
	}
	if req.place != placeOf(r) { // the document was chosen for the subject that has been left
		document = ""
	}
	req.reply.Problems, req.reply.View = b.local(rules.ProblemsOf(err)), b.view(req.place, document)
	if b.campaign != nil {
		req.reply.Pictures = b.shelf.picturesFor(req.reply.View.Shown, req.InSight)
	}
	sendJSON(w, http.StatusOK, req.reply)
}

// local returns problems with their files named from the campaign's folder.
func (b *Bench) local(problems rules.Problems) rules.Problems {
	local := rules.Problems{}
	for _, p := range problems[:min(len(problems), rules.MostShown)] {
		if b.campaign != nil {
			p = b.shorten(b.inFormWords(p, nil))
		}
		local = append(local, p)
	}
	return local
}

func (c *campaign) shorten(p rules.Problem) rules.Problem {
	folder := c.dir + string(filepath.Separator)
	p.File = filepath.ToSlash(strings.TrimPrefix(p.File, folder))
	p.Message, p.Hint = strings.ReplaceAll(p.Message, folder, ""), strings.ReplaceAll(p.Hint, folder, "")
	return p
}
