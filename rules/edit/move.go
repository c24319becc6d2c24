package edit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"overcrit/rules/internal/tree"
)

var errMissing = errors.New("it is not there")

// Rename gives an entry another key, wherever the file spells it. What names the entry elsewhere is not changed.
func (d *Document) Rename(path Path, key string) error {
	return d.change(path, func() error {
		n := d.find(path)
		if n == nil || len(path) == 0 || d.parents[n].Kind == tree.KindList {
			return errMissing
		}
		if other := d.find(path.parent().with(key)); other != nil && other != n {
			return fmt.Errorf("%q is there already", key)
		}
		var splices []splice
		for _, s := range d.source.Statements {
			for _, part := range s.Keys {
				if part.Node == n {
					splices = append(splices, splice{part.Span, typedKey(Value{Key: key}.normal().Key)})
				}
			}
		}
		return d.apply(splices...)
	})
}

// MoveBefore puts an entry or item, with its comments, just before another of the same table or list, given by its key or index.
// If only one of the two has a [heading], the one that moves is written afresh in the other's style.
func (d *Document) MoveBefore(path Path, sibling string) error {
	return d.change(path, func() error { return d.move(path, sibling, true) })
}

// MoveAfter is [Document.MoveBefore] for the place just after the other.
func (d *Document) MoveAfter(path Path, sibling string) error {
	return d.change(path, func() error { return d.move(path, sibling, false) })
}

func (d *Document) move(path Path, sibling string, before bool) error {
	if len(path) == 0 {
		return errNoPath
	}
	n, anchor := d.find(path), d.find(path.parent().with(sibling))
	if n == nil || anchor == nil {
		return errMissing
	}
	from, to := slices.Index(d.parents[n].Children, n), slices.Index(d.parents[n].Children, anchor)
	if from == to || before && from == to-1 || !before && from == to+1 {
		return nil
	}
	cutting := d.cutting(n, d.top)
	if err := d.remove(path, true); err != nil {
		return err
	}
	if from < to {
		to--
	}
	parent := d.find(path.parent())
	return d.paste(place{path.parent(), parent, parent.Children[to], before}, cutting)
}

// Copy sets a key to what it holds in another file, as it is typed there. A key that is new here arrives with its comments,
// and goes after the one that it follows there.
func (d *Document) Copy(path Path, from *Document) error {
	return d.change(path, func() error {
		if len(path) == 0 || from.find(path) == nil {
			return errMissing
		}
		return d.copy(path, from)
	})
}

func (d *Document) copy(path Path, from *Document) error {
	theirs, ours, parent := from.find(path), d.find(path), d.find(path.parent())
	if ours != nil {
		typed, old := from.own(theirs), d.statements(ours)
		if typed == nil || typed.Heading || len(old) > 1 || old[0].Node != ours || old[0].Heading {
			return d.set(path, valueOf(theirs))
		}
		return d.apply(splice{old[0].Value, from.text(typed.Value.Start, typed.Value.End)})
	}
	// A comment that stands apart, above a section, comes too unless it is here already.
	cutting := from.cutting(theirs, func(s *tree.Statement) int {
		top, detached := from.top(s), from.topOfDetached(s)
		if strings.Contains(d.text(0, len(d.source.Text)), strings.TrimSpace(from.text(detached, top))) {
			return top
		}
		return detached
	})
	if parent == nil && cutting.sections != "" {
		above := path.parent()
		for d.find(above) == nil {
			above = above.parent()
		}
		if n := d.find(above); n.Kind == tree.KindTable && !d.inBrackets(n) {
			return d.insertSections(place{path: above, parent: n}, cutting.sections)
		}
	}
	if parent == nil || parent.Kind != tree.KindTable {
		return d.create(path, cutting.value)
	}
	at := place{path: path.parent(), parent: parent}
	siblings := from.parents[theirs].Children
	for i := slices.Index(siblings, theirs); i > 0 && at.anchor == nil; i-- {
		at.anchor = child(parent, at.path, siblings[i-1].Key)
	}
	for i := 0; i < len(siblings) && at.anchor == nil; i++ {
		at.anchor = child(parent, at.path, siblings[i].Key)
		at.before = at.anchor != nil
	}
	if at.anchor != nil && d.statements(at.anchor)[0].Heading != (cutting.sections != "") && !d.inBrackets(parent) {
		at.anchor, at.before = nil, false // its comments matter more than its place
	}
	return d.paste(at, cutting)
}

// A cutting is an entry or item as it was typed: as sections, or else as pairs. One typed in both ways has only its value.
type cutting struct {
	sections string
	pairs    []pair
	value    Value
}

// cutting is told by top where the comments of each section start.
func (d *Document) cutting(n *tree.Node, top func(*tree.Statement) int) cutting {
	c, all := cutting{value: valueOf(n)}, d.statements(n)
	if slices.ContainsFunc(all, isHeading) && slices.ContainsFunc(all, isPair) {
		return c
	}
	var sections []string
	for _, s := range all {
		if s.Heading {
			sections = append(sections, strings.TrimSuffix(d.text(top(s), d.bottom(s)), "\n")+"\n")
			continue
		}
		p := pair{text: d.text(s.Start, s.End)}
		if i := slices.IndexFunc(s.Keys, func(part tree.KeyPart) bool { return part.Node == n }); i >= 0 {
			p.text = d.text(s.Keys[i].Start, s.End)
		}
		if d.alone(s) {
			p.above, p.note = d.text(d.top(s), d.startOfLine(s.Start)), d.note(s)
		}
		c.pairs = append(c.pairs, p)
	}
	c.sections = strings.Join(sections, "\n")
	return c
}

func (d *Document) paste(at place, c cutting) error {
	switch headed := at.anchor != nil && d.statements(at.anchor)[0].Heading; {
	case c.sections != "" && (headed || at.anchor == nil && !d.inBrackets(at.parent)):
		return d.insertSections(at, c.sections)
	case c.pairs != nil && !headed:
		return d.insertPairs(at, c.pairs)
	}
	return d.add(at, []Value{c.value})
}
