package cards

import (
	"cmp"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
	"overcrit/sheets/internal/look"
)

// An illustration is what a row's card shows: the GM's picture, a named emblem, one of the table's motif, or nothing.
type illustration struct {
	picture, emblem string
	motif           bool
	// at is the row or the table that names the picture.
	at rules.Place
}

func (i illustration) isNothing() bool { return i == illustration{} }

// illustrationOf takes the row's word before the table's, and a picture before an emblem.
func illustrationOf(t *rules.Table, row rules.Row) illustration {
	picture, emblem, at, inherited := row.Picture, row.Art, row.At, row.Picture == "" && row.Art == ""
	if inherited {
		picture, emblem, at = t.Picture, t.Art, t.At
	}
	switch {
	case picture != "":
		return illustration{picture: picture, at: at}
	case emblem == look.NoArt || t.Art == look.NoArt:
		return illustration{}
	case inherited && art.IsMotif(emblem):
		return illustration{motif: true}
	}
	return illustration{emblem: emblem}
}

// An emblemKey names a subject, or one of a motif's variants, counted from 1. With neither it is for a ground.
type emblemKey struct {
	name              string
	severity, variant int
	size              float64
}

// illustrate draws what a row's card shows, to fill box.
func (g *designer) illustrate(row rules.Row, box layout.Rect) *layout.Frame {
	const golden = 0x9e3779b9 // spreads evenly spaced numbers over all the subjects
	shown, motif := illustrationOf(g.deck.Table, row), g.deck.Table.Art
	if shown.picture != "" {
		return g.Picture(shown.picture, shown.at, box.W, box.H)
	}
	key := emblemKey{severity: row.Severity, size: box.H}
	if shown.motif { // by the row's first face, so that no edit to another row, or to its words, changes it
		key.variant = 1 + int(uint64(uint32(row.Faces.Low)*golden)*uint64(art.Variants(motif))>>32)
		return g.drawOnce(key, func() *layout.Frame { return art.Emblem(motif, key.severity, key.variant-1, key.size, g.Palette) })
	}
	f := layout.NewFrame(key.size, key.size)
	f.Place(g.drawOnce(key, func() *layout.Frame { return art.Ground(motif, key.severity, key.size, g.Palette) }), 0, 0)
	key.name = shown.emblem
	f.Place(g.drawOnce(key, func() *layout.Frame { return art.Subject(key.name, key.severity, key.size, g.Palette) }), 0, 0)
	return f
}

func (g *designer) drawOnce(key emblemKey, draw func() *layout.Frame) *layout.Frame {
	g.adding.Lock()
	if g.emblems[key] == nil {
		g.emblems[key] = sync.OnceValue(func() *layout.Frame {
			return shared(cmp.Or(draw(), layout.NewFrame(key.size, key.size))) // a table built in code may name anything
		})
	}
	drawn := g.emblems[key]
	g.adding.Unlock()
	return drawn()
}

// picturesOf lists the pictures that any card of a table may show.
func picturesOf(t *rules.Table) (paths []string) {
	for _, row := range t.Rows {
		if path := illustrationOf(t, row).picture; path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}
