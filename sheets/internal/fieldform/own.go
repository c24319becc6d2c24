package fieldform

import (
	"cmp"
	"slices"
	"sync"

	"overcrit/rules"
	"overcrit/sheets/internal/boxes"
)

// format is above those that earlier releases know, so that they refuse these sheets.
const format = 3

// Own is the sheet of a game that has no form of its own: a name, its fields, and notes. It is safe for concurrent use.
type Own struct {
	campaign *rules.Campaign
	system   string
	part     *Part
	script   func() string
}

// NewOwn returns a game's sheet.
func NewOwn(c *rules.Campaign, system string) *Own {
	o := &Own{campaign: c, system: system, part: New(c, system)}
	o.script = sync.OnceValue(func() string {
		return boxes.Script(c.Words, struct{}{}, o.part.AddTo(boxes.Sums{Source: source("own/system.js")}, ""))
	})
	return o
}

// Describe returns a member's sheet, or the blank one for the zero Member.
func (o *Own) Describe(m rules.Member) *boxes.Sheet {
	w := o.campaign.Words
	sheet := boxes.NewSheet(w, o.system, m)
	profile := o.profile(m)
	sheet.Values, sheet.Script = o.values(m, profile), o.script()
	sheet.Person = slices.DeleteFunc(boxes.Person(w, nil), func(b boxes.Box) bool { return b.Name != "name" && b.Name != "player" })
	sheet.Sections = []*boxes.Section{boxes.NotesSection(w)}
	// A figure that the game works out in Go is shown as it was when the sheet was made.
	for _, stat := range profile.Stats {
		if stat.Box && stat.Group == "" {
			tile := boxes.Tile{Title: stat.Label, Share: 1, Leading: stat.Headline, Flows: true}
			sheet.Tiles = append(sheet.Tiles, boxes.WorkedTile(w, stat.ID, tile, widestFigure, widestWorking))
		}
	}
	o.part.Describe(sheet)
	return sheet
}

func (o *Own) profile(m rules.Member) rules.Profile {
	return cmp.Or(m, rules.MemberOf(rules.Person{System: o.system})).Profile(o.campaign)
}

// Fresh returns the values of a member's sheet.
func (o *Own) Fresh(m rules.Member) boxes.Values { return o.values(m, o.profile(m)) }

func (o *Own) values(m rules.Member, profile rules.Profile) boxes.Values {
	typed, worked, record := boxes.Values{}, boxes.Values{}, &boxes.Record{Format: format, System: o.system}
	if m != (rules.Member{}) {
		typed.FillPerson(record, m.Person())
		worked.FillStats(profile.Stats)
	}
	o.part.Fill(typed, worked, record, profile)
	typed.Seal(o.campaign.Words, record, worked)
	return typed
}

// Read makes a member from the values of a sheet's boxes, which may have been made under other rules.
func (o *Own) Read(fields boxes.Values) (boxes.Reading, error) {
	record := new(boxes.Record)
	if err := boxes.Open(fields, o.system, format, record); err != nil {
		return boxes.Reading{}, err
	}
	return boxes.Read(o.campaign, fields, record, o), nil
}

// Decode makes a character from the boxes.
func (o *Own) Decode(r *boxes.Reader) rules.Member {
	person := r.Person(o.system)
	person.Fields = o.part.Read(r)
	person.Unmatched = r.Kept
	return rules.MemberOf(person)
}
