package workbench

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"overcrit/cmd/internal/workbench/pagetest"
	"overcrit/rules"
)

func TestMain(m *testing.M) {
	// The list of recent campaigns is kept out of the real home folder.
	home, err := os.MkdirTemp("", "overcrit-home")
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		if err == nil {
			err = os.Setenv(name, home)
		}
	}
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

// A served is a campaign with a bench serving it.
type served struct {
	testing.TB
	dir, url string
	port     int
	bench    *Bench
	stop     func()
}

const wren = "characters/wren.toml"

// newCampaign starts one with both systems and one character.
func newCampaign(t testing.TB) *served {
	s := &served{TB: t, dir: filepath.Join(t.TempDir(), "game")}
	_, err := rules.Init(s.dir, "", "")
	must(t, err)
	s.write(wren, s.read("sample-character.toml"))
	return s
}

func newOwnGame(t testing.TB) *served {
	s := &served{TB: t, dir: t.TempDir()}
	_, err := rules.Init(s.dir, "own", "")
	must(t, err)
	return s
}

// serve starts a run, on the port of the last if there was one.
func (s *served) serve() *served {
	listener, err := Listen(s.port, false)
	must(s, err)
	ctx, cancel := context.WithCancel(context.Background())
	bench, done := NewBench(s.dir, false, cancel), make(chan struct{})
	s.bench, s.port = bench, listener.Addr().(*net.TCPAddr).Port
	s.url = fmt.Sprintf("http://%s/#key=%s", listener.Addr(), bench.Secret)
	go func() {
		defer close(done)
		if err := Serve(ctx, listener, bench); err != nil {
			s.Error(err)
		}
	}()
	s.stop = func() {
		cancel()
		<-done
		bench.Close() // which waits for a request that is still writing
	}
	s.Cleanup(s.stop)
	return s
}

func (s *served) open() pagetest.Tab {
	p := pagetest.Open(s, s.serve().url)
	p.Until(`text("h1")`)
	return p
}

func (s *served) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(s.dir, name))
	return string(data)
}

// write saves a file at once, so that a slow machine never shows it half written.
func (s *served) write(name, text string) {
	path := filepath.Join(s.dir, name)
	spare := filepath.Join(filepath.Dir(path), ".spare")
	save(s, spare, text)
	must(s, os.Rename(spare, path))
}

// edit changes a file as another program would.
func (s *served) edit(name, old, replacement string) {
	s.Helper()
	s.holds(name, old)
	s.write(name, strings.Replace(s.read(name), old, replacement, 1))
}

func (s *served) holds(name, text string) {
	s.Helper()
	if !strings.Contains(s.read(name), text) {
		s.Fatalf("%s does not hold %q:\n%.2000s", name, text, s.read(name))
	}
}

// saves waits until the page has saved some text in a file.
func (s *served) saves(p pagetest.Tab, name, text string) {
	s.Helper()
	for tries := 0; tries < 2000 && !strings.Contains(s.read(name), text); tries++ {
		p.Read(`new Promise(done => setTimeout(done, 30))`)
	}
	p.Settle()
	s.holds(name, text)
}
