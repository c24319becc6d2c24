package roster

import (
	"overcrit/layout"
)

const (
	weaponSize, weaponRow = 8.5, 9.6
	// tallestRack is as tall as weapons may make a card. The rest of them go under it.
	tallestRack  = 8 * weaponRow
	figureColumn = 19
)

// A rack is the weapons beside a character's figures.
type rack struct {
	weapons []weapon
	height  float64
}

type weapon struct {
	name          *layout.Frame
	toHit, damage string
}

// rackOf returns a character's weapons: those that fit on the card, and paragraphs of the rest.
func (d deck) rackOf(p profile) (beside rack, rest []*layout.Frame) {
	var more [][]layout.Span
	for i, line := range p.weapons {
		name, toHit, damage := line.name, line.toHit, line.damage
		if more == nil {
			if set := d.weaponName(d.weaponStyle(i).Text(name)); i == 0 || beside.height+set.H <= tallestRack+rounding {
				beside = rack{append(beside.weapons, weapon{set, toHit, damage}), beside.height + set.H}
				continue
			}
		}
		more = append(more, []layout.Span{{Text: name, Style: d.Body}, {Text: " " + toHit + "\u00a0/\u00a0" + damage, Style: d.Bold}})
	}
	return beside, runOn(d.Look, d.Words.Say("roster.more_weapons", "name", p.name), more)
}

// weaponStyle is bold for the weapon in hand.
func (d deck) weaponStyle(index int) layout.Style {
	if index == 0 {
		return d.Bold
	}
	return d.Body
}

func (d deck) rackWidth() float64 { return d.Area().W - d.width - 3.5*pad }

// weaponName shrinks a name a little to keep it on one line, and else wraps it.
func (d deck) weaponName(name layout.Text) *layout.Frame {
	width := d.rackWidth() - 2*figureColumn
	size := max(smallSize, min(weaponSize, (width-rounding)/name.Width(1)))
	return layout.Stack(width, size, layout.Paragraph{Text: name, Leading: weaponRow / size})
}

func (d deck) drawWeapons(frame *layout.Frame, r rack) {
	const mostSpacing = 0.4 * weaponRow
	header := d.figuresRow(d.caption(), smallSize, captionHeight, weapon{toHit: d.Words.Say("roster.to_hit"), damage: d.Words.Say("roster.damage")})
	header.Label(d.caption().Text(d.Words.Say("roster.weapon")), layout.Rect{W: header.W, H: header.H}, smallSize, layout.Left)
	x, y := d.width+2*pad, pad+header.H
	frame.Place(header, x, pad)
	spacing := min(mostSpacing, (frame.H-y-pad/2-r.height)/float64(len(r.weapons)))
	for i, w := range r.weapons {
		row := d.figuresRow(d.weaponStyle(i), weaponSize, w.name.H+spacing, w)
		row.Place(w.name, 0, spacing/2)
		frame.Draw(hairline(d.Look, x, y, x+row.W, y))
		frame.Place(row, x, y)
		y += row.H
	}
}

// figuresRow returns a row of the rack with all but the name.
func (d deck) figuresRow(style layout.Style, size, height float64, w weapon) *layout.Frame {
	row := layout.NewFrame(d.rackWidth(), height)
	row.Label(style.Text(w.toHit), layout.Rect{X: row.W - 2*figureColumn, W: figureColumn, H: height}, size, layout.Right)
	row.Label(style.Text(w.damage), layout.Rect{X: row.W - figureColumn, W: figureColumn, H: height}, size, layout.Right)
	return row
}
