package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"overcrit/rules/internal/tree"
)

// mostOneByOne is how many entries or items of one value are changed one by one, for each costs a reading of the file.
// Past it the value is written afresh.
const mostOneByOne = 40

// Set gives a key its value, adding the key and the tables that lead to it if they are missing. The index after a list's
// last item adds one. Only what differs is rewritten: the entries of a table that is there keep their order and comments,
// unless more than 40 of them change.
func (d *Document) Set(path Path, value Value) error {
	return d.change(path, func() error {
		if len(path) == 0 {
			return errNoPath
		}
		return d.set(path, value.normal())
	})
}

// Insert adds an item to a list before the index that path ends in, or an entry to a table before the key that it ends in.
// An entry's own key is given by [Value.As]. If there is nothing at path, the new one goes last.
func (d *Document) Insert(path Path, value Value) error {
	return d.change(path, func() error {
		if len(path) == 0 {
			return errNoPath
		}
		return d.insert(path, value.normal())
	})
}

func (d *Document) insert(path Path, value Value) error {
	parent, anchor := d.find(path.parent()), d.find(path)
	switch isEntry := value.Key != "" && (parent == nil || parent.Kind == tree.KindTable); {
	case isEntry && d.find(path.parent().with(value.Key)) != nil:
		return fmt.Errorf("%q is there already", value.Key)
	case isEntry && anchor == nil:
		return d.set(path.parent().with(value.Key), value)
	case !isEntry && (parent == nil || parent.Kind != tree.KindList): // a lone value counts as a list of one
		items := []Value{value}
		if parent != nil && path.last() == "0" {
			items = append(items, valueOf(parent))
		} else if parent != nil {
			items = []Value{valueOf(parent), value}
		}
		return d.set(path.parent(), List(items...).normal())
	}
	return d.add(place{path.parent(), parent, anchor, anchor != nil}, []Value{value})
}

func (d *Document) set(path Path, value Value) error {
	n := d.find(path)
	if n == nil {
		return d.create(path, value)
	}
	old, own := valueOf(n), d.own(n)
	bracketed := own != nil && !own.Heading && len(d.statements(n)) == 1
	switch {
	case old.Equal(value) && len(old.Items) == 0:
		return nil
	case old.Kind == KindTable && value.Kind == KindTable:
		return d.setEntries(path, n, value, bracketed)
	case old.Kind == KindList && value.Kind == KindList && (bracketed || !slices.ContainsFunc(value.Items, func(v Value) bool { return !isTable(v) })):
		return d.setItems(path, old, value)
	}
	return d.replace(path, value)
}

// create adds what is missing of a path.
func (d *Document) create(path Path, value Value) error {
	switch parent := d.find(path.parent()); {
	case parent == nil:
		return d.create(path.parent(), Table(value.As(path.last())).normal())
	case parent.Kind == tree.KindTable, parent.Kind == tree.KindList && path.last() == strconv.Itoa(len(parent.Children)):
		return d.add(place{path: path.parent(), parent: parent}, []Value{value.As(path.last()).normal()})
	case parent.Kind == tree.KindList:
		return fmt.Errorf("the list has %d items", len(parent.Children))
	}
	return fmt.Errorf("%s is a single value", path.parent())
}

// replace writes a value afresh.
func (d *Document) replace(path Path, value Value) error {
	n := d.find(path)
	all := d.statements(n)
	switch own := all[0]; {
	case len(all) == 1 && own.Node == n && own.Bracketed():
		return d.apply(splice{own.Value, inline(value)})
	case len(all) == 1 && own.Node == n && !own.Heading:
		return d.apply(splice{own.Value, spread(value)})
	case d.parents[n].Kind == tree.KindList && !isTable(value):
		list := valueOf(d.parents[n])
		list.Items[slices.Index(d.parents[n].Children, n)] = value
		return d.replace(path.parent(), list)
	}
	// It is written under headings or with dotted keys. The new value goes in before its next sibling, if it can.
	siblings := d.parents[n].Children
	next, inList := slices.Index(siblings, n)+1, d.parents[n].Kind == tree.KindList
	if err := d.remove(path, false); err != nil {
		return err
	}
	switch {
	case inList:
		return d.insert(path, value.As(""))
	case next < len(siblings) && n.Key != "" && (isTable(value) || !d.statements(d.find(path.parent().with(siblings[next].Key)))[0].Heading):
		return d.insert(path.parent().with(siblings[next].Key), value.As(n.Key))
	}
	return d.create(path.parent().with(n.Key), value)
}

