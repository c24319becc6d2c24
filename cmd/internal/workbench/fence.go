package workbench

import (
	"errors"
	"path/filepath"
	"sync"

	"overcrit/rules/paths"
)

// A fence keeps reading inside a campaign's folder. A stored campaign may name a tweak or a font outside it, so those
// that it names when it is first opened are let through. Nothing typed on the page can add to them.
type fence struct {
	dir string

	mutex   sync.Mutex
	outside map[string]bool
	closed  bool
}

func (f *fence) mayOpen(name string) error {
	if _, under := paths.From(f.dir, filepath.FromSlash(name)); under {
		return nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.closed && !f.outside[name] {
		return errors.New("it is outside the campaign's folder")
	}
	f.outside[name] = true
	return nil
}

func (f *fence) close() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.closed = true
}
