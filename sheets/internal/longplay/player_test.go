package longplay

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dop251/goja"
)

// A player has a browser, in which the web sheet's own scripts run: all of them but those that touch the page.
type player struct {
	t       *testing.T
	storage map[string]string
	vm      *goja.Runtime
}

func newPlayer(t *testing.T) *player { return &player{t: t, storage: map[string]string{}} }

// thePage stands in for boxes.js and character.js. It has a few rows to spare in every list.
const thePage = `
var values = new Map();
var doc = {getField: name => values.has(name) ? {name, get value() { return values.get(name) }, set value(v) { values.set(name, v) }} : null};
var character;
function show(kept) {
	character = kept;
	values = new Map(Object.keys(made.Values).map(name => [name, ""]));
	for (const box of made.Parts.filter(part => !part.Fixed).flatMap(part => part.Boxes)) {
		for (let n = 1; n < 12; n++) ["", "seen_"].forEach(kind => values.set(kind + box.Name.replace(ANY_ROW, n), ""));
	}
	Object.entries(kept.fields).forEach(([name, text]) => values.set(name, text));
	update();
}
function update() {
	fields = {};
	recalculate(doc);
	character = {...character, fields: Object.fromEntries(values)};
	store(character);
}
show(carriedOver(recall(() => true) || unplayed()));
`

var scripts = regexp.MustCompile(`(?s)<script>\n(.*?)</script>\n<script>\n"use strict";(.*?)const values = new Map`)

func (p *player) open(page []byte) {
	p.vm = goja.New()
	keys := func() []string { return slices.Sorted(maps.Keys(p.storage)) }
	must(0, p.vm.Set("storage", map[string]any{
		"count": func() int { return len(p.storage) }, "key": func(i int) string { return keys()[i] },
		"getItem": func(key string) string { return p.storage[key] }, "setItem": func(key, text string) { p.storage[key] = text },
		"removeItem": func(key string) { delete(p.storage, key) },
	}))
	parts := scripts.FindSubmatch(page)
	p.run(`var location = {protocol: "file:"}, localStorage = {...storage, get length() { return storage.count() }};`)
	p.run(string(parts[1]) + string(parts[2]) + thePage)
}

func (p *player) run(script string) string {
	p.t.Helper()
	result, err := p.vm.RunString(script)
	if err != nil {
		p.t.Fatal(err)
	}
	return result.String()
}

func (p *player) enter(box, text string) {
	p.run(fmt.Sprintf("values.set(%q, %q); update()", box, text))
}
func (p *player) text(box string) string { return p.run(fmt.Sprintf("values.get(%q) || ''", box)) }

func (p *player) number(box string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(p.text(box))) // an empty box is 0
	return n
}

func (p *player) label(id string) string {
	return p.run(fmt.Sprintf("madeRecord.Items.find(item => item.ID === %q).Key", id))
}

func (p *player) poundsInUnit() int {
	return map[string]int{"true": 2, "false": 1}[p.run("Boolean(madeRecord.Kilograms)")]
}

// rows returns the rows of gear that have a name.
func (p *player) rows(name string) (rows []string) {
	for n := 1; n < 12; n++ {
		if row := fmt.Sprint("gear_", n); p.text(row) == name {
			rows = append(rows, row)
		}
	}
	return rows
}

// carry rubs out all of a thing for 0. Otherwise it leaves one row of it, with a figure.
func (p *player) carry(name, figure string, n int, typed string) {
	rows := p.rows(name)
	if len(rows) == 0 {
		rows = p.rows("")[:1]
		p.enter(rows[0], name)
	}
	for i, row := range rows {
		if i == 0 && n != 0 {
			p.enter(row+figure, typed)
		} else {
			p.enter(row, "")
		}
	}
}

func (p *player) send() []byte {
	return []byte(p.run(`(() => {
		const sent = sending(character);
		store(character = sent.kept);
		return JSON.stringify({overcrit_sheet: 1, fields: sent.fields});
	})()`))
}

// conflicts describes those that are shown, by their keys and the ids of their things. The player then accepts the GM's side.
func (p *player) conflicts() []string {
	return strings.Split(p.run(`(() => {
		const id = label => madeRecord.Items.find(item => item.Key === label)?.ID || label;
		const shown = character.conflicts.map(one => one.key + " " + id(one.gm.gear_1 || one.mine.gear_1));
		store(character = {...character, conflicts: []});
		return shown.join("\n");
	})()`), "\n")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
