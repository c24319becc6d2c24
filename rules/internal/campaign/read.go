package campaign

import (
	"maps"
	"slices"

	"overcrit/rules/internal/audience"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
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
	computed, readProse := c.readRules(root)
	sound := root.Log().Errors() == errorsBefore
	c.Settings = readSettings(root, c.Files.Dir, c.Words)
	systems := root.Get("systems")
	c.readSystems(systems)
	root.Get("tweaks").Items(maxTweaks)
	root.Get("values").Entries(table.MaxRows) // a GM's own figures, there to be cited
	readAhead(root.IgnoringErrors().Table())

	citer := prose.NewCiter(root.Printed(), computed, c.Words)
	readProse(citer)
	tables := root.Get("tables")
	c.readTables(tables, citer)
	hints := diag.NewLog(root.Log().Sources())
	rules := handout.Rules{D20: c.d20, D100: c.D100, Tables: names.IndexOf(c.Tables), Removed: tables.Removed, Citer: citer, Words: c.Words, Root: root.Value, Sound: sound, Hints: hints}
	c.readDecks(root, rules.Tables, tables.Removed)
	c.Handouts = tree.Each(root.Get("handouts"), table.MaxRows, func(t *tree.Table) *handout.Handout { return c.readHandout(t, rules) })
	c.Handouts = slices.DeleteFunc(c.Handouts, func(h *handout.Handout) bool { return len(h.Sections) == 0 })
	c.moveSecretTables()
	c.readEncounters(root.Get("encounters"), citer)
	c.Hints = hints.Problems()
	c.checkSystems(systems)
	c.root = root.Printed()
}

// readRules reads both systems' figures. It returns what they add for prose to cite, and the reader of their own prose.
func (c *Campaign) readRules(root *tree.Table) (computed map[string]string, readProse func(*prose.Citer)) {
	computed, readProse = usualTitles(c.Words), func(*prose.Citer) {}
	if value := root.Get("d20"); value.Exists() {
		c.d20, readProse = d20.Read(value)
		c.D20 = &c.d20.Outline
		maps.Copy(computed, d20.Citable(c.d20, c.Words))
	}
	if value := root.Get("d100"); value.Exists() {
		c.D100 = d100.Read(value, c.Words)
		maps.Copy(computed, d100.Citable(c.D100))
	}
	return computed, readProse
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
