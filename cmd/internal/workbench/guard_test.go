package workbench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"overcrit/rules"
	"overcrit/rules/editor"
)

// post asks as the page would, from the latest view.
func (s *served) post(action string, req request) (answer reply, status int) {
	s.bench.lock()
	req.Folder, req.Version = s.bench.dir, s.bench.version
	s.bench.mutex.Unlock()
	body, _ := json.Marshal(req)
	r, w := httptest.NewRequest("POST", "http://localhost/api/"+action, bytes.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+s.bench.Secret)
	s.bench.ServeHTTP(w, r)
	_ = json.Unmarshal(w.Body.Bytes(), &answer) // a refusal is plain text
	return answer, w.Code
}

func TestOnlyItsOwnPageWithTheSecretIsAnswered(t *testing.T) {
	s := newCampaign(t).serve()
	secret := s.bench.Secret
	for _, c := range []struct {
		method, host, path, origin, secret string
		want                               int
	}{
		{"GET", "127.0.0.1:8101", "/", "", "", http.StatusOK},
		{"GET", "localhost:8101", "/api/view", "", secret, http.StatusOK},
		{"POST", "localhost:8101", "/api/undo", "http://localhost:8101", secret, http.StatusOK},
		{"GET", "localhost", "/api/view", "", "", http.StatusUnauthorized},
		{"GET", "localhost", "/api/version?key=" + secret, "", "", http.StatusUnauthorized},
		{"GET", "localhost", "/api/page", "", secret[1:], http.StatusUnauthorized},
		{"POST", "localhost", "/api/undo", "", "", http.StatusUnauthorized},
		{"POST", "localhost:8101", "/api/undo", "http://localhost:8102", secret, http.StatusForbidden},
		{"POST", "localhost:8101", "/api/undo", "null", secret, http.StatusForbidden},
		{"GET", "example.test", "/api/view", "", secret, http.StatusForbidden},
		{"GET", "localhost.example.test", "/", "", "", http.StatusForbidden},
		{"GET", "localhost", "/api/undo", "", secret, http.StatusNotFound},
		{"GET", "localhost", "/overcrit.toml", "", secret, http.StatusNotFound},
		{"GET", "localhost", "/../bench.go", "", secret, http.StatusNotFound},
		{"GET", "localhost", "/kit/handout-combat.pdf", "", "", http.StatusNotFound},
		{"DELETE", "localhost", "/api/view", "", secret, http.StatusMethodNotAllowed},
	} {
		r, w := httptest.NewRequest(c.method, c.path, strings.NewReader("{}")), httptest.NewRecorder()
		r.Host, r.Header = c.host, http.Header{"Origin": {c.origin}, "Authorization": {"Bearer " + c.secret}}
		if s.bench.ServeHTTP(w, r); w.Code != c.want || !strings.HasPrefix(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: got %d, with %v", c, w.Code, w.Header())
		}
	}
	if other := NewBench(s.dir, false, nil); other.Secret == secret {
		t.Error("two runs have one secret")
	}
}

func TestNothingOutsideTheFolderIsReadOrWritten(t *testing.T) {
	s := newCampaign(t)
	outside := filepath.Join(filepath.Dir(s.dir), "outside")
	private := filepath.Join(outside, "private.toml")
	save(t, private, strings.Replace(s.read(wren), "Wren", "Private", 1))
	before, _ := os.ReadFile(private)
	for link, target := range map[string]string{"characters/linked.toml": private, "art": outside, "out": outside} {
		if err := os.Symlink(target, filepath.Join(s.dir, link)); err != nil {
			t.Skipf("links cannot be made here: %v", err)
		}
	}
	s.serve()
	name := func(file string) editor.Address { return editor.Address{Character: file, Path: []string{"name"}} }
	for i, c := range []struct {
		action string
		req    request
	}{
		{"text", request{Name: "../outside/private.toml", Text: "x"}}, {"text", request{Name: "characters/linked.toml", Text: "x"}}, {"text", request{Name: "new.sh", Text: "x"}},
		{"type", request{At: name(private), Text: "x"}}, {"type", request{At: name(filepath.Join(s.dir, "characters", "linked.toml")), Text: "x"}},
		{"dismiss?subject=../outside/private.toml", request{}}, {"dismiss?subject=overcrit.toml", request{}},
		{"attach", request{At: ruleAt("theme", "logo"), File: rules.File{Name: "a.png", Data: []byte("x")}}},
		{"attach", request{At: ruleAt("theme", "logo"), File: rules.File{Name: "a.exe", Data: []byte("x")}}},
		{"print", request{}}, {"open", request{Name: outside}}, {"download", request{Name: "../overcrit.toml"}},
	} {
		if answer, _ := s.post(c.action, c.req); len(answer.Problems) == 0 || answer.Download != nil {
			t.Errorf("%d: %s was not refused", i, c.action)
		}
	}
	for _, at := range []place{{Area: "files", Subject: "characters/linked.toml"}, {Area: "party", Subject: "characters/linked.toml"}} {
		if v := s.bench.view(at, ""); len(v.Forms) > 0 || v.Text != nil && strings.Contains(v.Text.Text, "Private") {
			t.Errorf("%v shows the file", at)
		}
	}
	entries, _ := os.ReadDir(outside)
	if after, _ := os.ReadFile(private); len(entries) != 1 || !bytes.Equal(before, after) {
		t.Errorf("the other folder now has %v", entries)
	}
}

