package workbench

import (
	"cmp"
	"slices"

	"overcrit/rules"
)

// view returns what the page shows at a place. The document, unless it is "", is the one that the GM chose to see beside it.
func (b *Bench) view(at place, document string) view {
	if b.campaign == nil || at.Area == "start" {
		return b.startView()
	}
	c, v := b.campaign, newView("edit", b.version)
	if c.keysFor == nil || *c.keysFor != at {
		c.keys, c.keysFor = c.editor.Describe(), &at
	}
	c.listSubjects()
	v.Folder, v.Games, v.Areas = c.dir, c.games(), areas()
	for _, game := range v.Games {
		v.Systems = append(v.Systems, game.ID)
	}
	if v.Area = at.Area; !slices.ContainsFunc(v.Areas, func(a area) bool { return a.ID == at.Area }) {
		v.Area = v.Areas[0].ID
	}
	v.Subjects = append(v.Subjects, c.subjects[v.Area]...)
	var open subject
	if len(v.Subjects) > 0 {
		open = v.Subjects[max(0, slices.IndexFunc(v.Subjects, func(s subject) bool { return s.ID == at.Subject }))]
		c.showSubject(open, &v)
	}
	problems, unprintable := c.problems, rules.Problems(nil)
	if k := c.shelf.kit; k != nil {
		v.Title, v.Documents, v.Unit = k.Campaign.Title, c.shelf.documents, k.Campaign.Words.English().Unit()
		if _, listed := c.shelf.find(document); !listed {
			document = open.document
		}
		if document == "" && len(v.Documents) > 0 && (open.forms == nil || open.keep != nil) {
			document = v.Documents[0].ID
		}
		if v.Shown, unprintable = c.shelf.show(document); k.Campaign == c.editor.Campaign {
			problems = rules.ProblemsOf(problems, unprintable, c.shelf.unprintable(), k.Warnings())
		} else {
			v.Shown.Stale = true
		}
	}
	v.list(problems)
	for i := range v.Problems {
		v.Problems[i].Above = v.Area == "handouts" && slices.Contains(unprintable, v.Problems[i].Problem)
		c.locate(&v.Problems[i])
		v.flag(v.Problems[i])
	}
	v.Problems, v.Overwrites = append(v.Problems, slices.Concat(c.doubts(), c.notes(v))...), c.overwrites()
	return v
}

// notes are the campaign's hints, such as that a page has secrets. They are no mistakes and may never go,
// so each shows only on its own form, and before printing.
func (c *campaign) notes(v view) (all []problem) {
	if c.editor.Campaign == nil {
		return nil
	}
	for _, hint := range c.editor.Campaign.Hints {
		p := problem{Problem: hint}
		if c.locate(&p); p.At != nil && (v.Area == "print" || p.Place.Area == v.Area && p.Place.Subject == v.Subject) {
			p.Above = v.Linked != ""
			all = append(all, p)
		}
	}
	return all
}

func (c *campaign) showSubject(s subject, v *view) {
	v.Subject = s.ID
	for i, at := range s.forms {
		form, ok := c.editor.Form(c.keys, at)
		if ok && i == 0 && s.keep != nil {
			form = form.Only(s.keep)
		}
		if ok {
			v.Forms = append(v.Forms, form)
		}
	}
	if len(v.Forms) > 0 {
		v.Linked = textOf(v.Forms[0].Field.Get("file"))
		if v.Source = c.editor.Source(v.Forms[0].Address); v.Source != nil {
			v.Linked = v.Source.File
		}
	}
	if v.Linked != "" {
		v.Lacking = c.lackingIn(v.Linked)
	}
	v.Text = c.readText(s.file)
	v.Unsettled = v.Area == "party" && c.hasKept(sheetKeptFor(s.ID))
}

// flag marks the area and the subject of a mistake.
func (v *view) flag(p problem) {
	at := cmp.Or(p.Place, new(place))
	for i, area := range v.Areas {
		v.Areas[i].Failed = area.Failed || !p.Warning && area.ID == at.Area
	}
	for i, s := range v.Subjects {
		v.Subjects[i].Failed = s.Failed || !p.Warning && v.Area == at.Area && s.ID == at.Subject
	}
}
