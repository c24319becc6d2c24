package main

import "github.com/urfave/cli/v2"

func calibrateCommand() *cli.Command {
	return &cli.Command{
		Name:  "calibrate",
		Usage: "make a test page that measures how far your printer shifts the backs of cards",
		Description: example("Print it two-sided and follow its steps: they give the figures for --back-offset.",
			"calibrate", "calibrate --paper letter --backs short-edge"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "backs", Usage: "test the flip on `EDGE`: long-edge or short-edge"},
			&cli.StringFlag{Name: "back-offset", Usage: "mark the offset `X,Y` on the target, to check it"},
		},
		Action: action(0, 0, calibrate),
	}
}

func calibrate(s session) error {
	k, err := s.kit(loadRules)
	if err != nil {
		return err
	}
	cards := &k.Campaign.Cards
	if err := s.setDeckOptions(cards); err != nil {
		return err
	}
	if s.IsSet("backs") && (cards.Backs == "fold" || cards.Backs == "none") {
		return s.usagef("only two-sided printing needs calibrating, so --backs is long-edge or short-edge, not %q", cards.Backs)
	}
	return s.writeAndReport(k, k.Calibration())
}
