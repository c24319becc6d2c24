package roster

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// Own returns what any other game says on the GM's pages, which is what its list of figures does.
func Own(l *look.Look, system string) Game { return ownGame{l, system} }

type ownGame struct {
	*look.Look
	system string
}

func (g ownGame) subtitle(int) string                                   { return g.Campaign.SystemName(g.system) }
func (g ownGame) icon() *layout.Frame                                   { return nil }
func (g ownGame) locations() []rules.Location                           { return nil }
func (g ownGame) tracked() string                                       { return "" }
func (g ownGame) member(m rules.Member) opponent                        { return opponent{name: m.Name()} }
func (g ownGame) foe(f rules.Foe) []opponent                            { return []opponent{{name: f.Entry().Name}} }
func (g ownGame) standIns() []opponent                                  { return nil }
func (g ownGame) factHeadings() []string                                { return nil }
func (g ownGame) hits(_, _ opponent) string                             { return "" }
func (g ownGame) isHit(_, _ opponent) string                            { return "" }
func (g ownGame) legend() layout.Text                                   { return layout.Text{} }
func (g ownGame) conditions() []string                                  { return nil }
func (g ownGame) damageChart([]rules.Member, []rules.Band) *headedChart { return nil }

func (g ownGame) initiative([]rules.Member, []rules.Band) (string, ledger) { return "", ledger{} }

func (g ownGame) statBlock(f rules.Foe) statBlock {
	return statBlock{hp: f.Other.HP, figures: f.Other.Row.Stats.String(), notes: f.Other.Row.Text.String()}
}

func (g ownGame) profile(m rules.Member) profile {
	p := profile{name: m.Name(), player: m.Person().Player, weapons: []weaponLine{{}}}
	for _, stat := range m.Profile(g.Campaign).Stats {
		if stat.Headline {
			p.figures = append(p.figures, figure{caption: stat.Label, value: stat.Value})
		}
	}
	for i := range p.figures {
		p.figures[i].share = 1 / float64(len(p.figures))
	}
	return p
}