func TestThePageCannotNameAFileOutsideTheFolder(t *testing.T) {
	s := newCampaign(t)
	s.write("../shared.toml", "d100.base_allowance = 11")
	s.write("../private.txt", "a private line")
	s.edit("overcrit.toml", "tweaks = []", `tweaks = ["../shared.toml"]`)
	if v := s.serve().bench.view(place{}, ""); len(v.Problems) > 0 {
		t.Errorf("a stored campaign no longer works: %v", v.Problems)
	}
	s.post("add", request{At: ruleAt("tweaks"), Text: "../private.txt"})
	answer, _ := s.post("open", request{Name: s.dir})
	if said := fmt.Sprint(answer.View.Problems); strings.Contains(said, "private line") || !strings.Contains(said, "outside the campaign's folder") {
		t.Errorf("the page is told %s", said)
	}
}

func TestAnUploadIsLimitedAndCannotChooseItsPlace(t *testing.T) {
	s := newCampaign(t).serve()
	for _, size := range []int{mostUpload + 1, 2 * mostUpload} {
		if _, status := s.post("add-file", request{File: rules.File{Name: "a.csv", Data: make([]byte, size)}}); status != http.StatusRequestEntityTooLarge {
			t.Errorf("%d bytes: got %d", size, status)
		}
	}
	for name, want := range map[string]string{`..\..\Loot.CSV`: "tables/loot.csv", "../con.csv": "tables/con-file.csv"} {
		s.post("add-file", request{File: rules.File{Name: name, Data: []byte("d2,Find\n1,A\n2,B\n")}})
		s.holds(want, "Find")
	}
}

func TestThePageNeedsNoNetworkAndNeverReadsTextAsMarkup(t *testing.T) {
	names, _ := fs.Glob(page, "page/*")
	for _, name := range names {
		data, _ := page.ReadFile(name)
		for _, banned := range []string{"://", "innerHTML", "outerHTML", "insertAdjacentHTML"} {
			if strings.Contains(strings.ReplaceAll(string(data), "http://www.w3.org/2000/svg", ""), banned) {
				t.Errorf("%s has %s", name, banned)
			}
		}
	}
}

func TestTheGuardsHoldInChromium(t *testing.T) {
	const markup = `<img src=x onerror="errors.push('ran')"></text></svg>`
	s := newCampaign(t)
	s.edit(wren, `"Wren"`, fmt.Sprintf("%q", markup))
	p := s.open()
	p.Shows(".heading", markup)
	p.Prints("<img src=x")
	p.Until(`!$("img[src=x]") && !location.href.includes("key")`)

	t.Log("a page from another port is refused, even with the secret")
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<p>another site") }))
	defer elsewhere.Close()
	base, before := strings.Split(s.url, "#")[0], s.read(wren)
	body, _ := json.Marshal(request{Folder: s.dir, Version: p.Read(`(await import("/state.js")).state.view.version`)})
	other := p.Another(elsewhere.URL)
	if got := other.Read(`Promise.all([{ mode: "no-cors" }, { headers: { Authorization: %s } }].map(more =>
		fetch(%s, { method: "POST", body: %s, ...more }).then(r => r.status, () => 0)))`, "Bearer "+s.bench.Secret, base+"api/dismiss?subject="+wren, string(body)); got != "0,0" {
		t.Errorf("it was answered with %s", got)
	}
	s.holds(wren, before)

	t.Log("without the secret there is nothing to see")
	other.Visit(strings.Replace(base, "127.0.0.1", "localhost", 1))
	other.Shows("#trouble", "needs the whole address")
	other.Until(`!$(".shell")`)
}
