// Package workbench serves one page to a browser on this computer. As a [Bench] it edits a campaign;
// as a [Site] it only shows what a [Watch] builds. The engine does every sum and check, and the page draws what it is sent.
package workbench

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"path"
	"runtime"
	"strconv"
	"strings"
	"time"

	"overcrit/fonts"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg
var page embed.FS

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Listen opens a port that only this computer can reach. With orAny, a free one stands in for one that is taken.
func Listen(port int, orAny bool) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil && orAny {
		return Listen(0, false)
	}
	return listener, err
}

// Serve answers on listener until ctx ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	// Each keystroke reads the campaign again. Beside so small a heap, that garbage would be collected every time.
	// These bytes are never touched, so they take no memory, and they make a collection that much rarer.
	defer runtime.KeepAlive(make([]byte, 48<<20))
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	// A graceful shutdown would wait for ever on a stream of events. The store is safe to stop at any moment.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// admit sets the headers of every answer, and refuses a request by any name but this computer's own.
// That stops a web site from pointing a name of its own here.
func admit(w http.ResponseWriter, r *http.Request) bool {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin")
	w.Header().Set("Content-Security-Policy", policy)
	if name := strings.ToLower((&url.URL{Host: r.Host}).Hostname()); name != "localhost" && name != "127.0.0.1" {
		http.Error(w, "overcrit answers only to localhost and 127.0.0.1", http.StatusForbidden)
		return false
	}
	return true
}

// servePage serves the page's own files, which say nothing of any campaign.
func servePage(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	data, err := page.ReadFile("page/" + name)
	if face := faceNamed(name); face != nil {
		data, err = face, nil
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	// Windows takes its types from the registry, where a script is often plain text.
	w.Header().Set("Content-Type", map[string]string{
		".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".ttf": "font/ttf",
	}[path.Ext(name)])
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// faceNamed returns one of the faces that the pages are printed in, or nil.
func faceNamed(name string) []byte {
	family := fonts.Builtin()
	if face := map[string]*fonts.Face{"regular.ttf": family.Regular, "bold.ttf": family.Bold, "heading.ttf": family.Heading}[name]; face != nil {
		return face.File()
	}
	return nil
}

func sendJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // the page may have gone
}
