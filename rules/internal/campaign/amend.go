package campaign

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/table"
	"overcrit/rules/internal/tree"
)

// No page may go on stating a rule that the campaign has replaced or dropped. So the built-in text is amended
// wherever a campaign still has it word for word, as it is translated, and what a GM wrote gets a hint instead.

// A departure is one way in which a campaign's rules differ in kind from the built-in ones.
type departure struct {
	system string
	// cited is the reference that gives a new rule in words, and dropped the id of a rule that is left out.
	cited, dropped string
}

// departures returns the campaign's, by the condition that amendments name.
func (c *Campaign) departures(citable map[string]string) map[string]departure {
	all := map[string]departure{}
	for _, game := range Games(c) {
		id := game.Entry().ID
		for path := range citable {
			if strings.HasPrefix(path, id+".rule.") {
				all[path] = departure{system: id, cited: path}
			}
		}
		for _, r := range field.Replacements(game.Fields()) {
			if r.Outright() {
				all[id+".rule."+r.Figure+" outright"] = departure{system: id}
			}
		}
		if without := c.root.Child(id).Child("without"); without != nil {
			without.Walk(func(rule *tree.Node) {
				if dropped := names.Slug(rule.Text); dropped != "" {
					all[id+" without "+dropped] = departure{system: id, dropped: dropped}
				}
			})
		}
	}
	hasOurs := slices.ContainsFunc(Builtin(), func(system string) bool { return c.root.Child(system) != nil })
	if c.root.Child("handouts") != nil && hasOurs && !c.printsUsualDecks() {
		all["without decks"] = departure{}
	}
	return all
}

func (c *Campaign) printsUsualDecks() bool {
	return !slices.ContainsFunc(defaultDecks, func(id string) bool {
		rolled := c.root.Child("tables").Child(id)
		system := rolled.Child("system")
		return rolled == nil || system != nil && !c.Uses(names.Fold(system.Text))
	})
}

// An amender lays the amendments that a campaign calls for over its merged files.
type amender struct {
	root  *tree.Node
	hints *diag.Log
	ours  []passage
	// isOurs tells the nodes that were built-in text before any was amended.
	isOurs  map[*tree.Node]bool
	dropped []droppedRule
}

type droppedRule struct {
	departure
	mentions *regexp.Regexp
}

// amend changes the text that states a replaced or dropped rule. It returns the rules that are dropped.
func (c *Campaign) amend(citable map[string]string, hints *diag.Log) []droppedRule {
	departures := c.departures(citable)
	if len(departures) == 0 || c.unamended {
		return nil
	}
	language := builtinLanguage(c.Words)
	a := amender{root: c.root, hints: hints, ours: ourPassages(language), isOurs: map[*tree.Node]bool{}}
	known := map[string]bool{}
	for _, p := range a.ours {
		known[p.english] = true
	}
	a.eachText(func(path string, n *tree.Node) { a.isOurs[n] = known[passageOf(path, n).english] })
	for _, change := range amendmentsIn(language) {
		if at := slices.IndexFunc(change.When, func(when string) bool { _, ok := departures[when]; return ok }); at >= 0 {
			a.apply(change, departures[change.When[at]])
		}
	}
	a.removeEmptied()
	a.hintAtMentions()
	return a.dropped
}

func (a *amender) eachText(visit func(path string, n *tree.Node)) {
	for _, heading := range append(Builtin(), "handouts") {
		eachText("."+heading, a.root.Child(heading), visit)
	}
}

func (a *amender) apply(change amendment, why departure) {
	stating := map[string]bool{} // the paths at which we state the rule
	for _, edit := range change.Edits {
		old := patternOf(edit[0])
		for _, p := range a.ours {
			stating[p.path] = stating[p.path] || why.cited != "" && old.MatchString(p.english)
		}
		for n, ours := range a.isOurs {
			if ours {
				n.Text = old.ReplaceAllLiteralString(n.Text, edit[1])
			}
		}
	}
	a.eachText(func(path string, n *tree.Node) {
		if stating[path] && !a.isOurs[n] && !strings.Contains(n.Text, why.cited) && strings.TrimSpace(n.Text) != "" {
			figure := why.cited[strings.LastIndex(why.cited, ".")+1:]
			a.hints.Warn(n.At, fmt.Sprintf("you have rewritten this passage, so it may still state the old rule for %s", figure),
				fmt.Sprintf("look it over; {{%s}} prints the new rule in words", why.cited))
		}
	})
	if why.dropped != "" {
		a.dropped = append(a.dropped, droppedRule{why, regexp.MustCompile(change.Mentions)})
	}
	for id, sizes := range change.MaxSizes {
		if size := a.root.Child("handouts").Child(id).Child("max_size"); size != nil && size.Layer == 0 && size.Text == sizes[0] {
			size.Text = sizes[1]
		}
	}
	for _, id := range change.Tables {
		a.removeTable(id, a.root.Child(why.system).Child("without").At)
	}
}

