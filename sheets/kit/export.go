package kit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/sheets/internal/export"
)

// ExportOptions say what to make for play on screen.
type ExportOptions struct {
	// Format is "png" for pictures, "foundry" for Foundry VTT's roll tables, or "tts" for Tabletop Simulator's decks.
	Format string
	// Names are documents, decks or tables, as a person would type them. With none, it is all that suit the format.
	Names []string
	// GM adds what is the GM's alone, in a folder named gm. Otherwise that is left out, and naming it is an error.
	GM bool

	// DPI is how fine pictures are. 0 means 300.
	DPI int
	// Pages draws a deck as the sheets that it prints on. Otherwise each card is a picture, with Bleed millimetres round it.
	Pages bool
	Bleed rules.Decimal
	// URL is the address of the folder in which Tabletop Simulator will find the pictures: on the web, or starting file:///.
	URL string
	// FoundryVersion is 12 or 13. 0 means 13.
	FoundryVersion int
}

// Check returns the mistake in the choices, if there is one.
func (e ExportOptions) Check() error {
	const leastDPI, mostDPI = 30, 1200
	switch {
	case !slices.Contains([]string{"png", "foundry", "tts"}, e.Format):
		return fmt.Errorf("the format is png, foundry or tts, not %q", e.Format)
	case e.DPI != 0 && (e.DPI < leastDPI || e.DPI > mostDPI):
		return fmt.Errorf("the dpi is from %d to %d, not %d", leastDPI, mostDPI, e.DPI)
	case !slices.Contains([]int{0, 12, 13}, e.FoundryVersion):
		return fmt.Errorf("the Foundry version is 12, or 13 for that and later ones, not %d", e.FoundryVersion)
	case e.URL != "" && !strings.HasPrefix(e.URL, "file:///") && !isWebFolder(e.URL):
		return fmt.Errorf("the url is the address of a folder, as in https://example.com/cards, not %q", e.URL)
	}
	return nil
}

func isWebFolder(typed string) bool {
	address, err := url.Parse(typed)
	return err == nil && address.Host != "" && strings.HasPrefix(typed, "http") && !strings.ContainsAny(typed, "?#")
}

// Exported is what an export did.
type Exported struct {
	Files []ExportedFile `json:"files"`
	// Removed are untouched files of an earlier export that this one makes out of date, such as the last cards of a deck that has shrunk.
	Removed []string `json:"removed"`
	// Withheld names what was left out because it is the GM's.
	Withheld []string `json:"withheld"`
	// Notes say what is left to do in the other program.
	Notes []string `json:"notes"`
}

// An ExportedFile is one file of an export.
type ExportedFile struct {
	Path  string `json:"path"`
	State State  `json:"state"`
	// Of names the document or table that it comes from.
	Of string `json:"of"`
}

// Export puts files for play on screen in the target's folder, where they differ from what is there.
func (k *Kit) Export(ctx context.Context, e ExportOptions, to Target, out Output) (Exported, error) {
	if err := e.Check(); err != nil {
		return Exported{}, err
	}
	if to.File != "" {
		return Exported{}, errors.New("an export goes in a folder")
	}
	e.DPI, e.FoundryVersion = cmp.Or(e.DPI, 300), cmp.Or(e.FoundryVersion, 13)
	sources, err := k.exportSources(e)
	if err != nil {
		return Exported{}, err
	}
	if err := k.eachDocument(ctx, len(sources), to.Progress, func(i int) error { return sources[i].prepare(e) }); err != nil {
		return Exported{}, err
	}

	done := Exported{Files: []ExportedFile{}, Withheld: []string{}, Notes: []string{}}
	var files []export.File
	for _, source := range sources {
		for _, file := range source.files {
			files = append(files, file)
			done.Files = append(done.Files, ExportedFile{Path: filepath.Join(to.Dir, filepath.FromSlash(file.Path)), Of: source.name})
		}
		if source.gmOnly && !e.GM {
			done.Withheld = append(done.Withheld, source.name)
		} else if source.note != "" {
			done.Notes = append(done.Notes, source.note)
		}
	}
	err = each(ctx, len(files), to.Progress, func(i int) (err error) {
		done.Files[i].State, err = putExport(files[i], done.Files[i].Path, out)
		return err
	})
	if err == nil {
		err = done.removeOutOfDate(slices.Concat(sources, k.secretSources(e)), files, to.Dir, out)
	}
	return done, err
}

func putExport(file export.File, at string, out Output) (State, error) {
	data, err := file.Encode()
	if err != nil {
		return "", fmt.Errorf("%s: %w", at, err)
	}
	old := existing(out, at)
	state := stateOf(old, data)
	if state == Unchanged {
		return state, nil
	}
	return state, out.Put(File{Path: at, Role: Made, Data: data, Was: old})
}

// removeOutOfDate deletes the files that the sources had in dir and no longer have, unless someone has changed them.
// So a deck that has shrunk leaves no cards behind, and a table that has become the GM's leaves the players' folder.
func (done *Exported) removeOutOfDate(sources []*exportSource, files []export.File, dir string, out Output) (err error) {
	done.Removed = []string{}
	settled, listed := map[string]bool{}, map[string][]fs.DirEntry{}
	for _, file := range files {
		settled[file.Path] = true
	}
	remove := func(series export.Series, secret bool) {
		folder := path.Dir(series.Stem)
		if _, ok := listed[folder]; !ok {
			listed[folder], _ = fs.ReadDir(out, path.Join(filepath.ToSlash(dir), folder)) // there may be none yet
		}
		for _, entry := range listed[folder] {
			name := path.Join(folder, entry.Name())
			if settled[name] || !series.Has(name) {
				continue
			}
			settled[name] = true
			at := filepath.Join(dir, filepath.FromSlash(name))
			if old := existing(out, at); Untouched(old) {
				done.Removed, err = append(done.Removed, at), errors.Join(err, out.Put(File{Path: at, Role: Made, Was: old}))
			} else if secret {
				done.Notes = append(done.Notes, at+" is now the GM's, but you have changed it: move it before you share the folder")
			}
		}
	}
	for _, source := range sources {
		for _, series := range source.series(source.name) {
			remove(series, source.gmOnly)
		}
		if source.files != nil && source.gmOnly {
			for _, series := range source.series(source.stem()) {
				remove(series, false)
			}
		}
	}
	return err
}
