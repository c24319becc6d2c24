package change

import (
	"bytes"
	"cmp"
	"iter"
	"path/filepath"
	"slices"

	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/character"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/schema"
	"overcrit/rules/internal/tree"
)

// party pairs the characters by their ids, then by their names, and then by their files,
// so that a new name is a change and not a stranger.
func (c comparison) party() iter.Seq2[*campaign.Member, *campaign.Member] {
	name := func(m *campaign.Member) string { return m.System() + " " + m.Name() }
	file := func(m *campaign.Member) string { return m.System() + "/" + filepath.Base(m.File()) }
	both := func(m *campaign.Member) string { return name(m) + file(m) }
	id := func(m *campaign.Member) string {
		if m.Person().ID == "" {
			return ""
		}
		return m.System() + " " + m.Person().ID
	}
	before, after := pointers(campaign.Party(c.before.Campaign)), pointers(campaign.Party(c.after.Campaign))
	matched := pairs(before, after, func(m *campaign.Member) string { return id(m) + both(m) }, id, name, file)
	return func(yield func(old, now *campaign.Member) bool) {
		for old, now := range matched {
			areStrangers := old != nil && now != nil && id(old) != "" && id(now) != "" && id(old) != id(now)
			if areStrangers {
				if !yield(old, nil) {
					return
				}
				old = nil
			}
			if !yield(old, now) {
				return
			}
		}
	}
}

// fileLike returns what the side has in a character's file of the same name as one at a path, or nil.
func (s side) fileLike(path string) []byte {
	for _, file := range s.Files.Characters {
		if filepath.Base(file.Name) == filepath.Base(path) {
			return file.Data
		}
	}
	return nil
}

// cannotRead reports whether the side has a character's file, but leaves it out for its mistakes.
func (s side) cannotRead(path string) bool {
	return s.fileLike(path) != nil && !slices.ContainsFunc(campaign.Party(s.Campaign), func(m campaign.Member) bool {
		return filepath.Base(m.File()) == filepath.Base(path)
	})
}

func (c comparison) characters() list {
	changes := list{}
	for old, now := range c.party() {
		change := Change{System: cmp.Or(now, old).System(), Subject: cmp.Or(now, old).Name()}
		switch {
		case old == nil && c.before.cannotRead(now.File()) && campaign.GameOf(c.before.Campaign, now.System()) != nil:
			change.Note = c.Say("change.character.no_earlier", "figures", c.headlinesOf(*now))
		case old == nil:
			change.Note = c.Say("change.character.joins")
		case now == nil && c.after.cannotRead(old.File()):
			change.Note, change.GMOnly = c.Say("change.character.no_later"), true
		case now == nil:
			change.Note = c.Say("change.character.left")
		default:
			notes := c.addStats(&change, *old, *now)
			if others := append(notes, c.addDetails(&change, *old, *now)...); others != nil {
				change.Note = c.Say("change.character.details", "what", c.List(others))
			}
		}
		changes.add(change)
	}
	return changes
}

// addStats compares even a figure that only one side labels, as CR is once a formula parts it from HP.
// It returns the names of the notes that differ, and leaves out their words.
func (c comparison) addStats(change *Change, old, now campaign.Member) (notes []string) {
	id := func(stat *character.Stat) string { return stat.ID }
	blank, none := new(character.Stat), c.Say("change.none")
	for was, is := range pairs(c.figuresOf(c.before, old), c.figuresOf(c.after, now), id) {
		was, is = cmp.Or(was, blank), cmp.Or(is, blank)
		switch label := cmp.Or(is.Label, was.Label); {
		case label == "" || was.Value == is.Value:
		case c.before.isNotes(old, was) || c.after.isNotes(now, is):
			notes = append(notes, label)
		case was.Cells != nil && is.Cells != nil:
			for was, is := range pairs(pointers(was.Cells), pointers(is.Cells), id) {
				column := cmp.Or(is, was).Label
				change.compare(label+" "+column, cmp.Or(cmp.Or(was, blank).Value, none), cmp.Or(cmp.Or(is, blank).Value, none))
			}
		default:
			change.compare(label, cmp.Or(was.Value, none), cmp.Or(is.Value, none))
		}
	}
	return notes
}

// isNotes reports whether a figure is one of the GM's own fields for notes.
func (s side) isNotes(m campaign.Member, stat *character.Stat) bool {
	set := s.fieldsOf(m.System())
	return set != nil && slices.ContainsFunc(set.All, func(f *field.Field) bool {
		return f.Kind == field.Notes && f.Box(0) == stat.ID
	})
}

// figuresOf lists a character's figures, the headlines first, and then who they are.
func (c comparison) figuresOf(of side, m campaign.Member) []*character.Stat {
	profile, person := campaign.GameOf(of.Campaign, m.System()).Profile(m, c.Words), m.Person()
	var headlines, others []character.Stat
	for _, stat := range profile.Stats {
		if stat.Weight && stat.Value != "" {
			stat.Value = c.weight(stat.Value)
		}
		if stat.Headline {
			headlines = append(headlines, stat)
		} else {
			others = append(others, stat)
		}
	}
	detail := func(id, value string) character.Stat {
		return character.Stat{ID: "person " + id, Label: c.Say("change.character." + id), Value: value}
	}
	all := append(append(headlines, others...), detail("level", exact.Figure(profile.Level)),
		detail("name", person.Name), detail("class", profile.Class), detail("player", person.Player))
	return pointers(all)
}

func (c comparison) headlinesOf(m campaign.Member) string {
	var all []string
	for _, stat := range c.figuresOf(c.after, m) {
		if stat.Value != "" && (stat.Headline || all == nil && stat.Label != "") {
			all = append(all, stat.Label+" "+stat.Value)
		}
	}
	return c.Series(all)
}

// addDetails adds the other numbers that were changed in a character's file. The slip goes to every player,
// so of the notes, gear and the like it only returns the names.
func (c comparison) addDetails(change *Change, old, now campaign.Member) (others []string) {
	if file := c.after.fileLike(now.File()); file != nil && bytes.Equal(file, c.original.fileLike(old.File())) {
		return nil
	}
	skipped := []string{"id", "system", "name", "class", "player", "level", "abilities", "weightunit", "fields"}
	if change.Figures != nil {
		skipped = append(skipped, "hitdice", "hitpoints") // which the figures have spoken for
	}
	for was, is := range tree.Pairs(c.before.written(old), c.after.written(now)) {
		switch either := cmp.Or(is, was); {
		case slices.Contains(skipped, keyOf(either)) || contentOf(was) == contentOf(is):
		case either.Kind == tree.KindNumber || either.Kind == tree.KindBool:
			none := "0"
			if either.Kind == tree.KindBool {
				none = c.Say("change.no")
			} else if keyOf(either) == "currenthp" {
				none = c.Say("change.character.full")
			}
			change.compare(c.keyName(either.Key), cmp.Or(c.valueOf(c.before, was), none), cmp.Or(c.valueOf(c.after, is), none))
		default:
			others = append(others, c.keyName(either.Key))
		}
	}
	return others
}

// written returns a character as the program would write them, so that no spelling of the same thing differs.
func (s side) written(m campaign.Member) *tree.Node {
	return schema.Files.Parse(m.File(), m.Encode(s.InEnglish()), new(diag.Log))
}
