package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

func handoutCommand() *cli.Command {
	return &cli.Command{
		Name:      "handout",
		Usage:     "make one handout",
		ArgsUsage: "[NAME | FILE]",
		Description: example("The built-in handouts are combat, d100, tables, gm-d20 and gm-d100. With no name, prints the campaign's first.\n"+
			"FILE is a Markdown page, a spreadsheet or a list, printed as it is.",
			"handout combat", "handout d100 --paper phone", "handout gm-d20 --landscape", "handout house-rules.md --paper a5"),
		Flags:  []cli.Flag{switchFlag("landscape", "", "turn the paper on its side, as for a GM's screen"), encodingFlag()},
		Action: action(0, 1, handout),
	}
}

func handout(s session) error {
	k, name, err := s.kitWith(s.linkOptions().WithHandout)
	if err != nil {
		return err
	}
	doc, err := k.Handout(name)
	if err != nil {
		return err
	}
	h, err := k.Campaign.Handout(strings.TrimPrefix(doc.Entry, "handouts."))
	if err != nil {
		return err
	}
	if s.IsSet("landscape") {
		h.Landscape = s.Bool("landscape")
	}
	printHints(hintsAbout(k.Campaign, h))
	return s.writeAndReport(k, doc)
}

// hintsAbout returns the campaign's hints about the file that a handout is read from.
func hintsAbout(c *rules.Campaign, h *rules.Handout) (hints rules.Problems) {
	for _, link := range rules.Links(c) {
		for _, hint := range c.Hints {
			if link.Handout && link.ID == h.ID && link.File == hint.File {
				hints = append(hints, hint)
			}
		}
	}
	return hints
}
