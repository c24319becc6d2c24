package workbench

import (
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"overcrit/rules"
	"overcrit/sheets/kit"
)

// built is a good build of one file.
func built(t *testing.T, path, text string) Build {
	save(t, path, text)
	c, err := rules.Load("")
	must(t, err)
	k, err := kit.New(c)
	must(t, err)
	return Build{Kit: k, Files: []kit.Result{{Path: path, State: kit.Changed, Pages: 3, ChangedPages: []int{2, 3}}}}
}

func ask(site *Site, method, host, path string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	request.Host = host
	site.ServeHTTP(answer, request)
	return answer
}

func TestOnlyTheKitIsServedAndOnlyToThisComputer(t *testing.T) {
	dir, site := t.TempDir(), NewSite()
	save(t, filepath.Join(dir, "overcrit.toml"), "secret")
	save(t, filepath.Join(dir, "out", "notes.pdf"), "secret")
	site.Show(built(t, filepath.Join(dir, "out", "sheet-zoë.pdf"), "%PDF"))
	for _, c := range []struct {
		method, host, path string
		want               int
	}{
		{"GET", "127.0.0.1:8100", "/", http.StatusOK},
		{"GET", "LocalHost:9", "/kit/sheet-zo%C3%AB.pdf?v=1", http.StatusOK},
		{"GET", "localhost", "/kit/notes.pdf", http.StatusNotFound},
		{"GET", "localhost", "/kit/", http.StatusNotFound},
		{"GET", "localhost", "/kit/../overcrit.toml", http.StatusNotFound},
		{"GET", "localhost", "/kit/..%2Fovercrit.toml", http.StatusNotFound},
		{"GET", "localhost", "/kit/./sheet-zo%C3%AB.pdf", http.StatusNotFound},
		{"GET", "localhost", "/overcrit.toml", http.StatusNotFound},
		{"POST", "localhost", "/api/undo", http.StatusMethodNotAllowed},
		{"POST", "localhost", "/", http.StatusMethodNotAllowed},
		{"GET", "example.test:8100", "/", http.StatusForbidden},
		{"GET", "localhost.example.test", "/events", http.StatusForbidden},
		{"GET", "127.0.0.1.example.test", "/kit/sheet-zo%C3%AB.pdf", http.StatusForbidden},
		{"GET", "", "/", http.StatusForbidden},
	} {
		if got := ask(site, c.method, c.host, c.path).Code; got != c.want {
			t.Errorf("%s %s%s: got %d, want %d", c.method, c.host, c.path, got, c.want)
		}
	}
}

func TestTheLastGoodBuildIsWhatIsServed(t *testing.T) {
	dir, site := t.TempDir(), NewSite()
	site.Show(built(t, filepath.Join(dir, "a.pdf"), "good"))
	if mark := site.report().Documents[0].Mark; mark != "" {
		t.Errorf("the first build shown is marked %q, against what was in the folder", mark)
	}
	for range 2 { // an idle save leaves the mark
		site.Show(built(t, filepath.Join(dir, "a.pdf"), "good again"))
		if site.report().Documents[0].Mark == "" {
			t.Error("a change is not marked")
		}
	}
	save(t, filepath.Join(dir, "a.pdf"), "spoilt")
	site.Show(Build{Failed: true, Problems: make(rules.Problems, rules.MostShown+5)})
	if got := ask(site, "GET", "localhost", "/kit/a.pdf").Body.String(); got != "good again" {
		t.Errorf("after a failure: got %q, want the good document", got)
	}
	if view := site.report(); !view.Failed || len(view.Problems) != rules.MostShown || view.More != 5 {
		t.Errorf("got %d problems and %d more", len(view.Problems), view.More)
	}
	site.Show(built(t, filepath.Join(dir, "b.pdf"), "next"))
	if got := ask(site, "GET", "localhost", "/kit/a.pdf").Code; got != http.StatusNotFound {
		t.Errorf("a document that left the kit: got %d", got)
	}
}

func TestABusyPortStopsOnlyThoseWhoAskedForIt(t *testing.T) {
	first, err := Listen(0, false)
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	busy := first.Addr().(*net.TCPAddr).Port
	if _, err := Listen(busy, false); err == nil {
		t.Error("a busy port was opened twice")
	}
	second, err := Listen(busy, true)
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	if address := second.Addr().(*net.TCPAddr); !address.IP.IsLoopback() || address.Port == busy {
		t.Errorf("got %v, want another loopback port", address)
	}
}
