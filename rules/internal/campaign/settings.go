package campaign

import (
	"fmt"

	"overcrit/rules/internal/colour"
	"overcrit/rules/internal/diag"
	"overcrit/rules/internal/exact"
	"overcrit/rules/internal/tree"
	"overcrit/rules/words"
)

// Settings are how a campaign's pages look.
type Settings struct {
	Title string
	// Paper is "a4" or "letter".
	Paper string
	// Margin is the edge, in millimetres, that the printer cannot reach.
	Margin exact.Decimal
	// Flat leaves the form fields out of character sheets.
	Flat bool
	// Accent is a colour written 0xRRGGBB.
	Accent   uint32
	InkSaver bool
	Fonts    Fonts
	// Logo is the path of a picture for mastheads, or "".
	Logo string
}

// Fonts are a campaign's own TrueType files. One with no Path is left to the built-in family.
type Fonts struct {
	Regular, Bold, Italic, BoldItalic, Heading, Fallback FontFile
}

// A FontFile is a font's path, and the line that names it.
type FontFile struct {
	Path string
	At   diag.Place
}

const (
	defaultMargin = 635 * exact.One / 100
	widestMargin  = 25 * exact.One
	defaultAccent = 0x8a1c1c
)

func readSettings(root *tree.Table, dir string, w *words.Words) Settings {
	theme := root.Get("theme").Table()
	fonts := theme.Get("fonts").Table()
	font := func(key string) FontFile {
		value := fonts.Get(key)
		if value.Text() == "" {
			return FontFile{}
		}
		return FontFile{inCampaign(dir, value.Text()), value.At()}
	}
	return Settings{
		Title:    root.Get("title").NameOr(w.Say("page.usual_title")),
		Paper:    root.Get("paper").Choice("a4", "letter"),
		Margin:   root.Get("margin").DecimalOr(defaultMargin, 0, widestMargin, "mm"),
		Flat:     root.Get("flat").Bool(),
		Accent:   readColour(theme.Get("accent")),
		Logo:     theme.Get("logo").Text(),
		InkSaver: theme.Get("ink_saver").Bool(),
		Fonts:    Fonts{font("regular"), font("bold"), font("italic"), font("bold_italic"), font("heading"), font("fallback")},
	}
}

func readColour(value tree.Value) uint32 {
	if !value.Exists() {
		return defaultAccent
	}
	accent, ok := colour.Hex(value.Text())
	if !ok {
		value.Fail(fmt.Sprintf("%q is not a colour", value.Text()), `write red, green and blue in hex, as a colour picker shows them: "#8a1c1c"`)
	} else if colour.TooPale(accent) {
		value.Log().Warn(value.At(), fmt.Sprintf("the accent %q is too pale for headings on white paper", value.Text()), "choose a darker shade")
	}
	return accent
}
