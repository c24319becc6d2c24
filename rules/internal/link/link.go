// Package link reads the spreadsheets, lists and Markdown pages that tables and handouts name with a file key.
//
// It writes what they hold into the trees of the TOML files, before those are merged, as if it had been typed there.
// Checks, tweaks and references then work on it as on anything else, and each node keeps the line of the GM's own file.
package link

import (
	"cmp"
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
	// Copies is the column that seems to give each row's number of cards, if no key says how the table is dealt.
	Copies string
}

type linker struct {
	read      func(file tree.Value) (Source, bool)
	log       *diag.Log
	files     []*tree.Node
	bases     int
	encodings map[string]*tree.Node
	documents map[opening]*document
	topics    map[*document][]topic
	links     []Link
}

// An opening is a file's name, and the encoding that it is read in.
type opening struct{ name, encoding string }

// Files fills in every entry of files that names a file. The first bases of them are the rules, and the rest are tweaks.
// read gives the file that a value names, or logs why not.
func Files(files []*tree.Node, bases int, read func(file tree.Value) (Source, bool), log *diag.Log) []Link {
	l := &linker{
		read: read, log: log, files: files, bases: bases,
		encodings: statedEncodings(files), documents: map[opening]*document{}, topics: map[*document][]topic{},
	}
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
			if d := l.open(entry.Child("file"), l.encodingOf(collection, entry)); d != nil {
				link(i, entry, d)
			}
		}
	}
}

func (l *linker) value(n *tree.Node) tree.Value { return tree.NewReader(l.log).Root(n) }

// open returns nil for a file that cannot be read. encoding may be nil.
func (l *linker) open(file, encoding *tree.Node) *document {
	value, stated := l.value(file), l.value(cmp.Or(encoding, tree.NewText("encoding", "", file.At)))
	if value.Text() == "" {
		value.Fail(`"file" names no file`, `write file = "tables/loot.csv", with its path from the campaign's folder`)
		return nil
	}
	source, ok := l.read(value)
	key := opening{source.Name, stated.Text()}
	if _, opened := l.documents[key]; ok && !opened {
		l.documents[key] = nil
		if source, ok = recode(source, stated, l.log); ok {
			l.documents[key] = open(source, l.log)
		}
	}
	return l.documents[key]
}

func (l *linker) table(file int, entry *tree.Node, d *document) {
	if l.meansHeadings(entry, d) {
		l.fillFromHeadings(file, entry, d)
	} else if p := l.choose(entry, d); p != nil {
		l.fill(file, entry, d, p)
		d.giveAudience(entry, p)
	}
}

// First is the part that stands for a file's first table with a die, or else its first of any kind.
const First = "first"

// meansHeadings reports whether an entry is a page's headings: because it says so, or names no table of a page of them.
func (l *linker) meansHeadings(entry *tree.Node, d *document) bool {
	topics := l.topicsOf(d)
	if topics == nil {
		return false
	}
	index, typed := names.IndexOf(d.parts), entry.Child("part")
	if typed == nil {
		_, named := index.Find(entry.Key)
		return !named && len(d.parts) != 1 && d.isMostly(topics)
	}
	_, named := index.Find(typed.Text)
	return !named && (names.Fold(typed.Text) == Headings || typed.Text == First && d.isMostly(topics))
}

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
			rolled := func(p *part) bool { return d.flaws(p) == nil && p.reading.Die != "" }
			return d.parts[max(0, slices.IndexFunc(d.parts, rolled))]
		}
		l.log.Error(typed.At, fmt.Sprintf("%s has no table called %q", d.Name, name), names.Suggest(name, l.choicesBut(d, nil)))
	case len(d.parts) == 1:
		return d.parts[0]
	default:
		if p, ok := index.Find(entry.Key); ok {
			return p
		}
		at, hint := entry.Child("file").At, `add part = "…": `+names.Suggest("", l.choicesBut(d, nil))
		// A campaign may have linked such a list as one table, and must still open.
		if d.parts[0].table.Grouped {
			l.log.Warn(at, fmt.Sprintf("%s has %d lists, and this entry is taken as the first", d.Name, len(d.parts)), hint)
			return d.parts[0]
		}
		l.log.Error(at, fmt.Sprintf("%s has %d tables, and this entry does not say which it is", d.Name, len(d.parts)), hint)
	}
	return nil
}

// choicesBut returns the ids of a document's tables, but for one, and of a page's headings.
func (l *linker) choicesBut(d *document, chosen *part) (ids []string) {
	for _, p := range d.parts {
		if p != chosen {
			ids = append(ids, p.ID)
		}
	}
	if l.topicsOf(d) != nil {
		ids = append(ids, Headings)
	}
	return ids
}

func (l *linker) failEmpty(d *document) {
	l.log.Error(diag.Place{File: d.Name}, "the file has no table with any rows",
		"give it a row for each result, with its range first if it has one")
}

// readKeys are those of a table that go with its file's rows.
var readKeys = []string{"rows", "die", "modifier", "header", "numbered", "card", "copies", "weights", "roll"}

// fill makes an entry of [tables] the table that a part is.
func (l *linker) fill(file int, entry *tree.Node, d *document, p *part) {
	r, typed := p.reading, l.statementOf(file, entry)
	// A file that is printed at once has no deck to keep as it was.
	if copies := typed.unstatedCopies(r); copies != "" && l.value(entry).Linked() && entry.Child("file") != nil {
		entry.Default(tree.NewText("copies", copies, r.At))
	}
	if stated := typed.forReading(); stated != (grid.Stated{}) {
		r = p.table.Read(stated)
	}
	l.log.Absorb(&r.Log)
	if roll := typed.get("roll"); roll != nil && r.Roll != "" {
		roll.Text = r.Roll // it may have been given by number
	}
	d.fill(entry, p.Name, r, l.log)
	l.dropEarlier(file, "tables", entry.Key, readKeys...)
	if p.entry == "" {
		p.entry = entry.Key
	}
	l.links = append(l.links, Link{
		File: d.Name, ID: names.Slug(entry.Key), Part: p.ID, At: r.At, Others: l.choicesBut(d, p),
		Remarks: slices.Concat(r.Remarks, typed.remarks(r)), Copies: typed.unstatedCopies(r),
	})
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
