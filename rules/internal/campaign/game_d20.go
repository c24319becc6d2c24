package campaign

import (
	"slices"

	"overcrit/rules/internal/character"
	"overcrit/rules/internal/d100"
	"overcrit/rules/internal/d20"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/field"
	"overcrit/rules/internal/handout"
	"overcrit/rules/internal/names"
	"overcrit/rules/internal/pregen"
	"overcrit/rules/internal/prose"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

var houseSystem = system{
	id: d20.ID,
	read: func(c *Campaign, value tree.Value) {
		c.d20 = d20.Read(value, c.Words)
		c.D20 = &c.d20.Outline
	},
	of: func(c *Campaign) Game {
		if c.D20 == nil {
			return nil
		}
		return d20Game{c.d20, c.Words}
	},
	complete: addD20Defaults,
	prepare: func(c *Campaign, t translation) func(*diag.Log) {
		t.keepClassesTrained(c.root.Child(d20.ID))
		return func(*diag.Log) {}
	},
	claims: func(c *Campaign, file *tree.Node) bool {
		armour := file.Child("armour")
		onlyGame := c.systems != nil && !slices.Contains(c.systems, d100.ID)
		return file.Child("shield") != nil || file.Child("armour_notches") != nil || file.Child("spare_notches") != nil ||
			(onlyGame || c.D100 == nil) && armour != nil && armour.Kind == tree.KindText
	},
}

// D20 returns the whole of the campaign's d20 rules, or nil.
func D20(c *Campaign) *d20.System { return c.d20 }

type d20Game struct {
	s     *d20.System
	words *words.Words
}

func (g d20Game) Entry() names.Entry           { return names.Entry{ID: d20.ID, Name: g.s.Name} }
func (g d20Game) Citable() map[string]string   { return d20.Citable(g.s, g.words) }
func (g d20Game) ReadProse(citer *prose.Citer) { g.s.ReadProse(citer) }
func (g d20Game) Charts() *handout.Charts      { return handout.D20Charts(g.s) }
func (g d20Game) Fields() *field.Set           { return g.s.Fields }
func (g d20Game) Encode(m Member) []byte       { return d20.EncodeCharacter(&g.s.Outline, m.D20) }
func (g d20Game) Example() Member              { return Member{} }

func (g d20Game) ReadCharacter(file tree.Value) Member {
	return Member{D20: d20.ReadCharacter(g.s, file)}
}

func (g d20Game) Profile(m Member, w *words.Words) character.Profile {
	return d20.Profile(g.s, m.D20, w)
}

func (g d20Game) Beginner(p character.Person) (Member, error) {
	c, err := d20.Beginner(g.s, p)
	return Member{D20: c}, err
}

func (g d20Game) Roll(order pregen.Order) (party []Member, err error) {
	characters, err := pregen.D20Party(&g.s.Outline, g.words, order)
	for _, c := range characters {
		party = append(party, Member{D20: c})
	}
	return party, err
}

func (g d20Game) Foes() (all []Foe) {
	for i := range g.s.Creatures {
		all = append(all, Foe{D20: &g.s.Creatures[i]})
	}
	return all
}

func (g d20Game) FoeProfile(f Foe, w *words.Words) character.Profile {
	return d20.CreatureProfile(f.D20, w)
}

// keepClassesTrained translates the classes in a GM's own list of the trained, which finds them by name.
func (t translation) keepClassesTrained(d20 *tree.Node) {
	trained := d20.Child("trained")
	if trained == nil {
		return
	}
	translated := map[string]string{}
	for _, key := range []string{"name", "plural"} {
		for class, english := range textsUnder(d20.Child("classes"), key) {
			if text, ok := t[passage{".d20.classes." + names.Fold(class) + "." + key, english}]; ok {
				translated[names.Fold(english)] = text
			}
		}
	}
	trained.Walk(func(who *tree.Node) {
		if text, ok := translated[names.Fold(who.Text)]; ok {
			who.Text = text
		}
	})
}
