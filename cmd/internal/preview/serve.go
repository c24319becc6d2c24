package preview

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

//go:embed page.html
var page []byte

const pagePolicy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; " +
	"connect-src 'self'; frame-src 'self'; frame-ancestors 'none'"

// Listen opens a port that only this computer can reach. With orAny, a free one stands in for one that is taken.
func Listen(port int, orAny bool) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil && orAny {
		return Listen(0, false)
	}
	return listener, err
}

// Serve answers on listener until ctx ends.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	// A graceful shutdown would wait for ever on an open page, and there is nothing in flight to lose.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	name, inKit := strings.CutPrefix(r.URL.Path, "/kit/")
	switch {
	case !isLoopback(r.Host):
		http.Error(w, "this preview answers only to localhost and 127.0.0.1", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "this preview can only be read", http.StatusMethodNotAllowed)
	case r.URL.Path == "/":
		w.Header().Set("Content-Security-Policy", pagePolicy)
		http.ServeContent(w, r, "page.html", time.Time{}, bytes.NewReader(page))
	case r.URL.Path == "/events":
		s.serveEvents(w, r)
	case inKit:
		s.serveDocument(w, r, name)
	default:
		http.NotFound(w, r)
	}
}

// isLoopback stops a web site from reading the kit by pointing a name of its own at this computer.
func isLoopback(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	return name == "localhost" || name == "127.0.0.1"
}

func (s *Site) serveDocument(w http.ResponseWriter, r *http.Request, name string) {
	documents := s.view().Documents
	i := slices.IndexFunc(documents, func(d document) bool { return d.Name == name })
	if i < 0 {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/pdf")
	w.Header().Set("ETag", strconv.Quote(documents[i].Version)) // so that a viewer never joins ranges of two versions
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(documents[i].data))
}

// serveEvents sends the present view, and then each new one, as server-sent events.
func (s *Site) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.view()
		data, _ := json.Marshal(now) // text and numbers always encode
		if _, err := fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}
