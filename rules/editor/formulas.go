package editor

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"overcrit/rules"
	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/formula"
	"overcrit/rules/internal/names"
)

// showFormulas gives the form of a game, or of its fields, the names that its formulas may use and what each comes to.
func (e *Editor) showFormulas(d Description, form *Form) {
	game := e.GameOf(form.Address)
	isWhole := len(form.Path) == len(game.At.Path)
	if game.ID == "" || form.Character != "" || !isWhole && form.last() != "fields" {
		return
	}
	set := e.termsOf(game.ID, d.figures)
	if set == nil {
		return
	}
	form.Offered = map[string][]Choice{}
	if !isWhole {
		form.Key.Sets = setChoices()
	}
	offer := func(at Address, list *field.Field, figure *field.Figure) {
		all := field.Offered(set, list, figure)
		for _, value := range e.root("").Get("values").items() {
			all = append(all, names.Entry{ID: "values." + value.Key, Name: value.Text})
		}
		for _, table := range e.root("").Get("tables").items() {
			if (figure == nil || figure.Alone == nil) && !names.Same(table.Get("audience").text(), "gm") {
				id := strings.ReplaceAll(names.Slug(table.Key), "-", "_")
				all = append(all, names.Entry{ID: "lookup(" + id + ", ", Name: table.Name()})
			}
		}
		form.Offered[strings.Join(at.Path, ".")] = choicesOf(all, label{})
	}
	who, profile := e.example(game.ID)
	if isWhole {
		for _, figure := range field.FiguresOf(set) {
			at, key := game.At.with("formulas").with(figure.ID), form.Key.child("formulas").child(figure.ID)
			key.Default, key.Help = "usual", key.Help+" Usually: "+figure.Usual+"."
			offer(at, nil, &figure)
			i := slices.IndexFunc(profile.Stats, func(s character.Stat) bool { return s.ID == figure.ID })
			if i >= 0 && figure.Alone == nil {
				e.Get(at).comesTo(who, profile.Stats[i].Value, profile.Stats[i].Working)
			}
		}
		return
	}
	offer(form.Address, nil, nil)
	worked := cmp.Or(profile.Fields, new(character.Fields))
	var values map[string]json.RawMessage    // which alone has those that are not printed
	_ = json.Unmarshal(worked.JSON, &values) // with no character, there are none
	for _, f := range set.All {
		typed := form.Field.Get(f.ID)
		if typed == nil {
			continue
		}
		value := cmp.Or(worked.Worked[f.Box(0)], strings.TrimPrefix(strings.Trim(string(values[f.ID]), `"`), "null"))
		typed.Get("formula").comesTo(who, value, worked.Worked[f.Box(0)+"_working"])
		if squares := worked.Worked[f.Box(0)+"_track"]; squares != "" {
			typed.Get("max").comesTo(who, squares, "")
		}
		if f.Kind == field.List {
			offer(form.with(typed.Key).with("columns"), f, nil)
		}
		for _, column := range f.Columns {
			if row := worked.Typed[f.Box(1)]; row != "" {
				typed.Get("columns").Get(column.ID).Get("formula").comesTo(who+", "+row, worked.Worked[column.Box(1)], "")
			}
		}
	}
}

// example returns the name and the figures of a game's first character, or of a new one. The name is "" if neither can be had.
func (e *Editor) example(system string) (name string, _ character.Profile) {
	if e.Campaign == nil || campaign.GameOf(e.Campaign, system) == nil {
		return "", character.Profile{}
	}
	for _, member := range e.party() {
		if member.System() == system {
			return member.Name(), member.Profile(e.Campaign)
		}
	}
	member, err := rules.Beginner(e.Campaign, rules.Person{System: system, Name: "A new character"})
	if err != nil {
		return "", character.Profile{}
	}
	return member.Name(), member.Profile(e.Campaign)
}

// comesTo gives a formula, which may be nil, its result.
func (f *Field) comesTo(who, value, working string) {
	if f == nil || who == "" {
		return
	}
	if f.Result = who + ": " + cmp.Or(value, "blank, until all that it uses is filled in"); working != "" && working != value {
		f.Result += " (" + working + ")"
	}
}

var inFormula = regexp.MustCompile(`\((?:column \d+|character \d+ of the formula)\)$`)

// blamedBy counts the signs that a problem is about this formula, and not about something else on its line.
func (f *Field) blamedBy(problem rules.Problem) (signs int) {
	if f.key == nil || f.key.Type != "formula" || !inFormula.MatchString(problem.Message) {
		return 0
	}
	if _, mistake := formula.Parse(f.Text); mistake != nil && strings.HasPrefix(problem.Message, mistake.Message) {
		signs += 2
	}
	if quoted := strings.Split(problem.Message, `"`); len(quoted) > 2 && strings.Contains(f.Text, quoted[1]) {
		signs++
	}
	if f.Kind != edit.KindNumber {
		signs += 2
	}
	return signs
}
