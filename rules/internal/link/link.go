// Package link reads the spreadsheets, lists and Markdown pages that tables and handouts name with a file key.
//
// It writes what they hold into the trees of the TOML files, before those are merged, as if it had been typed there.
// Checks, tweaks and references then work on it as on anything else, and each node keeps the line of the GM's own file.
package link

import (
	"fmt"
	"slices"
	"strconv"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/grid"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/tree"
)

// A Link is an entry that was read from a file.
type Link struct {
	// File is the source's name, and ID the entry's.
	File, ID string
	// Handout is set for a handout, and Part otherwise: it is the table's name in its file.
	Handout bool
	Part    string
	// Remarks say what was taken for granted, and Others names the file's other tables.
	Remarks, Others []string
	At              diag.Place
}

type linker struct {
	read      func(file tree.Value) (Source, bool)
	log       *diag.Log
	files     []*tree.Node
	bases     int
	documents map[string]*document
	links     []Link
}

// Files fills in every entry of files that names a file. The first bases of them are the rules, and the rest are tweaks.
// read gives the file that a value names, or logs why not.
func Files(files []*tree.Node, bases int, read func(file tree.Value) (Source, bool), log *diag.Log) []Link {
	l := &linker{read: read, log: log, files: files, bases: bases, documents: map[string]*document{}}
	l.each("tables", l.table)
	l.each("handouts", l.handout)
	return l.links
}

func (l *linker) each(collection string, link func(file int, entry *tree.Node, d *document)) {
	for i, file := range l.files {
		entries := file.Child(collection)
		if entries == nil {
			continue
		}
		for _, entry := range entries.Children {
			if entry.Child("file") == nil {
				continue
			}
			if d := l.open(entry.Child("file")); d != nil {
				link(i, entry, d)
			}
		}
	}
}

func (l *linker) value(n *tree.Node) tree.Value { return tree.NewReader(l.log).Root(n) }

func (l *linker) open(file *tree.Node) *document {
	value := l.value(file)
	if value.Text() == "" {
		value.Fail(`"file" names no file`, `write file = "tables/loot.csv", with its path from the campaign's folder`)
		return nil
	}
	source, ok := l.read(value)
	if _, opened := l.documents[source.Name]; ok && !opened {
		l.documents[source.Name] = open(source, l.log)
	}
	return l.documents[source.Name]
}

func (l *linker) table(file int, entry *tree.Node, d *document) {
	if p := l.choose(entry, d); p != nil {
		l.fill(file, entry, d, p)
	}
}

// First is the part that stands for a file's first table with a die, or else its first of any kind.
const First = "first"

// choose returns the table of a document that an entry means.
func (l *linker) choose(entry *tree.Node, d *document) *part {
	index, typed := names.IndexOf(d.parts), entry.Child("part")
	switch {
	case len(d.parts) == 0:
		l.failEmpty(d)
	case typed != nil:
		name := l.value(typed).Text()
		if p, ok := index.Find(name); ok {
			return p
		} else if n, _ := strconv.Atoi(name); n >= 1 && n <= len(d.parts) {
			return d.parts[n-1]
		} else if name == First {
			return d.parts[max(0, slices.IndexFunc(d.parts, func(p *part) bool { return d.flaws(p) == nil && p.reading.Die != "" }))]
		}
		l.log.Error(typed.At, fmt.Sprintf("%s has no table called %q", d.Name, name), names.Suggest(name, index.IDs()))
	case len(d.parts) == 1:
		return d.parts[0]
	default:
		if p, ok := index.Find(entry.Key); ok {
			return p
		}
		l.log.Error(entry.Child("file").At, fmt.Sprintf("%s has %d tables, and this entry does not say which it is", d.Name, len(d.parts)),
			`add part = "…": `+names.Suggest("", index.IDs()))
	}
	return nil
}

func (l *linker) failEmpty(d *document) {
	l.log.Error(diag.Place{File: d.Name}, "the file has no table with any rows", "give it a row for each result, with its range first if it has one")
}

// fill makes an entry of [tables] the table that a part is.
func (l *linker) fill(file int, entry *tree.Node, d *document, p *part) {
	r := p.reading
	if stated := l.stated(file, entry); stated != (grid.Stated{}) {
		r = p.table.Read(stated)
	}
	l.log.Absorb(&r.Log)
	d.fill(entry, p.Name, r, l.log)
	l.dropEarlier(file, "tables", entry.Key, "rows", "die", "modifier", "header", "numbered", "card")
	if p.entry == "" {
		p.entry = entry.Key
	}
	link := Link{File: d.Name, ID: names.Slug(entry.Key), Part: p.ID, Remarks: r.Remarks, At: r.At}
	for _, other := range d.parts {
		if other != p && (d.page == nil || other.reading.Die != "" && d.flaws(other) == nil) {
			link.Others = append(link.Others, other.ID)
		}
	}
	l.links = append(l.links, link)
}

// stated returns what an entry, or a later tweak of it, says about how its file is to be read.
func (l *linker) stated(file int, entry *tree.Node) (stated grid.Stated) {
	for _, e := range append([]*tree.Node{entry}, l.entries(entry.Key, file+1, len(l.files))...) {
		if die := e.Child("die"); die != nil {
			stated.Die = die.Text
		}
		if header := e.Child("header"); header != nil && header.Kind == tree.KindBool {
			stated.Header = e.Take("header").Text == "true"
			stated.NoHeader = !stated.Header
		}
	}
	return stated
}

// entries returns what some of the files say of the table with an id.
func (l *linker) entries(id string, from, to int) (found []*tree.Node) {
	for _, file := range l.files[from:to] {
		if entry := file.Child("tables").Child(id); entry != nil && entry.Kind == tree.KindTable {
			found = append(found, entry)
		}
	}
	return found
}

// dropEarlier has a tweak's file take the place of some keys that the entry had before.
func (l *linker) dropEarlier(file int, collection, id string, keys ...string) {
	for i := 0; i < file && file >= l.bases; i++ {
		for _, key := range keys {
			l.files[i].Child(collection).Child(id).Take(key)
		}
	}
}
