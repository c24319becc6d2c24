package campaign

import (
	"maps"
	"slices"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// read takes the whole campaign but its party from the merged tree. Prose comes after all that it may cite.
func (c *Campaign) read(root *tree.Table) {
	c.Words = readWords(root)
	errorsBefore := root.Log().Errors()
	computed := c.readGames(root)
	sound := root.Log().Errors() == errorsBefore
	c.Settings = readSettings(root, c.Files.Dir, c.Words)
	systems := root.Get("systems")
	c.readSystems(systems)
	root.Get("tweaks").Items(maxTweaks)
	root.Get("values").Entries(table.MaxRows) // a GM's own figures, there to be cited
	hints := diag.NewLog(root.Log().Sources())
	dropped := c.amend(computed, hints)
	readAhead(root.IgnoringErrors().Table())

	citer := prose.NewCiter(root.Printed(), computed, c.Words)
	tables := root.Get("tables")
	c.readTables(tables, citer)
	hintAtRows(c.Tables, dropped, hints)
	errorsBefore = root.Log().Errors()
	for _, game := range Games(c) {
		field.Bind(game.Fields(), c.root.Child("values"), c.Tables, sound)
		if game.Fields() != nil {
			maps.Copy(computed, game.Citable()) // now that its formulas can be put into words
		}
	}
	for _, game := range c.ownGames {
		game.readFoes(names.IndexOf(c.Tables))
	}
	sound = sound && root.Log().Errors() == errorsBefore
	charts := map[string]*handout.Charts{}
	for _, game := range Games(c) {
		game.ReadProse(citer)
		charts[game.Entry().ID] = game.Charts()
	}
	rules := handout.Rules{
		Charts: charts, Tables: names.IndexOf(c.Tables), Removed: tables.Removed,
		Citer: citer, Words: c.Words, Root: root.Value, Sound: sound, Hints: hints,
	}
	c.readDecks(root, rules.Tables, tables.Removed)
	c.Handouts = tree.Each(root.Get("handouts"), table.MaxRows, func(t *tree.Table) *handout.Handout { return c.readHandout(t, rules) })
	c.Handouts = slices.DeleteFunc(c.Handouts, func(h *handout.Handout) bool { return len(h.Sections) == 0 })
	c.readEncounters(root.Get("encounters"), citer)
	c.Hints = hints.Problems()
	c.checkSystems(systems)
	c.root = root.Printed()
	c.moveSecretTables()
}

// readGames reads every game's figures, and returns what they add for prose to cite.
func (c *Campaign) readGames(root *tree.Table) (computed map[string]string) {
	for _, s := range registry {
		if value := root.Get(s.id); value.Exists() {
			s.read(c, value)
		}
	}
	c.readOwnGames(root.Get("games"))
	computed = usualTitles(c.Words)
	for _, game := range Games(c) {
		field.BindAlone(game.Fields(), c.root.Child("values"))
		maps.Copy(computed, game.Citable())
	}
	return computed
}

func (c *Campaign) readTables(tables tree.Value, citer *prose.Citer) {
	reader := &table.Reader{Citer: citer, Words: c.Words}
	c.Tables = tree.Each(tables, table.MaxRows, func(t *tree.Table) *table.Table { return c.readTable(t, reader) })
	reader.Finish(names.IndexOf(c.Tables))
}

func (c *Campaign) readTable(t *tree.Table, reader *table.Reader) *table.Table {
	system := c.readSystem(t.Get("system"))
	gmOnly := audience.Read(t) == audience.GM // first, or it would be taken for a mistyped "die"
	read := reader.Read(t)
	read.System, read.GMOnly = system, gmOnly
	return read
}

// readHandout passes over the handout of a system that the GM has done away with.
func (c *Campaign) readHandout(t *tree.Table, rules handout.Rules) *handout.Handout {
	system := c.readSystem(t.Get("system"))
	if c.dropped(system) {
		t.Skip()
		return &handout.Handout{}
	}
	if c.chartsFor != nil {
		entry := t.IgnoringErrors().Table().Entry("title")
		entry.Name = rules.Citer.Name(t.IgnoringErrors().Table().Get("title"), entry.Name)
		rules.Sound = rules.Sound && slices.ContainsFunc(c.chartsFor, func(typed string) bool {
			_, wanted := names.IndexOf([]names.Entry{entry}).Find(typed)
			return wanted
		})
	}
	read := handout.Read(t, rules)
	read.System = system
	return read
}

// usualTitles are cited for the built-in tables once they are gone, so that a GM can do away
// with one and not have to rewrite every sentence that mentions it.
func usualTitles(w *words.Words) map[string]string {
	return map[string]string{
		"tables.overcrit.title":      w.Say("cited.overcrit"),
		"tables.critical-fail.title": w.Say("cited.critical_fail"),
		"tables.death-crit.title":    w.Say("cited.death_crit"),
	}
}
