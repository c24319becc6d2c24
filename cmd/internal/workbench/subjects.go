package workbench

import (
	"cmp"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/editor"
)

// An area is one of the page's tabs.
type area struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Failed bool   `json:"failed,omitempty"`
}

// A subject is one thing to work on: a character, a list of the rules, a table.
type subject struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Group  string `json:"group,omitempty"`
	Note   string `json:"note,omitempty"`
	Mark   string `json:"mark,omitempty"`
	Failed bool   `json:"failed,omitempty"`

	forms []editor.Address
	// keep, if set, picks the keys of the first form.
	keep func(*editor.Key) bool
	// file is edited as text.
	file string
	// document is the id of the one that shows it best.
	document string
}

func areas() []area {
	return []area{
		{ID: "party", Name: "Party"}, {ID: "rules", Name: "Rules"}, {ID: "tables", Name: "Tables"}, {ID: "handouts", Name: "Handouts"},
		{ID: "encounters", Name: "Encounters"}, {ID: "print", Name: "Print"}, {ID: "settings", Name: "Settings"}, {ID: "files", Name: "Files"},
	}
}

func ruleAt(path ...string) editor.Address { return editor.Address{Path: path} }

// entries returns those of a collection at the top of the rules.
func (c *campaign) entries(collection string) []*editor.Field {
	return cmp.Or(c.editor.Get(ruleAt(collection)), new(editor.Field)).Items
}

func textOf(f *editor.Field) string { return cmp.Or(f, new(editor.Field)).Text }

// listSubjects keeps the lists of the rules as they were while those are not TOML.
func (c *campaign) listSubjects() {
	if c.subjects == nil {
		c.subjects = map[string][]subject{}
	}
	c.subjects["party"], c.subjects["print"], c.subjects["files"] = c.party(), c.printables(), c.files()
	if c.editor.Get(ruleAt()) == nil {
		return
	}
	c.subjects["rules"], c.subjects["tables"] = c.ruleLists(), c.tables()
	c.subjects["handouts"], c.subjects["encounters"] = c.pages("handouts"), c.pages("encounters")
	c.subjects["settings"] = []subject{{ID: "settings", Name: "Settings", forms: []editor.Address{ruleAt()}, keep: func(k *editor.Key) bool {
		isSystem := slices.ContainsFunc(k.Keys, func(inner *editor.Key) bool { return inner.Name == "fields" })
		return !isSystem && !slices.Contains([]string{"games", "tables", "decks", "handouts", "encounters"}, k.Name)
	}}}
	c.subjects["settings"] = append(c.subjects["settings"], c.wordAreas()...)
}

func (c *campaign) party() (all []subject) {
	for _, file := range c.editor.Files.Characters {
		if file.Name == "" {
			continue
		}
		at, id := editor.Address{Character: file.Name}, relative(c.dir, file.Name)
		top := c.editor.Get(at)
		one := subject{ID: id, Name: cmp.Or(textOf(top.Get("name")), id), forms: []editor.Address{at}, document: id}
		game, class := c.editor.GameOf(at), textOf(top.Get("class"))
		if entry := c.editor.Get(game.At).Get("classes").Get(class); entry != nil {
			class = entry.Name()
		}
		one.Note = strings.TrimPrefix(class+", "+game.Name, ", ")
		all = append(all, one)
	}
	return all
}

// games returns those that the campaign has the rules of, and prints. The GM's own come first.
func (c *campaign) games() []editor.Game {
	games := []editor.Game{}
	for _, game := range slices.Backward(c.editor.Games()) {
		if c.uses(game.ID) {
			games = append(games, game)
		}
	}
	return games
}

func (c *campaign) nameOfGame(id string) string {
	for _, game := range c.editor.Games() {
		if game.ID == id {
			return game.Name
		}
	}
	return id
}

func (c *campaign) uses(system string) bool {
	return c.shelf.kit == nil || c.shelf.kit.Campaign.Uses(system)
}

// ruleLists gives a subject to each of a game's collections, one to its formulas, and one to all its other figures.
func (c *campaign) ruleLists() (all []subject) {
	isOwnRule := func(k *editor.Key) bool { return k.Name == "formulas" || k.Name == "without" }
	isFigure := func(k *editor.Key) bool { return k.Entry == nil && !isOwnRule(k) }
	for _, game := range c.games() {
		keys, sheet := c.keys.Keys(game.At.Path...), c.sheetOf(game.ID)
		add := func(id, name, document string, keep func(*editor.Key) bool, path ...string) {
			all = append(all, subject{
				ID: game.ID + id, Name: name, Group: game.Name, document: document, keep: keep,
				forms: []editor.Address{ruleAt(slices.Concat(game.At.Path, path)...)},
			})
		}
		if !slices.ContainsFunc(keys, isOwnRule) { // it is made of fields alone
			add(".fields", "Fields", sheet, nil, "fields")
			add("", "Name and foes", sheet, isFigure)
			continue
		}
		add("", "Figures", c.handoutFor(game.ID, ""), isFigure)
		for _, list := range keys {
			if list.Entry != nil && list.Name != "fields" {
				add("."+list.Name, list.Label, c.handoutFor(game.ID, game.ID+"."+list.Name), nil, list.Name)
			}
		}
		add(".fields", "Your own fields", sheet, nil, "fields")
		add(".formulas", "Your own formulas", sheet, isOwnRule)
	}
	return all
}