// removeTable does as a tweak would, so the table's deck and sections go with it. So does a page that it had to itself.
func (a *amender) removeTable(id string, at diag.Place) {
	removal := parse(File{BuiltinPrefix + "without", fmt.Appendf(nil, "tables.%s.remove = true", id)}, a.hints)
	removal.Walk(func(n *tree.Node) { n.At = at })
	schema.Files.Merge(a.root, removal, 0, a.hints)
	for _, handout := range slices.Clone(a.root.Child("handouts").Entries()) {
		for _, section := range slices.Clone(handout.Child("sections").Entries()) {
			pages, shown := handout.Child("pages"), section.Child("table")
			if pages == nil || shown == nil || !names.Same(shown.Text, id) || section.Child("headline") == nil {
				continue
			}
			if count, _ := strconv.Atoi(pages.Text); count > 1 {
				pages.Text = strconv.Itoa(count - 1)
			}
		}
	}
}

// removeEmptied takes out the sections that amendments have left with nothing to print.
func (a *amender) removeEmptied() {
	for _, handout := range slices.Clone(a.root.Child("handouts").Entries()) {
		for _, section := range slices.Clone(handout.Child("sections").Entries()) {
			emptied := func(key string) bool {
				n := section.Child(key)
				return a.isOurs[n] && strings.TrimSpace(n.Text) == ""
			}
			prints := func(key string) bool { return section.Child(key) != nil && !emptied(key) }
			if emptied("text") && !slices.ContainsFunc([]string{"note", "steps", "chart", "cells", "table", "headline"}, prints) {
				handout.Child("sections").Take(section.Key)
			}
		}
	}
}

// hintAtMentions finds a dropped rule in the passages that a GM wrote for its system, or for none.
func (a *amender) hintAtMentions() {
	for _, rule := range a.dropped {
		look := func(path string, n *tree.Node) {
			if word := rule.mentions.FindString(n.Text); word != "" && !a.isOurs[n] && !strings.HasSuffix(path, ".name") {
				a.hints.Warn(a.hints.Near(n.At, word), fmt.Sprintf("%s is without %s, and this passage still says %q", rule.system, rule.dropped, word),
					"reword it, or remove it")
			}
		}
		eachText("", a.root.Child(rule.system), look)
		for _, handout := range slices.Clone(a.root.Child("handouts").Entries()) {
			if system := handout.Child("system"); system == nil || names.Same(system.Text, rule.system) {
				eachText("", handout.Child("subtitle"), look)
				for _, section := range slices.Clone(handout.Child("sections").Entries()) {
					if shown := section.Child("table"); shown == nil || a.root.Child("tables").Entry(shown.Text) != nil {
						eachText("", section, look)
					}
				}
			}
		}
	}
}

// hintAtRows lists the rows that speak of a dropped rule. What they should do instead is for the GM to say.
func hintAtRows(tables []*table.Table, dropped []droppedRule, hints *diag.Log) {
	const mostListed = 20
	for _, rule := range dropped {
		for _, t := range tables {
			rows := slices.DeleteFunc(slices.Clone(t.Rows), func(row table.Row) bool {
				return !rule.mentions.MatchString(row.Title + "\n" + row.Stats.String() + "\n" + row.Text.String())
			})
			if len(rows) == 0 || t.System != "" && t.System != rule.system {
				continue
			}
			var listed []string
			for _, row := range rows[:min(len(rows), mostListed)] {
				listed = append(listed, strings.TrimSpace(t.Key(row)+" "+row.Title))
			}
			if len(rows) > mostListed {
				listed = append(listed, fmt.Sprintf("and %d more", len(rows)-mostListed))
			}
			hints.Warn(rows[0].At, fmt.Sprintf("%s is without %s, and these rows of %q still speak of that: %s",
				rule.system, rule.dropped, t.Name, strings.Join(listed, ", ")), "reword them, or roll again when one comes up")
		}
	}
}
