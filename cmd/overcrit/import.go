package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"overcrit/cmd/internal/kit"
	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets/form"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "turn filled-in sheets back into characters",
		ArgsUsage: "PDF...",
		Description: example("Writes characters/NAME.toml from what was typed on each sheet, and says where the sheet's sums differ\n"+
			"from the rules. What no longer matches the rules is kept under [unmatched].",
			"import from-player.pdf", "import out/sheet-odile.pdf --force"),
		Flags:  []cli.Flag{switchFlag("force", "", "replace a character's file if there is one")},
		Action: action(1, many, importSheets),
	}
}

// An arrival is one imported sheet.
type arrival struct {
	From  string    `json:"from"`
	Path  string    `json:"path"`
	Name  string    `json:"name"`
	State kit.State `json:"state"`
	// Complete is false if the file must be mended before a build; Problems says how, and has its warnings too.
	Complete      bool                `json:"complete"`
	Problems      rules.Problems      `json:"problems"`
	Disagreements []form.Disagreement `json:"disagreements"`
	// OneOffs describes the armour and weapons that are not in the rules, whose figures are taken on trust.
	OneOffs []string `json:"one_offs"`

	toml []byte
}

func importSheets(s session) error {
	file, err := s.outFile(".toml")
	if err != nil {
		return err
	}
	if file != "" && s.NArg() > 1 {
		return s.usagef("this makes %d files, so --out must be a folder, not %q", s.NArg(), file)
	}
	k, err := s.kit(rules.LoadRules)
	if err != nil {
		return err
	}
	if k.Campaign.D100 == nil {
		return errors.New("characters belong to the d100 rules, and this campaign has none")
	}
	if err := s.warn(k.Campaign); err != nil {
		return err
	}
	sheets, party := form.New(k.Campaign.D100), kit.ReadParty(k.Campaign, s.outDir(k.Campaign, "characters"))
	var arrivals []*arrival
	var errs []error
	for _, path := range s.Args().Slice() {
		a, err := receive(k.Campaign.D100, sheets, path)
		if err == nil {
			err = a.place(file, party, arrivals, s.Bool("force"))
		}
		if errs = append(errs, err); err == nil {
			arrivals = append(arrivals, a)
		}
	}
	if err := kit.Gather(errs...); err != nil {
		return err
	}
	if err := store(k, arrivals); err != nil {
		return err
	}
	if err := s.reportArrivals(arrivals); err != nil {
		return err
	}
	if k.Campaign.Files.Dir == "" && !s.IsSet("out") && !s.Bool("json") {
		fmt.Println(noCampaignToJoin)
	}
	return nil
}

func receive(system *rules.D100, sheets *form.Form, path string) (*arrival, error) {
	fields, err := readFields(path)
	if err != nil {
		return nil, notImported(path, err)
	}
	reading, err := sheets.Read(fields)
	if err != nil {
		return nil, notImported(path, err)
	}
	c := reading.Character
	if reading.Untouched && c.Name == "" {
		return nil, rules.Problems{{File: path, Message: "nothing has been typed on this sheet",
			Hint: "ask the player to save it with their changes, and to send that file"}}
	}
	a := &arrival{From: path, Problems: rules.Problems{}, Disagreements: append([]form.Disagreement{}, reading.Disagreements...)}
	if c.Name == "" {
		c.Name = kit.NameOf(c)
		a.Problems = append(a.Problems, rules.Problem{File: path, Warning: true,
			Message: fmt.Sprintf("the sheet has no name, so the character is called %q", c.Name), Hint: "change the name in the character's file"})
	}
	a.Name, a.OneOffs, a.toml = c.Name, oneOffs(system, c), system.EncodeCharacter(c)
	return a, nil
}

// oneOffs lets the GM catch a mistyped name, which keeps the figures of whatever it was typed over.
func oneOffs(system *rules.D100, c *rules.Character) []string {
	found := []string{}
	for _, location := range system.Locations {
		if p, worn := c.Armour[location.ID]; worn && p.ID == "" {
			found = append(found, fmt.Sprintf("%q (%s, AC %d, %s lb)", p.Name, location.ID, p.AC, p.Weight.Printed()))
		}
	}
	for _, w := range c.Weapons {
		if w.ID == "" {
			found = append(found, fmt.Sprintf("%q (to hit %s, damage %s, %s lb)", w.Name, rules.Signed(w.ToHit), rules.Signed(w.Damage), w.Weight.Printed()))
		}
	}
	return found
}

