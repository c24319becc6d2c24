package main

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/rules"
)

// These are the flags that several commands have.

func sharedFlags() []cli.Flag {
	const category = "For every command:"
	return []cli.Flag{
		&cli.StringFlag{Name: "campaign", Aliases: []string{"C"}, Category: category, Usage: "use the campaign in `DIR`, not the one that you are in"},
		&cli.StringSliceFlag{Name: "tweak", Category: category, KeepSpace: true, Usage: "lay the changes in `FILE` over the rules; may be repeated"},
		&cli.StringFlag{Name: "out", Category: category, Usage: "write to `PATH`: a file if it ends in .pdf or .toml, else a folder"},
		&cli.StringFlag{Name: "paper", Category: category, Usage: "print on `PAPER`: a4 or letter, or a5 or phone for a handout"},
		switchFlag("ink-saver", category, "print black on white, with no large fills"),
		switchFlag("json", category, "give the result as JSON"),
	}
}

func switchFlag(name, category, usage string) *cli.BoolFlag {
	return &cli.BoolFlag{Name: name, Category: category, Usage: usage, DisableDefaultText: true}
}

func flatFlag() cli.Flag {
	return switchFlag("flat", "", "leave the form fields out of character sheets")
}

func forceFlag() cli.Flag {
	return switchFlag("force", "", "replace a sheet even if a player has saved over it")
}

func strictFlag() cli.Flag { return switchFlag("strict", "", "treat warnings as errors") }

func systemFlag() cli.Flag {
	return &cli.StringFlag{
		Name:        "system",
		Usage:       "use `SYSTEM` where several would do: d20, d100, or the id of your own game",
		DefaultText: "the first of d100, d20 and your own that the campaign uses",
	}
}

func encodingFlag() cli.Flag {
	return &cli.StringFlag{Name: "encoding", Usage: "read a file that is not UTF-8 in the encoding `NAME`, such as windows-1252"}
}

// linkOptions returns those flags that say how a file is read. A command may have only some of them.
func (s session) linkOptions() rules.LinkOptions {
	return rules.LinkOptions{
		Encoding: s.String("encoding"), Copies: s.String("copies"), Weights: s.String("weights"), Roll: s.String("roll"),
	}
}

// seed returns --seed, or else a fresh one.
func (s session) seed() int64 {
	if s.IsSet("seed") {
		return s.Int64("seed")
	}
	return freshSeed()
}

// freshSeed returns a seed for a run that was given none, short enough to type again.
func freshSeed() int64 { return rand.Int64N(1 << 31) }

// cardFlags say how cards are printed, rather than which.
func cardFlags() []cli.Flag {
	const category = "For cards:"
	return []cli.Flag{
		&cli.StringFlag{Name: "size", Category: category, Usage: "make cards of `SIZE`: poker, bridge, tarot, mini, or millimetres as in 63x88"},
		&cli.StringFlag{Name: "backs", Category: category, Usage: "print backs by `WAY`: long-edge, short-edge, fold or none"},
		&cli.StringFlag{Name: "bleed", Category: category, Usage: "add `MM` millimetres of spare edge round each card"},
		&cli.StringFlag{Name: "back-offset", Category: category, Usage: "move the backs right and down by `X,Y` millimetres, as calibrate measures"},
		switchFlag("single", category, "put one card on each page, for a print shop"),
	}
}

// setDeckOptions lays the flags that were given over d, reading each as the TOML is read.
func (s session) setDeckOptions(d *rules.Deck) error {
	for _, flag := range []string{"cards", "seed", "draw", "size", "backs", "bleed", "back-offset", "single", "long"} {
		if !s.IsSet(flag) {
			continue
		}
		if problems, ok := errors.AsType[rules.Problems](d.Set(strings.ReplaceAll(flag, "-", "_"), s.String(flag))); ok {
			return s.usagef("--%s: %s", flag, strings.TrimSuffix(problems[0].Message+"; "+problems[0].Hint, "; "))
		}
		if flag == "size" {
			d.At = rules.Place{} // no line of a file is to blame if it is too large
		}
	}
	return nil
}

// setCardOptions lays the flags over all of a campaign's cards.
func (s session) setCardOptions(c *rules.Campaign) error {
	err := s.setDeckOptions(&c.Cards)
	for i := 0; err == nil && i < len(c.Decks); i++ {
		err = s.setDeckOptions(&c.Decks[i])
	}
	return err
}
