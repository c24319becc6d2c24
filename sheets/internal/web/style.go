package web

import (
	"encoding/base64"
	"fmt"
	"slices"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/sheets/internal/look"
)

// style returns the style sheet, with the campaign's colour and faces.
func style(l *look.Look) string {
	// Ink is no concern on a screen, so this is the campaign's colour even when it saves ink.
	accent := layout.RGB(l.Campaign.Accent)
	return fontFace("Sheet", 400, l.Body.Face) + fontFace("Sheet", 700, l.Bold.Face) + fontFace("Display", 700, l.Display.Face) +
		fmt.Sprintf(":root { --campaign: %s; --campaign-light: %s; }\n", hex(accent), hex(look.Paler(accent, 0.55))) + source("page.css")
}

func hex(colour layout.Colour) string {
	r, g, b := colour.Channels()
	return fmt.Sprintf("#%02x%02x%02x", r, g, b)
}

// fontFace embeds the Western letters of a face. A browser sets any others in one of its own.
// A campaign's own face is left out if its outlines are so intricate that the page would be too large.
func fontFace(family string, weight int, face *fonts.Face) string {
	const mostBytes = 40_000
	face, letters := face.Alone(), []rune("–—‘’“”„…−→")
	for r := ' '; r <= 'ÿ'; r++ {
		if r < 0x7f || r >= 0xc0 || r == '·' {
			letters = append(letters, r)
		}
	}
	font := face.Subset(slices.DeleteFunc(letters, func(r rune) bool { return face.For(r) == nil })).TTF
	if len(font) > mostBytes {
		return ""
	}
	return fmt.Sprintf("@font-face { font-family: %s; font-weight: %d; src: url(data:font/ttf;base64,%s); }\n", family, weight, base64.StdEncoding.EncodeToString(font))
}
