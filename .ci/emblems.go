// Emblems writes the manual's contact sheet to the standard output, as a PNG.
package main

import (
	"log"
	"os"

	"overcrit/fonts"
	"overcrit/layout"
	"overcrit/layout/png"
	"overcrit/rules"
	"overcrit/sheets/kit"
)

const across, side, caption, dpi = 10, 72.0, 16.0, 144

func main() {
	campaign, err := rules.Load("")
	if err != nil {
		log.Fatal(err)
	}
	k, err := kit.New(campaign)
	if err != nil {
		log.Fatal(err)
	}
	names, style := rules.Emblems(), layout.Style{Face: fonts.Builtin().Regular, Scale: 1, Colour: layout.RGB(0)}
	sheet := layout.NewFrame(across*side, float64((len(names)+across-1)/across)*(side+caption))
	for i, name := range names {
		x, y := float64(i%across)*side, float64(i/across)*(side+caption)
		sheet.Place(k.Emblem(name, side), x, y)
		sheet.Label(style.Text(name), layout.Rect{X: x, Y: y + side - 2, W: side, H: 12}, 9.5, layout.Centre)
	}
	file, err := png.Write(sheet, dpi)
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	if err != nil {
		log.Fatal(err)
	}
}