// handoutFor returns the handout that has a chart, or else the system's first.
func (c *campaign) handoutFor(system, chart string) (document string) {
	for _, handout := range slices.Backward(c.entries("handouts")) {
		if textOf(handout.Get("system")) == system {
			document = c.documentOf("handouts", handout.Key)
		}
	}
	return cmp.Or(c.handoutWith("chart", chart), document)
}

// handoutWith returns the first handout that has a section with some text for a key, or "".
func (c *campaign) handoutWith(key, text string) string {
	for _, handout := range c.entries("handouts") {
		if strings.HasSuffix(text, ".creatures") && textOf(handout.Get("audience")) != "gm" {
			continue // it would leave most of them out
		}
		for _, section := range cmp.Or(handout.Get("sections"), new(editor.Field)).Items {
			if document := c.documentOf("handouts", handout.Key); section.Get(key) != nil && rules.Fold(section.Get(key).Text) == rules.Fold(text) && document != "" {
				return document
			}
		}
	}
	return ""
}

// documentOf returns the id of the document of a handout, a deck or an encounter, or "".
func (c *campaign) documentOf(collection, key string) string {
	for _, doc := range c.shelf.documents {
		if doc.Entry == collection+"."+rules.Slug(key) {
			return doc.ID
		}
	}
	return ""
}

func (c *campaign) tables() (all []subject) {
	for _, table := range c.entries("tables") {
		one := subject{ID: table.Key, Name: table.Name(), forms: []editor.Address{ruleAt("tables", table.Key)}}
		if die := table.Get("die"); die != nil {
			one.Note = "roll " + die.Text
		}
		for _, deck := range c.editor.Decks(table.Key) {
			one.forms, one.document = append(one.forms, deck), cmp.Or(one.document, c.documentOf("decks", deck.Path[1]))
		}
		if one.document = cmp.Or(one.document, c.handoutWith("table", table.Key), c.documentOf("tables", table.Key)); c.uses(textOf(table.Get("system"))) {
			all = append(all, one)
		}
	}
	// A deck whose table has gone needs a form too, to be given another or removed.
	for _, deck := range c.entries("decks") {
		if c.editor.Get(ruleAt("tables", cmp.Or(textOf(deck.Get("table")), deck.Key))) == nil && c.problems.Failed() {
			all = append(all, subject{
				ID: "decks." + deck.Key, Name: deck.Name(), Note: "a deck with no table",
				forms: []editor.Address{ruleAt("decks", deck.Key)},
			})
		}
	}
	return all
}

// pages lists the handouts, or the encounters.
func (c *campaign) pages(collection string) (all []subject) {
	for _, entry := range c.entries(collection) {
		if system := textOf(entry.Get("system")); c.uses(system) {
			one := subject{
				ID: entry.Key, Name: entry.Name(), Note: c.nameOfGame(system),
				forms: []editor.Address{ruleAt(collection, entry.Key)}, document: c.documentOf(collection, entry.Key),
			}
			if linked := entry.Get("file"); linked != nil { // its text stands in for its sections
				one.file, one.keep = c.pathOf(linked.Text), func(k *editor.Key) bool { return k.Name != "sections" }
			}
			all = append(all, one)
		}
	}
	return all
}

func (c *campaign) printables() (all []subject) {
	for _, doc := range c.shelf.documents {
		one := subject{ID: doc.ID, Name: doc.Name, document: doc.ID}
		if doc.GM {
			one.Note = "for the GM"
		}
		all = append(all, one)
	}
	return all
}

// holds returns how many keys of an address a subject accounts for, or -1.
func (s subject) holds(at editor.Address, c *campaign) int {
	for i, form := range s.forms {
		depth := len(form.Path)
		if form.Character != at.Character || len(at.Path) < depth || !slices.Equal(form.Path, at.Path[:depth]) {
			continue
		}
		if i == 0 && s.keep != nil && len(at.Path) > depth {
			if known := slices.DeleteFunc(c.keys.Keys(form.Path...), s.keep); slices.ContainsFunc(known, func(k *editor.Key) bool { return k.Name == at.Path[depth] }) {
				continue
			}
		}
		return depth
	}
	return -1
}

// locate finds where a problem can be mended: on a form if possible, or else in its file.
func (c *campaign) locate(p *problem) {
	at, ok := c.editor.Locate(p.Problem)
	if ok && at.Character == "" && len(at.Path) > 2 && c.editor.Get(ruleAt(at.Path[0], at.Path[1], "file")) != nil && at.Path[0] == "handouts" {
		at.Path = at.Path[:2] // its sections are shown as text
	}
	deepest := -1
	for _, area := range areas() {
		for _, s := range c.subjects[area.ID] {
			if depth := s.holds(at, c); ok && depth > deepest {
				deepest, p.At, p.Place = depth, &editor.Address{Character: at.Character, Path: append(edit.Path{}, at.Path...)}, &place{area.ID, s.ID, s.Name}
			} else if p.Place == nil && s.file != "" && s.file == p.File {
				p.Place = &place{area.ID, s.ID, s.Name}
			}
		}
	}
	if p.At != nil {
		p.Problem = c.inFormWords(p.Problem, p.At)
	}
	p.Problem = c.shorten(p.Problem)
}
