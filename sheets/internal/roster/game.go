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
	cards(party []rules.Member, labels *clipper) cardSet
	// tracked names the state that the roster's tracker has a column for, if any.
	tracked() string
	// attackRoll is nil if the program does not know how the game's blows are struck.
	attackRoll() attackRoll

	// initiative has the columns that come before the rounds'.
	initiative(party []rules.Member, bands []rules.Band) (note string, order ledger)
	statBlock(rules.Band) statBlock
	conditions() []string
	// damageChart is nil if damage is simply rolled.
	damageChart(party []rules.Member, bands []rules.Band) *headedChart
}

// A cardSet has a card for each character.
type cardSet interface {
	leastHeight() float64
	// place adds the cards, each of which may grow by spare.
	place(p *pager, spare float64)
}

// An attackRoll fills the grid of who needs what to hit.
type attackRoll interface {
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
	// own are the headline figures among the GM's own fields.
	own []rules.Stat
}

// A figure is one tile of a card. Its share of the row's width is relative to those of the others.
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

// A statBlock is the head of a band's lines in an encounter, and the hit points of each.
type statBlock struct {
	hp     int
	blocks []layout.Block
	at     rules.Place
}

// shortBlock is a stat block of two lines.
func shortBlock(l *look.Look, band rules.Band, hp int, figures, attacks, notes string) statBlock {
	return statBlock{hp: hp, blocks: []layout.Block{
		layout.Paragraph{Before: look.BeforeChart, Text: layout.NewText(
			layout.Span{Text: bandName(l, band), Style: l.Display.Scaled(1.3)},
			layout.Span{Text: " · " + figures, Style: l.Body},
		)},
		layout.Paragraph{Text: layout.NewText(
			layout.Span{Text: attacks + " ", Style: l.Bold.In(l.Accent)},
			layout.Span{Text: notes, Style: l.Italic},
		)},
	}}
}