func readFields(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, pdf.MaxSize+1))
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	return pdf.ReadFields(data)
}

func notImported(path string, err error) error {
	problem := rules.Problem{File: path, Message: "cannot import this: " + err.Error()}
	switch {
	case errors.Is(err, pdf.ErrNoForm):
		problem.Hint = "a sheet loses its fields when it is printed to PDF or made with --flat: ask the player to use Save or Download"
	case errors.Is(err, pdf.ErrDamaged):
		problem.Hint = "ask the player to save the sheet and send it again"
	case errors.Is(err, pdf.ErrEncrypted):
		problem.Hint = "ask the player to save it without a password"
	case errors.Is(err, pdf.ErrTooLarge):
		problem.Hint = "a sheet is well under 1 MiB: ask the player to save it without added pictures"
	}
	return rules.Problems{problem}
}

// place chooses the character's file, unless one is given, and refuses to lose what is in it.
func (a *arrival) place(given string, party *kit.Party, earlier []*arrival, force bool) (err error) {
	if a.Path = given; given == "" {
		if a.Path, err = party.FileFor(a.Name); err != nil {
			return rules.Problems{{File: a.From, Message: err.Error(), Hint: "choose the file with --out"}}
		}
	}
	if i := slices.IndexFunc(earlier, func(other *arrival) bool { return other.Path == a.Path }); i >= 0 {
		return rules.Problems{{File: a.From, Message: fmt.Sprintf("%s is also a sheet for %q", earlier[i].From, a.Name),
			Hint: "import the newer one, or give each its own file with --out"}}
	}
	switch old, err := os.ReadFile(a.Path); {
	case err != nil && !kit.IsFile(a.Path):
		a.State = kit.Created
	case bytes.Equal(old, a.toml):
		a.State = kit.Unchanged
	case force:
		a.State = kit.Changed
	default:
		return rules.Problems{{File: a.From, Message: a.Path + " is already there, so nothing was imported", Hint: "replace it with --force"}}
	}
	return nil
}

// store writes every file or none, and checks each as a build will.
func store(k kit.Kit, arrivals []*arrival) error {
	batch := new(kit.Batch)
	defer batch.Discard()
	for _, a := range arrivals {
		k.Campaign.Warnings = nil
		character, err := k.Campaign.ParseCharacter(a.Path, a.toml)
		if err == nil {
			_, err = k.Press.Sheet(character)
		}
		problems := kit.ProblemsOf(err, k.Campaign.Warnings)
		a.Complete, a.Problems = err == nil, append(a.Problems, problems...)
		if a.State == kit.Unchanged {
			continue
		}
		if err := batch.Stage(a.Path, a.toml); err != nil {
			return err
		}
	}
	return batch.Commit()
}

func (s session) reportArrivals(arrivals []*arrival) error {
	for _, a := range arrivals {
		if !s.Bool("json") {
			a.print()
		}
		if len(a.Problems) > 0 {
			fmt.Fprintln(os.Stderr, a.Problems)
		}
		if !a.Complete {
			fmt.Fprintf(os.Stderr, "%s is not finished: mend the above before you build, or ask for the sheet again\n", a.Path)
		}
	}
	if !s.Bool("json") {
		return nil
	}
	return printJSON(struct {
		Characters []*arrival `json:"characters"`
	}{arrivals})
}

func (a *arrival) print() {
	outcome := map[kit.State]string{kit.Created: "wrote %s", kit.Changed: "replaced %s", kit.Unchanged: "%s is unchanged"}[a.State]
	fmt.Printf(outcome+" (%s, from %s)\n", a.Path, a.Name, filepath.Base(a.From))
	for _, item := range a.OneOffs {
		fmt.Printf("  %s is not in the rules, so it is a one-off with the sheet's figures\n", item)
	}
	for _, d := range a.Disagreements {
		fmt.Printf("  %s: the sheet says %q, but the rules give %s\n", d.Field, d.Sheet, d.Rules)
	}
}
