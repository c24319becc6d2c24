package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/english"
	"overcrit/rules"
	"overcrit/rules/words"
	"overcrit/sheets/kit"
)

func deckCommand() *cli.Command {
	return &cli.Command{
		Name:      "deck",
		Usage:     "make a deck of cards drawn from a roll table",
		ArgsUsage: "[TABLE | FILE [TABLE]]",
		Description: example("TABLE is any roll table, or one of the campaign's decks. With none, prints the campaign's first deck.\n"+
			"FILE is a spreadsheet, a list or a Markdown page. If it has several tables, name one after it.\n"+
			"A page of headings gives a card for each.",
			"deck overcrit --seed 7", "deck critical-fail --cards 100 --size bridge --backs fold", "deck loot.csv"),
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "cards", Usage: "draw `N` cards; 100 gives a d100 table's exact odds"},
			&cli.StringFlag{Name: "seed", Usage: "draw by the number `N`: the same one always gives the same cards"},
			&cli.StringFlag{Name: "draw", Usage: "choose cards by `WAY`: fair keeps each row's share, " +
				"random rolls every card, each prints each row once"},
			&cli.StringFlag{Name: "long", Usage: "treat a row too long for a card by `WAY`: continue, back or refuse"},
			&cli.StringFlag{Name: "copies", Usage: "give each row of a file as many cards as `COLUMN` says, or one with none"},
			&cli.StringFlag{Name: "weights", Usage: "draw a file's rows by the odds in `COLUMN`"},
			&cli.StringFlag{Name: "roll", Usage: "draw a file's rows by the ranges in `COLUMN`"},
			encodingFlag(),
		}, cardFlags()...),
		Action: action(0, 2, deck),
	}
}

func deck(s session) error {
	if s.NArg() > 1 && !namesFile(s.Args().First()) {
		return s.usagef("deck does not expect %q", s.Args().Get(1))
	}
	k, name, err := s.kitWith(func(c *rules.Campaign, file rules.File) (*rules.Campaign, string, error) {
		return s.linkOptions().WithTable(c, file, s.Args().Get(1))
	})
	if err != nil {
		return err
	}
	d, err := k.FindDeck(name)
	if err != nil {
		return err
	}
	if err := s.setDeckOptions(&d); err != nil {
		return err
	}
	if !d.Seeded && d.Draw != rules.Each {
		d.Seed = freshSeed()
	}
	dealt, err := d.Deal()
	if err != nil {
		return err
	}
	results, err := s.write(k, k.Deck(d))
	if err != nil {
		return err
	}
	s.noteIgnoredFlags(d)
	s.noteReading(k.Campaign, d.Table)
	if s.Bool("json") {
		return printJSON(newDeckReport(k.Campaign.Words, d, dealt, results))
	}
	printResults(results)
	printDeal(d, dealt)
	return nil
}

func (s session) noteIgnoredFlags(d rules.Deck) {
	ignore := func(flag string, ignored bool, reason string) {
		if ignored && s.IsSet(flag) {
			fmt.Fprintf(stderr, "overcrit: --%s is ignored: %s\n", flag, reason)
		}
	}
	const each = `the draw "each" prints every row once`
	ignore("cards", d.Draw == rules.Each, each)
	ignore("seed", d.Draw == rules.Each, each)
	ignore("back-offset", d.Single || d.Backs == "fold" || d.Backs == "none", "it is for sheets printed on both sides")
}

// noteReading says what a file's table was taken to be, and which others the file has.
func (s session) noteReading(c *rules.Campaign, t *rules.Table) {
	const mostNamed = 20
	// A remark names the key that settles it. Some have flags.
	flagged := regexp.MustCompile(`its table needs (copies|weights|roll) = `)
	for _, link := range rules.Links(c) {
		if link.Handout || link.ID != t.ID || !namesFile(s.Args().First()) {
			continue
		}
		for _, remark := range link.Remarks {
			fmt.Fprintf(stderr, "%s: note: %s\n", link.At, flagged.ReplaceAllString(remark, "give --$1 "))
		}
		if slices.ContainsFunc(link.Remarks, func(remark string) bool { return !flagged.MatchString(remark) }) {
			fmt.Fprintln(stderr, `    hint: to correct that, edit the file, or link it with "overcrit add" and state it there`)
		}
		if others := link.Others; s.NArg() == 1 && others != nil {
			if len(others) > mostNamed {
				others = append(others[:mostNamed:mostNamed], fmt.Sprintf("and %d more", len(others)-mostNamed))
			}
			fmt.Fprintf(stderr, "%s: note: this deck is the table %s; for another, give its name after the file's: %s\n",
				link.At, link.Part, strings.Join(others, ", "))
		}
	}
}

func printDeal(d rules.Deck, dealt []int) {
	const mostListed = 50
	if d.Draw == rules.Each {
		share := "one for each row"
		if len(dealt) != len(d.Table.Rows) || d.Lacks(dealt) != nil {
			share = "by the copies of its " + english.Count(len(d.Table.Rows), "row")
		}
		fmt.Fprintf(stdout, "%s: %s, %s\n", d.Name, english.Count(len(dealt), "card"), share)
		return
	}
	fmt.Fprintf(stdout, "%s: %s, %s draw, seed %d\n", d.Name, english.Count(len(dealt), "card"), d.Draw, d.Seed)
	lacking := d.Lacks(dealt)
	if len(lacking) == 0 {
		fmt.Fprintln(stdout, "it has every result in the table")
		return
	}
	fmt.Fprintf(stdout, "it lacks %d of the table's %d results:\n", len(lacking), len(d.Table.Rows))
	for _, row := range lacking[:min(len(lacking), mostListed)] {
		fmt.Fprintln(stdout, strings.TrimRight(fmt.Sprintf("  %-6s %s", row.Faces.Typed(d.Table.Die), row.Title), " "))
	}
	if len(lacking) > mostListed {
		fmt.Fprintf(stdout, "  and %d more, which --json lists\n", len(lacking)-mostListed)
	}
}

type deckReport struct {
	Table string       `json:"table"`
	Draw  rules.Draw   `json:"draw"`
	Seed  int64        `json:"seed"`
	Cards []cardReport `json:"cards"`
	Lacks []cardReport `json:"lacks"`
	Files []kit.Result `json:"files"`
}

type cardReport struct {
	Range    string `json:"range"`
	Title    string `json:"title"`
	Severity int    `json:"severity"`
	Stats    string `json:"stats,omitempty"`
	Text     string `json:"text"`
	Back     string `json:"back,omitempty"`
}

func newDeckReport(w *words.Words, d rules.Deck, dealt []int, files []kit.Result) deckReport {
	describe := func(row rules.Row) cardReport {
		key := row.Faces.Typed(d.Table.Die)
		if printed := d.Table.Key(row); d.Table.Die.Count == 0 && printed != w.Range(row.Faces, rules.Dice{}) {
			key = printed // a label, or nothing in a plain list
		}
		return cardReport{
			Range: key, Title: row.Title, Severity: row.Severity, Text: row.Text.String(), Back: row.Back.String(),
			Stats: strings.ReplaceAll(row.Stats.String(), "\u00a0", " "),
		}
	}
	report := deckReport{Table: d.Table.ID, Draw: d.Draw, Seed: d.Seed, Lacks: []cardReport{}, Files: files}
	for _, index := range dealt {
		report.Cards = append(report.Cards, describe(d.Table.Rows[index]))
	}
	for _, row := range d.Lacks(dealt) {
		report.Lacks = append(report.Lacks, describe(row))
	}
	return report
}
