package look

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/parallel"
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
	uses := l.printedWidths(doc)
	if len(uses) == 0 {
		return nil
	}
	widths := map[*picture]float64{}
	for u, width := range uses {
		widths[u.picture] = max(widths[u.picture], width)
	}
	made, failed := l.render(widths)
	if len(failed) > 0 {
		return l.pictureProblems(failed)
	}
	l.warnOfCoarse(uses)
	replacements, copies := map[*layout.Raster]*layout.Raster{}, map[*layout.Frame]*layout.Frame{}
	for u := range uses {
		replacements[l.standIn(u)] = made[u.picture]
	}
	for _, page := range doc.Pages {
		page.Frame = *withRasters(&page.Frame, replacements, copies)
	}
	return nil
}

// printedWidths returns the greatest width of each use of a picture in a document.
func (l *Look) printedWidths(doc *layout.Document) map[use]float64 {
	l.pictures.Lock()
	defer l.pictures.Unlock()
	if len(l.pictures.uses) == 0 {
		return nil
	}
	widths, seen := map[use]float64{}, map[*layout.Frame]bool{}
	var visit func(*layout.Frame)
	visit = func(f *layout.Frame) {
		seen[f] = true
		for _, image := range f.Images {
			if u, ok := l.pictures.uses[image.Raster]; ok {
				widths[u] = max(widths[u], image.W)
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

func (l *Look) warnOfCoarse(widths map[use]float64) {
	places := sync.OnceValue(func() map[string][]rules.Place { return rules.Pictures(l.Campaign) })
	for u, width := range widths {
		if dpi := math.Round(float64(u.Width) * pointsPerInch / width); dpi < leastDPI {
			l.Warn(lineFrom(u.at, places()[u.path]), fmt.Sprintf("the picture %q prints at only %.0f dpi, and will look blurred", u.path, dpi),
				fmt.Sprintf("it is %d pixels wide: find a copy that is %d wide, or at least half of that", u.Width, pixelsFor(width)))
		}
	}
}

// lineFrom returns the first of lines that is at or after a place, or else the first of them all.
func lineFrom(at rules.Place, lines []rules.Place) rules.Place {
	if len(lines) == 0 {
		return at
	}
	return lines[max(0, slices.IndexFunc(lines, func(line rules.Place) bool { return line.File == at.File && line.Line >= at.Line }))]
}

// render decodes pictures side by side. It returns the failures by their paths.
func (l *Look) render(widths map[*picture]float64) (map[*picture]*layout.Raster, map[string]error) {
	keys, failed := map[string]rasterKey{}, map[string]error{}
	for p, width := range widths { // two paths may lead to one picture
		keys[p.code] = rasterKey{l.rasterID(p.code), max(keys[p.code].width, min(p.Width, pixelsFor(width)))}
		if p.err != nil {
			failed[p.path] = p.err
		}
	}
	if len(failed) > 0 {
		return nil, failed
	}
	all := slices.SortedFunc(maps.Keys(widths), func(a, b *picture) int { return cmp.Compare(a.path, b.path) })
	results, errs, fresh := make([]*layout.Raster, len(all)), make([]error, len(all)), make([]bool, len(all))
	counted := map[string]bool{}
	for i, p := range all {
		if fresh[i] = !counted[p.code] && !rasters.Has(keys[p.code]); fresh[i] {
			counted[p.code] = true
			l.pictures.count(1, 0)
		}
	}
	parallel.Each(len(all), func(i int) {
		if results[i], errs[i] = l.raster(all[i], keys[all[i].code]); fresh[i] {
			l.pictures.count(0, 1)
		}
	})
	made := map[*picture]*layout.Raster{}
	for i, p := range all {
		if made[p] = results[i]; errs[i] != nil {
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

// pictureProblems puts each failure at the first line that names its path.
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
		problems = append(problems, l.Campaign.ProblemAt(lineFrom(rules.Place{}, places[path]), found.Message, found.Hint)...)
	}
	slices.SortStableFunc(problems, func(a, b rules.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return problems
}
