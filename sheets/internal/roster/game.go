package roster

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/look"
)

// A Game is what one system has to say on the GM's pages.
type Game interface {
	// subtitle is the roster's, for a party of that size.
	subtitle(members int) string
	icon() *layout.Frame
	// locations are where armour is worn, if the system tells them apart.
	locations() []rules.Location
	profile(rules.Member) profile
	// tracked names the state that the roster's tracker has a column for.
	tracked() string

	// member and foe give the grid's rows. A foe has one for each of its attacks.
	member(rules.Member) opponent
	foe(rules.Foe) []opponent
	// standIns take the place of a party that the campaign does not have.
	standIns() []opponent
	factHeadings() []string
	// hits is what a member needs to roll against a row, and isHit what the row needs in return.
	hits(member, row opponent) string
	isHit(member, row opponent) string
	legend() layout.Text

	// initiative has the columns that come before the rounds'.
	initiative(party []rules.Member, bands []rules.Band) (note string, order ledger)
	statBlock(rules.Foe) statBlock
	conditions() []string
	// damageChart is nil if damage is simply rolled.
	damageChart(party []rules.Member, bands []rules.Band) *headedChart
}

// A headedChart is a chart under its title, with a note beside that.
type headedChart struct {
	title, note string
	*rules.Chart
}

// A profile is what a character's card says.
type profile struct {
	name, class, player string
	level               int
	// state is anything more that is passing.
	state   string
	figures []figure
	// armour has an entry for each location.
	armour []rules.Cover
	// weapons has at least one, and the first is in hand.
	weapons []weaponLine
}

// A figure is one tile of a card. Its share is of the row's width.
type figure struct {
	caption, value, under string
	share                 float64
	// A boxed figure is for the pencil, and a quiet one is set smaller, in black.
	boxed, quiet bool
}

type weaponLine struct{ name, toHit, damage string }

// hpNow is the box for a character's hit points in play.
func hpNow(l *look.Look, last *int, share float64) figure {
	now := figure{caption: l.Words.Say("roster.hp_now"), share: share, boxed: true}
	if last != nil {
		now.under = l.Words.Say("roster.last_hp", "n", rules.Figure(*last))
	}
	return now
}

// A statBlock is a creature's figures, for the head of its lines in an encounter.
type statBlock struct {
	hp             int
	figures, notes string
	attacks        string
}
