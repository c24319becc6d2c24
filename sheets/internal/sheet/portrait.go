package sheet

import (
	"overcrit/layout"
	"overcrit/rules"
)

// drawPortrait puts the character's picture, if any, at the right of the head, and takes the width that it needs.
func (b *booklet) drawPortrait(c *canvas, head *layout.Rect) {
	const widestShare = 0.15 // any more would crowd the tiles' formulas
	if b.sheet.Portrait == "" {
		return
	}
	portrait := b.Picture(b.sheet.Portrait, rules.Place{}, widestShare*head.W, head.H)
	at := cutRight(head, portrait.W)
	cutRight(head, gutter)
	c.page.Place(portrait, at.X, at.Y+at.H-portrait.H)
}

// drawLogo puts the campaign's logo, if any, at the start of a line.
func (c *canvas) drawLogo(line *layout.Rect) {
	const tallest, gap = 28, 8
	if logo := c.Logo(min(line.H, tallest)); logo != nil {
		c.page.Place(logo, cutLeft(line, logo.W+gap).X, line.Y)
	}
}
