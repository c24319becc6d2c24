package campaign

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/dice"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/pregen"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tomltext"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// An ownGame is one of [games]: a GM's, made of fields alone.
type ownGame struct {
	entry  names.Entry
	fields *field.Set
	words  *words.Words
	// foeTable and foeHP are the keys of foes, which are followed once the tables are read.
	foeTable, foeHP tree.Value
	foes            []Foe
}

// A TableFoe is a creature of a GM's own game: one row of its table of foes.
type TableFoe struct {
	names.Entry
	System string
	// HP is 0 if the game names no column for it.
	HP int
	// Row is the creature's row of Table.
	Table *table.Table
	Row   table.Row
}

func (c *Campaign) readOwnGames(games tree.Value) {
	c.ownGames = tree.Each(games, maxSystems, func(t *tree.Table) *ownGame {
		g := &ownGame{entry: t.Entry("name"), words: c.Words}
		if isBuiltinSystem(g.entry.ID) {
			hint := fmt.Sprintf("give the game another, or add to that system under [%s.fields]", g.entry.ID)
			t.Fail(fmt.Sprintf("%q is the id of a built-in system", g.entry.ID), hint)
		}
		t.Need("fields")
		g.fields = field.Read(t, c.Words, nil)
		foes := t.Get("foes").Table()
		g.foeTable, g.foeHP = foes.Need("table"), foes.Get("hp")
		return g
	})
	c.ownGames = slices.DeleteFunc(c.ownGames, func(g *ownGame) bool { return isBuiltinSystem(g.entry.ID) })
}

// readFoes makes a foe of each row that has a name.
func (g *ownGame) readFoes(tables names.Index[*table.Table]) {
	if !g.foeTable.Exists() {
		return
	}
	t, found := table.Find(g.foeTable, g.foeTable.Text(), tables, "line")
	if !found {
		return
	}
	column := slices.IndexFunc(t.Header, func(header string) bool { return names.Same(header, g.foeHP.Text()) })
	if g.foeHP.Exists() && column < 0 {
		g.foeHP.Unknown("column", g.foeHP.Text(), func() []string { return t.Header })
	}
	for i, name := range field.RowNames(t, g.words) {
		row := t.Rows[i]
		if len(t.Header) == 1 {
			row.Cells = []prose.Text{row.Text}
		}
		foe := &TableFoe{Entry: names.Entry{ID: names.Slug(name), Name: name}, System: g.entry.ID, Table: t, Row: row}
		if g.foeHP.Exists() && column >= 0 && column < len(row.Cells) {
			foe.HP = hitPointsIn(row.Cells[column].String())
		}
		if foe.ID != "" {
			g.foes = append(g.foes, Foe{Other: foe})
		}
	}
}

// hitPointsIn reads dice as their middle total, and otherwise the number that a cell starts with, as in "7 (2d6)".
func hitPointsIn(cell string) int {
	if roll, err := dice.Parse(cell); err == nil && roll.Count > 0 {
		return max(1, (roll.Reach().Low+roll.Reach().High)/2)
	}
	hp, _ := strconv.Atoi(regexp.MustCompile(`^\d{1,5}`).FindString(cell))
	return hp
}

func (g *ownGame) Entry() names.Entry         { return g.entry }
func (g *ownGame) Fields() *field.Set         { return g.fields }
func (g *ownGame) Citable() map[string]string { return nil }
func (g *ownGame) ReadProse(*prose.Citer)     {}
func (g *ownGame) Charts() *handout.Charts    { return nil }
func (g *ownGame) Example() Member            { return Member{} }
func (g *ownGame) Foes() []Foe                { return g.foes }

func (g *ownGame) ReadCharacter(file tree.Value) Member {
	t := file.Table()
	person := character.Read(t, g.entry.ID)
	person.Fields = field.ReadValues(g.fields, t.Get("fields"))
	return Member{Other: &person}
}

func (g *ownGame) Encode(m Member) []byte {
	p := *m.Other
	identity := []string{tomltext.Text("system", g.entry.ID), character.NeededLine("name", p.Name), tomltext.Text("player", p.Player)}
	return tomltext.File(
		tomltext.Section("", append(identity, character.IDLines(p)...)),
		tomltext.Section("", append(tomltext.Lines("picture", p.Portrait), tomltext.Lines("notes", p.Notes)...)),
		character.LastSections(p),
	)
}

// Profile is in the campaign's words whatever it is given, since a GM's fields are in no other.
func (g *ownGame) Profile(m Member, _ *words.Words) character.Profile {
	p := m.Other
	fields := field.NewSums(g.fields, p.Fields, nil).Results(p.Name != "" || len(p.Fields.Items) > 0)
	return character.WithFields(character.Profile{Heading: p.Name, JSON: character.JSONOf(struct {
		System string            `json:"system"`
		Name   string            `json:"name"`
		Fields *character.Fields `json:"fields"`
	}{g.entry.ID, p.Name, fields})}, fields, nil)
}

func (g *ownGame) Beginner(p character.Person) (Member, error) { return Member{Other: &p}, nil }

func (g *ownGame) Roll(order pregen.Order) (party []Member, err error) {
	people, err := pregen.Own(g.fields, g.words, order)
	for _, person := range people {
		person.System = g.entry.ID
		party = append(party, Member{Other: &person})
	}
	return party, err
}

func (g *ownGame) FoeProfile(f Foe, _ *words.Words) character.Profile {
	profile, cells := character.Profile{Heading: f.Other.Name}, map[string]string{}
	for i, cell := range f.Other.Row.Cells[:min(len(f.Other.Row.Cells), len(f.Other.Table.Header))] {
		header, text := f.Other.Table.Header[i], cell.String()
		if cells[names.Slug(header)] = text; text != f.Other.Name {
			profile.Stats = append(profile.Stats, character.Stat{ID: names.Slug(header), Label: header, Value: text, Line: []string{header, text}})
		}
	}
	profile.JSON = character.JSONOf(struct {
		System string            `json:"system"`
		Name   string            `json:"name"`
		HP     int               `json:"hp"`
		Fields map[string]string `json:"fields"`
	}{g.entry.ID, f.Other.Name, f.Other.HP, cells})
	return profile
}
