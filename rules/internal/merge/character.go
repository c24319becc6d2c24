package merge

import (
	"cmp"
	"slices"

	"overcrit/rules/edit"
	"overcrit/rules/internal/campaign"
	"overcrit/rules/internal/field"
)

// A Sheet is a character that has come back on a sheet. Each version of it is as Member.Encode writes it.
type Sheet struct {
	// Now is what the sheet says, and Made what it said when it was made. If Made is nil, every difference counts as the player's.
	// Taken is Made with what has been imported from it since, or nil: what was taken then is not taken again.
	Now, Made, Taken []byte
	// Force takes all that the player changed since the sheet was made, even where the GM changed it too.
	Force bool
	// Check, if set, says why a version of the character's file cannot be used. If the GM's can, no change that fails it is taken.
	Check func(data []byte) error
	// Take has the keys of the conflicts to settle in the player's favour.
	Take []string
	// Unsettled, if set, picks out by its key each change that an earlier import left as a conflict. Only those are listed again.
	Unsettled func(key string) bool
}

// notOnSheets are the keys of a character that no sheet has a box for.
var notOnSheets = []string{"picture"}

// Character takes a player's changes into the GM's file.
func Character(c *campaign.Campaign, file campaign.File, sheet Sheet) (edit.Merged, error) {
	t, err := newTarget(c, file)
	if err != nil {
		return edit.Merged{}, err
	}
	theirs, made := t.read(sheet.Now), t.read(sheet.Made)
	if sheet.Made == nil {
		made = edit.Table(slices.DeleteFunc(slices.Clone(t.value.Items), func(v edit.Value) bool { return slices.Contains(notOnSheets, v.Key) })...)
	}
	base := made
	if sheet.Taken != nil {
		base = t.read(sheet.Taken)
	}
	t.shape = shapeOf(fieldsOf(c, theirs), theirs, made, base, t.value)
	changes := t.changes(base, theirs)
	// Of what the player has changed since the sheet was made, earlier is what an import has seen before.
	earlier := slices.DeleteFunc(t.changes(made, theirs), func(c change) bool { return slices.ContainsFunc(changes, c.overlaps) })
	settled := func(c change) bool { return sheet.Force || slices.Contains(sheet.Take, c.path.String()) }
	var left []change
	for _, c := range earlier {
		if settled(c) {
			changes = append(changes, c)
		} else if sheet.Unsettled == nil || sheet.Unsettled(c.path.String()) {
			left = append(left, c)
		}
	}
	working := t.sound && sheet.Check != nil && sheet.Check(file.Data) == nil
	wanted := slices.DeleteFunc(slices.Clone(changes), func(c change) bool { return c.conflict && !settled(c) })
	taken, refused := takeSound(wanted, func(some []change) error {
		data, err := t.write(some)
		if err == nil && working {
			err = sheet.Check(data)
		}
		return err
	})
	data, err := t.write(taken)
	merged := edit.Merged{Files: map[string][]byte{file.Name: data}}
	for _, c := range changes {
		switch {
		case refused[c.id()] != nil:
			merged.Conflicts = append(merged.Conflicts, t.difference(c, wouldBreak(refused[c.id()])))
		case c.conflict && !settled(c):
			merged.Conflicts = append(merged.Conflicts, t.difference(c, "both of you changed it"))
		default:
			merged.Changes = append(merged.Changes, t.difference(c, ""))
		}
	}
	for _, c := range left {
		merged.Conflicts = append(merged.Conflicts, t.difference(c, "an earlier import has dealt with it"))
	}
	return merged, err
}

func fieldsOf(c *campaign.Campaign, character edit.Value) *field.Set {
	if game := campaign.GameOf(c, cmp.Or(character.Get("system").Text, campaign.Builtin()[0])); game != nil {
		return game.Fields()
	}
	return nil
}

// A target is a character's file that is to be changed. A GM may have typed it in many ways that read the same.
type target struct {
	campaign *campaign.Campaign
	file     campaign.File
	// value is what the file holds, as the program would write it. A file that is not sound is taken as typed.
	value edit.Value
	sound bool
	shape shape
}

func newTarget(c *campaign.Campaign, file campaign.File) (*target, error) {
	if _, err := edit.Parse(file.Name, file.Data); err != nil {
		return nil, err
	}
	t := &target{campaign: c, file: file, sound: campaign.Encoded(c, file.Data) != nil}
	t.value = t.read(file.Data)
	return t, nil
}

// read returns a version as the program would write it under today's rules, or else as it is.
func (t *target) read(data []byte) edit.Value {
	if encoded := campaign.Encoded(t.campaign, data); encoded != nil {
		data = encoded
	}
	doc, err := edit.Parse("", data)
	if err != nil {
		return edit.Table()
	}
	return doc.Get(nil)
}

// changes lists what they have changed since base.
func (t *target) changes(base, theirs edit.Value) []change {
	s := t.shape
	was, sent, ours := s.align(s.plain(base), s.plain(theirs), s.plain(t.value))
	changes := comparer{
		key: func(_ edit.Path, key string) string { return key },
		// Figures are not mixed between two things.
		whole: func(path edit.Path, base, theirs, ours edit.Value) bool {
			return s.isThing(path) && (nameOf(theirs) != nameOf(base) || nameOf(ours) != nameOf(base))
		},
		ordered: func(path edit.Path, _ edit.Value) bool { return len(path) == 1 && path[0] == "weapons" }, // the first is in hand
	}.compare(nil, was.Value, sent.Value, ours.Value)
	for i, c := range changes {
		if parent := c.path[:max(0, len(c.path)-1)]; s.isThing(parent) {
			changes[i].thing = get(sent.Value, parent)
		} else if c.follows == "" && len(get(was.Value, parent).Items) == 0 {
			changes[i].follows = atTheEnd
		}
	}
	// Whether a weight is that of a listed thing goes with the weight.
	return slices.DeleteFunc(changes, func(c change) bool { return c.thing.Exists() && c.path[len(c.path)-1] == "listed" })
}

// atTheEnd is followed by what is added to a list that had nothing. No thing has it for a key.
const atTheEnd = " "

func (t *target) difference(c change, why string) edit.Difference {
	c.theirs, c.ours = brief(c.theirs), brief(c.ours)
	return c.difference(t.file.Name, why)
}