// setEntries changes a table key by key. It adds before it removes, so that the table never vanishes in between.
func (d *Document) setEntries(path Path, n *tree.Node, value Value, bracketed bool) error {
	var added, changed []Value
	kept, repeats := map[*tree.Node]bool{}, false
	for _, entry := range value.Items {
		old := child(n, path, entry.Key)
		if old == nil {
			added = append(added, entry)
		} else if !slices.Equal(flat(valueOf(old).As("")), flat(entry.As(""))) {
			changed = append(changed, entry)
		}
		repeats, kept[old] = repeats || old != nil && kept[old], true
	}
	var gone []string
	for _, old := range n.Children {
		if !kept[old] {
			gone = append(gone, old.Key)
			repeats = repeats || child(n, path, old.Key) != old
		}
	}
	own := d.own(n)
	if repeats || len(changed)+len(gone) > mostOneByOne || len(value.Items) == 0 && (own == nil || bracketed) {
		return d.replace(path, value)
	}
	err := d.add(place{path: path, parent: n}, added)
	for _, entry := range changed {
		err = errors.Join(err, d.set(path.with(entry.Key), entry))
	}
	for _, key := range gone {
		err = errors.Join(err, d.remove(path.with(key), false))
	}
	return err
}

// flat lists all that a value holds, with its keys as spelt, for an exact comparison.
func flat(v Value) []string {
	parts := []string{v.Key, string(v.Kind), v.Text, strconv.Itoa(len(v.Items))}
	for _, item := range v.Items {
		parts = append(parts, flat(item)...)
	}
	return parts
}

// setItems changes a list item by item, and leaves alone those that stay in it.
func (d *Document) setItems(path Path, old, value Value) error {
	steps := listSteps(old.Items, value.Items)
	if len(steps) > mostOneByOne || len(value.Items) == 0 && len(old.Items) > 0 && !d.inBrackets(d.find(path)) {
		return d.replace(path, value)
	}
	for _, step := range steps {
		var err error
		switch at := path.item(step.index); {
		case !step.value.Exists():
			err = d.remove(at, false)
		case step.insert:
			err = d.insert(at, step.value)
		default:
			err = d.set(at, step.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A listStep inserts, sets, or with no value removes, the item at an index.
type listStep struct {
	index  int
	value  Value
	insert bool
}

// listSteps returns steps that turn one list into another, when taken in order. It gives up once they are too many.
func listSteps(old, wanted []Value) (steps []listStep) {
	for i := 0; (i < len(wanted) || len(old) > 0) && len(steps) <= mostOneByOne; {
		switch {
		case i < len(wanted) && len(old) > 0 && slices.Equal(flat(old[0]), flat(wanted[i])):
			i, old = i+1, old[1:]
		case i == len(wanted), len(old) > 0 && !slices.ContainsFunc(wanted[i:], old[0].Equal) && slices.ContainsFunc(old, wanted[i].Equal):
			steps, old = append(steps, listStep{index: i}), old[1:]
		case len(old) == 0, slices.ContainsFunc(wanted[i+1:], old[0].Equal):
			steps, i = append(steps, listStep{i, wanted[i], true}), i+1
		default:
			steps, i, old = append(steps, listStep{i, wanted[i], false}), i+1, old[1:]
		}
	}
	return steps
}
