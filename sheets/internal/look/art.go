package look

import (
	"overcrit/layout"
	"overcrit/rules"
	"overcrit/sheets/internal/art"
)

// NoArt is the name that turns the art off.
const NoArt = "none"

// Logo returns the campaign's logo, no taller than height, or nil if it has none.
func (l *Look) Logo(height float64) *layout.Frame {
	const widest = 3 // times its height, which leaves the title its room
	if l.Campaign.Logo == "" {
		return nil
	}
	return l.Picture(l.Campaign.Logo, rules.Place{}, widest*height, height)
}

// TableIcon returns what stands for a table in a masthead, or nil if it has no art.
func (l *Look) TableIcon(t *rules.Table) *layout.Frame {
	if art.IsMotif(t.Art) {
		return art.Emblem(t.Art, 1, 0, IconSize, l.Palette)
	}
	return art.Named(t.Art, IconSize, l.Palette)
}

// SectionIcon returns the icon for a section's headline: the emblem that it names, nothing for "none", or else usual.
func (l *Look) SectionIcon(section rules.Section, usual *layout.Frame) *layout.Frame {
	if section.Art == NoArt || section.Art != "" && section.Headline != "" {
		return art.Named(section.Art, IconSize, l.Palette)
	}
	return usual
}

// Illustration returns a section's picture, or else the emblem that is not in its headline, or nothing.
// Its height follows the type, so that it gives way on a full page; but one that starts a page, such as a map, may fill it.
func (l *Look) Illustration(section rules.Section) []layout.Block {
	const (
		emblemEms, tallestEms = 6, 28
		// A small picture is not blown up past the size that a screen gives it.
		screenDPI = 96
		// roomAbove is for a masthead, a subtitle and a heading.
		roomAbove = 90
	)
	block := layout.Picture{Align: layout.Centre, Before: 0.5}
	switch {
	case section.Picture != "":
		block.Draw = func(width, size float64) *layout.Frame {
			height := l.Area().H - roomAbove
			if !section.NewPage && section.Headline == "" {
				height = min(height, tallestEms*size)
			}
			return l.Picture(section.Picture, section.At, min(width, float64(l.picture(section.Picture).Width)*pointsPerInch/screenDPI), height)
		}
	case section.Art != "" && section.Art != NoArt && section.Headline == "":
		block.Draw = func(width, size float64) *layout.Frame {
			return art.Named(section.Art, min(width, emblemEms*size), l.Palette)
		}
	default:
		return nil
	}
	return []layout.Block{block}
}
