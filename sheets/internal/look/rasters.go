package look

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/raster"
)

const (
	printDPI, leastDPI = 300, 150
	pointsPerInch      = 72
)

type rasterKey struct {
	id    string
	width int
}

// embed replaces the stand-ins in a document with rasters. Each file gets one, for the largest size that it prints at.
func (l *Look) embed(doc *layout.Document) rules.Problems {
	widths := l.printedWidths(doc)
	if len(widths) == 0 {
		return nil
	}
	l.warnOfCoarse(widths)
	made, failed := l.render(widths)
	if len(failed) > 0 {
		return l.pictureProblems(failed)
	}
	copies := map[*layout.Frame]*layout.Frame{}
	for _, page := range doc.Pages {
		page.Frame = *withRasters(&page.Frame, made, copies)
	}
	return nil
}

// printedWidths returns the greatest width of each picture in a document.
func (l *Look) printedWidths(doc *layout.Document) map[*picture]float64 {
	l.pictures.Lock()
	defer l.pictures.Unlock()
	if len(l.pictures.byStandIn) == 0 {
		return nil
	}
	widths, seen := map[*picture]float64{}, map[*layout.Frame]bool{}
	var visit func(*layout.Frame)
	visit = func(f *layout.Frame) {
		seen[f] = true
		for _, image := range f.Images {
			if p := l.pictures.byStandIn[image.Raster]; p != nil {
				widths[p] = max(widths[p], image.W)
			}
		}
		for _, child := range f.Children {
			if !seen[child.Frame] {
				visit(child.Frame)
			}
		}
	}
	for _, page := range doc.Pages {
		visit(&page.Frame)
	}
	return widths
}

func pixelsFor(points float64) int { return max(1, int(math.Round(points*printDPI/pointsPerInch))) }

func (l *Look) warnOfCoarse(widths map[*picture]float64) {
	var places map[string]rules.Place
	for p, width := range widths {
		dpi := math.Round(float64(p.Width) * pointsPerInch / width)
		if p.err != nil || dpi >= leastDPI {
			continue
		}
		if places == nil {
			places = rules.Pictures(l.Campaign)
		}
		l.Warn(places[p.path], fmt.Sprintf("the picture %q prints at only %.0f dpi, and will look blurred", p.path, dpi),
			fmt.Sprintf("it is %d pixels wide: find a copy that is %d wide, or at least half of that", p.Width, pixelsFor(width)))
	}
}

// render decodes pictures side by side. It returns rasters by their stand-ins, and failures by their paths.
func (l *Look) render(widths map[*picture]float64) (map[*layout.Raster]*layout.Raster, map[string]error) {
	keys, failed := map[string]rasterKey{}, map[string]error{}
	for p, width := range widths { // two paths may lead to one picture
		keys[p.code] = rasterKey{l.rasterID(p), max(keys[p.code].width, min(p.Width, pixelsFor(width)))}
		if p.err != nil {
			failed[p.path] = p.err
		}
	}
	if len(failed) > 0 {
		return nil, failed
	}
	all := slices.SortedFunc(maps.Keys(widths), func(a, b *picture) int { return cmp.Compare(a.path, b.path) })
	results, errs, fresh := make([]*layout.Raster, len(all)), make([]error, len(all)), make([]bool, len(all))
	for i, p := range all {
		if fresh[i] = !rasters.Has(keys[p.code]); fresh[i] {
			l.pictures.count(1, 0)
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range all {
		group.Go(func() error {
			if results[i], errs[i] = l.raster(p, keys[p.code]); fresh[i] {
				l.pictures.count(0, 1)
			}
			return nil
		})
	}
	_ = group.Wait() // each has its own error
	made := map[*layout.Raster]*layout.Raster{}
	for i, p := range all {
		if made[p.standIn] = results[i]; errs[i] != nil {
			failed[p.path] = errs[i]
		}
	}
	return made, failed
}

func (l *Look) raster(p *picture, key rasterKey) (*layout.Raster, error) {
	return rasters.Get(key, func() (*layout.Raster, int, error) {
		data, err := p.Render(func() ([]byte, error) { return l.read(p) }, key.width, l.Outline)
		if err != nil {
			return nil, 0, err
		}
		made, err := layout.NewRaster(key.id, data)
		return made, cap(data), err
	})
}

func (all *pictures) count(wanted, done int) {
	all.Lock()
	defer all.Unlock()
	all.wanted, all.done = all.wanted+wanted, all.done+done
	if done > 0 && all.progress != nil {
		all.progress(all.done, all.wanted)
	}
}

// withRasters returns f with its stand-ins replaced. It copies the frames that change, which other documents may share.
func withRasters(f *layout.Frame, made map[*layout.Raster]*layout.Raster, copies map[*layout.Frame]*layout.Frame) *layout.Frame {
	if copies[f] != nil {
		return copies[f]
	}
	changed := *f
	changed.Images, changed.Children = slices.Clone(f.Images), slices.Clone(f.Children)
	for i, image := range f.Images {
		changed.Images[i].Raster = cmp.Or(made[image.Raster], image.Raster)
	}
	for i, child := range f.Children {
		changed.Children[i].Frame = withRasters(child.Frame, made, copies)
	}
	if copies[f] = &changed; slices.Equal(changed.Images, f.Images) && slices.Equal(changed.Children, f.Children) {
		copies[f] = f
	}
	return copies[f]
}

// pictureProblems puts each failure at the line that names its path.
func (l *Look) pictureProblems(failed map[string]error) (problems rules.Problems) {
	if len(failed) == 0 {
		return nil
	}
	places := rules.Pictures(l.Campaign)
	for _, path := range slices.Sorted(maps.Keys(failed)) {
		found := rules.ProblemsOf(failed[path])[0]
		if fault, ok := errors.AsType[*raster.Fault](failed[path]); ok {
			found = rules.Problem{Message: fmt.Sprintf("the picture %q %s", path, fault.Reason), Hint: fault.Advice}
		}
		problems = append(problems, l.Campaign.ProblemAt(places[path], found.Message, found.Hint)...)
	}
	slices.SortStableFunc(problems, func(a, b rules.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return problems
}
