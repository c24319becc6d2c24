package look

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/raster"
)

// A picture is a file of the GM's, as far as laying out a page needs to know it.
type picture struct {
	raster.Header
	path, code string
	err        error
}

// A use is a picture, and the row, section or deck that shows it.
type use struct {
	*picture
	at rules.Place
}

// pictures are shared by every copy of a Look.
type pictures struct {
	sync.Mutex
	byPath map[string]*picture
	// A stand-in takes a picture's place until its document is finished, and so its printed size is known.
	standIns map[use]*layout.Raster
	uses     map[*layout.Raster]use
	progress func(done, total int)
	// wanted and done count the pictures that had to be decoded.
	wanted, done int
}

// These outlive a Look, so that watch does not decode every picture again at every save. Their keys are of files' contents.
var (
	headers = raster.Cache[string, raster.Header]{Limit: 20_000}
	rasters = raster.Cache[rasterKey, *layout.Raster]{Limit: 96 << 20}
)

// picture reads the header of a file. One that cannot be used is square, and is reported by Finish.
func (l *Look) picture(path string) *picture {
	all := l.pictures
	all.Lock()
	defer all.Unlock()
	if all.byPath[path] != nil {
		return all.byPath[path]
	}
	p := &picture{path: path}
	if p.code, p.err = rules.PictureCode(l.Campaign, path); p.err == nil {
		p.Header, p.err = headers.Get(p.code, func() (raster.Header, int, error) {
			data, err := l.read(p)
			if err != nil {
				return raster.Header{}, 0, err
			}
			header, err := raster.ReadHeader(data)
			return header, 1, err
		})
	}
	if p.err != nil {
		p.Width, p.Height = 1, 1
	}
	if all.byPath == nil {
		all.byPath, all.standIns, all.uses = map[string]*picture{}, map[use]*layout.Raster{}, map[*layout.Raster]use{}
	}
	all.byPath[path] = p
	return p
}

func (l *Look) standIn(u use) *layout.Raster {
	all := l.pictures
	all.Lock()
	defer all.Unlock()
	if all.standIns[u] == nil {
		// A campaign from the print record gives its pages the codes that they had then, though the file is today's.
		id := l.rasterID(cmp.Or(l.Campaign.Files.Pictures[u.path], u.code))
		standIn := layout.LazyRaster(id, func() ([]byte, error) { return nil, errors.New("the document was not finished") })
		all.standIns[u], all.uses[standIn] = standIn, u
	}
	return all.standIns[u]
}

func (l *Look) rasterID(code string) string { return fmt.Sprint(code, l.Outline) }

// read returns a picture's file, so long as it is still the one that the page was laid out for.
func (l *Look) read(p *picture) ([]byte, error) {
	data, code, err := rules.ReadPicture(l.Campaign, p.path)
	if err == nil && code != p.code {
		return nil, &raster.Fault{Reason: "changed while it was being read", Advice: "wait until it is saved, and try again"}
	}
	return data, err
}

func (l *Look) pictureFrame(p *picture, at rules.Place, w, h, scale float64) *layout.Frame {
	size := layout.Size{W: float64(p.Width) * scale, H: float64(p.Height) * scale}
	f := layout.NewFrame(w, h)
	f.Images = []layout.Image{{Rect: layout.Rect{X: (w - size.W) / 2, Y: (h - size.H) / 2, W: size.W, H: size.H}, Raster: l.standIn(use{p, at})}}
	return f
}

// Picture returns the whole of one of the campaign's pictures, as large as fits w × h, in a frame of just its size.
// The document must go through Finish, which puts in the pixels and reports a file that cannot be used.
// If several lines name the path, a warning goes to the first from at onwards.
func (l *Look) Picture(path string, at rules.Place, w, h float64) *layout.Frame {
	p := l.picture(path)
	scale := min(w/float64(p.Width), h/float64(p.Height))
	return l.pictureFrame(p, at, float64(p.Width)*scale, float64(p.Height)*scale, scale)
}

// Cover is Picture that fills all of w × h, and loses the edges that overhang.
func (l *Look) Cover(path string, at rules.Place, w, h float64) *layout.Frame {
	p := l.picture(path)
	f := l.pictureFrame(p, at, w, h, max(w/float64(p.Width), h/float64(p.Height)))
	f.Shared = true // which clips
	return f
}

// CheckPictures reports those of the paths that are missing, unsupported or too large. It passes over "".
func (l *Look) CheckPictures(paths []string) rules.Problems {
	failed := map[string]error{}
	for _, path := range paths {
		if path != "" && l.picture(path).err != nil {
			failed[path] = l.picture(path).err
		}
	}
	return l.pictureProblems(failed)
}

// OnProgress has report called, one call at a time, after each picture that is decoded.
func (l *Look) OnProgress(report func(done, total int)) {
	l.pictures.Lock()
	defer l.pictures.Unlock()
	l.pictures.progress = report
	l.pictures.wanted, l.pictures.done = l.pictures.wanted-l.pictures.done, 0
}
