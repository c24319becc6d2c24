package main

import (
	"strings"

	"github.com/rivo/uniseg"
)

// padding returns the spaces that bring text to a width, in a terminal's columns.
func padding(text string, width int) string {
	return strings.Repeat(" ", max(0, width-uniseg.StringWidth(text)))
}

// narrowed cuts text to a width, with an ellipsis in place of the rest.
func narrowed(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	end, used := 0, 0
	for letters := uniseg.NewGraphemes(text); letters.Next() && used+letters.Width() < width; {
		_, end = letters.Positions()
		used += letters.Width()
	}
	return text[:end] + "…"
}
